/** While two people are taken for one, what names that record's id is about both of them. */
import type { AuditQuery } from "../../toolkit/audit/trail.ts";
import type { Db } from "../shared/tables.ts";
import { formerIds, mergedInto } from "./candidates.ts";

/** Call it when a record has gained or lost ids. */
export async function updateSpans(db: Db, candidateId: string): Promise<void> {
  const [former, now] = [await formerIds(db, candidateId), new Date().toISOString()];
  const ids = [candidateId, ...former];
  await db.updateTable("id_spans").set({ ends_at: now }).where("ends_at", "is", null).where("id", "in", ids)
    .where("known_by", "<>", candidateId).execute();
  const open = await db.selectFrom("id_spans").select("id").where("ends_at", "is", null).where("id", "in", ids)
    .execute();
  for (const id of new Set(former).difference(new Set(open.map((row) => row.id)))) {
    await db.insertInto("id_spans").values({ id, known_by: candidateId, starts_at: now }).execute();
  }
}

/**
 * For someone who gets their first id now, and whose files have been part of another record since they came. `partOf`
 * is that record's id and its former ones, any of which the files may have come under.
 */
export async function addFirstSpans(db: Db, id: string, { partOf, since }: { partOf: string[]; since: string }) {
  const now = new Date().toISOString();
  const further = await db.selectFrom("id_spans").selectAll().where("id", "=", partOf[0]!)
    .where("known_by", "not in", partOf).execute();
  const spans = [...partOf.map((known_by) => ({ known_by, starts_at: since, ends_at: now })), ...further]
    .map(({ known_by, starts_at, ends_at }) => ({
      id,
      known_by,
      starts_at: starts_at > since ? starts_at : since,
      ends_at: ends_at ?? now,
    }));
  await db.insertInto("id_spans").values(spans.filter(({ ends_at }) => ends_at >= since))
    .onConflict((conflict) => conflict.doNothing()).execute();
}

/** The ids that are a person's own, and the times in which they went by one that is now another's. */
export async function idsOf(db: Db, candidateId: string) {
  const own = [candidateId, ...await formerIds(db, candidateId)];
  const spans = await db.selectFrom("id_spans").select(["known_by as id", "starts_at as since", "ends_at as until"])
    .where("id", "in", own).where("known_by", "not in", own).execute();
  return { own, spans: spans.map((span) => ({ ...span, until: span.until ?? undefined })) };
}

/** Selects the audit events about a person. */
export async function eventsAbout(db: Db, candidateId: string): Promise<Pick<AuditQuery, "records" | "spans">> {
  const { own, spans } = await idsOf(db, candidateId);
  return { records: { candidate: own }, spans: { candidate: spans } };
}

/** Whether, at any of these times, an id also stood for someone who has since turned out to be another person. */
export async function stoodForTwo(db: Db, id: string, times: readonly string[]): Promise<boolean> {
  const { own } = await idsOf(db, await mergedInto(db, id) ?? id);
  const spans = await db.selectFrom("id_spans").selectAll().where("known_by", "=", id).where("id", "not in", own)
    .execute();
  return spans.some(({ starts_at, ends_at }) => times.some((at) => at >= starts_at && at <= (ends_at ?? at)));
}
