/** Remembers the records that were merged into a candidate, and parts them again. */
import { inBatches } from "../shared/batches.ts";
import type { Db } from "../shared/tables.ts";
import { allot } from "./allot.ts";
import { giveHoldings, type Holdings, holdingsOf, KEPT_BY_KEY, noHoldings } from "./holdings.ts";

/** As they were at the last merge, the kept one first. Empty for someone who was never merged. */
export async function mergedRecordsOf(db: Db, id: string): Promise<Holdings[]> {
  const row = await db.selectFrom("merges").select("records").where("candidate_id", "=", id).executeTakeFirst();
  return row ? JSON.parse(row.records) : [];
}

async function putMergedRecords(db: Db, id: string, records: readonly Holdings[]): Promise<void> {
  await db.deleteFrom("merges").where("candidate_id", "=", id).execute();
  if (records.length < 2) return;
  await db.insertInto("merges").values({ candidate_id: id, records: JSON.stringify(records) }).execute();
}

async function presentRecords(db: Db, id: string): Promise<Holdings[]> {
  const [now, earlier] = [await holdingsOf(db, id), await mergedRecordsOf(db, id)];
  return earlier.length > 0 ? allot(now, { earlier }) : [now];
}

/** Call it before anything is moved. */
export async function noteMerge(db: Db, { keepId, mergeId }: { keepId: string; mergeId: string }): Promise<void> {
  await putMergedRecords(db, keepId, [...await presentRecords(db, keepId), ...await presentRecords(db, mergeId)]);
}

/** Drops the copies of what has gone to someone else, which would outlast that person's erasure. */
export async function refreshMergedRecords(db: Db, id: string): Promise<void> {
  await putMergedRecords(db, id, await presentRecords(db, id));
}

/** The records that have no resume but among these documents. One that never had a resume is known by its other files. */
export function recordsWithin(records: readonly Holdings[], documentIds: readonly number[]): Holdings[] {
  return records.filter(({ documents }) => {
    const resumes = documents.filter(({ kind }) => kind === "resume");
    return documents.length > 0 &&
      (resumes.length > 0 ? resumes : documents).every(({ id }) => documentIds.includes(id));
  });
}

/** Gives what the leaving records held to `to`, or deletes it if there is nobody. Documents are the caller's to move. */
export async function undoMerge(
  db: Db,
  { from, to, records, leaving }: { from: string; to?: string; records: Holdings[]; leaving: Holdings[] },
): Promise<void> {
  const now = await holdingsOf(db, from),
    earlier = leaving.length < records.length ? records : [...records, noHoldings()];
  const { left = [], stayed = [] } = Object.groupBy(
    allot(now, { earlier, leaving }),
    (_, i) => leaving.includes(earlier[i]!) ? "left" : "stayed",
  );
  // Reviews are written anew, and those that leave have to be gone before they can be another's.
  await db.deleteFrom("reviews").where("candidate_id", "=", from).execute();
  if (to) {
    await giveHoldings(db, to, { records: left, now });
    await putMergedRecords(db, to, left);
  } else await deleteHoldings(db, left);
  await giveHoldings(db, from, { records: stayed, now });
  await putMergedRecords(db, from, stayed);
}

async function deleteHoldings(db: Db, records: readonly Holdings[]): Promise<void> {
  for (const table of [...KEPT_BY_KEY, "notifications"] as const) {
    const ids = records.flatMap((each) => each[table].map(({ id }) => id));
    await inBatches(ids, (batch) => db.deleteFrom(table).where("id", "in", batch));
  }
  for (const key of records.flatMap((each) => each.results)) {
    await db.deleteFrom("match_results").where((eb) => eb.and(key)).execute();
  }
}
