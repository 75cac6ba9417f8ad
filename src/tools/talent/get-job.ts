import { z } from "zod";
import { defineTool } from "../define.ts";
import * as field from "../fields.ts";
import { SCOPES } from "../scopes.ts";
import * as shape from "../shapes.ts";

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
  output: z.object({ job: shape.job.extend({ text: shape.text }), servedRegion: shape.text }),
  headers: { "Mcp-Param-Region": "region" },
  overflows: ["job.requirements", "job.text"],
  run: (args, { app }) => app.jobs.get(args),
});
