import { Gap } from "../text/characters.ts";
import { Shape, type WordScan } from "../text/word-scan.ts";
import { CONJUNCTION, Cue, cueAt, signalsBefore, signalsOf } from "./cues.ts";
import { endsItem, isBreak, LIST_GAP, type Match, startsItem } from "./match.ts";
import { Spelling, spellingOf } from "./spelling.ts";
import { marksOf, type Term } from "./terms.ts";

/** A skill of the same field supports a doubtful word from this many words away. */
const NEAR = 40;
/** Any skill supports a word that is a list item by itself from this many words away. */
const SAME_LIST = 8;

/**
 * What a doubtful word's own spelling says.
 * - `named`: it has the capitals of a name or an abbreviation, and not just because it opens a sentence ("in Go", "PT").
 * - `subject`: it is an everyday word for a line of work, so that capitals say nothing ("tax", "fashion").
 * - `plain`: it lacks the capitals that the skill's name has ("go", "sap").
 */
type Form = "named" | "subject" | "plain";

/** Accepts the doubtful matches that their context supports, each in the meaning that it supports best. */
export function settleAmbiguities(scan: WordScan, matches: readonly Match[]): void {
  const open: number[] = [];
  for (let at = 0; at < matches.length; at++) {
    if (matches[at]!.accepted || isRuledOut(scan, matches, at)) continue;
    if (!settle(scan, matches, at)) open.push(at);
  }
  // Support runs along a list in both directions: "Go, Rust, Python".
  for (const at of open.reverse()) if (matches[at + 1]?.accepted) settle(scan, matches, at);
}

function settle(scan: WordScan, matches: readonly Match[], at: number): boolean {
  const match = matches[at]!;
  let best: Term | undefined, bestDistance = Infinity;
  for (let term: Term | undefined = match.term; term; term = term.next) {
    if (term !== match.term && spellingOf(term, scan, match) === Spelling.wrong) continue;
    const distance = term.field === undefined ? Infinity : distanceTo(matches, at, term.field);
    if ((!best || distance < bestDistance) && isSupported(scan, { matches, at, term, distance })) {
      best = term, bestDistance = distance;
    }
  }
  if (best) match.term = best;
  return match.accepted = best !== undefined;
}

/** Signs that a word belongs to a date, a place or the name of a person or firm, whatever skills are near. */
function isRuledOut(scan: WordScan, matches: readonly Match[], at: number): boolean {
  const { first, end, term } = matches[at]!;
  if (isSubject(term)) return false;
  const own = signalsOf(scan, first), gapBefore = scan.gapBefore(first), gapAfter = scan.gapBefore(end);
  const skillBefore = matches[at - 1]?.end === first, skillAfter = matches[at + 1]?.first === end;
  const after = gapAfter & ~(Gap.space | Gap.hyphen | Gap.apostrophe) ? 0 : cueAt(scan, end).signals;
  if (after & Cue.endsName || (gapAfter & ~Gap.space) === Gap.apostrophe) return true;
  if (own & Cue.season && /^[ ,]{0,2}(?:of )?(?:19\d\d|20\d\d|['’]\d\d)/.test(scan.text.substr(scan.end(first), 9))) {
    return true;
  }
  if (own & Cue.stateCode && gapBefore & Gap.comma && !skillBefore && isCapitalised(scan, first - 1)) return true;
  if (own & Cue.or && !isBreak(scan, first) && !isBreak(scan, end) && !(after & Cue.follows)) return true;
  if (term.text.length === 1) {
    // "C-level", "A/R", "Washington D.C.", "John C. Smith"
    if (gapAfter === Gap.hyphen || gapAfter === Gap.dot) {
      return !(after & Cue.follows);
    }
    if (!(gapBefore & (Gap.space | Gap.line | Gap.comma | Gap.colon)) && !skillBefore && !(gapBefore & Gap.bracket)) {
      return !(scan.marks(first - 1) & Shape.sign) || textOf(scan, first - 1) === "&";
    }
  } else if (term.abbreviation) return false;
  // "Ruby Smith", "Silver Spring", "Vitamin C"
  if (gapAfter === Gap.space && isCapitalised(scan, end) && !skillAfter && own & Cue.personalName) {
    if (!(after & (Cue.follows | Cue.qualifier | CONJUNCTION))) return true;
  }
  return gapBefore === Gap.space && isCapitalised(scan, first - 1) && !skillBefore && isCapitalised(scan, first) &&
    !signalsBefore(scan, first) && (own & Cue.personalName ? true : !/(?:ed|ing)$/.test(textOf(scan, first - 1)));
}

interface Doubt {
  matches: readonly Match[];
  at: number;
  term: Term;
  /** In words, to the nearest accepted skill of the term's field. */
  distance: number;
}

function isSupported(scan: WordScan, doubt: Doubt): boolean {
  const { matches, at, term, distance } = doubt, match = matches[at]!, { first, end } = match;
  const form = formOf(scan, match, term), isTool = term.skill.kind === "tool";
  if (form === "subject" && term.skill.kind === "skill" && distance <= NEAR) return true;

  const gapBefore = scan.gapBefore(first), gapAfter = scan.gapBefore(end);
  const before = gapBefore & ~(Gap.space | Gap.colon | Gap.apostrophe) ? 0 : signalsBefore(scan, first);
  const after = gapAfter & ~(Gap.space | Gap.hyphen) ? 0 : cueAt(scan, end).signals;
  const closed = endsItem(scan, end) || (after & Cue.qualifier) !== 0;
  const alone = closed && (startsItem(scan, first) || (before & (Cue.leadsIn | Cue.qualifier)) !== 0);
  const listed = listedWith(scan, doubt);
  // Nobody has read an imported term for its other meanings, and there may be thousands of them.
  if (term.field === undefined) {
    return form !== "plain" && closed && (before & Cue.leadsIn ? true : alone && listed === "own kind");
  }
  if (form === "plain") {
    if (listed === "own field") return closed || (after & Cue.follows) !== 0;
    if (term.text.length < 3) return false;
    if (before & Cue.leadsIn && closed) return true;
    return isTool && (listed ? alone : (after & Cue.follows) !== 0 && distance <= NEAR);
  }
  // "Research" and "organization" are qualities of a person only as items of a list.
  if (term.skill.kind === "trait") return closed && (listed !== undefined || (before & Cue.leadsIn) !== 0);
  if (listed === "own field") return true;
  // An abbreviation of two letters has too many meanings for any other field to vouch for it.
  if (term.abbreviation && term.text.length <= 2 && !isTool) return distance <= NEAR;
  if (before & Cue.leadsIn || after & Cue.follows || (listed && (isTool || alone))) return true;
  if (form === "subject" && (after & Cue.job || before & Cue.opensTitle)) return true;
  if (form === "subject") return alone && distanceTo(matches, at) <= SAME_LIST;

  const placed = (before & Cue.preposition) !== 0;
  if (term.text.length === 1) return placed && distance <= NEAR;
  if (signalsOf(scan, first) & Cue.personalName) {
    return (placed || (alone && (gapBefore & Gap.comma) !== 0)) && distance <= NEAR;
  }
  if (before & Cue.beforeEmployer) return false;
  if (distance <= NEAR || scan.count === end - first) return true;
  if (term.abbreviation) return false;
  // In running text, a capital is itself a sign: "built React apps".
  return alone ? distanceTo(matches, at) <= SAME_LIST : !isBreak(scan, first) && !isCapitalised(scan, end);
}

function formOf(scan: WordScan, { first, end }: Match, term: Term): Form {
  const marks = marksOf(scan, first, end);
  if (isSubject(term)) return term.marks & ~marks & Shape.plural ? "plain" : "subject";
  if (!(term.marks & Shape.hasCapital) && /\d/.test(term.text)) return "named";
  if (term.abbreviation) return marks & Shape.hasSmall && !(marks & Shape.plural) ? "plain" : "named";
  if (!(marks & Shape.hasCapital)) return "plain";
  const opensSentence = scan.gapBefore(first) & (Gap.line | Gap.dot | Gap.stop | Gap.divider) && !endsItem(scan, end);
  return opensSentence && !(cueAt(scan, end).signals & Cue.follows) && !(scan.marks(end) & Shape.number)
    ? "plain"
    : "named";
}

function isSubject({ abbreviation, skill: { kind }, marks }: Term): boolean {
  return !abbreviation && (kind === "skill" || kind === "trait" || !(marks & Shape.hasCapital) && kind !== "tool");
}

/** Whether the next item of a list, on either side, is a skill. Two doubtful words of one field support each other. */
function listedWith(scan: WordScan, { matches, at, term }: Doubt): "own field" | "own kind" | "other" | undefined {
  const match = matches[at]!;
  let listed: "own kind" | "other" | undefined;
  for (const other of [matches[at - 1], matches[at + 1]]) {
    if (!other || !(other.first < match.first ? areListed(scan, other, match) : areListed(scan, match, other))) {
      continue;
    }
    if (term.field !== undefined && other.term.field === term.field && other.term.skill !== term.skill) {
      if (
        other.accepted || endsItem(scan, Math.max(other.end, match.end)) || formOf(scan, other, other.term) === "named"
      ) {
        return "own field";
      }
    } else if (other.accepted) listed = other.term.skill.kind === term.skill.kind ? "own kind" : listed ?? "other";
  }
  return listed;
}

function areListed(scan: WordScan, left: Match, right: Match): boolean {
  if (right.first < left.end) return false;
  const gap = scan.gapBefore(left.end);
  if (gap & Gap.stop || (gap & Gap.dot && !right.term.text.startsWith("."))) return false;
  if (right.first > left.end) {
    const { signals, words } = cueAt(scan, left.end);
    return right.first === left.end + words && (signals & (CONJUNCTION | Cue.qualifier)) !== 0;
  }
  // Two lines are a list only when each holds nothing else, and tools may be listed with no punctuation at all.
  if (gap & Gap.line && !(gap & Gap.comma)) return isBreak(scan, left.first) && isBreak(scan, right.end);
  return (gap & LIST_GAP) !== 0 || isBreak(scan, left.end) ||
    (left.term.skill.kind === "tool" && right.term.skill.kind === "tool" && (left.accepted || right.accepted));
}

/** In words, to the nearest accepted skill, of one field or of any. Infinite beyond `NEAR`. */
function distanceTo(matches: readonly Match[], at: number, field?: number): number {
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

function isCapitalised(scan: WordScan, word: number): boolean {
  return word >= 0 && word < scan.count && (scan.marks(word) & Shape.startsCapital) !== 0;
}

function textOf(scan: WordScan, word: number): string {
  return scan.text.slice(scan.start(word), scan.end(word));
}
