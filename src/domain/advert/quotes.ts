import type { Span } from "../document.ts";

export const LONGEST_QUOTE = 300;
/** How much of a long sentence is quoted before the words that matter. */
const LEAD = 120;
const NOT_A_LETTER = /[^\p{L}\p{N}]/gu;

const lettersOf = (text: string) => text.normalize("NFKD").replace(NOT_A_LETTER, "");

/**
 * Finds, in order, where the lines that were read from a text stand in it. Reading changes spaces, bullets and the forms
 * of characters but no letter, so only letters and digits are compared.
 */
export function locatorFor(text: string): (line: string) => Span {
  const starts: number[] = [], ends: number[] = [];
  let letters = "", reached = 0, at = 0;
  for (const character of text) {
    const plain = lettersOf(character);
    letters += plain;
    for (let i = 0; i < plain.length; i++) starts.push(at), ends.push(at + character.length);
    at += character.length;
  }
  return (line) => {
    const wanted = lettersOf(line), first = Math.max(reached, letters.indexOf(wanted, reached));
    reached = Math.min(first + wanted.length, letters.length);
    const start = starts[first] ?? text.length, end = ends[reached - 1] ?? start;
    // The signs of ".NET", "(C++)" and "C#" belong to the line.
    const [opening] = /^[(.$£€]*/.exec(line)!, [closing] = /^[\p{M}+#%)]*/u.exec(text.slice(end, end + 6))!;
    return { start: text.endsWith(opening, start) ? start - opening.length : start, end: end + closing.length };
  };
}

/** A passage whole or, if it is too long to quote, the whole words of it that stand around `focus`. */
export function quoteOf(passage: string, focus = ""): string {
  if (passage.length <= LONGEST_QUOTE) return passage;
  const from = Math.min(Math.max(0, passage.indexOf(focus) - LEAD), passage.length - LONGEST_QUOTE);
  let quote = passage.slice(from, from + LONGEST_QUOTE);
  if (from > 0) quote = quote.replace(/^\S{0,40}\s+|^\p{Cs}/u, "");
  return from + LONGEST_QUOTE < passage.length ? quote.replace(/\s\S{0,40}$|\p{Cs}$/u, "").trimEnd() : quote;
}
