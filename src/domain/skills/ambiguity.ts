import { Gap } from "../text/characters.ts";
import { Shape, type WordScan } from "../text/word-scan.ts";
import { Cue, cueAt, signalsBefore, signalsOf } from "./cues.ts";
import { endsItem, isBreak, isCapitalised, type Match, startsItem, textOf } from "./match.ts";
import { areListed, distanceTo, NEAR } from "./neighbours.ts";
import { isOtherName } from "./other-names.ts";
import { Spelling, spellingOf } from "./spelling.ts";
import { isImported, marksOf, type Term } from "./terms.ts";

/** Any skill supports a word that is a list item by itself from this many words away. */
const SAME_LIST = 8;
/** A loose alias needs a skill of its field within this many words. */
const CLOSE = 10;

/**
 * What a doubtful word's own spelling says.
 * - `named`: it has the capitals of a name or an abbreviation, and not just because it opens a sentence ("in Go", "PT").
 * - `subject`: it is an everyday word for a line of work, so that capitals say nothing ("tax", "fashion").
 * - `plain`: it lacks the capitals or the plural that the skill's name has ("go", "sap", "sale").
 */
type Form = "named" | "subject" | "plain";

/** One meaning of a doubtful match. */
interface Doubt {
  matches: readonly Match[];
  at: number;
  term: Term;
  /** In words, to the nearest accepted skill of the term's field. */
  distance: number;
}

/** What stands around a doubtful match. */
interface Context {
  /** The signals of the cues that touch it. */
  before: number;
  after: number;
  /** A list item ends with it. */
  closed: boolean;
  /** It is a list item by itself. */
  alone: boolean;
  /** The closest tie to a skill that is the next item of its list. */
  listed: "own field" | "own kind" | "other" | undefined;
}

/** Accepts the doubtful matches that their context supports, each in the meaning that it supports best. */
export function settleAmbiguities(scan: WordScan, matches: readonly Match[], builtInOnly = false): void {
  const open: number[] = [];
  for (let at = 0; at < matches.length; at++) {
    const { accepted, term } = matches[at]!;
    if (accepted || (!isSubject(term) && isOtherName(scan, matches, at))) continue;
    if (!settle(scan, matches, at, builtInOnly)) open.push(at);
  }
  // Support runs along a list in both directions: "Go, Rust, Python".
  for (const at of open.reverse()) if (matches[at + 1]?.accepted) settle(scan, matches, at, builtInOnly);
}

function settle(scan: WordScan, matches: readonly Match[], at: number, builtInOnly: boolean): boolean {
  const match = matches[at]!;
  let best: Doubt | undefined;
  for (let term: Term | undefined = match.term; term; term = term.next) {
    if (builtInOnly && isImported(term)) break;
    if (term !== match.term && spellingOf(term, scan, match) === Spelling.wrong) continue;
    const distance = term.field === undefined ? Infinity : distanceTo(matches, at, term.field);
    // With nothing to choose by, the skill that has the word as its name wins.
    const isCloser = !best || distance < best.distance ||
      (distance === best.distance && term.text === term.skill.displayName);
    const doubt = { matches, at, term, distance };
    if (isCloser && isSupported(scan, doubt)) best = doubt;
  }
  if (best) match.term = best.term;
  return match.accepted = best !== undefined;
}

function isSupported(scan: WordScan, doubt: Doubt): boolean {
  const { term, distance } = doubt, form = formOf(scan, doubt.matches[doubt.at]!, term), { kind } = term.skill;
  if (form === "subject" && kind === "skill" && distance <= (isLoose(term) ? CLOSE : NEAR)) return true;
  const context = contextOf(scan, doubt), { before, closed, alone, listed } = context;
  const isLedIn = closed && (before & Cue.leadsIn) !== 0;
  // Nobody has read an imported term for its other meanings, and there may be thousands of them.
  if (term.field === undefined) return form !== "plain" && (isLedIn || (alone && listed === "own kind"));
  if (form === "plain") return supportsPlain(doubt, context) || opensNounPhrase(scan, doubt);
  // "Research" and "flexible" are qualities of a person only as items of a list.
  if (kind === "trait") return isLedIn || (closed && listed !== undefined);
  return listed === "own field" ||
    (form === "subject" ? supportsSubject(doubt, context) : supportsName(scan, doubt, context));
}

function supportsPlain({ term, distance }: Doubt, { before, after, closed, alone, listed }: Context): boolean {
  const isFollowed = (after & Cue.follows) !== 0;
  if (listed === "own field") return closed || isFollowed;
  if (term.text.length < 3) return false;
  if (before & Cue.leadsIn && closed) return true;
  return term.skill.kind === "tool" && (listed ? alone : isFollowed && distance <= NEAR);
}

/** "Epic upgrades for the ward" in a text of that field, but not "Excel in busy wards" or "React quickly". */
function opensNounPhrase(scan: WordScan, { matches, at, term, distance }: Doubt): boolean {
  const { first, end } = matches[at]!;
  if (term.skill.kind !== "tool" || term.abbreviation || term.text.length < 4 || distance > NEAR) return false;
  if (!isCapitalised(scan, first) || scan.gapBefore(end) !== Gap.space || signalsOf(scan, first) & Cue.properName) {
    return false;
  }
  const next = signalsOf(scan, end),
    notNoun = Cue.commonWord | Cue.preposition | Cue.opensClause | Cue.personal | Cue.and;
  return !(next & notNoun) && !/ly$|^(?:up|out|under|well|fast)$/.test(textOf(scan, end));
}

function supportsSubject({ matches, at, term }: Doubt, { before, after, alone }: Context): boolean {
  if (before & (Cue.leadsIn | Cue.opensTitle) || after & (Cue.follows | Cue.job)) return true;
  return alone && !isLoose(term) && distanceTo(matches, at) <= SAME_LIST;
}

/** A word that means this skill only inside its field: "testing" for Software testing, but not "tax" for Taxation. */
function isLoose({ text, skill }: Term): boolean {
  return text.slice(0, 3).toLowerCase() !== skill.displayName.slice(0, 3).toLowerCase();
}

/** Whether a match is a loose word, or the half of a name whose other half is its neighbour's. */
export function isEverydayWord({ term, borrows }: Match): boolean {
  return term.skill.kind === "skill" && !isImported(term) &&
    (borrows ?? (term.ambiguous && !(term.marks & Shape.hasCapital) && isLoose(term)));
}

function supportsName(scan: WordScan, doubt: Doubt, context: Context): boolean {
  const { matches, at, term, distance } = doubt;
  const { before, after, alone, listed } = context, { first, end } = matches[at]!;
  const isTool = term.skill.kind === "tool", isNear = distance <= NEAR;
  // Two capitals have too many meanings for any other field to vouch for them.
  if (term.abbreviation && term.text.length === 2 && !isTool) return isNear || (after & Cue.job) !== 0;
  if (before & Cue.leadsIn || after & Cue.follows || (listed && (isTool || alone))) return true;
  const isPlaced = (before & Cue.preposition) !== 0;
  if (term.text.length === 1) return isPlaced && isNear;
  if (signalsOf(scan, first) & Cue.properName) {
    return isNear && (isPlaced || (alone && (scan.gapBefore(first) & Gap.comma) !== 0));
  }
  // "For Epic" may name an employer, unlike "for Epic flowsheets".
  if (before & Cue.beforeEmployer) return !isCapitalised(scan, end) && opensNounPhrase(scan, doubt);
  if (isNear || scan.count === end - first) return true;
  if (term.abbreviation) return false;
  if (isTool && alone && before & Cue.qualifier) return true;
  // In running text, a capital is itself a sign: "built React apps".
  return alone ? distanceTo(matches, at) <= SAME_LIST : !isBreak(scan, first) && !isCapitalised(scan, end);
}

function formOf(scan: WordScan, { first, end }: Match, term: Term): Form {
  const marks = marksOf(scan, first, end);
  if (isSubject(term)) return term.marks & ~marks & Shape.plural ? "plain" : "subject";
  if (term.abbreviation) return marks & Shape.hasSmall && !(marks & Shape.plural) ? "plain" : "named";
  if (!(marks & Shape.hasCapital)) return marks & Shape.number ? "named" : "plain";
  const opensSentence = scan.gapBefore(first) & (Gap.line | Gap.dot | Gap.stop | Gap.divider) && !endsItem(scan, end);
  return opensSentence && !(cueAt(scan, end).signals & Cue.follows) && !(scan.marks(end) & Shape.number)
    ? "plain"
    : "named";
}

function isSubject({ abbreviation, skill: { kind }, marks }: Term): boolean {
  return !abbreviation && (kind === "skill" || kind === "trait" || (kind !== "tool" && !(marks & Shape.hasCapital)));
}

function contextOf(scan: WordScan, doubt: Doubt): Context {
  const { first, end } = doubt.matches[doubt.at]!;
  const before = cuesBefore(scan, first);
  const after = scan.gapBefore(end) & ~(Gap.space | Gap.hyphen) ? 0 : cueAt(scan, end).signals;
  const closed = endsItem(scan, end) || (after & Cue.qualifier) !== 0;
  const alone = closed && (startsItem(scan, first) || (before & (Cue.leadsIn | Cue.qualifier)) !== 0);
  return { before, after, closed, alone, listed: listedWith(scan, doubt) };
}

function cuesBefore(scan: WordScan, word: number): number {
  const gap = scan.gapBefore(word) & ~(Gap.space | Gap.colon | Gap.apostrophe);
  if (gap === 0 || word === 0) return signalsBefore(scan, word);
  // A lead-in also reaches over the dot of "B.S.", and down from a heading such as "Skills".
  const reaches = gap === Gap.dot
    ? textOf(scan, word - 1).length <= 2
    : gap & Gap.line && scan.gapBefore(word - 1) & Gap.line;
  return reaches ? signalsBefore(scan, word) & Cue.leadsIn : 0;
}

function listedWith(scan: WordScan, { matches, at, term }: Doubt): Context["listed"] {
  const match = matches[at]!;
  let listed: Context["listed"];
  for (const other of [matches[at - 1], matches[at + 1]]) {
    if (!other || !areListed(scan, other, match)) continue;
    if (term.field !== undefined && other.term.field === term.field && other.term.skill !== term.skill) {
      // Two doubtful words of one field support each other: "word, excel".
      const isItem = endsItem(scan, Math.max(other.end, match.end));
      if (!other.accepted && isSubject(other.term) && isLoose(other.term)) continue;
      if (other.accepted || isItem || formOf(scan, other, other.term) === "named") return "own field";
    } else if (other.accepted) listed = other.term.skill.kind === term.skill.kind ? "own kind" : listed ?? "other";
  }
  return listed;
}
