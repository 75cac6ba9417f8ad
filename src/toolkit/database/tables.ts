import type { Kysely } from "kysely";
import type { Database, DatabaseKind } from "./database.ts";

export type TaskStatus = "working" | "input_required" | "completed" | "cancelled";

/** Times are milliseconds since 1970 unless they are text. Columns marked JSON hold it as text. */
export interface ToolkitTables {
  audit_events: {
    seq: number;
    at: string;
    actor: string;
    client: string | null;
    tool: string;
    outcome: string;
    error: string | null;
    confirmation: string | null;
    /** JSON: ids by kind. */
    records: string;
    trace_id: string | null;
    key_id: string;
    /** 1 if the writer could check the signature of the row before. */
    vouches: number;
    hash: string;
    signature: string;
  };
  /** An index of `audit_events.records`. */
  audit_records: { kind: string; record_id: string; seq: number };
  spent_confirmations: { id: string; expires_at: number };
  /** What a page handle stands for when that is too large to travel in it. */
  kept_pages: { id: string; content: string; records: string; expires_at: number };
  tasks: {
    id: string;
    owner: string;
    tool: string;
    status: TaskStatus;
    done: number | null;
    total: number | null;
    checkpoint: string | null;
    can_ask: number;
    question: string | null;
    /** JSON: the answers so far, by the key of their question. */
    answers: string;
    result: string | null;
    records: string;
    traceparent: string | null;
    /** How often it has been taken up since its last checkpoint. */
    attempts: number;
    lease: string | null;
    lease_ends_at: number;
    created_at: number;
    updated_at: number;
    expires_at: number;
  };
  /** Apart from `tasks`, whose rows change often, since arguments may be whole documents. Removed when a task ends. */
  task_arguments: { task_id: string; content: string };
}

export type ToolkitDb = Kysely<ToolkitTables>;

/** The toolkit's tables live in the application's database, whose type does not list them. */
export function toolkitDb<Tables>(db: Kysely<Tables>): ToolkitDb {
  return db as unknown as ToolkitDb;
}

export function toolkitDatabase<Tables>(database: Database<Tables>): Database<ToolkitTables> {
  return database as unknown as Database<ToolkitTables>;
}

/** Creates version 1 of the toolkit's tables. Call it from a migration. */
export async function createToolkitTables<Tables>(db: Kysely<Tables>, kind: DatabaseKind): Promise<void> {
  const { sql } = await import("kysely");
  const big = kind === "postgres" ? "bigint" : "integer";
  const statements = [
    `create table audit_events (
      seq ${big} primary key, at text not null, actor text not null, client text, tool text not null,
      outcome text not null, error text, confirmation text, records text not null, trace_id text,
      key_id text not null, vouches integer not null, hash text not null, signature text not null)`,
    "create index audit_events_by_actor on audit_events (actor, seq)",
    `create table audit_records (
      kind text not null, record_id text not null, seq ${big} not null, primary key (seq, kind, record_id)
    )${kind === "sqlite" ? " without rowid" : ""}`,
    "create index audit_records_by_record on audit_records (record_id, kind, seq)",
    `create table spent_confirmations (id text primary key, expires_at ${big} not null)`,
    `create table kept_pages (
      id text primary key, expires_at ${big} not null, records text not null, content text not null)`,
    // The large columns come last, so that SQLite need not read through them to reach the others.
    `create table tasks (
      id text primary key, owner text not null, tool text not null, status text not null, done ${big}, total ${big},
      can_ask integer not null, question text, answers text not null, traceparent text, attempts integer not null,
      lease text, lease_ends_at ${big} not null, created_at ${big} not null, updated_at ${big} not null,
      expires_at ${big} not null, records text not null, result text, checkpoint text)`,
    "create table task_arguments (task_id text primary key references tasks (id) on delete cascade, content text not null)",
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
