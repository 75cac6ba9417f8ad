import { cleanText } from "../clean.ts";
import { decodeText } from "../decode.ts";
import type { Sheet } from "../job.ts";
import { enforce, LIMITS } from "../limits.ts";
import { records } from "./csv-records.ts";

const SEPARATORS = [",", ";", "\t", "|"];
const SAMPLE = { characters: 200_000, rows: 200 };
/** Excel's own way to name the separator. It shows no row for that line, so none is counted here. */
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t]*\n/i;

export function readCsv(bytes: Uint8Array): Sheet[] {
  const decoded = decodeText(bytes);
  const declared = SEPARATOR_LINE.exec(decoded);
  const text = declared ? decoded.slice(declared[0].length) : decoded;
  const delimiter = declared?.[1] ?? guessSeparator(text);

  const rows: string[][] = [];
  let cells = 0;
  for (const row of records(text, delimiter)) {
    rows.push(row.map(cellText));
    enforce("sheetCells", cells += row.length);
    // The header does not count against the limit.
    if (row.some(Boolean)) enforce("sheetRows", rows.length - 1);
    else if (rows.length > LIMITS.sheetRows + 1) rows.pop();
  }
  while (rows.at(-1)?.every((cell) => cell === "")) rows.pop();
  return [{ rows }];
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
