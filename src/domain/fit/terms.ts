// Wording that the taxonomy does not know is compared by terms: hashes of stems, and of pairs of neighbouring stems.
import type { Span } from "../document.ts";
import { stem } from "../text/stem.ts";
import { type Word, wordsOf } from "../text/words.ts";
import type { Resume } from "./fit.ts";
import { DENIALS, DENIED, NOT_THE_WORK, PASSED_OVER } from "./term-words.ts";

const MAX_TITLE_TERMS = 6;
const CLAUSE_BREAK = /[,;:|•\t]|[.!?]\s|\n\s*\n/;
/** Years and phone numbers say who someone is; "ISO 9001" is common enough for the taxonomy. */
const IGNORED_NUMBER = /^(?:(?:19|20)\d\d|\d{6,})$/;
const DENIAL_REACH = 3;

export interface PhraseTerms {
  words: number[];
  pairs: number[];
}

/** What a resume must have to hold a phrase: its one word, or each pair of its neighbouring words, in either order. */
export function phraseTerms(phrase: string): PhraseTerms {
  const kept = wordsOf(phrase).filter(counts);
  const words = kept.map(({ text }) => hashOf(stem(text)));
  return { words, pairs: words.slice(1).map((word, i) => pairOf(words[i]!, word)) };
}

/** Every term of a resume outside its personal details, with the first place where it stands. */
export function resumeTerms({ text, reading }: Resume): Map<number, Span> {
  const terms = new Map<number, Span>();
  let from = 0;
  for (const { start, end } of [...reading.personal, { start: text.length, end: text.length }]) {
    addTerms(terms, { text: text.slice(from, start), offset: from });
    from = end;
  }
  return terms;
}

function addTerms(terms: Map<number, Span>, { text, offset }: { text: string; offset: number }): void {
  let previous: number | undefined, previousStart = 0, reached = 0, denialAt = -Infinity, isDenied = false;
  wordsOf(text).forEach((word, i) => {
    const gap = text.slice(reached, word.start);
    reached = word.end;
    if (gap !== " " && gap !== "") {
      const endsClause = CLAUSE_BREAK.test(gap.slice(0, 16));
      if (endsClause) previous = undefined;
      if (endsClause || gap.includes("\n")) denialAt = -Infinity, isDenied = false;
    }
    if (DENIALS.has(word.text)) denialAt = i;
    isDenied ||= i - denialAt <= DENIAL_REACH && DENIED.has(word.text);
    if (isDenied || !counts(word)) return;

    const term = hashOf(stem(word.text)), start = offset + word.start, end = offset + word.end;
    if (!terms.has(term)) terms.set(term, { start, end });
    const pair = previous === undefined ? term : pairOf(previous, term);
    if (!terms.has(pair)) terms.set(pair, { start: previousStart, end });
    previous = term, previousStart = start;
  });
}

/** The words of a job title that name its work. */
export function titleTerms(title: string): number[] {
  const work = wordsOf(title.slice(0, 200)).filter(({ text }) =>
    !PASSED_OVER.has(text) && !NOT_THE_WORK.has(text) && !/\d/.test(text)
  );
  return [...new Set(work.map(({ text }) => hashOf(stem(text))))].slice(0, MAX_TITLE_TERMS);
}

/** One part of a place; 0 when it is not known. */
export function placeTerm(name: string | undefined): number {
  return name ? hashOf(wordsOf(name).map(({ text }) => text).join(" ")) || 1 : 0;
}

function counts({ text }: Word): boolean {
  return !PASSED_OVER.has(text) && !IGNORED_NUMBER.test(text);
}

/** FNV-1a, cut to 30 bits so that the engine keeps it as a small integer. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash ^ hash >>> 15) & 0x3fffffff;
}

function pairOf(a: number, b: number): number {
  return (Math.imul(Math.min(a, b), 0x9e3779b1) ^ Math.imul(Math.max(a, b) + 1, 0x85ebca6b)) >>> 2;
}
