import { sql } from "kysely";
import type { DatabaseKind } from "../../../toolkit/database/database.ts";
import type { Db } from "../../shared/tables.ts";

/**
 * What a backup holds, each table after those that it refers to. A table that a migration drops stays listed, so that a
 * database can be backed up before it is migrated.
 */
export const BACKED_UP: readonly string[] = [
  "counters",
  "team_vocabulary",
  "colleagues",
  "jobs",
  "candidates",
  "readings",
  "features",
  "documents",
  "identifiers",
  "merged_ids",
  "merges",
  "id_spans",
  "self_reports",
  "tags",
  "notes",
  "applications",
  "submissions",
  "lone_letters",
  "other_readings",
  "rulings",
  "stage_changes",
  "interviews",
  "reviews",
  "match_results",
  "notifications",
  "deliveries",
  "templates",
  "messages",
  "mailboxes",
  "seen_mail",
  "waiting_mail",
  "exports",
  "erased_files",
  "erased_addresses",
  "erasure_keys",
  "backup_files",
  "erasures",
  "audit_events",
  "audit_records",
  "spent_confirmations",
  "kept_pages",
  "tasks",
  "task_arguments",
];

/** What a restore makes again: by migrating, from the resumes, and as servers start. */
export const REBUILT: readonly string[] = ["schema_migrations", "search_index", "releases"];

/** Tables that have rows in a database that nobody has used. */
export const FILLED_BY_MIGRATION: readonly string[] = ["counters"];

export type Value = string | number | Uint8Array | null;

/** Some rows of one table. */
export interface Rows {
  table: string;
  columns: string[];
  rows: Value[][];
}

export interface Column {
  name: string;
  type: string;
  /** Its place in the primary key, from 1; 0 if it has none. */
  place: number;
}

/** As the database has them, which may be a schema older than `Tables`. Empty if there is no such table. */
export async function columnsOf(db: Db, { table, kind }: { table: string; kind: DatabaseKind }): Promise<Column[]> {
  const query = kind === "sqlite"
    ? sql<Column>`select name, lower(type) as type, pk as place from pragma_table_info(${table}) order by cid`
    : sql<Column>`select attname as name, atttypid::regtype::text as type,
        coalesce(array_position(conkey, attnum), 0) as place
      from pg_attribute left join pg_constraint on conrelid = attrelid and contype = 'p'
      where attrelid = to_regclass(quote_ident(${table})) and attnum > 0 and not attisdropped order by attnum`;
  return (await query.execute(db)).rows;
}

const named = (columns: readonly string[]) => sql.join(columns.map((name) => sql.id(name)));

const PAGE_ROWS = 500;
const PAGE_BYTES = 2 * 1024 * 1024;

/** A whole table in the order of its key. Sizes are asked first, so a page passes `PAGE_BYTES` by one row at most. */
export async function* pagesOf(db: Db, { table, kind }: { table: string; kind: DatabaseKind }): AsyncGenerator<Rows> {
  const all = await columnsOf(db, { table, kind });
  if (all.length === 0) return;
  const columns = all.map(({ name }) => name);
  const key = all.filter(({ place }) => place > 0).sort((a, b) => a.place - b.place).map(({ name }) => name);
  const order = named(key);
  const lengths = all.filter(({ type }) => ["text", "blob", "bytea"].includes(type))
    .map(({ name }) => sql`coalesce(octet_length(${sql.id(name)}), 0)`);

  for (let rest = sql``;;) {
    const next = (limit: number) => sql`from ${sql.id(table)} ${rest} order by ${order} limit ${limit}`;
    const sizes = sql<{ size: number }>`select ${sql.join([sql`0`, ...lengths], sql` + `)} as size ${next(PAGE_ROWS)}`;
    let [count, bytes] = [0, 0];
    for (const { size } of (await sizes.execute(db)).rows) {
      if (bytes < PAGE_BYTES) [count, bytes] = [count + 1, bytes + size];
    }
    if (count === 0) return;
    const { rows } = await sql<Record<string, Value>>`select ${named(columns)} ${next(count)}`.execute(db);
    yield { table, columns, rows: rows.map((row) => columns.map((name) => row[name] ?? null)) };
    rest = sql`where (${order}) > (${sql.join(key.map((name) => rows.at(-1)![name]))})`;
  }
}

export async function insertRows(db: Db, { table, columns, rows }: Rows): Promise<void> {
  await sql`insert into ${sql.id(table)} (${named(columns)})
    values ${sql.join(rows.map((row) => sql`(${sql.join(row)})`))}`.execute(db);
}
