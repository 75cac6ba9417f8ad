import { z } from "zod";
import { defineTool } from "../define.ts";
import * as field from "../fields.ts";
import { SCOPES } from "../scopes.ts";
import * as shape from "../shapes.ts";

export const exportCandidate = defineTool({
  name: "export_candidate",
  title: "Export a person's data",
  description: "Gives everything held on one person, for when they ask to see it: profile, texts, links to their " +
    "files, history, notes, scores and audit events.",
  toolset: "talent",
  scope: SCOPES.readCandidates,
  effect: "read",
  input: z.object({ candidateId: field.id }),
  output: z.object({
    candidate: shape.changedCandidate,
    selfReported: z.record(shape.text, shape.maybeText),
    matchResults: z.array(z.object({ jobId: shape.text, total: shape.maybeNumber, at: shape.text })),
    notifications: z.array(shape.notification),
    originals: z.array(z.object({ filename: shape.text, uri: shape.text })),
    text: shape.text,
    auditEvents: z.array(z.object({ at: shape.text, tool: shape.text, outcome: shape.text })),
  }),
  personal: true,
  // Each export adds to the audit events that the next would list, so later pages come from the first.
  costly: true,
  untrusted: [
    ...shape.CANDIDATE_UNTRUSTED,
    "corrections",
    "selfReported",
    "matchResults",
    "notifications[].name",
    "originals",
    "text",
  ],
  overflows: [...shape.CANDIDATE_LISTS, "matchResults", "notifications", "originals", "text", "auditEvents"],
  run: (args, { app, call }) => app.privacy.export(args, call),
});
