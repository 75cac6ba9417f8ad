import { z } from "zod";
import { Page } from "../../toolkit/page.ts";
import { defineTool } from "../shared/app.ts";
import * as field from "../shared/fields.ts";
import { currentRules, skillIdsFor } from "../shared/rules.ts";
import { SCOPES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import { jobsMatching } from "./jobs.ts";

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
        countryCode: shape.maybeText,
        arrangement: shape.maybeText,
        seniority: shape.maybeText,
        requiredSkills: shape.texts,
      }),
    ),
    totalMatches: shape.number,
  }),
  paged: true,
  async run({ requiredSkillIds = [], countryCode, ...filter }, { app, call }) {
    const skillIds = requiredSkillIds.length > 0
      ? skillIdsFor(requiredSkillIds, (await currentRules(app)).taxonomy)
      : [];
    const { total, rows } = await jobsMatching(app.database.db, {
      ...filter,
      skillIds,
      countryCode: countryCode?.toUpperCase(),
      page: call.page,
    });
    return { jobs: Page.of(rows, call.page.size), totalMatches: total };
  },
});
