import { z } from "zod";
import { USUAL_STAGES } from "../../domain/pipeline/job-stages.ts";
import { OPEN_STAGES } from "../../domain/pipeline/stages.ts";
import { defineTool } from "../shared/app.ts";
import { invalid } from "../shared/failures.ts";
import * as field from "../shared/fields.ts";
import { idFor, takeNumbers } from "../shared/ids.ts";
import { currentRules } from "../shared/rules.ts";
import { mayReadCandidates, SCOPES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import type { Db } from "../shared/tables.ts";
import { seeingAll } from "../shared/teams.ts";
import { advertText } from "./advert-text.ts";
import { comingInterviews, interviewsToCancel } from "./coming-interviews.ts";
import { corrections, correctionsIn } from "./corrections.ts";
import { describeJob, jobClosed, jobsWhere, putJob, type StoredJob, storedJob } from "./jobs.ts";
import { existingJob, revisedJob } from "./revise.ts";
import { rearrangeStages } from "./stages.ts";

const stillOpen = z.array(z.object({ candidateId: shape.text, name: shape.maybeText, ...shape.stage }));

/** Those who are waiting for a decision, the furthest on first. */
async function inProgress(db: Db, { jobId, withNames }: { jobId: string; withNames: boolean }) {
  const rows = await db.selectFrom("applications").innerJoin("candidates", "candidates.id", "candidate_id")
    .select(["candidate_id as candidateId", "name", "stage", "stage_name"]).where("job_id", "=", jobId).where(
      "stage",
      "in",
      OPEN_STAGES,
    ).orderBy("serial").execute();
  return rows.map(({ name, stage_name, ...row }) => ({
    ...row,
    stageName: stage_name ?? undefined,
    name: withNames && name || undefined,
  }))
    .sort((a, b) => OPEN_STAGES.indexOf(b.stage) - OPEN_STAGES.indexOf(a.stage));
}

export const saveJob = defineTool({
  name: "save_job",
  title: "Save a job",
  description: "Saves an advert as a job and shows what was understood: check that with the user. The advert may be " +
    "text, HTML, a file, or a schema.org, Greenhouse or Lever posting. With jobId it corrects, reweights or " +
    "closes a job. The same advert again returns the open job that exists.",
  toolset: "talent",
  scope: SCOPES.writeJobs,
  effect: "write",
  input: z.object({
    jobId: field.id.optional(),
    text: z.string().optional().describe("The advert."),
    document: field.inlineDocument.optional().describe("The advert as a file."),
    ...corrections.shape,
    status: field.jobStatus.optional(),
    stages: z.array(z.object({ name: field.stage, kind: field.stageKind, was: field.stage.optional() })).max(30)
      .optional()
      .describe("The job's own, in order; was renames one. Other tools take a name or a kind."),
    manager: field.line.optional(),
    team: z.array(field.filledLine).max(200).optional().describe(
      "Token subjects or e-mail addresses. Over HTTP only they see the job.",
    ),
    openings: z.int().min(1).max(10_000).optional(),
    reference: field.filledLine.optional().describe(
      "Your own key for the advert. Saving under it again updates that job.",
    ),
  }),
  output: z.object({ job: shape.job, created: z.boolean(), stillOpen: stillOpen.optional(), interviewsToCancel }),
  untrusted: ["stillOpen[].name"],
  overflows: ["job.requirements", "job.notScored", "stillOpen"],
  async run({ jobId, reference, status, stages, manager, team, openings, text, document, ...fields }, { app, call }) {
    const source = await advertText({ text, document }, app.reader);
    const rules = await currentRules(app);
    const change = { source, corrections: correctionsIn(fields) };
    return await call.write(async (db) => {
      const found = jobId ? await storedJob(db, jobId) : await existingJob(db, { ...change, reference });
      const isClosed = found?.status === "closed" && !jobId && !status;
      // An advert's file is often used again, for another vacancy.
      const isAnotherJob = isClosed && source &&
        revisedJob(undefined, { ...change, rules }).advert.title !== found.advert.title && source.text !== found.text;
      if (isClosed && !isAnotherJob) throw jobClosed(found);
      const existing = isAnotherJob ? undefined : found;
      const revised = revisedJob(existing, { ...change, rules });
      const now = new Date().toISOString();
      const serial = existing?.serial ?? await takeNumbers(db, "job");
      const [id, before] = [idFor("job", serial), existing?.stages ?? USUAL_STAGES];
      const job: StoredJob = {
        ...revised,
        id,
        serial,
        reference: reference ?? existing?.reference,
        status: status ?? existing?.status ?? "open",
        stages: stages ? await rearrangeStages(db, { jobId: id, before, listed: stages }) : before,
        manager: (manager ?? existing?.manager) || undefined,
        team: team === undefined ? existing?.team : team.length > 0 ? [...new Set(team)] : undefined,
        openings: openings ?? existing?.openings,
        createdAt: existing?.createdAt ?? now,
        updatedAt: now,
      };
      const [earlierHolder] = reference === undefined ? [] : await jobsWhere(db, { reference });
      if (
        reference !== undefined && !earlierHolder && (await seeingAll(() => jobsWhere(db, { reference }))).length > 0
      ) {
        throw invalid("That reference cannot be used, and nothing was saved. Choose another.");
      }
      if (earlierHolder && earlierHolder.id !== job.id) await putJob(db, { ...earlierHolder, reference: undefined });
      const isUnchanged = existing && !fields.flagAnswers &&
        (["advertDigest", "versions", "status", "reference", "stages", "manager", "team", "openings"] as const)
          .every((field) => existing[field] === job[field]);
      if (!isUnchanged) await putJob(db, job);
      const left = status === "closed"
        ? await inProgress(db, { jobId: job.id, withNames: mayReadCandidates(call.caller) })
        : undefined;
      const booked = left && await comingInterviews(db, [{ jobId: job.id }]);
      return { job: describeJob(job), created: !existing, stillOpen: left, interviewsToCancel: booked };
    });
  },
});
