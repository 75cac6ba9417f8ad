import { z } from "zod";
import { missingRequired, type RequirementFit, type RequirementStatus } from "../../domain/score/fit.ts";
import { type Application, standInFor } from "../candidates/mod.ts";
import { clipped } from "../shared/failures.ts";
import * as field from "../shared/fields.ts";
import * as shape from "../shared/shapes.ts";
import type { Ranked } from "./ranking.ts";

/** Twenty entries of this length fit in one result. */
const LONGEST_ENTRY = 1750;
const MOST_EARLIER_JOBS = 3;
const MOST_FLAGS = 5;

/** Where not all fit, a recruiter would rather hear of what is required, and of what is missing. */
const urgency = ({ importance, status }: RequirementFit): number =>
  (importance === "required" ? 2 : 0) + (status === "met" ? 0 : 1);

/** One line of a ranking: who, how well, and the labels of what they meet and miss. */
export function rankingEntry(
  { rank, previousRank, stage, stageName, fit, resume, flaggedAnswers }: Ranked,
  { opinion, reviews, elsewhere }: {
    opinion?: shape.Opinion;
    reviews?: z.output<typeof shape.reviewTally>;
    elsewhere: readonly Application[];
  },
) {
  const { candidateId, file, reading: { profile, warnings } } = resume;
  const title = profile.roles.find((role) => role.title)?.title;
  const entry = {
    rank,
    previousRank,
    candidateId,
    name: profile.name && clipped(profile.name, 80),
    knownAs: standInFor(resume),
    total: fit.total,
    coverage: fit.coverage,
    stage,
    stageName,
    title: title && clipped(title, 80),
    file: clipped(file, 260),
    warnings: warnings.length > 0 ? warnings.map(({ code }) => code) : undefined,
    flaggedAnswers: flaggedAnswers?.slice(0, MOST_FLAGS)
      .map(({ question, answer }) => ({ question: clipped(question, 90), answer: clipped(answer, 40) })),
    history: elsewhere.length > 0
      ? elsewhere.slice(-MOST_EARLIER_JOBS).map(({ jobId, jobTitle, stage, stageSince }) => ({
        jobId,
        jobTitle: clipped(jobTitle, 60),
        stage,
        on: stageSince.slice(0, 10),
      }))
      : undefined,
    reviews,
    opinion: opinion &&
      { by: opinion.by, score: opinion.score, summary: opinion.summary && clipped(opinion.summary, 300) },
  };

  let room = LONGEST_ENTRY - JSON.stringify(entry).length - '"missingRequired":[],'.length;
  const listed = fit.requirements.toSorted((a, b) => urgency(b) - urgency(a))
    .filter((each) => (room -= (JSON.stringify(each.label).length + 1) * (urgency(each) === 3 ? 2 : 1)) >= 0);
  const labels = (wanted: RequirementStatus) =>
    listed.filter(({ status }) => status === wanted).map(({ label }) => label);
  const unknown = labels("unknown");
  return {
    ...entry,
    met: labels("met"),
    partial: labels("partial"),
    missing: labels("not_found"),
    missingRequired: missingRequired({ requirements: listed }),
    unknown: unknown.length > 0 ? unknown : undefined,
    unlisted: fit.requirements.length - listed.length || undefined,
  };
}

export const entryShape = z.object({
  rank: shape.number,
  previousRank: shape.maybeNumber,
  candidateId: shape.text,
  ...shape.named,
  total: shape.number,
  coverage: shape.number,
  stage: field.stageKind.optional(),
  stageName: shape.maybeText,
  title: shape.maybeText,
  file: shape.text,
  warnings: shape.texts.optional(),
  history: z.array(z.object({ jobId: shape.text, jobTitle: shape.text, stage: field.stageKind, on: shape.text }))
    .optional()
    .describe("Their latest applications to other jobs."),
  reviews: shape.reviewTally.optional(),
  opinion: shape.opinion.optional(),
  flaggedAnswers: z.array(z.object({ question: shape.text, answer: shape.text })).optional(),
  met: shape.texts,
  partial: shape.texts,
  missing: shape.texts,
  missingRequired: shape.texts.describe("The must-haves that are not met in full."),
  unknown: shape.texts.optional(),
  unlisted: shape.maybeNumber.describe("How many requirements the lists had no room for."),
});
