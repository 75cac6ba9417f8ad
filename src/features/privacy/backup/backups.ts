import { z } from "zod";
import type { MIGRATIONS } from "../../../../migrations/mod.ts";
import { AuditTrail } from "../../../toolkit/audit/trail.ts";
import type { Verdict } from "../../../toolkit/audit/verify.ts";
import type { Caller } from "../../../toolkit/call.ts";
import { ToolError } from "../../../toolkit/tool-error.ts";
import { VERSION } from "../../../version.ts";
import { hasErasedFiles } from "../../candidates/mod.ts";
import { doubtQueuedLetters } from "../../messages/mod.ts";
import { type App, defineTool } from "../../shared/app.ts";
import * as field from "../../shared/fields.ts";
import { appliedMigrations } from "../../shared/migrate.ts";
import { SCOPES } from "../../shared/scopes.ts";
import * as shape from "../../shared/shapes.ts";
import type { Db } from "../../shared/tables.ts";
import { applyNotices } from "../delete-records.ts";
import { type BackupFile, backupTarget, writeBackupFile } from "./backup-file.ts";
import { loadBackup } from "./backup-load.ts";
import { BACKED_UP, columnsOf, pagesOf } from "./backup-tables.ts";
import type { ErasureNotice } from "./erasure-notices.ts";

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
export const backUp = defineTool({
  name: "backup",
  title: "Back up",
  description: "Writes everything in the database to one file on this machine.",
  toolset: "talent",
  scope: SCOPES.readCandidates,
  effect: "read",
  unlisted: true,
  localOnly: true,
  input: z.object({ file: field.path }),
  output: z.object({
    jobs: shape.number,
    candidates: shape.number,
    bytes: shape.number,
    audit: z.object({ intact: z.boolean(), events: shape.number, head: shape.maybeText, problem: shape.maybeText }),
  }),
  personal: true,
  async run({ file }, { app: { database, keys }, call }) {
    call.require(SCOPES.readJobs);
    call.require(SCOPES.readAudit);
    const { kind } = database;
    const path = await backupTarget(file);
    // Recorded first: no data leaves unrecorded, and the backup's own trail ends with the event that made it.
    await call.write(async (db) => {
      if ((await columnsOf(db, { table: "backup_files", kind })).length === 0) return;
      await db.insertInto("backup_files").values({ path }).onConflict((conflict) => conflict.doNothing()).execute();
    });
    return await database.snapshot(async (db) => {
      const { hasErasedFiles: _, ...contents } = await contentsOf(
        db,
        await new AuditTrail(database, keys).verify({ db }),
      );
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
  },
});

/**
 * One transaction. It is no tool, because until it ends there is no audit trail that a call could be written to. A trail
 * that was broken comes along as it is, and stays broken: the people in it still matter.
 */
export function restore(
  backup: BackupFile,
  { database, keys, caller, migrations, notices = [] }: Pick<App, "database" | "keys"> & {
    caller: Caller;
    notices?: readonly ErasureNotice[];
    migrations?: typeof MIGRATIONS;
  },
): Promise<Contents & { erased: number }> {
  return database.write(async (db) => {
    await loadBackup(db, { backup, kind: database.kind, migrations });
    await doubtQueuedLetters(db);
    const erased = await applyNotices(db, { notices, keys, kind: database.kind, actor: caller.id });
    const entry = {
      actor: caller.id,
      client: "talent-mcp",
      tool: "restore",
      outcome: "ok",
      records: { candidate: erased },
    };
    const trail = new AuditTrail(database, keys);
    const audit = await trail.adopt(db, { ...entry, provenHead: backup.heading.auditHead });
    return { ...await contentsOf(db, audit), erased: erased.length };
  });
}
