import { Gap } from "../text/characters.ts";
import { Shape, type WordScan } from "../text/word-scan.ts";
import { CONJUNCTION, cueAt, signalsBefore } from "./cues.ts";
import type { Mention, Skill } from "./skill.ts";
import type { Term } from "./terms.ts";

/** Words of a text that name something which a person can have. */
export interface Named extends Pick<Mention, "holder" | "standing"> {
  term: { skill: Pick<Skill, "kind"> };
  first: number;
  /** The word after the last. */
  end: number;
}

/** Words of a text that spell a term. */
export interface Match extends Named {
  term: Term;
  /** Whether it is taken for a skill. One that is not waits for its context to support it. */
  accepted: boolean;
  /** The rest of its name is in the match that a conjunction joins it to, which may join more than these words. */
  borrows?: true;
}

/** A line of work or a quality, which a text may touch on in passing, unlike a tool or a licence. */
export function isSubject({ term: { skill: { kind } } }: Named): boolean {
  return kind === "skill" || kind === "trait" || kind === "language";
}

export function startsSentence(scan: WordScan, word: number): boolean {
  const gap = scan.gapBefore(word);
  if (word === 0 || gap & (Gap.stop | Gap.divider)) return true;
  if (gap & Gap.line && gap & (Gap.hyphen | Gap.dot | Gap.colon)) return true;
  return (gap & Gap.line || (gap & Gap.dot && gap & Gap.space)) !== 0 && (scan.marks(word) & Shape.startsCapital) !== 0;
}

/** What can part the items of a list. */
const LIST_GAP = Gap.comma | Gap.divider | Gap.slash | Gap.bracket | Gap.colon | Gap.line;

/** Whether the gap before this word is punctuation that ends a list item or a sentence. */
export function isBreak(scan: WordScan, word: number): boolean {
  const gap = scan.gapBefore(word);
  return (gap & (LIST_GAP | Gap.stop | Gap.other)) !== 0 || (gap & Gap.space && gap & (Gap.dot | Gap.hyphen)) !== 0;
}

/** Whether a list item could begin at this word. */
export function startsItem(scan: WordScan, word: number): boolean {
  return isBreak(scan, word) || (signalsBefore(scan, word) & CONJUNCTION) !== 0;
}

/** Whether a list item could end before this word. */
export function endsItem(scan: WordScan, word: number): boolean {
  return isBreak(scan, word) || (cueAt(scan, word).signals & CONJUNCTION) !== 0;
}

export function isCapitalised(scan: WordScan, word: number): boolean {
  return word >= 0 && word < scan.count && (scan.marks(word) & Shape.startsCapital) !== 0;
}

/** Whether only a space or a hyphen parts this word from the one before. */
export function touches(scan: WordScan, word: number): boolean {
  return word < scan.count && !(scan.gapBefore(word) & ~(Gap.space | Gap.hyphen));
}

export function textOf(scan: WordScan, word: number): string {
  return scan.text.slice(scan.start(word), scan.end(word));
}
