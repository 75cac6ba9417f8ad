import { type Journey, withoutUndone } from "../../domain/pipeline/reports.ts";
import { UNDONE } from "../../domain/pipeline/stages.ts";
import { FROM_A_SHEET } from "../../domain/sheet/stage.ts";
import { leftBehindBy } from "../candidates/mod.ts";
import { rankingOf } from "../ranking/mod.ts";
import type { App } from "../shared/app.ts";
import { batches, giveWay } from "../shared/batches.ts";
import type { Db } from "../shared/tables.ts";

type Known = Journey & { candidateId: string };

/** Applications with their histories and self-reported groups. */
export async function journeys(db: Db, jobId?: string): Promise<Known[]> {
  const rows = await db.selectFrom("applications as a").innerJoin("jobs", "jobs.id", "a.job_id")
    .innerJoin(
      "stage_changes as c",
      (join) => join.onRef("c.job_id", "=", "a.job_id").onRef("c.candidate_id", "=", "a.candidate_id"),
    )
    .leftJoin("self_reports as s", "s.candidate_id", "a.candidate_id")
    .$if(jobId !== undefined, (query) => query.where("a.job_id", "=", jobId!))
    .select(["a.job_id", "jobs.title", "a.candidate_id", "a.stage as present", "a.source", "a.applied_at", "a.told_at"])
    .select(["s.sex", "s.race", "s.age", "s.disability", "c.stage", "c.stage_name", "c.at", "c.note", "c.document_id"])
    .select(["c.left_behind", "jobs.status"]).orderBy("c.at").orderBy("c.id").execute();
  return [...Map.groupBy(rows, (row) => `${row.job_id} ${row.candidate_id}`).values()].map((changes) => {
    const first = changes[0]!;
    const imported = changes.filter((row) => row.document_id === null && row.note?.startsWith(FROM_A_SHEET));
    // After a merge, the second record's applying is in the history too, and moved nobody.
    const moves = changes.filter((row) =>
      row === first || row.stage !== "new" || (row.document_id ?? row.note) !== null && !imported.includes(row)
    );
    return {
      jobId: first.job_id,
      jobTitle: first.title,
      isClosed: first.status === "closed",
      candidateId: first.candidate_id,
      stage: first.present,
      appliedAt: first.applied_at,
      toldAt: [...changes.map((row) => leftBehindBy(row)?.told_at), first.told_at].filter((at) =>
        typeof at === "string"
      ),
      source: first.source ?? undefined,
      sex: first.sex ?? undefined,
      race: first.race ?? undefined,
      age: first.age ?? undefined,
      disability: first.disability ?? undefined,
      changes: withoutUndone(moves.map(({ stage, stage_name, at, note, document_id }) => (
        {
          stage,
          stageName: stage_name ?? undefined,
          at,
          isDecision: document_id !== null,
          isUndo: note === UNDONE,
          isImported: imported.some((row) => row.at === at),
        }
      ))),
    };
  });
}

const SCORED_AT_ONCE = 200;

/** With each one's score for its own job, as it is today. */
export async function withTotals(app: App, all: readonly Known[]): Promise<Journey[]> {
  const scored: Journey[] = [];
  for (const [jobId, own] of Map.groupBy(all, ({ jobId }) => jobId)) {
    const scoring = await rankingOf(app).scoring(jobId);
    for (const batch of batches(own, SCORED_AT_ONCE)) {
      const totals = await rankingOf(app).totals(batch.map(({ candidateId }) => candidateId), scoring);
      for (const each of batch) {
        if (totals.has(each.candidateId)) scored.push({ ...each, total: totals.get(each.candidateId) });
      }
      await giveWay(app.database);
    }
  }
  return scored;
}
