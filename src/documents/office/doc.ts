import { Buffer } from "node:buffer";
import WordExtractor from "word-extractor";
import type { DocumentText } from "../../domain/document.ts";
import { compose } from "../compose.ts";
import { damaged, DocumentError, encrypted } from "../document-error.ts";
import { GAP, type Line } from "../line.ts";
import { PLAIN } from "../look.ts";
import { marginLines } from "../page-numbers.ts";
import { fieldLink } from "./field-link.ts";

const SECTOR = 512;
const WORD_97 = 0xa5ec, WORD_6 = 0xa5dc;
const ENCRYPTED_FLAG = 0x0100;

/** Reads a Word 97-2003 file. The library gives no formatting, so there is no emphasis and no check for hidden text. */
export async function readDoc(bytes: Uint8Array): Promise<DocumentText> {
  const document = await new WordExtractor().extract(Buffer.from(checked(bytes))).catch(() => {
    throw damaged("Word file");
  });
  const asIs = { filterUnicode: false };
  return compose([
    ...marginLines(linesOf(document.getHeaders({ ...asIs, includeFooters: false }))),
    GAP,
    ...linesOf(document.getTextboxes({ ...asIs, includeBody: false })),
    ...linesOf(document.getBody(asIs)),
    GAP,
    ...linesOf(document.getTextboxes({ ...asIs, includeHeadersAndFooters: false })),
    GAP,
    ...marginLines(linesOf(document.getFooters(asIs))),
  ], { links: linksIn(bytes) });
}

function linesOf(text: string): Line[] {
  return text.split("\n").map((text) => ({ text, size: PLAIN.size, bold: false }));
}

/** The library would read an encrypted file as noise. Word's header starts a sector, and says what it is. */
function checked(bytes: Uint8Array): Uint8Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = SECTOR; at + 12 <= bytes.length; at += SECTOR) {
    const magic = view.getUint16(at, true), version = view.getUint16(at + 2, true);
    if (version < 0x60 || version > 0x120) continue;
    if (magic === WORD_6) {
      throw new DocumentError(
        "unsupported",
        "The file is from Word 95 or earlier, and cannot be read. Save it as DOCX.",
      );
    }
    if (magic !== WORD_97) continue;
    if (view.getUint16(at + 10, true) & ENCRYPTED_FLAG) throw encrypted("Word file");
    break;
  }
  return bytes;
}

/** The library drops field codes, which lie in the file as plain text of one or two bytes a character. */
function linksIn(bytes: Uint8Array): string[] {
  return ["latin1", "utf-16le"]
    .flatMap((encoding) => new TextDecoder(encoding).decode(bytes).match(/HYPERLINK "[!#-~]{1,2000}"/g) ?? [])
    .flatMap((code) => fieldLink(code) ?? []);
}
