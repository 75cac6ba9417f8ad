import { entries } from "../resume/wording.ts";
import type { Skill } from "../skills/skill.ts";
import type { Importance, Requirement } from "./advert.ts";
import { EVERYDAY_SKILLS } from "../../vocabulary/advert/phrase-words.ts";

/** What a requirement weighs, as a multiple of a stated, required skill. */
const Weight = { preferred: 0.4, duties: 0.25, trait: 0.15, everyday: 0.3, name: 0.8, phrase: 0.4 } as const;
const everyday = new Set(entries(EVERYDAY_SKILLS));

/** One way to meet a requirement. */
export type Alternative = { skill: Skill } | { text: string; isName: boolean };

/** The requirement that any one of these alternatives meets. */
export function requirementOf(
  alternatives: Alternative[],
  { importance, source, minYears }: { importance: Importance; source: Requirement["source"]; minYears?: number },
): Requirement {
  const skills = [...new Set(alternatives.flatMap((one) => "skill" in one ? one.skill : []))];
  const phrases = [...new Set(alternatives.flatMap((one) => "text" in one ? one.text : []))];
  const names = [...new Set(alternatives.map((one) => "skill" in one ? one.skill.displayName : one.text))];
  // The easiest alternative sets the worth. A person who lists something means it, whatever its kind.
  const worth = source === "correction"
    ? 1
    : Math.min(...(skills.length > 0 ? skills.map(worthOf) : [phraseWorth(alternatives)]));
  const emphasis = source === "duties" ? Weight.duties : importance === "preferred" ? Weight.preferred : 1;
  return {
    label: names.length > 2 ? `${names.slice(0, -1).join(", ")} or ${names.at(-1)}` : names.join(" or "),
    importance,
    kind: skills[0]?.kind ?? "phrase",
    skillIds: skills.map(({ id }) => id),
    ...phrases.length > 0 && { phrases },
    ...minYears && { minYears },
    source,
    weight: worth * emphasis,
  };
}

function worthOf({ kind, displayName }: Skill): number {
  return kind === "trait" ? Weight.trait : everyday.has(displayName) ? Weight.everyday : 1;
}

function phraseWorth(alternatives: Alternative[]): number {
  return alternatives.some((one) => "isName" in one && one.isName) ? Weight.name : Weight.phrase;
}
