import type { Requirement } from "../advert/advert.ts";
import type { Span } from "../document.ts";
import type { Skill } from "../skills/skill.ts";
import { quote } from "./evidence.ts";
import { scoredRoles } from "./features.ts";
import type { Job, RequirementFit, Resume } from "./fit.ts";
import type { HeldSkill } from "./held-skills.ts";
import { Strength } from "./layout.ts";
import type { Scorer } from "./scorer.ts";
import { monthsAsked, phraseCredit, skillCredit } from "./skill-match.ts";
import { phraseTerms } from "./terms.ts";

/** A score that has just been worked out, with what it was worked out from. */
export interface Scored extends Job {
  resume: Resume;
  scorer: Scorer;
  held: Map<Skill, HeldSkill>;
  terms: Map<number, Span>;
  isReadable: boolean;
}

const SETTINGS = {
  role: "",
  prose: "Named outside a dated role.",
  list: "Only listed.",
  basic: "At a basic level.",
  correction: "Added by a person.",
};

/** How each requirement is met: the skills and qualifications in the advert's order, then the years and the degree. */
export function explainRequirements(scored: Scored): RequirementFit[] {
  const named = scored.advert.requirements.map((requirement, i) => {
    const { label, importance } = requirement, credit = scored.scorer.skills.credits[i]!;
    if (credit === 0) {
      return { label, importance, status: scored.isReadable ? "not_found" : "unknown", evidence: "" } as const;
    }
    const { detail, ...found } = bySkill(requirement, { ...scored, credit }) ??
      byPhrase(requirement, { ...scored, credit });
    return { label, importance, ...found, ...detail && { detail } };
  });
  return [...named, ...years(scored), ...degree(scored)];
}

type Finding = Pick<RequirementFit, "status" | "evidence" | "detail">;

function bySkill(requirement: Requirement, scored: Scored & { credit: number }): Finding | undefined {
  const { taxonomy, held, resume, credit } = scored, asked = monthsAsked(requirement);
  for (const skill of requirement.skillIds.flatMap((id) => taxonomy.skill(id) ?? [])) {
    const claim = held.get(skill);
    if (!claim || skillCredit(claim.strength, claim.months, asked) !== credit) continue;
    const { use, months } = claim, isShort = months < asked;
    const notes = [
      use.id === skill.id ? "" : `Implied by ${taxonomy.skill(use.id)?.displayName}.`,
      claim.strength < Strength.work || use.setting === "correction" ? SETTINGS[use.setting] || "Not used lately." : "",
      isShort ? `Dated roles show ${duration(months)} of the ${duration(asked)} asked for.` : "",
    ];
    const detail = notes.filter(Boolean).join(" ");
    return {
      status: isShort || use.setting === "basic" ? "partial" : "met",
      evidence: (skill.kind === "licence" && licenceEvidence(skill, scored)) || quote(resume, use.span),
      detail,
    };
  }
  return undefined;
}

/** "Active RN licence" says more than a job held as an RN, though both earn the same. */
function licenceEvidence(licence: Skill, { resume, taxonomy }: Scored): string | undefined {
  const { text, reading } = resume, named = new Set(reading.profile.certifications);
  return taxonomy.mentions(text).filter(({ skill }) => skill === licence).map((mention) => quote(resume, mention))
    .find((words) => named.has(words) || /licen[cs]|registration/i.test(words));
}

function byPhrase({ phrases = [] }: Requirement, { terms, resume, credit }: Scored & { credit: number }): Finding {
  const match = phrases.map(phraseTerms).find((phrase) => phraseCredit(phrase, terms) === credit);
  const span = (match?.pairs.length ? match.pairs : match?.words)?.map((term) => terms.get(term)).find(Boolean);
  const evidence = quote(resume, span);
  return credit === 1
    ? { status: "met", evidence }
    : { status: "partial", evidence, detail: "Part of the phrase is there." };
}

function years({ advert, scorer, resume }: Scored): RequirementFit[] {
  if (!advert.minYears) return [];
  const label = `${duration(advert.minYears * 12)} of experience`;
  const importance = advert.yearsPreferred ? "preferred" : "required";
  if (resume.reading.profile.experienceMonths === undefined) {
    return [{ label, importance, status: "unknown", evidence: "" }];
  }
  const share = scorer.relevantMonths / (advert.minYears * 12);
  const status = share >= 1 ? "met" : share >= 0.15 && scorer.transfer > 0.7 ? "partial" : "not_found";
  const evidence = status === "not_found" ? "" : roleEvidence({ resume, scorer });
  return [{ label, importance, status, evidence, detail: `${duration(scorer.relevantMonths)} count as such work.` }];
}

const DEGREE_LABELS = {
  secondary: "Secondary school",
  vocational: "Vocational qualification",
  associate: "Associate degree",
  bachelor: "Bachelor's degree",
  master: "Master's degree",
  doctorate: "Doctorate",
};

function degree({ advert, scorer, resume }: Scored): RequirementFit[] {
  if (!advert.degree) return [];
  const { level, importance, orExperience } = advert.degree, credit = scorer.degreeCredit;
  const label = DEGREE_LABELS[level] + (orExperience ? " or equivalent experience" : "");
  const status = !scorer.degreeKnown ? "unknown" : credit === 1 ? "met" : credit >= 0.5 ? "partial" : "not_found";
  const span = resume.reading.degree?.span;
  const evidence = span || status !== "met" || !orExperience ? quote(resume, span) : roleEvidence({ resume, scorer });
  return [{ label, importance, status, evidence }];
}

/** The heading of the role that is most like the job, or else of the latest. */
export function roleEvidence({ resume, scorer }: Pick<Scored, "resume" | "scorer">): string {
  const roles = scoredRoles(resume);
  return quote(resume, (roles[scorer.roles.bestRole] ?? roles[0])?.role.span);
}

/** "7 months", "1 year" or "6.5 years". */
export function duration(months: number): string {
  const [count, unit] = months < 12 ? [Math.floor(months), "month"] : [Math.floor(months / 1.2 + 1e-9) / 10, "year"];
  return `${count} ${unit}${count === 1 ? "" : "s"}`;
}
