import { z } from "zod";
import { defineTool } from "../define.ts";
import * as field from "../fields.ts";
import { SCOPES } from "../scopes.ts";
import * as shape from "../shapes.ts";

/** The question names every one of them, and a person has to be able to read it. */
const MOST_AT_ONCE = 150;

export const rejectCandidate = defineTool({
  name: "reject_candidate",
  title: "Reject candidates",
  description: "Rejects one or several people for a job, once the user has confirmed. Use it only when the user " +
    "asks, never because of a score. Without jobId it takes each person's only open application. It writes to " +
    "nobody.",
  toolset: "talent",
  scope: SCOPES.reject,
  effect: "destructive",
  input: z.object({
    candidateId: field.id.optional(),
    candidateIds: z.array(field.id).max(MOST_AT_ONCE).optional(),
    jobId: field.id.optional(),
    reason: z.string().trim().max(2000).optional(),
  }),
  output: z.object({
    outcome: z.literal("rejected"),
    rejected: z.array(z.object({ candidateId: shape.text, jobId: shape.text })),
  }),
  untrusted: ["preview", "message"],
  confirm: { ask: (args, { app, db }) => app.rejection.question(args, db) },
  run: (args, { app, call }) => app.rejection.reject(args, call),
});
