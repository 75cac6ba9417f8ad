import { GAP, joinRuns, type Line } from "../line.ts";
import { carriesOn, sideBySide } from "../table-row.ts";
import { CELL_GAP, type Fragment, isBullet, TIGHTEST_CELL_GAP } from "./fragments.ts";
import { rejoined, unwrapCells } from "./wrapped-cells.ts";

/** Fragments at one height, from left to right. Never empty. */
export type Row = Fragment[];

/** A line this many times further down than usual starts a new block. */
const WIDE_GAP = 1.3;
const LABEL_LENGTH = 32;
const PROSE_LENGTH = 60;
const SENTENCE = /(?: \p{Ll}{1,20},?){5}/u;

export function rowsOf(fragments: readonly Fragment[]): Row[] {
  const rows: Row[] = [];
  for (const fragment of fragments.toSorted((a, b) => a.baseline - b.baseline)) {
    const row = rows.at(-1);
    if (row && fragment.baseline - row[0]!.baseline < Math.min(fragment.size, row[0]!.size) * 0.55) row.push(fragment);
    else rows.push([fragment]);
  }
  for (const row of rows) row.sort((a, b) => a.left - b.left);
  return rows;
}

/** The lines of a region that has no columns. */
export function linesOf(rows: readonly Row[]): Line[] {
  const joined = hoistLabels(unwrapCells(rows.map(cellsOf)));
  const steps = joined.map((row, index) => index === 0 ? 0 : stepDown(joined[index - 1]!, row));
  const sorted = steps.filter((step) => step > 0.9).sort((a, b) => a - b);
  const usual = Math.min(sorted[Math.floor(sorted.length / 4)] ?? 1.2, 2);
  return joined.flatMap((row, index) => {
    const line = row.length === 1 ? row[0]! : sideBySide(row);
    return steps[index]! > usual * WIDE_GAP ? [GAP, line] : line;
  });
}

/** The distance between two rows, in multiples of their size. */
export function stepDown(upper: Row, lower: Row): number {
  return (lower[0]!.baseline - upper[0]!.baseline) / (upper[0]!.size * 0.25 + lower[0]!.size * 0.75);
}

/** Joins fragments that were drawn apart but stand together, and drops those drawn twice for a shadow or for bold. */
function cellsOf(row: Row): Row {
  const cells: Row = [];
  for (const fragment of row) {
    const last = cells.at(-1);
    const gap = last ? (fragment.left - last.right) / Math.max(last.size, fragment.size) : Infinity;
    if (last && last.text === fragment.text && fragment.left - last.left < 2) continue;
    const widestSpace = fragment.order - 1 === last?.order ? TIGHTEST_CELL_GAP : CELL_GAP * 0.7;
    if (last && (gap < widestSpace || (cells.length === 1 && isBullet(last.text)))) {
      const text = gap > 0.12 || gap < -0.5 || isBullet(last.text) ? ` ${fragment.text}` : fragment.text;
      cells[cells.length - 1] = { ...last, ...joinRuns([last, { ...fragment, text }]), right: fragment.right };
    } else cells.push(fragment);
  }
  return cells;
}

/**
 * A narrow cell at the edge of an entry (dates over a place, or a label that wraps) runs down beside the entry's
 * text. Its lower lines belong with its first, not with the bullets that happen to be level with them.
 */
function hoistLabels(rows: readonly Row[]): Row[] {
  for (let top = 0; top < rows.length; top++) {
    if (rows[top]!.length > 1) hoist(rows, top, "trailing");
    if (rows[top]!.length > 1) hoist(rows, top, "leading");
  }
  return rows.filter((row) => row.length > 0);
}

function hoist(rows: readonly Row[], top: number, edge: "leading" | "trailing"): void {
  const head = rows[top]!;
  let at = edge === "leading" ? 0 : head.length - 1;
  let above = head[at]!;
  const neighbour = head[edge === "leading" ? 1 : at - 1]!;
  if (above.text.length > LABEL_LENGTH || isBullet(above.text[0]!)) return;

  let hoisted = false;
  for (const row of rows.slice(top + 1, top + 6)) {
    const cell = edge === "leading" ? row[0] : row.at(-1);
    if (!cell || cell.right < above.left || cell.left > above.right) continue;
    const apart = edge === "leading" ? cell.right < neighbour.left : cell.left > neighbour.right;
    if (!apart || cell.text.length > LABEL_LENGTH || cell.baseline - above.baseline > cell.size * 2.2) return;

    const beside = row.find((other) => other !== cell);
    const sameCell = cell.order === above.order + 1, isBesideText = !!beside && isRunningText(beside, neighbour);
    if (carriesOn(head[at]!.text, cell.text) && (sameCell || /\d/.test(head[at]!.text))) {
      head[at] = { ...head[at]!, text: rejoined(head[at]!.text, cell.text) };
    } else if (sameCell && edge === "leading" && isWrappedHeading([head[at]!, cell], neighbour)) {
      head[at] = { ...head[at]!, text: rejoined(head[at]!.text, cell.text) };
    } else if (hoisted ? sameCell : isBesideText && (sameCell || edge === "trailing")) {
      head.splice(++at, 0, cell);
    } else return;
    hoisted ||= sameCell && isBesideText;
    row.splice(row.indexOf(cell), 1);
    above = cell;
  }
}

function isRunningText({ text }: Fragment, head: Fragment): boolean {
  return !isBullet(head.text[0]!) && (isBullet(text[0]!) || text.length > PROSE_LENGTH || SENTENCE.test(text));
}

function isWrappedHeading([first, second]: [Fragment, Fragment], content: Fragment): boolean {
  const text = `${first.text} ${second.text}`;
  const standsOut = first.bold || first.size > content.size * 1.05 || text === text.toUpperCase();
  const inMargin = content.left - first.left < first.size * 16;
  return standsOut && inMargin && first.bold === second.bold && first.size === second.size && /^\D+$/.test(text) &&
    text.split(" ").length <= 3 && !first.text.endsWith(":");
}
