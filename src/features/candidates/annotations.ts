import { searchWords } from "../../domain/search/words.ts";
import type { SelfReport } from "../../domain/sheet/row.ts";
import { inBatches } from "../shared/batches.ts";
import { takeNumbers } from "../shared/ids.ts";
import type { Db } from "../shared/tables.ts";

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
        {
          id: id++,
          candidate_id: candidateId,
          job_id: jobId ?? null,
          at,
          author,
          text,
          words: ` ${searchWords(text).join(" ")} `,
        }
      ))),
  );
}

export async function notesOn(db: Db, candidateId: string): Promise<Note[]> {
  const rows = await db.selectFrom("notes").select(["at", "author", "text", "job_id as jobId"])
    .where("candidate_id", "=", candidateId).orderBy("id").execute();
  return rows.map((row) => ({ ...row, jobId: row.jobId ?? undefined }));
}

/** All of each person's notes as one text. */
export async function noteTextsOf(db: Db, candidateIds: readonly string[]): Promise<Map<string, string>> {
  const rows = await inBatches(
    candidateIds,
    (ids) => db.selectFrom("notes").select(["candidate_id", "text"]).where("candidate_id", "in", ids).orderBy("id"),
  );
  const byPerson = Map.groupBy(rows, (row) => row.candidate_id);
  return new Map([...byPerson].map(([id, own]) => [id, own.map(({ text }) => text).join("\n")]));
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

/** A later answer replaces an earlier one; a missing answer leaves it. */
export async function putSelfReport(db: Db, candidateId: string, report: SelfReport): Promise<void> {
  if (Object.values(report).every((answer) => answer === undefined)) return;
  await db.insertInto("self_reports").values({ candidate_id: candidateId, ...report })
    .onConflict((conflict) => conflict.column("candidate_id").doUpdateSet(report)).execute();
}

export async function selfReportOf(db: Db, candidateId: string): Promise<SelfReport> {
  const row = await db.selectFrom("self_reports").select(["sex", "race", "age", "disability"])
    .where("candidate_id", "=", candidateId).executeTakeFirst();
  return Object.fromEntries(Object.entries(row ?? {}).filter(([, answer]) => answer !== null));
}
