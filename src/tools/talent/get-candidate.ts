import { z } from "zod";
import { defineTool } from "../define.ts";
import * as field from "../fields.ts";
import { SCOPES } from "../scopes.ts";
import * as shape from "../shapes.ts";

export const getCandidate = defineTool({
  name: "get_candidate",
  title: "Get a candidate",
  description: "Gives one person's profile, applications, notes and possible duplicates.",
  toolset: "talent",
  scope: SCOPES.readCandidates,
  effect: "read",
  input: z.object({
    candidateId: field.id,
    includeText: z.boolean().optional().describe("Adds the resume's text."),
    blind: z.boolean().optional().describe("Takes name, contacts and personal details out of that text."),
  }),
  output: z.object({ candidate: shape.candidate, text: shape.maybeText }),
  personal: true,
  untrusted: [...shape.CANDIDATE_UNTRUSTED, "text"],
  overflows: [...shape.CANDIDATE_LISTS, "text"],
  run: (args, { app, call }) => app.candidates.get(args, call),
});
