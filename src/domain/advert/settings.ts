/** Reads the kinds of workplace that a demand names: "in a law firm", "in a hospital or school setting". */
import EMPLOYERS, * as WORDS from "../../vocabulary/mentions/employers.ts";
import type { Span } from "../document.ts";
import { anyOf } from "../resume/wording.ts";
import { overlap } from "../skills/imported-mentions.ts";
import type { Mention } from "../skills/skill.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { itemsOf, rowsOf } from "../text/vocabulary-table.ts";
import type { Requirement } from "./advert.ts";
import { cue, everyCue, wholeCue } from "./cues.ts";

const ROWS = rowsOf(EMPLOYERS).filter(({ cells }) => cells[0]).map(({ cells: [name = "", called = "", , skills] }) => (
  { name, placesIn: everyCue(`${called}; ${called.replace(/;|$/g, "s$&")}`), skills: itemsOf(skills) }
));
const hasWorked = cue(WORDS.HAS_WORKED), isOfStudies = cue(WORDS.STUDIES), isAdjective = wholeCue(WORDS.ADJECTIVES);
const LEADS_THERE =
  /\b(?:in|within|at|for|on) (an? |the )?(?:(?!(?:of|in|with|to|for|and)\b)[\w/-]+,? ){0,4}(?:\w+\/)?$/i;
const NOUN = new RegExp(`^ ${anyOf(WORDS.SETTING_NOUNS)}\\b`, "i");
/** The rest of a list: "in a hospital, clinic or school setting". */
const SHARED_NOUN = new RegExp(`^(?:,? or |, |/)(?:[\\w-]+,? ){1,4}${anyOf(WORDS.SETTING_NOUNS)}\\b`, "i");
const ENDS_PHRASE = /^(?:$|[,.;)/]| \(| (?:or|is|as|with|in|required|preferred)\b)/i;

/** A workplace takes the place of a skill with the same words, and gives way to one with more. */
export function withSettings(mentions: Mention[], { text, taxonomy }: { text: string; taxonomy: Taxonomy }): Mention[] {
  if (!hasWorked(text)) return mentions;
  const found = ROWS.flatMap(({ name, placesIn }) =>
    placesIn(text).filter((span) => isWorkplace(span, { text, mentions })).map(({ start, end }) => (
      { skill: taxonomy.skill(name)!, start, end: end + (NOUN.exec(text.slice(end))?.[0].length ?? 0) }
    ))
  );
  const isWithin = (one: Span, other: Span) => one.start >= other.start && one.end <= other.end;
  const settings = found.filter((one) => [...mentions, ...found].every((it) => !overlap(it, one) || isWithin(it, one)));
  return [...mentions.filter((one) => !settings.some((it) => overlap(it, one))), ...settings]
    .sort((a, b) => a.start - b.start);
}

function isWorkplace(span: Span, { text, mentions }: { text: string; mentions: Mention[] }): boolean {
  const { start, end } = span, after = text.slice(end), lead = LEADS_THERE.exec(text.slice(0, start));
  const noun = NOUN.exec(after)?.[0] ?? "", isSkill = mentions.some((one) => overlap(one, span));
  if (lead && (noun || SHARED_NOUN.test(after))) return true;
  if (isOfStudies(text) || (!noun && isAdjective(text.slice(start, end)))) return false;
  if (!lead) return !isSkill && /^ experience/i.test(after.slice(noun.length));
  // "Experience in manufacturing" is the work, and "purchasing experience in manufacturing" the place.
  const isOfOtherWork = mentions.some((one) => text.slice(one.end, start) === " experience in ");
  return ENDS_PHRASE.test(after) && (!!lead[1] || isOfOtherWork || !isSkill);
}

/** Work that is done only in such a place meets it too. */
export function withWorkOfSettings(requirement: Requirement, taxonomy: Taxonomy): Requirement {
  const idOf = (name: string) => taxonomy.skill(name)!.id;
  const more = ROWS.filter(({ name }) => requirement.skillIds.includes(idOf(name))).flatMap(({ skills }) =>
    skills.map(idOf)
  );
  return more.length > 0 && !requirement.atLeast
    ? { ...requirement, skillIds: [...new Set([...requirement.skillIds, ...more])] }
    : requirement;
}
