import { type Kysely, sql } from "kysely";

/** What each of the records that were merged into a candidate held, so that a split can give it back. */
export async function up(db: Kysely<unknown>, kind: "sqlite" | "postgres"): Promise<void> {
  const id = kind === "postgres" ? `text collate "C"` : "text";
  await sql.raw(
    `create table merges (candidate_id ${id} primary key references candidates (id) on delete cascade,
      records text not null)`,
  ).execute(db);
}
