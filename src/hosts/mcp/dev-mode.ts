/** Keeps `--dev`, which adds samples and may ask for no login, away from real people. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { App } from "../../features/shared/app.ts";
import { appliedMigrations } from "../../features/shared/migrate.ts";
import { ToolError } from "../../toolkit/tool-error.ts";
import { sqlitePath } from "../data-folder.ts";
import { connectDatabase, openForServing } from "../open-app.ts";
import { isInRealUse } from "../real-use.ts";
import type { Settings } from "../settings.ts";

export const DEV_REFUSED = "DEV_REFUSED";

async function isInUse(settings: Settings): Promise<boolean> {
  if (!settings.databaseUrl && !existsSync(sqlitePath(settings.dataDirectory))) return false;
  const database = await connectDatabase(settings), { db } = database;
  try {
    return (await appliedMigrations(db, database.kind)).length > 0 && await isInRealUse(db);
  } finally {
    await database.close();
  }
}

function refuse(cause: string): never {
  throw new ToolError(DEV_REFUSED, `--dev is for sample data, and nothing was changed. ${cause}`);
}

/** @throws {ToolError} `DEV_REFUSED`, before anything is migrated or added. */
export async function openForDev(given: Settings, { hasLogin }: { hasLogin: boolean }): Promise<App> {
  const settings = { ...given, dataDirectory: join(given.dataDirectory, "dev") };
  if (await isInUse(settings)) {
    if (hasLogin) return await openForServing({ ...settings, migrateAndSeed: false });
    const [database, setting] = settings.databaseUrl
      ? ["The database in TALENT_DATABASE_URL", "Unset TALENT_DATABASE_URL"]
      : [sqlitePath(settings.dataDirectory), "Set TALENT_DATA_DIR to another folder"];
    refuse(`${database} holds people or jobs that were added without --dev. ${setting}, or leave --dev out.`);
  }
  if (given.mailbox) refuse("A mailbox would bring in real applicants. Unset TALENT_MAILBOX_URL, or leave --dev out.");
  const folders = [given.resumeDirectory && "RESUME_DIRECTORY", given.resultsDirectory && "RESULTS_DIRECTORY"]
    .filter(Boolean).join(" and ");
  if (folders && await isInUse({ ...given, databaseUrl: undefined })) {
    refuse(
      `${given.dataDirectory} holds people or jobs, whose files may be in the folders that are set. ` +
        `Unset ${folders}, or set TALENT_DATA_DIR to another folder.`,
    );
  }
  return await openForServing({ ...settings, migrateAndSeed: true });
}
