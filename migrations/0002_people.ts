import { type Kysely, sql } from "kysely";

/** A resume for each application, people's rulings on verdicts, what keeps erased people out, and releases. */
export async function up(db: Kysely<unknown>, kind: "sqlite" | "postgres"): Promise<void> {
  const id = kind === "postgres" ? `text collate "C"` : "text";
  const candidate = `candidate_id ${id} not null references candidates (id) on delete cascade`;
  const job = `job_id ${id} not null references jobs (id) on delete cascade`;
  const document = "document_id bigint not null references documents (id) on delete cascade";

  const statements = [
    `create table submissions (${document}, ${job}, primary key (document_id, job_id))`,
    `insert into submissions
      select distinct documents.id, job_id from documents join match_results as result
      on result.candidate_id = documents.candidate_id and (result.digest = documents.digest or result.file = filename)`,
    "alter table applications add column document_id bigint",
    "update applications set document_id = (select document_id from candidates where id = candidate_id)",
    "alter table applications add column reapplied_at text",
    `create table other_readings (${document} primary key, ${candidate}, reading text not null)`,
    "create index other_readings_by_candidate on other_readings (candidate_id)",
    "create index documents_by_filename on documents (filename, id)",
    `create table rulings (${job}, ${candidate}, label ${id} not null, status text not null, note text,
      actor text not null, at text not null, primary key (job_id, candidate_id, label))`,
    "create index rulings_by_candidate on rulings (candidate_id)",

    "alter table match_results add column folder text",
    `create table erased_addresses (keyed_digest ${id} primary key, at text not null)`,
    `create table erasure_keys (sealed ${id} primary key)`,
    `create table releases (versions ${id} primary key, first_seen_at bigint not null, seen_at bigint not null,
      holder text, lease_ends_at bigint not null)`,
    `create table backup_files (path ${id} primary key)`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);

  // A task's result was kept in the form that MCP sends it in.
  const tasks = await sql<{ id: string; result: string }>`select id, result from tasks where result is not null`
    .execute(db);
  for (const { id, result } of tasks.rows) {
    const { isError, content: [{ text }] } = JSON.parse(result);
    const ending = JSON.stringify({ type: isError ? "failure" : "success", body: JSON.parse(text), links: [] });
    await sql`update tasks set result = ${ending} where id = ${id}`.execute(db);
  }
}
