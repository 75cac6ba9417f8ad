import { Gap } from "../text/characters.ts";
import { Shape, type WordScan } from "../text/word-scan.ts";
import { CONJUNCTION, Cue, cueAt, signalsBefore, signalsOf } from "./cues.ts";
import { isCapitalised, type Match, touches } from "./match.ts";

/** How many words may stand between a skill and the noun of its title. */
const LONGEST_TITLE = 6;
const IN_TITLE = Gap.space | Gap.hyphen | Gap.slash;

/** Whether a skill is only a part of the name of a job, a team or a department. */
export function isInJobTitle(scan: WordScan, match: Match): boolean {
  const { kind } = match.term.skill;
  if (kind !== "skill" && kind !== "tool") return false;
  return (kind === "skill" && (namesPeople(scan, match) || isInProperName(scan, match))) || isInHeading(scan, match);
}

/** "A sales manager", "the legal team", "Head of Finance", "Department of Anatomy and Physiology". */
function namesPeople(scan: WordScan, { first, end }: Match): boolean {
  const isSecond = isCapitalised(scan, first) && signalsBefore(scan, first) & Cue.and && isCapitalised(scan, first - 2);
  const start = isSecond ? first - 2 : first;
  if (!(scan.gapBefore(start) & ~(Gap.space | Gap.colon)) && signalsBefore(scan, start) & Cue.opensTitle) return true;
  const arePeople = (word: number) => touches(scan, word) && (signalsOf(scan, word) & (Cue.job | Cue.group)) !== 0;
  return arePeople(end) || (touches(scan, end) && !(cueAt(scan, end).signals & ~Cue.follows) && arePeople(end + 1));
}

/** Part of a longer name in running text: "at Example Construction Services", "the Global Finance Academy". */
function isInProperName(scan: WordScan, { first, end }: Match): boolean {
  if (!isCapitalised(scan, first)) return false;
  let start = first;
  while (first - start < LONGEST_TITLE && touches(scan, start) && isCapitalised(scan, start - 1)) {
    if (signalsBefore(scan, start) & Cue.opensName) break;
    start--;
  }
  const isLonger = start < first || (touches(scan, end) && isCapitalised(scan, end));
  return isLonger && touches(scan, start) && (signalsBefore(scan, start) & Cue.opensName) !== 0;
}

/** A title written with capitals: "Senior Java Developer", "Software Engineer (Python)", "Web Developer - React". */
function isInHeading(scan: WordScan, { first, end }: Match): boolean {
  for (let word = end; word - end < LONGEST_TITLE / 2 && isHeadingWord(scan, word); word++) {
    if (
      scan.gapBefore(word) & ~IN_TITLE ||
      (word === end && signalsOf(scan, word) & CONJUNCTION && !isCapitalised(scan, first))
    ) break;
    if (signalsOf(scan, word) & Cue.job) return true;
  }
  let isAddition = false;
  for (let word = first; word > 0 && first - word < LONGEST_TITLE * 2 && isHeadingWord(scan, word - 1); word--) {
    const gap = scan.gapBefore(word);
    if (gap & ~(IN_TITLE | Gap.bracket | Gap.dot) || (gap & Gap.dot && gap & Gap.space)) break;
    isAddition ||= (gap & Gap.bracket || (gap & Gap.hyphen && gap & Gap.space)) !== 0;
    if (signalsOf(scan, word - 1) & Cue.job) return isAddition || (word === first && gap === Gap.space);
  }
  return false;
}

/** Single letters are those of "(m/f/d)", and the "js" of "Node.js" goes with its capital. */
function isHeadingWord(scan: WordScan, word: number): boolean {
  if (word >= scan.count) return false;
  if (scan.gapBefore(word) === Gap.dot || signalsOf(scan, word) & CONJUNCTION) return true;
  return (scan.marks(word) & (Shape.hasCapital | Shape.sign)) !== 0 || scan.end(word) - scan.start(word) === 1;
}
