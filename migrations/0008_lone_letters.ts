import { type Kysely, sql } from "kysely";

/** The covering letters whose author an import had to work out, and may work out anew when more resumes come. */
export async function up(db: Kysely<unknown>, kind: "sqlite" | "postgres"): Promise<void> {
  const id = kind === "postgres" ? `text collate "C"` : "text";
  const statements = [
    `create table lone_letters (document_id bigint primary key references documents (id) on delete cascade,
      candidate_id ${id} not null references candidates (id) on delete cascade,
      job_id ${id} references jobs (id) on delete cascade, signer text not null, is_joined integer not null)`,
    "create index lone_letters_by_candidate on lone_letters (candidate_id)",
    "create index lone_letters_by_job on lone_letters (job_id)",
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
