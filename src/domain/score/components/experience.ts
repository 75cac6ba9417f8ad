import { duration } from "../evidence.ts";
import { type Explained, ONLY_PREFERRED, type Reason, type ScoreComponent } from "./component.ts";

const WEIGHT = 12;

const verdictsOf = ({ scorer, requirements }: Explained) =>
  requirements.filter((_, at) => ["years", "ceiling"].includes(scorer.verdicts.criteria[at]!.about));

/** The years in such work, against those asked for and any ceiling. */
export const experience: ScoreComponent = {
  weight({ yearsPreferred }, { verdicts }) {
    if (verdicts.positionOf("years") < 0 && verdicts.positionOf("ceiling") < 0) return 0;
    return WEIGHT * (yearsPreferred ? ONLY_PREFERRED : 1);
  },
  scoring: (_, { career }) => () => career.yearsCredit,
  known: (explained) => verdictsOf(explained).some(({ status }) => status !== "unknown") ? 1 : 0,
  explain: (explained) => ({ ...reasonOf(explained), evidence: explained.roleEvidence }),
  unknown: "No dated role shows such work",
};

function reasonOf(explained: Explained): Reason {
  const { scorer: { career }, advert: { maxYears }, resume, raw } = explained;
  const isOver = maxYears !== undefined && career.monthsByTitles > maxYears * 12;
  const reason = raw >= 1 ? "enough_years" : isOver ? "too_many_years" : "too_few_years";
  if (verdictsOf(explained).some(({ overriddenBy }) => overriddenBy)) {
    return { reason, detail: "A person ruled on the years." };
  }
  if (career.doubt && !isOver) return { reason, detail: verdictsOf(explained)[0]!.detail! };
  const all = duration(resume.reading.profile.experienceMonths ?? 0);
  const counted = duration(isOver ? career.monthsByTitles : career.months);
  const asked = maxYears && (isOver || !career.monthsAsked)
    ? `at most ${duration(maxYears * 12)}`
    : duration(career.monthsAsked);
  return { reason, detail: `Of ${all} of work, ${counted} count for this job; it asks for ${asked}.` };
}
