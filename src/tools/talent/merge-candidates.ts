import { z } from "zod";
import { defineTool } from "../define.ts";
import * as field from "../fields.ts";
import { mayReadCandidates, SCOPES } from "../scopes.ts";
import * as shape from "../shapes.ts";

export const mergeCandidates = defineTool({
  name: "merge_candidates",
  title: "Merge duplicates",
  description: "Makes two records of one person into one, once the user has confirmed. It keeps both histories, all " +
    "resumes and any legal hold; keepId's resume is the one that is scored. It cannot be undone.",
  toolset: "talent",
  scope: SCOPES.writeCandidates,
  effect: "destructive",
  input: z.object({ keepId: field.id, mergeId: field.id }),
  output: z.object({ outcome: z.literal("merged"), candidate: shape.changedCandidate }),
  untrusted: [...shape.CANDIDATE_UNTRUSTED, "preview", "message"],
  overflows: shape.CANDIDATE_LISTS,
  confirm: { ask: (args, { app, db }) => app.merging.question(args, db) },
  async run(args, { app, call }) {
    await app.merging.merge(args, call);
    const { candidate } = mayReadCandidates(call.caller)
      ? await app.candidates.describe(args.keepId)
      : { candidate: { id: args.keepId } };
    return { outcome: "merged" as const, candidate };
  },
});
