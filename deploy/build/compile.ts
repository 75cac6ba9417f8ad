/** `deno task compile [TARGET...]`: writes binaries, their `.mcpb` bundles and checksums to dist/release. */
import { createHash } from "node:crypto";
import { cp, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { PERMISSIONS, V8_FLAGS } from "../../src/hosts/cli/setup-launch.ts";
import { bundle } from "./bundle.ts";
import { desktopBundle } from "./desktop-bundle.ts";
import { APP, DIST, run, say } from "./project.ts";
import { programName, type Target, TARGETS } from "./targets.ts";

/** Compiles dist/app into `output`, and gives Deno's list of what it embedded. */
export async function compile(
  target: Target,
  { output, env }: { output: string; env?: Record<string, string> },
): Promise<string> {
  // With the project's configuration, every npm package in deno.lock would be embedded beside the bundle.
  const isolated = ["--no-config", "--no-check", "--no-remote", "--no-npm"];
  // Workers and data files are in no import graph, so each file is named.
  const files = (await readdir(APP, { recursive: true })).filter((name) => extname(name) || name === "LICENSE");
  const flags = [
    ...isolated,
    PERMISSIONS,
    `--v8-flags=${V8_FLAGS.join()}`,
    ...files.map((name) => `--include=${name}`),
  ];
  return await run(Deno.execPath(), {
    args: ["compile", ...flags, "--target", target.triple, "--output", output, "main.js"],
    cwd: APP,
    env,
  });
}

/** Writes SHA256SUMS for the files of a folder, as `sha256sum --check` reads it. */
export async function writeChecksums(folder: string): Promise<void> {
  const lines = [];
  for (const name of (await readdir(folder)).filter((name) => name !== "SHA256SUMS").sort()) {
    lines.push(`${createHash("sha256").update(await readFile(join(folder, name))).digest("hex")}  ${name}\n`);
  }
  await writeFile(join(folder, "SHA256SUMS"), lines.join(""));
}

function chosenTargets(names: string[]): readonly Target[] {
  if (names.length === 0) return TARGETS;
  return names.map((name) => {
    const target = TARGETS.find((target) => target.name === name || target.triple === name);
    if (target) return target;
    throw new Error(`There is no target "${name}". Choose from: ${TARGETS.map((target) => target.name).join(", ")}.`);
  });
}

if (import.meta.main) {
  const targets = chosenTargets(Deno.args);
  if (Deno.env.get("DENORT_BIN")) {
    throw new Error("Unset DENORT_BIN. It would put one runtime into the binary of every system.");
  }
  const folder = join(DIST, "release");
  await bundle(APP);
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder);
  for (const target of targets) {
    const stem = join(folder, `talent-mcp-${target.name}`);
    const binary = programName(stem, target);
    await compile(target, { output: binary });
    await desktopBundle(binary, { target, output: `${stem}.mcpb` });
    say(`Compiled ${binary}`);
  }
  await cp(join(APP, "NOTICES.txt"), join(folder, "NOTICES.txt"));
  await writeChecksums(folder);
}
