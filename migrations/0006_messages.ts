import { type Kysely, sql } from "kysely";

/** Letters to candidates, their templates, and who is making a delivery. */
export async function up(db: Kysely<unknown>, kind: "sqlite" | "postgres"): Promise<void> {
  const id = kind === "postgres" ? `text collate "C"` : "text";
  const statements = [
    `create table templates (name ${id} primary key, subject text not null, body text not null)`,
    `create table messages (id bigint primary key, batch_id ${id} not null,
      job_id ${id} not null references jobs (id) on delete cascade,
      candidate_id ${id} not null references candidates (id) on delete cascade,
      stage text not null, stage_since text not null, interview text,
      template text not null, name text, address text not null,
      subject text not null, body text not null, words text not null, status text not null, problem text,
      drafted_at text not null, actor text not null, at text not null, attempts integer not null, due_at ${id},
      held_until ${id}, folder text, file text, filed_to text)`,
    "create index messages_by_candidate on messages (candidate_id)",
    "create index messages_by_batch on messages (batch_id)",
    "create index messages_by_job on messages (job_id)",
    "create index messages_by_status on messages (status)",
    "create index messages_by_folder on messages (folder)",
    `alter table deliveries add column held_until ${id}`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
