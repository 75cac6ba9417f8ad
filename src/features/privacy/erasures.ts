import { sql } from "kysely";
import type { Span } from "../../toolkit/audit/trail.ts";
import type { Database } from "../../toolkit/database/database.ts";
import { ToolError } from "../../toolkit/tool-error.ts";
import { inBatches } from "../shared/batches.ts";
import type { Db, Tables } from "../shared/tables.ts";
import type { ErasureNotice } from "./backup/erasure-notices.ts";

/** Where an erased person is still to be found outside the tables. */
export interface Traces {
  /** Their id, and those that they had before merges. */
  ids: string[];
  /** When they went by an id that is now another's. */
  spans?: Span[];
  /** Those who came in one file with them, if that was named after them. */
  cameWith?: string[];
  /** Exported shortlists that name them, in the results folder. */
  exports: string[];
  /** Whether they have anything of the kind that is written to a results folder. */
  hasResults?: boolean;
  /** Still to be left where a restore will find it. */
  notice?: ErasureNotice;
  /** Set once only the results folder is left, which the process that erased them did not have. */
  isPurged?: boolean;
}

export async function recordErasure(db: Db, candidateId: string, traces: Traces): Promise<void> {
  await db.insertInto("erasures")
    .values({ candidate_id: candidateId, at: new Date().toISOString(), traces: JSON.stringify(traces) }).execute();
}

export async function unfinishedErasures(db: Db): Promise<Map<string, Traces>> {
  const rows = await db.selectFrom("erasures").selectAll().where("traces", "is not", null).execute();
  return new Map(rows.map((row) => [row.candidate_id, JSON.parse(row.traces!)]));
}

export async function finishErasures(db: Db, candidateIds: readonly string[]): Promise<void> {
  await inBatches(
    candidateIds,
    (ids) => db.updateTable("erasures").set({ traces: null }).where("candidate_id", "in", ids),
  );
}

export async function markPurged(db: Db, erasures: readonly (readonly [string, Traces])[]): Promise<void> {
  for (const [id, traces] of erasures) {
    await db.updateTable("erasures").set({ traces: JSON.stringify({ ...traces, isPurged: true }) })
      .where("candidate_id", "=", id).where("traces", "is not", null).execute();
  }
}

const CHECKPOINT_ATTEMPTS = 20;

/** Rewrites a SQLite file, its search index and its log, so that no byte of a deleted row is left in them. */
export async function purgeDeletedBytes(database: Database<Tables>): Promise<void> {
  if (database.kind !== "sqlite") return;
  await database.write((db) => sql`insert into search_index (search_index) values ('optimize')`.execute(db));
  await sql`vacuum`.execute(database.db);
  for (let attempt = 1; attempt <= CHECKPOINT_ATTEMPTS; attempt++) {
    const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(database.db);
    if (rows[0]?.busy === 0) return;
    await new Promise((resolve) => setTimeout(resolve, 50 * attempt));
  }
  throw new ToolError("DATABASE_BUSY", "Another program is holding the database open for reading. Close it.");
}

export async function erasedAmong(db: Db, candidateIds: readonly string[]): Promise<Set<string>> {
  const rows = await inBatches(
    candidateIds,
    (ids) => db.selectFrom("erasures").select("candidate_id").where("candidate_id", "in", ids),
  );
  return new Set(rows.map((row) => row.candidate_id));
}
