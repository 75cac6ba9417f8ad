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

const isSmallOrDigit = (code: number): boolean => code >= 97 && code <= 122 || code >= 48 && code <= 57;
const isCapital = (code: number): boolean => code >= 65 && code <= 90;

/** Whether what is here may belong to a word although it is no plain letter or digit: `+`, `#`, `.js`, or not ASCII. */
function needsPattern(text: string, at: number): boolean {
  const code = codeAt.call(text, at);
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
  forEachWord(text, (word, start, end) => words.push({ text: word, start, end }));
  return words;
}

/** As `wordsOf`, for a whole resume, whose words are too many to make an object of each. */
export function forEachWord(text: string, visit: (word: string, start: number, end: number) => void): void {
  for (let start = 0, end = 0, length = text.length; start < length; start = end) {
    // Nearly every word is plain ASCII, which a loop reads several times as fast as the pattern.
    let hasCapital = false;
    for (; end < length; end++) {
      const code = codeAt.call(text, end);
      if (isCapital(code)) hasCapital = true;
      else if (!isSmallOrDigit(code)) break;
    }
    if (end === length || !needsPattern(text, end)) {
      if (end > start) visit(hasCapital ? text.slice(start, end).toLowerCase() : text.slice(start, end), start, end);
      end++;
      continue;
    }
    WORD.lastIndex = start;
    if (WORD.test(text)) visit(fold(text.slice(start, end = WORD.lastIndex)), start, end);
    else end += text.codePointAt(start)! > 0xffff ? 2 : 1;
  }
}
