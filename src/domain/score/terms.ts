// Wording that the taxonomy does not know is compared by terms: hashes of stems, and of pairs of neighbouring stems.
import { codeAt } from "../text/searching.ts";
import { stem } from "../text/stem.ts";
import { Lexicon, WordCursor, wordsOf } from "../text/words.ts";
import { partsOf } from "../titles/title-parts.ts";
import type { Resume } from "./fit.ts";
import * as lists from "../../vocabulary/mentions/term-words.ts";

const setOf = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));
const PASSED_OVER = setOf(lists.PASSED_OVER), NOT_THE_WORK = setOf(lists.NOT_THE_WORK);
const DENIALS = setOf(lists.DENIALS), DENIED = setOf(lists.DENIED);

const MAX_TITLE_TERMS = 6;
const CLAUSE_BREAK = /[,;:|•\t]|[.!?]\s|\n\s*\n/;
/** Years and phone numbers say who someone is; "ISO 9001" is common enough for the taxonomy. */
const IGNORED_NUMBER = /^(?:(?:19|20)\d\d|\d{6,})$/;
const DENIAL_REACH = 3;
const SPACE = " ".charCodeAt(0);

const WORDS = new Lexicon((word) => ({
  term: counts(word) ? hashOf(stem(word)) : undefined,
  denies: DENIALS.has(word),
  mayBeDenied: DENIED.has(word),
}));

export interface PhraseTerms {
  stems: string[];
  words: number[];
  pairs: number[];
}

/** What a resume must have to hold a phrase: its one word, or each pair of its neighbouring words, in either order. */
export function phraseTerms(phrase: string): PhraseTerms {
  const stems = tellingWords(phrase).map(stem), words = stems.map(hashOf);
  return { stems, words, pairs: words.slice(1).map((word, i) => pairOf(words[i]!, word)) };
}

export function tellingWords(phrase: string): string[] {
  return wordsOf(phrase).map(({ text }) => text).filter(counts);
}

type Visit = (term: number, start: number, end: number) => void;

/** Every term of a resume outside its personal details, once each. */
export function resumeTerms(resume: Resume): Uint32Array {
  const found: number[] = [];
  visitResume(resume, (term) => found.push(term));
  const terms = new Uint32Array(found).sort();
  let count = 0;
  for (let i = 0; i < terms.length; i++) if (terms[i] !== terms[i + 1]) terms[count++] = terms[i]!;
  return terms.subarray(0, count);
}

function visitResume({ text, reading }: Resume, visit: Visit): void {
  let from = 0;
  for (const { start, end } of [...reading.personal, { start: text.length, end: text.length }]) {
    visitText({ text: text.slice(from, start), offset: from }, visit);
    from = end;
  }
}

export function visitText({ text, offset }: { text: string; offset: number }, visit: Visit): void {
  let previous: number | undefined, previousStart = 0, reached = 0, denialAt = -Infinity, isDenied = false;
  for (let cursor = new WordCursor(text), i = 0; cursor.next(); reached = cursor.end, i++) {
    const from = cursor.start;
    if (from > reached + 1 || (from > reached && codeAt(text, reached) !== SPACE)) {
      const gap = text.slice(reached, from), endsClause = CLAUSE_BREAK.test(gap.slice(0, 16));
      if (endsClause) previous = undefined;
      if (endsClause || gap.includes("\n")) denialAt = -Infinity, isDenied = false;
    }
    const { term, denies, mayBeDenied } = WORDS.at(cursor);
    if (denies) denialAt = i;
    isDenied ||= mayBeDenied && i - denialAt <= DENIAL_REACH;
    if (isDenied || term === undefined) continue;

    const start = offset + from, end = offset + cursor.end;
    visit(term, start, end);
    if (previous !== undefined) visit(pairOf(previous, term), previousStart, end);
    previous = term, previousStart = start;
  }
}

/** The words of a job title that name its work. */
export function titleTerms(title: string): number[] {
  const work = wordsOf(partsOf(title.slice(0, 200)).join(" ")).filter(({ text }) =>
    !PASSED_OVER.has(text) && !NOT_THE_WORK.has(text) && !/\d/.test(text)
  );
  return [...new Set(work.map(({ text }) => hashOf(stem(text))))].slice(0, MAX_TITLE_TERMS);
}

/** One part of a place; 0 when it is not known. */
export function placeTerm(name: string | undefined): number {
  return name ? hashOf(wordsOf(name).map(({ text }) => text).join(" ")) || 1 : 0;
}

function counts(text: string): boolean {
  return !PASSED_OVER.has(text) && !IGNORED_NUMBER.test(text);
}

/** FNV-1a, cut to 30 bits so that the engine keeps it as a small integer. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0, length = text.length; i < length; i++) hash = Math.imul(hash ^ codeAt(text, i), 0x01000193);
  return (hash ^ hash >>> 15) & 0x3fffffff;
}

function pairOf(a: number, b: number): number {
  return (Math.imul(Math.min(a, b), 0x9e3779b1) ^ Math.imul(Math.max(a, b) + 1, 0x85ebca6b)) >>> 2;
}
