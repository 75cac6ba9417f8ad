import { z } from "zod";
import { DEGREES } from "../../domain/resume/profile.ts";
import { COMPONENT_NAMES } from "../../domain/score/fit.ts";
import { SENIORITIES } from "../../domain/titles/role-family.ts";
import { defineTool } from "../shared/app.ts";
import * as field from "../shared/fields.ts";
import { idFor, takeNumbers } from "../shared/ids.ts";
import { currentRules } from "../shared/rules.ts";
import { SCOPES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import { advertText } from "./advert-text.ts";
import { describeJob, jobsWhere, putJob, type StoredJob, storedJob } from "./jobs.ts";
import { existingJob, onlyGiven, revisedJob } from "./revise.ts";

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
    title: field.filledLine.optional(),
    requiredSkills: z.array(field.line).max(100).optional().describe(
      'Replaces the list. Names, "A or B", or any phrase.',
    ),
    preferredSkills: z.array(field.line).max(100).optional(),
    removeRequirements: z.array(field.line).max(100).optional().describe("Labels to drop."),
    weights: z.record(field.line, z.number().min(0).max(1000)).optional()
      .describe(`Relative, by a requirement's label or a component: ${COMPONENT_NAMES.join(", ")}.`),
    minYears: z.number().min(0).max(60).optional(),
    seniority: z.enum([...SENIORITIES, "none"]).optional(),
    degree: z.enum([...DEGREES, "none"]).optional(),
    location: field.line.optional(),
    countryCode: field.countryCode.optional(),
    arrangement: field.arrangement.optional(),
    penaliseOverqualified: z.boolean().optional(),
    flagAnswers: z.array(z.object({ question: field.filledLine, answer: field.filledLine })).max(20).optional()
      .describe('Form answers to point out in the ranking, such as "Right to work" and "No". Replaces the list.'),
    status: field.jobStatus.optional(),
    reference: field.filledLine.optional().describe(
      "Your own key for the advert. Saving under it again updates that job.",
    ),
  }),
  output: z.object({ job: shape.job, created: z.boolean() }),
  overflows: ["job.requirements", "job.notScored"],
  async run({ jobId, reference, status, text, document, seniority, degree, ...fields }, { app, call }) {
    const corrections = {
      ...fields,
      seniority: seniority === "none" ? "" as const : seniority,
      degree: degree === "none" ? "" as const : degree,
    };
    const source = await advertText({ text, document }, app.reader);
    const rules = await currentRules(app);
    const change = { source, corrections: onlyGiven(corrections) };
    return await call.write(async (db) => {
      const existing = jobId ? await storedJob(db, jobId) : await existingJob(db, { ...change, reference });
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
      return { job: describeJob(job), created: !existing };
    });
  },
});
