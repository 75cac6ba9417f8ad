import { foreignFormat } from "./foreign-formats.ts";
import type { Mail, Reading, Sheet } from "./job.ts";
import { Signature } from "./signature.ts";

export interface FileFormat {
  extensions: string;
  /** One resume or advert; rows of people; other files; a message; or a PDF or picture of itself, which is read in its place. */
  holds: "document" | "rows" | "files" | "mail" | "preview";
  matches(file: Signature): boolean;
  /** Loads the reader, which runs apart from the server and under its limits. */
  read?(bytes: Uint8Array): Promise<Reading | Sheet[] | Mail>;
}

const PDF = /^\s*%PDF-|%PDF-\d\.\d\s{1,4}(?:%|\d+ \d+ obj)/;
const PICTURE = /^(?:‰PNG\r\n|ÿØÿ|II\*\0|MM\0\*|GIF8[79]a|BM[^]{4}\0\0\0\0|RIFF[^]{4}WEBP)/;
const WORD_XML =
  /^<[^]{0,4000}(?:schemas\.microsoft\.com\/office\/(?:word\/2003\/wordml|2006\/xmlPackage)|progid="Word\.Document")/;
const EXCEL_XML = /^<\?xml[^]{0,2000}<(?:ss:)?Workbook\s/;
const HTML =
  /^<(?:!doctype html|(?:html|head|body|meta|title|style|div|p|h[1-6]|table|ul|section|article|main|span)[\s>]|[^]{0,4000}<(?:html|body)[\s>])/i;
const MHTML = /^(?=MIME-Version:|From: [<"]Saved by )[^]{0,4000}multipart\/related/i;
const MBOX = /^From [^\r\n]{0,200}\d\d:\d\d[^\r\n]{0,40}[\r\n]+[\w-]+:/;
const JSON_TEXT =
  /^(?:\/\/.*\s+){0,20}\{\s*(?:"|\/\/)|(?:^|\n)(?:```|~~~)\w{0,9}\s{1,9}\{(?:(?!```)[^]){0,2000}"basics"/;
const MARKDOWN = /^#{1,6} \S|\*\*[^*\n]{1,200}\*\*|\]\((?:https?|mailto):/m;

/** A download that was cut short has no directory, but its first entries still say what it was. */
const isCutShort = (file: Signature, part: RegExp) => file.isZip && !file.parts && part.test(file.head);
const isOpenDocument = (file: Signature, kind: string) =>
  file.isZip && file.head.includes(`mimetypeapplication/vnd.oasis.opendocument.${kind}`);
/** A resume may open with "From:" or "Name:" too, but not with a head of only such lines that has a mail's own. */
function isMail({ text = "", filename }: Signature): boolean {
  if (!/^\s*[\w.-]+:/.test(text)) return false;
  const lines = text.split(/\r*\n\r*\n|\r\r(?!\n)/, 1)[0]!.split(/[\r\n]+/).filter((line) => /^\S/.test(line));
  const names = lines.map((line) => /^([\w.-]+):/.exec(line)?.[1]?.toLowerCase());
  const has = (...some: string[]) => some.some((name) => names.includes(name));
  if (!names[0] || /^From: [<"]Saved by /im.test(text) || has("snapshot-content-location")) return false;
  if (has("received", "return-path", "delivered-to")) return true;
  return has("from") && (/\.eml$/i.test(filename) || has("message-id", "mime-version", "content-type") ||
    (has("to") && has("subject") && !names.slice(0, -1).includes(undefined)));
}

/** The first bytes of a large one, before its list of streams. */
const isStartOfMsg = (file: Signature) => file.isCompound && /\.msg$/i.test(file.filename);

const readWorkbook = async (bytes: Uint8Array) => (await import("./sheets/workbook.ts")).readWorkbook(bytes);

/** Every format that is read. The first that matches a file is its format. */
const TABLE = {
  xlsx: {
    extensions: ".xlsx .xlsm",
    holds: "rows",
    matches: (file) => file.hasPart(/^xl\/workbook\.xml$/) || isCutShort(file, /xl\/|workbook/),
    read: async (bytes) => (await import("./sheets/xlsx.ts")).readXlsx(bytes),
  },
  xlsb: {
    extensions: ".xlsb",
    holds: "rows",
    matches: (file) => file.hasPart(/^xl\/workbook\.bin$/),
    read: readWorkbook,
  },
  docx: {
    extensions: ".docx .docm .dotx",
    holds: "document",
    matches: (file) => file.hasPart(/^word\/document\d*\.xml$/i) || isCutShort(file, /\[Content_Types]|word\/|_rels\//),
    read: async (bytes) => (await import("./office/docx.ts")).readDocx(bytes),
  },
  ods: {
    extensions: ".ods",
    holds: "rows",
    matches: (file) =>
      isOpenDocument(file, "spreadsheet") || (file.hasPart(/^content\.xml$/) && /\.ods$/i.test(file.filename)),
    read: readWorkbook,
  },
  odt: {
    extensions: ".odt",
    holds: "document",
    matches: (file) => isOpenDocument(file, "text") || (file.hasPart(/^content\.xml$/) && file.hasPart(/^mimetype$/)),
    read: async (bytes) => (await import("./office/odt.ts")).readOdt(bytes),
  },
  pages: {
    extensions: ".pages",
    holds: "preview",
    matches: (file) => file.isApple,
  },
  zip: { extensions: ".zip", holds: "files", matches: (file) => file.isZip },
  // Before the formats that a message may have attached, whose marks show in its bytes.
  msg: {
    extensions: ".msg",
    holds: "mail",
    matches: (file) => file.hasStream("__substg1.0_") ? !/\.(?:doc|xls)$/i.test(file.filename) : isStartOfMsg(file),
    read: async (bytes) => (await import("./mail/msg.ts")).readMsg(bytes),
  },
  mbox: { extensions: ".mbox .mbx", holds: "files", matches: (file) => file.startsLike(MBOX) },
  eml: {
    extensions: ".eml",
    holds: "mail",
    matches: isMail,
    read: async (bytes) => (await import("./mail/eml.ts")).readEml(bytes),
  },
  doc: {
    extensions: ".doc",
    holds: "document",
    matches: (file) => file.hasStream("WordDocument") || file.startsLike(WORD_XML),
    read: async (bytes) => (await import("./office/doc.ts")).readDoc(bytes),
  },
  xls: {
    extensions: ".xls",
    holds: "rows",
    // What a web application offers as "Export to Excel" is often an HTML table.
    matches: (file) =>
      file.hasStream("Workbook") || file.hasStream("Book\0") || file.startsLike(EXCEL_XML) ||
      (/\.xls$/i.test(file.filename) && file.startsLike(HTML)),
    read: readWorkbook,
  },
  pdf: {
    extensions: ".pdf",
    holds: "document",
    matches: (file) => PDF.test(file.head),
    read: async (bytes) => (await import("./pdf/read-pdf.ts")).readPdf(bytes),
  },
  image: {
    extensions: ".png .jpg .jpeg .tif .tiff .bmp .webp .gif",
    holds: "document",
    matches: (file) => PICTURE.test(file.head),
  },
  rtf: {
    extensions: ".rtf",
    holds: "document",
    matches: (file) => file.startsLike(/^\{\\rtf/),
    read: async (bytes) => (await import("./office/rtf.ts")).readRtf(bytes),
  },
  html: {
    extensions: ".html .htm .mht .mhtml",
    holds: "document",
    matches: (file) => file.startsLike(HTML) || file.startsLike(MHTML),
    read: async (bytes) => (await import("./html.ts")).readWebPage(bytes),
  },
  json: {
    extensions: ".json",
    holds: "document",
    matches: (file) => file.startsLike(JSON_TEXT),
    read: async (bytes) => (await import("./json-resume.ts")).readJsonResume(bytes),
  },
  csv: {
    extensions: ".csv .tsv",
    holds: "rows",
    matches: (file) => file.text !== undefined && /\.(?:[ct]sv|xls)$/i.test(file.filename),
    read: async (bytes) => (await import("./sheets/csv.ts")).readCsv(bytes),
  },
  markdown: {
    extensions: ".md .markdown",
    holds: "document",
    matches: (file) => file.startsLike(MARKDOWN),
    read: async (bytes) => (await import("./markdown.ts")).readMarkdown(bytes),
  },
  text: { extensions: ".txt .text", holds: "document", matches: (file) => file.text !== undefined },
  unknown: { extensions: "", holds: "document", matches: () => true },
} satisfies Record<string, FileFormat>;

export type Format = keyof typeof TABLE;
export const FORMATS: Readonly<Record<Format, FileFormat>> = TABLE;

export const SUPPORTED_EXTENSIONS: readonly string[] = Object.values(FORMATS)
  .flatMap(({ extensions }) => extensions.match(/\S+/g) ?? []);

/** Tells the format from the bytes, because extensions lie. The name only decides whether text is a table. */
export function sniffFormat(bytes: Uint8Array, filename = ""): Format {
  const file = new Signature(bytes, filename);
  if (foreignFormat(file)) return "unknown";
  return (Object.keys(FORMATS) as Format[]).find((format) => FORMATS[format].matches(file))!;
}
