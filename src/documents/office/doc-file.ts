import { Buffer } from "node:buffer";
import { enforce } from "../limits.ts";
import { parseProperties, type Properties } from "./doc-properties.ts";
import { counted, type Entry, expect, Plc, type Range, slice } from "./doc-records.ts";

export interface Streams {
  main: Buffer;
  table: Buffer;
  data: Buffer;
}

/** Where the file's header says the place and size of each table ([MS-DOC] 2.5.6, FibRgFcLcb97). */
const TABLES = {
  styles: 0xa2,
  sections: 0xca,
  margins: 0xf2,
  runs: 0xfa,
  paragraphs: 0x102,
  settings: 0x192,
  pieces: 0x1a2,
  bodyAnchors: 0x1da,
  marginAnchors: 0x1e2,
  drawings: 0x22a,
  bodyBoxes: 0x25a,
  marginBoxes: 0x26a,
};
/** All text is one sequence of these parts, whose lengths the header lists. */
const PARTS = ["body", "footnotes", "margins", "macros", "comments", "endnotes", "bodyBoxes", "marginBoxes"] as const;
const PART_LENGTHS = 0x4c;
const CREATED_AT = 20, SAVED_AT = 24;
const PAGE = 512;
const NO_PROPERTIES = 0xffff_ffff;
const ONE_BYTE_TEXT = 0x4000_0000;
/** The sprms that a piece can name by a short number ([MS-DOC] 2.9.215, Prm0). */
const SHORT_SPRMS: Record<number, number> = {
  0x18: 0x2416,
  0x19: 0x2417,
  0x41: 0x0800,
  0x4d: 0x2a0c,
  0x55: 0x0835,
  0x5c: 0x083c,
  0x62: 0x2a42,
};

/** The text of a Word 97 file, and the formatting at each position in it ([MS-DOC] 2.4). */
export class DocFile {
  readonly text: string;
  readonly #pieces: Plc;
  /** The formatting that a "fast save" adds to whole pieces. */
  readonly #changes: Properties[] = [];
  readonly #continuations = new Map<number, Properties>();
  #continuedBytes = 0;

  constructor(readonly streams: Streams) {
    const table = this.table("pieces");
    let at = 0;
    while (table.readUInt8(at) === 1) {
      const sprms = counted(table, at + 1);
      enforce("elements", this.#changes.push(parseProperties(sprms)));
      at += 3 + sprms.length;
    }
    this.#pieces = new Plc(slice(table, at + 5, table.readUInt32LE(at + 1)), 8);

    const western = new TextDecoder("windows-1252");
    let text = "";
    for (const piece of this.#pieces) {
      const { offset, width } = placeOf(piece);
      expect(piece.start === text.length);
      const bytes = slice(streams.main, offset, (piece.end - piece.start) * width);
      // As in `Flow`, this only stops a runaway: field codes and deletions are no part of the text that is limited.
      enforce("characters", piece.end / 4);
      text += width === 1 ? western.decode(bytes) : bytes.toString("utf16le");
    }
    this.text = text;
  }

  table(name: keyof typeof TABLES): Buffer {
    const { main, table } = this.streams;
    const size = main.readUInt32LE(TABLES[name] + 4);
    return slice(table, size && main.readUInt32LE(TABLES[name]), size);
  }

  part(name: typeof PARTS[number]): Range {
    let start = 0, end = 0;
    for (let index = 0; index <= PARTS.indexOf(name); index++) {
      [start, end] = [end, end + this.streams.main.readUInt32LE(PART_LENGTHS + index * 4)];
    }
    expect(end <= this.text.length);
    return { start, end };
  }

  /** The ranges into which a table of the same name cuts a part. The last entry of each is a stand-in. */
  stories(name: "margins" | "bodyBoxes" | "marginBoxes"): Range[] {
    const part = this.part(name);
    const entries = new Plc(this.table(name), name === "margins" ? 0 : 22);
    enforce("elements", entries.length);
    const within = (position: number) => Math.min(part.start + position, part.end);
    return [...entries].slice(0, -1).map(({ start, end }) => {
      expect(start <= end);
      return { start: within(start), end: within(end) };
    });
  }

  /** The body, section by section ([MS-DOC] 2.8.26, PlcfSed). */
  sections(): (Range & { own: Properties })[] {
    const body = this.part("body"), entries = new Plc(this.table("sections"), 12);
    enforce("elements", entries.length);
    const sections = [...entries].filter(({ start }) => start < body.end).map(({ start, record }, i, all) => {
      const at = record.readUInt32LE(2), end = all[i + 1]?.start ?? body.end;
      expect(start <= end && (i > 0 || start === 0));
      return { start, end, own: at === NO_PROPERTIES ? {} : parseProperties(counted(this.streams.main, at)) };
    });
    return sections.length > 0 ? sections : [{ ...body, own: {} }];
  }

  /** The day of the last save, in digits ([MS-DOC] 2.9.65, DTTM). */
  get savedOn(): string {
    const settings = this.table("settings");
    const bits = settings.length >= SAVED_AT + 4
      ? settings.readUInt32LE(SAVED_AT) || settings.readUInt32LE(CREATED_AT)
      : 0;
    return String((1900 + (bits >> 20 & 511)) * 10_000 + (bits >> 16 & 15) * 100 + (bits >> 11 & 31));
  }

  /** The run's own formatting, and the position at which it ends. */
  runAt(position: number): { own: Properties; end: number } {
    const { page, at, end, change } = this.#find("runs", position);
    const own = at > 0 ? parseProperties(slice(page, at + 1, page.readUInt8(at))) : {};
    return { own: { ...own, ...change }, end };
  }

  /** A paragraph's own formatting is that of the mark that ends it. */
  paragraphAt(mark: number): Properties {
    const { page, at, change } = this.#find("paragraphs", mark);
    if (at === 0) return change;
    const words = page.readUInt8(at);
    const list = words ? slice(page, at + 1, words * 2 - 1) : slice(page, at + 2, page.readUInt8(at + 1) * 2);
    return { style: list.readUInt16LE(0), ...this.#continued(list.subarray(2)), ...change };
  }

  #continued(sprms: Buffer): Properties {
    const properties = parseProperties(sprms);
    const at = properties.continuedAt;
    if (at === undefined) return properties;
    if (!this.#continuations.has(at)) {
      const more = counted(this.streams.data, at);
      // Lists that overlap, or lead in a circle, add up to more than there is.
      expect((this.#continuedBytes += more.length) <= this.streams.data.length);
      this.#continuations.set(at, this.#continued(more));
    }
    return { ...properties, ...this.#continuations.get(at) };
  }

  /** Formatting is filed by the text's offset in the stream, in pages that hold an index and lists of sprms. */
  #find(kind: "runs" | "paragraphs", position: number): { page: Buffer; at: number; end: number; change: Properties } {
    const piece = this.#pieces.find(position);
    const { offset: first, width } = placeOf(piece);
    const offset = first + (position - piece.start) * width;
    const pageNumber = new Plc(this.table(kind), 4).find(offset).record.readUInt32LE(0) & 0x3f_ffff;
    const page = slice(this.streams.main, pageNumber * PAGE, PAGE);
    const recordSize = kind === "runs" ? 1 : 13;
    const index = new Plc(slice(page, 0, 4 + page.readUInt8(PAGE - 1) * (4 + recordSize)), recordSize);
    const { record, end } = index.find(offset);
    return {
      page,
      at: record.readUInt8(0) * 2,
      end: Math.min(piece.end, position + Math.ceil((end - offset) / width)),
      change: this.#changeOf(piece),
    };
  }

  #changeOf({ record }: Entry): Properties {
    const bits = record.readUInt16LE(6);
    if (bits & 1) return this.#changes[bits >> 1] ?? {};
    const code = SHORT_SPRMS[bits >> 1 & 0x7f];
    return code ? parseProperties(Buffer.from([code & 255, code >> 8, bits >> 8])) : {};
  }
}

function placeOf({ record }: Entry): { offset: number; width: number } {
  const bits = record.readUInt32LE(2);
  return bits & ONE_BYTE_TEXT ? { offset: (bits ^ ONE_BYTE_TEXT) >>> 1, width: 1 } : { offset: bits, width: 2 };
}
