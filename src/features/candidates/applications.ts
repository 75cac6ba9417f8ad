import { sql } from "kysely";
import type { JobStage } from "../../domain/pipeline/job-stages.ts";
import type { Stage } from "../../domain/pipeline/stages.ts";
import { onceForAllPages, pageAfter, type PageRequest } from "../../toolkit/page.ts";
import { ToolError } from "../../toolkit/tool-error.ts";
import { ownName, stagesIncluding } from "../jobs/mod.ts";
import { inBatches } from "../shared/batches.ts";
import { some } from "../shared/failures.ts";
import { takeNumbers } from "../shared/ids.ts";
import type { Db } from "../shared/tables.ts";
import { markActive } from "./candidates.ts";
import { beforeMoves } from "./left-behind.ts";

export interface StageChange {
  jobId: string;
  candidateId: string;
  stage: Stage;
  /** Without it, the job's first stage of that kind. */
  stageName?: string;
  at: string;
  actor: string;
  note?: string;
  /** A stage that was reached elsewhere before this one, and that goes into the history first. */
  after?: JobStage;
  /** Kept only when the change begins the application. */
  source?: string;
  /** A decision that was made elsewhere, and is no news that the candidate is waiting for. */
  isHistory?: boolean;
  /** What a decision was made on: the resume, and how it was judged, as JSON. */
  grounds?: { documentId: number; json: string };
}

/** Moves each application to its stage, creating it where there is none, and adds to its history. */
export async function changeStages(db: Db, changes: readonly StageChange[]): Promise<void> {
  if (changes.length === 0) return;
  const stages = new Map<string, JobStage[]>();
  for (const [jobId, own] of Map.groupBy(changes, ({ jobId }) => jobId)) {
    stages.set(jobId, await stagesIncluding(db, jobId, new Set(own.map(({ stage }) => stage))));
  }
  const nameOf = ({ jobId, stage: kind, stageName }: StageChange) => {
    const ofKind = stages.get(jobId)!.filter((each) => each.kind === kind);
    return ownName(ofKind.find(({ name }) => name === stageName) ?? ofKind[0] ?? { name: kind, kind }) ?? null;
  };
  const rowOf = (change: StageChange) => ({
    job_id: change.jobId,
    candidate_id: change.candidateId,
    stage: change.stage,
    stage_name: nameOf(change),
  });
  const before = await beforeMoves(db, changes.map((change) => ({ ...rowOf(change), note: change.note ?? null })));
  const moves = changes.map((change, i) => ({ ...change, ...before[i] }));
  const steps = moves.flatMap((move) =>
    move.after ? [{ ...move, stage: move.after.kind, stageName: move.after.name, note: undefined }, move] : move
  );
  let id = await takeNumbers(db, "entry", steps.length);
  await inBatches(
    moves,
    (batch) =>
      db.insertInto("applications").values(batch.map((move) => ({
        ...rowOf(move),
        source: move.source ?? null,
        applied_at: move.at,
        stage_since: move.at,
        told_at: move.isHistory ? move.at : null,
        reapplied_at: null,
        document_id: db.selectFrom("candidates").select("document_id").where("id", "=", move.candidateId),
        ...move.restores,
      }))).onConflict((conflict) =>
        conflict.columns(["job_id", "candidate_id"]).doUpdateSet(({ ref }) => ({
          stage: ref("excluded.stage"),
          stage_name: ref("excluded.stage_name"),
          stage_since: ref("excluded.stage_since"),
          told_at: ref("excluded.told_at"),
          reapplied_at: ref("excluded.reapplied_at"),
        }))
      ),
  );
  await inBatches(
    steps,
    (batch) =>
      db.insertInto("stage_changes").values(batch.map((step) => ({
        id: id++,
        ...rowOf(step),
        at: step.at,
        actor: step.actor,
        note: step.note ?? null,
        document_id: step.grounds?.documentId ?? null,
        grounds: step.grounds?.json ?? null,
        left_behind: step.leaves ? JSON.stringify(step.leaves) : null,
      }))),
  );
  await markActive(db, changes.map(({ candidateId }) => candidateId));
}

/** Deletes those of these applications that were made at this instant and have never left `new`. */
export async function dropUntouched(
  db: Db,
  { jobId, candidateIds, madeAt }: { jobId: string; candidateIds: readonly string[]; madeAt: string },
): Promise<void> {
  const dropped = await inBatches(candidateIds, (ids) =>
    db.deleteFrom("applications").where("candidate_id", "in", ids)
      .where((eb) => eb.and({ job_id: jobId, stage: "new", applied_at: madeAt, stage_since: madeAt }))
      .returning("candidate_id"));
  await inBatches(
    dropped.map((row) => row.candidate_id),
    (ids) => db.deleteFrom("stage_changes").where("job_id", "=", jobId).where("candidate_id", "in", ids),
  );
}

export interface Application {
  jobId: string;
  jobTitle: string;
  candidateId: string;
  stage: Stage;
  /** Where the job has a name of its own for it. */
  stageName?: string;
  source?: string;
  appliedAt: string;
  stageSince: string;
  told: boolean;
  documentId: number;
}

export async function applicationsOf(db: Db, candidateIds: readonly string[], jobId?: string): Promise<Application[]> {
  const rows = await inBatches(
    candidateIds,
    (ids) =>
      db.selectFrom("applications").innerJoin("jobs", "jobs.id", "job_id").where("candidate_id", "in", ids)
        .$if(jobId !== undefined, (query) => query.where("job_id", "=", jobId!)).orderBy("jobs.serial")
        .select(["job_id as jobId", "title as jobTitle", "candidate_id as candidateId", "stage", "source", "told_at"])
        .select(["applied_at as appliedAt", "stage_since as stageSince", "document_id as documentId", "stage_name"]),
  );
  return rows.map(({ told_at, source, stage_name, ...row }) => ({
    ...row,
    stageName: stage_name ?? undefined,
    source: source ?? undefined,
    told: told_at !== null,
  }));
}

/** The name of the stage that an application is at, be it the job's own or a kind's. */
export const stageNameOf = ({ stage, stageName }: { stage: Stage; stageName?: string | null }): string =>
  stageName ?? stage;

/** The same, in a query on `applications`. */
export const STAGE_NAME = sql<string>`coalesce(applications.stage_name, applications.stage)`;

export async function applicationsTo(
  db: Db,
  jobId: string,
  candidateIds: readonly string[],
): Promise<Map<string, Application>> {
  return new Map((await applicationsOf(db, candidateIds, jobId)).map((each) => [each.candidateId, each]));
}

/** The ids of everyone who is at one of these stages of a job. */
export async function candidatesAt(db: Db, jobId: string, stages: readonly JobStage[]): Promise<string[]> {
  if (stages.length === 0) return [];
  const rows = await db.selectFrom("applications").innerJoin("candidates", "candidates.id", "candidate_id")
    .where("job_id", "=", jobId).where(STAGE_NAME, "in", stages.map(({ name }) => name))
    .select("candidate_id").orderBy("serial").execute();
  return rows.map((row) => row.candidate_id);
}

export async function stagesIn(db: Db, jobId: string, candidateIds: readonly string[]): Promise<Map<string, Stage>> {
  return new Map((await applicationsOf(db, candidateIds, jobId)).map(({ candidateId, stage }) => [candidateId, stage]));
}

export async function historyOf(db: Db, candidateId: string) {
  const rows = await db.selectFrom("stage_changes").where("candidate_id", "=", candidateId).orderBy("id")
    .select(["job_id as jobId", "stage", "stage_name as stageName", "at", "actor", "note"]).execute();
  return rows.map((row) => ({ ...row, stageName: row.stageName ?? undefined, note: row.note ?? undefined }));
}

/** Everyone who has applied to a job. `key` is that of the features that the application is scored on. */
export function applicantsOf(db: Db, jobId: string) {
  return db.selectFrom("applications").innerJoin("candidates", "candidates.id", "applications.candidate_id")
    .leftJoin("other_readings as other", "other.document_id", "applications.document_id")
    .where("job_id", "=", jobId)
    .select([
      "serial",
      "stage",
      STAGE_NAME.as("stageName"),
      sql<number>`coalesce(-other.document_id, serial)`.as("key"),
    ]).execute();
}

export async function markReapplied(db: Db, jobId: string, candidateIds: readonly string[]): Promise<void> {
  const reapplied_at = new Date().toISOString();
  await inBatches(
    candidateIds,
    (ids) =>
      db.updateTable("applications").set({ reapplied_at }).where("job_id", "=", jobId).where("candidate_id", "in", ids),
  );
}

export async function markTold(
  db: Db,
  { jobId, candidateId, told }: Pick<Application, "jobId" | "candidateId" | "told">,
) {
  await db.updateTable("applications").set({
    told_at: told ? new Date().toISOString() : null,
    ...told && { reapplied_at: null },
  })
    .where("job_id", "=", jobId).where("candidate_id", "=", candidateId).execute();
  await markActive(db, [candidateId]);
}

export async function setSource(
  db: Db,
  { jobId, candidateId, source }: Pick<Application, "jobId" | "candidateId" | "source">,
) {
  await db.updateTable("applications").set({ source }).where("job_id", "=", jobId).where(
    "candidate_id",
    "=",
    candidateId,
  ).execute();
}

export interface ApplicationFilter {
  /** Without it: the applications to every job. */
  jobId?: string;
  openJobsOnly?: boolean;
  stages?: readonly Stage[];
  unchangedSince?: string;
  notTold?: boolean;
  reapplied?: boolean;
}

function matching(db: Db, { jobId, openJobsOnly, stages, unchangedSince, notTold, reapplied }: ApplicationFilter) {
  let query = db.selectFrom("applications").innerJoin("jobs", "jobs.id", "job_id");
  if (jobId) query = query.where("job_id", "=", jobId);
  if (openJobsOnly) query = query.where("status", "=", "open");
  if (stages) query = query.where("stage", "in", stages);
  if (unchangedSince) query = query.where("stage_since", "<=", unchangedSince);
  if (reapplied) query = query.where("reapplied_at", "is not", null);
  if (notTold) query = query.where("told_at", "is", null);
  return query;
}

export async function countByStage(db: Db, filter: ApplicationFilter): Promise<Map<Stage, number>> {
  const rows = await matching(db, filter).select((eb) => ["stage", eb.fn.countAll<number>().as("count")])
    .groupBy("stage").execute();
  return new Map(rows.map(({ stage, count }) => [stage, count]));
}

/** By the names of the stages. */
export async function countByStageName(db: Db, filter: ApplicationFilter): Promise<Map<string, number>> {
  const rows = await matching(db, filter).select((eb) => [STAGE_NAME.as("name"), eb.fn.countAll<number>().as("count")])
    .groupBy(STAGE_NAME).execute();
  return new Map(rows.map(({ name, count }) => [name, count]));
}

/** One page of a list, and one row more if there is one. No index has this order, so later pages share one sorting. */
export async function longestWaiting(
  db: Db,
  { filter, page, list }: { filter: ApplicationFilter; page: PageRequest; list: string },
) {
  const sorted = matching(db, filter).innerJoin("candidates", "candidates.id", "candidate_id")
    .select([
      "candidates.serial",
      "jobs.serial as jobSerial",
      "candidate_id as candidateId",
      "job_id as jobId",
      "title as jobTitle",
      "stage",
      "stage_name as stageName",
      "stage_since as since",
    ])
    .orderBy("stage_since").orderBy("candidates.serial").orderBy("jobs.serial");
  const after = page.afterIn?.[list];
  if (!after) return await onceForAllPages(page, `${list} ${page.size}`, () => sorted.limit(page.size + 1).execute());
  const [since, serial, jobSerial] = after as [string, number, number];
  return pageAfter(await onceForAllPages(page, list, () => sorted.execute()), {
    size: page.size,
    follows: (row) => row.since === since ? (row.serial - serial || row.jobSerial - jobSerial) > 0 : row.since > since,
  });
}

/** The application that a caller means, who may leave out the job if there is only one. */
export function theApplication(
  applications: readonly Application[],
  { candidateId, what }: { candidateId: string; what: string },
) {
  if (applications.length === 1) return applications[0]!;
  if (applications.length === 0) {
    throw new ToolError(
      "APPLICATION_NOT_FOUND",
      `${candidateId} has no ${what}, and nothing was changed. get_candidate lists what they have.`,
    );
  }
  const listed = applications.map(({ jobId, jobTitle, stage }) => ({ jobId, jobTitle, stage }));
  const choices = some(listed.map(({ jobId, jobTitle, stage }) => `${jobId} (${jobTitle}, ${stage})`));
  const message = `${candidateId} has more than one ${what}, and nothing was changed. Give one jobId: ${choices}.`;
  throw new ToolError("AMBIGUOUS_APPLICATION", message, { applications: listed.slice(0, 50) });
}
