import { z } from "zod";
import { defineTool } from "../define.ts";
import * as field from "../fields.ts";
import { SCOPES } from "../scopes.ts";
import * as shape from "../shapes.ts";

export const searchResumes = defineTool({
  name: "search_resumes",
  title: "Search resume files",
  description: "Searches the files in the resume folder by reading each one. For imported people, search_candidates " +
    "is much faster.",
  toolset: "resumes",
  scope: SCOPES.readCandidates,
  effect: "read",
  input: z.object({ query: field.query, directory: field.directory }),
  output: z.object({
    searched: shape.number,
    matches: z.array(z.object({ file: shape.text, snippet: shape.text })),
    unreadable: shape.fileFailures,
  }),
  personal: true,
  costly: true,
  untrusted: ["matches[].file", "matches[].snippet", "unreadable[].file"],
  overflows: ["matches", "unreadable"],
  run: (args, { app, call }) => app.resumes.search(args, call),
});
