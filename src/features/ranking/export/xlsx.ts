import { strToU8, zipSync } from "fflate";
import { type Cell, looksLikeFormula, type Sheet } from "./sheets.ts";

const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml";
export const XLSX_MIME_TYPE = `${TYPE}.sheet`;

/** Excel calls a workbook damaged if a cell is longer. */
const LONGEST_CELL = 32_767;

/** Positions in `cellXfs`. A quoted cell stays text even after someone edits it. */
const STYLE = { plain: 0, header: 1, quoted: 2 };
const STYLES = `<styleSheet xmlns="${MAIN}">
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="3"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>
<fill><patternFill patternType="solid"><fgColor rgb="FFE8EDF2"/></patternFill></fill></fills>
<borders count="1"><border/></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="3"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="0" fontId="1" fillId="2" borderId="0" xfId="0" applyFont="1" applyFill="1" applyAlignment="1">
<alignment vertical="top" wrapText="1"/></xf>
<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0" quotePrefix="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`;

/** A workbook (ECMA-376) whose sheets have a frozen header with filters. It has no way to hold a formula. */
export function xlsxOf(sheets: Sheet[]): Uint8Array {
  const parts = sheets.map((sheet, at) => ({ sheet, id: at + 1, path: `worksheets/sheet${at + 1}.xml` }));
  const override = (path: string, type: string) =>
    `<Override PartName="/xl/${path}" ContentType="${TYPE}.${type}+xml"/>`;
  const files: Record<string, string> = {
    "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types">` +
      '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>' +
      '<Default Extension="xml" ContentType="application/xml"/>' +
      override("workbook.xml", "sheet.main") + override("styles.xml", "styles") +
      `${parts.map(({ path }) => override(path, "worksheet")).join("")}</Types>`,
    "_rels/.rels": relationships([["officeDocument", "xl/workbook.xml"]]),
    "xl/workbook.xml":
      `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}"><bookViews><workbookView/></bookViews><sheets>` +
      parts.map(({ sheet, id }) => `<sheet name="${escaped(sheet.name)}" sheetId="${id}" r:id="rId${id}"/>`).join("") +
      "</sheets></workbook>",
    "xl/_rels/workbook.xml.rels": relationships([
      ...parts.map(({ path }) => ["worksheet", path] as const),
      ["styles", "styles.xml"],
    ]),
    "xl/styles.xml": STYLES,
    ...Object.fromEntries(parts.map(({ sheet, path }) => [`xl/${path}`, worksheet(sheet)])),
  };
  const declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(declaration + xml)])));
}

function relationships(targets: (readonly [type: string, target: string])[]): string {
  const items = targets.map(([type, target], at) =>
    `<Relationship Id="rId${at + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${items.join("")}</Relationships>`;
}

function worksheet({ rows }: Sheet): string {
  const [header = [], ...body] = rows;
  const columns = header.map((heading, at) => {
    const least = Math.min(String(heading).length, 18);
    const longest = body.reduce((longest, row) => Math.max(longest, String(row[at] ?? "").length), least);
    return `<col min="${at + 1}" max="${at + 1}" width="${Math.min(longest + 4, 70)}" customWidth="1"/>`;
  });
  const lines = rows.map((row, line) =>
    `<row r="${line + 1}">${row.map((cell, at) => cellXml(cell, [at, line])).join("")}</row>`
  );
  return `<worksheet xmlns="${MAIN}"><sheetViews><sheetView workbookViewId="0">` +
    '<pane xSplit="2" ySplit="1" topLeftCell="C2" activePane="bottomRight" state="frozen"/></sheetView></sheetViews>' +
    `<cols>${columns.join("")}</cols><sheetData>${lines.join("")}</sheetData>` +
    `<autoFilter ref="A1:${columnName(header.length - 1)}${rows.length}"/></worksheet>`;
}

function cellXml(cell: Cell, [column, line]: [number, number]): string {
  if (cell === undefined || cell === "") return "";
  const place = `${columnName(column)}${line + 1}`;
  if (typeof cell === "number") return `<c r="${place}"><v>${cell}</v></c>`;
  const style = line === 0 ? STYLE.header : looksLikeFormula(cell) ? STYLE.quoted : STYLE.plain;
  const text = escaped(cell.slice(0, LONGEST_CELL));
  return `<c r="${place}" s="${style}" t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`;
}

function columnName(index: number): string {
  return (index >= 26 ? columnName(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + index % 26);
}

/** XML cannot hold most control characters, and Excel reads `_x0041_` as "A". */
function escaped(text: string): string {
  return text.toWellFormed().replace(/[^\P{Cc}\t\n]|[\ufffe\uffff]/gu, "").replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_")
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
