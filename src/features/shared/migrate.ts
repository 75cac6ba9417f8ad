import { type Kysely, sql } from "kysely";
import { type Migration, MIGRATIONS } from "../../../migrations/mod.ts";
import type { Database, DatabaseKind } from "../../toolkit/database/database.ts";
import { ToolError } from "../../toolkit/tool-error.ts";
import type { Db, Tables } from "./tables.ts";

/** Any number will do, as long as every release takes the same one. */
const MIGRATION_LOCK = 7_420_001;

export async function appliedMigrations(db: Db, kind: DatabaseKind): Promise<string[]> {
  const exists = kind === "postgres"
    ? sql`select 1 where to_regclass('schema_migrations') is not null`
    : sql`select 1 from sqlite_master where name = 'schema_migrations'`;
  if ((await exists.execute(db)).rows.length === 0) return [];
  return (await db.selectFrom("schema_migrations").select("name").orderBy("name").execute()).map((row) => row.name);
}

/** @throws {ToolError} if the database has a migration that this release does not know. */
export function pendingMigrations(applied: readonly string[], migrations = MIGRATIONS): Migration[] {
  const unknown = applied.find((name) => !migrations.some((migration) => migration.name === name));
  if (unknown !== undefined) {
    throw new ToolError(
      "DATABASE_TOO_NEW",
      `This database was written by a newer release of talent-mcp (it has migration ${unknown}), and was left ` +
        "untouched. Upgrade talent-mcp to open it.",
    );
  }
  return migrations.filter((migration) => !applied.includes(migration.name));
}

/** Applies what is pending in one transaction, so that a crash or a second process finds all of it done, or none. */
export function migrate({ db, kind }: Database<Tables>, migrations = MIGRATIONS): Promise<string[]> {
  return db.transaction().execute((transaction) => migrateWithin(transaction, { kind, migrations }));
}

/** Keeps other migrations out until the transaction ends. On SQLite the transaction does that by itself. */
export async function lockSchema(transaction: Db, kind: DatabaseKind): Promise<void> {
  if (kind === "postgres") await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(transaction);
}

export async function migrateWithin(
  transaction: Db,
  { kind, migrations }: { kind: DatabaseKind; migrations: readonly Migration[] },
): Promise<string[]> {
  await lockSchema(transaction, kind);
  const pending = pendingMigrations(await appliedMigrations(transaction, kind), migrations);
  if (pending.length === 0) return [];
  await sql`create table if not exists schema_migrations (name text primary key, applied_at text not null)`
    .execute(transaction);
  for (const { name, up } of pending) {
    await up(transaction as unknown as Kysely<unknown>, kind);
    await transaction.insertInto("schema_migrations").values({ name, applied_at: new Date().toISOString() }).execute();
  }
  return pending.map((migration) => migration.name);
}
