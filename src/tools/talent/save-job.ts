import { z } from "zod";
import { COMPONENT_NAMES } from "../../domain/score/fit.ts";
import { DEGREES } from "../../domain/resume/profile.ts";
import { SENIORITIES } from "../../domain/titles/role-family.ts";
import { defineTool } from "../define.ts";
import * as field from "../fields.ts";
import { SCOPES } from "../scopes.ts";
import * as shape from "../shapes.ts";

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
    status: field.jobStatus.optional(),
    reference: field.filledLine.optional().describe(
      "Your own key for the advert. Saving under it again updates that job.",
    ),
  }),
  output: z.object({ job: shape.job, created: z.boolean() }),
  overflows: ["job.requirements"],
  run: ({ seniority, degree, ...args }, { app, call }) =>
    app.jobs.save({
      ...args,
      seniority: seniority === "none" ? "" : seniority,
      degree: degree === "none" ? "" : degree,
    }, call),
});
