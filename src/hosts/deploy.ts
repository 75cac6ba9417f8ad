/**
 * The entry that Deno Deploy runs, and with the argument `migrate` its step before each deploy. An instance there has a
 * disk that no other sees, and that is not kept.
 */
import { describeDatabaseFault } from "../toolkit/database/faults.ts";
import { log } from "../toolkit/log.ts";
import { ToolError } from "../toolkit/tool-error.ts";
import { Environment, SettingsError } from "./environment.ts";
import { serveOverHttp } from "./mcp/http.ts";
import { connectDatabase, FOR_MIGRATING, upgrade } from "./open-app.ts";
import { readSettings, type Settings } from "./settings.ts";

function deploySettings(variables: Record<string, string>): Settings {
  return readSettings(
    // Each file that is being read has a worker of its own, and an instance may have only 512 MB.
    { MAX_BATCH_CONCURRENCY: "2", ...variables, DENO_DEPLOY: "1" },
    { resumeDirectory: undefined, resultsDirectory: undefined, parsesInOneThread: true },
  );
}

async function migrate(settings: Settings): Promise<void> {
  const database = await connectDatabase(settings, FOR_MIGRATING);
  const applied = await upgrade(database, settings).finally(database.close);
  process.stdout.write(`Migrations applied: ${applied.join(", ") || "none were pending"}.\n`);
}

try {
  const variables = Deno.env.toObject();
  const settings = deploySettings(variables);
  const port = new Environment(variables).number("PORT", { min: 0, max: 65_535 }) ?? 8000;
  await (Deno.args[0] === "migrate" ? migrate(settings) : serveOverHttp(settings, { host: "0.0.0.0", port }));
  Deno.exit(0);
} catch (error) {
  if (!(error instanceof SettingsError || error instanceof ToolError || describeDatabaseFault(error))) throw error;
  log("error", (describeDatabaseFault(error) ?? error as Error).message);
  Deno.exit(1);
}
