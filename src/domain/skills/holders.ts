import HOLDER_WORDS, { PEOPLE } from "../../vocabulary/mentions/holder-words.ts";
import { Gap } from "../text/characters.ts";
import { PhraseIndex } from "../text/phrase-index.ts";
import { itemsOf, rowsOf } from "../text/vocabulary-table.ts";
import { Shape, WordScan } from "../text/word-scan.ts";
import type { Aside } from "./asides.ts";
import { CONJUNCTION, Cue, cueAt, signalsBefore, signalsOf } from "./cues.ts";
import { isCapitalised, isSubject, type Named, startsItem, startsSentence, textOf, touches } from "./match.ts";

/** How many words may name other people: "with the marketing and product development teams". */
const LONGEST_NAMES = 8;
const IN_LIST = Gap.space | Gap.comma | Gap.hyphen | Gap.slash;

type Holder = NonNullable<Named["holder"]>;

interface HolderCue {
  holder: Holder;
  needs?: string;
  /** The same words in a later row. */
  next?: HolderCue;
}

const cues = new PhraseIndex<HolderCue>(150);
const phrase = new WordScan();
for (const { cells: [words, holder, needs] } of rowsOf(HOLDER_WORDS)) {
  for (const text of itemsOf(words)) {
    const cue = { holder: holder as Holder, needs }, earlier = cues.add(phrase.read(text), cue);
    if (earlier) earlier.next = cue;
  }
}

const people = new PhraseIndex<true>();
for (const text of itemsOf(PEOPLE)) people.add(phrase.read(text), true);

/** Says whose each skill is, where it is not the applicant's. The matches are in order and do not overlap. */
export function findHolders(scan: WordScan, matches: readonly Named[], asides: readonly Aside[]): void {
  let next = 0;
  // Nobody names a tool or a licence in passing, so an employer's account of itself keeps only lines of work.
  for (const { from, word, to } of asides) {
    for (; next < matches.length && matches[next]!.first < to; next++) {
      const match = matches[next]!, isTheCue = match.first <= word && word < match.end;
      if (match.first >= from && isSubject(match) && !isTheCue) match.holder = "employer";
    }
  }
  afterCues(scan, matches);
  for (const match of matches) if (isSubject(match)) match.holder ??= byNextWord(scan, match);
}

function afterCues(scan: WordScan, matches: readonly Named[]): void {
  let next = 0;
  for (let first = cues.nextStart(scan, 0); first < scan.count; first = cues.nextStart(scan, first + 1)) {
    while (next < matches.length && matches[next]!.first <= first) next++;
    if (next === matches.length) return;
    const longest = matches[next]!.first - first > LONGEST_NAMES ? -1 : cues.matchAt(scan, first) - 1;
    if (longest < 0) continue;
    const from = cues.foundEnds[longest]!;
    for (let cue: HolderCue | undefined = cues.found[longest]; cue; cue = cue.next) {
      // "Responsible for our payroll" and "experience with our tools" speak of the job.
      // So does "we are hiring Java developers".
      const isOwn = cue.holder === "employer"
        ? signalsBefore(scan, first) & (Cue.personal | Cue.ofTheJob) || signalsBefore(scan, first + 1) & Cue.leadsIn
        : cue.needs === "people" &&
          (signalsBefore(scan, first) | signalsBefore(scan, first - 1)) & (Cue.describes | Cue.aside);
      const to = isOwn
        ? from
        : cue.needs === "people"
        ? endOfPeople(scan, from)
        : endOfNames(scan, from, matches[next]!);
      for (let at = next; at < matches.length && matches[at]!.first < to; at++) {
        const match = matches[at]!, { kind } = match.term.skill;
        // An advert that is "hiring an RN manager" asks for the licence, and a resume's licences get a closer reading.
        const isReached = cue.needs === "subjects" ? isSubject(match) : kind !== "licence" && kind !== "certificate";
        if (match.first >= from && isReached) match.holder ??= cue.holder;
      }
    }
  }
}

const goesOn = (scan: WordScan, word: number, from: number) =>
  word < scan.count && word - from < LONGEST_NAMES && !(scan.gapBefore(word) & ~IN_LIST);

/** The end of "Sales, Finance and Marketing", or of "a busy logistics arm". Only capitals tell a further name from a duty. */
function endOfNames(scan: WordScan, from: number, first: Named): number {
  let to = from;
  while (goesOn(scan, to, from) && (isCapitalised(scan, to) || (to > from && signalsOf(scan, to) & CONJUNCTION))) to++;
  if (to > first.first) return to;
  for (to = from; to < first.end && touches(scan, to); to++) {
    if (signalsOf(scan, to) & (Cue.preposition | Cue.opensClause | CONJUNCTION) && to < first.first) break;
  }
  return to;
}

/** The end of "senior Java and Python" in "senior Java and Python developers"; `from` if no people are named. */
function endOfPeople(scan: WordScan, from: number): number {
  for (let word = from; goesOn(scan, word, from) || (word < scan.count && scan.gapBefore(word) === Gap.dot); word++) {
    const signals = signalsOf(scan, word);
    if (scan.marks(word) & Shape.plural && (signals & Cue.job || people.matchAt(scan, word) > 0)) {
      return touches(scan, word) && !startsItem(scan, word) ? word : from;
    }
    if (signals & (Cue.preposition | Cue.opensClause | Cue.beforeEmployer | Cue.leadsIn)) break;
  }
  return from;
}

/** "A collaborative culture" is the employer's, and "with the finance team" is about colleagues. */
function byNextWord(scan: WordScan, { first, end, term }: Named): Holder | undefined {
  if (!touches(scan, end)) return undefined;
  const next = cueAt(scan, end).signals;
  // "Negotiated benefits" is a deed, however.
  if (next & Cue.mood) return startsSentence(scan, first) && textOf(scan, first).endsWith("d") ? undefined : "employer";
  if (term.skill.kind !== "skill" || !(next & (Cue.group | Cue.job | CONJUNCTION))) return undefined;
  for (let after = end; !(signalsOf(scan, after) & (Cue.group | Cue.job));) {
    if (++after - end > 3 || !touches(scan, after)) return undefined;
  }
  for (let word = first; word > 0 && first - word < 6 && !(scan.gapBefore(word) & ~IN_LIST); word--) {
    const before = signalsBefore(scan, word);
    if (before & Cue.alongside) return before & Cue.personal ? undefined : "colleague";
    if (before & (Cue.preposition | Cue.personal) || scan.text.endsWith("ed", scan.end(word - 1))) break;
  }
  return undefined;
}
