import { isUtf8 } from "node:buffer";
import { cleanText } from "./clean.ts";
import { enforce } from "./limits.ts";

/** The encodings that a file may be in: the detector's name for each, and `TextDecoder`'s. */
const ENCODINGS: Record<string, string> = {
  "utf-8": "utf-8",
  "utf-8-sig": "utf-8",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  ...Object.fromEntries([0, 1, 2, 3, 4, 5, 6, 7].map((page) => [`cp125${page}`, `windows-125${page}`])),
  "iso8859-2": "iso-8859-2",
  "mac-roman": "macintosh",
  "koi8-r": "koi8-r",
  "gb18030": "gb18030",
  "big5hkscs": "big5",
  "cp932": "shift_jis",
  "euc_jis_2004": "euc-jp",
  "cp949": "euc-kr",
};

/** Text from bytes in any common encoding, with `\n` line ends, no byte-order mark, no U+0000 and no lone surrogate. */
export async function decodeText(bytes: Uint8Array): Promise<string> {
  const text = new TextDecoder(markedEncoding(bytes) ?? (isUtf8(bytes) ? "utf-8" : await detect(bytes))).decode(bytes);
  // deno-lint-ignore no-control-regex
  return text.replace(/\r\r\n|\r\n?|[\u0085\u2028\u2029]/g, "\n").replace(/[\0\x1a\ufeff]/g, "");
}

/** A text file, which keeps its own spacing: that is all the layout that it has. @throws {DocumentError} */
export async function readPlainText(bytes: Uint8Array): Promise<{ text: string }> {
  // No encoding takes more than four bytes for a character, so the worst is refused before it is decoded.
  enforce("characters", bytes.length / 4);
  const text = await decodeText(bytes);
  enforce("characters", text.length);
  return { text: cleanText(text) };
}

/** UTF-16, where a byte-order mark says so. */
export function markedEncoding([first, second]: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  return first === 0xff && second === 0xfe ? "utf-16le" : first === 0xfe && second === 0xff ? "utf-16be" : undefined;
}

async function detect(bytes: Uint8Array): Promise<string | undefined> {
  const { chardet } = await import("jschardet");
  const options = { includeEncodings: Object.keys(ENCODINGS), compatNames: false, maxBytes: bytes.length };
  return ENCODINGS[chardet.detect(bytes, options).encoding ?? "cp1252"];
}
