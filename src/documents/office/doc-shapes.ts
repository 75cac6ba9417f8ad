/** The floating shapes of a Word 97 file: their anchors ([MS-DOC] 2.9.253, Spa) and their looks ([MS-ODRAW]). */
import type { Buffer } from "node:buffer";
import { enforce } from "../limits.ts";
import type { DocFile } from "./doc-file.ts";
import type { Colour } from "./doc-properties.ts";
import { Plc, slice } from "./doc-records.ts";

interface Frame {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Its frame is in points from the anchor. */
export interface Shape extends Frame {
  fill: Colour | undefined;
  isPicture: boolean;
  isHidden: boolean;
  /** Whether the text flows around it, and so cannot lie on it. */
  isWrapped: boolean;
  /** Which of the text boxes of its part, from 1; 0 for none. */
  box: number;
}

interface ArtRecord {
  type: number;
  instance: number;
  body: Buffer;
}

const DRAWING = 0xf002, GROUP = 0xf003, SHAPE = 0xf004;
const GROUP_FRAME = 0xf009, IDENTITY = 0xf00a, TEXT_BOX = 0xf00d, CHILD_FRAME = 0xf00f;
const OPTIONS = 0xf00b, LATER_OPTIONS = 0xf122;
const OPTION = {
  text: 0x80,
  picture: 0x104,
  fillType: 0x180,
  fill: 0x181,
  opacity: 0x182,
  paint: 0x1bf,
  leftFrom: 0x390,
  topFrom: 0x392,
  show: 0x3bf,
};
/** Each switch has a second bit, 16 places up, which says that it is set at all. */
const FILLED = 0x10_0010, UNFILLED = 0x10_0000, HIDDEN = 0x2_0002;
const OPAQUE = 0x1_0000, BACKGROUND_FLAG = 0x400;
const FROM_PAGE = 1, NO_WRAP = 3, BELOW_TEXT = 0x4000;
const TWIPS_PER_POINT = 20;
/** Word's usual margin, in points: what lies between a position on the page and one in the text. */
const PAGE_MARGIN = 72;

export class DocShapes {
  readonly pageFill: Colour | undefined;
  /** By the position of the anchor in the text. */
  readonly anchored = new Map<number, Shape[]>();
  #records = 0;

  constructor(file: DocFile) {
    const byId = new Map<number, ArtRecord>();
    for (const drawing of this.#drawings(file.table("drawings"))) {
      for (const record of this.#inside(drawing)) {
        if (record.type === GROUP) {
          for (const member of this.#inside(record)) byId.set(this.#describe(member).id, member);
        } else if (record.type === SHAPE) {
          const { flags, options } = this.#describe(record);
          if (flags & BACKGROUND_FLAG) this.pageFill = fillOf(options);
        }
      }
    }
    for (const [part, table] of [["body", "bodyAnchors"], ["margins", "marginAnchors"]] as const) {
      for (const { start, record } of new Plc(file.table(table), 26)) {
        const drawn = byId.get(record.readUInt32LE(0));
        if (drawn) this.anchored.set(file.part(part).start + start, this.#place(drawn, record, part));
      }
    }
  }

  #place(drawn: ArtRecord, anchor: Buffer, part: "body" | "margins"): Shape[] {
    const bits = anchor.readUInt16LE(20);
    const frame = frameOf(anchor.subarray(4), TWIPS_PER_POINT);
    const { options } = this.#describe(drawn);
    if ((options.get(OPTION.leftFrom) ?? bits >> 1 & 3) === FROM_PAGE) frame.left -= PAGE_MARGIN;
    if ((options.get(OPTION.topFrom) ?? bits >> 3 & 3) === FROM_PAGE) frame.top -= PAGE_MARGIN;
    // The body does not make way for what a header holds.
    const isWrapped = part === "body" && (bits >> 5 & 15) !== NO_WRAP && !(bits & BELOW_TEXT);
    return this.#flatten(drawn, { ...frame, isWrapped, isHidden: false });
  }

  #flatten(drawn: ArtRecord, place: Frame & Pick<Shape, "isWrapped" | "isHidden">, depth = 0): Shape[] {
    enforce("nesting", depth);
    const { options, box, innerFrame } = this.#describe(drawn);
    const isHidden = place.isHidden || ((options.get(OPTION.show) ?? 0) & HIDDEN) === HIDDEN;
    if (drawn.type === SHAPE || !innerFrame) {
      return [{ ...place, isHidden, box, fill: fillOf(options), isPicture: options.has(OPTION.picture) }];
    }
    const across = place.width / (innerFrame.width || Infinity), down = place.height / (innerFrame.height || Infinity);
    return this.#inside(drawn).slice(1).flatMap((member) => {
      const { left, top, width, height } = this.#describe(member).frame ?? innerFrame;
      return this.#flatten(member, {
        left: place.left + (left - innerFrame.left) * across,
        top: place.top + (top - innerFrame.top) * down,
        width: width * across,
        height: height * down,
        isWrapped: place.isWrapped,
        isHidden,
      }, depth + 1);
    });
  }

  /** A group is described by its first member. */
  #describe(drawn: ArtRecord) {
    const records = this.#inside(drawn.type === GROUP ? recordAt(drawn.body, 0) : drawn);
    const find = (type: number) => records.find((record) => record.type === type);
    const [identity, frame, innerFrame] = [IDENTITY, CHILD_FRAME, GROUP_FRAME].map(find);
    const options = new Map<number, number>();
    for (const list of [LATER_OPTIONS, OPTIONS].map(find)) {
      for (let index = 0; list && index < list.instance; index++) {
        enforce("elements", ++this.#records);
        options.set(list.body.readUInt16LE(index * 6) & 0x3fff, list.body.readUInt32LE(index * 6 + 2));
      }
    }
    return {
      id: identity?.body.readUInt32LE(0) ?? 0,
      flags: identity?.body.readUInt32LE(4) ?? 0,
      options,
      box: (options.get(OPTION.text) ?? find(TEXT_BOX)?.body.readUInt32LE(0) ?? 0) >>> 16,
      frame: frame && frameOf(frame.body),
      innerFrame: innerFrame && frameOf(innerFrame.body),
    };
  }

  /** After one record for the whole file come the drawings of the body and the margins, each behind a byte. */
  *#drawings(bytes: Buffer): Generator<ArtRecord> {
    for (let at = 0; at + 8 <= bytes.length;) {
      const record = recordAt(bytes, at);
      if (record.type === DRAWING) yield record;
      at += 8 + record.body.length + 1;
    }
  }

  #inside({ body }: ArtRecord): ArtRecord[] {
    const records: ArtRecord[] = [];
    for (let at = 0; at + 8 <= body.length; at += 8 + records.at(-1)!.body.length) {
      enforce("elements", ++this.#records);
      records.push(recordAt(body, at));
    }
    return records;
  }
}

function recordAt(bytes: Buffer, at: number): ArtRecord {
  const body = slice(bytes, at + 8, bytes.readUInt32LE(at + 4));
  return { instance: bytes.readUInt16LE(at) >> 4, type: bytes.readUInt16LE(at + 2), body };
}

function frameOf(corners: Buffer, unit = 1): Frame {
  const edge = (index: number) => corners.readInt32LE(index * 4) / unit;
  return { left: edge(0), top: edge(1), width: edge(2) - edge(0), height: edge(3) - edge(1) };
}

function fillOf(options: Map<number, number>): Colour | undefined {
  if (((options.get(OPTION.paint) ?? 0) & FILLED) === UNFILLED) return undefined;
  if (options.get(OPTION.fillType)) return "unknown";
  const colour = options.get(OPTION.fill), opacity = options.get(OPTION.opacity) ?? OPAQUE;
  if (colour === undefined || opacity === 0) return undefined;
  // The top byte makes it an index into a scheme.
  if (colour > 0xff_ffff || opacity < OPAQUE) return "unknown";
  return ((colour & 255) << 16 | colour & 0xff00 | colour >> 16).toString(16).padStart(6, "0");
}
