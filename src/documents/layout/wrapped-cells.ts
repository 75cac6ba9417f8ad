import { commonSize } from "../line.ts";
import { carriesOn } from "../table-row.ts";
import { type Fragment, isBullet } from "./fragments.ts";
import type { Row } from "./rows.ts";

/** Distances in multiples of the font size. */
const WIDEST_LEADING = 1.6, CELL_PADDING = 1, SAME_EDGE = 0.15;
/** A shorter line that reaches the margin is only the longest item of a list, or is set flush right. */
const SHORTEST_FULL_LINE = 28;
const LONGEST_CELL = 160;
const END_OF_A_DATE = /^(?:\d{4}|\p{Ll}{1,10})$/u;

/**
 * Puts back on one line the cells and headings that wrapped, so that a title, a name or a date is read whole. A line
 * wrapped if the next was drawn straight after it, in the same type, and starts with a word that had no room on it.
 */
export function unwrapCells(rows: readonly Row[]): Row[] {
  const all = rows.flat(), body = commonSize(all);
  const margin = all.reduce((least, { left }) => Math.min(least, left), Infinity);
  const edge = all.reduce((most, { right }) => Math.max(most, right), 0);
  const rooms = rows.map((row) =>
    row.map((cell, at) => {
      const next = row[at + 1];
      if (next) return next.left - (at === 0 ? margin : cell.left) - cell.size * CELL_PADDING;
      const isHeading = cell.bold || cell.size > body * 1.05;
      return isHeading && cell.text.length >= SHORTEST_FULL_LINE ? edge - cell.left : Infinity;
    })
  );
  const taken = new Set<Fragment>();
  const joined = rows.map((row, top) =>
    row.flatMap((cell, at) => {
      if (taken.has(cell)) return [];
      const room = rooms[top]![at]!;
      let whole = cell, last = cell;
      for (let below = top + 1; room < Infinity && below < Math.min(rows.length, top + 8); below++) {
        const next = rows[below]!.find(({ order }) => order === last.order + 1);
        if (!next) continue;
        if (whole.text.length > LONGEST_CELL || !wraps([last, next], room)) break;
        whole = { ...whole, text: rejoined(whole.text, next.text), order: next.order };
        taken.add(last = next);
      }
      return whole;
    })
  );
  return joined.filter((row) => row.length > 0);
}

function wraps([upper, lower]: [Fragment, Fragment], room: number): boolean {
  const { size } = upper;
  const isAlike = upper.bold === lower.bold && Math.abs(size - lower.size) < size * 0.09;
  const isAligned = Math.min(Math.abs(upper.left - lower.left), Math.abs(upper.right - lower.right)) < size * SAME_EDGE;
  if (!isAlike || !isAligned || lower.baseline - upper.baseline > size * WIDEST_LEADING) return false;
  if (/\d/.test(upper.text)) {
    return carriesOn(upper.text, lower.text) || (/\p{L}\.?$/u.test(upper.text) && END_OF_A_DATE.test(lower.text));
  }
  // Addresses, labelled values and dates stand under other things without being one text with them.
  if (/[@:]/.test(upper.text + lower.text) || isBullet(lower.text[0]!)) return false;
  if (/\d/.test(lower.text) && upper.text.includes(" ")) return false;
  const firstWord = (`${lower.text} `.indexOf(" ") + 1) / lower.text.length * (lower.right - lower.left);
  return upper.right - upper.left + firstWord > room;
}

function rejoined(upper: string, lower: string): string {
  if (!/\p{L}[-\u00ad]$/u.test(upper)) return `${upper} ${lower}`;
  return (/^\p{Ll}/u.test(lower) ? upper.slice(0, -1) : upper) + lower;
}
