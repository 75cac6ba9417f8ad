/** Remembers the records that were merged into a candidate, and parts them again. */
import type { Db } from "../shared/tables.ts";
import { allot } from "./allot.ts";
import { giveHoldings, type Holdings, holdingsOf, noHoldings } from "./holdings.ts";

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

/** The records that have no resume but among `moving`. One that never had a resume is known by its other files. */
export function recordsWithin(
  records: readonly Holdings[],
  { documents, moving }: Record<"documents" | "moving", readonly { id: number }[]>,
): Holdings[] {
  const isAmong = (list: typeof moving) => ({ id }: { id: number }) => list.some((each) => each.id === id);
  return records.filter((record) => {
    const own = record.documents.filter(isAmong(documents)), resumes = own.filter(({ kind }) => kind === "resume");
    return own.length > 0 && (resumes.length > 0 ? resumes : own).every(isAmong(moving));
  });
}

/** Gives what the leaving records held to `to`. Documents are the caller's to move. */
export async function undoMerge(
  db: Db,
  { from, to, records, leaving }: { from: string; to: string; records: Holdings[]; leaving: Holdings[] },
): Promise<void> {
  const held = await holdingsOf(db, from), now = { ...held, ids: [...held.ids, to] };
  const earlier = leaving.length < records.length ? records : [...records, noHoldings()];
  const { left = [], stayed = [] } = Object.groupBy(
    allot(now, { earlier, leaving }),
    (_, i) => leaving.includes(earlier[i]!) ? "left" : "stayed",
  );
  // Reviews are written anew, and those that leave have to be gone before they can be another's.
  await db.deleteFrom("reviews").where("candidate_id", "=", from).execute();
  await giveHoldings(db, to, { records: left, now });
  await putMergedRecords(db, to, left);
  await giveHoldings(db, from, { records: stayed, now });
  await putMergedRecords(db, from, stayed);
}
