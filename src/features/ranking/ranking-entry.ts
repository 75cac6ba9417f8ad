import type { RequirementFit, RequirementStatus } from "../../domain/score/fit.ts";
import type { Opinion } from "./match-results.ts";
import { clipped } from "../shared/failures.ts";
import type { Ranked } from "./ranking.ts";

/** Twenty entries of this length fit in one result. */
const LONGEST_ENTRY = 1800;
const MOST_FLAGS = 5;

/** Where not all fit, a recruiter would rather hear of what is required, and of what is missing. */
const urgency = ({ importance, status }: RequirementFit): number =>
  (importance === "required" ? 2 : 0) + (status === "met" ? 0 : 1);

/** One line of a ranking: who, how well, and the labels of what they meet and miss. */
export function rankingEntry({ rank, stage, fit, resume, flaggedAnswers }: Ranked, opinion?: Opinion) {
  const { candidateId, file, reading: { profile, warnings } } = resume;
  const title = profile.roles.find((role) => role.title)?.title;
  const entry = {
    rank,
    candidateId,
    name: profile.name && clipped(profile.name, 80),
    total: fit.total,
    coverage: fit.coverage,
    stage,
    title: title && clipped(title, 80),
    file: clipped(file, 260),
    warnings: warnings.length > 0 ? warnings.map(({ code }) => code) : undefined,
    flaggedAnswers: flaggedAnswers?.slice(0, MOST_FLAGS)
      .map(({ question, answer }) => ({ question: clipped(question, 90), answer: clipped(answer, 40) })),
    opinion: opinion &&
      { by: opinion.by, score: opinion.score, summary: opinion.summary && clipped(opinion.summary, 300) },
  };

  let room = LONGEST_ENTRY - JSON.stringify(entry).length;
  const listed = fit.requirements.toSorted((a, b) => urgency(b) - urgency(a))
    .filter(({ label }) => (room -= JSON.stringify(label).length + 1) >= 0);
  const labels = (wanted: RequirementStatus) =>
    listed.filter(({ status }) => status === wanted).map(({ label }) => label);
  const unknown = labels("unknown");
  return {
    ...entry,
    met: labels("met"),
    partial: labels("partial"),
    missing: labels("not_found"),
    unknown: unknown.length > 0 ? unknown : undefined,
    unlisted: fit.requirements.length - listed.length || undefined,
  };
}
