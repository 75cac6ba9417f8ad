import { type Kysely, sql } from "kysely";

/** The times in which a person went by someone else's id. The audit trail tells when the present merges began. */
export async function up(db: Kysely<unknown>, kind: "sqlite" | "postgres"): Promise<void> {
  const id = kind === "postgres" ? `text collate "C"` : "text";
  const statements = [
    `create table id_spans (id ${id} not null, known_by ${id} not null, starts_at ${id} not null, ends_at ${id},
      primary key (id, known_by, starts_at))`,
    "create index id_spans_by_known_by on id_spans (known_by)",
    `insert into id_spans (id, known_by, starts_at)
      select merged_ids.id, candidate_id, max(at) from merged_ids
      join audit_records merged on merged.record_id = merged_ids.id
      join audit_records kept on kept.record_id = candidate_id and kept.seq = merged.seq
      join audit_events on audit_events.seq = merged.seq
      where tool = 'merge_candidates' and outcome = 'merged' group by merged_ids.id, candidate_id`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
