import writeExcelFile, { type Feature } from "write-excel-file/universal";
import { getCellAddress } from "write-excel-file/utility";
import { type Cell, looksLikeFormula, type Sheet } from "./sheets.ts";

export const XLSX_MIME_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/** Excel calls a workbook damaged if a cell is longer. */
const LONGEST_CELL = 32_767;
const HEADER = { fontWeight: "bold", backgroundColor: "#E8EDF2", alignVertical: "top", wrap: true } as const;
/** A cell in this format stays text even after someone edits it. */
const TEXT = { format: "@" };

/** A workbook whose sheets have a frozen header with filters. No cell is ever a formula. */
export async function xlsxOf(sheets: Sheet[]): Promise<Uint8Array> {
  const workbook = sheets.map(({ name, rows }) => ({
    sheet: name,
    data: rows.map((row, at) => row.map((cell) => cellOf(cell, { isHeader: at === 0 }))),
    columns: widthsOf(rows),
    stickyRowsCount: 1,
    stickyColumnsCount: 2,
  }));
  return await (await writeExcelFile(workbook, { features: [filters(sheets)] }).toBlob()).bytes();
}

function cellOf(cell: Cell, { isHeader }: { isHeader: boolean }) {
  if (typeof cell !== "string") return cell;
  // Excel reads `_x0041_` as "A".
  const value = cell.slice(0, LONGEST_CELL).toWellFormed().replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_");
  return { type: String, value, ...isHeader ? HEADER : looksLikeFormula(cell) && TEXT };
}

function widthsOf([header = [], ...body]: Cell[][]): { width: number }[] {
  return header.map((heading, at) => {
    const least = Math.min(String(heading).length, 18);
    const longest = body.reduce((longest, row) => Math.max(longest, String(row[at] ?? "").length), least);
    return { width: Math.min(longest + 4, 70) };
  });
}

function filters(sheets: Sheet[]): Feature<Blob> {
  const transform = (xml: string, _: unknown, { sheetIndex }: { sheetIndex: number }) => {
    const { rows } = sheets[sheetIndex]!;
    const filter = `<autoFilter ref="A1:${getCellAddress(rows.length - 1, rows[0]!.length - 1)}"/>`;
    return xml.replace("</sheetData>", `</sheetData>${filter}`);
  };
  return { files: { transform: { "xl/worksheets/sheet{id}.xml": { transform } } } };
}
