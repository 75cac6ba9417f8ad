import { Gap } from "../text/characters.ts";
import { Shape, type WordScan } from "../text/word-scan.ts";
import { CONJUNCTION, Cue, cueAt, signalsBefore, signalsOf } from "./cues.ts";
import { isBreak, isCapitalised, type Match, textOf } from "./match.ts";

const SEASON_AND_YEAR = /^(?:spring|summer|autumn|fall|winter)[ ,]{0,2}(?:of )?(?:19\d\d|20\d\d|['’]\d\d)/i;

/** Whether a doubtful word belongs to a date, a place, or the name of a person or firm, whatever skills are near. */
export function isOtherName(scan: WordScan, matches: readonly Match[], at: number): boolean {
  const { first, end, term } = matches[at]!, previous = matches[at - 1];
  const own = signalsOf(scan, first), gapBefore = scan.gapBefore(first), gapAfter = scan.gapBefore(end);
  const after = gapAfter & ~(Gap.space | Gap.hyphen) ? 0 : cueAt(scan, end).signals;
  const followsSkill = previous?.end === first && (previous.accepted || !(own & Cue.properName));
  const followsCapital = !followsSkill && isCapitalised(scan, first - 1);

  // "Spring Street", "Ruby's", "Spring 2021", "Salem, OR", "a degree OR five years"
  if (after & Cue.endsName || gapAfter === Gap.apostrophe) return true;
  if (SEASON_AND_YEAR.test(scan.text.slice(scan.start(first), scan.end(first) + 9))) return true;
  if (own & Cue.stateCode && gapBefore & Gap.comma && followsCapital) return true;
  if (own & Cue.or && !isBreak(scan, first) && !isBreak(scan, end) && !(after & Cue.follows)) return true;

  if (term.text.length === 1) {
    // "C-level", "D.C", "A/R"
    if (gapAfter === Gap.hyphen || gapAfter === Gap.dot) return !(after & Cue.follows);
    const isJoined = !(gapBefore & ~(Gap.hyphen | Gap.dot | Gap.slash | Gap.apostrophe));
    if (isJoined && !followsSkill) return !(scan.marks(first - 1) & Shape.sign) || textOf(scan, first - 1) === "&";
  } else if (term.abbreviation) return false;

  // "Ruby Smith"
  const leadsCapital = gapAfter === Gap.space && isCapitalised(scan, end) && matches[at + 1]?.first !== end;
  if (own & Cue.properName && leadsCapital && !(after & (Cue.follows | Cue.qualifier | CONJUNCTION))) return true;
  // "Silver Spring", but not "Tested React apps"
  if (
    gapBefore !== Gap.space || !followsCapital || !isCapitalised(scan, first) ||
    signalsBefore(scan, first) & ~Cue.properName
  ) {
    return false;
  }
  return (own & Cue.properName) !== 0 || !/(?:ed|ing)$/.test(textOf(scan, first - 1));
}
