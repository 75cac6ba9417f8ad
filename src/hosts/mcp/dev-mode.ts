/** Keeps `--dev`, which adds samples and may ask for no login, away from real people. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { type ExpressionBuilder, sql } from "kysely";
import type { App } from "../../features/shared/app.ts";
import { appliedMigrations } from "../../features/shared/migrate.ts";
import type { Tables } from "../../features/shared/tables.ts";
import { ToolError } from "../../toolkit/tool-error.ts";
import { sqlitePath } from "../data-folder.ts";
import { connectDatabase, openForServing } from "../open-app.ts";
import type { Settings } from "../settings.ts";

/** Everyone's id in the audit trail when there is no login. */
export const DEV_USER = "dev";
export const DEV_REFUSED = "DEV_REFUSED";

const cameOtherwise = (id: string) =>
  sql<boolean>`coalesce((select actor from audit_records join audit_events using (seq)
    where record_id = ${sql.ref(id)} order by seq limit 1), '') <> ${DEV_USER}`;

const hasNoSample = ({ not, exists, selectFrom }: ExpressionBuilder<Tables, "candidates">) =>
  not(exists(
    selectFrom("documents").select("id").whereRef("candidate_id", "=", "candidates.id").where("source", "=", "sample"),
  ));

/** Whether a person or a job is neither a sample nor was added under `--dev`. It reads any release's schema. */
async function isInUse(settings: Settings): Promise<boolean> {
  if (!settings.databaseUrl && !existsSync(sqlitePath(settings.dataDirectory))) return false;
  const database = await connectDatabase(settings), { db } = database;
  try {
    if ((await appliedMigrations(db, database.kind)).length === 0) return false;
    const people = db.selectFrom("candidates").select("id").where(hasNoSample).where(cameOtherwise("candidates.id"));
    const jobs = db.selectFrom("jobs").select("id").where(sql`coalesce(reference, '')`, "not like", "sample-%")
      .where(cameOtherwise("jobs.id"));
    return await people.unionAll(jobs).limit(1).executeTakeFirst() !== undefined;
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
