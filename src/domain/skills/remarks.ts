import { Gap } from "../text/characters.ts";
import { PhraseIndex } from "../text/phrase-index.ts";
import { itemsOf, rowsOf } from "../text/vocabulary-table.ts";
import { WordScan } from "../text/word-scan.ts";
import { asideEnd, isSubject, JOB_ENDING, PAST_TENSE, REACH_ON, startsSentence } from "./asides.ts";
import { CONJUNCTION, Cue, cueAt, signalsBefore, signalsOf } from "./cues.ts";
import { endsItem, isCapitalised, type Match, textOf, touches } from "./match.ts";
import REMARK_WORDS from "../../vocabulary/mentions/remark-words.ts";

/** The words of a remark that follow its opening phrase. */
type Reach = (scan: WordScan, opening: { first: number; end: number }) => number;

/** How many words may name who or what a sentence is about. */
const LONGEST_SUBJECT = 4;
const LONGEST_LIST = 8;
const IN_LIST = Gap.space | Gap.comma | Gap.hyphen | Gap.slash;

/** Where each kind of remark ends. One that ends with its opening phrase is none after all. */
const REACHES = {
  /** Benefits and how to apply, even where they speak of "you". */
  terms: (scan, { end }) => {
    let to = end;
    while (
      to < scan.count && to - end < REACH_ON && !startsSentence(scan, to) && !(cueAt(scan, to).signals & Cue.leadsIn)
    ) to++;
    return to;
  },
  /** What makes the place attractive. Duties may follow a comma: "You will join our busy office, running payroll". */
  pitch: (scan, { end }) => {
    const last = asideEnd(scan, end);
    let to = end;
    while (to < last && !(scan.gapBefore(to) & (Gap.comma | Gap.colon))) to++;
    return to;
  },
  /** Departments that someone works beside: "liaise with Sales, Finance and Marketing". */
  counterparts: (scan, { end }) => {
    const goesOn = (word: number) =>
      word < scan.count && word - end < LONGEST_LIST && !(scan.gapBefore(word) & ~IN_LIST);
    let to = end;
    // Past the first item, only capitals tell a department from the next duty.
    while (goesOn(to) && (isCapitalised(scan, to) || signalsOf(scan, to) & CONJUNCTION)) to++;
    if (to > end) return to;
    while (goesOn(to) && to - end < 2 && !(signalsOf(scan, to) & (Cue.preposition | Cue.commonWord))) {
      if (endsItem(scan, ++to)) break;
    }
    return to;
  },
  /** Where the work is done, and not the work: "in our warehouses", but not "responsible for our payroll". */
  setting: (scan, { first, end }) => {
    if (signalsBefore(scan, first) & (Cue.personal | Cue.ofTheJob) || signalsBefore(scan, first + 1) & Cue.leadsIn) {
      return end;
    }
    let to = end;
    while (
      to - end < LONGEST_SUBJECT && touches(scan, to) && !(signalsOf(scan, to) & (Cue.preposition | Cue.commonWord))
    ) to++;
    return to;
  },
  /** A sentence in the present tense about a third party, whatever its verb: "The clinic combines surgery and care." */
  account: (scan, { first, end }) => {
    if (!startsSentence(scan, first)) return end;
    const to = asideEnd(scan, end), last = scan.end(to - 1);
    if (!/^ ?[.!]/.test(scan.text.slice(last, last + 2))) return end;
    for (let word = end; word < to; word++) {
      if (signalsOf(scan, word) & Cue.ofTheJob || PAST_TENSE.test(textOf(scan, word)) && word - end < LONGEST_SUBJECT) {
        return end;
      }
      if (word - end < LONGEST_SUBJECT && namesJob(scan, word)) return end;
    }
    return to;
  },
  /** "With a focus on payroll, ..." could open a resume too, so here the employer must speak: "our", "we". */
  ownAccount: (scan, opening): number => {
    const to = REACHES.account(scan, opening);
    for (let word = opening.end; word < to; word++) if (/^(?:we|our|us)$/.test(textOf(scan, word))) return to;
    return opening.end;
  },
} satisfies Record<string, Reach>;

type Kind = keyof typeof REACHES;

const openings = new PhraseIndex<Kind>(150);
const phrase = new WordScan();
for (const { cells: [words, kind] } of rowsOf(REMARK_WORDS)) {
  for (const text of itemsOf(words)) openings.add(phrase.read(text), kind as Kind);
}

/** Withdraws the subjects of remarks that a set phrase opens. Only in the terms of a job do tools go too. */
export function withdrawRemarks(scan: WordScan, matches: readonly Match[]): void {
  let next = 0;
  for (let first = openings.nextStart(scan, 0); first < scan.count; first = openings.nextStart(scan, first + 1)) {
    while (next < matches.length && matches[next]!.first < first) next++;
    if (next === matches.length) return;
    const longest = matches[next]!.first - first > REACH_ON ? -1 : openings.matchAt(scan, first) - 1;
    if (longest < 0) continue;
    const kind = openings.found[longest]!, end = openings.foundEnds[longest]!;
    const to = REACHES[kind](scan, { first, end });
    for (let at = next; at < matches.length && matches[at]!.first < to; at++) {
      const match = matches[at]!,
        isPassing = isSubject(match) || (kind === "terms" && match.term.skill.kind === "tool");
      if (match.first >= end && isPassing) match.accepted = false;
    }
  }
}

function namesJob(scan: WordScan, word: number): boolean {
  return (signalsOf(scan, word) & Cue.job) !== 0 || textOf(scan, word) === "work" ||
    (isCapitalised(scan, word) && JOB_ENDING.test(textOf(scan, word)));
}
