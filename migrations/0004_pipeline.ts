import { type Kysely, sql } from "kysely";
import { searchWords } from "../src/domain/search/words.ts";

/** A job's own stages, the grounds of each decision, and the words by which notes are found. */
export async function up(db: Kysely<unknown>): Promise<void> {
  const statements = [
    "alter table jobs add column stages text",
    "alter table jobs add column manager text",
    "alter table jobs add column openings integer",
    "alter table applications add column stage_name text",
    "alter table stage_changes add column stage_name text",
    "alter table stage_changes add column document_id bigint",
    "alter table stage_changes add column grounds text",
    "alter table notes add column words text not null default ''",
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);

  const notes = await sql<{ id: number; text: string }>`select id, text from notes`.execute(db);
  for (const { id, text } of notes.rows) {
    await sql`update notes set words = ${` ${searchWords(text).join(" ")} `} where id = ${id}`.execute(db);
  }
}
