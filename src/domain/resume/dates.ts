import type { Span } from "../document.ts";
import { findPoints, fullYear, monthNamed, type Point } from "./date-points.ts";
import {
  END_LABELS,
  FROM,
  ONGOING,
  OPEN_ENDS,
  RANGE_WORDS,
  SINCE,
  START_LABELS,
} from "../../vocabulary/resume/dates.ts";
import { anyOf } from "./wording.ts";

/** A date or a range of dates in a text. `from` and `to` are `YYYY-MM` or `YYYY`, and `to` may be `present`. */
export interface Dates extends Span {
  from: string;
  /** Absent for a lone date. */
  to?: string;
}

const LONGEST_JOINT = 36;
const END_LABEL = String.raw`(?:[,;|/–—-]\s{0,4})?(?:and )?${anyOf(END_LABELS)}(?: ?[:–-])?`;
const JOINT = String.raw`\.?\s{0,8}(?:[-–—―‒~〜→>]{1,3}|(?<= )/(?= )|${anyOf(RANGE_WORDS)}|${END_LABEL})\s{0,4}`;
const ONLY_A_JOINT = new RegExp(`^${JOINT}$`, "i");
const OPEN_END = new RegExp(
  `^(?:(?:${JOINT}|\t(?=\\S+\t))${anyOf(OPEN_ENDS)}|(?:,|,? and)?[ \t]{1,3}${anyOf(ONGOING)}| ?\\(${
    anyOf(ONGOING)
  }\\)| ?至今)(?![a-zà-ÿ])`,
  "i",
);
/** A timeline runs upwards. "Date" opens a line as a label. */
const OPEN_END_BEFORE = new RegExp(`(?<=\n)(?!date)${anyOf(OPEN_ENDS)}(?:[\t ]| ?[-–—] ?)$`, "i");
const LOOSE_DASH = /^ ?[-–—~→](?: ?(?:\. ?\. ?\.|…)|(?= *(?:$|[\t\n)\]])| {2}))/;
const SHORT_END_YEAR = /^ ?[-–—/] ?['’]?(\d\d)(?![\d./%]| [a-z]{3,}\.? \d{4})/i;
const MONTH_AS_END = /^ ?[-–—~] ?(1[0-2]|0?[1-9])(?: ?月|(?<=\d\d)(?![\d./%]))/;
const NAME_AS_END = /^ ?[-–—~] ?([a-z]{3,9})\.?(?=$|[\t\n)])/i;
const MONTH_AS_START = new RegExp(
  String.raw`(?:([a-zà-ÿ]{3,10})|(?<![\d/.])(0[1-9]|1[0-2]))(?:${JOINT}|/|\.? (?:&|and|und|et|y) )$`,
  "i",
);
const MONTHS_BEFORE = /(?<![\d/.])(0[1-9]|1[0-2]) ?[-–] ?(0[1-9]|1[0-2]) $/;
const SINCE_BEFORE = new RegExp(`(?<![a-z])${anyOf(SINCE)}:? {1,2}$`, "i");
const FROM_BEFORE = new RegExp(`(?<![a-zà-ÿ])${anyOf(`${FROM}; ${START_LABELS}`)}(?: ?[:–-])?[ \t]{1,2}$`, "i");
/** "Joined: May 2020" in a cell of its own, with no end anywhere near. */
const START_BEFORE = new RegExp(`(?<=[\n\t|(,] ?)${anyOf(`from; ${START_LABELS}`)}(?: ?[:–-])?[ \t]{1,2}$`, "i");
const END_NEARBY = new RegExp(`^(?![\n)]|$)|(?:^|[\n\t])(?:${anyOf(END_LABELS)}\\b|[-–—] ?\\S{0,10} ?\\d{4})`, "i");
/** The two ends of a range may each have a line: "From 2019" over "to 2021". */
const CELL_OPENER = new RegExp(`(?<=[\n\t])(?:${anyOf(`${FROM}; ${RANGE_WORDS}`)}:?|[-–—]) $`, "i");
const OPEN_END_BELOW = new RegExp(String.raw`^[^\n]*\n(?:[^\n]*\t)?${anyOf(OPEN_ENDS)}(?= *(?:$|[\t\n]))`, "i");

/** Every date and range of dates, in order and without overlaps. */
export function findDates(text: string): Dates[] {
  const points = findPoints(text);
  const found: Dates[] = [];
  for (let i = 0; i < points.length; i++) {
    const point = points[i] as Point, next = points[i + 1];
    const reached = found.at(-1)?.end ?? 0;
    if (point.start < reached) continue;
    const before = text.slice(Math.max(reached, point.start - 24), point.start);
    const dates = next && joins(text, [point, next])
      ? range(point, next)
      : standingAlone(point, { before, after: text.slice(point.end, point.end + 160) });
    if (!dates) continue;
    if (dates.start === point.start) {
      dates.start -= (dates.to ? FROM_BEFORE : CELL_OPENER).exec(before)?.[0].length ?? 0;
    }
    found.push(dates);
  }
  return joinWrapped(text, found);
}

function joins(text: string, [first, second]: [Point, Point]): boolean {
  if (second.start - first.end > LONGEST_JOINT) return false;
  const between = text.slice(first.end, second.start);
  if (between === "/") return !first.month && !second.month && text[first.start - 1] !== "/";
  if (/^\sand\s$/.test(between) && /between\s$/i.test(text.slice(Math.max(0, first.start - 8), first.start))) {
    return true;
  }
  if (/^(?:,| &| and) $/.test(between)) return /^summers/i.test(text.slice(first.start, first.end));
  if (ONLY_A_JOINT.test(between)) return true;
  // A dash may be lost with its font, and a table has a column for each end. Bare years are otherwise a list.
  const opensRow = (text[first.start - 1] ?? "\n") === "\n" &&
    (between === "\t" ? /^(?:\t\D|\n)/ : /^\t\D/).test(text.slice(second.end, second.end + 2));
  return /^ ?[ |\t] {0,2}$/.test(between) && (opensRow || (!!first.month && !!second.month));
}

function written({ year, month }: { year: number; month?: number }): string {
  return month ? `${year}-${String(month).padStart(2, "0")}` : String(year);
}

function range(first: Point, second: Point): Dates {
  const isBackwards = first.year > second.year ||
    (first.year === second.year && (first.month ?? 0) > (second.month ?? 12));
  const [from, to] = isBackwards ? [second, first] : [first, second];
  return {
    start: first.start,
    end: second.end,
    from: written(from),
    to: written({ ...to, month: to.lastMonth ?? to.month }),
  };
}

/** A date with no second one beside it may still be a range: "since 2019", "2015-19", "Jun - Aug 2019". */
function standingAlone(point: Point, { before, after }: { before: string; after: string }): Dates | undefined {
  const { start, end, year, month } = point, from = written(point);
  const open = OPEN_END.exec(after);
  if (open) return { start, end: end + open[0].length, from, to: "present" };
  if (point.doubtful) return undefined;

  const lastMonth = month ? MONTH_AS_END.exec(after) : null;
  if (lastMonth) return range(point, { ...point, month: Number(lastMonth[1]), end: end + lastMonth[0].length });
  const shortEnd = month ? null : SHORT_END_YEAR.exec(after);
  const lastYear = fullYear(shortEnd?.[1] ?? "");
  if (shortEnd && lastYear > year) return range(point, { ...point, year: lastYear, end: end + shortEnd[0].length });

  const months = month ? null : MONTHS_BEFORE.exec(before);
  if (months) {
    return range({ start: start - months[0].length, end, year, month: Number(months[1]) }, {
      ...point,
      month: Number(months[2]),
    });
  }
  const since = SINCE_BEFORE.exec(before) ?? (/^[\t\n]/.test(after) ? OPEN_END_BEFORE.exec(before) : null) ??
    (END_NEARBY.test(after) ? null : START_BEFORE.exec(before));
  if (since) return { start: start - since[0].length, end, from, to: "present" };
  const [lead = "", name = "", number] = month ? MONTH_AS_START.exec(before) ?? [] : [];
  const firstMonth = Number(number) || monthNamed(name);
  if (month && firstMonth) {
    return range(
      { start: start - lead.length, end, year: firstMonth > month ? year - 1 : year, month: firstMonth },
      point,
    );
  }
  const lastName = month ? NAME_AS_END.exec(after) : null, last = monthNamed(lastName?.[1] ?? "");
  if (lastName && last) return range(point, { ...point, month: last, end: end + lastName[0].length });
  const dash = LOOSE_DASH.exec(after);
  return dash ? { start, end: end + dash[0].length, from, to: "present" } : { start, end, from };
}

/** In a narrow column a range wraps after its dash, and the line's other cells come between its two ends. */
function joinWrapped(text: string, found: Dates[]): Dates[] {
  const absorbed = new Set<Dates>();
  for (const [i, dates] of found.entries()) {
    const next = found[i + 1];
    if (!next || next.to || next.from < dates.from || !/[-–—]/.test(text[dates.end - 1] ?? "")) continue;
    const between = text.slice(dates.end, Math.min(next.start, dates.end + 200));
    const isUnderHeading = /^(?:\n[^\n]+){1,2}\n$/.test(between) &&
      /^(?:\n?$|\n[\n•*-])/.test(text.slice(next.end, next.end + 2));
    if (OPEN_END_BELOW.test(between) || !(isUnderHeading || /^[^\n]*\n(?:[^\n]*\t| *)$/.test(between))) continue;
    dates.to = next.from;
    absorbed.add(next);
  }
  return found.filter((dates) => !absorbed.has(dates));
}
