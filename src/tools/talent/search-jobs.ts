import { z } from "zod";
import { defineTool } from "../define.ts";
import * as field from "../fields.ts";
import { SCOPES } from "../scopes.ts";
import * as shape from "../shapes.ts";

export const searchJobs = defineTool({
  name: "search_jobs",
  title: "Search jobs",
  description: "Lists saved jobs, newest first, a page at a time. Use it to find a job's id.",
  toolset: "talent",
  scope: SCOPES.readJobs,
  effect: "read",
  input: z.object({
    query: field.line.optional().describe("Words that must all be in the advert."),
    requiredSkillIds: z.array(field.id).max(50).optional().describe("Skills that the job requires, by id or name."),
    countryCode: field.countryCode.optional(),
    arrangement: field.arrangement.optional(),
    status: field.jobStatus.optional(),
  }),
  output: z.object({
    jobs: z.array(
      z.object({
        id: shape.text,
        title: shape.text,
        status: field.jobStatus,
        location: shape.maybeText,
        requiredSkills: shape.texts,
      }),
    ),
    totalMatches: shape.number,
  }),
  paged: true,
  run: (args, { app, call }) => app.jobs.search(args, call),
});
