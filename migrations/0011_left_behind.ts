import { type Kysely, sql } from "kysely";

/** How an application stood before each move, for an undo and for the count of those who were told. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`alter table stage_changes add column left_behind text`.execute(db);
}
