import type { Generated, Kysely } from "kysely";
import type { ReviewVerdict } from "../../domain/pipeline/reviews.ts";
import type { LetterStatus } from "../../domain/letters/template.ts";
import type { JobStatus, Stage } from "../../domain/pipeline/stages.ts";
import type { RequirementStatus } from "../../domain/score/fit.ts";

/** JSON, kept as text. */
type Json = string;
/** ISO 8601 in UTC, so that text order is time order. */
type Instant = string;

export interface Tables {
  schema_migrations: { name: string; applied_at: Instant };
  counters: { name: "job" | "candidate" | "entry" | "revision"; value: number };
  /** One row at most. */
  team_vocabulary: { version: string; vocabulary: Json };
  jobs: {
    id: string;
    serial: number;
    reference: string | null;
    title: string;
    status: JobStatus;
    country_code: string | null;
    arrangement: string | null;
    text_digest: string;
    advert_digest: string;
    versions: string;
    summary: Json;
    created_at: Instant;
    updated_at: Instant;
    /** Ids with a space on either side of each, like `words`. */
    skill_ids: string;
    corrections: Json;
    advert: Json;
    words: string;
    text: string;
    /** Null for the usual seven. */
    stages: Json | null;
    manager: string | null;
    /** Token subjects and e-mail addresses. Null when everyone sees the job. */
    team: Json | null;
    openings: number | null;
  };
  candidates: {
    id: string;
    serial: number;
    name: string | null;
    /** Folded words with a space on either side of each. */
    place: string;
    experience_months: number | null;
    legal_hold: 0 | 1;
    /** Set when someone outside the teams of their jobs imported them for no job. */
    is_shared: Generated<0 | 1>;
    /** Their main resume: the one whose career reaches latest. */
    document_id: number;
    created_at: Instant;
    /** The last time that anything happened to the person; the retention period runs from here. */
    active_at: Instant;
    corrections: Json;
  };
  readings: { candidate_id: string; reading: Json };
  /**
   * By the candidate's serial number, or for one of `other_readings` by minus the document's id. A row without features
   * tells other processes that it is gone.
   */
  features: { serial: number; revision: number; versions: string | null; features: Uint8Array | null };
  documents: {
    id: number;
    candidate_id: string;
    digest: string;
    kind: "resume" | "letter" | "row";
    filename: string;
    format: string;
    source: string | null;
    import_id: string;
    import_status: string;
    as_of: string | null;
    imported_at: Instant;
    reader_version: number;
    stated: Json;
    content: Json;
    original: Uint8Array;
  };
  identifiers: { value: string; name: string; candidate_id: string };
  merged_ids: { id: string; candidate_id: string };
  /** When the person with `id` went by another id. Like the audit trail that it explains, it outlasts an erasure. */
  id_spans: { id: string; known_by: string; starts_at: Instant; ends_at: Instant | null };
  /** The `Holdings` of each record that was merged into this one. */
  merges: { candidate_id: string; records: Json };
  /** Read by reports and by a person's own export, and by nothing else. */
  self_reports: {
    candidate_id: string;
    sex: string | null;
    race: string | null;
    age: string | null;
    disability: string | null;
  };
  tags: { candidate_id: string; tag: string };
  notes: {
    id: number;
    candidate_id: string;
    job_id: string | null;
    at: Instant;
    author: string;
    text: string;
    /** With a space on either side of each. */
    words: string;
  };
  applications: {
    job_id: string;
    candidate_id: string;
    stage: Stage;
    /** Always one of the job's stages. Null where that is named after its kind. */
    stage_name: string | null;
    source: string | null;
    applied_at: Instant;
    stage_since: Instant;
    told_at: Instant | null;
    /** The resume that it is scored on. */
    document_id: number;
    /** Set when a new resume comes after a rejection or withdrawal, until someone acts on it. */
    reapplied_at: Instant | null;
  };
  /** Which documents were sent for which job. */
  submissions: { document_id: number; job_id: string };
  /** See `LoneLetter`. The signer is a name key. */
  lone_letters: { document_id: number; candidate_id: string; job_id: string | null; signer: string; is_joined: 0 | 1 };
  /** Of the resumes that an application is scored on, where that is not the person's main one. */
  other_readings: { document_id: number; candidate_id: string; reading: Json };
  /** A person's decision on one requirement. The label is in lower case. */
  rulings: {
    job_id: string;
    candidate_id: string;
    label: string;
    status: RequirementStatus;
    note: string | null;
    actor: string;
    at: Instant;
  };
  stage_changes: {
    id: number;
    job_id: string;
    candidate_id: string;
    stage: Stage;
    /** As the stage was called then. */
    stage_name: string | null;
    at: Instant;
    actor: string;
    note: string | null;
    /** The resume that `grounds` quotes. It stays when a split shows that resume to be another's, and the grounds go. */
    document_id: number | null;
    grounds: Json | null;
    /** See `LeftBehind`. Null for the first row, and for a move that was undone and its undoing. */
    left_behind: Json | null;
  };
  interviews: {
    id: string;
    job_id: string;
    candidate_id: string;
    /** By these two a calendar knows the event again, and which version is the later. */
    uid: string;
    sequence: number;
    starts_at: Instant;
    ends_at: Instant;
    /** As it was given: `Z` or `-06:00`. */
    utc_offset: string;
    interviewers: Json;
    place: string | null;
    cancelled: 0 | 1;
    updated_at: Instant;
  };
  /** See `Review`. */
  reviews: {
    id: number;
    job_id: string;
    candidate_id: string;
    interview_id: string | null;
    reviewer_key: string;
    reviewer: string;
    actor: string;
    verdict: ReviewVerdict;
    comment: string | null;
    ratings: Json;
    at: Instant;
  };
  match_results: {
    job_id: string;
    /** Of the file in the inbox. */
    digest: string;
    /** Which part of an archive or sheet; empty for a plain file. */
    entry: string;
    file: string;
    candidate_id: string | null;
    error: string | null;
    message: string | null;
    /** The advert that the result holds for. Null while the file is imported but its result is not yet saved. */
    advert_digest: string | null;
    total: number | null;
    versions: string | null;
    opinion: Json | null;
    at: Instant;
    /** A digest of the path of the resume folder that the file lay in; empty for an upload, null if not recorded. */
    folder: string | null;
  };
  notifications: {
    id: number;
    idempotency_key: string;
    job_id: string;
    candidate_id: string;
    total: number;
    at: Instant;
  };
  deliveries: {
    notification_id: number;
    destination: string;
    attempts: number;
    /** Null once delivered. */
    due_at: Instant | null;
    delivered_at: Instant | null;
    problem: string | null;
    /** Set while a process is delivering it. */
    held_until: Instant | null;
  };
  templates: { name: string; subject: string; body: string };
  /** A letter to a candidate about one decision: the stage that they were at, and since when. */
  messages: {
    id: number;
    batch_id: string;
    job_id: string;
    candidate_id: string;
    stage: Stage;
    stage_since: Instant;
    /** The time and place of the interview that it names, if it names one. */
    interview: string | null;
    template: string;
    name: string | null;
    address: string;
    subject: string;
    body: string;
    /** With a space on either side of each. */
    words: string;
    status: LetterStatus;
    problem: string | null;
    drafted_at: Instant;
    /** Who drafted it, and later who had it sent. */
    actor: string;
    /** When it got its status. */
    at: Instant;
    attempts: number;
    due_at: Instant | null;
    /** Set while a process is sending it. */
    held_until: Instant | null;
    /** Which results folder has its draft, the file there, and the address in that file. */
    folder: string | null;
    file: string | null;
    filed_to: string | null;
  };
  /** How far each mailbox has been read. */
  mailboxes: { digest: string; uid_validity: string; last_uid: number };
  /** Every message that has been taken in, whatever its number is now. */
  seen_mail: { digest: string };
  /** A resume that came for no job, with its subject; or a message that gave no resume, with the cause. */
  waiting_mail: {
    id: string;
    document_id: number | null;
    subject: string | null;
    problem: string | null;
    sent_at: Instant;
  };
  exports: { file: string; candidate_id: string };
  erased_files: { keyed_digest: string };
  erased_addresses: { keyed_digest: string; at: Instant };
  /** The keys of those digests, sealed under each signing key. */
  erasure_keys: { sealed: string };
  /** Where backups were written, so that an erasure can leave word beside them. */
  backup_files: { path: string };
  /** `traces` says what is still to be scrubbed from files, and is null once that is done. */
  erasures: { candidate_id: string; at: Instant; traces: Json | null };
  /** The releases that have used this database, and which process of each reads profiles again. Times are in ms. */
  releases: { versions: string; first_seen_at: number; seen_at: number; holder: string | null; lease_ends_at: number };
  /** What the issuer calls those who have used the app, by the id under which they act. */
  colleagues: { id: string; name: string };
  search_index: { rowid: number; terms: string };
}

export type TablesWith<Column> = {
  [Name in keyof Tables]: Column extends keyof Tables[Name] ? Name : never;
}[keyof Tables];

/** The database, or a transaction on it. */
export type Db = Kysely<Tables>;
