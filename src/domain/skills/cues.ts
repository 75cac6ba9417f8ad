import { Gap } from "../text/characters.ts";
import { PhraseIndex } from "../text/phrase-index.ts";
import { itemsOf, rowsOf } from "../text/vocabulary-table.ts";
import { WordScan } from "../text/word-scan.ts";
import CUE_WORDS from "../../vocabulary/mentions/cue-words.ts";

/** What a word near a skill can signal, as bits. `cue-words.ts` lists the words. */
export const Cue = {
  leadsIn: 1 << 0,
  follows: 1 << 1,
  qualifier: 1 << 2,
  preposition: 1 << 3,
  beforeEmployer: 1 << 4,
  endsName: 1 << 5,
  and: 1 << 6,
  or: 1 << 7,
  commonWord: 1 << 8,
  properName: 1 << 9,
  stateCode: 1 << 10,
  ofTheJob: 1 << 11,
  aside: 1 << 12,
  atStart: 1 << 13,
  describes: 1 << 14,
  opensClause: 1 << 15,
  personal: 1 << 16,
  alongside: 1 << 17,
  group: 1 << 18,
  job: 1 << 19,
  opensTitle: 1 << 20,
  mood: 1 << 21,
  negation: 1 << 22,
  outright: 1 << 23,
  nothing: 1 << 24,
  harmless: 1 << 25,
  knowing: 1 << 26,
  noun: 1 << 27,
  filler: 1 << 28,
  closes: 1 << 29,
  opensName: 1 << 30,
  wish: 1 << 31,
} as const;

export const CONJUNCTION: number = Cue.and | Cue.or;

/** A cue phrase: what it signals, and how many words it has. */
export interface CuePhrase {
  signals: number;
  words: number;
}

const NO_CUE: CuePhrase = { signals: 0, words: 1 };
const LONGEST_CUE = 3;
const INSIDE_CUE = Gap.space | Gap.hyphen | Gap.apostrophe | Gap.slash | Gap.dot | Gap.line;

const phrases = new PhraseIndex<CuePhrase>(600);
const negations = new PhraseIndex<true>();
const asides = new PhraseIndex<true>();
const phrase = new WordScan();
for (const { cells: [words, names] } of rowsOf(CUE_WORDS)) {
  const signals = itemsOf(names).reduce((all, name) => all | Cue[name as keyof typeof Cue], 0);
  for (const text of itemsOf(words)) {
    phrase.read(text);
    const known = phrases.add(phrase, { signals, words: phrase.count });
    if (known) known.signals |= signals;
    if (signals & (Cue.negation | Cue.wish)) negations.add(phrase, true);
    if (signals & (Cue.aside | Cue.describes)) asides.add(phrase, true);
  }
}

/** The longest cue that begins at this word. */
export function cueAt(scan: WordScan, word: number): CuePhrase {
  for (let found = phrases.matchAt(scan, word) - 1; found >= 0; found--) {
    const cue = phrases.found[found]!;
    if (cue.words === 1 || !(scan.gapBefore(word + 1) & ~INSIDE_CUE)) return cue;
  }
  return NO_CUE;
}

/** The signals of the cues that are this one word. */
export function signalsOf(scan: WordScan, word: number): number {
  return phrases.matchAt(scan, word) > 0 && phrases.foundEnds[0] === word + 1 ? phrases.found[0]!.signals : 0;
}

/** The signals of all the cues that end just before this word. */
export function signalsBefore(scan: WordScan, word: number): number {
  let signals = 0;
  for (let first = Math.max(word - LONGEST_CUE, 0); first < word; first++) {
    for (let found = phrases.matchAt(scan, first) - 1; found >= 0; found--) {
      if (phrases.foundEnds[found] === word) signals |= phrases.found[found]!.signals;
    }
  }
  return signals;
}

/** The first word, from this one on, that may begin a negation, or a wish to learn. */
export function nextNegation(scan: WordScan, from: number): number {
  return negations.nextStart(scan, from);
}

/** The first word, from this one on, that may begin an aside. */
export function nextAside(scan: WordScan, from: number): number {
  return asides.nextStart(scan, from);
}
