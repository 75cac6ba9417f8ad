import { type BackupFile, checkedBackupFile } from "../../features/privacy/backup/backup-file.ts";
import { migrationsOf } from "../../features/privacy/backup/backup-load.ts";
import { type Contents, restore } from "../../features/privacy/backup/backups.ts";
import { ALL_SCOPES, SCOPES } from "../../features/shared/scopes.ts";
import { MissingScope } from "../../toolkit/access.ts";
import type { Caller } from "../../toolkit/call.ts";
import { localCaller } from "../local-caller.ts";
import { connectDatabase, signingKeys } from "../open-app.ts";
import { readSettings, type Settings } from "../settings.ts";
import { Operator } from "./operate.ts";
import { counted, print, printError } from "./terminal.ts";
import { parseFlags, UsageError } from "./usage.ts";

const OLD_KEY_NEEDED = "People were erased before this backup. To keep their files from being imported again, the " +
  "signing key of that time must be among the keys here: if it is not, list it last in TALENT_HANDLE_SIGNING_KEY.";

async function load(
  backup: BackupFile,
  { settings, caller }: { settings: Settings; caller: Caller },
): Promise<Contents> {
  const database = await connectDatabase(settings);
  try {
    return await restore(backup, { database, keys: await signingKeys(settings), caller });
  } finally {
    await database.close();
  }
}

export async function run(args: string[]): Promise<number> {
  const [file] = parseFlags(args, {}, { positionals: 1 }).positionals;
  if (!file) throw new UsageError("Name the backup to read: talent-mcp restore FILE");
  const settings = readSettings(Deno.env.toObject());
  const caller = localCaller(settings, ALL_SCOPES);
  const missing = [SCOPES.writeJobs, SCOPES.writeCandidates].find((scope) => !caller.scopes.has(scope));
  if (missing) throw new MissingScope(missing);
  const backup = await checkedBackupFile(file);
  // Before the database is opened, which would create a SQLite file.
  migrationsOf(backup.heading);

  const { jobs, candidates, audit, hasErasedFiles } = await load(backup, { settings, caller });
  print(`Restored ${counted(jobs, "job")} and ${counted(candidates, "candidate")}, as of ${backup.heading.createdAt}.`);
  if (audit.intact) print(`Audit head: ${audit.head}\nIf backup printed another, the trail in the file was altered.`);
  else printError(`The audit trail in the backup is broken, and audit verify will say so. ${audit.problem}`);
  if (hasErasedFiles) print(OLD_KEY_NEEDED);
  if (candidates > 0) print("Building the search index. If this is cut short, the next search or ranking finishes it.");
  await using operator = new Operator();
  await operator.rereadStored();
  print("Done.");
  return 0;
}
