import { sql } from "kysely";
import { MIGRATIONS } from "../../migrations/mod.ts";

/** This release's migrations, and one that a later release might add. */
export const LATER_MIGRATIONS = [...MIGRATIONS, {
  name: "9001_later",
  async up(db) {
    await sql`alter table jobs add column slug text`.execute(db);
    for (const { id, title } of await db.selectFrom("jobs").select(["id", "title"]).execute()) {
      await db.updateTable("jobs").set({ slug: title.toLowerCase() }).where("id", "=", id).execute();
    }
    await sql`create index jobs_by_slug on jobs (slug)`.execute(db);
  },
}];
