import { commonSize } from "../line.ts";
import { carriesOn } from "../table-row.ts";
import { type Fragment, isBullet } from "./fragments.ts";
import type { Row } from "./rows.ts";

/** Distances in multiples of the font size. */
const WIDEST_LEADING = 1.6, CELL_PADDING = 1, SAME_EDGE = 0.15;
/** A shorter line that reaches the margin is only the longest item of a list, or is set flush right. */
const SHORTEST_FULL_LINE = 28;
const LONGEST_CELL = 160, MOST_ROWS = 8;
const BROKEN_DATE = /^\p{L}{3,10}\.?\n\d{4}(?:$| ?[–-] ?\D)/u;
const UNFINISHED = / (?:&|and|of|und|et)$/;
const TITLE_ROWS = 6, TITLE_SCALE = 1.15;
/** In points. In less room, large type is a name in a sidebar, with another thing under it. */
const NARROWEST_PAGE = 280;
const OPEN_END = /(?:[-–—/,&]|\([^)]*| (?:and|of|for|in|to|or|with|the))$/i;
const LOOSE_START = /^(?:[-–—/&(]|(?:and|of|for|in|to|or|with) )/;
const END_OF_A_DATE = /^(?:\d{4}|\p{Ll}{1,10})$/u;

/**
 * Puts back on one line the cells and headings that wrapped, so that a title, a name or a date is read whole. A line
 * wrapped if the next was drawn straight after it, in the same type, and starts with a word that had no room on it.
 */
export function unwrapCells(rows: readonly Row[]): Row[] {
  let margin = Infinity, edge = 0, body: number | undefined;
  for (const row of rows) {
    margin = Math.min(margin, row[0]!.left);
    edge = Math.max(edge, row.at(-1)!.right);
  }
  const isHeading = ({ bold, size }: Fragment) => bold || size > (body ??= commonSize(rows.flat())) * 1.05;
  for (const [top, row] of rows.entries()) {
    for (const [at, cell] of row.entries()) {
      const next = row[at + 1];
      const room = next ? next.left - (at === 0 ? margin : cell.left) - cell.size * CELL_PADDING : edge - cell.left;
      const below = () => rows.slice(top + 1, top + MOST_ROWS);
      if (row.length === 1 && top < TITLE_ROWS && cell.size > (body ??= commonSize(rows.flat())) * TITLE_SCALE) {
        row[at] = takeRest(cell, below(), (lines) => titleWraps(lines, edge - margin));
        if (row[at] !== cell) continue;
      }
      if (!next && (cell.text.length < SHORTEST_FULL_LINE || !isHeading(cell))) continue;
      row[at] = takeRest(cell, below(), (lines) => wraps(lines, room));
    }
  }
  return rows.filter((row) => row.length > 0);
}

/** The cell with its further lines, which are taken out of the rows below. */
function takeRest(cell: Fragment, below: Row[], isWrapped: (lines: [Fragment, Fragment]) => boolean): Fragment {
  let whole = cell, last = cell;
  for (const row of below) {
    const at = row.findIndex(({ order }) => order === last.order + 1), next = row[at];
    if (!next) continue;
    if (whole.text.length > LONGEST_CELL || !isWrapped([last, next])) break;
    whole = { ...whole, text: rejoined(whole.text, next.text), order: next.order };
    last = next;
    row.splice(at, 1);
  }
  return whole;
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
  if (BROKEN_DATE.test(`${upper.text}\n${lower.text}`) || UNFINISHED.test(upper.text)) return true;
  if (/\d/.test(lower.text) && upper.text.includes(" ")) return false;
  return widthWithNextWord([upper, lower]) > room;
}

/** A title in large type may be centred, may hold any character, and fills a line with few of them. */
function titleWraps([upper, lower]: [Fragment, Fragment], room: number): boolean {
  const { size } = upper;
  const isAlike = upper.bold === lower.bold && Math.abs(size - lower.size) < size * 0.03;
  const [left, right] = [upper.left - lower.left, upper.right - lower.right];
  const isAligned = Math.min(Math.abs(left), Math.abs(right), Math.abs(left + right) / 2) < size * 0.5;
  if (!isAlike || !isAligned || lower.baseline - upper.baseline > size * WIDEST_LEADING) return false;
  if (lower.text.includes("@") || /^[\p{L} ]+: /u.test(lower.text)) return false;
  if (OPEN_END.test(upper.text) || LOOSE_START.test(lower.text)) return true;
  // The longest line of the text falls a little short of the margin, and may stop well before it.
  return widthWithNextWord([upper, lower]) > Math.max(room * 0.92, NARROWEST_PAGE);
}

function widthWithNextWord([upper, lower]: [Fragment, Fragment]): number {
  const firstWord = (`${lower.text} `.indexOf(" ") + 1) / lower.text.length * (lower.right - lower.left);
  return upper.right - upper.left + firstWord;
}

export function rejoined(upper: string, lower: string): string {
  if (!/\p{L}[-\u00ad]$/u.test(upper)) return `${upper} ${lower}`;
  return (/^\p{Ll}/u.test(lower) ? upper.slice(0, -1) : upper) + lower;
}
