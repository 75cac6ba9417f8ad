import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT: string = fileURLToPath(new URL("../..", import.meta.url));
export const DIST: string = join(ROOT, "dist");
/** The one build. Every other thing that ships is made from this folder. */
export const APP: string = join(DIST, "app");

/** Runs a program and gives all that it printed. @throws with that output if it fails. */
export async function run(program: string, options: Deno.CommandOptions): Promise<string> {
  const { success, stdout, stderr } = await new Deno.Command(program, {
    cwd: ROOT,
    ...options,
    env: { NO_COLOR: "1", ...options.env },
  }).output();
  const output = new TextDecoder().decode(stdout) + new TextDecoder().decode(stderr);
  if (!success) throw new Error(`${program} ${options.args?.join(" ")} failed.\n${output}`);
  return output;
}

/** Gives `work` an empty folder, and removes it afterwards. */
export async function inScratchFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await Deno.makeTempDir({ prefix: "talent-build-" });
  try {
    return await work(folder);
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}

export function say(line: string): void {
  process.stdout.write(`${line}\n`);
}
