import { cleanText } from "../clean.ts";
import { decodeText } from "../decode.ts";
import type { Sheet } from "../job.ts";
import { enforce } from "../limits.ts";
import { records } from "./csv-records.ts";

const SEPARATORS = [",", ";", "\t", "|"];
const SAMPLE = { characters: 200_000, rows: 200 };
/** Excel's own way to name the separator. It shows no row for that line, so none is counted here. */
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t]*\n/i;

export function readCsv(bytes: Uint8Array): Sheet[] {
  const decoded = decodeText(bytes);
  const declared = SEPARATOR_LINE.exec(decoded);
  const text = withoutEmptyEnd(declared ? decoded.slice(declared[0].length) : decoded);

  const rows: string[][] = [];
  let cells = 0;
  for (const row of records(text, declared?.[1] ?? guessSeparator(text))) {
    // The header does not count against the limit.
    enforce("sheetRows", rows.push(row.map(cellText)) - 1);
    enforce("sheetCells", cells += row.length);
  }
  return [{ rows }];
}

/** A sheet that was formatted down to its last row is saved with a million lines of bare separators. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ",;\t| \n".includes(text[end - 1]!)) end--;
  const lineEnd = text.indexOf("\n", end);
  return lineEnd < 0 ? text : text.slice(0, lineEnd);
}

/** Excel keeps the zeros of a phone number only when it is written as `="0123"`. */
function cellText(cell: string): string {
  return cleanText(cell).trim().replace(/^="([^"]*)"$/, "$1");
}

/** The separator that gives the most rows of one width, so that a title row or commas in the cells do not mislead. */
function guessSeparator(text: string): string {
  const sample = text.slice(0, SAMPLE.characters);
  const scores = SEPARATORS.map((separator) => {
    const widths = new Map<number, number>();
    try {
      for (const { length } of records(sample, separator).take(SAMPLE.rows)) {
        if (length > 1) widths.set(length, (widths.get(length) ?? 0) + 1);
      }
    } catch { /* the sample may end inside a quoted cell */ }
    return Math.max(0, ...[...widths].map(([width, rows]) => rows * rows * Math.log2(width + 2)));
  });
  return SEPARATORS[scores.indexOf(Math.max(...scores))]!;
}
