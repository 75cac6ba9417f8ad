import type { Span } from "../document.ts";
import { findPlace } from "../places/find-place.ts";
import { type Word, wordsOf } from "../text/words.ts";
import { cue, wordList } from "./cues.ts";
import { FRAMES } from "./vocabulary/cues.ts";
import { FILLER, GENERIC } from "./vocabulary/phrase-words.ts";

export interface Phrase extends Span {
  text: string;
  /** It is written as the name of a product, a standard or a certificate. */
  isName: boolean;
}

const MOST_WORDS = 4;
const BARE_ITEM_WORDS = 5;
/** How many words after "experience with" can still be what the experience is with. */
const FRAME_REACH = 14;
const isFiller = wordList(FILLER), isGeneric = wordList(GENERIC), frameIn = cue(FRAMES);
/** After these, a sentence turns to why or where, and names nothing more that a candidate has. */
const ASIDE = / (?:to|that|which|who|while|where|when|for|within|across|at|by|from|so|in an?|as an?|ability|able) /i;

/** The things that a text asks for and the taxonomy lacks. It errs towards none, since nobody could meet boilerplate. */
export function phrasesIn(text: string, { taken, isListed }: { taken: Span[]; isListed: boolean }): Phrase[] {
  const words = wordsOf(text), frame = frameIn(text);
  const isBare = isListed && !/\b(?:able|ability|willing\w*|must|be|is|are)\b/i.test(text) &&
    text.split(/[,/]| or | and /).every((part) => part.trim().split(" ").length <= BARE_ITEM_WORDS) &&
    !/ (?:to|for|with|of|the|a) /.test(text);
  const capitals = words.filter(({ start }) => /\p{Lu}/u.test(text[start]!)).length;
  const capitalsTell = words.length < 4 || capitals < words.length * 0.7;

  return runsOf(words, { text, taken }).flatMap(({ run, touchesSkill }) => {
    const start = run[0]!.start, end = run.at(-1)!.end, written = text.slice(start, end);
    const telling = run.filter((word) => !isGeneric(word.text) && /\p{L}{2}/u.test(word.text));
    if (telling.length === 0 || run.length > MOST_WORDS) return [];
    const isName = telling.some((word) => {
      const own = text.slice(word.start, word.end);
      return /^.+\p{Lu}/u.test(own) && text !== text.toUpperCase() ||
        (capitalsTell && word.start > 0 && /^\p{Lu}/u.test(own) && !/[:.] $/.test(text.slice(0, word.start)));
    });
    if (isName && findPlace(`in ${written}`)) return [];
    if (touchesSkill && !isName) return [];

    const lead = frame ? text.slice(frame.index + frame[0].length, start) : "";
    const followsFrame = frame && frame.index < start && lead.split(" ").length <= FRAME_REACH &&
      (isName || !ASIDE.test(lead.replace(/^ (?:to|as an?|in an?) /, " ")));
    const precedesFrame = frameIn(text.slice(end, end + 16))?.index === 1;
    // A lone participle or adverb is what is left of a longer wording: "experience negotiating with".
    const isRemnant = run.length === 1 && !isName && !isBare && !precedesFrame &&
      /(?:ing|ed|ly|ive|al|ble)$/.test(written) &&
      !/^(?:[.,;)]|$)/.test(text.slice(end));
    return (followsFrame || precedesFrame || isBare) && !isRemnant ? { text: written, start, end, isName } : [];
  });
}

/** The stretches of words between fillers, punctuation and what is already understood. */
function runsOf(
  words: Word[],
  { text, taken }: { text: string; taken: Span[] },
): { run: Word[]; touchesSkill: boolean }[] {
  const runs: { run: Word[]; touchesSkill: boolean }[] = [];
  const isTaken = words.map((word) => taken.some(({ start, end }) => word.start < end && word.end > start));
  const joins = (i: number) =>
    words[i - 1] && words[i] && /^(?:[ &-]|)$/.test(text.slice(words[i - 1]!.end, words[i]!.start));
  let open: typeof runs[number] | undefined;
  words.forEach((word, i) => {
    if (!joins(i)) open = undefined;
    if (isTaken[i] && open) open.touchesSkill = true;
    if (isTaken[i] || isFiller(word.text) || (!open && /^\d+$/.test(word.text))) open = undefined;
    else if (open) open.run.push(word);
    else runs.push(open = { run: [word], touchesSkill: Boolean(joins(i) && isTaken[i - 1]) });
  });
  return runs;
}
