import { z } from "zod";
import type { ChildServer, RemoteServer } from "./connect.ts";
import { isWebAddress, MatchError, reasonOf } from "./failures.ts";

type Variables = Readonly<Record<string, string | undefined>>;

const values = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]).transform(String));
const servers = z.record(
  z.string(),
  z.object({
    command: z.string().optional(),
    args: z.array(z.string()).default([]),
    env: values.default({}),
    cwd: z.string().optional(),
    url: z.string().optional(),
    headers: values.default({}),
    disabled: z.boolean().optional(),
  }),
);
// VS Code calls the same table `servers`.
const CONFIG = z.object({ mcpServers: servers.optional(), servers: servers.optional() });

/** The servers' settings, and where Deno keeps its packages. The run's own token and model keys stay with it. */
const PASSED_ON =
  /^(?:TALENT_(?!TOKEN$)|NOTIFY_|OTEL_|(?:RESUME_DIRECTORY|RESULTS_DIRECTORY|ALLOWED_EXTENSIONS|MAX_BATCH_CONCURRENCY|XDG_DATA_HOME|DENO_DIR)$)/;

const mapValues = (table: Record<string, string>, change: (value: string) => string): Record<string, string> =>
  Object.fromEntries(Object.entries(table).map(([name, value]) => [name, change(value)]));

/**
 * The servers of an `mcpServers` file. A child gets the settings among `variables`, then its own `env`, then
 * `overrides`. `${NAME}` and `${NAME:-default}` in any value stand for a variable.
 * @throws {MatchError} naming what is wrong with the file, and never quoting it: it may hold secrets.
 */
export async function readMcpConfig(
  path: string,
  { variables, overrides = {} }: { variables: Variables; overrides?: Record<string, string> },
): Promise<(RemoteServer | ChildServer)[]> {
  const refusal = (reason: string) => new MatchError("INVALID_CONFIG", `Cannot use ${path}: ${reason}`);
  let json: unknown;
  try {
    const bytes = await Deno.readFile(path);
    // Windows PowerShell writes UTF-16.
    json = JSON.parse(new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes));
  } catch (error) {
    throw refusal(error instanceof SyntaxError ? "it is not valid JSON." : reasonOf(error));
  }
  const { data, error } = CONFIG.safeParse(json);
  if (error) throw refusal(`"${error.issues[0]?.path.join(".")}" is wrong. ${error.issues[0]?.message}.`);
  const listed = Object.entries(data.mcpServers ?? data.servers ?? {}).filter(([, server]) => !server.disabled);
  if (listed.length === 0) throw refusal('it lists no server under "mcpServers".');

  const expand = (value: string): string =>
    value.replace(/\$\{(?:env:)?(\w+)(?::-([^}$]*))?\}/g, (_, name: string, fallback?: string) => {
      const found = variables[name] ?? fallback;
      if (found === undefined) throw refusal(`it uses the variable ${name}, which is not set.`);
      return found;
    });
  const settings = Object.fromEntries(
    Object.entries(variables).filter((pair): pair is [string, string] =>
      pair[1] !== undefined && PASSED_ON.test(pair[0])
    ),
  );
  return listed.map(([key, { command, args, env, cwd, url, headers }]) => {
    const name = `The server "${key}"`;
    if (command) {
      const own = { ...settings, ...mapValues(env, expand), ...overrides };
      return { name, command: expand(command), args: args.map(expand), env: own, cwd: cwd && expand(cwd) };
    }
    if (url && isWebAddress(expand(url))) return { name, url: expand(url), headers: mapValues(headers, expand) };
    throw refusal(`"${key}" needs a "command", or a "url" that starts with https:// or http://.`);
  });
}
