import { wideEncoding } from "./decode.ts";
import { FOREIGN_FORMATS, type ForeignFormat } from "./foreign-formats.ts";
import { inMemory, zipDirectory } from "./zip-directory.ts";

export type Format =
  | "pdf"
  | "docx"
  | "doc"
  | "rtf"
  | "odt"
  | "html"
  | "json"
  | "text"
  | "image"
  | "zip"
  | "xlsx"
  | "csv"
  | "unknown";

/** Extensions of files that hold one resume or advert. */
export const DOCUMENT_EXTENSIONS: readonly string[] =
  ".pdf .docx .docm .dotx .doc .rtf .odt .html .htm .txt .text .md .markdown .json .png .jpg .jpeg .tif .tiff .bmp .webp .gif"
    .split(" ");
export const SUPPORTED_EXTENSIONS: readonly string[] = [...DOCUMENT_EXTENSIONS, ".csv", ".tsv", ".xlsx", ".zip"];

const HEAD = 2048;
const latin1 = new TextDecoder("latin1");
const PICTURE = /^(?:‰PNG\r\n|ÿØÿ|II\*\0|MM\0\*|GIF8[79]a|BM[^]{4}\0\0\0\0|RIFF[^]{4}WEBP)/;
const COMPOUND_FILE = "ÐÏ\x11à";
const PDF = /^\s*%PDF-|%PDF-\d\.\d\s{1,4}(?:%|\d+ \d+ obj)/;
const WORD_XML = /schemas\.microsoft\.com\/office\/(?:word\/2003\/wordml|2006\/xmlPackage)|progid="Word\.Document"/;
const HTML =
  /^<(?:!doctype html|(?:html|head|body|meta|title|style|div|p|h[1-6]|table|ul|section|article|main|span)[\s>])/i;

/** Tells the format from the bytes, because extensions lie. The name only decides between text and CSV. */
export function sniffFormat(bytes: Uint8Array, filename = ""): Format {
  const head = latin1.decode(bytes.subarray(0, HEAD));
  if (head.startsWith("PK\x03\x04") || head.startsWith("PK\x05\x06")) return sniffPackage(bytes, head);
  if (head.startsWith(COMPOUND_FILE)) {
    return hasStream(bytes, "WordDocument") && !foreignFormat(bytes) ? "doc" : "unknown";
  }
  if (PDF.test(head)) return "pdf";
  if (PICTURE.test(head)) return "image";
  if (FOREIGN_FORMATS.some(({ signature }) => signature?.test(head))) return "unknown";

  const start = new TextDecoder(wideEncoding(bytes) ?? "utf-8").decode(bytes.subarray(0, HEAD * 2)).trimStart();
  if (start.startsWith("{\\rtf")) return "rtf";
  if (isBinary(start)) return "unknown";
  if (start.startsWith("<")) {
    if (WORD_XML.test(start)) return "doc";
    if (HTML.test(start) || /<(?:html|body)[\s>]/i.test(start)) return "html";
  }
  if (/^MIME-Version:/i.test(start) && /multipart\/related/i.test(start)) return "html";
  if (/^\{\s*"/.test(start)) return "json";
  return /\.[ct]sv$/i.test(filename) ? "csv" : "text";
}

/** What a file of format `unknown` is, where that can be told. */
export function foreignFormat(bytes: Uint8Array): ForeignFormat | undefined {
  const head = latin1.decode(bytes.subarray(0, HEAD));
  if (head.startsWith("PK")) {
    const names = partNames(bytes) ?? [];
    return FOREIGN_FORMATS.find(({ part, signature }) =>
      signature?.test(head) || names.some((name) => part?.test(name))
    );
  }
  if (head.startsWith(COMPOUND_FILE)) {
    // A Word file may embed a workbook, and a message may have a Word file attached.
    const isWord = hasStream(bytes, "WordDocument");
    return FOREIGN_FORMATS.find(({ stream, wraps }) => stream && (wraps || !isWord) && hasStream(bytes, stream));
  }
  return FOREIGN_FORMATS.find(({ signature }) => signature?.test(head));
}

function sniffPackage(bytes: Uint8Array, head: string): Format {
  if (head.includes("mimetypeapplication/vnd.oasis.opendocument.text")) return "odt";
  const names = partNames(bytes);
  // A download that was cut short has no directory, but its first entries still say what it was.
  if (!names) {
    return /xl\/|workbook/.test(head) ? "xlsx" : /\[Content_Types\]|word\/|_rels\//.test(head) ? "docx" : "zip";
  }
  if (names.some((name) => /^word\/document\d*\.xml$/i.test(name))) return "docx";
  if (names.includes("xl/workbook.xml")) return "xlsx";
  if (foreignFormat(bytes)) return "unknown";
  return names.includes("content.xml") && names.includes("mimetype") ? "odt" : "zip";
}

function partNames(bytes: Uint8Array): string[] | undefined {
  try {
    return zipDirectory(inMemory(bytes)).map((entry) => entry.name);
  } catch {
    return undefined;
  }
}

/** A compound file lists its streams in records of 128 bytes, each of which starts with a name in UTF-16. */
function hasStream(bytes: Uint8Array, name: string): boolean {
  for (let record = 512; record + 128 <= bytes.length; record += 128) {
    let at = 0;
    while (at < name.length && bytes[record + at * 2] === name.charCodeAt(at) && bytes[record + at * 2 + 1] === 0) at++;
    if (at === name.length) return true;
  }
  return false;
}

function isBinary(start: string): boolean {
  // deno-lint-ignore no-control-regex
  const controls = start.match(/[\x01-\x08\x0e-\x19\x1c-\x1f]|\0+/g)?.length ?? 0;
  return controls > 2 && controls > start.length / 25;
}
