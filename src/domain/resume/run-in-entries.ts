import type { Dates } from "./dates.ts";
import { type Line, reread } from "./lines.ts";
import { matchesOf } from "../text/searching.ts";
import { spanOf, spansAt } from "./spans.ts";
import { endsInTitleWord } from "./title-words.ts";
import { DUTY_VERBS, LIST_LEAD_INS } from "../../vocabulary/resume/roles.ts";
import { anyOf } from "./wording.ts";

interface Resume {
  text: string;
  dates: Dates[];
}

const FULL_LINE = 56;
const BETWEEN_ENTRIES = /^[)\]]?(?: ?[;,|•·/.]|\t)?(?: (?:and then|and|then|und|et)(?= ))? */;
/** The stop after "Sr" or "Asst" only shortens a word. */
const BEFORE_ENTRY = new RegExp(
  String.raw`(?<=\p{Ll}{4}| \p{Ll}{2,3}|[\d)])\. +(?=\p{Lu})|(${anyOf(LIST_LEAD_INS)}):? +`,
  "gu",
);
/** A few words, up to where the employer or the dates begin. */
const FIRST_PHRASE = /^[\s:,–—-]*((?:[\p{L}/&'’-]+ ){0,4}?[\p{L}/&'’-]+)(?: at |,| [-–—|(]|- | *$)/u;
const NO_TITLE = new RegExp(
  String.raw`^(?:${anyOf(DUTY_VERBS)}|\p{L}+ed(?= \p{Ll})(?! \p{Ll}+$))\b|\b(?:as|to|by|with|an?|the|was|for) `,
  "iu",
);
const NAMES_ONLY = /^(?:\p{Lu}\p{L}+ )*\p{Lu}\p{L}+(?:,| at) (?:\p{Lu}[\p{L}&'’]+,? )+\(?$/u;
const BREAKS_OFF = /(?:,| (?:at|and|from|to))$/;

/** Gives each entry a line of its own where they run on: "Buyer (2019–2022); Clerk (2016–2019)". */
export function splitRunInEntries(lines: Line[], resume: Resume): Line[] {
  const result: Line[] = [];
  for (let i = 0; i < lines.length; i++) {
    const line = lines[i] as Line, isDated = spansAt(resume.dates, line).some(({ to }) => to);
    let last = i;
    while (isDated && wraps(lines[last] as Line, lines[last + 1], resume)) last++;
    const joined = last > i ? entriesIn({ ...line, end: lines[last]!.end }, resume) : undefined;
    if (joined) i = last;
    result.push(...joined ?? (isDated && entriesIn(line, resume) || [line]));
  }
  return result;
}

/** Whether a line breaks off within an entry that does not open it. */
function wraps(line: Line, next: Line | undefined, { text, dates }: Resume): boolean {
  if (!next || next.afterGap || next.bullet || line.text.length < FULL_LINE || /\t|\.$/.test(line.text)) return false;
  const last = spansAt(dates, line).at(-1);
  if (!last) return false;
  const rest = text.slice(last.end, line.end);
  return last.end > line.end || BREAKS_OFF.test(rest) ||
    (/^\)?[;,.] /.test(rest) && opensWithTitle(rest.replace(BETWEEN_ENTRIES, "")));
}

function entriesIn(line: Line, { text, dates }: Resume): Line[] | undefined {
  const ranges = spansAt(dates, line).filter(({ to }) => to), datesLead = ranges[0]?.start === line.start;
  const slice = (from = 0, to = 0) => text.slice(from, to).replaceAll("\n", " ");
  const isEntry = (words: string) => /^[\s:,–—-]*\p{Lu}\p{L}/u.test(words) || opensWithTitle(words);
  const cuts: number[] = [];
  for (const [i, range] of ranges.entries()) {
    const from = ranges[i - 1]?.end ?? line.start;
    if (datesLead) {
      if (!isEntry(slice(range.end, ranges[i + 1]?.start ?? line.end))) return undefined;
      if (i > 0) cuts.push(range.start);
      continue;
    }
    const before = slice(from, range.start), joint = i > 0 ? BETWEEN_ENTRIES.exec(before)![0].length : 0;
    // A description may stand between the dates of one entry and the title of the next.
    const stops = matchesOf(BEFORE_ENTRY, before).filter(({ index }) => index >= joint);
    const stop = stops.findLast((match) => {
      const words = before.slice(spanOf(match).end);
      return opensWithTitle(words) || (i > 0 && NAMES_ONLY.test(words));
    });
    if (i > 0 && !stops.length && !isEntry(before.slice(joint))) return undefined;
    if (i === 0 && !stop && !isEntry(before)) return undefined;
    if (i > 0) cuts.push(from + joint);
    if (stop && (i > 0 || stop[1] || (!opensWithTitle(before) && / \p{Ll}{4}/u.test(before.slice(0, stop.index))))) {
      cuts.push(from + spanOf(stop).end);
    }
  }
  if (!cuts.length) return undefined;
  return [line.start, ...cuts].map((start, i) => {
    const end = cuts[i] ?? line.end, whole = { ...line, start, end, text: "" };
    const piece = reread(i === 0 ? whole : { ...whole, afterGap: false, headingEnd: undefined }, text);
    return { ...piece, text: piece.text.replaceAll("\n", " ") };
  }).filter((piece) => piece.text);
}

function opensWithTitle(words: string): boolean {
  const phrase = FIRST_PHRASE.exec(words)?.[1];
  return !!phrase && endsInTitleWord(phrase) && !NO_TITLE.test(phrase);
}
