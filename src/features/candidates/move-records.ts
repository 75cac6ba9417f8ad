import type { Db } from "../shared/tables.ts";
import { addTags, putSelfReport, selfReportOf, tagsOf } from "./annotations.ts";
import type { Candidate } from "./candidates.ts";
import { removeCandidate } from "./derived.ts";
import { updateSpans } from "./id-spans.ts";
import { asOneApplication } from "./holdings.ts";

/** The tables whose rows belong to one application, by `job_id` and `candidate_id`. Merging and splitting move them. */
const OF_AN_APPLICATION = ["notes", "messages", "stage_changes", "interviews", "reviews"] as const;

type Pair = { keep: Candidate; merge: Candidate };

async function mergeApplications(db: Db, { keep, merge }: Pair): Promise<void> {
  const both = await db.selectFrom("applications").selectAll().where("candidate_id", "in", [keep.id, merge.id])
    .execute();
  await db.deleteFrom("applications").where("candidate_id", "in", [keep.id, merge.id]).execute();
  // Ties go to the first row, which must not be left to the database's order.
  both.sort((a, b) => Number(b.candidate_id === keep.id) - Number(a.candidate_id === keep.id));
  for (const rows of Map.groupBy(both, (row) => row.job_id).values()) {
    await db.insertInto("applications").values({ ...asOneApplication(rows), candidate_id: keep.id }).execute();
  }
}

/** Gives everything of `merge` to `keep`, and deletes what is left. What both have and only one can keep is `keep`'s. */
export async function moveRecords(db: Db, { keep, merge }: Pair): Promise<void> {
  await mergeApplications(db, { keep, merge });
  for (const table of ["documents", "match_results", "merged_ids", ...OF_AN_APPLICATION] as const) {
    await db.updateTable(table).set({ candidate_id: keep.id }).where("candidate_id", "=", merge.id).execute();
  }
  await db.updateTable("notifications").set({ candidate_id: keep.id }).where("candidate_id", "=", merge.id)
    .where("job_id", "not in", db.selectFrom("notifications").select("job_id").where("candidate_id", "=", keep.id))
    .execute();
  await db.updateTable("rulings").set({ candidate_id: keep.id }).where("candidate_id", "=", merge.id)
    .where(({ not, exists, selectFrom }) =>
      not(exists(
        selectFrom("rulings as kept").select("kept.label").where("kept.candidate_id", "=", keep.id)
          .whereRef("kept.job_id", "=", "rulings.job_id").whereRef("kept.label", "=", "rulings.label"),
      ))
    ).execute();
  await db.updateTable("exports").set({ candidate_id: keep.id }).where("candidate_id", "=", merge.id)
    .where("file", "not in", db.selectFrom("exports").select("file").where("candidate_id", "=", keep.id)).execute();
  await addTags(db, [{ candidateId: keep.id, tags: (await tagsOf(db, [merge.id])).get(merge.id) ?? [] }]);
  await putSelfReport(db, keep.id, { ...await selfReportOf(db, merge.id), ...await selfReportOf(db, keep.id) });
  await db.insertInto("merged_ids").values({ id: merge.id, candidate_id: keep.id }).execute();
  await updateSpans(db, keep.id);
  await removeCandidate(db, merge);
}

/** Gives one application, with all that was recorded about it, to someone who has none for that job. */
export async function moveApplication(
  db: Db,
  { jobId, from, to }: { jobId: string; from: string; to: string },
): Promise<void> {
  for (const table of ["applications", "rulings", "notifications", ...OF_AN_APPLICATION] as const) {
    await db.updateTable(table).set({ candidate_id: to }).where("candidate_id", "=", from).where("job_id", "=", jobId)
      .execute();
  }
}
