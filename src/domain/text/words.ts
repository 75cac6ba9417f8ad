import type { Span } from "../document.ts";
import { fold } from "./fold.ts";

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

const isPlain = (code: number): boolean => (code | 32) >= 97 && (code | 32) <= 122 || code >= 48 && code <= 57;
/** Whether this character may belong to a word although it is no plain letter or digit: `.`, `+`, `#`, or not ASCII. */
const needsPattern = (code: number): boolean => code === 46 || code === 43 || code === 35 || code > 127;

/**
 * The words of a text. `C++`, `C#`, `.NET` and `Node.js` stay whole; any other punctuation parts words. Chinese and
 * Japanese are written without spaces, so each of their characters is a word, and a phrase is a run of them.
 */
export function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  for (let start = 0, end = 0; start < text.length; start = end) {
    // Nearly every word is plain ASCII, which a loop reads several times as fast as the pattern.
    while (end < text.length && isPlain(text.charCodeAt(end))) end++;
    if (end === text.length || !needsPattern(text.charCodeAt(end))) {
      if (end > start) words.push({ text: text.slice(start, end).toLowerCase(), start, end });
      end++;
      continue;
    }
    WORD.lastIndex = start;
    if (WORD.test(text)) words.push({ text: fold(text.slice(start, end = WORD.lastIndex)), start, end });
    else end += text.codePointAt(start)! > 0xffff ? 2 : 1;
  }
  return words;
}
