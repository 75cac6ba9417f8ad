import { type Kysely, sql } from "kysely";
import { createToolkitTables } from "../src/toolkit/database/tables.ts";

/** Times are ISO 8601 text and structures are JSON text, so that both databases compare and return them alike. */
export async function up(db: Kysely<unknown>, kind: "sqlite" | "postgres"): Promise<void> {
  await createToolkitTables(db, kind);
  const bytes = kind === "postgres" ? "bytea" : "blob";
  // Byte order, whatever the database's locale: pages are cut by comparing these.
  const id = kind === "postgres" ? `text collate "C"` : "text";
  const candidate = `candidate_id ${id} not null references candidates (id) on delete cascade`;
  const job = `job_id ${id} not null references jobs (id) on delete cascade`;

  const statements = [
    `create table counters (name text primary key, value bigint not null)`,
    `insert into counters values ('job', 0), ('candidate', 0), ('entry', 0), ('revision', 0)`,
    `create table team_vocabulary (version text primary key, vocabulary text not null)`,

    `create table jobs (
      id ${id} primary key, serial integer not null unique, reference text unique, title text not null,
      status text not null, country_code text, arrangement text, text_digest text not null, advert_digest text not null,
      versions text not null, summary text not null, created_at text not null, updated_at text not null,
      skill_ids text not null, corrections text not null, advert text not null, words text not null, text text not null)`,
    `create index jobs_by_text on jobs (text_digest)`,

    `create table candidates (
      id ${id} primary key, serial integer not null unique, name text, place text not null, experience_months integer,
      legal_hold integer not null, document_id bigint not null, created_at text not null, active_at text not null,
      corrections text not null)`,
    `create table readings (${candidate} primary key, reading text not null)`,
    `create table features (serial integer primary key, revision bigint not null, versions ${id}, features ${bytes})`,
    `create index features_by_revision on features (revision)`,
    `create index features_by_versions on features (versions)`,
    `create table documents (
      id bigint primary key, ${candidate}, digest ${id} not null unique, kind text not null, filename text not null,
      format text not null, source text, import_id text not null, import_status text not null, as_of text,
      imported_at text not null, reader_version integer not null, stated text not null, content text not null,
      original ${bytes} not null)`,
    `create index documents_by_candidate on documents (candidate_id)`,
    `create table identifiers (value ${id} not null, name ${id} not null, ${candidate},
      primary key (value, name, candidate_id))`,
    `create index identifiers_by_candidate on identifiers (candidate_id)`,
    `create table merged_ids (id ${id} primary key, ${candidate})`,
    `create index merged_ids_by_candidate on merged_ids (candidate_id)`,
    `create table self_reports (${candidate} primary key, sex text, race text, age text, disability text)`,
    `create table tags (${candidate}, tag ${id} not null, primary key (candidate_id, tag))`,
    `create index tags_by_tag on tags (tag)`,
    `create table notes (id bigint primary key, ${candidate}, job_id ${id}, at text not null, author text not null,
      text text not null)`,
    `create index notes_by_candidate on notes (candidate_id)`,

    `create table applications (${job}, ${candidate}, stage text not null, source text, applied_at text not null,
      stage_since ${id} not null, told_at text, primary key (job_id, candidate_id))`,
    `create index applications_by_candidate on applications (candidate_id)`,
    `create index applications_by_stage on applications (job_id, stage, stage_since)`,
    `create table stage_changes (id bigint primary key, ${job}, ${candidate}, stage text not null, at text not null,
      actor text not null, note text)`,
    `create index stage_changes_by_candidate on stage_changes (candidate_id, job_id)`,
    `create index stage_changes_by_job on stage_changes (job_id)`,

    `create table match_results (${job}, digest ${id} not null, entry ${id} not null, file text not null,
      candidate_id ${id} references candidates (id) on delete cascade, error text, message text, advert_digest text,
      total double precision, versions text, opinion text, at text not null, primary key (job_id, digest, entry))`,
    `create index match_results_by_candidate on match_results (candidate_id)`,
    `create index match_results_by_digest on match_results (digest)`,
    `create table notifications (id bigint primary key, idempotency_key text not null unique, ${job}, ${candidate},
      total double precision not null, at text not null, unique (candidate_id, job_id))`,
    `create table deliveries (notification_id bigint not null references notifications (id) on delete cascade,
      destination ${id} not null, attempts integer not null, due_at ${id}, delivered_at text, problem text,
      primary key (notification_id, destination))`,
    `create index deliveries_by_due on deliveries (due_at)`,
    `create table exports (file text not null, ${candidate}, primary key (candidate_id, file))`,

    `create table erased_files (keyed_digest ${id} primary key)`,
    `create table erasures (candidate_id ${id} primary key, at text not null, traces text)`,

    ...(kind === "postgres"
      ? [
        `create table search_index (rowid integer primary key, terms tsvector not null)`,
        `create index search_index_terms on search_index using gin (terms)`,
      ]
      : [
        `create virtual table search_index using fts5 (
          terms, content = '', contentless_delete = 1, tokenize = "ascii tokenchars '+#.:-_'")`,
        `insert into search_index (search_index, rank) values ('secure-delete', 1)`,
      ]),
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
