/** The record of decisions: each is a row of an application's history, with the grounds as they stood. */
import { z } from "zod";
import { type Grounds, groundsOf } from "../../domain/pipeline/decision.ts";
import { REQUIREMENT_STATUSES } from "../../domain/score/fit.ts";
import { applicationsOf, type StageChange } from "../candidates/mod.ts";
import { rankingOf } from "../ranking/mod.ts";
import type { App, Call } from "../shared/app.ts";
import { batches, giveWay } from "../shared/batches.ts";
import * as shape from "../shared/shapes.ts";
import type { Db } from "../shared/tables.ts";
import { openedOf } from "./opened.ts";

const SCORED_AT_ONCE = 100;

/** By candidate id. Call it before the write, so that scoring a thousand people holds nobody else up. */
export async function presentGrounds(
  { jobId, candidateIds }: { jobId: string; candidateIds: readonly string[] },
  { app, call }: { app: App; call: Call },
): Promise<Map<string, StageChange["grounds"]>> {
  const { database, database: { db } } = app, scoring = await rankingOf(app).scoring(jobId);
  const opened = await openedOf(db, await applicationsOf(db, candidateIds, jobId));
  const all = new Map<string, StageChange["grounds"]>();
  for (const batch of batches(candidateIds, SCORED_AT_ONCE)) {
    if (all.size > 0) await giveWay(database);
    for (const [id, { fit, resume: { file, documentId } }] of await rankingOf(app).score(batch, scoring)) {
      const grounds: Grounds = {
        ...groundsOf(fit, scoring.job.advert),
        file,
        versions: scoring.rules.versions,
        opened: opened.get(id) ?? "nothing",
        confirmation: call.confirmation?.how,
      };
      all.set(id, { documentId, json: JSON.stringify(grounds) });
    }
  }
  return all;
}

const NOT_KEPT = "No snapshot was kept: this came from an imported sheet, or from a release that kept none.";
const OF_ANOTHER = "The snapshot was removed: it quoted a resume that turned out to be another person's.";

/** Oldest first. Applying is no decision. */
export async function decisionsOn(db: Db, candidateId: string, jobId?: string) {
  const rows = await db.selectFrom("stage_changes").selectAll()
    .where((eb) => eb.and({ candidate_id: candidateId, job_id: jobId })).orderBy("id").execute();
  const isApplying = (row: typeof rows[number]) =>
    row.stage === "new" && row.document_id === null &&
    (row.note === null || row === rows.find(({ job_id }) => job_id === row.job_id));
  return rows.filter((row) => !isApplying(row)).map((row) => ({
    jobId: row.job_id,
    stage: row.stage,
    stageName: row.stage_name ?? undefined,
    at: row.at,
    actor: row.actor,
    reason: row.note ?? undefined,
    grounds: row.grounds ? JSON.parse(row.grounds) as Grounds : undefined,
    noSnapshot: row.grounds ? undefined : row.document_id === null ? NOT_KEPT : OF_ANOTHER,
  }));
}

export const flattened = <Decision extends { grounds?: Grounds }>({ grounds, ...decision }: Decision) => ({
  ...decision,
  ...grounds,
});

const status = z.enum(REQUIREMENT_STATUSES);

export const decisionShape = z.object({
  jobId: shape.text,
  ...shape.stage,
  at: shape.text,
  actor: shape.text,
  reason: shape.maybeText,
  noSnapshot: shape.maybeText.describe("Why the fields below are absent."),
  jobTitle: shape.maybeText,
  file: shape.maybeText,
  total: shape.maybeNumber,
  coverage: shape.maybeNumber,
  requirements: z.array(z.object({
    label: shape.text,
    importance: shape.importance,
    quote: shape.maybeText,
    status,
    evidence: shape.text,
    detail: shape.maybeText,
    overriddenBy: shape.maybeText,
    readAs: status.optional(),
  })).optional(),
  components: z.array(z.object({ name: shape.text, points: shape.number, outOf: shape.number, detail: shape.text }))
    .optional(),
  versions: shape.maybeText,
  opened: z.enum(["resume", "record", "nothing"]).optional(),
  confirmation: shape.maybeText,
});
