import { z } from "zod";
import { ToolError } from "../../toolkit/tool-error.ts";
import { addNotes, applicationsTo, changeStages, stageNameOf, storedCandidates } from "../candidates/mod.ts";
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
    candidateIds: z.array(field.id).min(1).max(1000),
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
  async run({ jobId, candidateIds, stage: word, note, ifStages = {} }, { app, call }) {
    const to = stageMeant(await storedJob(app.database.db, jobId), word), stage = to.kind;
    if (stage === "rejected") {
      throw invalid("Only reject_candidate rejects, as it asks a person first. Nothing was changed.");
    }
    // Otherwise a bulk withdrawal would be a bulk rejection that nobody confirmed.
    if (stage === "withdrawn" && new Set(candidateIds).size > 1) {
      throw invalid("A withdrawal is one person's decision: give one candidate in each call. Nothing was changed.");
    }
    return await call.write(async (db) => {
      const job = await storedJob(db, jobId);
      const ids = (await storedCandidates(db, candidateIds)).map(({ id }) => id);
      const applications = await applicationsTo(db, jobId, ids);
      const stages = new Map([...applications].map(([id, each]) => [id, stageNameOf(each)]));
      if (ids.some((id) => id in ifStages && ifStages[id] !== (stages.get(id) ?? ""))) {
        throw new ToolError("STAGE_CHANGED", "Someone else has changed the stage first. Nobody was moved: look again.");
      }
      if (job.status === "closed" && stages.size < ids.length) throw jobClosed(job);
      const there = stagesMeant(job, [word]).map(({ name }) => name);
      const moving = ids.filter((id) => !there.includes(stages.get(id)!));
      const change = { jobId, stage, stageName: to.name, note, at: new Date().toISOString(), actor: call.caller.id };
      await changeStages(db, moving.map((candidateId) => ({ ...change, candidateId })));
      if (note) {
        // Those who are there already get no entry in their history that could hold it.
        const written = { jobId, text: note, at: change.at, author: change.actor };
        await addNotes(
          db,
          ids.filter((id) => there.includes(stages.get(id)!)).map((candidateId) => ({ ...written, candidateId })),
        );
      }
      const reopened = moving.filter((id) => applications.get(id)?.stage === "rejected").length;
      const booked = stage === "withdrawn" ? await comingInterviews(db, [{ jobId, candidateId: ids[0] }]) : undefined;
      return {
        moved: moving.length,
        reopened,
        unchanged: ids.length - moving.length,
        stage,
        stageName: ownName(to),
        interviewsToCancel: booked,
      };
    });
  },
});
