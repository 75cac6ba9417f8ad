import type { Span } from "../document.ts";
import { WordScan } from "../text/word-scan.ts";
import { isAim } from "./aims.ts";
import { Cue, signalsOf } from "./cues.ts";
import { findDenials } from "./denials.ts";
import { findHolders } from "./holders.ts";
import { type Named, touches } from "./match.ts";

/** How many characters on each side can bear on whose a thing is. */
const REACH = 120;
const CLAUSE_END = /[.!?;]\s|[\n•]/;
/** As in "for the CMM technician". */
const TO_OTHERS = /\b(?:for|to|from|by) (?:the|an?) $/;
const scan = new WordScan();

/** Puts words that name no known skill to the tests of one: are they the applicant's, and neither denied nor wished for? */
export function isOwnWording(text: string, { start, end }: Span, { mayBeOthers = false } = {}): boolean {
  const from = Math.max(0, start - REACH), before = text.slice(from, start).split(CLAUSE_END).at(-1)!;
  if (isAim(before, { after: text.slice(end, end + 12), isSummary: false })) return false;
  scan.read(text.slice(from, end + REACH));
  const named: Named = { term: { skill: { kind: "skill" } }, first: 0, end: 0 };
  for (; named.end < scan.count && from + scan.start(named.end) < end; named.end++) {
    if (from + scan.end(named.end) <= start) named.first++;
  }
  findDenials(scan, [named]);
  // The phrase may be the end of a longer name: the "light restoration" of "eager to learn leaded light restoration".
  const longer = { ...named, first: named.first - 1 };
  if (longer.first >= 0 && touches(scan, named.first) && !signalsOf(scan, longer.first)) findDenials(scan, [longer]);
  findHolders(scan, [named], []);
  if (TO_OTHERS.test(before) && touches(scan, named.end) && signalsOf(scan, named.end) & (Cue.job | Cue.group)) {
    named.holder = "colleague";
  }
  scan.read("");
  // On a resume, "our" work is the applicant's.
  return !named.standing && !longer.standing && (mayBeOthers || !named.holder || named.holder === "employer");
}
