import type { DocumentText } from "../../domain/document.ts";
import type { Corrections } from "../../domain/resume/corrections.ts";
import { type Answer, answersIn, flaggedAnswers } from "../../domain/sheet/answers.ts";
import { inBatches } from "../shared/batches.ts";
import { digestOf, digestOfEnclosed } from "../shared/digests.ts";
import type { Db } from "../shared/tables.ts";

/** A resume, a letter or one row of a sheet, as it came and as it was read. */
export interface StoredDocument {
  id: number;
  candidateId: string;
  digest: string;
  kind: "resume" | "letter" | "row";
  filename: string;
  format: string;
  source?: string;
  /** The import that stored it, and what that reported, so that the same import says the same when it is resumed. */
  importId: string;
  importStatus: string;
  asOf?: string;
  importedAt: string;
  readerVersion: number;
  /** What a sheet or a message states outright, and a sheet's columns that have no place in a profile. */
  stated: {
    fields?: Corrections;
    otherColumns?: Record<string, string>;
    appliedOn?: string;
    sentAt?: string;
    row?: number;
  };
  content: DocumentText;
}

/** When a document was sent, if its message or its row says so, and never later than it was imported. */
export function appliedAt({ stated, importedAt }: Pick<StoredDocument, "stated" | "importedAt">): string {
  const at = stated.sentAt ?? (stated.appliedOn && `${stated.appliedOn}T00:00:00.000Z`);
  return at && at < importedAt ? at : importedAt;
}

export async function addDocuments(db: Db, documents: readonly (StoredDocument & { original: Uint8Array })[]) {
  await inBatches(documents, (batch) =>
    db.insertInto("documents").values(batch.map((document) => ({
      id: document.id,
      candidate_id: document.candidateId,
      digest: document.digest,
      kind: document.kind,
      filename: document.filename,
      format: document.format,
      source: document.source ?? null,
      import_id: document.importId,
      import_status: document.importStatus,
      as_of: document.asOf ?? null,
      imported_at: document.importedAt,
      reader_version: document.readerVersion,
      stated: JSON.stringify(document.stated),
      content: JSON.stringify(document.content),
      original: document.original,
    }))));
}

/** Oldest first for each candidate. */
export async function documentsOf(db: Db, candidateIds: readonly string[]): Promise<StoredDocument[]> {
  const rows = await inBatches(
    candidateIds,
    (ids) =>
      db.selectFrom("documents").where("candidate_id", "in", ids).orderBy("id")
        .select([
          "id",
          "candidate_id as candidateId",
          "digest",
          "kind",
          "filename",
          "format",
          "source",
          "stated",
          "content",
        ])
        .select([
          "import_id as importId",
          "import_status as importStatus",
          "as_of as asOf",
          "imported_at as importedAt",
        ])
        .select("reader_version as readerVersion"),
  );
  return rows.map((row) => ({
    ...row,
    source: row.source ?? undefined,
    asOf: row.asOf ?? undefined,
    stated: JSON.parse(row.stated),
    content: JSON.parse(row.content),
  }));
}

/** By candidate, the answers in their sheet rows that a job flags. Those with none are left out. */
export async function flaggedAnswersOf(
  db: Db,
  { candidateIds, flags = [] }: { candidateIds: readonly string[]; flags?: readonly Answer[] },
): Promise<Map<string, Answer[]>> {
  const rows = await inBatches(
    flags.length > 0 ? candidateIds : [],
    (ids) =>
      db.selectFrom("documents").where("candidate_id", "in", ids).where("kind", "=", "row").orderBy("id")
        .select(["candidate_id", "stated"]),
  );
  return new Map([...Map.groupBy(rows, (row) => row.candidate_id)].flatMap(([id, own]) => {
    const flagged = flaggedAnswers(answersIn(own.map(({ stated }) => JSON.parse(stated).otherColumns)), flags);
    return flagged.length > 0 ? [[id, flagged] as const] : [];
  }));
}

export interface KnownDocument {
  candidateId: string;
  name: string | null;
  kind: StoredDocument["kind"];
  importId: string;
  importStatus: string;
}

export async function knownDocuments(db: Db, digests: readonly string[]): Promise<Map<string, KnownDocument>> {
  const rows = await inBatches(
    digests,
    (batch) =>
      db.selectFrom("documents").innerJoin("candidates", "candidates.id", "candidate_id").where("digest", "in", batch)
        .select([
          "digest",
          "candidate_id as candidateId",
          "name",
          "kind",
          "import_id as importId",
          "import_status as importStatus",
        ]),
  );
  return new Map(rows.map((row) => [row.digest, row]));
}

export async function originalOf(db: Db, documentId: number): Promise<Uint8Array | undefined> {
  return (await db.selectFrom("documents").select("original").where("id", "=", documentId).executeTakeFirst())
    ?.original;
}

/** The letters that came in one message with any of these resumes of a candidate. */
export async function lettersWith(
  db: Db,
  { candidateId, digests }: { candidateId: string; digests: readonly string[] },
): Promise<{ id: number; original: Uint8Array }[]> {
  const letters = await db.selectFrom("documents").select(["id", "digest", "original"])
    .where("candidate_id", "=", candidateId).where("kind", "=", "letter").execute();
  return letters.filter(({ digest, original }) => {
    const own = digestOf(original);
    return digests.some((resume) => digestOfEnclosed(resume, own) === digest);
  });
}

export async function replaceContent(db: Db, { id, content, readerVersion }: StoredDocument): Promise<void> {
  await db.updateTable("documents").set({ content: JSON.stringify(content), reader_version: readerVersion })
    .where("id", "=", id).execute();
}

/** One of a person's files as it came, counted from 1. */
export async function numberedOriginal(db: Db, candidateId: string, number: number): Promise<Uint8Array | undefined> {
  const document = (await documentsOf(db, [candidateId]))[number - 1];
  return document && await originalOf(db, document.id);
}

/** Notes that these documents, known by their digests, were sent for a job. Gives the ids of those that had not been. */
export async function submit(db: Db, jobId: string, digests: readonly string[]): Promise<number[]> {
  const added = await inBatches(digests, (batch) =>
    db.insertInto("submissions").columns(["document_id", "job_id"])
      .expression(
        db.selectFrom("documents").select((eb) => ["id", eb.val(jobId).as("job_id")]).where("digest", "in", batch),
      )
      .onConflict((conflict) => conflict.doNothing()).returning("document_id"));
  return added.map((row) => row.document_id);
}

/** Oldest first for each candidate. */
export function submissionsOf(db: Db, candidateIds: readonly string[]) {
  return inBatches(
    candidateIds,
    (ids) =>
      db.selectFrom("documents").innerJoin("submissions", "document_id", "id").where("candidate_id", "in", ids)
        .select([
          "candidate_id as candidateId",
          "job_id as jobId",
          "id as documentId",
          "kind",
          "imported_at as importedAt",
        ]).orderBy("id"),
  );
}

export async function withSeveralDocuments(db: Db, candidateIds: readonly string[]): Promise<string[]> {
  const rows = await inBatches(
    candidateIds,
    (ids) =>
      db.selectFrom("documents").select("candidate_id").where("candidate_id", "in", ids).groupBy("candidate_id").having(
        (eb) => eb.fn.countAll(),
        ">",
        1,
      ),
  );
  return rows.map((row) => row.candidate_id);
}
