import { findEmails } from "../../domain/resume/emails.ts";
import { isHeading, linesOf as sectionLines } from "../../domain/resume/sections.ts";
import { commonSize, GAP, type Line } from "../line.ts";
import { joinBrokenWords } from "./broken-words.ts";
import { findGutter, sidesOf } from "./columns.ts";
import { type Fragment, fragmentsOf } from "./fragments.ts";
import { linesOf, type Row, rowsOf, stepDown } from "./rows.ts";
import { type PageRows, withoutRunningLines } from "./running-lines.ts";
import type { PageWords } from "./word.ts";

/** A band across a page: plain lines, or two columns parted at `x`. */
interface Band {
  lines: Line[];
  columns?: { x: number; second: Line[] };
}

/** How often a page may be cut, which bounds the work on a page of scattered words. */
const DEEPEST_CUT = 6;
const SAME_GUTTER = 25;
const TALL_COLUMN = 12;
const CONTACT_ROWS = 3;
const TITLE_SCALE = 1.35;

/** Lines in the order in which a person reads them, from words and their positions. */
export function inReadingOrder(pages: readonly PageWords[]): Line[] {
  const sheets = pages.map(({ words, height }) => ({ rows: rowsOf(fragmentsOf(words)), height }));
  return partsOf(sheets).flatMap(linesOfPart);
}

/**
 * A file may hold a letter and a resume, or several people. A page that opens with its own title, address or summary starts another
 * part, into which no column runs on, and which has its own headers and footers.
 */
function partsOf(pages: readonly PageRows[]): PageRows[][] {
  if (pages.length < 2) return [[...pages]];
  const parts: PageRows[][] = [];
  let last: Fragment | undefined, lastAddress: string | undefined;
  for (const page of pages) {
    const title = titleOf(page);
    const isNew = title && title.text !== last?.text && title.size >= (last?.size ?? 0) * 0.75;
    if (isNew) last = title;
    // Under a title, the address may stand anywhere in a sidebar.
    const address = addressIn(title ? page.rows : page.rows.slice(0, CONTACT_ROWS)),
      isAnothers = address && lastAddress && address !== lastAddress;
    lastAddress = address ?? lastAddress;
    const startsOver = parts.length > 0 && opensWithSummary(page) && opensWithSummary(parts.at(-1)![0]!);
    if (isNew || isAnothers || startsOver || parts.length === 0) parts.push([]);
    parts.at(-1)!.push(page);
  }
  return parts;
}

const opensWithSummary = ({ rows }: PageRows): boolean =>
  rows.slice(0, CONTACT_ROWS).flat().some(({ text }) =>
    isHeading(text) && sectionLines({ text })[0]?.section === "summary"
  );

const addressIn = (rows: readonly Row[]): string | undefined =>
  findEmails(rows.flat().map(({ text }) => text).join("\t"))[0]?.value;

/** The largest text of a page, if it stands at the top, is no section's name, and nothing lower down rivals it. */
function titleOf({ rows, height }: PageRows): Fragment | undefined {
  const fragments = rows.flat();
  const title = fragments.reduce((most, next) => next.size > most!.size ? next : most, fragments[0]);
  if (!title || title.baseline > height / 4 || title.size < commonSize(fragments) * TITLE_SCALE) return undefined;
  const hasRival = fragments.some(({ size, baseline }) =>
    size > title.size * 0.95 && baseline > title.baseline + title.size * 3
  );
  return hasRival || isHeading(title.text) ? undefined : title;
}

function linesOfPart(pages: readonly PageRows[]): Line[] {
  const { bodies, aside } = withoutRunningLines(pages);
  const bands: Band[] = [];
  bodies.forEach((rows, page) => {
    const [first, ...rest] = bandsOf(rows, { depth: 0, opensDocument: page === 0 });
    if (!first) return;
    first.lines.splice(0, 1, { ...first.lines[0] ?? GAP, opensPage: true });
    if (!carryOver(bands.at(-1), { band: first, rows })) bands.push(first);
    bands.push(...rest);
  });
  return joinBrokenWords([...bands.flatMap(flatten), GAP, ...aside.flatMap((row) => linesOf([row]))]);
}

function bandsOf(
  rows: readonly Row[],
  { depth, opensDocument = false }: { depth: number; opensDocument?: boolean },
): Band[] {
  if (rows.length === 0) return [];
  const gutter = depth < DEEPEST_CUT ? findGutter(rows) : undefined;
  if (!gutter) return [{ lines: linesOf(rows) }];

  const cut = (part: readonly Row[]) => bandsOf(rowsOf(part.flat()), { depth: depth + 1 });
  const [left, right] = sidesOf(rows, gutter);
  const above = rows.slice(0, gutter.from);
  const title = opensDocument ? right.splice(0, titleRows(right, [...above, ...left])) : [];
  return [
    ...cut(above),
    ...cut(title),
    { lines: cut(left).flatMap(flatten), columns: { x: gutter.x, second: cut(right).flatMap(flatten) } },
    ...cut(rows.slice(gutter.to)),
  ];
}

/** A name at the top of the second column is read before the sidebar, with the lines that hang from it. */
function titleRows(column: readonly Row[], others: readonly Row[]): number {
  const largest = (rows: readonly Row[]) => rows.flat().reduce((most, { size }) => Math.max(most, size), 0);
  const name = column.slice(0, 2).findIndex((row) => largest([row]) > largest(others) * 1.15);
  if (name < 0 || largest(column.slice(name + 2)) >= largest([column[name]!])) return 0;
  const end = column.findIndex((row, index) =>
    index > name + 1 && (stepDown(column[index - 1]!, row) > 3.2 || row[0]!.size > column[index - 1]![0]!.size * 1.1)
  );
  const hasSecondLine = largest(column.slice(name + 1, name + 2)) > largest(others) * 1.15;
  return end < 0 || end > name + 6 ? name + (hasSecondLine ? 2 : 1) : end;
}

/** Columns that run over a page break are each read to their end. */
function carryOver(last: Band | undefined, { band, rows }: { band: Band; rows: readonly Row[] }): boolean {
  if (!last?.columns || last.lines.length < TALL_COLUMN) return false;
  const { x, second } = last.columns;
  if (band.columns && Math.abs(band.columns.x - x) < SAME_GUTTER) {
    last.lines = last.lines.concat(band.lines);
    last.columns.second = second.concat(band.columns.second);
    return true;
  }
  if (band.columns || !rows.flat().every(({ right }) => right < x)) return false;
  last.lines = last.lines.concat(band.lines);
  return true;
}

function flatten({ lines, columns }: Band): Line[] {
  return columns ? [GAP, ...lines, GAP, ...columns.second, GAP] : lines;
}
