// An employer's account of itself, its benefits and its hiring, in an advert or in a resume.
import { Gap } from "../text/characters.ts";
import type { WordScan } from "../text/word-scan.ts";
import { Cue, cueAt, nextAside, signalsBefore, signalsOf } from "./cues.ts";
import { isCapitalised, startsItem, startsSentence, textOf } from "./match.ts";

/** Bounds on an aside, in words, for adverts whose sentences have lost their full stops. */
const REACH_BACK = 12;
const REACH_ON = 40;
/** "Accounting is fine" tells of nobody. */
const SHORTEST_ACCOUNT = 3;
const PAST_TENSE = /ed$|^(?:was|were|had|did|made)$/;
const JOB_ENDING = /(?:er|or|ist|ant|ian|ive|ee|urse|hef|anic|\p{Lu}|^work)s?$/u;

/** The words of an aside, and the one that signals it. */
export interface Aside {
  from: number;
  word: number;
  to: number;
}

export function findAsides(scan: WordScan): Aside[] {
  const asides: Aside[] = [];
  for (let word = nextAside(scan, 0); word < scan.count; word = nextAside(scan, word + 1)) {
    const aside = asideAt(scan, word);
    if (!aside) continue;
    asides.push({ from: aside.from, word, to: aside.to });
    word = Math.max(word, aside.to - 1);
  }
  return asides;
}

/** The words of the aside that this word signals, if it does. */
function asideAt(scan: WordScan, word: number): { from: number; to: number } | undefined {
  const { signals, words } = cueAt(scan, word);
  if (!(signals & (Cue.aside | Cue.describes)) || (signals & Cue.atStart && !startsSentence(scan, word))) {
    return undefined;
  }
  // "We reduced churn" is an applicant who shares the credit.
  if (words === 1 && signals & Cue.aside && PAST_TENSE.test(textOf(scan, word + 1))) return undefined;
  let from = word, to = word + words;
  for (; word - from < REACH_BACK && !startsSentence(scan, from); from--) {
    if (signalsBefore(scan, from) & Cue.personal) {
      return signals & Cue.aside && words > 1 ? { from, to: asideEnd(scan, to) } : undefined;
    }
  }
  to = asideEnd(scan, to);
  // "Perseverance: we need someone who" turns to the applicant after all.
  if (signals & Cue.aside && to < scan.count && !startsSentence(scan, to)) return { from: word, to };
  return signals & Cue.aside || isAccount(scan, { from, verb: word, to }) ? { from, to } : undefined;
}

/** Where an aside turns to the applicant, or its sentence ends. */
function asideEnd(scan: WordScan, from: number): number {
  let end = from;
  while (end < scan.count && end - from < REACH_ON && !startsSentence(scan, end)) {
    if (cueAt(scan, end).signals & Cue.personal) break;
    end++;
  }
  return end;
}

/** A whole sentence that says what something is, and speaks of no applicant and no job: "Acme is a logistics firm". */
function isAccount(scan: WordScan, { from, verb, to }: { from: number; verb: number; to: number }): boolean {
  if (from === verb || !startsSentence(scan, from) || (to < scan.count && !startsSentence(scan, to))) return false;
  // A firm's name may end in a bracket: "Acme Tea (ATC) is".
  const followsBracket = /^[)\]>] $/.test(scan.text.slice(scan.end(verb - 1), scan.start(verb)));
  if ((startsItem(scan, verb) && !followsBracket) || isCapitalised(scan, verb)) return false;
  // "The Accountant will prepare payroll" tells of the job.
  if (/^Th(?:e|is)$/.test(textOf(scan, from)) && JOB_ENDING.test(textOf(scan, verb - 1))) return false;
  // A resume's line opens with a verb, and any "is" in it belongs to a further clause: "Checked that invoices are paid".
  if (/(?:ed|ing)$/i.test(textOf(scan, from))) return false;
  for (let word = from; word < verb; word++) {
    if (signalsOf(scan, word) & (Cue.job | Cue.opensClause) || scan.gapBefore(word + 1) & Gap.colon) return false;
  }
  // "Acme is a ..." defines the firm, whatever words follow.
  const defines = isCapitalised(scan, verb - 1) && /^(?:a|an|the)$/.test(textOf(scan, verb + 1));
  for (let word = from; word < (defines ? verb : to); word++) if (signalsOf(scan, word) & Cue.ofTheJob) return false;
  return to - verb > SHORTEST_ACCOUNT && !(scan.gapBefore(verb + 1) & Gap.colon);
}
