import { z } from "zod";
import { OPEN_STAGES } from "../../domain/pipeline/stages.ts";
import { defineTool } from "../shared/app.ts";
import * as field from "../shared/fields.ts";
import { idFor, takeNumbers } from "../shared/ids.ts";
import { currentRules } from "../shared/rules.ts";
import { mayReadCandidates, SCOPES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import type { Db } from "../shared/tables.ts";
import { advertText } from "./advert-text.ts";
import { corrections, correctionsIn } from "./corrections.ts";
import { describeJob, jobClosed, jobsWhere, putJob, type StoredJob, storedJob } from "./jobs.ts";
import { existingJob, revisedJob } from "./revise.ts";

const stillOpen = z.array(z.object({ candidateId: shape.text, name: shape.maybeText, stage: field.stage }));

/** Those who are waiting for a decision, the furthest on first. */
async function inProgress(db: Db, { jobId, withNames }: { jobId: string; withNames: boolean }) {
  const rows = await db.selectFrom("applications").innerJoin("candidates", "candidates.id", "candidate_id")
    .select(["candidate_id as candidateId", "name", "stage"]).where("job_id", "=", jobId).where(
      "stage",
      "in",
      OPEN_STAGES,
    ).orderBy("serial").execute();
  return rows.map(({ name, ...row }) => ({ ...row, name: withNames && name || undefined }))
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
    reference: field.filledLine.optional().describe(
      "Your own key for the advert. Saving under it again updates that job.",
    ),
  }),
  output: z.object({ job: shape.job, created: z.boolean(), stillOpen: stillOpen.optional() }),
  untrusted: ["stillOpen[].name"],
  overflows: ["job.requirements", "job.notScored", "stillOpen"],
  async run({ jobId, reference, status, text, document, ...fields }, { app, call }) {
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
      const job: StoredJob = {
        ...revised,
        id: idFor("job", serial),
        serial,
        reference: reference ?? existing?.reference,
        status: status ?? existing?.status ?? "open",
        createdAt: existing?.createdAt ?? now,
        updatedAt: now,
      };
      const [earlierHolder] = reference === undefined ? [] : await jobsWhere(db, { reference });
      if (earlierHolder && earlierHolder.id !== job.id) await putJob(db, { ...earlierHolder, reference: undefined });
      const isUnchanged = existing && !fields.flagAnswers &&
        (["advertDigest", "versions", "status", "reference"] as const)
          .every((field) => existing[field] === job[field]);
      if (!isUnchanged) await putJob(db, job);
      const left = status === "closed"
        ? await inProgress(db, { jobId: job.id, withNames: mayReadCandidates(call.caller) })
        : undefined;
      return { job: describeJob(job), created: !existing, stillOpen: left };
    });
  },
});
