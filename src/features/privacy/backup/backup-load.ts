import { sql } from "kysely";
import { type Migration, MIGRATIONS } from "../../../../migrations/mod.ts";
import type { DatabaseKind } from "../../../toolkit/database/database.ts";
import { ToolError } from "../../../toolkit/tool-error.ts";
import type { BackupFile } from "./backup-file.ts";
import { damaged, type Heading, tooNew } from "./backup-format.ts";
import { BACKED_UP, columnsOf, FILLED_BY_MIGRATION, insertRows, REBUILT } from "./backup-tables.ts";
import { appliedMigrations, lockSchema, migrateWithin, pendingMigrations } from "../../shared/migrate.ts";
import type { Db } from "../../shared/tables.ts";

/** No rules have these versions, so a profile that is marked with them is read again before it is used. */
const NOT_INDEXED = "restored";

/**
 * The migrations that made the schema of a backup.
 *
 * @throws {ToolError} if this release lacks one of them.
 */
export function migrationsOf({ migrations: names }: Heading, migrations = MIGRATIONS): Migration[] {
  if (!names.every((name, i) => migrations[i]?.name === name)) throw tooNew();
  return migrations.slice(0, names.length);
}

/** The columns of each of our tables that the database has. */
async function schemaOf(db: Db, kind: DatabaseKind): Promise<Map<string, string[]>> {
  const schema = new Map<string, string[]>();
  for (const table of BACKED_UP) {
    const columns = await columnsOf(db, { table, kind });
    if (columns.length > 0) schema.set(table, columns.map(({ name }) => name));
  }
  return schema;
}

async function assertUnused(db: Db, tables: Iterable<string>): Promise<void> {
  for (const table of tables) {
    if (FILLED_BY_MIGRATION.includes(table)) continue;
    if ((await sql`select 1 from ${sql.id(table)} limit 1`.execute(db)).rows.length === 0) continue;
    throw new ToolError(
      "DATABASE_NOT_EMPTY",
      `This database already holds data (${table.replaceAll("_", " ")}), and was left untouched. Point ` +
        "TALENT_DATA_DIR at a new folder, or TALENT_DATABASE_URL at a new database, and restore there.",
    );
  }
}

/** Inside a write: builds the backup's own schema, fills it, and migrates it to this release's. */
export async function loadBackup(
  db: Db,
  { backup, kind, migrations = MIGRATIONS }: { backup: BackupFile; kind: DatabaseKind; migrations?: typeof MIGRATIONS },
): Promise<void> {
  const own = migrationsOf(backup.heading, migrations);
  await lockSchema(db, kind);
  const applied = await appliedMigrations(db, kind);
  pendingMigrations(applied, migrations);
  await assertUnused(db, (await schemaOf(db, kind)).keys());
  // Migrations go one way only, so a schema that is ahead of the backup, and empty, is built anew.
  if (applied.length > own.length) {
    for (const table of [...REBUILT, ...BACKED_UP.toReversed()]) {
      await sql`drop table if exists ${sql.id(table)}`.execute(db);
    }
  }
  await migrateWithin(db, { kind, migrations: own });

  const schema = await schemaOf(db, kind);
  for (const table of FILLED_BY_MIGRATION) await sql`delete from ${sql.id(table)}`.execute(db);
  for await (const page of backup.pages()) {
    if (!page.columns.every((name) => schema.get(page.table)?.includes(name))) throw damaged();
    await insertRows(db, page);
  }

  await migrateWithin(db, { kind, migrations });
  await db.updateTable("features").set({ versions: NOT_INDEXED }).where("versions", "is not", null).execute();
}
