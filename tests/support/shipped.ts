import { cp, mkdir } from "node:fs/promises";
import { join } from "node:path";
import { ROOT } from "../../deploy/build/project.ts";
import { findProgram, runProgram } from "./programs.ts";

export interface Scratch extends AsyncDisposable {
  path: string;
}

/** An empty folder whose name has what breaks careless quoting. */
export async function scratchFolder(): Promise<Scratch> {
  const path = await Deno.realPath(await Deno.makeTempDir({ prefix: "talent Zoë's files " }));
  return { path, [Symbol.asyncDispose]: () => Deno.remove(path, { recursive: true }) };
}

export async function cloneProject(): Promise<Scratch> {
  const clone = await scratchFolder();
  for (const name of ["deno.json", "deno.lock", "LICENSE", "deploy", "migrations", "src"]) {
    await cp(join(ROOT, name), join(clone.path, name), { recursive: true });
  }
  return clone;
}

/** Runs a task in a copy of the project. The caller removes the copy before it uses what the task made. */
export async function taskInClone(task: string, env: Record<string, string> = {}): Promise<Scratch> {
  const clone = await cloneProject();
  await runProgram(Deno.execPath(), { args: ["task", task], cwd: clone.path, env });
  return clone;
}

/** What `deno task install` leaves under `root` once its clone is deleted. */
export async function install(root: string): Promise<string> {
  await using _clone = await taskInClone("install", { DENO_INSTALL_ROOT: root });
  return join(root, "bin", "talent-mcp");
}

/** The environment of a new user: a home of their own, an empty Deno cache, and only `path` on the PATH. */
export async function newUser(home: string, path = ""): Promise<Record<string, string>> {
  await mkdir(home, { recursive: true });
  return {
    HOME: home,
    USERPROFILE: home,
    APPDATA: join(home, "AppData", "Roaming"),
    LOCALAPPDATA: join(home, "AppData", "Local"),
    DENO_DIR: join(home, "deno-cache"),
    PATH: path,
    SystemRoot: Deno.env.get("SystemRoot") ?? "",
  };
}

/** The services of deploy/compose.yaml, as Compose reads them with these variables and no others. */
export async function composeServices(env: Record<string, string> = {}) {
  const args = ["--file", join(ROOT, "deploy", "compose.yaml"), "config", "--format", "json"];
  return JSON.parse(await runProgram(findProgram("docker-compose"), { args, env, clearEnv: true })).services;
}
