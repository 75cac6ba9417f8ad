import { realpathSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * What every shipped form of the program may do. With anything less, Deno's SQLite refuses the `vacuum` that an erasure
 * needs, and Windows refuses network drives. A list would protect nothing: the readers need `run`, which grants the rest.
 */
export const PERMISSIONS = "--allow-all";

/** The arguments with which Deno runs the build, whatever configuration lies in the folder that it starts in. */
export function runBuild(): string[] {
  // Deno caches only what V8 compiles up front, so without this every start would compile the same functions again.
  const eager = "--no-lazy";
  // Left alone, V8's space for new objects grows by some 35 MB during an import, which is hardly faster for it.
  const v8 = `--v8-flags=${eager},--max-semi-space-size=4`;
  return ["run", "--quiet", "--no-config", "--no-remote", "--no-npm", v8, PERMISSIONS];
}

/** Package managers keep a program in a folder named for its version. Their link on the PATH outlives an upgrade. */
function lastingPath(program: string): string {
  const leadsThere = (link: string) => {
    try {
      return realpathSync(link) === realpathSync(program);
    } catch {
      return false;
    }
  };
  const folders = Deno.env.get("PATH")?.split(delimiter).filter((folder) => /^([\\/]|\w:)/.test(folder)) ?? [];
  return folders.map((folder) => join(folder, basename(program))).find(leadsThere) ?? program;
}

/** The command that starts this very program from any folder and with no PATH, as a desktop client does. */
export function launchCommand(): { command: string; args: string[] } {
  const command = lastingPath(Deno.execPath());
  if (Deno.build.standalone) return { command, args: [] };
  const main = fileURLToPath(Deno.mainModule);
  if (!main.endsWith(".ts")) return { command, args: [...runBuild(), main] };
  return { command, args: ["run", "--quiet", "--config", join(main, "..", "..", "deno.json"), "--allow-all", main] };
}
