import type { Span } from "../document.ts";
import { FROM, MONTHS, OPEN_ENDS, RANGE_WORDS, SEASONS, SINCE } from "../../vocabulary/resume/dates.ts";
import { anyOf, entries, keySet, letterKey } from "./wording.ts";

/** A date or a range of dates in a text. `from` and `to` are `YYYY-MM` or `YYYY`, and `to` may be `present`. */
export interface Dates extends Span {
  from: string;
  /** Absent for a lone date. */
  to?: string;
}

interface Point extends Span {
  year: number;
  month?: number;
  /** "03/19" or "May 19" may be a day of the month, so it counts only as an end of a range. */
  doubtful?: boolean;
  /** Of "01/03/2019": its month if the day comes first, and whether it must. */
  dayFirst?: { month: number; isCertain: boolean };
}

const MOST_DATES = 5000;
const MONTH_OF = new Map(MONTHS.flatMap((names, i) => entries(names).map((name) => [letterKey(name), i + 1] as const)));
const SEASON_KEYS = keySet(SEASONS);

const YEAR = String.raw`(?:19[4-9]\d|20\d\d)`, MONTH = String.raw`(?:1[0-2]|0?[1-9])`;
const NUMBERS = new RegExp(
  String.raw`(?<![\d$€£#+]|\d[.,/](?!${YEAR}))(?:` + [
    String.raw`(?<cy>${YEAR}) ?年(?: ?(?<cm>${MONTH}) ?月?(?: ?\d\d? ?日)?)?`,
    String.raw`(?<a>\d\d?)(?<mark>[./-])(?<b>\d\d?)\k<mark>(?<dy>${YEAR}|\d\d(?![./]\d))`,
    String.raw`(?<m>${MONTH})(?: ?[./] ?|-)(?<my>${YEAR})`,
    String.raw`(?<iy>${YEAR})(?<imark>[./-])(?<im>${MONTH})(?:\k<imark>[0-3]?\d(?![./]\d))?(?![./]${YEAR})`,
    String.raw`(?<y>${YEAR})`,
    String.raw`(?<sm>${MONTH}(?=/)|0[1-9]|1[0-2])[/.](?<sy>\d\d)`,
    String.raw`(?<yy>\d\d)(?!(?:st|nd|rd|th)?,? ${YEAR})`,
  ].join("|") + String.raw`)(?![\d%+]|s\b)`,
  "g",
);
const WORD_BEFORE =
  /(?:\b[0-3]?\d(?:st|nd|rd|th|\.| de)? )?([a-zà-ÿ]{3,10}|\bQ[1-4])\.?(?: [0-3]?\d(?:st|nd|rd|th)?(?=[, ]))?(?: del?| of)?[ ,/-]{0,3}\n?(['’‘`]?)$/i;
const JOINT = String.raw`\.?\s{0,4}(?:[-–—―‒~〜→>]{1,3}|(?<= )/(?= )|${anyOf(RANGE_WORDS)})\s{0,4}`;
const ONLY_A_JOINT = new RegExp(`^${JOINT}$`, "i");
const OPEN_END = new RegExp(
  `^(?:(?:${JOINT}|\t(?=\\S+\t))${anyOf(OPEN_ENDS)}|[ \t]{1,3}(?:present|current)| ?至今)(?![a-zà-ÿ])`,
  "i",
);
/** A timeline runs upwards. "Date" opens a line as a label. */
const OPEN_END_BEFORE = new RegExp(`(?<=\n)(?!date)${anyOf(OPEN_ENDS)}(?:[\t ]| ?[-–—] ?)$`, "i");
const LOOSE_DASH = /^ ?[-–—~→](?: ?(?:\. ?\. ?\.|…)|(?= *(?:$|[\t\n)\]])| {2}))/;
const SHORT_END_YEAR = /^ ?[-–—/] ?['’]?(\d\d)(?![\d./%]| [a-z]{3,}\.? \d{4})/i;
const MONTH_AS_END = /^ ?[-–—~] ?(1[0-2]|0?[1-9])(?: ?月|(?<=\d\d)(?![\d./%]))/;
const MONTH_AS_START = new RegExp(
  String.raw`(?:([a-zà-ÿ]{3,10})|(?<![\d/.])(0[1-9]|1[0-2]))(?:${JOINT}|/|\.? (?:&|and|und|et|y) )$`,
  "i",
);
const MONTHS_BEFORE = /(?<![\d/.])(0[1-9]|1[0-2]) ?[-–] ?(0[1-9]|1[0-2]) $/;
const SINCE_BEFORE = new RegExp(`(?<![a-z])${anyOf(SINCE)}:? {1,2}$`, "i");
const FROM_BEFORE = new RegExp(`(?<![a-zà-ÿ])${anyOf(FROM)}:? {1,2}$`, "i");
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

function findPoints(text: string): Point[] {
  const points: Point[] = [];
  for (const match of text.matchAll(NUMBERS)) {
    const point = pointOf(match, text.slice(Math.max(points.at(-1)?.end ?? 0, match.index - 26), match.index));
    if (point && points.push(point) === MOST_DATES) break;
  }
  // One date that can only be read with its day first settles the writer's habit.
  if (!points.some(({ dayFirst }) => dayFirst?.isCertain)) return points;
  return points.map((point) => ({ ...point, month: point.dayFirst?.month ?? point.month }));
}

function pointOf(match: RegExpExecArray, before: string): Point | undefined {
  const { cy, cm, a, b, mark, dy, m, my, iy, im, y, sm, sy, yy } = match.groups ?? {};
  const span = { start: match.index, end: match.index + match[0].length };
  if (dy) {
    // With slashes the month comes first, as in the US, unless it cannot; with dots or dashes the day does.
    const month = Number(Number(b) > 12 || (mark === "/" && Number(a) <= 12) ? a : b);
    const dayFirst = isMonth(Number(b)) ? { month: Number(b), isCertain: Number(a) > 12 } : undefined;
    return isMonth(month) ? { ...span, year: fullYear(dy), month, doubtful: dy.length === 2, dayFirst } : undefined;
  }
  if (sy) return { ...span, year: fullYear(sy), month: Number(sm), doubtful: true };
  const numbered = cy ?? my ?? iy;
  if (numbered) return { ...span, year: Number(numbered), month: Number(cm ?? m ?? im) || undefined };

  const [lead = "", word = "", apostrophe] = WORD_BEFORE.exec(before) ?? [];
  const key = letterKey(word), month = MONTH_OF.get(key), year = fullYear(y ?? yy ?? "");
  if (!month && (!SEASON_KEYS.has(key) || lead.includes("\n"))) {
    if (y) return { ...span, year };
    return /(?<![\p{L}\d])['’‘]$/u.test(before) ? { ...span, start: span.start - 1, year, doubtful: true } : undefined;
  }
  return { start: span.start - lead.length, end: span.end, year, month, doubtful: !y && !apostrophe };
}

function isMonth(number: number): boolean {
  return number >= 1 && number <= 12;
}

function fullYear(digits: string): number {
  const year = Number(digits);
  return digits.length > 2 ? year : year + (year < 50 ? 2000 : 1900);
}

function joins(text: string, [first, second]: [Point, Point]): boolean {
  if (second.start - first.end > 20) return false;
  const between = text.slice(first.end, second.start);
  if (between === "/") return !first.month && !second.month && text[first.start - 1] !== "/";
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
  return { start: first.start, end: second.end, from: written(from), to: written(to) };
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
  const since = SINCE_BEFORE.exec(before) ?? (/^[\t\n]/.test(after) ? OPEN_END_BEFORE.exec(before) : null);
  if (since) return { start: start - since[0].length, end, from, to: "present" };
  const [lead = "", name = "", number] = month ? MONTH_AS_START.exec(before) ?? [] : [];
  const firstMonth = Number(number) || MONTH_OF.get(letterKey(name));
  if (month && firstMonth) {
    return range(
      { start: start - lead.length, end, year: firstMonth > month ? year - 1 : year, month: firstMonth },
      point,
    );
  }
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
    if (OPEN_END_BELOW.test(between) || !/^[^\n]*\n(?:[^\n]*\t| *)$/.test(between)) continue;
    dates.to = next.from;
    absorbed.add(next);
  }
  return found.filter((dates) => !absorbed.has(dates));
}
