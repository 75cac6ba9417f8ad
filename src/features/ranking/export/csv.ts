import { type Cell, looksLikeFormula, type Sheet } from "./sheets.ts";

/** RFC 4180, after the byte order mark without which Excel does not read UTF-8. */
export function csvOf({ rows }: Sheet): Uint8Array {
  return new TextEncoder().encode(`\ufeff${rows.map((row) => `${row.map(field).join(",")}\r\n`).join("")}`);
}

function field(cell: Cell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  // Where the list separator is a semicolon, Excel starts a cell after each one, even inside our quotes.
  const text = cell.replace(/[^\P{Cc}\t\r\n]/gu, "").replace(/([;\t\n])(?=[ "]{0,8}[=+@-])/g, "$1'");
  const guarded = looksLikeFormula(text) || /^0\d+$/.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}
