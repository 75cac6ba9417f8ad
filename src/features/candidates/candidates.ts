import { sql } from "kysely";
import type { Corrections } from "../../domain/resume/corrections.ts";
import type { ResumeReading } from "../../domain/resume/profile.ts";
import { ToolError } from "../../toolkit/tool-error.ts";
import { inBatches } from "../shared/batches.ts";
import { quoted, some } from "../shared/failures.ts";
import type { Db } from "../shared/tables.ts";

export interface Candidate {
  id: string;
  serial: number;
  name?: string;
  /** Their main resume. */
  documentId: number;
  corrections: Corrections;
  legalHold: boolean;
  createdAt: string;
  activeAt: string;
}

/** A candidate with the resume that is scored, as it was last read. */
export interface CandidateResume {
  candidateId: string;
  serial: number;
  /** Under which its features are kept. */
  key: number;
  documentId: number;
  file: string;
  reading: ResumeReading;
  text: string;
  versions: string | null;
  features: Uint8Array | null;
}

export async function candidatesById(db: Db, ids: readonly string[]): Promise<Map<string, Candidate>> {
  const rows = await inBatches(ids, (batch) =>
    db.selectFrom("candidates").where("id", "in", batch)
      .select(["id", "serial", "name", "document_id as documentId", "corrections", "legal_hold"])
      .select(["created_at as createdAt", "active_at as activeAt"]));
  return new Map(rows.map(({ legal_hold, name, corrections, ...row }) => [
    row.id,
    { ...row, name: name ?? undefined, corrections: JSON.parse(corrections), legalHold: legal_hold === 1 },
  ]));
}

/** Each person's main resume, unless their application to `jobId` is scored on another. */
export async function resumesOf(db: Db, candidateIds: readonly string[], jobId = ""): Promise<CandidateResume[]> {
  const key = sql<number>`coalesce(-other.document_id, candidates.serial)`;
  const rows = await inBatches(candidateIds, (ids) =>
    db.selectFrom("candidates").where("candidates.id", "in", ids)
      .innerJoin("readings", "readings.candidate_id", "candidates.id")
      .leftJoin("applications as applied", (join) =>
        join.onRef("applied.candidate_id", "=", "candidates.id").on("job_id", "=", jobId))
      .leftJoin("other_readings as other", "other.document_id", "applied.document_id")
      .innerJoin("documents", (join) =>
        join.on("documents.id", "=", sql<number>`coalesce(other.document_id, candidates.document_id)`))
      .innerJoin("features", (join) =>
        join.on("features.serial", "=", key))
      .select([
        "candidates.id as candidateId",
        "candidates.serial",
        "features.serial as key",
        "documents.id as documentId",
      ])
      .select(["filename as file", "content", "versions", "features.features"])
      .select(sql<string>`coalesce(other.reading, readings.reading)`.as("reading")));
  return rows.map(({ reading, content, ...row }) => ({
    ...row,
    reading: JSON.parse(reading),
    text: JSON.parse(content).text,
  }));
}

export async function changeCandidate(
  db: Db,
  { id, corrections, legalHold }: Pick<Candidate, "id"> & Partial<Candidate>,
): Promise<void> {
  await db.updateTable("candidates").where("id", "=", id).set({
    corrections: corrections && JSON.stringify(corrections),
    legal_hold: legalHold === undefined ? undefined : legalHold ? 1 : 0,
    active_at: new Date().toISOString(),
  }).execute();
}

export async function markActive(db: Db, candidateIds: readonly string[]): Promise<void> {
  const now = new Date().toISOString();
  await inBatches(candidateIds, (ids) => db.updateTable("candidates").set({ active_at: now }).where("id", "in", ids));
}

export async function mergedInto(db: Db, id: string): Promise<string | undefined> {
  const row = await db.selectFrom("merged_ids").select("candidate_id").where("id", "=", id).executeTakeFirst();
  return row?.candidate_id;
}

/** The ids that a candidate had before merges. */
export async function formerIds(db: Db, candidateId: string): Promise<string[]> {
  const rows = await db.selectFrom("merged_ids").select("id").where("candidate_id", "=", candidateId).orderBy("id")
    .execute();
  return rows.map((row) => row.id);
}

export function inactiveSince(db: Db, instant: string, among?: readonly string[]) {
  return db.selectFrom("candidates").where("active_at", "<=", instant)
    .$if(among !== undefined, (query) => query.where("id", "in", among!)).orderBy("serial")
    .select(["id", "name", "active_at as activeAt", "legal_hold as legalHold"]).execute();
}

export function candidateNotFound(ids: readonly string[]): ToolError {
  return new ToolError(
    "CANDIDATE_NOT_FOUND",
    `There is no candidate ${some(ids.map(quoted))}, and nothing was changed. search_candidates gives people's ids.`,
  );
}

/**
 * The candidates, in order and each once.
 *
 * @throws {ToolError} `CANDIDATE_NOT_FOUND` unless all of them exist.
 */
export async function storedCandidates(db: Db, ids: readonly string[]): Promise<Candidate[]> {
  const distinct = [...new Set(ids)];
  const found = await candidatesById(db, distinct);
  const missing = distinct.filter((id) => !found.has(id));
  if (missing.length === 0) return distinct.map((id) => found.get(id)!);
  const successor = await mergedInto(db, missing[0]!);
  if (!successor) throw candidateNotFound(missing);
  const message = `${missing[0]} was merged into ${successor}, and nothing was changed. Use that id.`;
  throw new ToolError("CANDIDATE_NOT_FOUND", message, { mergedInto: successor });
}

export const storedCandidate = async (db: Db, id: string): Promise<Candidate> => (await storedCandidates(db, [id]))[0]!;

/** Skills that are added or removed add up over calls; any other correction replaces the earlier one. */
export function combinedCorrections(earlier: Corrections, later: Corrections): Corrections {
  const { addSkills: added = [], removeSkills: removed = [] } = later;
  const standing = (
    ids: string[] = [],
    more: string[],
    undone: string[],
  ) => [...new Set([...ids.filter((id) => !undone.includes(id)), ...more])];
  const [addSkills, removeSkills] = [
    standing(earlier.addSkills, added, removed),
    standing(earlier.removeSkills, removed, added),
  ];
  return { ...earlier, ...later, ...addSkills.length + removeSkills.length > 0 && { addSkills, removeSkills } };
}
