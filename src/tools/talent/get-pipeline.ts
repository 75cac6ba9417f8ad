import { z } from "zod";
import { defineTool } from "../define.ts";
import * as field from "../fields.ts";
import { SCOPES } from "../scopes.ts";
import * as shape from "../shapes.ts";

const waiting = z.array(
  z.object({
    candidateId: shape.text,
    name: shape.maybeText,
    jobId: shape.text,
    stage: field.stage,
    days: shape.number,
  }),
);

export const getPipeline = defineTool({
  name: "get_pipeline",
  title: "What needs me today?",
  description: "Answers what needs the recruiter today, for one job or all open ones: the count at each stage, and " +
    "the 25 longest waiting of those who are new, stale, or not yet told of an offer or rejection.",
  toolset: "talent",
  scope: SCOPES.readCandidates,
  effect: "read",
  input: z.object({
    jobId: field.id.optional(),
    staleAfterDays: z.int().min(0).max(3650).optional().describe("7 unless given."),
  }),
  output: z.object({
    stages: z.array(z.object({ name: field.stage, count: shape.number })),
    counts: z.object({ new: shape.number, stale: shape.number, notTold: shape.number }),
    new: waiting,
    stale: waiting,
    notTold: waiting,
  }),
  personal: true,
  untrusted: ["new[].name", "stale[].name", "notTold[].name"],
  overflows: ["new", "stale", "notTold"],
  run: (args, { app, call }) => app.pipeline.overview(args, call),
});
