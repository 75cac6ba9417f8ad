import { Gap } from "../text/characters.ts";
import { fold } from "../text/fold.ts";
import { PhraseIndex } from "../text/phrase-index.ts";
import { unmarked } from "../text/vocabulary-table.ts";
import { Shape, WordScan } from "../text/word-scan.ts";
import type { Skill } from "./skill.ts";

const LONGEST_ABBREVIATION = 5;
const PUNCTUATION = Gap.hyphen | Gap.dot;

/** One way to write a skill: its name or an alias. */
export interface Term {
  text: string;
  skill: Skill;
  /** Terms of one field share this number. An imported term has none. */
  field: number | undefined;
  /** A few capitals, which in small letters may be an ordinary word. */
  abbreviation: boolean;
  /** Marked with `?`: it counts only where its context supports it. */
  ambiguous: boolean;
  /** The `Shape` of its words and the gaps between them, all in one. */
  marks: number;
  /** In the other number its words are another skill's, as "securities" are not "security". */
  keepsNumber: boolean;
  /** The next term that is made of the same words. Imported ones come last. */
  next: Term | undefined;
}

/** The union of the shapes of some words and of the gaps between them. Only the first word can start with a capital. */
export function marksOf(scan: WordScan, first: number, end: number): number {
  let marks = scan.marks(first) ^ scan.gapBefore(first);
  for (let word = first + 1; word < end; word++) marks |= scan.marks(word) & ~Shape.startsCapital;
  return marks;
}

/** Whether people also write a term as one word, as they do `Node.js`, `e-commerce` and `Power BI`. */
export function isJoinable({ ambiguous, marks, skill }: Term): boolean {
  return !ambiguous && (marks & (skill.kind === "tool" ? PUNCTUATION | Gap.space : PUNCTUATION)) !== 0;
}

export function isImported({ field }: Term): boolean {
  return field === undefined;
}

/** Every name and alias of a taxonomy's skills. */
export class Terms {
  readonly index: PhraseIndex<Term>;
  /** Whether a built-in term has this word. Set once there are imported terms too. */
  hasBuiltInWord: ((word: WordScan) => boolean) | undefined;
  #scan = new WordScan();

  constructor(expected: number) {
    this.index = new PhraseIndex(expected);
  }

  /** Adds a term as the vocabulary writes it. Earlier terms win over later ones. */
  add(written: string, skill: Skill, field: number): Term {
    const term = this.#termOf(written, skill, field);
    let last: Term | undefined;
    for (let other = this.index.add(this.#scan, term); other; other = other.next) {
      if (other.skill !== skill && (other.marks ^ term.marks) & Shape.plural) {
        other.keepsNumber = term.keepsNumber = true;
      }
      last = other;
    }
    if (last) last.next = term;
    return term;
  }

  /** Adds a joinable term as one word too, where that word is free. */
  addJoined({ text, skill, field, marks }: Term): void {
    const joined = marks & PUNCTUATION ? text.replace(/\b[-.]\b/, "") : text.replace(/^(\w+) (\w+)$/, "$1$2");
    // A short name may turn into an ordinary word, as Medi-Cal would.
    const shortest = skill.kind === "tool" || !(marks & Shape.hasCapital) ? 5 : 8;
    if (joined !== text && joined.length >= shortest) this.index.add(this.#scan, this.#termOf(joined, skill, field));
  }

  /** Adds an imported term. One that is taken keeps its meaning, and its need of context. */
  addUnlessTaken(written: string, skill: Skill): void {
    this.hasBuiltInWord ??= this.index.wordsSoFar();
    const term = this.#termOf(written, skill);
    let last: Term | undefined;
    for (let other = this.index.add(this.#scan, term); other; other = other.next) {
      // ACL is free although ACLS has the same keys.
      const isSame = !other.abbreviation || fold(other.text) === fold(term.text);
      if (isSame && (other.skill === skill || !other.ambiguous)) return;
      // A team knows what its own abbreviations mean, but "excel" stays an ordinary word.
      term.ambiguous ||= other.ambiguous && !other.abbreviation;
      last = other;
    }
    if (last) last.next = term;
  }

  /** The term that a name by itself stands for: the one spelt most like it, and rather a sure one. */
  named(name: string): Term | undefined {
    const scan = this.#scan.read(name), first = this.index.get(scan);
    if (!first) return undefined;
    const folded = fold(name), plural = marksOf(scan, 0, scan.count) & Shape.plural;
    let best: Term | undefined, bestLikeness = 0;
    for (let term: Term | undefined = first; term; term = term.next) {
      const sameNumber = plural === (term.marks & Shape.plural);
      // ACL is not ACLS, nor is "net" .NET.
      if (term.abbreviation && !sameNumber && !/\p{Lu}s$/u.test(name)) continue;
      if (term.text.startsWith(".") && !/^\.|^NET/.test(name)) continue;
      const likeness = (term.text === name ? 8 : fold(term.text) === folded ? 6 : sameNumber ? 4 : 2) - +term.ambiguous;
      if (likeness > bestLikeness) best = term, bestLikeness = likeness;
    }
    return best;
  }

  senses(letters: string): Skill[] {
    const skills: Skill[] = [];
    for (let term = this.index.get(this.#scan.read(letters)); term; term = term.next) {
      if (fold(term.text) === fold(letters)) skills.push(term.skill);
    }
    return skills;
  }

  /** Leaves the term's words in the scan. */
  #termOf(written: string, skill: Skill, field?: number): Term {
    const text = unmarked(written), scan = this.#scan.read(text), marks = marksOf(scan, 0, scan.count);
    const abbreviation = text.length <= LONGEST_ABBREVIATION &&
      (marks & (Shape.hasCapital | Shape.hasSmall)) === Shape.hasCapital;
    return {
      text,
      skill,
      field,
      ambiguous: text !== written,
      abbreviation,
      marks,
      keepsNumber: false,
      next: undefined,
    };
  }
}
