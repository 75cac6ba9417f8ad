import { z } from "zod";
import { defineTool } from "../define.ts";
import * as field from "../fields.ts";
import { mayReadCandidates, SCOPES } from "../scopes.ts";
import * as shape from "../shapes.ts";

export const bulkScoreShortlist = defineTool({
  name: "bulk_score_shortlist",
  title: "Score a shortlist",
  description: "Scores up to 10,000 given people against a job, best first, and gives an application to those who " +
    "have none. Long runs become a task.",
  toolset: "talent",
  scope: SCOPES.writeCandidates,
  effect: "write",
  input: z.object({ jobId: field.id, candidateIds: z.array(field.id).min(1).max(10_000) }),
  output: z.object({
    entries: z.array(
      z.object({
        rank: shape.number,
        candidateId: shape.text,
        name: shape.maybeText,
        total: shape.number,
        coverage: shape.number,
      }),
    ),
    unmatchedCandidateIds: shape.texts,
    requestedCount: shape.number,
    scoredCount: shape.number,
  }),
  untrusted: ["entries[].name"],
  overflows: ["entries", "unmatchedCandidateIds"],
  isTask: () => true,
  async run(args, { app, call }) {
    const result = await app.scores.bulk(args, call);
    return mayReadCandidates(call.caller)
      ? result
      : { ...result, entries: result.entries.map(({ name: _, ...entry }) => entry) };
  },
});
