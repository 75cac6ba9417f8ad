import { type Kysely, sql } from "kysely";

/** How far each mailbox has been read, and the messages that wait for a recruiter. */
export async function up(db: Kysely<unknown>, kind: "sqlite" | "postgres"): Promise<void> {
  const id = kind === "postgres" ? `text collate "C"` : "text";
  const statements = [
    `create table mailboxes (digest ${id} primary key, uid_validity text not null, last_uid bigint not null)`,
    `create table seen_mail (digest ${id} primary key)`,
    `create table waiting_mail (id ${id} primary key, document_id bigint references documents (id) on delete cascade,
      subject text, problem text, sent_at text not null)`,
    "create index waiting_mail_by_document on waiting_mail (document_id)",
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
