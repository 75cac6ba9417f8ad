import { Parser } from "htmlparser2";
import { cleanText } from "../clean.ts";
import { damaged } from "../document-error.ts";
import type { Sheet } from "../job.ts";
import { enforce } from "../limits.ts";
import { partsOf, relationshipsOf } from "../office/relationships.ts";
import { descendants, localName } from "../xml.ts";
import { Package } from "../zip.ts";
import { NumberFormats } from "./number-formats.ts";

const WORKBOOK = "xl/workbook.xml";

interface Workbook {
  strings: string[];
  formats: NumberFormats;
  cells: number;
}

/** The visible sheets of a workbook. A formula gives the value that was last saved with it. */
export function readXlsx(bytes: Uint8Array): Sheet[] {
  const file = new Package(bytes);
  const parts = partsOf(file);
  const index = parts(WORKBOOK);
  if (!index) throw damaged("workbook");
  const relationships = relationshipsOf(parts, WORKBOOK);
  const from1904 = /^(?:1|true)$/.test(descendants(index, "workbookPr")[0]?.attributes.date1904 ?? "");
  const workbook: Workbook = {
    strings: sharedStrings(file.text("xl/sharedStrings.xml") ?? ""),
    formats: new NumberFormats(parts("xl/styles.xml"), { from1904 }),
    cells: 0,
  };
  return descendants(index, "sheet").flatMap(({ attributes: { name, id, state = "visible" } }) => {
    if (state !== "visible") return [];
    const xml = file.text(relationships.get(id)?.target ?? "");
    if (xml === undefined) throw damaged("workbook");
    return { sheet: cleanText(name ?? ""), rows: rowsOf(xml, workbook) };
  });
}

/** Sheets are too large for a tree. `close` gets the text of the `v` and `t` elements since `si` or `c` opened. */
function scan(
  xml: string,
  { open, close }: {
    open?(name: string, attributes: Record<string, string>): void;
    close(name: string, text: string): void;
  },
): void {
  const path: string[] = [];
  let text = "", attributeCount = 0;
  new Parser({
    onattribute: () => enforce("elements", ++attributeCount),
    onopentag(tag, attributes) {
      attributeCount = 0;
      const name = localName(tag);
      enforce("nesting", path.push(name));
      if (name === "si" || name === "c") text = "";
      open?.(name, attributes);
    },
    ontext(piece) {
      // `rPh` holds a reading aid for Japanese, not the cell's text.
      if ((path.at(-1) === "v" || path.at(-1) === "t") && path.at(-2) !== "rPh") {
        enforce("characters", (text += piece).length);
      }
    },
    onclosetag: () => close(path.pop() ?? "", text),
  }, { xmlMode: true }).end(xml);
}

function sharedStrings(xml: string): string[] {
  const strings: string[] = [];
  scan(xml, { close: (name, text) => name === "si" && strings.push(cellText(text)) });
  return strings;
}

function rowsOf(xml: string, workbook: Workbook): string[][] {
  const rows: string[][] = [];
  let row = -1, column = -1;
  let cell: Record<string, string> = {};
  scan(xml, {
    open(name, attributes) {
      if (name === "row") {
        [row, column] = [Number(attributes.r) > 0 ? Math.floor(Number(attributes.r)) - 1 : row + 1, -1];
      } else if (name === "c") [cell, column] = [attributes, columnOf(attributes.r) ?? column + 1];
    },
    close(name, raw) {
      const value = name === "c" && raw ? valueOf(raw, { cell, workbook }) : "";
      if (!value) return;
      if (row < 0) throw damaged("workbook");
      enforce("sheetColumns", column + 1);
      enforce("sheetRows", row);
      while (rows.length <= row) rows.push([]);
      const cells = rows[row]!;
      enforce("sheetCells", workbook.cells += Math.max(0, column + 1 - cells.length));
      while (cells.length < column) cells.push("");
      cells[column] = value;
    },
  });
  return rows;
}

function columnOf(reference: string | undefined): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(reference ?? "")?.[0];
  return letters ? [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1 : undefined;
}

function valueOf(raw: string, { cell, workbook }: { cell: Record<string, string>; workbook: Workbook }): string {
  switch (cell.t ?? "n") {
    case "s":
      return workbook.strings[Number(raw)] ?? "";
    case "n":
      return workbook.formats.show(Number(raw), Number(cell.s ?? 0));
    case "b":
      return raw === "0" ? "FALSE" : "TRUE";
    case "d":
      return raw.slice(0, 10);
    case "e":
      return "";
    default:
      return cellText(raw);
  }
}

/** Excel writes a control character as `_x000D_`. */
function cellText(text: string): string {
  return cleanText(text.replace(/_x([\dA-F]{4})_/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))).trim();
}
