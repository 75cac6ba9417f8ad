import { existsSync } from "node:fs";
import { noDatabase } from "../../features/privacy/backup/backups.ts";
import { type App, createApp } from "../../features/shared/app.ts";
import { appliedMigrations, pendingMigrations } from "../../features/shared/migrate.ts";
import { sqlitePath } from "../data-folder.ts";
import { connectDatabase, signingKeys } from "../open-app.ts";
import type { Settings } from "../settings.ts";
import { Operator } from "./operate.ts";
import { counted, print, printError } from "./terminal.ts";
import { parseFlags, UsageError } from "./usage.ts";

/** Without migrating it or making it. */
async function openAsItIs(settings: Settings): Promise<App> {
  if (!settings.databaseUrl && !existsSync(sqlitePath(settings.dataDirectory))) throw noDatabase();
  const database = await connectDatabase(settings);
  try {
    const applied = await appliedMigrations(database.db, database.kind);
    if (applied.length === 0) throw noDatabase();
    pendingMigrations(applied);
    return createApp({ settings, database, keys: await signingKeys(settings) });
  } catch (error) {
    await database.close();
    throw error;
  }
}

export async function run(args: string[]): Promise<number> {
  const [file] = parseFlags(args, {}, { positionals: 1 }).positionals;
  if (!file) throw new UsageError("Name the file to write: talent-mcp backup FILE");
  await using operator = new Operator({ open: openAsItIs });
  const { settings } = operator;
  const { jobs, candidates, audit, bytes } = await operator.call("backup", { file });
  const size = bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
  print(`Backed up ${counted(jobs, "job")} and ${counted(candidates, "candidate")} to ${file} (${size}).`);
  if (audit.intact) print(`Audit head: ${audit.head}\nKeep the head apart from the file: restore prints it again.`);
  else printError(`The backup is complete, but the audit trail in it is broken. ${audit.problem}`);
  const key = settings.signingKeys.length > 0 ? "TALENT_HANDLE_SIGNING_KEY" : "signing.key in the data folder";
  print(`The signing key is not in the backup. Keep a copy of ${key} somewhere else.`);
  return 0;
}
