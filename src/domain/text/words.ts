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
  "gv",
);

/**
 * The words of a text. `C++`, `C#`, `.NET` and `Node.js` stay whole; any other punctuation parts words. Chinese and
 * Japanese are written without spaces, so each of their characters is a word, and a phrase is a run of them.
 */
export function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  for (const { 0: word, index: start } of text.matchAll(WORD)) {
    words.push({ text: fold(word), start, end: start + word.length });
  }
  return words;
}
