import { z } from "zod";
import { ToolError } from "../../toolkit/tool-error.ts";
import {
  addNotes,
  applicationsTo,
  candidatesAt,
  changeStages,
  stageNameOf,
  storedCandidates,
} from "../candidates/mod.ts";
import {
  comingInterviews,
  interviewsToCancel,
  jobClosed,
  ownName,
  stageMeant,
  stagesMeant,
  storedJob,
} from "../jobs/mod.ts";
import { defineTool } from "../shared/app.ts";
import { invalid } from "../shared/failures.ts";
import * as field from "../shared/fields.ts";
import { SCOPES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import type { Db } from "../shared/tables.ts";
import { presentGrounds } from "./decisions.ts";

interface Move {
  jobId: string;
  candidateIds?: string[];
  fromStage?: string;
  stage: string;
}

/** Who would move, and who is there already. */
async function planOf(db: Db, { jobId, candidateIds, fromStage, stage }: Move) {
  if (!candidateIds === !fromStage) throw invalid("Give either candidateIds or fromStage.");
  const job = await storedJob(db, jobId), to = stageMeant(job, stage);
  if (to.kind === "rejected") {
    throw invalid("Only reject_candidate rejects, as it asks a person first. Nothing was changed.");
  }
  // Otherwise a bulk withdrawal would be a bulk rejection that nobody confirmed.
  if (to.kind === "withdrawn" && new Set(candidateIds).size !== 1) {
    throw invalid("A withdrawal is one person's decision: give one candidate in each call. Nothing was changed.");
  }
  const ids = candidateIds
    ? (await storedCandidates(db, candidateIds)).map(({ id }) => id)
    : await candidatesAt(db, jobId, stagesMeant(job, [fromStage!]));
  const applications = await applicationsTo(db, jobId, ids);
  if (job.status === "closed" && applications.size < ids.length) throw jobClosed(job);
  const stageOf = (id: string) => applications.has(id) ? stageNameOf(applications.get(id)!) : "";
  const there = stagesMeant(job, [stage]).map(({ name }) => name);
  const { moving = [], staying = [] } = Object.groupBy(ids, (id) => there.includes(stageOf(id)) ? "staying" : "moving");
  const reopened = moving.filter((id) => applications.get(id)?.stage === "rejected").length;
  return { to, ids, moving, staying, reopened, stageOf };
}

export const moveCandidates = defineTool({
  name: "move_candidates",
  title: "Move candidates",
  description: "Moves people to a stage of a job, creating the application if there is none. It also reopens a " +
    "rejection. It cannot reject: use reject_candidate. withdrawn takes one person a call.",
  toolset: "talent",
  scope: SCOPES.writeCandidates,
  effect: "write",
  input: z.object({
    jobId: field.id,
    candidateIds: z.array(field.id).min(1).max(1000).optional(),
    fromStage: field.stage.optional().describe("Everyone there, in place of ids."),
    stage: field.stage,
    note: field.paragraph.optional(),
    ifStages: z.record(field.id, field.line).optional().describe("By id, where each must still be, or nobody moves."),
  }),
  output: z.object({
    moved: shape.number,
    reopened: shape.number,
    unchanged: shape.number,
    ...shape.stage,
    interviewsToCancel,
  }),
  async run({ note, ifStages = {}, ...move }, { app, call }) {
    const { jobId } = move, candidateIds = (await planOf(app.database.db, move)).moving;
    const grounds = await presentGrounds({ jobId, candidateIds }, { app, call });
    return await call.write(async (db) => {
      const { to, ids, moving, staying, reopened, stageOf } = await planOf(db, move);
      if (ids.some((id) => id in ifStages && ifStages[id] !== stageOf(id)) || moving.some((id) => !grounds.has(id))) {
        throw new ToolError("STAGE_CHANGED", "Someone else has changed the stage first. Nobody was moved: look again.");
      }
      call.concerns({ candidate: ids });
      const [at, actor] = [new Date().toISOString(), call.caller.id];
      const change = { jobId, stage: to.kind, stageName: to.name, note, at, actor };
      await changeStages(
        db,
        moving.map((candidateId) => ({ ...change, candidateId, grounds: grounds.get(candidateId) })),
      );
      // Those who are there already get no entry in their history that could hold it.
      if (note) {
        await addNotes(db, staying.map((candidateId) => ({ jobId, candidateId, text: note, at, author: actor })));
      }
      const booked = to.kind === "withdrawn" ? await comingInterviews(db, [{ jobId, candidateId: ids[0] }]) : undefined;
      return {
        moved: moving.length,
        reopened,
        unchanged: staying.length,
        stage: to.kind,
        stageName: ownName(to),
        interviewsToCancel: booked,
      };
    });
  },
});
