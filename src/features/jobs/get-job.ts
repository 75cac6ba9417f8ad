import { z } from "zod";
import { ToolError } from "../../toolkit/tool-error.ts";
import { defineTool } from "../shared/app.ts";
import * as field from "../shared/fields.ts";
import { currentRules } from "../shared/rules.ts";
import { SCOPES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import { describeJob, storedJob } from "./jobs.ts";
import { currentJob } from "./revise.ts";

export const getJob = defineTool({
  name: "get_job",
  title: "Get a job",
  description: "Gives one job's advert and the requirements that candidates are scored against.",
  toolset: "talent",
  scope: SCOPES.readJobs,
  effect: "read",
  input: z.object({
    jobId: field.id,
    region: z.string().trim().max(20).optional().describe("A country code. A job in another country is not served."),
  }),
  output: z.object({
    job: shape.job.extend({ text: shape.text, createdAt: shape.text, updatedAt: shape.text }),
    servedRegion: shape.text,
  }),
  headers: { "Mcp-Param-Region": "region" },
  overflows: ["job.requirements", "job.notScored", "job.text"],
  async run({ jobId, region }, { app }) {
    // A job without a country is served in every region.
    const job = currentJob(await storedJob(app.database.db, jobId), await currentRules(app));
    const [country, asked] = [job.advert.place?.countryCode, region?.toUpperCase()];
    if (asked && country && asked !== country) {
      const message =
        `Job ${job.id} is not served in region ${asked}: it is in ${country}. Ask with that region, or none.`;
      throw new ToolError("JOB_NOT_IN_REGION", message);
    }
    const { text, createdAt, updatedAt } = job;
    return { job: { ...describeJob(job), createdAt, updatedAt, text }, servedRegion: asked ?? country ?? "global" };
  },
});
