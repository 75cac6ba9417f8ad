import { type BackupFile, checkedBackupFile } from "../../features/privacy/backup/backup-file.ts";
import { migrationsOf } from "../../features/privacy/backup/backup-load.ts";
import { type Contents, restore } from "../../features/privacy/backup/backups.ts";
import { type ErasureNotice, noticesFor } from "../../features/privacy/backup/erasure-notices.ts";
import { ALL_SCOPES, SCOPES } from "../../features/shared/scopes.ts";
import { MissingScope } from "../../toolkit/access.ts";
import type { Caller } from "../../toolkit/call.ts";
import { connectDatabase, signingKeys } from "../open-app.ts";
import { localCaller, readSettings, type Settings } from "../settings.ts";
import { Operator } from "./operate.ts";
import { counted, print, printError } from "./terminal.ts";
import { parseFlags, UsageError } from "./usage.ts";

const OLD_KEY_NEEDED = "People who were erased stay out only under the signing key that the backup was made with.\n" +
  "If that is not the key here, restore again with its signing.key in a new data folder, or in TALENT_HANDLE_SIGNING_KEY.";

async function load(
  backup: BackupFile,
  { settings, caller, notices }: { settings: Settings; caller: Caller; notices: ErasureNotice[] },
): Promise<Contents & { erased: number }> {
  const database = await connectDatabase(settings);
  try {
    return await restore(backup, { database, keys: await signingKeys(settings), caller, notices });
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

  const notices = await noticesFor(file, settings.dataDirectory);
  const { jobs, candidates, audit, hasErasedFiles, erased } = await load(backup, { settings, caller, notices });
  print(`Restored ${counted(jobs, "job")} and ${counted(candidates, "candidate")}, as of ${backup.heading.createdAt}.`);
  if (erased > 0) print(`Left out ${counted(erased, "person", "people")} erased since then.`);
  if (audit.intact) print(`Audit head: ${audit.head}\nIf backup printed another, the trail in the file was altered.`);
  else printError(`The audit trail in the backup is broken, and audit verify will say so. ${audit.problem}`);
  if (hasErasedFiles) print(OLD_KEY_NEEDED);
  if (candidates > 0) print("Building the search index. If this is cut short, the server finishes it.");
  await using operator = new Operator();
  await operator.rereadStored();
  print("Done.");
  return 0;
}
