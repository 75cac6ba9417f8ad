import { z } from "zod";
import { defineTool } from "../define.ts";
import * as field from "../fields.ts";
import { SCOPES } from "../scopes.ts";
import * as shape from "../shapes.ts";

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
  }),
  output: z.object({ moved: shape.number, reopened: shape.number, unchanged: shape.number, stage: field.stage }),
  run: (args, { app, call }) => app.pipeline.move(args, call),
});
