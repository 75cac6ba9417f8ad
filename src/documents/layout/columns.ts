import { isHeading } from "../../domain/resume/sections.ts";
import { commonSize } from "../line.ts";
import { type Row, stepDown } from "./rows.ts";

/** Rows `from` up to `to` stand in two columns, parted at `x`. */
export interface Gutter {
  x: number;
  from: number;
  to: number;
  /** The rows of the shorter column. */
  score: number;
}

/** Fragments on one side of a gutter that were drawn one after the other. */
interface Stack {
  isLeft: boolean;
  rows: Set<number>;
  /** Of its largest text. */
  size: number;
  from: number;
  to: number;
}

const FEWEST_ROWS = 3;
const FEWEST_DRAWN_ROWS = 4;
const FEWEST_INDEPENDENT_ROWS = 5;
const MOST_ROWS_OF_A_CELL = 5;
const NAME_SIZE = 17;
const LONGEST_HEADING = 32;
const MOST_CANDIDATES = 60;
const NARROWEST_GUTTER = 4;
const DATED = /(?<!\d)(?:19|20)\d\d(?!\d)|\d\/\d\d\b|\b[01]\d\.\d\d ?[–-]/;

/**
 * Finds the strip of white space that best parts true columns. Dates or labels beside their entries also leave such a
 * strip, so white space alone proves nothing: each side must have been written, or be set, as a text of its own.
 */
export function findGutter(rows: readonly Row[]): Gutter | undefined {
  let best: Gutter | undefined;
  for (const x of candidates(rows)) {
    for (let from = 0, to = 0; from < rows.length; from = ++to) {
      while (to < rows.length && rows[to]!.every(({ left, right }) => left >= x || right <= x - NARROWEST_GUTTER)) to++;
      if (to - from < FEWEST_ROWS) continue;
      const strip = { x, from, to, score: 0 };
      const found = drawnAsColumns(rows, strip) ?? setAsColumns(rows, strip);
      if (found && found.score <= (best?.score ?? 0)) continue;
      const gutter = found && !isAnnotated(sidesOf(rows, found)) ? found : headedAsColumns(rows, strip);
      if (gutter && gutter.score > (best?.score ?? 0)) best = gutter;
    }
  }
  return best;
}

/** The rows of each side, without the rows that have nothing there. */
export function sidesOf(rows: readonly Row[], { x, from, to }: Gutter): [Row[], Row[]] {
  const left: Row[] = [], right: Row[] = [];
  for (const row of rows.slice(from, to)) {
    const split = row.findIndex((fragment) => fragment.left >= x);
    if (split !== 0) left.push(split < 0 ? row : row.slice(0, split));
    if (split >= 0) right.push(row.slice(split));
  }
  return [left, right];
}

/** A gutter ends where some fragment starts. */
function candidates(rows: readonly Row[]): number[] {
  const fragments = rows.flat();
  const margin = fragments.reduce((least, { left }) => Math.min(least, left), Infinity);
  const counts = new Map<number, number>();
  for (const { left } of fragments) {
    if (left > margin + 40) counts.set(Math.floor(left), (counts.get(Math.floor(left)) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1]).slice(0, MOST_CANDIDATES).map(([x]) => x).sort((a, b) => a - b);
}

/** The writer went down one side, then jumped back up to the other. That also shows where the columns end. */
function drawnAsColumns(rows: readonly Row[], strip: Gutter): Gutter | undefined {
  const stacks = stacksOf(rows, strip);
  const tall = stacks.filter((stack) => stack.rows.size >= FEWEST_ROWS || stack.size >= NAME_SIZE).slice(0, 50);
  let best: Gutter | undefined;
  for (const left of tall.filter((stack) => stack.isLeft)) {
    for (const right of tall.filter((stack) => !stack.isLeft && standSideBySide(left, stack))) {
      const score = Math.min(left.rows.size, right.rows.size);
      if (score <= (best?.score ?? 0)) continue;
      best = { x: strip.x, from: Math.min(left.from, right.from), to: Math.max(left.to, right.to), score };
    }
  }
  // Browsers draw some parts of a column, such as its lists, in a later pass.
  for (const stack of stacks) {
    if (!best || overlap(stack, best) <= 0) continue;
    best.from = Math.min(best.from, stack.from);
    best.to = Math.max(best.to, stack.to);
  }
  return best;
}

/** Two texts of some length, or a name in large type beside a block of contact details. */
function standSideBySide(a: Stack, b: Stack): boolean {
  const [short, long] = a.rows.size < b.rows.size ? [a, b] : [b, a];
  if (short.rows.size >= FEWEST_DRAWN_ROWS) return overlap(a, b) > 1;
  return overlap(a, b) > 0 && long.rows.size >= FEWEST_ROWS &&
    Math.max(a.size, b.size) >= Math.max(NAME_SIZE, Math.min(a.size, b.size) * 1.5);
}

function overlap(a: { from: number; to: number }, b: { from: number; to: number }): number {
  return Math.min(a.to, b.to) - Math.max(a.from, b.from);
}

function stacksOf(rows: readonly Row[], { x, from, to }: Gutter): Stack[] {
  const placed = rows.slice(from, to).flatMap((row, index) => row.map((fragment) => ({ fragment, row: from + index })));
  const stacks: Stack[] = [];
  for (const { fragment, row } of placed.sort((a, b) => a.fragment.order - b.fragment.order)) {
    const isLeft = fragment.left < x;
    if (stacks.at(-1)?.isLeft !== isLeft) stacks.push({ isLeft, rows: new Set(), size: 0, from: row, to: row });
    const stack = stacks.at(-1)!;
    stack.rows.add(row);
    stack.size = Math.max(stack.size, fragment.size);
    stack.from = Math.min(stack.from, row);
    stack.to = Math.max(stack.to, row + 1);
  }
  return stacks;
}

/** Where the drawing order says nothing: each side keeps its own line spacing, or has headings of its own. */
function setAsColumns(rows: readonly Row[], strip: Gutter): Gutter | undefined {
  const [left, right] = sidesOf(rows, strip);
  const score = Math.min(left.length, right.length);
  if (score < FEWEST_INDEPENDENT_ROWS) return undefined;
  const [few, many] = left.length < right.length ? [left, right] : [right, left];
  const among = few.filter((row) => baseline(row) >= baseline(many[0]!) - 2 && baseline(row) <= baseline(many.at(-1)!));
  if (among.length < FEWEST_INDEPENDENT_ROWS - 1 || isSparse(few)) return undefined;
  const [leftHeadings, rightHeadings] = [headingsIn(left), headingsIn(right)];
  const ownHeadings = Math.min(leftHeadings, rightHeadings) >= 1 && leftHeadings + rightHeadings >= 3;
  const independent = among.length >= 8 && levelShare(among, many, 0.12) < 0.4;
  // Weaker evidence than the drawing order, which wins where both find a gutter.
  return ownHeadings || independent ? { ...strip, score: score / 3 } : undefined;
}

/** Where the lines are level and set alike, as in a table: each side has sections, known by their names. */
function headedAsColumns(rows: readonly Row[], strip: Gutter): Gutter | undefined {
  const [left, right] = sidesOf(rows, strip);
  const score = Math.min(left.length, right.length);
  if (score < FEWEST_ROWS) return undefined;
  let [leftSections, rightSections] = [sectionsIn(left, isKnownName), sectionsIn(right, isKnownName)];
  // Beside a column with several known sections, a sidebar may name its own as it likes. It dates nothing.
  const ownSections = (side: Row[]) => side.some(isDated) ? [] : sectionsIn(side, isBoldPhrase);
  if (leftSections.length === 0 && rightSections.length > 1) leftSections = ownSections(left);
  else if (rightSections.length === 0 && leftSections.length > 1) rightSections = ownSections(right);
  if (leftSections.length === 0 || rightSections.length === 0 || isFlushRight(left)) return undefined;
  // "Skills" beside "Experience" may also head a table of how many years each has been used.
  if (right.slice(1).every(([cell]) => /^\d/.test(cell!.text))) return undefined;
  // Beside a margin of dates, "Teaching" or "Internship" is the title of an entry.
  const isMargin = left.filter(isDated).length >= (left.length - leftSections.length) * 0.5;
  if (isMargin && rightSections.length === 1) return undefined;
  // Sections of the full width may stand above the columns, which start where both sides have named one.
  const top = baseline(rightSections[0]!), reach = rightSections[0]![0]!.size * 2;
  const opener = leftSections.findLast((row) => baseline(row) < top + reach) ?? leftSections[0]!;
  const isBeside = baseline(opener) < baseline(right.at(-1)!) && top < baseline(left.at(-1)!);
  const start = Math.min(top, baseline(opener));
  const from = rows.findIndex((row) => row.some((cell) => cell.baseline >= start));
  return isBeside ? { ...strip, from, score: score / 4 } : undefined;
}

/** The rows that name a section at the side's edge, with its text under them. In a margin, another label follows. */
function sectionsIn(side: readonly Row[], isName: (row: Row) => boolean): Row[] {
  const edge = side.reduce((least, [first]) => Math.min(least, first!.left), Infinity);
  return side.filter((row, index) => {
    const next = side[index + 1], { left, size } = row[0]!;
    return next && left - edge < size && isName(row) && !isName(next) && stepDown(row, next) < 3;
  });
}

function isKnownName([first, second]: Row): boolean {
  return !second && first!.text.length <= LONGEST_HEADING && isHeading(first!.text);
}

function isBoldPhrase([first, second]: Row): boolean {
  return !second && first!.bold && /^[\p{L} &'’]{4,24}$/u.test(first!.text);
}

function headingsIn(side: readonly Row[]): number {
  const body = commonSize(side.flat());
  const headings = side.filter((row) => {
    const { text, size, bold } = row[0]!;
    if (row.length > 1 || !/^[\p{L} &]{5,30}$/u.test(text)) return false;
    return size > body * 1.12 || (text === text.toUpperCase() && (bold || text.length > 5));
  });
  // Where most lines stand out, they are labels.
  return headings.length > side.length * 0.45 ? 0 : headings.length;
}

/** Whether one side only labels the other, with dates, field names or the names of sections. */
function isAnnotated([left, right]: [Row[], Row[]]): boolean {
  const labels = (side: Row[], other: Row[]) => {
    const share = (test: (text: string) => boolean) =>
      side.filter((row) => test(row.map(({ text }) => text).join(" "))).length / side.length;
    if (share((text) => text.length <= 36) < 0.85) return false;
    const dated = share((text) => DATED.test(text));
    const isOneCell = side.length <= MOST_ROWS_OF_A_CELL && widthOf(side) < widthOf(other) * 0.6;
    if (dated >= 0.5 || (dated > 0 && isOneCell)) return true;
    const level = levelShare(side, other, 0.4) >= 0.85 || levelShare(side, other, 0.1) >= 0.6;
    const fieldNames = share((text) => text.endsWith(":")) >= 0.6 || (side === left && isFlushRight(side));
    if (dated >= 0.3 && levelShare(side, other, 0.25) >= 0.6) return true;
    // Dates in a margin, with section names between them, are the dates that the other side lacks.
    const dates = side.filter(isDated);
    const datesOther = dated >= 0.25 && dates.length >= 2 && other.filter(isDated).length < dates.length / 2;
    const signs = datesOther ? Number(isSparse(side, 0.4)) + Number(!other.some(isDated)) : 0;
    // With both signs, the dates may even have slipped by a line, as those in a coloured cell do in TeX.
    if (signs > 0 && levelShare(dates, other, signs === 2 ? 1.5 : 0.5) >= 0.85) return true;
    return level && (fieldNames || (side.length >= 3 && isSparse(side)));
  };
  return labels(left, right) || labels(right, left);
}

/** The share of rows that are level, within `tolerance` of their size, with a row on the other side. */
function levelShare(side: readonly Row[], other: readonly Row[], tolerance: number): number {
  let at = 0;
  const level = side.filter((row) => {
    const reach = row[0]!.size * tolerance;
    while (at < other.length && baseline(other[at]!) < baseline(row) - reach) at++;
    return at < other.length && baseline(other[at]!) <= baseline(row) + reach;
  });
  return level.length / side.length;
}

function widthOf(side: readonly Row[]): number {
  return side.reduce((most, row) => Math.max(most, row.at(-1)!.right - row[0]!.left), 0);
}

function isDated(row: Row): boolean {
  return row.some(({ text }) => DATED.test(text));
}

function isSparse(side: readonly Row[], share = 0.6): boolean {
  const alone = side.filter((row, index) => index > 0 && baseline(row) - baseline(side[index - 1]!) > row[0]!.size * 3);
  return alone.length >= (side.length - 1) * share;
}

function isFlushRight(side: readonly Row[]): boolean {
  const edges = side.map((row) => row.at(-1)!.right).sort((a, b) => a - b);
  const middle = edges[edges.length >> 1]!;
  return side.length >= 4 && edges.filter((edge) => Math.abs(edge - middle) < 1.5).length >= side.length * 0.7;
}

function baseline(row: Row): number {
  return row[0]!.baseline;
}
