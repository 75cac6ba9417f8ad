import { descendants, textOf } from "../xml.ts";
import type { TextBox } from "./word-shapes.ts";

/** Boxes whose left edges, or whose tops, are this close, in points, stand in one column or in one row. */
const SAME_COLUMN = 60, SAME_ROW = 6;
const FEWEST_IN_COLUMN = 3;
const LEVEL_SHARE = 0.7;
const DATES = /^.{0,20}(?:19|20)\d\d.{0,24}$/;

/** Boxes are stored in the order of their making. Read them from the top down, column by column. */
export function inReadingOrder(boxes: readonly TextBox[]): TextBox[] {
  const rows = groupsAlong(boxes, "top", SAME_ROW).map((row) => row.sort((a, b) => a.left - b.left));
  const columns = withCellsJoined(groupsAlong(boxes, "left", SAME_COLUMN), rows);
  const tall = columns.filter((column) => column.length >= FEWEST_IN_COLUMN), byRow = rows.flat();
  if (tall.length < 2) return byRow;

  // A box in no column is a title where it stands above them, and else belongs to the column on its left.
  const top = tall.flat().reduce((least, box) => Math.min(least, box.top), Infinity);
  const titles: TextBox[] = [];
  for (const box of columns.filter((column) => column.length < FEWEST_IN_COLUMN).flat()) {
    (box.top < top ? titles : tall.findLast(([first]) => first!.left < box.left) ?? tall[0]!).push(box);
  }
  const rank = new Map(byRow.map((box, index) => [box, index]));
  return [titles, ...tall].flatMap((column) => column.sort((a, b) => rank.get(a)! - rank.get(b)!));
}

function groupsAlong(boxes: readonly TextBox[], edge: "left" | "top", reach: number): TextBox[][] {
  const groups: TextBox[][] = [];
  for (const box of boxes.toSorted((a, b) => a[edge] - b[edge])) {
    const group = groups.at(-1);
    if (group && box[edge] - group.at(edge === "left" ? 0 : -1)![edge] < reach) group.push(box);
    else groups.push([box]);
  }
  return groups;
}

/** True columns may have level boxes too, so only a box of dates makes a row: the heading of an entry. */
function withCellsJoined(columns: TextBox[][], rows: TextBox[][]): TextBox[][] {
  const leftOf = new Map(
    rows.filter((row) => row.length > 1 && row.some(holdsDates)).flatMap((row) =>
      row.map((box, at) => [box, row[at - 1]] as const)
    ),
  );
  const columnOf = new Map<TextBox | undefined, TextBox[]>();
  for (const column of columns) {
    const beside = Map.groupBy(column, (box) => columnOf.get(leftOf.get(box)));
    const joined = [...beside].find(([left, cells]) => left && cells.length >= column.length * LEVEL_SHARE)?.[0] ?? [];
    for (const box of column) {
      joined.push(box);
      columnOf.set(box, joined);
    }
  }
  return [...new Set(columnOf.values())];
}

function holdsDates({ content }: TextBox): boolean {
  return DATES.test(descendants(content, "t").map(textOf).join(""));
}
