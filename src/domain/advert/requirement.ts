import type { Skill } from "../skills/skill.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { fold } from "../text/fold.ts";
import type { Requirement } from "./advert.ts";

/** One way to meet a requirement. */
export type Alternative = { skill: Skill } | { text: string };

type Details = Omit<Requirement, "label" | "kind" | "skillIds" | "phrases" | "weight">;

/** The requirement that these alternatives meet. It is weighed later, beside the others. */
export function requirementOf(alternatives: Alternative[], { importance, source, ...details }: Details): Requirement {
  const skills = [...new Set(alternatives.flatMap((one) => "skill" in one ? one.skill : []))];
  const phrases = [...new Set(alternatives.flatMap((one) => "text" in one ? one.text : []))];
  const names = [...new Set(alternatives.map((one) => "skill" in one ? one.skill.displayName : one.text))];
  const list = names.length > 2 ? `${names.slice(0, -1).join(", ")} or ${names.at(-1)}` : names.join(" or ");
  const atLeast = Math.min(details.atLeast ?? 1, names.length);
  return {
    label: atLeast > 1 ? `${atLeast} of ${list}` : list,
    importance,
    kind: skills[0]?.kind ?? "phrase",
    skillIds: skills.map(({ id }) => id),
    ...phrases.length > 0 && { phrases },
    ...Object.fromEntries(Object.entries({ ...details, atLeast: atLeast > 1 && atLeast }).filter(([, value]) => value)),
    source,
    weight: 1,
  };
}

export function skillsOf({ skillIds }: Requirement, taxonomy: Taxonomy): Skill[] {
  return skillIds.flatMap((id) => taxonomy.skill(id) ?? []);
}

export function alternativesOf(requirement: Requirement, taxonomy: Taxonomy): Alternative[] {
  return [
    ...skillsOf(requirement, taxonomy).map((skill) => ({ skill })),
    ...(requirement.phrases ?? []).map((text) => ({ text })),
  ];
}

/** The skill ids and phrases of a requirement, in a form to compare. */
export function keysOf({ skillIds, phrases = [], narrowedTo = [] }: Requirement): string[] {
  return [...skillIds, ...[...phrases, ...narrowedTo].map((phrase) => `"${fold(phrase)}`)].sort();
}

export const keyOf = (requirement: Requirement): string => keysOf(requirement).join("|");
