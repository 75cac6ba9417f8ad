import { z } from "zod";
import { defineTool } from "../define.ts";
import * as field from "../fields.ts";
import { SCOPES } from "../scopes.ts";
import * as shape from "../shapes.ts";
import { SHORTLIST_APP_URI } from "../resources.ts";

export const rankCandidates = defineTool({
  name: "rank_candidates",
  title: "Rank candidates",
  description: "Ranks people for a job, best first, a page at a time, with what each meets and misses. 85 or more " +
    "meets every requirement in a like role; under 40 is another field.",
  toolset: "talent",
  scope: SCOPES.readCandidates,
  effect: "read",
  input: z.object({
    jobId: field.id,
    pool: z.enum(["applicants", "all"]).optional().describe("all also finds past applicants to other jobs."),
  }),
  output: z.object({
    job: z.object({ id: shape.text, title: shape.text }),
    entries: z.array(z.object({
      rank: shape.number,
      candidateId: shape.text,
      name: shape.maybeText,
      total: shape.number,
      coverage: shape.number,
      stage: field.stage.optional(),
      file: shape.text,
      met: shape.texts,
      partial: shape.texts,
      missing: shape.texts,
    })),
    totalMatches: shape.number,
  }),
  personal: true,
  paged: true,
  untrusted: ["entries[].name", "entries[].title", "entries[].file", "entries[].opinion"],
  meta: { ui: { resourceUri: SHORTLIST_APP_URI } },
  run: (args, { app, call }) => app.scores.ranked(args, call),
});
