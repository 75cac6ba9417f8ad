import type { Span } from "../document.ts";
import { fold } from "./fold.ts";
import { codeAt } from "./searching.ts";

/** A word of a text, with its place in the text as given. */
export interface Word extends Span {
  /** The word, folded. */
  text: string;
}

const IDEOGRAPH = String.raw`[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]`;
const LETTER = String.raw`[[\p{L}\p{N}]--${IDEOGRAPH}]`;
const RUN = String.raw`${LETTER}[${LETTER}\p{M}\u00ad\u200c\u200d\u2060]*`;
const DOTTED_ENDING = String.raw`\.(?:js|JS|Js|net|NET|Net|io)(?!${LETTER})`;
const SIGN = String.raw`(?<=\p{L})(?:[+＋]{2}|[#＃♯](?!${LETTER}))`;
const WORD = new RegExp(
  String.raw`${IDEOGRAPH}|(?<!${LETTER}|\.)\.(?:NET|Net|net)(?!${LETTER})|${RUN}(?:${DOTTED_ENDING}|${SIGN})?`,
  "yv",
);

/** The characters of a plain word. Each has its place here as its value, in either case; any other has 0. */
const PLAIN = " abcdefghijklmnopqrstuvwxyz0123456789";
const VALUES = Uint8Array.from(
  { length: 128 },
  (_, code) => Math.max(0, PLAIN.indexOf(String.fromCharCode(code).toLowerCase())),
);
const VALUE_BITS = 6, PER_NUMBER = 5, NUMBER = (1 << VALUE_BITS * PER_NUMBER) - 1;
const OVERFLOW = VALUE_BITS * (PER_NUMBER - 1), LONGEST_PACKED = 3 * PER_NUMBER;

/** Whether what is here may belong to a word although it is no plain letter or digit: `+`, `#`, `.js`, or not ASCII. */
function needsPattern(text: string, at: number): boolean {
  const code = codeAt(text, at);
  return code === 46
    ? at + 1 < text.length && "jJnNi".includes(text[at + 1]!)
    : code === 43 || code === 35 || code > 127;
}

/**
 * The words of a text. `C++`, `C#`, `.NET` and `Node.js` stay whole; any other punctuation parts words. Chinese and
 * Japanese are written without spaces, so each of their characters is a word, and a phrase is a run of them.
 */
export function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  for (const at = new WordCursor(text); at.next();) words.push({ text: at.word(), start: at.start, end: at.end });
  return words;
}

/** Steps through the words that `wordsOf` gives, for a whole resume, whose words are too many to make a string of each. */
export class WordCursor implements Span {
  start = 0;
  end = 0;
  /** A plain word of up to 15 characters, whole, as three numbers. For any other word `low` is 0. */
  low = 0;
  middle = 0;
  high = 0;

  constructor(readonly text: string) {}

  next(): boolean {
    const { text } = this, length = text.length;
    for (let start = this.end, end = start; start < length; start = end) {
      // Nearly every word is plain ASCII, which a loop reads several times as fast as the pattern.
      let low = 0, middle = 0, high = 0;
      for (; end < length; end++) {
        const code = codeAt(text, end), value = code < 128 ? VALUES[code]! : 0;
        if (value === 0) break;
        high = high << VALUE_BITS & NUMBER | middle >>> OVERFLOW;
        middle = middle << VALUE_BITS & NUMBER | low >>> OVERFLOW;
        low = low << VALUE_BITS & NUMBER | value;
      }
      if (end < length && needsPattern(text, end)) {
        WORD.lastIndex = start;
        if (!WORD.test(text)) {
          end += text.codePointAt(start)! > 0xffff ? 2 : 1;
          continue;
        }
        if (WORD.lastIndex !== end) end = WORD.lastIndex, low = 0;
      } else if (end === start) {
        end++;
        continue;
      }
      this.start = start, this.end = end;
      this.low = end - start > LONGEST_PACKED ? 0 : low, this.middle = middle, this.high = high;
      return true;
    }
    return false;
  }

  /** The word, folded. */
  word(): string {
    const written = this.text.slice(this.start, this.end);
    return this.low === 0 ? fold(written) : written.toLowerCase();
  }
}

const SLOT_BITS = 15;

/** A pure function of a word that keeps its answers for the commonest, as all resumes use much the same few thousand. */
export class Lexicon<Entry> {
  readonly #words = new Int32Array(3 << SLOT_BITS);
  readonly #entries = new Array<Entry>(1 << SLOT_BITS);

  constructor(private readonly entryFor: (word: string) => Entry) {}

  at(cursor: WordCursor): Entry {
    const { low, middle, high } = cursor, words = this.#words;
    if (low === 0) return this.entryFor(cursor.word());
    const slot = Math.imul(low ^ Math.imul(middle ^ high << 2, 0x85ebca6b), 0x9e3779b1) >>> 32 - SLOT_BITS;
    if (words[slot * 3] !== low || words[slot * 3 + 1] !== middle || words[slot * 3 + 2] !== high) {
      words[slot * 3] = low, words[slot * 3 + 1] = middle, words[slot * 3 + 2] = high;
      this.#entries[slot] = this.entryFor(unpacked([low, middle, high]));
    }
    return this.#entries[slot]!;
  }
}

/** A word that was cut from the text would keep all of the text in memory. */
function unpacked(numbers: number[]): string {
  const codes: number[] = [];
  for (let number of numbers) {
    for (; number > 0; number >>>= VALUE_BITS) codes.push(codeAt(PLAIN, number % (1 << VALUE_BITS)));
  }
  return String.fromCharCode(...codes.reverse());
}
