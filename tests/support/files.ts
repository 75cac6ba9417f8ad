/** Makers of the files that tests read. Everyone in them is fictional. */
import { strToU8, zipSync, zlibSync } from "fflate";

export { makeDoc } from "./doc.ts";

export const utf8 = (text: string) => new TextEncoder().encode(text);
const latin1 = (text: string) => Uint8Array.from(text, (character) => character.charCodeAt(0));
export const escapeXml = (text: string) => text.replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);

export function makeZip(files: Record<string, string | Uint8Array>): Uint8Array {
  const entries = Object.entries(files).map(([name, data]) => [name, typeof data === "string" ? strToU8(data) : data]);
  return zipSync(Object.fromEntries(entries), { mtime: "2024-01-01" });
}

/** Text on a PDF page of 612 by 792 points; `y` runs from the top down to the baseline. */
export interface PdfText {
  text: string;
  x?: number;
  y: number;
  size?: number;
  bold?: boolean;
  /** From 0 (black) to 1 (white). */
  grey?: number;
  /** Text operators to apply first, such as `3 Tr` (invisible) or `4 Tc` (letter-spaced). */
  operators?: string;
  font?: "ZapfDingbats";
  link?: string;
}

export interface Picture {
  width: number;
  height: number;
  /** One byte of grey for each pixel. */
  pixels: Uint8Array;
}

/** Text, raw drawing operators, or a picture that fills the page. */
export type PdfItem = PdfText | { draw: string } | { picture: Picture };

export const pdfBox = ([x, y, width, height]: number[], grey: number): PdfItem => ({
  draw: `${grey} g ${x} ${792 - y! - height!} ${width} ${height} re f`,
});

const WIN_ANSI = new TextDecoder("windows-1252").decode(Uint8Array.from({ length: 256 }, (_, code) => code));
const hex = (bytes: Iterable<number>) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** A PDF of plain text (the first line large, pages as needed), or of pages of placed items. */
export function makePdf(
  content: string | PdfItem[][],
  { date, encrypted, pageEntries = "" }: { date?: string; encrypted?: boolean; pageEntries?: string } = {},
): Uint8Array {
  const objects = ["<</Type/Catalog/Pages 2 0 R>>", ""];
  const add = (object: string) => `${objects.push(object)} 0 R`;
  const stream = (entries: string, data: Uint8Array) => {
    const packed = Array.from(zlibSync(data), (byte) => String.fromCharCode(byte)).join("");
    return add(`<<${entries}/Filter/FlateDecode/Length ${packed.length}>>\nstream\n${packed}\nendstream`);
  };
  const fonts = ["Helvetica", "Helvetica-Bold", "ZapfDingbats"].map((name) =>
    `/${name} ${
      add(`<</Type/Font/Subtype/Type1/BaseFont/${name}${name[0] === "H" ? "/Encoding/WinAnsiEncoding" : ""}>>`)
    }`
  ).join("");

  const pages = (typeof content === "string" ? typeset(content) : content).map((items) => {
    let pictures = "", links = "";
    const operators = items.map((item, index) => {
      if ("draw" in item) return `q ${item.draw} Q`;
      if ("picture" in item) {
        const { width, height, pixels } = item.picture;
        const entries = `/Subtype/Image/Width ${width}/Height ${height}/ColorSpace/DeviceGray/BitsPerComponent 8`;
        pictures += `/Picture${index} ${stream(entries, pixels)}`;
        return `q 612 0 0 792 0 0 cm /Picture${index} Do Q`;
      }
      const { text, x = 50, y, size = 10, grey = 0, operators = "", link } = item;
      if (link) links += `<</Subtype/Link/Rect[${x} ${792 - y} ${x + 50} ${802 - y}]/A<</S/URI/URI(${link})>>>>`;
      const font = item.font ?? (item.bold ? "Helvetica-Bold" : "Helvetica");
      const codes = hex(
        Array.from(text, (character) => WIN_ANSI.includes(character) ? WIN_ANSI.indexOf(character) : 63),
      );
      return `q BT /${font} ${size} Tf ${grey} g ${x} ${792 - y} Td ${operators} <${codes}> Tj ET Q`;
    });
    const resources = `/Resources<</Font<<${fonts}>>/XObject<<${pictures}>>>>`;
    const contents = stream("", latin1(operators.join("\n")));
    return add(
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]${resources}/Contents ${contents}/Annots[${links}]${pageEntries}>>`,
    );
  });
  objects[1] = `<</Type/Pages/Count ${pages.length}/Kids[${pages.join(" ")}]>>`;

  let trailer = date ? `/Info ${add(`<</ModDate(D:${date.replaceAll("-", "")}120000Z)>>`)}` : "";
  const key = `<${"ab".repeat(32)}>`;
  if (encrypted) trailer += `/Encrypt ${add(`<</Filter/Standard/V 1/R 2/P -4/O${key}/U${key}>>`)}/ID[${key}${key}]`;
  return pdfOf(objects, trailer);
}

function pdfOf(objects: string[], trailer = ""): Uint8Array {
  let file = "%PDF-1.4\n", index = "0000000000 65535 f \n";
  objects.forEach((object, at) => {
    index += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
  });
  const size = objects.length + 1;
  return latin1(
    `${file}xref\n0 ${size}\n${index}trailer\n<</Size ${size}/Root 1 0 R${trailer}>>\nstartxref\n${file.length}\n%%EOF\n`,
  );
}

function typeset(text: string): PdfItem[][] {
  const lines = text.split("\n").flatMap((line) => line.match(/\S.{0,99}(?=\s|$)|\S+/g) ?? [""]);
  const pages: PdfItem[][] = [];
  lines.forEach((line, index) => {
    const page = pages[Math.floor(index / 48)] ??= [];
    const [left = "", right] = line.split("\t");
    const y = 70 + index % 48 * 14;
    page.push(index === 0 ? { text: left, y: y - 6, size: left.length < 40 ? 18 : 10, bold: true } : { text: left, y });
    if (right) page.push({ text: right, x: 440, y });
  });
  return pages;
}

/** A picture of a page of text, as a scanner would make it. */
export async function makePicture(content: string | PdfItem[]): Promise<Picture> {
  const { sharedPdfium } = await import("../../src/documents/pdf/pdfium.ts");
  const { PdfFile } = await import("../../src/documents/pdf/pdf-file.ts");
  const { renderGrey } = await import("../../src/documents/pdf/render.ts");
  const file = new PdfFile(await sharedPdfium(), makePdf(typeof content === "string" ? content : [content]));
  return file.withPage(0, (page) => renderGrey(page, 2.5))!;
}

/** A PDF that holds only a picture of the text. */
export async function makeScan(text: string): Promise<Uint8Array> {
  return makePdf([[{ picture: await makePicture(text) }]]);
}

export async function makePng({ width, height, pixels }: Picture): Promise<Uint8Array> {
  const { crc32 } = await import("node:zlib");
  const number = (value: number) => [value >>> 24, value >>> 16 & 255, value >>> 8 & 255, value & 255];
  const chunk = (name: string, data: Iterable<number>) => {
    const body = Uint8Array.from([...latin1(name), ...data]);
    return [...number(body.length - 4), ...body, ...number(crc32(body))];
  };
  const rows = new Uint8Array(pixels.length + pixels.length / width);
  for (let y = 0; y * width < pixels.length; y++) {
    rows.set(pixels.subarray(y * width, (y + 1) * width), y * (width + 1) + 1);
  }
  return Uint8Array.from([
    ...latin1("\x89PNG\r\n\x1a\n"),
    ...chunk("IHDR", [...number(width), ...number(height), 8, 0, 0, 0, 0]),
    ...chunk("IDAT", zlibSync(rows)),
    ...chunk("IEND", []),
  ]);
}

const OFFICE = "http://schemas.openxmlformats.org";
export const WORD_NAMESPACES =
  `xmlns:w="${OFFICE}/wordprocessingml/2006/main" xmlns:r="${OFFICE}/officeDocument/2006/relationships"`;

export const wordRun = (text: string, properties = "") =>
  `<w:r><w:rPr>${properties}</w:rPr>${
    text.split("\t").map((cell) => `<w:t xml:space="preserve">${escapeXml(cell)}</w:t>`).join("<w:tab/>")
  }</w:r>`;
export const wordParagraph = (text: string, properties = "") => `<w:p>${wordRun(text, properties)}</w:p>`;

function relationships(targets: [id: string, kind: string, target: string][]): string {
  const listed = targets.map(([id, kind, target]) =>
    `<Relationship Id="${id}" Type="${OFFICE}/officeDocument/2006/relationships/${kind}" Target="${escapeXml(target)}"${
      kind === "hyperlink" ? ' TargetMode="External"' : ""
    }/>`
  );
  return `<Relationships xmlns="${OFFICE}/package/2006/relationships">${listed.join("")}</Relationships>`;
}

export interface DocxOptions {
  /** These three are WordprocessingML. */
  header?: string;
  footer?: string;
  styles?: string;
  /** Hyperlink targets by relationship id. */
  links?: Record<string, string>;
  date?: string;
  parts?: Record<string, string | Uint8Array>;
}

/** A DOCX of plain text, a paragraph for each line, or of the body's own XML. */
export function makeDocx(content: string | { xml: string }, options: DocxOptions = {}): Uint8Array {
  const { header, footer, styles = "", links = {}, date, parts } = options;
  const body = typeof content === "string"
    ? content.split("\n").map((line) => wordParagraph(line)).join("")
    : content.xml;
  const margins = `${header ? '<w:headerReference r:id="top"/>' : ""}${
    footer ? '<w:footerReference r:id="end"/>' : ""
  }`;
  return makeZip({
    "[Content_Types].xml": `<Types xmlns="${OFFICE}/package/2006/content-types"/>`,
    "_rels/.rels": relationships([["main", "officeDocument", "word/document.xml"]]),
    "word/document.xml":
      `<w:document ${WORD_NAMESPACES}><w:body>${body}<w:sectPr>${margins}</w:sectPr></w:body></w:document>`,
    "word/styles.xml": `<w:styles ${WORD_NAMESPACES}>${styles}</w:styles>`,
    "word/_rels/document.xml.rels": relationships([
      ["top", "header", "header1.xml"],
      ["end", "footer", "footer1.xml"],
      ...Object.entries(links).map(([id, target]): [string, string, string] => [id, "hyperlink", target]),
    ]),
    ...header && { "word/header1.xml": `<w:hdr ${WORD_NAMESPACES}>${header}</w:hdr>` },
    ...footer && { "word/footer1.xml": `<w:ftr ${WORD_NAMESPACES}>${footer}</w:ftr>` },
    ...date &&
      {
        "docProps/core.xml":
          `<cp:coreProperties><dcterms:modified>${date}T12:00:00Z</dcterms:modified></cp:coreProperties>`,
      },
    ...parts,
  });
}

/** An ODT of the XML inside `office:text`. */
export function makeOdt(xml: string, { styles = "", parts = {} } = {}): Uint8Array {
  return makeZip({
    mimetype: "application/vnd.oasis.opendocument.text",
    "content.xml": `<office:document-content><office:automatic-styles>${styles}</office:automatic-styles>` +
      `<office:body><office:text>${xml}</office:text></office:body></office:document-content>`,
    ...parts,
  });
}

export type Cell = string | number | boolean | Date | null | undefined;

/** An XLSX of one sheet's rows, or of several sheets by name. Strings are shared, as Excel saves them. */
export function makeXlsx(content: Cell[][] | Record<string, Cell[][]>, parts: Record<string, string> = {}): Uint8Array {
  const sheets = Object.entries(Array.isArray(content) ? { Sheet1: content } : content);
  const strings: string[] = [];
  const column = (index: number): string =>
    (index >= 26 ? column(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + index % 26);
  const cell = (value: Cell, place: string) => {
    if (value === null || value === undefined || value === "") return "";
    if (value instanceof Date) return `<c r="${place}" s="1"><v>${value.getTime() / 86_400_000 + 25_569}</v></c>`;
    if (typeof value === "string") return `<c r="${place}" t="s"><v>${strings.push(value) - 1}</v></c>`;
    return `<c r="${place}"${typeof value === "boolean" ? ' t="b"' : ""}><v>${Number(value)}</v></c>`;
  };
  const namespace = `xmlns="${OFFICE}/spreadsheetml/2006/main"`;
  const worksheets = sheets.map(([, rows], index) => [
    `xl/worksheets/sheet${index + 1}.xml`,
    `<worksheet ${namespace}><sheetData>${
      rows.map((row, y) =>
        row.length ? `<row r="${y + 1}">${row.map((value, x) => cell(value, column(x) + (y + 1))).join("")}</row>` : ""
      ).join("")
    }</sheetData></worksheet>`,
  ]);
  return makeZip({
    "[Content_Types].xml": `<Types xmlns="${OFFICE}/package/2006/content-types">${
      [["workbook", "sheet.main"], ["styles", "styles"], ["sharedStrings", "sharedStrings"]].map(([part, type]) =>
        `<Override PartName="/xl/${part}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`
      ).join("")
    }</Types>`,
    "xl/workbook.xml": `<workbook ${namespace} xmlns:r="${OFFICE}/officeDocument/2006/relationships"><sheets>${
      sheets.map(([name], index) => `<sheet name="${escapeXml(name)}" sheetId="${index + 1}" r:id="s${index}"/>`).join(
        "",
      )
    }</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relationships(
      sheets.map((_, index) => [`s${index}`, "worksheet", `worksheets/sheet${index + 1}.xml`]),
    ),
    "xl/styles.xml": `<styleSheet ${namespace}><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
    "xl/sharedStrings.xml": `<sst ${namespace}>${
      strings.map((text) => `<si><t>${escapeXml(text)}</t></si>`).join("")
    }</sst>`,
    ...Object.fromEntries(worksheets),
    ...parts,
  });
}

/** A PDF as a browser prints it: a font with two-byte codes, and each letter placed on its own. */
export function makePrintedPdf(items: (PdfText | { draw: string })[]): Uint8Array {
  const letters = [...new Set(items.flatMap((item) => "text" in item ? [...item.text] : []))];
  const wide = (code: number) => `<${hex([code >> 8, code & 255])}>`;
  const content = items.map((item) => {
    if ("draw" in item) return `q ${item.draw} Q`;
    const { text, x = 50, y, size = 10, grey = 0, operators = "" } = item;
    const glyphs = [...text].map((letter) => `${wide(letters.indexOf(letter) + 1)} Tj ${size / 2} 0 Td`);
    return `q ${grey} g BT /F ${size} Tf ${operators} 1 0 0 1 ${x} ${792 - y} Tm ${glyphs.join("\n")} ET Q`;
  }).join("\n");
  const pairs = letters.map((letter, index) => `${wide(index + 1)} ${wide(letter.charCodeAt(0))}`);
  const map = `1 begincodespacerange <0000> <FFFF> endcodespacerange ${pairs.length} beginbfchar ${
    pairs.join("\n")
  } endbfchar`;
  const stream = (data: string) => `<</Length ${data.length}>>\nstream\n${data}\nendstream`;
  return pdfOf([
    "<</Type/Catalog/Pages 2 0 R>>",
    "<</Type/Pages/Count 1/Kids[3 0 R]/MediaBox[0 0 612 792]>>",
    "<</Type/Page/Parent 2 0 R/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>" +
    "/Annots[<</Subtype/Link/Rect[0 0 9 9]/A<</S/URI/URI(https://example.com/\\(cv\\))>>>>]>>",
    stream(content),
    "<</Type/Font/Subtype/Type0/BaseFont/Sample/Encoding/Identity-H/DescendantFonts[6 0 R]/ToUnicode 7 0 R>>",
    "<</Type/Font/Subtype/CIDFontType2/BaseFont/Sample/CIDToGIDMap/Identity/W[1 [500 500] 3 999 500]" +
    "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>>>",
    stream(map),
  ]);
}
