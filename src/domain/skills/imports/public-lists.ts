import { stem } from "../../text/stem.ts";
import EVERYDAY_WORDS from "../../../vocabulary/mentions/everyday-words.ts";
import type { Taxonomy, TeamVocabulary } from "../../taxonomy.ts";
import { wordsOf } from "../../text/words.ts";
import type { Skill, SkillKind } from "../skill.ts";

const EVERYDAY = new Set(EVERYDAY_WORDS.trim().split(/\s+/).map(stem));

/** Whether a term is made only of words that any resume might have: "support", "provide information". */
export function isEveryday(term: string): boolean {
  return wordsOf(term).every(({ text }) => EVERYDAY.has(stem(text)) || /^\d+$/.test(text));
}

/**
 * Whether a term of a large public list could as well be an ordinary word, a name, or some other abbreviation. Without
 * a dictionary, that holds for any single word of plain letters.
 */
function mayMeanOther(term: string): boolean {
  return /^(?:\p{Lu}?\p{Ll}+|\p{Lu}+s?)\P{L}{0,2}$/u.test(term) || isEveryday(term);
}

type SkillRow = TeamVocabulary["skills"][number];
type RoleRow = TeamVocabulary["roles"][number];

/** The built-in skills that a term names. Someone who has the narrower skill has these too. */
export function skillsInside(term: string, builtIn: Taxonomy): Skill[] {
  return [...new Set(builtIn.mentions(term).map(({ skill }) => skill))];
}

/**
 * A row of ESCO or O*NET as a skill. Those lists were made for classifying, not for finding words in text, so labels that
 * would be found everywhere, or that would take words from a different built-in skill, are marked or left out.
 */
export function listedSkill(
  { name, labels, category, kind }: { name: string; labels: string[]; category: string; kind: SkillKind },
  builtIn: Taxonomy,
): SkillRow[] {
  const known = builtIn.skill(name), inside = known ? [known] : skillsInside(name, builtIn);
  const meant = new Set(inside.flatMap((skill) => [skill, ...builtIn.implied(skill)]));
  const aliases = labels
    .filter((label) => label !== name && !isEveryday(label) && !/^\p{Ll}+$/u.test(label))
    .filter((label) => (builtIn.skill(label) ?? known) === known)
    .filter((label) => skillsInside(label, builtIn).every((skill) => meant.has(skill)))
    .map((label) => mayMeanOther(label) ? `?${label}` : label);
  if (known) return [{ name: known.displayName, aliases }];
  if (wordsOf(name).length < 2 && isEveryday(name)) return [];
  const implies = inside.map((skill) => skill.displayName);
  return [{
    name: mayMeanOther(name) ? `?${name}` : name,
    aliases,
    ...implies.length > 0 && { implies },
    category,
    kind,
  }];
}

/** An occupation of ESCO or O*NET as a role family, with those of its titles that the built-in families cannot place. */
export function listedRole({ name, titles, neighbours }: RoleRow, builtIn: Taxonomy): RoleRow {
  const unplaced = titles.filter((title) => {
    const { families, vague } = builtIn.readTitle(title);
    return title !== name && (vague || families.length === 0);
  });
  const marked = unplaced.map((title) => /^\p{Script=Latin}+$/u.test(title) || isEveryday(title) ? `?${title}` : title);
  return { name, titles: marked, ...neighbours && { neighbours } };
}
