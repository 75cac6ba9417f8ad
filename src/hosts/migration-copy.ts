import { join } from "node:path";
import { sql } from "kysely";
import { appliedMigrations } from "../features/shared/migrate.ts";
import type { Tables } from "../features/shared/tables.ts";
import type { Database } from "../toolkit/database/database.ts";
import { backupDirectory, notWritable } from "./data-folder.ts";

const UNFINISHED = ".part";

/** Copies a SQLite database to `backups/before-MIGRATION.db`. A file of that name is always whole, and from before. */
export async function copyBeforeMigration(
  { db }: Database<Tables>,
  { dataDirectory, migration }: { dataDirectory: string; migration: string },
): Promise<void> {
  const folder = backupDirectory(dataDirectory);
  const draft = join(folder, `${crypto.randomUUID()}${UNFINISHED}`);
  const isOvertaken = async () => (await appliedMigrations(db, "sqlite")).includes(migration);
  try {
    await Deno.mkdir(folder, { recursive: true, mode: 0o700 }).catch(notWritable);
    await Deno.writeFile(draft, new Uint8Array(), { createNew: true, mode: 0o600 }).catch(notWritable);
    await sql`vacuum into ${draft}`.execute(db);
    if (!await isOvertaken()) await Deno.rename(draft, join(folder, `before-${migration}.db`));
  } catch (error) {
    // A process that migrated meanwhile has made its own copy, and may have cleared this draft away.
    if (!await isOvertaken()) throw error;
  } finally {
    await Deno.remove(draft).catch(() => {});
  }
}

/** Those of processes that were killed while copying. */
export async function removeUnfinishedCopies(dataDirectory: string): Promise<void> {
  const folder = backupDirectory(dataDirectory);
  for (const { name } of await Array.fromAsync(Deno.readDir(folder)).catch(() => [])) {
    if (name.includes(UNFINISHED)) await Deno.remove(join(folder, name)).catch(() => {});
  }
}
