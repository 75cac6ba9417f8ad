/** The folder that the benchmarks work in. With BENCH_DIR, the build and the pools in it are kept for the next run. */
import { existsSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { run } from "../../deploy/build/project.ts";
import { type PostgresServer, startPostgres } from "../../tests/support/postgres-server.ts";

const kept = Deno.env.get("BENCH_DIR");
export const FOLDER: string = kept ? resolve(kept) : Deno.makeTempDirSync({ prefix: "talent-bench-" });
Deno.mkdirSync(FOLDER, { recursive: true });
if (!kept) addEventListener("unload", () => rmSync(FOLDER, { recursive: true }));

/** A path in the folder with nothing at it. */
export function vacant(name: string): string {
  rmSync(join(FOLDER, name), { recursive: true, force: true });
  return join(FOLDER, name);
}

/** The command that a user gets from `deno task install`. */
export async function installed(): Promise<string> {
  const command = join(FOLDER, "bin", "talent-mcp");
  if (!existsSync(command)) {
    await run(Deno.execPath(), { args: ["task", "install"], env: { DENO_INSTALL_ROOT: FOLDER } });
  }
  return command;
}

/** The command for a peer's source file, bundled as the product is. */
export async function bundled(source: string): Promise<string[]> {
  const script = vacant("peer.js");
  await run(Deno.execPath(), { args: ["bundle", "--minify", "-o", script, source] });
  return [Deno.execPath(), "run", "--no-config", "--allow-all", script];
}

/** The server at TALENT_TEST_POSTGRES_URL, or else one that lasts for this run. */
export async function postgresServer(): Promise<Pick<PostgresServer, "url" | typeof Symbol.asyncDispose>> {
  const url = Deno.env.get("TALENT_TEST_POSTGRES_URL");
  return url ? { url, async [Symbol.asyncDispose]() {} } : await startPostgres();
}
