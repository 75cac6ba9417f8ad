import { Gap } from "../text/characters.ts";
import { Shape, type WordScan } from "../text/word-scan.ts";
import { CONJUNCTION, signalsOf } from "./cues.ts";
import { endsItem, type Match } from "./match.ts";
import type { Term } from "./terms.ts";

const MOST_SHARERS = 3;

/**
 * Adds the skills that borrow words from their neighbour: unit testing in "unit and integration testing", and accounts
 * receivable in "accounts payable/receivable". Such a mention covers only the word that is its own.
 */
export function withSharedWords(
  scan: WordScan,
  matches: readonly Match[],
  termOf: (words: number[], own: number) => Term | undefined,
): Match[] {
  const all: Match[] = [];
  const sharer = (word: number, words: number[]): Match | undefined => {
    const term = termOf(words, word);
    if (!term || term.ambiguous || term.abbreviation || scan.marks(word) & Shape.sign) return undefined;
    const isSlashed = (scan.gapBefore(word) | scan.gapBefore(word + 1)) & Gap.slash;
    return { term, first: word, end: word + 1, accepted: true, ...!isSlashed && { borrows: true } };
  };
  matches.forEach((match, at) => {
    const { first, end } = match;
    if (end - first < 2 || scan.gapBefore(end - 1) === 0) return void all.push(match);

    // In "hazmat and tanker endorsements" the first word is half of a licence's name, and no skill by itself.
    const last = all.at(-1), { kind } = match.term.skill;
    const isHalf = last?.first === joinedTo(scan, first, -1) && (kind === "licence" || kind === "certificate");
    if (isHalf && sharer(last.first, [last.first, end - 1])) all.pop();

    const free = all.at(-1)?.end ?? 0, place = all.length;
    for (let word = joinedTo(scan, first, -1); word >= free && all.length - place < MOST_SHARERS; word--) {
      const found = sharer(word, [word, end - 1]);
      if (!found) break;
      all.splice(place, 0, found);
      if (scan.gapBefore(word) !== (Gap.comma | Gap.space)) break;
    }
    all.push(match);

    const word = joinedTo(scan, end - 1, 1);
    if (word < 0 || word >= (matches[at + 1]?.first ?? scan.count) || !endsItem(scan, word + 1)) return;
    const found = sharer(word, [first, word]);
    if (found && found.term.skill !== match.term.skill) all.push(found);
  });
  return all;
}

/** The word that a slash or a conjunction joins to this one on one side, or -1. */
function joinedTo(scan: WordScan, word: number, side: 1 | -1): number {
  const next = word + side, beyond = next + side;
  if (next < 0 || next >= scan.count) return -1;
  const gap = scan.gapBefore(Math.max(word, next)) & ~Gap.space;
  if (gap === Gap.slash) return next;
  if (gap !== 0 || beyond < 0 || beyond >= scan.count || !(signalsOf(scan, next) & CONJUNCTION)) return -1;
  return scan.gapBefore(Math.max(next, beyond)) & ~(Gap.space | Gap.hyphen | (side < 0 ? Gap.comma : 0)) ? -1 : beyond;
}
