import { type Kysely, sql } from "kysely";

/** Interviews, and what people think of an application. */
export async function up(db: Kysely<unknown>, kind: "sqlite" | "postgres"): Promise<void> {
  const id = kind === "postgres" ? `text collate "C"` : "text";
  const application = `job_id ${id} not null references jobs (id) on delete cascade,
    candidate_id ${id} not null references candidates (id) on delete cascade`;

  const statements = [
    `create table interviews (id ${id} primary key, ${application}, uid text not null, sequence bigint not null,
      starts_at ${id} not null, ends_at ${id} not null, utc_offset text not null, interviewers text not null,
      place text, cancelled bigint not null, updated_at text not null)`,
    "create index interviews_by_candidate on interviews (candidate_id)",
    `create table reviews (id bigint primary key, ${application}, interview_id ${id}, reviewer_key text not null,
      reviewer text not null, actor text not null, verdict text not null, comment text, ratings text not null,
      at ${id} not null)`,
    "create index reviews_by_candidate on reviews (candidate_id)",
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
