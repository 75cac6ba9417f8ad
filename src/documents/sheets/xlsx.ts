import { Parser } from "htmlparser2";
import { cleanText } from "../clean.ts";
import { damaged } from "../document-error.ts";
import type { Sheet } from "../job.ts";
import { enforce } from "../limits.ts";
import { openPackage, type Relationship, relationshipsOf } from "../office/package.ts";
import { markedEncoding } from "../plain-text.ts";
import { childrenOf, descendants, type Element, localName } from "../xml.ts";
import { formulaLink, type NumberFormat, numberFormat, shownNumber } from "./cells.ts";

const WORKBOOK = "xl/workbook.xml";
/** The ids of Excel's built-in date formats (ECMA-376, part 1, 18.8.30), the East Asian ones included. */
const BUILT_IN_DATES = new Set([14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 36, 50, 51, 52, 53, 54, 57, 58]);

interface Workbook {
  strings: string[];
  formats: NumberFormat[];
  from1904: boolean;
  cells: number;
}

/**
 * The visible sheets of a workbook. A formula gives the value that was last saved with it. SheetJS, which reads the
 * other workbooks, takes twice the time and memory, and so cannot read one that is near the limit on rows.
 */
export async function readXlsx(bytes: Uint8Array): Promise<Sheet[]> {
  const { parts, bytes: bytesOf } = await openPackage(bytes);
  const text = (name: string) => {
    const xml = bytesOf(name);
    return xml && new TextDecoder(markedEncoding(xml)).decode(xml);
  };
  const index = parts(WORKBOOK);
  if (!index) throw damaged("workbook");
  const relationships = relationshipsOf(parts, WORKBOOK);
  const workbook: Workbook = {
    strings: sharedStrings(text("xl/sharedStrings.xml") ?? ""),
    formats: formatsIn(parts("xl/styles.xml")),
    from1904: /^(?:1|true)$/.test(descendants(index, "workbookPr")[0]?.attributes.date1904 ?? ""),
    cells: 0,
  };
  return descendants(index, "sheet").flatMap(({ attributes: { name, id, state = "visible" } }) => {
    if (state !== "visible") return [];
    const part = relationships.get(id)?.target ?? "", xml = text(part);
    if (xml === undefined) throw damaged("workbook");
    return { sheet: cleanText(name ?? ""), ...cellsOf(xml, { workbook, targets: relationshipsOf(parts, part) }) };
  });
}

function formatsIn(styles: Element | undefined): NumberFormat[] {
  const codes = new Map(
    descendants(styles, "numFmt").map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]),
  );
  return childrenOf(descendants(styles, "cellXfs")[0], "xf").map(({ attributes: { numFmtId } }) =>
    numberFormat(codes.get(numFmtId) ?? (BUILT_IN_DATES.has(Number(numFmtId)) ? "d/m/yy" : ""))
  );
}

/** Sheets are too large for a tree. `close` gets the text of an `f`, or of the `v` and `t` in an `si` or `c`. */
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
      if (/^[vtf]$/.test(path.at(-1) ?? "") && path.at(-2) !== "rPh") {
        enforce("characters", (text += piece).length);
      }
    },
    onclosetag() {
      const name = path.pop() ?? "";
      close(name, text);
      if (name === "f") text = "";
    },
  }, { xmlMode: true }).end(xml);
}

function sharedStrings(xml: string): string[] {
  const strings: string[] = [];
  scan(xml, { close: (name, text) => name === "si" && strings.push(cellText(text)) });
  return strings;
}

function cellsOf(
  xml: string,
  { workbook, targets }: { workbook: Workbook; targets: Map<string | undefined, Relationship> },
): Sheet {
  const rows: string[][] = [];
  const links: NonNullable<Sheet["links"]> = [];
  const link = (target: string | undefined, place: { row: number; column: number }) =>
    target && links.push({ ...place, target: cleanText(target) });
  let row = -1, column = -1;
  let cell: Record<string, string> = {};
  scan(xml, {
    open(name, attributes) {
      if (name === "row") {
        [row, column] = [Number(attributes.r) > 0 ? Math.floor(Number(attributes.r)) - 1 : row + 1, -1];
      } else if (name === "c") [cell, column] = [attributes, columnOf(attributes.r) ?? column + 1];
      else if (name === "hyperlink") {
        const { ref = "" } = attributes, id = Object.entries(attributes).find(([key]) => localName(key) === "id")?.[1];
        link(targets.get(id)?.target, { row: Number(/\d+/.exec(ref)) - 1, column: columnOf(ref) ?? 0 });
      }
    },
    close(name, raw) {
      if (name === "f") link(formulaLink(raw), { row, column });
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
  return links.length > 0 ? { rows, links } : { rows };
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
      return shownNumber(Number(raw), workbook.formats[Number(cell.s ?? 0)], workbook);
    case "b":
      return raw === "0" ? "FALSE" : "TRUE";
    case "d":
      return raw.slice(0, 10);
    default:
      return cellText(raw);
  }
}

/** Excel writes a control character as `_x000D_`. */
function cellText(text: string): string {
  return cleanText(text.replace(/_x([\dA-F]{4})_/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))).trim();
}
