import { z } from "zod";
import { defineTool } from "../define.ts";
import * as field from "../fields.ts";
import { SCOPES } from "../scopes.ts";
import * as shape from "../shapes.ts";

export const searchCandidates = defineTool({
  name: "search_candidates",
  title: "Search candidates",
  description: "Finds stored people by resume text and filters, newest first, with snippets. To order people by fit, " +
    "use rank_candidates.",
  toolset: "talent",
  scope: SCOPES.readCandidates,
  effect: "read",
  input: z.object({
    query: field.query.optional(),
    skillIds: z.array(field.id).max(50).optional().describe("Skills that they all have, by id or name."),
    place: field.line.optional().describe("A city, region or country."),
    minYears: z.number().min(0).max(100).optional(),
    tags: z.array(field.line).max(20).optional(),
    jobId: field.id.optional().describe("Only this job's applicants."),
    stage: field.stage.optional(),
  }),
  output: z.object({
    candidates: z.array(z.object({
      id: shape.text,
      name: shape.maybeText,
      title: shape.maybeText,
      location: shape.maybeText,
      experienceMonths: shape.maybeNumber,
      snippet: shape.maybeText,
    })),
    totalMatches: shape.number,
  }),
  personal: true,
  paged: true,
  untrusted: [
    "candidates[].name",
    "candidates[].title",
    "candidates[].location",
    "candidates[].snippet",
    "candidates[].tags",
  ],
  run: (args, { app, call }) => app.search.candidates(args, call),
});
