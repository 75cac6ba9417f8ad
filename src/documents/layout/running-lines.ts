import { isPageNumber } from "../line.ts";
import { type Row, stepDown } from "./rows.ts";

export interface PageRows {
  rows: Row[];
  height: number;
}

/** The share of a page's height, at its top and at its foot, in which headers and footers lie. */
const MARGIN = 0.15;
const MOST_ROWS = 4;
/** A header stands off from the body by at least this many times its size. */
const SET_OFF = 1.7;

/**
 * Takes page numbers, and headers and footers that repeat, out of the pages, where they would cut into an entry.
 * They often hold the only contact details, so one copy is kept: a header at the top of the first page, the rest aside.
 */
export function withoutRunningLines(pages: readonly PageRows[]): { bodies: Row[][]; aside: Row[] } {
  const edges = pages.map((page) => edgeRows(page).map((row) => ({ row, key: keyOf(row) })));
  const counts = new Map<string, number>();
  for (const { key } of edges.flat()) counts.set(key, (counts.get(key) ?? 0) + 1);

  const aside: Row[] = [];
  const seen = new Set<string>();
  const bodies = pages.map(({ rows, height }, index) => {
    const removed = new Set<Row>();
    for (const { row, key } of edges[index]!) {
      if (counts.get(key)! < 2) continue;
      const leads = index === 0 && row[0]!.baseline < height / 2;
      if (!leads) removed.add(row);
      if (!leads && !seen.has(key)) aside.push(unnumbered(row));
      seen.add(key);
    }
    const outermost = (row: Row) => (row === rows[0] || row === rows.at(-1)) && inMargin(row, height);
    return rows.filter((row) => !removed.has(row)).map((row) => outermost(row) ? unnumbered(row) : row);
  });
  return { bodies: bodies.map(withoutEmpty), aside: withoutEmpty(aside) };
}

function edgeRows({ rows, height }: PageRows): Row[] {
  const band = (inwards: readonly Row[]) => {
    const end = inwards.findLastIndex((row, index) =>
      index < MOST_ROWS && inMargin(row, height) &&
      (index === inwards.length - 1 || Math.abs(stepDown(row, inwards[index + 1]!)) > SET_OFF)
    );
    return inwards.slice(0, end + 1);
  };
  return [...new Set([...band(rows.slice(0, MOST_ROWS + 1)), ...band(rows.slice(-MOST_ROWS - 1).reverse()).reverse()])];
}

function inMargin(row: Row, height: number): boolean {
  return row[0]!.baseline < height * MARGIN || row[0]!.baseline > height * (1 - MARGIN);
}

/** The same text at the same height, whatever page number it carries. */
function keyOf(row: Row): string {
  const text = row.map((fragment) => fragment.text).join(" ").replace(/\b[1-9]\d?\b/g, "#");
  return `${Math.round(row[0]!.baseline / 4)} ${text}`;
}

function unnumbered(row: Row): Row {
  return row.filter(({ text }) => !isPageNumber(text));
}

function withoutEmpty(rows: readonly Row[]): Row[] {
  return rows.filter((row) => row.length > 0);
}
