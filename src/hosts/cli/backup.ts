import { existsSync } from "node:fs";
import { Backups, noDatabase } from "../../app/backups.ts";
import { sqlitePath } from "../data-folder.ts";
import { connectDatabase, signingKeys } from "../open-app.ts";
import { readSettings } from "../settings.ts";
import { SCOPES } from "../../tools/scopes.ts";
import { operatorWith } from "./operate.ts";
import { counted, print, printError } from "./terminal.ts";
import { parseFlags, UsageError } from "./usage.ts";

export async function run(args: string[]): Promise<number> {
  const [file] = parseFlags(args, {}, { positionals: 1 }).positionals;
  if (!file) throw new UsageError("Name the file to write: talent-mcp backup FILE");
  const settings = readSettings(Deno.env.toObject());
  const caller = operatorWith(settings, [SCOPES.readJobs, SCOPES.readCandidates, SCOPES.readAudit]);
  if (!settings.databaseUrl && !existsSync(sqlitePath(settings.dataDirectory))) throw noDatabase();
  const database = await connectDatabase(settings);
  try {
    const backups = new Backups({ database, keys: await signingKeys(settings) }, caller);
    const { jobs, candidates, audit, bytes } = await backups.backUp(file);
    const size = bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
    print(`Backed up ${counted(jobs, "job")} and ${counted(candidates, "candidate")} to ${file} (${size}).`);
    if (audit.intact) print(`Audit head: ${audit.head}\nKeep the head apart from the file: restore prints it again.`);
    else printError(`The backup is complete, but the audit trail in it is broken. ${audit.problem}`);
    const key = settings.signingKeys.length > 0 ? "TALENT_HANDLE_SIGNING_KEY" : "signing.key in the data folder";
    print(`The signing key is not in the backup. Keep a copy of ${key} somewhere else.`);
    return 0;
  } finally {
    await database.close();
  }
}
