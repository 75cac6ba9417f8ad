import { type Kysely, sql } from "kysely";

/** A job's team, whether a person is seen whatever they applied for, and colleagues' names. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`alter table jobs add column team text`.execute(db);
  await sql`alter table candidates add column is_shared integer not null default 0`.execute(db);
  await sql`create table colleagues (id text primary key, name text not null)`.execute(db);
}
