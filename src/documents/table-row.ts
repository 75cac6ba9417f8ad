import { GAP, joinRuns, type Line } from "./line.ts";

/** A cell this small beside a longer one is a label for it: dates, a place or a section's name. */
const LABEL_LINES = 3;
const LABEL_LENGTH = 40;
const OPENS_A_RANGE = /^\d{4}(?: ?[–—]| -|-\d{4})/;
const ENDS_IN_A_MONTH = /\d ?(?:[-–—]|to) ?\p{L}{3,10}\.?$/u;
const BULLET = /^\s*[•·▪■●◦*]/;

/** Puts the cells of one table row in reading order: side by side where they are short, else one after the other. */
export function rowLines(row: readonly Line[][]): Line[] {
  const cells = row.map(trimGaps).filter((cell) => cell.length > 0);
  if (cells.length <= 1) return cells[0] ?? [];
  if (cells.every((cell) => cell.length === 1)) return [sideBySide(cells.flat())];

  const long = cells.filter((cell) => !isLabel(cell));
  const lists = cells.filter((cell) => cell.length > 1 && BULLET.test(cell.at(-1)!.text));
  if (long.length > 1 || lists.length > 1) return cells.flatMap((cell) => [...cell, GAP]);

  const unwrapped = cells.map((cell) => isLabel(cell) ? unwrap(cell.filter((line) => line.text)) : cell);
  const main = long[0];
  if (!main) {
    const depth = unwrapped.reduce((most, cell) => Math.max(most, cell.length), 0);
    return Array.from({ length: depth }, (_, index) => sideBySide(unwrapped.flatMap((cell) => cell[index] ?? [])));
  }
  return [sideBySide(unwrapped.flatMap((cell) => cell === main ? cell[0]! : cell)), ...main.slice(1)];
}

export function sideBySide(cells: readonly Line[]): Line {
  return joinRuns(cells.map((cell, index) => index === 0 ? cell : { ...cell, text: `\t${cell.text}` }));
}

/** Whether the second line of a narrow cell carries on the first, as in "May 2019 –" over "June 2021". */
export function carriesOn(first: string, second: string): boolean {
  if (/\d/.test(first) && OPENS_A_RANGE.test(second)) return false;
  if (ENDS_IN_A_MONTH.test(first.slice(-24)) && /^\d{4}$/.test(second)) return true;
  return /(?:[-–—&/,]|\b(?:to|and|bis|à))$/i.test(first.trimEnd().slice(-5)) ||
    second.startsWith("& ") || (/\d/.test(first) && /^(?:[-–—] ?\S|to |bis )/i.test(second));
}

function unwrap(cell: readonly Line[]): Line[] {
  const lines: Line[] = [];
  for (const line of cell) {
    const last = lines.at(-1);
    if (last && carriesOn(last.text, line.text)) {
      lines[lines.length - 1] = { ...last, text: `${last.text} ${line.text}` };
    } else lines.push(line);
  }
  return lines;
}

function isLabel(cell: readonly Line[]): boolean {
  const inked = cell.filter((line) => line.text);
  return inked.length <= LABEL_LINES && inked.every((line) => line.text.trim().length <= LABEL_LENGTH);
}

function trimGaps(cell: readonly Line[]): Line[] {
  return cell.slice(Math.max(0, cell.findIndex((line) => line.text)), cell.findLastIndex((line) => line.text) + 1);
}
