import { type Anchor, undatedAnchors } from "./anchors.ts";
import type { Dates } from "./dates.ts";
import type { Line } from "./lines.ts";
import type { Passage } from "./passage.ts";
import { spansAt } from "./spans.ts";
import { endsInTitleWord } from "./title-words.ts";
import { OPEN_ENDS, RANGE_WORDS } from "../../vocabulary/resume/dates.ts";
import { anyOf } from "./wording.ts";

type Edge = "left" | "right";

const LEAD = `(?:(?:${anyOf(RANGE_WORDS)}|[-–—]):? ?)?`;
const OPEN_END = {
  left: new RegExp(`^${LEAD}${anyOf(OPEN_ENDS)}(?:\t|$)`, "i"),
  right: new RegExp(`\t${LEAD}${anyOf(OPEN_ENDS)}$`, "i"),
};

/** Some templates set the two ends of a range one above the other in a side column, in either order. */
export function joinStackedDates(anchors: Anchor[], { lines, dates: all }: Passage): Anchor[] {
  const joined: Anchor[] = [];
  let taken = -1;
  for (const anchor of anchors) {
    const { at, dates } = anchor, line = lines[at] as Line, edge = edgeOf(line, dates), below = lines[at + 1];
    if (at === taken) continue;
    const lower = edge && below && spansAt(all, below).find((one) => edgeOf(below, one) === edge);
    // Across a gap, a date alone may as well open the next entry.
    const isPair = lower && dates && fills(dates, line) && fills(lower, below) && (lines[at + 2]?.afterGap ?? true);
    if (!dates || !edge) {
      joined.push(anchor);
    } else if (OPEN_END[edge].test(lines[at - 1]?.text ?? "") && taken !== at - 1) {
      joined.push({ at: at - 1, dates: { ...dates, to: "present" } });
    } else if (below && OPEN_END[edge].test(below.text) && !below.afterGap) {
      joined.push({ at, dates: { ...dates, to: "present" } });
      taken = at + 1;
    } else if (
      lower &&
      (isPair || isOneEntry([line, below], { date: dates.from, isAnchor: anchors.some((one) => one.at === at + 1) }))
    ) {
      const [from = dates.from, to] = [dates.from, lower.from].sort();
      joined.push({ at, dates: { ...dates, from, to } });
      taken = at + 1;
    } else {
      joined.push(anchor);
    }
  }
  return joined;
}

/** A column of dates may be read before or after its entries. They go together in order, if there are as many of each. */
export function pairColumnOfDates(dated: Anchor[], passage: Passage): Anchor[] | undefined {
  const isColumn = dated.length > 1 &&
    dated.every(({ at, dates }, i) => at === dated[0]!.at + i && dates?.to && fills(dates, passage.lines[at]!));
  const titled = isColumn ? undatedAnchors(passage, []) : [];
  return isColumn && titled.length === dated.length
    ? titled.map(({ at }, i) => {
      const { end } = passage.lines[at]!;
      return { at, dates: { ...dated[i]!.dates!, start: end, end } };
    })
    : undefined;
}

const fills = (dates: Dates, line: Line): boolean => dates.start === line.start && dates.end === line.end;

/** The side on which a lone date stands. */
function edgeOf(line: Line, dates?: Dates): Edge | undefined {
  if (!dates || dates.to) return undefined;
  if (dates.start === line.start) return "left";
  const isSetOff = /(?:\t|\p{Lu}\S*[\p{L}.] )$/u.test(line.text.slice(0, dates.start - line.start));
  return dates.end === line.end && isSetOff ? "right" : undefined;
}

/** Short jobs may as well be listed one to a line, each with its one date. */
function isOneEntry([upper, lower]: [Line, Line], { date, isAnchor }: { date: string; isAnchor: boolean }): boolean {
  // A description may open with a date too.
  const isProse = lower.bullet || lower.afterGap || / \p{Ll}{4}|\.$/u.test(lower.text);
  if (!isAnchor && (isProse || upper.text.includes("\t") !== lower.text.includes("\t"))) return false;
  if (givesTitle(lower)) return !givesTitle(upper) && !lower.afterGap && phrasesOf(lower).length <= 3;
  return date.length > 4 || (!lower.afterGap && (phrasesOf(lower).length <= 2 || upper.bold !== lower.bold));
}

function givesTitle(line: Line): boolean {
  return phrasesOf(line).some(endsInTitleWord);
}

function phrasesOf({ text }: Line): string[] {
  return text.split(/[\t,|]| (?:[-–—@]|at) | (?=\S+ \d{4}$)/);
}
