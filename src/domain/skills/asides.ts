import { Gap } from "../text/characters.ts";
import { Shape, type WordScan } from "../text/word-scan.ts";
import { CONJUNCTION, Cue, cueAt, nextAside, signalsBefore, signalsOf } from "./cues.ts";
import type { Match } from "./match.ts";

/** Bounds on an aside, in words, for adverts whose sentences have lost their full stops. */
const REACH_BACK = 12, REACH_ON = 40;
/** How many words may name other people: "with the marketing and product development teams". */
const LONGEST_GROUP = 6;

/**
 * Withdraws the subjects that a text only touches on: an employer's account of itself and its benefits, other people's
 * departments, and the mood of a workplace. Tools and licences stay, as nobody names those in passing.
 */
export function withdrawAsides(scan: WordScan, matches: readonly Match[]): void {
  let next = 0;
  for (let word = nextAside(scan, 0); word < scan.count; word = nextAside(scan, word + 1)) {
    if (!opensAside(scan, word)) continue;
    const from = asideStart(scan, word), to = asideEnd(scan, word);
    if (from < 0) continue;
    for (; next < matches.length && matches[next]!.first < to; next++) {
      const match = matches[next]!;
      if (match.first >= from && isSubject(match) && !(match.first <= word && word < match.end)) match.accepted = false;
    }
    word = Math.max(word, to - 1);
  }
  for (const match of matches) {
    if (match.accepted && isSubject(match) && describesOthers(scan, match)) match.accepted = false;
  }
}

/** Whether a subject is only a part of a job title: "Sales Manager", "Head of Finance". */
export function isInJobTitle(scan: WordScan, match: Match): boolean {
  if (match.term.skill.kind !== "skill") return false;
  if (signalsBefore(scan, match.first) & Cue.opensTitle) return true;
  const { end } = match, isJob = (word: number) => touches(scan, word) && (signalsOf(scan, word) & Cue.job) !== 0;
  return isJob(end) || (touches(scan, end) && (scan.marks(end) & Shape.startsCapital) !== 0 && isJob(end + 1));
}

function isSubject({ term: { skill: { kind } } }: Match): boolean {
  return kind === "skill" || kind === "trait" || kind === "language";
}

function opensAside(scan: WordScan, word: number): boolean {
  const { signals, words } = cueAt(scan, word);
  if (signals & Cue.asideAtStart) return startsSentence(scan, word);
  if (!(signals & Cue.aside)) return false;
  // "We reduced churn" is an applicant who shares the credit.
  const next = word + words;
  return !(signals & Cue.we && scan.text.endsWith("ed", scan.end(next)));
}

/** The first word of the sentence, or -1 when the sentence has already turned to the applicant. */
function asideStart(scan: WordScan, word: number): number {
  let first = word;
  for (; word - first < REACH_BACK && !startsSentence(scan, first); first--) {
    if (signalsBefore(scan, first) & Cue.personal) return cueAt(scan, word).signals & Cue.we ? -1 : first;
  }
  return first;
}

function asideEnd(scan: WordScan, word: number): number {
  let end = word + cueAt(scan, word).words;
  while (end < scan.count && end - word < REACH_ON && !startsSentence(scan, end)) {
    if (cueAt(scan, end).signals & Cue.personal) break;
    end++;
  }
  return end;
}

function startsSentence(scan: WordScan, word: number): boolean {
  const gap = scan.gapBefore(word);
  if (word === 0 || gap & (Gap.stop | Gap.divider)) return true;
  if (gap & Gap.line && gap & (Gap.hyphen | Gap.dot | Gap.colon)) return true;
  return (gap & Gap.line || (gap & Gap.dot && gap & Gap.space)) !== 0 && (scan.marks(word) & Shape.startsCapital) !== 0;
}

/** "With the finance team", "a collaborative culture", "the recruitment process". */
function describesOthers(scan: WordScan, { first, end, term }: Match): boolean {
  if (!touches(scan, end)) return false;
  const next = cueAt(scan, end).signals;
  if (next & Cue.mood) return true;
  if (term.skill.kind !== "skill" || !(next & (Cue.group | Cue.job | CONJUNCTION))) return false;
  let after = end;
  while (!isGroup(scan, after)) if (++after - end > LONGEST_GROUP / 2 || !touches(scan, after)) return false;
  for (let word = first; word > 0 && first - word < LONGEST_GROUP; word--) {
    if (scan.gapBefore(word) & ~(Gap.space | Gap.comma | Gap.hyphen | Gap.slash)) break;
    const before = signalsBefore(scan, word);
    if (before & Cue.alongside) return !(before & Cue.personal);
    if (before & (Cue.preposition | Cue.personal) || scan.text.endsWith("ed", scan.end(word - 1))) break;
  }
  return false;
}

function isGroup(scan: WordScan, word: number): boolean {
  return (signalsOf(scan, word) & (Cue.group | Cue.job)) !== 0;
}

function touches(scan: WordScan, word: number): boolean {
  return word < scan.count && !(scan.gapBefore(word) & ~(Gap.space | Gap.hyphen));
}
