/** Keeps the word that narrows a known skill, so that not all travel meets "international travel". */
import * as WORDS from "../../vocabulary/advert/phrase-words.ts";
import type { Span } from "../document.ts";
import { readPlace } from "../places/read-place.ts";
import { overlap } from "../skills/imported-mentions.ts";
import type { Mention, Skill } from "../skills/skill.ts";
import { isPast } from "../skills/verbs.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { stem } from "../text/stem.ts";
import { wordsOf } from "../text/words.ts";
import type { Requirement } from "./advert.ts";
import type { Item } from "./alternatives.ts";
import { spansOf, wordList } from "./cues.ts";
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
const isFiller = wordList(WORDS.FILLER), isBranch = wordList(WORDS.BRANCHES);
const saysNothing = wordList(
  [WORDS.FILLER, WORDS.GENERIC, WORDS.MANNER_WORDS, WORDS.LIGHT_MODIFIERS, WORDS.WORK_VERBS].join(" "),
);
const stemsOf = (name: string) => wordsOf(name).map(({ text }) => stem(text));

/** The narrower skill that a modifier picks out or, where there is none, both the skill and that word. */
export function narrowed(requirement: Requirement, [mention, other]: Item[], setting: Setting): Requirement {
  if (other || !("skill" in mention!) || mention.skill.kind !== "skill") return requirement;
  const { text, taken, taxonomy } = setting, own = stemsOf(mention.skill.displayName);
  const narrows = ({ text: word }: { text: string }) =>
    !own.includes(stem(word)) && /^(?!iii)\p{L}{3,}$/u.test(word) &&
    (isBranch(word) || !(saysNothing(word) || OPINION.test(word) || isPast(word)));
  const word = KIND_AFTER.exec(text.slice(mention.end))?.slice(1).find(Boolean) ??
    modifiersOf(mention, setting).filter((span) => !taken.some((one) => one !== mention && overlap(one, span)))
      // The "assisted" of "robotic-assisted" is seldom written on a resume.
      .map(({ start, end }) => text.slice(start, end).replace(/-\p{L}+ed$/u, ""))
      .find((written) => wordsOf(written).some(narrows) && !readPlace(written));
  if (!word) return requirement;
  const narrower = narrowerOf(mention.skill, { word, taxonomy });
  if (narrower) return { ...requirement, label: narrower.displayName, skillIds: [narrower.id] };
  // The words inside a deed often only say what its object always is: "interpreting cardiac rhythms".
  if (mention.isDeed && !isBranch(word) && (word.includes("-") || tradeWordsOf(taxonomy).has(word))) return requirement;
  return { ...requirement, label: `${requirement.label} + ${word}`, phrases: [word], atLeast: 2 };
}

function narrowerOf(skill: Skill, { word, taxonomy }: { word: string; taxonomy: Taxonomy }): Skill | undefined {
  const opening = word.slice(0, 4).toLowerCase(), stems = stemsOf(word);
  const [only, other] = taxonomy.skills.filter((one) =>
    one.kind === "skill" && one.displayName.toLowerCase().startsWith(opening) &&
    stems.every((part) => stemsOf(one.displayName).includes(part)) && taxonomy.implied(one).includes(skill)
  );
  return other ? undefined : only;
}

/** The word that opens a name's noun phrase, or those inside a deed that it can do without. */
function modifiersOf(mention: Mention, { text, taxonomy }: Setting): Span[] {
  const words = spansOf(COMPOUND, text);
  if (words.length > MOST_WORDS) return [];
  if (mention.isDeed) {
    return words.filter(({ start, end }) =>
      start > mention.start && end < mention.end &&
      skillsAsDeedsIn(text.slice(0, start) + text.slice(end + 1), taxonomy).some(({ skill }) => skill === mention.skill)
    );
  }
  const at = words.findIndex(({ end }) => end + 1 === mention.start && text[end] === " ");
  const before = words[at - 1], word = words[at], verbs = deedsIn(text).flatMap(({ verbs }) => verbs);
  // The first word of a sentence may be its verb, but not in "Obstetric anesthesia experience".
  if (word && !before && /^ experience\W*$/.test(text.slice(mention.end))) return [word];
  if (!word || !before || verbs.some((verb) => overlap(verb, word))) return [];
  // After "and" or "or" it is one of several, after "to" a verb, and after "the" often a part of a name.
  const lead = text.slice(before.start, word.start - 1);
  const opensPhrase = verbs.some((verb) => overlap(verb, before)) ||
    (isFiller(lead) && !/^(?:and|or|to|the)$|ly$/i.test(lead));
  return opensPhrase ? [word] : [];
}
