import { Gap } from "../text/characters.ts";
import type { WordScan } from "../text/word-scan.ts";
import { CONJUNCTION, Cue, cueAt } from "./cues.ts";
import { isBreak, type Match } from "./match.ts";

/** A skill of the same field supports a doubtful word from this many words away. */
export const NEAR = 40;

/** Whether two matches, in either order, are items of one list with no other between them. */
export function areListed(scan: WordScan, one: Match, other: Match): boolean {
  const left = one.first < other.first ? one : other, right = left === one ? other : one;
  if (right.first < left.end) return false;
  const gap = scan.gapBefore(left.end);
  if (gap & Gap.stop || (gap & Gap.dot && !right.term.text.startsWith("."))) return false;
  if (right.first > left.end) {
    const { signals, words } = cueAt(scan, left.end);
    return right.first === left.end + words && (signals & (CONJUNCTION | Cue.qualifier)) !== 0;
  }
  // Two lines are a list only when each holds nothing else, and tools may be listed with no punctuation at all.
  if (gap & Gap.line && !(gap & Gap.comma)) return isBreak(scan, left.first) && isBreak(scan, right.end);
  return isBreak(scan, left.end) ||
    (left.term.skill.kind === "tool" && right.term.skill.kind === "tool" && (left.accepted || right.accepted));
}

/** In words, to the nearest accepted skill, of one field or of any. Infinite beyond `NEAR`. */
export function distanceTo(matches: readonly Match[], at: number, field?: number): number {
  const { first } = matches[at]!;
  let nearest = Infinity;
  for (let step = -1; step <= 1; step += 2) {
    for (let i = at + step; i >= 0 && i < matches.length; i += step) {
      const other = matches[i]!, distance = Math.abs(other.first - first);
      if (distance > NEAR || distance > nearest) break;
      if (other.accepted && (field === undefined || other.term.field === field)) nearest = distance;
    }
  }
  return nearest;
}
