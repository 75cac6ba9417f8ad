import { join } from "node:path";
import { ROOT } from "../../deploy/build/project.ts";
import { runProgram } from "./programs.ts";
import { newUser, scratchFolder } from "./shipped.ts";

const { denoDir } = JSON.parse(await runProgram(Deno.execPath(), { args: ["info", "--json"] }));

/** Runs the command line from source with an empty home, and with no variable that could lead to the real one. */
export async function startNewUser() {
  const { path: home, ...scratch } = await scratchFolder();
  const env = { ...await newUser(home), DENO_DIR: denoDir };
  const run = async (args: string[], variables: Record<string, string> = {}) => {
    const { code, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
      args: ["run", "--quiet", "--allow-all", join(ROOT, "src", "main.ts"), ...args],
      cwd: home,
      env: { ...env, ...variables },
      clearEnv: true,
    }).output();
    return { code, stdout: new TextDecoder().decode(stdout), stderr: new TextDecoder().decode(stderr) };
  };
  return { ...scratch, home, env, run };
}
