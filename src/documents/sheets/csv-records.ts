import { DocumentError } from "../document-error.ts";
import { enforce } from "../limits.ts";

/**
 * The rows of RFC 4180, as leniently as spreadsheet programs read them: spaces may stand before a quote, and a quote
 * that does not end its cell is kept as text. Line ends must be `\n`.
 * @throws {DocumentError} at a quote that never closes, which would swallow every row after it.
 */
export function* records(text: string, separator: string): Generator<string[]> {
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
