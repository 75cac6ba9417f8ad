import type { Buffer } from "node:buffer";
import WordExtractor from "word-extractor";
import type { DocumentText, Warning } from "../../domain/document.ts";
import { compose } from "../compose.ts";
import { damaged } from "../document-error.ts";
import { fieldLink } from "../flow.ts";
import { GAP, type Line, marginLines } from "../line.ts";
import { PLAIN } from "../look.ts";

const UNCHECKED: Warning = {
  code: "partly_read",
  message: "The file's formatting is damaged, so any hidden text was read with the rest. Open the file to check it.",
};

/** Reads a Word 97-2003 file without its formatting, so with no emphasis and no check for hidden text. */
export async function readPlainDoc(bytes: Buffer): Promise<DocumentText> {
  const document = await new WordExtractor().extract(bytes).catch(() => {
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
  ], { links: linksIn(bytes), warnings: [UNCHECKED] });
}

function linesOf(text: string): Line[] {
  return text.split("\n").map((text) => ({ text, size: PLAIN.size, bold: false }));
}
/** The library drops field codes, which lie in the file as plain text of one or two bytes a character. */
function linksIn(bytes: Uint8Array): string[] {
  return ["latin1", "utf-16le"]
    .flatMap((encoding) => new TextDecoder(encoding).decode(bytes).match(/HYPERLINK "[!#-~]{1,2000}"/g) ?? [])
    .flatMap((code) => fieldLink(code) ?? []);
}
