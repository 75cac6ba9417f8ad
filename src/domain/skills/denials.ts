import { Gap } from "../text/characters.ts";
import { Shape, type WordScan } from "../text/word-scan.ts";
import { CONJUNCTION, Cue, cueAt, nextNegation, signalsBefore } from "./cues.ts";
import { isBreak, type Named } from "./match.ts";

/** How many words may stand between a negation and its first skill. */
const LONGEST_LEAD = 8;
/** How many words of a denial may be ones that we do not know: "no real-world experience", "with X, Frobnicator or Y". */
const UNKNOWN_WORDS = 2;
const IN_CLAUSE = Gap.space | Gap.hyphen | Gap.apostrophe;

/** Marks the skills that the text says someone lacks or wishes for. The matches are in order and do not overlap. */
export function findDenials(scan: WordScan, matches: readonly Named[]): void {
  let next = 0;
  for (let word = nextNegation(scan, 0); word < scan.count; word = nextNegation(scan, word + 1)) {
    while (next < matches.length && matches[next]!.end <= word) next++;
    const negation = cueAt(scan, word), following = matches[next];
    if (negation.signals & Cue.wish) findWishes(scan, matches, { next, from: word + negation.words });
    // "No-code" is a skill.
    if (!(negation.signals & Cue.negation) || (following && following.first <= word)) continue;
    const lead = readLead(scan, word + negation.words, following?.first ?? scan.count);
    const denies = lead.knowing || (negation.signals & Cue.outright) !== 0;
    if (following?.first === lead.end && continuesClause(scan, lead.end, denies ? Gap.colon : 0)) {
      const listed = listFrom(scan, matches, next), { kind } = following.term.skill;
      // "No Java experience" and "no CDL", but not "no accounting errors".
      if (denies || kind === "licence" || kind === "certificate" || endsInKnowing(scan, listed.at(-1)!.end)) {
        for (const match of listed) match.standing = "denied";
      }
    } else if ((lead.knowing || negation.signals & Cue.nothing) && endsRemark(scan, lead.end) && next > 0) {
      // "Kubernetes: no experience yet"
      if (leadsUpTo(scan, matches[next - 1]!.end, word)) matches[next - 1]!.standing = "denied";
    }
    word += negation.words - 1;
  }
}

/** Nothing follows, or only a word such as "yet". */
function endsRemark(scan: WordScan, word: number): boolean {
  const { signals, words } = cueAt(scan, word);
  return isBreak(scan, word) || ((signals & (Cue.closes | Cue.filler)) !== 0 && isBreak(scan, word + words));
}

/** Only a list that follows at once: "eager to learn Python", but not "eager to learn with a background in Python". */
function findWishes(scan: WordScan, matches: readonly Named[], { next, from }: { next: number; from: number }) {
  while (next < matches.length && matches[next]!.first < from) next++;
  if (matches[next]?.first !== from || !continuesClause(scan, from)) return;
  for (const match of listFrom(scan, matches, next)) match.standing = "wished";
}

/** Reads on from a negation for as long as the words could lead to what is denied. */
function readLead(scan: WordScan, from: number, limit: number): { end: number; knowing: boolean } {
  let word = from, end = from, knowing = false, unknown = 0;
  while (word < limit && word - from < LONGEST_LEAD && continuesClause(scan, word)) {
    const { signals, words } = cueAt(scan, word), own = words > 1 ? signals | signalsBefore(scan, word + 1) : signals;
    // After an unknown word only a noun will do, or "never missed a deadline using Jira" would be a denial.
    if (own & Cue.knowing && (unknown === 0 || own & Cue.noun)) knowing = true, unknown = 0;
    else if (own & Cue.or && knowing) unknown = 0;
    else if (own & (Cue.closes | Cue.and) || (!(own & (Cue.filler | Cue.or)) && ++unknown > UNKNOWN_WORDS)) break;
    word = Math.min(word + words, limit);
    if (unknown === 0) end = word;
  }
  return { end, knowing };
}

/** The skills of the list that begins with this one, as far as it is still a list and no new clause. */
function listFrom(scan: WordScan, matches: readonly Named[], from: number): Named[] {
  const listed = [matches[from]!];
  for (let at = from + 1; at < matches.length; at++) {
    const match = matches[at]!, link = linkBetween(scan, listed.at(-1)!.end, match.first);
    // In "no experience with Java, Python is my language", the second skill opens a clause.
    if (!link || (link === "and" && !closesItem(scan, match.end))) break;
    listed.push(match);
  }
  return listed;
}

function linkBetween(scan: WordScan, from: number, to: number): "or" | "and" | undefined {
  let link: "or" | "and" | undefined, unknown = 0;
  for (let word = from; word <= to;) {
    if (scan.gapBefore(word) & (Gap.comma | Gap.slash)) link = "and";
    else if (!continuesClause(scan, word, link ? Gap.line : 0)) return undefined;
    if (word === to) return link;
    const { signals, words } = cueAt(scan, word);
    if (signals & CONJUNCTION) link = signals & Cue.or ? "or" : "and";
    else if (signals & (Cue.closes | Cue.leadsIn | Cue.qualifier)) return undefined;
    else if (!(signals & Cue.filler && link === "or")) {
      if (++unknown > UNKNOWN_WORDS) return undefined;
      link = undefined;
    }
    word += words;
  }
  return undefined;
}

function closesItem(scan: WordScan, word: number): boolean {
  if (scan.gapBefore(word) & (Gap.colon | Gap.bracket)) return false;
  return isBreak(scan, word) || (cueAt(scan, word).signals & (CONJUNCTION | Cue.closes | Cue.knowing)) !== 0;
}

function endsInKnowing(scan: WordScan, from: number): boolean {
  for (let word = from; word - from < LONGEST_LEAD && word < scan.count && continuesClause(scan, word);) {
    const { signals, words } = cueAt(scan, word);
    if ((signals | signalsBefore(scan, word + 1)) & Cue.knowing) return true;
    if (!(signals & (Cue.filler | Cue.follows))) break;
    word += words;
  }
  return false;
}

/** Whether only a colon, a dash, a bracket or filler parts a skill from the negation after it. */
function leadsUpTo(scan: WordScan, from: number, negation: number): boolean {
  if (negation - from > LONGEST_LEAD) return false;
  for (let word = from; word <= negation;) {
    if (scan.gapBefore(word) & ~(IN_CLAUSE | Gap.colon | Gap.bracket)) return false;
    const { signals, words } = cueAt(scan, word);
    if (word < negation && !(signals & (Cue.filler | Cue.noun))) return false;
    word += words;
  }
  return true;
}

/** A line break continues a clause only when a small letter follows, or a word that cannot end one comes before. */
function continuesClause(scan: WordScan, word: number, also = 0): boolean {
  let gap = scan.gapBefore(word) & ~also;
  if (scan.text[scan.start(word) - 1] === "." && gap & Gap.space) gap &= ~Gap.dot;
  if (gap & Gap.line && !(gap & Gap.hyphen) && word < scan.count) {
    if (!(scan.marks(word) & Shape.startsCapital) || signalsBefore(scan, word) & Cue.preposition) gap &= ~Gap.line;
  }
  return !(gap & ~IN_CLAUSE) && !(gap & Gap.hyphen && gap & Gap.space);
}
