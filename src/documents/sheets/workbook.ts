// SheetJS's own package on npm stopped at 0.18, which has known holes. This one republishes its later releases.
import { type CellObject, type DenseWorkSheet, read as parse } from "@e965/xlsx";
import { cleanText } from "../clean.ts";
import { decodeText } from "../plain-text.ts";
import { damaged, encrypted } from "../document-error.ts";
import type { Sheet } from "../job.ts";
import { enforce } from "../limits.ts";
import { openPackage } from "../office/package.ts";
import { Signature } from "../signature.ts";
import { childrenOf, descendants, parseMarkup, textOf } from "../xml.ts";
import { formulaLink, numberFormat, shownNumber } from "./cells.ts";

const ERRORS: Record<number, string> = {
  0: "#NULL!",
  7: "#DIV/0!",
  15: "#VALUE!",
  23: "#REF!",
  29: "#NAME?",
  36: "#NUM!",
};

/** The visible sheets of an XLSB, XLS or ODS file. A formula gives the value that was last saved with it. */
export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  const { isZip, text } = new Signature(bytes);
  // SheetJS would unpack any amount, and checks no checksum.
  if (isZip) await openPackage(bytes);
  const markup = text === undefined ? undefined : await decodeText(bytes);
  if (markup !== undefined && !/<(?:ss:)?Workbook\s/.test(markup)) return tablesIn(markup);
  const { SheetNames, Sheets, Workbook } = parsed(markup ?? bytes);
  const from1904 = Workbook?.WBProps?.date1904;
  let cellCount = 0;
  return SheetNames.filter((_, at) => !Workbook?.Sheets?.[at]?.Hidden).map((name) => {
    if (!Sheets[name]) throw damaged("workbook");
    const data = (Sheets[name] as DenseWorkSheet)["!data"] ?? [];
    // The header does not count against the limit.
    enforce("sheetRows", data.length - 1);
    const links: NonNullable<Sheet["links"]> = [];
    const rows = Array.from(data, (cells = [], row) => {
      enforce("sheetColumns", cells.length);
      enforce("sheetCells", cellCount += cells.length);
      return Array.from(cells, (cell, column) => {
        const target = cell?.l?.Target ?? formulaLink(cell?.f);
        if (target) links.push({ row, column, target: cleanText(target) });
        return cell ? shown(cell, { from1904 }) : "";
      });
    });
    return { sheet: cleanText(name), rows, ...links.length > 0 && { links } };
  });
}

/** SheetJS also reads HTML, but leaves `&#235;` and the like undecoded. */
function tablesIn(html: string): Sheet[] {
  const root = parseMarkup(html.replace(/<br\s?\/?>/gi, "\v"), { html: true });
  return descendants(root, "table").map((table) => {
    const links: Sheet["links"] = [];
    const rows = descendants(table, "tr").map((cells, row) =>
      childrenOf(cells).map((cell, column) => {
        const target = descendants(cell, "a")[0]?.attributes.href;
        if (target) links.push({ row, column, target: cleanText(target) });
        return cleanText(textOf(cell).replace(/[ \t\n]+/g, " ")).trim();
      })
    );
    enforce("sheetRows", rows.length - 1);
    return { rows, links };
  });
}

function parsed(file: Uint8Array | string) {
  try {
    const type = typeof file === "string" ? "string" : "array";
    return parse(file, { type, dense: true, cellNF: true, cellText: false, cellHTML: false });
  } catch (error) {
    throw /password|encrypt/i.test(String(error)) ? encrypted("workbook") : damaged("workbook");
  }
}

function shown({ t: type, v: value = "", z: format = "" }: CellObject, book: { from1904?: boolean }): string {
  if (type === "e") return ERRORS[Number(value)] ?? "#N/A";
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  return typeof value === "number" ? shownNumber(value, numberFormat(String(format)), book) : cleanText(value).trim();
}
