import { chmod, cp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { VERSION } from "../../src/version.ts";
import template from "../mcpb/manifest.json" with { type: "json" };
import { APP, inScratchFolder, run } from "./project.ts";
import { programName, type Target } from "./targets.ts";

/** Runs the format's official tool. It is no dependency of the product, so it stays out of deno.lock. */
export function mcpb(args: string[]): Promise<string> {
  return run(Deno.execPath(), { args: ["run", "--allow-all", "--no-config", "npm:@anthropic-ai/mcpb@2.1.2", ...args] });
}

/** Claude Desktop may unpack a file without its run bit, so a shell sets it first. The path travels as `$0`, unparsed. */
function launch(path: string, { platform }: Target): { command: string; args: string[] } {
  if (platform === "win32") return { command: path, args: ["--stdio"] };
  return { command: "/bin/sh", args: ["-c", '[ -x "$0" ] || /bin/chmod u+x "$0"; exec "$0" --stdio', path] };
}

/** Wraps a binary as a `.mcpb` file, which Claude Desktop installs on a double click. Packing validates the manifest. */
export function desktopBundle(binary: string, { target, output }: { target: Target; output: string }): Promise<void> {
  const entry = `server/${programName("talent-mcp", target)}`;
  const manifest = {
    ...template,
    version: VERSION,
    compatibility: { platforms: [target.platform] },
    server: {
      ...template.server,
      entry_point: entry,
      mcp_config: { ...launch(`\${__dirname}/${entry}`, target), ...template.server.mcp_config },
    },
  };
  return inScratchFolder(async (folder) => {
    await cp(binary, join(folder, entry));
    await chmod(join(folder, entry), 0o755);
    for (const file of ["LICENSE", "NOTICES.txt"]) await cp(join(APP, file), join(folder, file));
    await writeFile(join(folder, "manifest.json"), JSON.stringify(manifest, null, 2));
    await mcpb(["pack", folder, output]);
  });
}
