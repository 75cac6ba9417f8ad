import { inBatches } from "./batches.ts";
import { takeNumbers } from "./ids.ts";
import type { Db } from "./tables.ts";

export interface Note {
  at: string;
  author: string;
  text: string;
  jobId?: string;
}

export async function addNotes(db: Db, notes: readonly (Note & { candidateId: string })[]): Promise<void> {
  if (notes.length === 0) return;
  let id = await takeNumbers(db, "entry", notes.length);
  await inBatches(
    notes,
    (batch) =>
      db.insertInto("notes").values(batch.map(({ candidateId, jobId, at, author, text }) => (
        { id: id++, candidate_id: candidateId, job_id: jobId ?? null, at, author, text }
      ))),
  );
}

export async function notesOn(db: Db, candidateId: string): Promise<Note[]> {
  const rows = await db.selectFrom("notes").select(["at", "author", "text", "job_id as jobId"])
    .where("candidate_id", "=", candidateId).orderBy("id").execute();
  return rows.map((row) => ({ ...row, jobId: row.jobId ?? undefined }));
}

const LONGEST_TAG = 60;

/** Tags are compared and kept in lower case. */
export function normalTags(tags: readonly string[]): string[] {
  const normal = tags.map((tag) =>
    tag.normalize("NFC").trim().toLowerCase().replace(/\s+/g, " ").slice(0, LONGEST_TAG)
  );
  return [...new Set(normal)].filter(Boolean);
}

export async function addTags(
  db: Db,
  tagged: readonly { candidateId: string; tags: readonly string[] }[],
): Promise<void> {
  const rows = tagged.flatMap(({ candidateId, tags }) =>
    normalTags(tags).map((tag) => ({ candidate_id: candidateId, tag }))
  );
  await inBatches(rows, (batch) => db.insertInto("tags").values(batch).onConflict((conflict) => conflict.doNothing()));
}

export async function removeTags(db: Db, candidateId: string, tags: readonly string[]): Promise<void> {
  await inBatches(
    normalTags(tags),
    (batch) => db.deleteFrom("tags").where("candidate_id", "=", candidateId).where("tag", "in", batch),
  );
}

export async function tagsOf(db: Db, candidateIds: readonly string[]): Promise<Map<string, string[]>> {
  const rows = await inBatches(
    candidateIds,
    (ids) => db.selectFrom("tags").selectAll().where("candidate_id", "in", ids).orderBy("tag"),
  );
  return new Map([...Map.groupBy(rows, (row) => row.candidate_id)].map(([id, own]) => [id, own.map((row) => row.tag)]));
}
