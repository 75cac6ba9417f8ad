import { formatPlace } from "../places/format-place.ts";
import { quote } from "./evidence.ts";
import { duration, roleEvidence, type Scored } from "./explain-requirements.ts";
import { scoredRoles } from "./features.ts";
import { type Component, COMPONENT_NAMES, type ComponentName, type RequirementFit } from "./fit.ts";
import { levelOf, RUNGS } from "./level.ts";
import { LIKE_WORK, Likeness, RELATED_WORK } from "./role-match.ts";
import { Nearness } from "./scorer.ts";
import { isQualification } from "./weights.ts";

type Reason = Pick<Component, "reason" | "detail" | "evidence">;
type Judged = Scored & { requirements: RequirementFit[]; raw: number };

const REASONS: Record<ComponentName, { known: (judged: Judged) => Reason; unknown: string }> = {
  skill_overlap: { known: skills, unknown: "Too little of the resume could be read to say which skills are missing" },
  role_similarity: { known: role, unknown: "No job title could be compared with the advert's" },
  experience: { known: experience, unknown: "No dated role was found" },
  qualifications: { known: qualifications, unknown: "No degree or qualification could be read" },
  seniority_distance: { known: seniority, unknown: "Neither titles nor dates show a level" },
  location_compatibility: { known: location, unknown: "The resume gives no place to compare" },
};

/** Each component's numbers, with the reason for them in words. */
export function explainComponents(scored: Scored, requirements: RequirementFit[]): Component[] {
  const { shares, raw, known, points } = scored.scorer;
  return COMPONENT_NAMES.map((name, c) => {
    if (shares[c] === 0) {
      return { name, known: true, rawScore: 0, weight: 0, weightedScore: 0, ...unweighted(name, scored) };
    }
    const { evidence, ...reason }: Reason = known[c]
      ? REASONS[name].known({ ...scored, requirements, raw: raw[c]! })
      : { reason: "unknown", detail: `${REASONS[name].unknown}, so ${percent(raw[c]!)} is assumed.` };
    const numbers = { rawScore: rounded(raw[c]!), weight: rounded(shares[c]!), weightedScore: points[c]! / 100 };
    return { name, known: known[c] === 1, ...numbers, ...reason, ...evidence && { evidence } };
  });
}

function unweighted(name: ComponentName, { advert }: Scored): Reason {
  if (advert.weights?.[name] === 0) return { reason: "switched_off", detail: "Its weight was set to 0." };
  if (name === "location_compatibility" && advert.arrangement === "remote") {
    return { reason: "remote", detail: "The job is remote, so any place will do." };
  }
  return { reason: "not_asked", detail: "The advert does not ask about this." };
}

function skills(judged: Judged): Reason {
  const { advert, requirements } = judged;
  return tally(
    judged,
    requirements.filter((_, i) => advert.requirements[i] && !isQualification(advert.requirements[i])),
  );
}

function qualifications(judged: Judged): Reason {
  const { advert, requirements } = judged;
  const held = requirements.filter((_, i) => advert.requirements[i] && isQualification(advert.requirements[i]));
  return tally(judged, advert.degree ? [...held, requirements.at(-1)!] : held);
}

function tally(judged: Judged, requirements: RequirementFit[]): Reason {
  const counts = (["required", "preferred"] as const).flatMap((importance) => {
    const asked = requirements.filter((one) => one.importance === importance);
    return asked.length > 0
      ? `${asked.filter(({ status }) => status === "met").length} of ${asked.length} ${importance}`
      : [];
  });
  const found = requirements.filter(({ status }) => status === "met" || status === "partial");
  const lacksRequired = requirements.some(({ status, importance }) => importance === "required" && status !== "met");
  return {
    reason: found.length === 0 ? "none_met" : lacksRequired ? "some_met" : "required_met",
    detail: `Meets ${counts.join(" and ")}.${found.length > 0 ? transferNote(judged) : ""}`,
    evidence: found.find(({ evidence }) => evidence)?.evidence,
  };
}

function transferNote({ scorer: { transfer } }: Judged): string {
  return transfer < 0.995 ? ` The career is mostly in other work, so this counts ${percent(transfer)}.` : "";
}

function role(judged: Judged): Reason {
  const { likeness, best, bestRole, current } = judged.scorer.roles, evidence = roleEvidence(judged);
  if (likeness < RELATED_WORK && judged.raw > likeness) {
    return {
      reason: "typical_skills",
      detail: "No title is much alike, but some skills are typical of the role.",
      evidence,
    };
  }
  if (likeness < RELATED_WORK) return { reason: "other_field", detail: "The titles are from other fields.", evidence };
  const [reason, what] = likeness >= Likeness.same
    ? ["same_role", "the same role"]
    : likeness >= LIKE_WORK
    ? ["like_role", "a like role"]
    : ["same_field", "a role in a related field"];
  const isHeadline = scoredRoles(judged.resume)[bestRole]?.role === judged.resume.reading.headline;
  if (isHeadline) return { reason, detail: `The headline names ${what}, but no job held does.`, evidence };
  const since = current < RELATED_WORK
    ? ", and has moved to other work since"
    : best < likeness && current < likeness - 0.1
    ? " before the present one"
    : "";
  const proof = judged.raw > likeness && reason !== "same_role" ? " The skills bring it closer." : "";
  return { reason, detail: `Has held ${what}${since}.${proof}`, evidence };
}

function experience(judged: Judged): Reason {
  const { scorer, advert, resume, raw } = judged;
  const all = duration(resume.reading.profile.experienceMonths ?? 0), asked = duration((advert.minYears ?? 0) * 12);
  return {
    reason: raw >= 1 ? "enough_years" : "too_few_years",
    detail: `Of ${all} of work, ${duration(scorer.relevantMonths)} count for this job; it asks for ${asked}.`,
    evidence: roleEvidence(judged),
  };
}

function seniority(judged: Judged): Reason {
  const { advert, resume } = judged, level = levelOf(resume.reading);
  if (!level || !advert.seniority) return { reason: "at_level", detail: "The job is open to beginners." };
  const above = RUNGS[level.seniority] - RUNGS[advert.seniority];
  const source = level.role === undefined ? "years of work" : "title";
  const cost = above > 0 && !advert.penaliseOverqualified ? " Being above it costs nothing." : "";
  return {
    reason: above === 0 ? "at_level" : above > 0 ? "above_level" : "below_level",
    detail: `The level is ${level.seniority} by ${source}; the job's is ${advert.seniority}.${cost}${
      transferNote(judged)
    }`,
    evidence: level.role === undefined ? roleEvidence(judged) : quote(resume, resume.reading.roles[level.role]?.span),
  };
}

function location({ advert, resume: { reading: { place = {} }, text }, raw }: Judged): Reason {
  const reason = raw === 1
    ? "same_place"
    : raw === Nearness.region
    ? "same_region"
    : raw === Nearness.abroad
    ? "abroad"
    : "elsewhere";
  return {
    reason,
    detail: `Based in ${formatPlace(place)}; the job is in ${formatPlace(advert.place ?? {})}.`,
    evidence: place.span && text.slice(place.span.start, place.span.end),
  };
}

const percent = (share: number) => `${Math.round(share * 100)}%`;
const rounded = (share: number) => Math.round(share * 1e6) / 1e6;
