import { unzipSync } from "fflate/browser";
import { markedEncoding } from "./plain-text.ts";
import { LIMITS } from "./limits.ts";

const HEAD_BYTES = 2048;
const TEXT_BYTES = 16_384;
const APPLE_PARTS = ["Index/Document.iwa", "Index.zip", "buildVersionHistory.plist"];
const COMPOUND_FILE = "ÐÏ\x11à";

/** What can be seen of a file without reading it, which is enough to tell its format. */
export class Signature {
  /** The first bytes, read as Windows-1252. */
  readonly head: string;
  readonly isZip: boolean;
  /** The names of the entries of a ZIP container. Absent for one that was cut short, and for any other file. */
  readonly parts?: string[];
  /** The start of a file that is text. Absent for a binary one. */
  readonly text?: string;

  constructor(readonly bytes: Uint8Array, readonly filename = "") {
    this.head = new TextDecoder("latin1").decode(bytes.subarray(0, HEAD_BYTES));
    this.isZip = this.head.startsWith("PK\x03\x04") || this.head.startsWith("PK\x05\x06");
    if (this.isZip) this.parts = partNames(bytes);
    else if (!this.isCompound && !this.head.startsWith("%PDF-")) this.text = startOfText(bytes);
  }

  hasPart(name: RegExp): boolean {
    return this.parts?.some((part) => name.test(part)) ?? false;
  }

  /** Pages, Numbers and Keynote share one container. Saved as a package, it comes zipped inside its own folder. */
  get isApple(): boolean {
    const isOnePackage = this.parts?.every((part) => /^(?:[^/]+\.pages|__MACOSX)\//.test(part));
    const inside = this.parts?.map((part) => isOnePackage ? part.slice(part.indexOf("/") + 1) : part) ?? [];
    return inside.some((part) => APPLE_PARTS.includes(part));
  }

  get isCompound(): boolean {
    return this.head.startsWith(COMPOUND_FILE);
  }

  startsLike(pattern: RegExp): boolean {
    return this.text !== undefined && pattern.test(this.text);
  }

  /** A compound file (DOC, XLS, MSG) lists its streams in records of 128 bytes that start with a name in UTF-16. */
  hasStream(name: string): boolean {
    if (!this.isCompound) return false;
    const { bytes } = this;
    for (let record = 512; record + 128 <= bytes.length; record += 128) {
      let at = 0;
      while (at < name.length && bytes[record + at * 2] === name.charCodeAt(at) && !bytes[record + at * 2 + 1]) at++;
      if (at === name.length) return true;
    }
    return false;
  }
}

function partNames(bytes: Uint8Array): string[] | undefined {
  const names: string[] = [];
  const filter = ({ name }: { name: string }) => {
    if (names.push(name.replaceAll("\\", "/")) > LIMITS.archiveFiles) throw new RangeError();
    return false;
  };
  try {
    unzipSync(bytes, { filter });
    return names;
  } catch {
    return undefined;
  }
}

function startOfText(bytes: Uint8Array): string | undefined {
  const start = new TextDecoder(markedEncoding(bytes)).decode(bytes.subarray(0, TEXT_BYTES));
  // Single zero bytes are UTF-16 without a byte-order mark.
  // deno-lint-ignore no-control-regex
  const controls = start.match(/[\x01-\x08\x0e-\x19\x1c-\x1f]|\0{2,}/g)?.length ?? 0;
  const isBinary = controls > 2 && controls > start.length / 25 && !start.startsWith("{\\rtf");
  return isBinary ? undefined : start.replaceAll("\0", "").trimStart();
}
