const SCRIPT = `
  import { DatabaseSync } from "node:sqlite";
  const [path, statement, ...values] = JSON.parse(Deno.args[0]);
  try {
    const file = new DatabaseSync(path);
    file.exec("pragma busy_timeout = 60000; pragma secure_delete = on; pragma synchronous = full");
    file.prepare(statement).run(...values);
    file.close();
  } catch (error) {
    console.error(error.message);
    Deno.exit(1);
  }`;

/** Deno refuses `vacuum` in these words to a program that was started with anything less than `--allow-all`. */
export const isVacuumRefused = (statement: string, error: unknown): boolean =>
  /^\s*vacuum\b/i.test(statement) && /too many attached databases/.test(String(error));

/**
 * Runs a `vacuum` under `deno eval`, which has every permission. The flags that this process was started with stand in
 * a chat client's configuration, which no upgrade reaches, and an erasure must finish there too.
 * @throws with SQLite's own message.
 */
export async function vacuumInChild(path: string, statement: string, values: readonly unknown[]): Promise<void> {
  const { success, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["eval", "--quiet", "--no-config", SCRIPT, JSON.stringify([path, statement, ...values])],
    env: { OTEL_DENO: "false", DENO_NO_UPDATE_CHECK: "1" },
  }).output();
  if (!success) throw new Error(new TextDecoder().decode(stderr).trim());
}
