import type { Span } from "../document.ts";
import { anyOf, wordsOf } from "../resume/wording.ts";
import type { RoleFamily } from "../titles/role-family.ts";
import type { Mention } from "../skills/skill.ts";
import type { Taxonomy } from "../taxonomy.ts";
import type { Requirement } from "./advert.ts";
import { wholeCue } from "./cues.ts";
import type { Sentence } from "./sections.ts";
import { BODIES, OTHER_PEOPLE } from "../../vocabulary/advert/cues.ts";
import { COMMON_CATEGORIES, WORK_VERBS } from "../../vocabulary/advert/phrase-words.ts";

const VERBS = WORK_VERBS.split(/\s+/).join("|");
const PEOPLE = new RegExp(
  String.raw`${
    wordsOf(OTHER_PEOPLE).source
  }.*?(?= (?:to|in|on|for|using|via|through|by|is|are|who|and (?:${VERBS}))\b|[.;(]|$)`,
  "gi",
);
const NAME = String.raw`\p{Lu}\p{Ll}+`;
const BODY = new RegExp(
  String.raw`(?:${NAME} ){0,2}${anyOf(BODIES)} (?:of|on|for) ${NAME}(?: (?:(?:and|in|of|&) )?${NAME}){0,3}|` +
    String.raw`(?:${NAME} ){2}Association(?! \p{Lu})`,
  "gu",
);
/** With fewer skills than this, none stands out from the rest. */
const ENOUGH_TO_JUDGE = 6;
const EMPLOYER =
  /^(?:At (\p{Lu}\p{L}+)[^,]{0,30}, (?:we|our)|(\p{Lu}\p{L}+)(?:,? \p{Lu}[\p{L}.]*){0,4} is (?:seeking|looking|hiring|an? (?!plus|must|bonus|asset|advantage|requirement)))/u;
const isCommon = wholeCue(COMMON_CATEGORIES);

/** The stretches that name colleagues ("work closely with Finance") or a body ("Academy of Pediatrics"). */
export function othersIn(text: string): Span[] {
  return [...text.matchAll(PEOPLE), ...text.matchAll(BODY)].map(({ 0: { length }, index }) => ({
    start: index,
    end: index + length,
  }));
}

/** Colleagues go by their work or their licence, and not by a tool or a language. */
export function isOfOthers(mention: Mention, others: Span[]): boolean {
  return (mention.skill.kind === "skill" || mention.skill.kind === "licence") &&
    others.some(({ start, end }) => mention.start >= start && mention.end <= end);
}

/** Leaves out the phrases that are the employer's own name, which opens its sentences about itself. */
export function withoutEmployer(requirements: Requirement[], sentences: Sentence[]): Requirement[] {
  const names = new Set(sentences.flatMap(({ text }) => EMPLOYER.exec(text)?.slice(1) ?? []));
  return requirements.filter(({ kind, label }) => kind !== "phrase" || !names.has(label.split(" ")[0]!));
}

/**
 * Leaves out a skill that only the duties name, and that is of a kind which nothing else in the job is. Its words nearly
 * always mean something else there: a nurse's "case conferences" are no Conference planning.
 */
export function withoutStrays(
  requirements: Requirement[],
  { families, taxonomy }: { families: RoleFamily[]; taxonomy: Taxonomy },
): Requirement[] {
  const skillsOf = ({ skillIds }: Requirement) => skillIds.flatMap((id) => taxonomy.skill(id) ?? []);
  const kin = taxonomy.families.filter(({ id, field }) =>
    families.some((own) => own.field === field || own.neighbours.includes(id))
  );
  const usual = new Set(kin.flatMap(({ typicalSkills }) => typicalSkills.map(({ category }) => category)));
  const named = [...new Set(requirements.flatMap(skillsOf))];
  if (named.length < ENOUGH_TO_JUDGE) return requirements;
  return requirements.filter((requirement) =>
    requirement.source !== "duties" ||
    skillsOf(requirement).some((skill) =>
      skill.kind !== "skill" || skill.imported || usual.has(skill.category) || isCommon(skill.category) ||
      named.some((other) => other !== skill && other.category === skill.category)
    )
  );
}
