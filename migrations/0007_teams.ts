import { type Kysely, sql } from "kysely";

/** A job's team, and whether a person is seen whatever they applied for. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`alter table jobs add column team text`.execute(db);
  await sql`alter table candidates add column is_shared integer not null default 0`.execute(db);
}
