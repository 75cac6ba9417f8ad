import { isQualification } from "../score/verdicts.ts";
import type { RoleFamily } from "../titles/role-family.ts";
import { LONGEST_TITLE } from "../titles/title-parts.ts";
import type { Mention, Skill } from "../skills/skill.ts";
import type { Taxonomy } from "../taxonomy.ts";
import type { Requirement } from "./advert.ts";
import { choicesOf } from "./choices.ts";
import { quoteOf } from "./quotes.ts";
import { requirementOf } from "./requirement.ts";

/**
 * What a title asks for even if the text never says so: Java of a "Java Developer", the licence and critical care of an
 * "RN - ICU". The rest of a title is judged as a role.
 */
export function askedByTitle(
  title: string,
  { inText, taxonomy }: { inText: Requirement[]; taxonomy: Taxonomy },
): Requirement[] {
  const mentions = mentionsIn(title, taxonomy), { families, seniority } = taxonomy.readTitle(title);
  const quote = quoteOf(title),
    isStated = ({ skill }: Mention) =>
      inText.some(({ source, skillIds }) => source === "stated" && skillIds.includes(skill.id));
  const specialties = [
    ...specialtiesOf(title, taxonomy),
    ...families.filter(({ typicalSkills }) => typicalSkills.some(({ kind }) => kind === "licence")),
  ];
  const core = mentions.filter(({ skill }) =>
    skill.kind === "tool" || skill.kind === "language" || specialties.some((one) => isDefinedBy(one, skill, taxonomy))
  );
  // The text knows best, and a beginner is there to learn the work.
  const isBeginner = seniority === "intern" || seniority === "junior";
  const asked = choicesOf(core.filter((one) => !isStated(one)), title).map((one) =>
    requirementOf(one, {
      importance: isBeginner || families.length === 0 ? "preferred" : "required",
      source: "stated",
      quote,
    })
  );

  const held = mentions.filter(({ skill }) =>
    isQualification(skill) && families.some(({ typicalSkills }) => typicalSkills.includes(skill))
  );
  // "Medical Assistant/LPN" leaves a way in without the licence.
  const hasOtherWay = (/\/| or /i.test(title) && held.length < families.length) ||
    (held.length === 1 && /^ or \p{Lu}{2}/u.test(title.slice(held[0]!.end)));
  if (held.length === 0 || held.some(isStated) || hasOtherWay || seniority === "intern") return asked;
  return [requirementOf(held, { importance: "required", source: "stated", quote }), ...asked];
}

/** The narrower families that a title's other words point to: the Critical Care Nurse in "RN - Medical ICU". */
export function specialtiesOf(title: string, taxonomy: Taxonomy): RoleFamily[] {
  const [own] = taxonomy.readTitle(title).families;
  if (!own) return [];
  const skills = mentionsIn(title, taxonomy).map(({ skill }) => skill).filter((one) =>
    !own.typicalSkills.includes(one)
  );
  const licence = own.typicalSkills.find(({ kind }) => kind === "licence");
  return taxonomy.families.filter((family) =>
    family !== own && licence && family.typicalSkills.includes(licence) &&
    skills.some((skill) => isDefinedBy(family, skill, taxonomy))
  );
}

/** The first of a family's typical skills is the one that it is named for. */
function isDefinedBy({ typicalSkills: [first] }: RoleFamily, skill: Skill, taxonomy: Taxonomy): boolean {
  return skill.kind === "skill" && [skill, ...taxonomy.implied(skill)].some((one) => one === first);
}

function mentionsIn(title: string, taxonomy: Taxonomy): Mention[] {
  return taxonomy.mentions(title.slice(0, LONGEST_TITLE)).filter(({ sharesWords }) => !sharesWords);
}
