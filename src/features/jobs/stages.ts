import { sql } from "kysely";
import {
  arrangedStages,
  type JobStage,
  type ListedStage,
  StageError,
  stagesCalled,
  successorOf,
  USUAL_STAGES,
  withKinds,
} from "../../domain/pipeline/job-stages.ts";
import type { Stage } from "../../domain/pipeline/stages.ts";
import { invalid, quoted, refusing, some } from "../shared/failures.ts";
import type { Db } from "../shared/tables.ts";

type Staged = { stages: readonly JobStage[] };

export const storedStages = (column: string | null): readonly JobStage[] => column ? JSON.parse(column) : USUAL_STAGES;

/** A name that only repeats its kind is neither stored nor shown. */
export const ownName = ({ name, kind }: JobStage): string | undefined => name === kind ? undefined : name;

/** Undefined for a job that has the usual seven. */
export const ownStages = ({ stages }: Staged): JobStage[] | undefined =>
  JSON.stringify(stages) === JSON.stringify(USUAL_STAGES) ? undefined : [...stages];

/**
 * The job's stages that these names or kinds stand for.
 *
 * @throws {ToolError} `INVALID_PARAMS`, with the stages that the job has.
 */
export function stagesMeant({ stages }: Staged, words: readonly string[]): JobStage[] {
  return words.flatMap((word) => {
    const called = stagesCalled(stages, word);
    if (called) return called;
    const names = some(stages.map(({ name }) => quoted(name)), 40);
    throw invalid(`The job has no stage ${quoted(word)}. It has: ${names}. save_job changes its stages.`);
  });
}

/** Where a move leads: to the stage of that name, or to the job's first of that kind. */
export function stageMeant(job: Staged, word: string): JobStage {
  return stagesMeant(job, [word])[0] ?? stagesCalled(USUAL_STAGES, word)![0]!;
}

/** The job's stages, after it has gained one for each of these kinds that it lacked. So everyone is at a listed stage. */
export async function stagesIncluding(db: Db, jobId: string, kinds: Iterable<Stage>): Promise<JobStage[]> {
  const job = await db.selectFrom("jobs").select("stages").where("id", "=", jobId).executeTakeFirstOrThrow();
  const before = storedStages(job.stages), stages = withKinds(before, kinds);
  if (stages.length > before.length) {
    await db.updateTable("jobs").set({ stages: JSON.stringify(stages) }).where("id", "=", jobId).execute();
  }
  return stages;
}

/** Inside a write: gives the job's new stages, and takes the people of renamed and removed ones along. */
export async function rearrangeStages(
  db: Db,
  { jobId, before, listed }: { jobId: string; before: readonly JobStage[]; listed: readonly ListedStage[] },
): Promise<JobStage[]> {
  const rows = await db.selectFrom("applications").select(["stage", "stage_name"]).distinct()
    .where("job_id", "=", jobId).execute();
  const occupied = rows.map(({ stage, stage_name }) => ({ name: stage_name ?? stage, kind: stage }));
  const after = refusing(StageError, () => arrangedStages(listed, occupied));
  if (occupied.length === 0) return after;
  // In one statement, as two stages may trade names.
  const cases = occupied.map((stage) =>
    sql`when ${stage.name} then ${ownName(successorOf(stage, { before, after, listed })) ?? null}`
  );
  await db.updateTable("applications").where("job_id", "=", jobId)
    .set({ stage_name: sql`case coalesce(stage_name, stage) ${sql.join(cases, sql` `)} end` }).execute();
  return after;
}
