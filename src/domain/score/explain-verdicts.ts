import type { Span } from "../document.ts";
import { formatPlace } from "../places/place.ts";
import type { Skill } from "../skills/skill.ts";
import { measuredByYears } from "./career-match.ts";
import { DegreeFinding } from "./degree-match.ts";
import { duration, quote } from "./evidence.ts";
import { scoredRoles } from "./features.ts";
import type { Job, RequirementFit, Resume } from "./fit.ts";
import type { HeldSkill } from "./held-skills.ts";
import { Strength } from "./layout.ts";
import type { Scorer } from "./scorer.ts";
import { type Alternative, Validity, validityOf } from "./skill-match.ts";
import { heldDegrees, proofOfSchool } from "./subjects.ts";
import { type Criterion, Status, STATUS_NAMES } from "./verdicts.ts";

/** A score that has just been worked out, with what it was worked out from. */
export interface Scored extends Job {
  resume: Resume;
  scorer: Scorer;
  /** The resume's features. */
  words: Uint32Array;
  held: Map<Skill, HeldSkill>;
  terms: Map<number, Span>;
}

type Grounds = Pick<RequirementFit, "evidence" | "detail">;

const SETTINGS = {
  role: "Not used lately.",
  prose: "Named outside a dated role.",
  list: "Only listed.",
  beginner: "At a beginner's level.",
  intermediate: "At an intermediate level.",
  basic: "At a basic level.",
  correction: "Added by a person.",
};

const QUOTED = new Set<string>(["role", "prose", "list"]);

const DOUBTS: Record<NonNullable<HeldSkill["doubt"]>, string> = {
  colleague: "The resume names it only as someone else's.",
  client: "The resume names it only as a client's.",
  employer: "The resume names it only in describing an employer.",
  studying: "It is being studied for, and is not held yet.",
  lapsed: "It has lapsed.",
  wished: "The resume names it only as an aim.",
  denied: "The resume says that it is not held.",
  unclear: "It is named, but nothing says that the applicant has it.",
  byTitle: "Such a job often needs it, but the resume does not say that the applicant has it.",
};

const DEGREE_DETAILS = new Map<unknown, string>([
  [DegreeFinding.implied, "No diploma is named, but these studies imply one."],
  [DegreeFinding.byExperience, "Years in such work stand in for it."],
  [DegreeFinding.relatedSubject, "The degree is in a related subject."],
  [DegreeFinding.noSubject, "The resume does not give the degree's subject."],
  [DegreeFinding.otherSubject, "The degree is in another subject."],
  [DegreeFinding.oneShort, "The highest degree is one level lower."],
  [DegreeFinding.short, "The highest degree is lower."],
  [DegreeFinding.unread, "No awarded degree was found."],
]);

const GROUNDS: Record<Criterion["about"], (scored: Scored, at: number) => Grounds> = {
  requirement,
  years: (scored, at) => years(scored, at, scored.scorer.career.months),
  ceiling: (scored, at) => years(scored, at, scored.scorer.career.monthsByTitles),
  degree,
};

/** Each of the scorer's verdicts, with its quote and its reason. */
export function explainVerdicts(scored: Scored): RequirementFit[] {
  const { criteria, statuses } = scored.scorer.verdicts;
  return criteria.map(({ label, importance, about }, at) => {
    const { evidence, detail } = GROUNDS[about](scored, at);
    return { label, importance, status: STATUS_NAMES[statuses[at]!]!, evidence, ...detail && { detail } };
  });
}

function requirement(scored: Scored, at: number): Grounds {
  const asked = scored.advert.requirements[at]!, { atLeast = 1, skillIds } = asked;
  const found = scored.scorer.skills.found(at), [best] = found;
  if (!best) {
    const named = scored.resume.reading.notHeld?.find(({ id }) => skillIds.includes(id));
    return { evidence: quote(scored.resume, named?.span), detail: named && DOUBTS[named.why] };
  }
  const grounds = best.skill ? bySkill(scored, best.skill, best) : byPhrase(scored, best);
  if (asked.narrowedTo) {
    const span = scored.terms.get(scored.scorer.skills.narrowings[at]!.key);
    const note = `Nothing says ${asked.narrowedTo.map((words) => `"${words}"`).join(" or ")} of it.`;
    const detail = [grounds.detail, !span && note].filter(Boolean).join(" ");
    return { evidence: span ? quote(scored.resume, span) : grounds.evidence, detail };
  }
  if (atLeast === 1) return grounds;
  const count = found.filter(({ status }) => status === Status.met).length;
  return { evidence: grounds.evidence, detail: `Has ${count} of them, and ${atLeast} are asked for.` };
}

function bySkill({ taxonomy, held, resume, words }: Scored, skill: Skill, asked: Alternative): Grounds {
  const { use, months, strength, places, doubt } = held.get(skill)!;
  if (doubt) return { evidence: quote(resume, use.span), detail: DOUBTS[doubt] };
  const validity = validityOf(asked, words, 0), narrower = use.id !== skill.id && taxonomy.skill(use.id)?.displayName;
  // A narrower skill may show more use of it, but its own name makes the better quote.
  const named = narrower && resume.reading.uses.find(({ id, setting }) => id === skill.id && QUOTED.has(setting));
  const notes = [
    narrower && (named ? `Also shown by ${narrower}.` : `Implied by ${narrower}.`),
    (strength < Strength.work || use.setting === "correction") && SETTINGS[use.setting],
    months < asked.months && `Dated roles show ${duration(months)} of the ${duration(asked.months)} asked for.`,
    validity === Validity.unstated && "The resume does not say where it is valid.",
    validity === Validity.elsewhere && `It is held for another place: ${places.map(formatPlace).join("; ")}.`,
  ];
  return { evidence: quote(resume, (named || use).span), detail: notes.filter(Boolean).join(" ") };
}

function byPhrase({ terms, resume }: Scored, { phrase, said, status }: Alternative & { status: number }): Grounds {
  const sentence = said && terms.get(said.key);
  if (sentence) return { evidence: quote(resume, sentence) };
  const span = (phrase!.pairs.length > 0 ? phrase!.pairs : phrase!.words).map((term) => terms.get(term)).find(Boolean);
  return { evidence: quote(resume, span), detail: status === Status.met ? "" : "Part of the phrase is there." };
}

function years(scored: Scored, at: number, months: number): Grounds {
  const { career, verdicts } = scored.scorer;
  if (!career.isDated) return { evidence: "", detail: "No dated role was found." };
  const isYears = verdicts.criteria[at]!.about === "years";
  if (isYears && career.doubt) return { evidence: roleEvidence(scored), detail: yearsInDoubt(scored) };
  const byDegree = isYears && scored.advert.yearsByDegree?.length
    ? ` This applicant needs ${duration(career.monthsAsked)}.`
    : "";
  return {
    evidence: isYears && verdicts.statuses[at] === Status.not_found ? "" : roleEvidence(scored),
    detail: `${duration(months)} count as such work.${isYears ? ownWork(scored) : ""}${byDegree}`,
  };
}

function yearsInDoubt({ advert, scorer: { career } }: Scored): string {
  if (career.doubt === "rank") {
    return `${duration(career.months)} were in like work, but too few at the level asked for.`;
  }
  const skills = measuredByYears(advert).map((at) => advert.requirements[at]!.label).join("; ");
  return career.doubt === "skill"
    ? `${duration(career.months)} were in like work, but dated roles do not show the years in this: ${skills}.`
    : `${duration(career.months)} may have been such work, but neither the titles nor the skills show it.`;
}

function ownWork({ scorer: { career, roles }, resume }: Scored): string {
  const months = (resume.reading.profile.experienceMonths ?? 0) * roles.sameShare;
  if (!career.isBeside || career.months - months < 1) return "";
  const own = months < 1
    ? "no dated role is plainly the job's own work"
    : `the job's own work comes to ${duration(months)}`;
  return ` Related work counts in part; ${own}.`;
}

function degree(scored: Scored): Grounds {
  const { resume, scorer: { degree: { finding, judged } } } = scored;
  const proof = finding === DegreeFinding.implied ? proofOfSchool(resume) : resume.reading.degree;
  const span = (judged >= 0 ? heldDegrees(resume)[judged] : proof)?.span;
  return {
    evidence: finding === DegreeFinding.byExperience ? roleEvidence(scored) : quote(resume, span),
    detail: DEGREE_DETAILS.get(finding),
  };
}

/** The heading of the role that is most like the job, or else of the latest. */
export function roleEvidence({ resume, scorer }: Scored): string {
  const roles = scoredRoles(resume);
  return quote(resume, (roles[scorer.roles.bestRole] ?? roles[0])?.role.span);
}
