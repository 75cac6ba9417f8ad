import { MIGRATIONS } from "../../migrations/mod.ts";
import { resealErasureKeys } from "../features/candidates/erasure-keys.ts";
import { rereadingOf } from "../features/candidates/rereading.ts";
import { CATALOG } from "../features/catalog.ts";
import { rereadAdverts } from "../features/jobs/revise.ts";
import { letterOutboxOf } from "../features/messages/outbox.ts";
import { outboxOf } from "../features/notifications/outbox.ts";
import { scrub } from "../features/privacy/erase.ts";
import { type App, createApp } from "../features/shared/app.ts";
import { ID_PATTERNS } from "../features/shared/ids.ts";
import { appliedMigrations, migrate, pendingMigrations } from "../features/shared/migrate.ts";
import { ALL_SCOPES } from "../features/shared/scopes.ts";
import type { Tables } from "../features/shared/tables.ts";
import type { Database } from "../toolkit/database/database.ts";
import { describeDatabaseFault } from "../toolkit/database/faults.ts";
import { log } from "../toolkit/log.ts";
import { bodyOf } from "../toolkit/results.ts";
import { createToolServer } from "../toolkit/server.ts";
import { ToolError } from "../toolkit/tool-error.ts";
import { VERSION } from "../version.ts";
import { backupDirectory, checkWritable, generatedKey, prepareSqliteFile } from "./data-folder.ts";
import { copyBeforeMigration, removeUnfinishedCopies } from "./migration-copy.ts";
import { isInRealUse } from "./real-use.ts";
import type { Settings } from "./settings.ts";

/** One statement of a migration may rewrite a whole table. */
export const FOR_MIGRATING = { timeoutSeconds: 3600 };

/** Connects, and changes nothing. */
export async function connectDatabase(
  { databaseUrl, dataDirectory }: Settings,
  options?: { timeoutSeconds: number },
): Promise<Database<Tables>> {
  if (databaseUrl) return (await import("../toolkit/database/postgres.ts")).openPostgres<Tables>(databaseUrl, options);
  const { openSqlite } = await import("../toolkit/database/sqlite.ts");
  return await openSqlite<Tables>(await prepareSqliteFile(dataDirectory)).catch(async (error) => {
    if (describeDatabaseFault(error)?.label === "DATABASE_UNAVAILABLE") await checkWritable(dataDirectory);
    throw error;
  });
}

/** Applies what is pending, and gives the names. A SQLite file that holds anything is copied first. */
export async function upgrade(
  database: Database<Tables>,
  { dataDirectory, migrations = MIGRATIONS }: { dataDirectory: string; migrations?: typeof MIGRATIONS },
): Promise<string[]> {
  const applied = await appliedMigrations(database.db, database.kind);
  const [next] = pendingMigrations(applied, migrations);
  if (!next) return [];
  if (database.kind !== "sqlite" || applied.length === 0) return await migrate(database, migrations);
  await copyBeforeMigration(database, { dataDirectory, migration: next.name });
  const names = await migrate(database, migrations);
  await removeUnfinishedCopies(dataDirectory);
  return names;
}

/** A database that is up to date. SQLite migrates itself; Postgres, which replicas share, only when told to. */
export async function openDatabase(settings: Settings): Promise<Database<Tables>> {
  const database = await connectDatabase(settings);
  try {
    if (database.kind === "sqlite" || settings.migrateAndSeed) await upgrade(database, settings);
    else if (pendingMigrations(await appliedMigrations(database.db, database.kind)).length > 0) {
      throw new ToolError("DATABASE_NOT_MIGRATED", "The Postgres database is not up to date. Run: talent-mcp migrate");
    }
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}

export async function signingKeys({ signingKeys, dataDirectory }: Settings): Promise<readonly Uint8Array[]> {
  return signingKeys.length > 0 ? signingKeys : [await generatedKey(dataDirectory)];
}

export async function openApp(settings: Settings): Promise<App> {
  const database = await openDatabase(settings);
  try {
    const backups = database.kind === "sqlite" ? backupDirectory(settings.dataDirectory) : undefined;
    const app = createApp({
      settings: { ...settings, backupDirectory: backups },
      database,
      keys: await signingKeys(settings),
    });
    await resealErasureKeys(app).catch(() => log("warn", "The keys of erased people's digests could not be stored."));
    await scrub(app).catch(() => log("warn", "An erasure is unfinished. It is tried again at the next start."));
    await rereadAdverts(app).catch(() => log("warn", "The stored adverts could not be brought up to date."));
    if (settings.migrateAndSeed && !await isInRealUse(database.db)) await addSamples(app, settings);
    return app;
  } catch (error) {
    await database.close();
    throw error;
  }
}

/** On a server of its own, because the one that is being opened may be read-only or lack the toolset. */
async function addSamples(app: App, { user }: Settings): Promise<void> {
  const loaded = { app, database: app.database, keys: app.keys };
  const server = createToolServer({
    info: { name: "samples", version: VERSION },
    tools: CATALOG,
    ids: ID_PATTERNS,
    load: () => Promise.resolve(loaded),
  });
  bodyOf(
    await server.invoke("seed", {}, {
      id: `local:${user}`,
      client: "talent-mcp",
      scopes: new Set(ALL_SCOPES),
      remote: false,
    }),
  );
}

/** A server also does the work that goes on between calls. */
export async function openForServing(settings: Settings): Promise<App> {
  const app = await openApp(settings);
  rereadingOf(app).keepUp();
  if (settings.toolsets.includes("notifications") && !settings.readOnly) outboxOf(app).start();
  if (settings.toolsets.includes("talent") && !settings.readOnly) letterOutboxOf(app).start();
  return app;
}
