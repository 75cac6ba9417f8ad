/** Single dates, however they are written. `dates.ts` joins them into ranges. */
import type { Span } from "../document.ts";
import { MONTHS, NOT_MONTHS, OPEN_ENDS, PARTS_OF_A_YEAR, RANGE_WORDS, SEASONS } from "../../vocabulary/resume/dates.ts";
import { anyOf, entries, keySet, letterKey } from "./wording.ts";

export interface Point extends Span {
  year: number;
  month?: number;
  /** Of a quarter or a half year, whose `month` is its first. */
  lastMonth?: number;
  /** "03/19" or "May 19" may be a day of the month, so it counts only as an end of a range. */
  doubtful?: boolean;
  /** Of "01/03/2019": the day and the month, in the writer's order. */
  pair?: [number, number];
}

const MOST_DATES = 5000;
const MONTH_OF = new Map(MONTHS.flatMap((names, i) => entries(names).map((name) => [letterKey(name), i + 1] as const)));
const SEASON_KEYS = keySet(SEASONS), NO_MONTH = keySet(NOT_MONTHS);
const ENGLISH_MONTHS = MONTHS.map((names) => letterKey(entries(names)[0] ?? ""));
const PART_OF_YEAR = `(?:${PARTS_OF_A_YEAR.map(([names]) => `(${anyOf(names)})`).join("|")})`;
const PART_BEFORE = new RegExp(String.raw`\b${PART_OF_YEAR}(?: of)?[ ,/-]{0,2}['’‘]?$`, "i");
const PART_AFTER = new RegExp(String.raw`^[ /-]?${PART_OF_YEAR}\b(?![ ,/-]{0,2}['’‘]?\d{4}(?![ /-]?[QH]))`, "i");
/** In "2019 May - 2020 June" the year leads; in "2019 May Street" and "2019 May 2020" it stands alone. */
const MONTH_AFTER = new RegExp(
  String.raw`^(?:,? |[./-])([a-zà-ÿ]{3,10})\.?(?: [0-3]?\d(?!\d))?` +
    String.raw`(?=( ?(?:[-–—~]|${anyOf(RANGE_WORDS)} ) ?(?:\d{4}|${
      anyOf(OPEN_ENDS)
    }\b|[a-z]{3,9}\.?(?:$|[\t\n)]))|$|[\t\n)\]])?)(?![ ,]{1,2}\d{4})`,
  "i",
);
/** A telephone number from outside North America, where the day comes first. */
const FOREIGN_PHONE = /\+ ?[2-9][\d ()-]{8}|(?<!\d)0[1-9]\d{2,3} \d{3} ?\d{3,4}(?!\d)/;

const YEAR = String.raw`(?:19[4-9]\d|20\d\d)`, MONTH = String.raw`(?:1[0-2]|0?[1-9])`;
/** It makes a day of the number before it: "10 May - 28 May 2010". */
const MONTH_NAME = `(?<=[-–] ?\\d\\d )${anyOf(MONTHS.join(";"))}`;
const NUMBERS = new RegExp(
  String.raw`(?<![\d$€£#+]|\d[.,/](?!${YEAR}))(?:` + [
    String.raw`(?<cy>${YEAR}) ?年(?: ?(?<cm>${MONTH}) ?月?(?: ?\d\d? ?日)?)?`,
    String.raw`(?<a>\d\d?)(?<mark>[./-])(?<b>\d\d?)\k<mark>(?<dy>${YEAR}|\d\d(?![./]\d))`,
    String
      .raw`(?<![QH])(?<m>${MONTH})(?: ?[./] ?|-|(?<=\d\d) (?=${YEAR} ?[-–] ?\d\d ${YEAR})|(?<=\d\d ${YEAR} ?[-–] ?\d\d) )(?<my>${YEAR})`,
    String.raw`(?<iy>${YEAR})(?<imark>[./-])(?<im>${MONTH})(?:\k<imark>[0-3]?\d(?![./]\d))?(?![./]${YEAR})`,
    String.raw`(?<y>${YEAR})`,
    String.raw`(?<![QH])(?<sm>${MONTH}(?=/)|0[1-9]|1[0-2])[/.](?<sy>\d\d)`,
    String.raw`(?<yy>\d\d)(?!(?:st|nd|rd|th)?,? (?:${MONTH_NAME}\.?,? )?${YEAR})`,
  ].join("|") + String.raw`)(?![\d%+]|s\b)`,
  "g",
);
const WORD_BEFORE =
  /(?:\b[0-3]?\d(?:(?:st|nd|rd|th|\.| de)?(?: of)? |(?:st|nd|rd|th)?[-./]?))?([a-zà-ÿ]{3,10})\.?(?: [0-3]?\d(?:st|nd|rd|th)?(?=[, ]))?(?: del?| of)?[ ,/-]{0,3}\n?(['’‘`]?)$/i;

export function findPoints(text: string): Point[] {
  const points: Point[] = [];
  let yearFirstEnd = -Infinity;
  for (const match of text.matchAll(NUMBERS)) {
    const reached = points.at(-1)?.end ?? 0;
    if (match.index < reached) continue;
    let point = pointOf(match, text.slice(Math.max(reached, match.index - 26), match.index));
    if (point && !point.month && point.start === match.index && match.groups?.y) {
      point = withMonthAfter(point, { text, isAwaited: point.start - yearFirstEnd < 8 });
      if (point.month) yearFirstEnd = point.end;
    }
    if (point && points.push(point) === MOST_DATES) break;
  }
  if (!putsDayFirst(points.flatMap(({ pair }) => pair ? [pair] : []), text)) return points;
  return points.map((point) => point.pair && isMonth(point.pair[1]) ? { ...point, month: point.pair[1] } : point);
}

/** The writer's habit shows in a day past the 12th, in a number that never changes (the 1st), or in their country. */
function putsDayFirst(pairs: [number, number][], text: string): boolean {
  if (pairs.some(([first]) => first > 12)) return true;
  if (!pairs.length || pairs.some(([, second]) => second > 12)) return false;
  const [isFirstFixed, isSecondFixed] = [0, 1].map((i) => pairs.every((pair) => pair[i] === 1));
  return pairs.length > 1 && isFirstFixed !== isSecondFixed ? !!isFirstFixed : FOREIGN_PHONE.test(text);
}

function withMonthAfter(year: Point, { text, isAwaited }: { text: string; isAwaited: boolean }): Point {
  const after = text.slice(year.end, year.end + 40), part = PART_AFTER.exec(after);
  if (part) return { ...year, ...monthsOf(part), end: year.end + part[0].length };
  const [written = "", word = "", sequel] = MONTH_AFTER.exec(after) ?? [], month = MONTH_OF.get(letterKey(word));
  return month && (isAwaited || sequel !== undefined) ? { ...year, month, end: year.end + written.length } : year;
}

function monthsOf(part: RegExpExecArray): Pick<Point, "month" | "lastMonth"> {
  const [, month, lastMonth] = PARTS_OF_A_YEAR.find((_, i) => part[i + 1]) ?? [];
  return { month, lastMonth };
}

/** The month that a word names, also when it is cut short or has one slip: "Septem", "Febuary". */
export function monthNamed(word: string): number | undefined {
  const key = letterKey(word), month = MONTH_OF.get(key);
  if (month || key.length < 4 || NO_MONTH.has(key)) return month;
  const isLike = (name: string) =>
    name.startsWith(key) || (key.length > 4 && key[0] === name[0] && isOneSlipApart(key, name));
  return ENGLISH_MONTHS.findIndex(isLike) + 1 || (/^feb\w{2,4}y$/.test(key) ? 2 : undefined);
}

/** One letter is added, left out or changed, or two are swapped. */
function isOneSlipApart(a: string, b: string): boolean {
  let i = 0;
  while (i < a.length && a[i] === b[i]) i++;
  const [restA, restB] = [a.slice(i + 1), b.slice(i + 1)];
  return restA === restB || restA === b.slice(i) || a.slice(i) === restB ||
    (a[i] === b[i + 1] && a[i + 1] === b[i] && restA.slice(1) === restB.slice(1));
}

function pointOf(match: RegExpExecArray, before: string): Point | undefined {
  const { cy, cm, a, b, mark, dy, m, my, iy, im, y, sm, sy, yy } = match.groups ?? {};
  const span = { start: match.index, end: match.index + match[0].length };
  if (dy) {
    // With slashes the month comes first, as in the US, unless it cannot; with dots or dashes the day does.
    const month = Number(Number(b) > 12 || (mark === "/" && Number(a) <= 12) ? a : b);
    const pair: Point["pair"] = [Number(a), Number(b)];
    return isMonth(month) ? { ...span, year: fullYear(dy), month, doubtful: dy.length === 2, pair } : undefined;
  }
  if (sy) return { ...span, year: fullYear(sy), month: Number(sm), doubtful: true };
  const numbered = cy ?? my ?? iy;
  if (numbered) return { ...span, year: Number(numbered), month: Number(cm ?? m ?? im) || undefined };

  const year = fullYear(y ?? yy ?? ""), part = PART_BEFORE.exec(before);
  if (part) return { ...monthsOf(part), start: span.start - part[0].length, end: span.end, year, doubtful: !y };
  const [lead = "", word = "", apostrophe] = WORD_BEFORE.exec(before) ?? [];
  const key = letterKey(word);
  // After a name that only begins like a month comes a comma: "Studio Nove, 2019".
  const month = /\p{L},/u.test(lead) ? MONTH_OF.get(key) : monthNamed(word);
  if (!month && (!SEASON_KEYS.has(key) || lead.includes("\n"))) {
    if (y) return { ...span, year };
    return /(?<![\p{L}\d])['’‘]$/u.test(before) ? { ...span, start: span.start - 1, year, doubtful: true } : undefined;
  }
  return { start: span.start - lead.length, end: span.end, year, month, doubtful: !y && !apostrophe };
}

function isMonth(number: number): boolean {
  return number >= 1 && number <= 12;
}

export function fullYear(digits: string): number {
  const year = Number(digits);
  return digits.length > 2 ? year : year + (year < 50 ? 2000 : 1900);
}
