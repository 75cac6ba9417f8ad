/** Keeps the words that narrow a known skill, so that not all travel meets "international travel". */
import * as WORDS from "../../vocabulary/advert/phrase-words.ts";
import { SECTORS } from "../../vocabulary/mentions/positions.ts";
import type { Span } from "../document.ts";
import { readPlace } from "../places/read-place.ts";
import { anyOf } from "../resume/wording.ts";
import { overlap } from "../skills/imported-mentions.ts";
import type { Mention, Skill } from "../skills/skill.ts";
import { isPast } from "../skills/verbs.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { stem } from "../text/stem.ts";
import { wordsOf } from "../text/words.ts";
import type { Requirement } from "./advert.ts";
import type { Item } from "./alternatives.ts";
import { spansOf, wholeCue, wordList } from "./cues.ts";
import { deedsIn, skillsAsDeedsIn } from "./deeds.ts";
import { tradeWordsOf } from "./trade-words.ts";

interface Setting {
  text: string;
  /** What the clause is already understood to say. */
  taken: Span[];
  taxonomy: Taxonomy;
}

/** In a longer demand, one word is seldom what the employer will hold to. */
const MOST_WORDS = 16;
const COMPOUND = /[\p{L}\d]+(?:-[\p{L}\d]+)*/gu;
/** Such words mostly praise, or are verbs. */
const OPINION = /(?:ed|ing|ly|[st]ive|ble|ful|ous|[ae]nt)$/;
/** "Mathematics endorsement", "teaching experience at the high school level". */
const KIND_AFTER =
  /^ (endorsement)\b|^(?: experience)? at (?:the |an? )?((?:high|middle|elementary|secondary|primary) school|college|university) level/;
/** "OSHA 30 Construction". */
const BRANCH_AFTER = new RegExp(`^ (?:\\(|for |in )?(${anyOf(`${SECTORS}; ${WORDS.CERTIFICATE_BRANCHES}`)})\\b`, "i");
/** "Sales experience in the beer industry", "taking minutes at board meetings". */
const SETTING_AFTER =
  /(?:(?<=experience)| experience) in (?:an? |the )?(\p{Ll}+) \p{Ll}+\W*$| at (\p{Ll}+) \p{Ll}+\W*$/duy;
const isFiller = wordList(WORDS.FILLER), isBranch = wordList(WORDS.BRANCHES), isLight = wordList(WORDS.LIGHT_MODIFIERS);
const isSector = wholeCue(SECTORS), isAnyone = wholeCue(WORDS.ANY_PEOPLE);
const saysNothing = wordList(
  [WORDS.FILLER, WORDS.GENERIC, WORDS.MANNER_WORDS, WORDS.LIGHT_MODIFIERS, WORDS.WORK_VERBS].join(" "),
);
const stemsOf = (name: string) => wordsOf(name).map(({ text }) => stem(text));

/**
 * Whether a name only says which kind of its neighbour is meant: the "apparel" of "apparel or footwear retail", and the
 * "Construction" of "OSHA 30 Construction".
 */
export function onlyNarrows(one: Mention, { text, mentions }: { text: string; mentions: Mention[] }): boolean {
  const at = mentions.indexOf(one), before = mentions[at - 1], after = mentions[at + 1];
  if (before?.skill.kind === "certificate") {
    return BRANCH_AFTER.exec(text.slice(before.end))?.[0].length === one.end - before.end;
  }
  const [, other] = /^ or (\p{L}+) $/u.exec(text.slice(one.end, after?.start ?? 0)) ?? [];
  return !!other && !saysNothing(other) && [one, after!].every(({ skill }) => isSector(skill.displayName));
}

/** The narrower skill that some words pick out or, where there is none, both the skill and those words. */
export function narrowed(requirement: Requirement, [mention, other]: Item[], setting: Setting): Requirement {
  if (other || !("skill" in mention!)) return requirement;
  const { text, taxonomy } = setting, { skill } = mention;
  const kind = skill.kind === "certificate" ? BRANCH_AFTER : skill.kind === "skill" ? KIND_AFTER : undefined;
  const stated = kind?.exec(text.slice(mention.end))?.slice(1).find(Boolean);
  const words = stated ? [stated] : skill.kind === "skill" ? wordsAround(mention, setting) : [], [word] = words;
  if (!word) return requirement;
  const narrower = words.length === 1 && narrowerOf(skill, { word, taxonomy });
  if (narrower) return { ...requirement, label: narrower.displayName, skillIds: [narrower.id] };
  // The words inside a deed often only say what its object always is: "interpreting cardiac rhythms".
  const isInside = mention.isDeed && text.slice(mention.start, mention.end).includes(word);
  if (isInside && !isBranch(word) && (word.includes("-") || tradeWordsOf(taxonomy).has(word))) return requirement;
  return { ...requirement, label: `${requirement.label} + ${words.join(" or ")}`, narrowedTo: words };
}

function narrowerOf(skill: Skill, { word, taxonomy }: { word: string; taxonomy: Taxonomy }): Skill | undefined {
  const opening = word.slice(0, 4).toLowerCase(), stems = stemsOf(word);
  const [only, other] = taxonomy.skills.filter((one) =>
    one.kind === "skill" && one.displayName.toLowerCase().startsWith(opening) &&
    stems.every((part) => stemsOf(one.displayName).includes(part)) && taxonomy.implied(one).includes(skill)
  );
  return other ? undefined : only;
}

/** The first choice of words in which each says something new. Leaving one out would make a must of the others. */
function wordsAround(mention: Mention, setting: Setting): string[] {
  const { text, taken } = setting, own = stemsOf(mention.skill.displayName);
  if (spansOf(COMPOUND, text).length > MOST_WORDS) return [];
  // What a resume is asked about a workplace is mostly in its modifier: "a chilled warehouse".
  const isPlace = mention.skill.category === "Workplaces";
  const narrows = ({ text: word }: { text: string }) =>
    !own.includes(stem(word)) && /^(?!iii)\p{L}{3,}$/u.test(word) &&
    (isBranch(word) || !(saysNothing(word) || (!isPlace && (OPINION.test(word) || isPast(word)))));
  SETTING_AFTER.lastIndex = mention.end;
  const where = SETTING_AFTER.exec(text)?.indices?.slice(1).flatMap((at) => at ? { start: at[0], end: at[1] } : []) ??
    [];
  const modifiers = mention.isDeed ? wordsInside(mention, setting) : [modifiersOf(mention, text)];
  return [objectsOf(mention, text), ...modifiers, where]
    .filter((spans) =>
      spans.length > 0 && !taken.some((one) => one !== mention && spans.some((it) => overlap(one, it)))
    )
    // The "assisted" of "robotic-assisted" is seldom written on a resume.
    .map((spans) => spans.map((span) => wholeWord(span, text).replace(/-\p{L}+ed$/u, "")))
    .find((choice) => choice.every((written) => wordsOf(written).some(narrows) && !readPlace(written))) ?? [];
}

/** The "four-" of "four- or five-star" has lost its end. */
function wholeWord({ start, end }: Span, text: string): string {
  return text.slice(start, end) + (/^- or \w+(-\w+)/.exec(text.slice(end))?.[1] ?? "");
}

/** What a skill is done to, where its name is only the verb: "machining titanium or nickel alloys". */
function objectsOf(mention: Mention, text: string): Span[] {
  const { objects = [] } = deedsIn(text).find(({ verbs }) => verbs.some((verb) => overlap(verb, mention))) ?? {};
  if (
    objects.some((words) =>
      words[0]!.start < mention.end || text.startsWith(" in ", mention.end) || isAnyone(words.at(-1)!.text)
    )
  ) return [];
  return objects.map((words) => ({
    start: (words.find(({ text }) => !isLight(text)) ?? words[0]!).start,
    end: (words.findLast(({ text }) => !saysNothing(text)) ?? words.at(-1)!).end,
  }));
}

/** Each word of a deed that it can do without. */
function wordsInside(mention: Mention, { text, taxonomy }: Setting): Span[][] {
  return spansOf(COMPOUND, text).filter(({ start, end }) =>
    start > mention.start && end < mention.end &&
    skillsAsDeedsIn(text.slice(0, start) + text.slice(end + 1), taxonomy).some(({ skill }) => skill === mention.skill)
  ).map((word) => [word]);
}

/** What opens a name's noun phrase: a word, two words, or a choice of two. */
function modifiersOf(mention: Mention, text: string): Span[] {
  const words = spansOf(COMPOUND, text).filter(({ end }) => end < mention.start).reverse();
  const [word, before, first] = words, written = ({ start, end }: Span) => text.slice(start, end);
  if (!word || text.slice(word.end, mention.start) !== " " || isFiller(written(word))) return [];
  const verbs = deedsIn(text).flatMap(({ verbs }) => verbs);
  const isVerb = (one: Span) => verbs.some((verb) => overlap(verb, one));
  const opensPhrase = (one: Span) => {
    const previous = words[words.indexOf(one) + 1];
    if (isVerb(one) || isVerb(word)) return false;
    // The first word of a sentence may be its verb, but not in "Obstetric anesthesia experience".
    if (!previous) return (/ experience\W*$/.exec(text)?.index ?? Infinity) <= mention.end;
    // After "and" or "or" it is one of several, after "to" a verb, and after "the" often a part of a name.
    const lead = text.slice(previous.start, one.start - 1);
    return isVerb(previous) || (isFiller(lead) && !/^(?:and|or|to|the)$|ly$/i.test(lead));
  };
  if (opensPhrase(word)) return [word];
  if (first && /^-? or $/.test(text.slice(first.end, word.start))) return opensPhrase(first) ? [first, word] : [];
  if (!before || text.slice(before.end, word.start) !== " " || isFiller(written(before))) return [];
  return !opensPhrase(before) ? [] : saysNothing(written(before)) ? [word] : [{ start: before.start, end: word.end }];
}
