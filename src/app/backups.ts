import type { MIGRATIONS } from "../../migrations/mod.ts";
import { type BackupFile, backupTarget, writeBackupFile } from "../store/backup-file.ts";
import { loadBackup } from "../store/backup-load.ts";
import { BACKED_UP, pagesOf } from "../store/backup-tables.ts";
import { hasErasedFiles } from "../store/erasures.ts";
import { appliedMigrations, pendingMigrations } from "../store/migrate.ts";
import type { Db, Tables } from "../store/tables.ts";
import { AuditTrail } from "../toolkit/audit/trail.ts";
import type { Verdict } from "../toolkit/audit/verify.ts";
import type { Caller } from "../toolkit/call.ts";
import { describeDatabaseFault } from "../toolkit/database/faults.ts";
import { ToolError } from "../toolkit/tool-error.ts";
import { VERSION } from "../version.ts";
import type { Desk } from "./desk.ts";

/** What a backup holds. */
export interface Contents {
  jobs: number;
  candidates: number;
  audit: Verdict;
  /** Whether it has digests of erased people's files, which only the key that made them can match. */
  hasErasedFiles: boolean;
}

export const noDatabase = (): ToolError =>
  new ToolError(
    "DATABASE_NOT_FOUND",
    "There is no database here to back up. Check TALENT_DATA_DIR, or TALENT_DATABASE_URL for Postgres.",
  );

async function contentsOf(db: Db, audit: Verdict): Promise<Contents> {
  const count = async (table: "jobs" | "candidates") =>
    (await db.selectFrom(table).select((eb) => eb.fn.countAll<number>().as("rows")).executeTakeFirstOrThrow()).rows;
  return {
    jobs: await count("jobs"),
    candidates: await count("candidates"),
    audit,
    hasErasedFiles: await hasErasedFiles(db),
  };
}

/** Works on a database as it is, migrated or not: the time for a backup is before an upgrade. */
export class Backups {
  readonly #trail: AuditTrail<Tables>;
  readonly #who: { actor: string; client: string };

  constructor(private readonly desk: Pick<Desk, "database" | "keys">, caller: Caller) {
    this.#trail = new AuditTrail(desk.database, desk.keys);
    this.#who = { actor: caller.id, client: "talent-mcp" };
  }

  async backUp(file: string): Promise<Contents & { bytes: number }> {
    const { database } = this.desk;
    const { kind } = database;
    const applied = await appliedMigrations(database.db, kind);
    if (applied.length === 0) throw noDatabase();
    pendingMigrations(applied);
    const path = await backupTarget(file);
    // Recorded first: no data leaves unrecorded, and the backup's own trail ends with the event that made it.
    await this.#trail.record({ ...this.#who, tool: "backup", outcome: "ok" });
    try {
      return await database.snapshot(async (db) => {
        const contents = await contentsOf(db, await this.#trail.verify({ db }));
        const heading = {
          release: VERSION,
          createdAt: new Date().toISOString(),
          migrations: await appliedMigrations(db, kind),
          auditHead: contents.audit.intact ? contents.audit.head : undefined,
        };
        async function* pages() {
          for (const table of BACKED_UP) yield* pagesOf(db, { table, kind });
        }
        return { ...contents, bytes: await writeBackupFile(path, { heading, pages: pages() }) };
      });
    } catch (fault) {
      const error = (fault instanceof ToolError ? fault : describeDatabaseFault(fault))?.label ?? "INTERNAL_ERROR";
      await this.#trail.record({ ...this.#who, tool: "backup", outcome: "failed", error }).catch(() => {});
      throw fault;
    }
  }

  /** One transaction. A trail that was broken comes along as it is, and stays broken: the people in it still matter. */
  restore(backup: BackupFile, { migrations }: { migrations?: typeof MIGRATIONS } = {}): Promise<Contents> {
    const { database } = this.desk;
    return database.write(async (db) => {
      await loadBackup(db, { backup, kind: database.kind, migrations });
      const entry = { ...this.#who, tool: "restore", outcome: "ok", provenHead: backup.heading.auditHead };
      return await contentsOf(db, await this.#trail.adopt(db, entry));
    });
  }
}
