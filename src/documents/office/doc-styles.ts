import type { Buffer } from "node:buffer";
import { inherit, parseProperties, type Properties } from "./doc-properties.ts";
import { counted } from "./doc-records.ts";

const LONGEST_CHAIN = 20;
/** Styles 1 to 9 are always the built-in headings. */
const LAST_HEADING = 9;
const DEFAULTS: Properties = { halfPoints: 20 };
/** The lists of sprms in a paragraph, character and table style, by how many bytes come before the first sprm. */
const LISTS: Record<number, number[]> = { 1: [2, 0], 2: [0], 3: [0] };

/** The style sheet of a Word 97 file ([MS-DOC] 2.9.271, STSH). */
export class DocStyles {
  readonly #styles: ({ basedOn: number; own: Properties } | undefined)[] = [];
  readonly #resolved: Properties[] = [];

  constructor(sheet: Buffer) {
    const header = counted(sheet, 0);
    const count = header.readUInt16LE(0), nameAt = header.readUInt16LE(2);
    for (let at = 2 + header.length; this.#styles.length < count;) {
      const style = counted(sheet, at);
      this.#styles.push(style.length > 0 ? parseStyle(style, nameAt) : undefined);
      at += 2 + even(style.length);
    }
  }

  /** What a paragraph's or a table's style gives. */
  named(index = 0): Properties {
    return this.#resolved[index] ??= this.#apply(DEFAULTS, index);
  }

  paragraph(own: Properties): Properties {
    const { style = 0 } = own;
    // LibreOffice puts headings in a list that shows no numbers.
    return { ...this.named(style), ...own, ...style >= 1 && style <= LAST_HEADING && { isListItem: false } };
  }

  run(paragraphStyle: Properties, own: Properties): Properties {
    return inherit(own.runStyle === undefined ? paragraphStyle : this.#apply(paragraphStyle, own.runStyle), own);
  }

  #apply(base: Properties, index: number, depth = 0): Properties {
    const style = this.#styles[index];
    return style && depth < LONGEST_CHAIN ? inherit(this.#apply(base, style.basedOn, depth + 1), style.own) : base;
  }
}

function parseStyle(style: Buffer, nameAt: number): { basedOn: number; own: Properties } {
  const bits = style.readUInt16LE(2);
  const own: Properties = {};
  // The name is counted in characters, and has a zero after it.
  let at = nameAt + 2 + style.readUInt16LE(nameAt) * 2 + 2;
  for (const skipped of LISTS[bits & 15] ?? []) {
    if (at >= style.length) break;
    const list = counted(style, at);
    Object.assign(own, parseProperties(list.subarray(skipped)));
    at += 2 + even(list.length);
  }
  return { basedOn: bits >> 4, own };
}

function even(length: number): number {
  return length + length % 2;
}
