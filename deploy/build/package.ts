/** `deno task package`: packs the build for npm, with Deno as a dependency. */
import { cp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import project from "../../deno.json" with { type: "json" };
import { runBuild } from "../../src/hosts/cli/setup-launch.ts";
import { bundle } from "./bundle.ts";
import { APP, DIST, inScratchFolder, ROOT, run, say } from "./project.ts";
import { programName, type Target, TARGETS } from "./targets.ts";

/** Deno's makers publish one for each system. Depending on them directly needs no install script. */
function denoPackage({ platform, arch }: Target): string {
  return `@deno/${platform}-${arch}${platform === "linux" ? "-glibc" : ""}`;
}

const manifest = {
  name: "talent-mcp",
  version: project.version,
  description: "An MCP server that reads resumes, ranks them against a job with evidence, and tracks applications",
  license: project.license,
  type: "module",
  bin: { "talent-mcp": "talent-mcp.mjs" },
  engines: { node: ">=18" },
  optionalDependencies: Object.fromEntries(TARGETS.map((target) => [denoPackage(target), Deno.version.deno])),
};

const launch = Object.fromEntries(TARGETS.map((target) => [
  `${target.platform}-${target.arch}`,
  { runtime: `${denoPackage(target)}/${programName("deno", target)}`, args: runBuild() },
]));

await bundle(APP);
const archive = `talent-mcp-${project.version}.tgz`;
await inScratchFolder(async (scratch) => {
  const folder = join(scratch, "package");
  await cp(APP, join(folder, "app"), { recursive: true });
  await cp(join(ROOT, "deploy", "npm"), folder, { recursive: true });
  await cp(join(ROOT, "LICENSE"), join(folder, "LICENSE"));
  await writeFile(join(folder, "package.json"), JSON.stringify(manifest, null, 2));
  await writeFile(join(folder, "launch.json"), JSON.stringify(launch, null, 2));
  // Without the variable, macOS adds a hidden file for each file's attributes.
  await run("tar", { args: ["-czf", archive, "-C", scratch, "package"], cwd: DIST, env: { COPYFILE_DISABLE: "1" } });
});
say(`Packed ${join(DIST, archive)}`);
