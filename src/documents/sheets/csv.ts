import { cleanText } from "../clean.ts";
import { decodeText } from "../plain-text.ts";
import { DocumentError } from "../document-error.ts";
import type { Sheet } from "../job.ts";
import { enforce } from "../limits.ts";

const SEPARATORS = [",", ";", "\t", "|"];
const SAMPLE = { characters: 200_000, rows: 200 };
/** Excel's own way to name the separator. It shows no row for that line, so none is counted here. */
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t]*\n/i;

export async function readCsv(bytes: Uint8Array): Promise<Sheet[]> {
  const decoded = await decodeText(bytes);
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

/**
 * The rows of RFC 4180, as leniently as spreadsheet programs read them: spaces may stand before a quote, and a quote
 * that does not end its cell is kept as text. Line ends must be `\n`. Papa Parse takes `"Bo" Lind` for an open
 * quotation, and both it and csv-parse misread a quoted cell with spaces around it.
 * @throws {DocumentError} at a quote that never closes, which would swallow every row after it.
 */
function* records(text: string, separator: string): Generator<string[]> {
  const endOfCell = (from: number) => {
    while (from < text.length && text[from] !== separator && text[from] !== "\n") from++;
    return from;
  };
  let row: string[] = [];
  for (let at = 0, rowNumber = 1; at <= text.length; at++) {
    while (text[at] === " " && separator !== " ") at++;
    if (text[at] === '"') {
      const close = closingQuote(text, at + 1);
      if (close < 0) throw unclosedQuote(rowNumber);
      const end = endOfCell(close + 1);
      const whole = text.slice(close + 1, end).trim() === "";
      if (!whole && text.slice(at, close).includes("\n")) throw unclosedQuote(rowNumber);
      row.push(whole ? text.slice(at + 1, close).replaceAll('""', '"') : text.slice(at, end));
      at = end;
    } else row.push(text.slice(at, at = endOfCell(at)));

    if (text[at] === separator) enforce("sheetColumns", row.length + 1);
    else {
      yield row;
      row = [];
      rowNumber++;
    }
  }
}

function closingQuote(text: string, from: number): number {
  let at = text.indexOf('"', from);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

function unclosedQuote(row: number): DocumentError {
  return new DocumentError(
    "damaged",
    `Row ${row} opens a quotation mark that is not closed. Remove it, or save the sheet again as CSV or XLSX.`,
  );
}
