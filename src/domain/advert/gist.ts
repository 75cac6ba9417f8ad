import type { Span } from "../document.ts";
import { readPlace } from "../places/read-place.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { type Word, wordsOf } from "../text/words.ts";
import { FIRM_FRAMES, FRAMES_AFTER, NEEDED, TURNS_FROM_FRAME } from "../../vocabulary/advert/cues.ts";
import {
  ADJECTIVES,
  GENERIC,
  LINES_OF_BUSINESS,
  MANNER_WORDS,
  WORK_VERBS,
} from "../../vocabulary/advert/phrase-words.ts";
import { cue, everyCue, openingCue, wordList } from "./cues.ts";
import { isBareItem, isTelling, isTitle, MODIFIER, type Phrase, runsOf } from "./phrases.ts";
import { yearsIn } from "./years.ts";

const MOST_WORDS = 3;
/** The most words between "experience" and the thing that it is of: "in working with a range of". */
const REACH = { phrase: 9, word: 3 } as const;
const framesIn = everyCue(FIRM_FRAMES), precedesFrame = openingCue(FRAMES_AFTER), turnsAway = cue(TURNS_FROM_FRAME);
const isGeneric = wordList(GENERIC), isManner = wordList(MANNER_WORDS), isWorkVerb = wordList(WORK_VERBS);
const isAdjective = wordList(ADJECTIVES);
const NEXT_IN_LIST = /^(?: \p{L}+)?(?:,|,? (?:and\/)?or|,? and|\/) ?(?:an? )?$/u;
const STRAIGHT_TO =
  /^(?: (?:in|with))?(?: \p{L}+ing(?:(?: and |\/)\p{L}+ing)?)?(?: (?:with|in|of|on|as))?(?: an?| the)?:? $/u;
const ENDS_THING = /^(?:[.,;)/]|$| (?:and|or|in|for|is|required)\b| \()/;
const saysNeeded = openingCue(NEEDED);
const isLineOfBusiness = wordList(LINES_OF_BUSINESS);

/**
 * The nearest that a resume could come to a demand in which nothing else was found: the first thing that "experience
 * with" or the like governs, with its alternatives. A demand for a manner of working has none.
 */
export function gistOf(
  text: string,
  { taken, isItem, taxonomy }: { taken: Span[]; isItem: boolean; taxonomy: Taxonomy },
): Phrase[] {
  const years = yearsIn(text), frames = [...framesIn(text), ...years];
  const isBare = isItem && isBareItem(text) && !isOrder(wordsOf(text)[0]);
  const isGoverned = (words: Word[]) =>
    isBare || precedesFrame(text.slice(words.at(-1)!.end)) || frames.some(({ end }) => {
      const gap = text.slice(end, words[0]!.start);
      return end <= words[0]!.start && gap.split(" ").length <= (words.length > 1 ? REACH.phrase : REACH.word) + 2 &&
        !turnsAway(gap);
    });

  const gist: Phrase[] = [];
  for (const { words, touchesSkill } of runsOf(wordsOf(text), { text, taken })) {
    const thing = touchesSkill ? undefined : thingIn(words, text), previous = gist.at(-1);
    // Years in a role are judged by the likeness of roles.
    if (!thing || readPlace(thing.text)?.countryCode || (years.length > 0 && isTitle(thing.text, taxonomy))) continue;
    if (!previous && /^[A-Za-z][a-z-]+$/.test(thing.text) && !standsAlone(thing, { text, frames, isBare })) continue;
    if (previous ? NEXT_IN_LIST.test(text.slice(previous.end, thing.start)) : isGoverned(words)) gist.push(thing);
  }
  return gist;
}

/** One word sums up a demand only where it is all that is asked: "experience in sanitation", "sanitation experience". */
function standsAlone(word: Span, { text, frames, isBare }: { text: string; frames: Span[]; isBare: boolean }): boolean {
  const before = text.slice(0, word.start), after = text.slice(word.end);
  if (precedesFrame(after) && !saysNeeded(after)) return true;
  const isLed = frames.some(({ end }) => end <= word.start && STRAIGHT_TO.test(before.slice(end)));
  const [next] = wordsOf(after), endsThere = ENDS_THING.test(after) || (next && isGeneric(next.text));
  return Boolean(endsThere) && (isLed || (before === "" && isBare && next === undefined));
}

const isOrder = (word?: Word) => word !== undefined && isWorkVerb(word.text) && !/(?:ing|ion|ment)$/.test(word.text);

/** A run of words without the verb before it and the general words after it, if that names a thing. */
function thingIn(words: Word[], text: string): Phrase | undefined {
  const [verb, ...object] = words, isSmall = /\p{Ll}/u.test(text[verb!.start]!) || /ing$/.test(verb!.text);
  const opensWithVerb = isSmall && isWorkVerb(verb!.text) && (object.some(isTelling) || object.length > 1) &&
    !/(?:ion|ment)$/.test(verb!.text);
  const kept = (opensWithVerb ? object : words).filter((word) => !/\p{L}{7}ly$/u.test(word.text));
  while (kept.length > 1 && (isManner(kept.at(-1)!.text) || isLineOfBusiness(kept.at(-1)!.text))) kept.pop();

  const end = Math.max(kept.findLastIndex(isTelling) + 1, Math.min(2, kept.length));
  const thing = kept.slice(Math.max(0, end - MOST_WORDS), end), first = thing[0], last = thing.at(-1);
  if (
    !first || !last || text[last.end] === "-" || MODIFIER.test(last.text) || isAdjective(last.text) ||
    /^\d/.test(last.text)
  ) return undefined;
  // "Maintaining and repairing dies" is about the dies.
  const isLoneVerb = thing.length === 1 && /ing$/.test(first.text) &&
    /^,? (?:and |or )?\p{Ll}+ing\b|^ (?:a|an|the|with|to|on) /u.test(text.slice(first.end));
  // "Implementing solutions" could be any job.
  const named = isWorkVerb(first.text) && !/(?:ion|ment)$/.test(first.text) && thing.length > 1
    ? thing.slice(1)
    : thing;
  const isVague = named.every((word) => isGeneric(word.text) || isManner(word.text));
  if (isLoneVerb || isVague || (thing.length === 1 && isOrder(first))) return undefined;
  return { text: text.slice(first.start, last.end), start: first.start, end: last.end, isName: false, isWeak: false };
}
