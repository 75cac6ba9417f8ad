import { entries } from "../resume/wording.ts";
import { isQualification } from "../score/verdicts.ts";
import type { Skill } from "../skills/skill.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { EVERYDAY_SKILLS } from "../../vocabulary/advert/phrase-words.ts";
import { DEGREE_WEIGHTS } from "../score/degree-match.ts";
import type { Advert, Requirement } from "./advert.ts";
import { isProfessional } from "./licence.ts";
import { skillsOf } from "./requirement.ts";

/** What a thing is worth, as a multiple of an ordinary skill. */
const WORTH = {
  licence: 3,
  inTitle: 2,
  typical: 1.5,
  ordinary: 1,
  name: 0.8,
  phrase: 0.4,
  everyday: 0.2,
  trait: 0.1,
} as const;
const EMPHASIS = { required: 1, preferred: 0.4, duties: 0.25 } as const;
/** The most that wishes and duties can be of their component, so that meeting what is required is a strong fit. */
const OPTIONAL_SHARE = 0.13;
const everyday = new Set(entries(EVERYDAY_SKILLS));

/** Gives each requirement its weight, by what it is to this job and by how firmly it is asked for. */
export function weighed(
  requirements: Requirement[],
  { title, familyIds, degree, taxonomy }: Pick<Advert, "title" | "familyIds" | "degree"> & { taxonomy: Taxonomy },
): Requirement[] {
  const typical = new Set(familyIds.flatMap((id) => taxonomy.family(id)?.typicalSkills ?? []));
  const inTitle = new Set(taxonomy.mentions(title.slice(0, 200)).map(({ skill }) => skill));
  const worthOf = (skill: Skill): number => {
    if (skill.kind === "trait") return WORTH.trait;
    if (isProfessional(skill, taxonomy) || (skill.kind === "licence" && typical.has(skill))) return WORTH.licence;
    if (inTitle.has(skill)) return WORTH.inTitle;
    // Typing is everyday for a nurse, and the work itself for a typist.
    if (everyday.has(skill.displayName)) return typical.has(skill) ? WORTH.ordinary : WORTH.everyday;
    return [skill, ...taxonomy.implied(skill)].some((one) => typical.has(one)) ? WORTH.typical : WORTH.ordinary;
  };
  const all = requirements.map((one) => {
    // The easiest alternative sets the worth. A person who lists something means it, whatever its kind.
    const worths = skillsOf(one, taxonomy).map(worthOf);
    const worth = worths.length > 0
      ? Math.min(...worths)
      : /.\p{Lu}|^\p{Lu}\p{L}+(?: \d|$)/u.test(one.label)
      ? WORTH.name
      : WORTH.phrase;
    const emphasis = EMPHASIS[one.source === "duties" ? "duties" : one.importance];
    return { ...one, weight: (one.source === "correction" ? Math.max(WORTH.ordinary, worth) : worth) * emphasis };
  });
  const skills = all.filter((one) => !isQualification(one));
  limitOptional(all.filter(isQualification), {
    besides: degree?.importance === "required" ? DEGREE_WEIGHTS.required : 0,
  });
  limitOptional(skills, { besides: 0 });
  return all.map((one) => ({ ...one, weight: Math.max(0.001, Math.round(one.weight * 1000) / 1000) }));
}

/** Where next to nothing is required, the wishes and duties are what the job is, and keep their weight. */
function limitOptional(component: Requirement[], { besides }: { besides: number }): void {
  const { required = [], preferred = [] } = Object.groupBy(component, ({ importance }) => importance);
  const sum = (requirements: Requirement[]) => requirements.reduce((total, { weight }) => total + weight, 0);
  const musts = sum(required) + besides;
  if (musts <= WORTH.phrase) return;
  const factor = Math.min(1, Math.max(WORTH.ordinary, musts) * OPTIONAL_SHARE / (1 - OPTIONAL_SHARE) / sum(preferred));
  for (const requirement of preferred) requirement.weight *= factor;
}
