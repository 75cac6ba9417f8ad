import { realpathSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * What every shipped form of the program may do. With anything less, Deno's SQLite refuses the `vacuum` that an erasure
 * needs, and Windows refuses network drives. A list would protect nothing: the readers need `run`, which grants the rest.
 */
export const PERMISSIONS = "--allow-all";

/** How V8 is tuned wherever it can be. */
export const V8_FLAGS: readonly string[] = [
  // Left alone, V8 lets a small heap grow fourfold between collections, and an import takes 100 MB more.
  "--heap-growing-percent=30",
  "--max-semi-space-size=8",
  // The code that builds the vocabulary also reads resumes, and V8 would go on taking what it makes for long-lived.
  "--no-allocation-site-pretenuring",
  // The parser is hundreds of lukewarm functions and patterns. Compiling each a second time costs more than it saves.
  "--invocation-count-for-turbofan=100000",
  "--no-regexp-tier-up",
];

/** The arguments with which Deno runs the build, whatever configuration lies in the folder that it starts in. */
export function runBuild(): string[] {
  // Deno caches only what V8 compiles up front, so without this every start would compile the same functions again.
  const v8 = `--v8-flags=--no-lazy,${V8_FLAGS.join()}`;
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
