import type { Span } from "../document.ts";
import { isOwnWording } from "../skills/own-wording.ts";
import type { Taxonomy } from "../taxonomy.ts";
import type { Resume } from "./fit.ts";
import { answerTo } from "./sentence-search.ts";
import type { Question } from "./questions.ts";
import { type PhraseTerms, visitText } from "./terms.ts";

const LONGEST_RUN = 16, KEPT_LETTERS = 3;
/** Beyond ASCII, all but common punctuation and bullets: a word with such a character may fold into any other. */
const FOLDING = String.raw`[^\0-\x7f\xa0\xb7\u2010-\u2027\u25a0-\u25ff]`;
/** A mark that surely ends a clause. No term and no denial reaches across it. */
const CLAUSE_END = /(?<=[a-z\d])(?:[,;:]|[.!?]\s)/iy;
const MAY_END = Uint8Array.from({ length: 64 }, (_, code) => ",;:.!?".includes(String.fromCharCode(code)) ? 1 : 0);

/** Finds a job's phrases in one resume after another. It reads only the clauses in which one of their words may stand. */
export class PhraseSearch {
  /** All that is ever asked of a resume's wording. */
  readonly terms: ReadonlySet<number>;
  readonly #ofPhrases: ReadonlySet<number>;
  readonly #beginnings: RegExp;
  readonly #questions: readonly Question[];
  readonly #taxonomy: Taxonomy;

  constructor(phrases: readonly PhraseTerms[], { questions, taxonomy }: { questions: Question[]; taxonomy: Taxonomy }) {
    this.#taxonomy = taxonomy;
    const statements = questions.flatMap(({ statements }) => statements);
    this.#questions = questions;
    this.#ofPhrases = new Set(phrases.flatMap(({ words, pairs }) => [...words, ...pairs]));
    this.terms = new Set([
      ...this.#ofPhrases,
      ...statements.flatMap(({ terms }) => terms),
      ...questions.map(({ key }) => key),
    ]);
    // Of a stem only the last letter may differ from the word's, as in "studies" and "organised".
    const beginnings = [...phrases.flatMap(({ stems }) => stems), ...statements.flatMap(({ things }) => things)].map((
      root,
    ) => root.slice(0, Math.max(KEPT_LETTERS, root.length - 1)));
    this.#beginnings = new RegExp([...new Set(beginnings.map(RegExp.escape)), FOLDING].join("|"), "gi");
  }

  /** The first place where each of the terms is the applicant's own, for those that the resume has. */
  placesIn(resume: Resume): Map<number, Span> {
    const places = new Map<number, Span>(), all = new Map<number, Span[]>();
    if (this.terms.size === 0) return places;
    // What is said of a phrase is said before its first word or after its last, so its terms are judged together.
    const runs: (Span & { terms: [number, Span][] })[] = [];
    for (const clause of this.clausesOf(resume)) {
      visitText(clause, (term, start, end) => {
        if (!this.terms.has(term)) return;
        all.get(term)?.push({ start, end }) ?? all.set(term, [{ start, end }]);
        // A statement is judged whole, so its words need only be there.
        if (!this.#ofPhrases.has(term)) return void places.set(term, { start, end });
        const run = { start, end, terms: [[term, { start, end }]] } as typeof runs[number];
        for (let last; (last = runs.at(-1)) && last.end > start && last.terms.length < LONGEST_RUN; runs.pop()) {
          run.start = Math.min(run.start, last.start), run.terms.unshift(...last.terms);
        }
        runs.push(run);
      });
    }
    for (const run of runs) {
      const unplaced = run.terms.filter(([term]) => !places.has(term));
      if (unplaced.length > 0 && isOwnWording(resume.text, run)) { for (const one of unplaced) places.set(...one); }
    }
    for (const question of this.#questions) {
      const answer = answerTo(question, { resume, taxonomy: this.#taxonomy, places: all });
      if (answer) places.set(question.key, answer);
    }
    return places;
  }

  /** The clauses outside the personal details that may have one of the terms. */
  clausesOf({ text: whole, reading }: Resume): { text: string; offset: number }[] {
    const clauses = [], beginnings = this.#beginnings;
    let offset = 0;
    for (const personal of [...reading.personal, { start: whole.length, end: whole.length }]) {
      const text = whole.slice(offset, personal.start);
      for (let found; (found = beginnings.exec(text));) {
        let start = found.index, end = start + 1;
        while (start > 0 && !endsClause(text, start)) start--;
        while (end < text.length && !endsClause(text, end)) end++;
        clauses.push({ text: text.slice(start, end), offset: offset + start });
        beginnings.lastIndex = end;
      }
      offset = personal.end;
    }
    return clauses;
  }
}

function endsClause(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  if (code >= MAY_END.length || MAY_END[code] === 0) return false;
  CLAUSE_END.lastIndex = at;
  return CLAUSE_END.test(text);
}
