import { z } from "zod";
import { defineTool } from "../shared/app.ts";
import * as field from "../shared/fields.ts";
import { SCOPES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import type { CandidateResume } from "./candidates.ts";
import { describeCandidate } from "./describe.ts";
import { feedbackOn } from "./reviews.ts";

/** The resume without what says who wrote it. */
export function blinded({ text, reading: { personal } }: CandidateResume): string {
  const kept = personal.map(({ start }, i) => text.slice(personal[i - 1]?.end ?? 0, start));
  return [...kept, text.slice(personal.at(-1)?.end ?? 0)].join("[withheld]");
}

export const getCandidate = defineTool({
  name: "get_candidate",
  title: "Get a candidate",
  description: "Gives one person's profile, applications, notes, reviews, interviews and possible duplicates.",
  toolset: "talent",
  scope: SCOPES.readCandidates,
  effect: "read",
  input: z.object({
    candidateId: field.id,
    includeText: z.boolean().optional().describe("Adds the resume's text."),
    blind: z.boolean().optional().describe("Takes name, contacts and personal details out of that text."),
  }),
  output: z.object({ candidate: shape.candidate.extend(shape.feedback), text: shape.maybeText }),
  personal: true,
  untrusted: [...shape.CANDIDATE_UNTRUSTED, ...shape.FEEDBACK_LISTS, "text"],
  overflows: [...shape.CANDIDATE_LISTS, ...shape.FEEDBACK_LISTS, "text"],
  async run({ candidateId, includeText, blind }, { app, call }) {
    const { candidate, resume } = await describeCandidate(app, candidateId);
    const feedback = await feedbackOn(app.database.db, candidateId, call.caller);
    return {
      candidate: { ...candidate, ...feedback },
      text: includeText ? (blind ? blinded(resume) : resume.text) : undefined,
    };
  },
});
