/** Makes Word 97 files, after [MS-DOC] and [MS-ODRAW]. */

type Bytes = number[];

const u16 = (...values: number[]): Bytes => values.flatMap((value) => [value & 255, value >> 8 & 255]);
const u32 = (...values: number[]): Bytes => values.flatMap((value) => u16(value, value >> 16));
const zeros = (length: number): Bytes => Array(length).fill(0);
const padded = (bytes: Bytes, unit: number) => [...bytes, ...zeros((unit - bytes.length % unit) % unit)];
const counted = (bytes: Bytes) => padded([...u16(bytes.length), ...bytes], 2);
const utf16 = (text: string) => text.split("").flatMap((unit) => u16(unit.charCodeAt(0)));
const rgb = (colour?: number) =>
  colour === undefined ? [0, 0, 0, 255] : [colour >> 16, colour >> 8 & 255, colour & 255, 0];
const plc = (positions: number[], records: Bytes[] = []) => [...u32(...positions), ...records.flat()];
const starts = (lengths: number[], first = 0) => lengths.reduce((all, size) => [...all, all.at(-1)! + size], [first]);

/** One property. Its code tells the size of a number; a list of bytes gets its own size before it. */
export function sprm(code: number, operand: number | Bytes): Bytes {
  if (typeof operand !== "number") return [...u16(code), operand.length, ...operand];
  return [...u16(code), ...u32(operand).slice(0, [1, 1, 2, 4, 2, 2, 0, 3][code >> 13])];
}

export const shade = (fill?: number, pattern = 0): Bytes => [...rgb(), ...rgb(fill), ...u16(pattern)];
export const ink = (colour: number): Bytes => [...u16(0x6870), ...rgb(colour)];

export interface DocShape {
  /** In points. */
  top?: number;
  size?: number;
  /** Properties of [MS-ODRAW], by number. */
  options?: Record<number, number>;
  wrapped?: boolean;
  text?: DocRun[];
  members?: DocShape[];
}

/** A run. One that ends in a paragraph's or a cell's mark gives that its `style` and `paragraph`. */
export interface DocRun {
  text: string;
  run?: Bytes;
  style?: number;
  paragraph?: Bytes;
  /** For the text `\b`. */
  shape?: DocShape;
  /** Stored at one byte a character. */
  narrow?: boolean;
  /** What a fast save added to it. */
  change?: Bytes;
}

export interface DocStyle {
  kind?: "paragraph" | "character" | "table";
  basedOn?: number;
  run?: Bytes;
  /** For a table's style, the properties of the table. */
  paragraph?: Bytes;
}

export interface DocOptions {
  header?: DocRun[];
  footer?: DocRun[];
  styles?: Record<number, DocStyle>;
  page?: DocShape["options"];
  data?: Bytes;
  date?: [year: number, month: number, day: number];
  flags?: number;
  /** The length of each section, and its header. */
  sections?: { length: number; header: string }[];
  /** Another name than `WordDocument` makes it another kind of file. */
  stream?: string;
}

export function makeDoc(content: string | DocRun[], options: DocOptions = {}): Uint8Array {
  return compoundFile(docStreams(content, options));
}

const PAGE = 512, TEXT_START = 1024;
const lengthOf = (runs: DocRun[]) => runs.reduce((sum, { text }) => sum + text.length, 0);

/** Each run is a piece of the text, and has a page of each kind of formatting to itself. */
export function docStreams(content: string | DocRun[], options: DocOptions = {}): Record<string, Bytes> {
  const {
    sections = [],
    header = sections.map(({ header }) => ({ text: header })),
    footer = [],
    styles = {},
    page,
    data = [],
    date,
    flags = 0,
    stream = "WordDocument",
  } = options;
  const body: DocRun[] = typeof content === "string" ? [{ text: content }] : content;
  const { drawings, anchors, boxes } = drawn(body, page);
  const runs = [...body, ...header, ...footer, ...boxes.flat()];
  const texts = runs.map(({ text, narrow }) => narrow ? [...text].map((letter) => letter.charCodeAt(0)) : utf16(text));
  const offsets = starts(texts.map((text) => text.length), TEXT_START);
  const main = padded([...zeros(TEXT_START), ...texts.flat()], PAGE);

  const pages = (listOf: (run: DocRun) => Bytes) =>
    plc(
      offsets,
      runs.map((run, index) => {
        const start = padded([...u32(...offsets.slice(index, index + 2)), 16], 32);
        return u32(main.push(...padded([...start, ...listOf(run)], PAGE - 1), 1) / PAGE - 1);
      }),
    );
  const pieces = plc(
    starts(runs.map(({ text }) => text.length)),
    runs.map((
      { narrow },
      at,
    ) => [0, 0, ...u32(narrow ? offsets[at]! * 2 | 1 << 30 : offsets[at]!), ...u16(at * 2 + 1)]),
  );
  const changes = runs.flatMap(({ change = [] }) => [1, ...u16(change.length), ...change]);
  const margins = sections.length > 0
    ? sections.flatMap(({ header }) => [0, header.length, 0, 0, 0, 0])
    : [0, lengthOf(header), 0, lengthOf(footer), 0, 0];
  const tables = {
    0xa2: styleSheet(styles),
    0xca: plc(starts(sections.map(({ length }) => length)), sections.map(() => [0, 0, ...u32(-1), ...zeros(6)])),
    0xf2: plc(starts([...zeros(6), ...margins, 0])),
    0xfa: pages(({ run = [] }) => [run.length, ...run]),
    0x102: pages((
      { style = 0, paragraph = [] },
    ) => [0, Math.ceil(paragraph.length / 2) + 1, ...u16(style), ...paragraph]),
    0x192: [...zeros(24), ...u32(date ? date[0] - 1900 << 20 | date[1] << 16 | date[2] << 11 : 0)],
    0x1a2: [...changes, 2, ...u32(pieces.length), ...pieces],
    0x1da: anchors,
    0x22a: drawings,
    0x25a: plc(starts([...boxes.map(lengthOf), 0]), [zeros(22 * (boxes.length + 1))]),
  };

  const put = (at: number, bytes: Bytes) => main.splice(at, bytes.length, ...bytes);
  put(0, u16(0xa5ec, 0xc1, 0, 0, 0, flags));
  put(0x4c, u32(lengthOf(body), 0, lengthOf([...header, ...footer]), 0, 0, 0, lengthOf(boxes.flat())));
  const places = starts(Object.values(tables).map((table) => table.length));
  Object.entries(tables).forEach(([at, table], index) => put(Number(at), u32(places[index]!, table.length)));
  return { [stream]: main, "0Table": Object.values(tables).flat(), Data: data };
}

function styleSheet(styles: Record<number, DocStyle>): Bytes {
  const all = Array.from({ length: 20 }, (_, index) => {
    if (!styles[index]) return counted([]);
    const { kind = "paragraph", basedOn = 0xfff, run = [], paragraph = [] } = styles[index];
    const lists = { paragraph: [[...u16(index), ...paragraph], run], character: [run], table: [paragraph, [], run] };
    const start = u16(0, basedOn << 4 | Object.keys(lists).indexOf(kind) + 1, lists[kind].length, 0, 0);
    return counted([...start, ...u16(1), ...utf16("S\0"), ...lists[kind].flatMap(counted)]);
  });
  return [...counted(u16(all.length, 10)), ...all.flat()];
}

function drawn(body: DocRun[], page: DocShape["options"]) {
  const record = (
    type: number,
    bytes: Bytes,
    instance = 0,
  ) => [...u16(instance << 4, type), ...u32(bytes.length), ...bytes];
  const corners = ({ top = 0, size = 100 }: DocShape) => u32(0, top * 20, size * 20, (top + size) * 20);
  const boxes: DocRun[][] = [];
  const art = (shape: DocShape, id: number, flags = 0): Bytes => {
    const options = Object.entries({ ...shape.options, ...shape.text && { 0x80: boxes.push(shape.text) << 16 } });
    const own = record(0xf004, [
      ...shape.members ? record(0xf009, corners({})) : [],
      ...record(0xf00a, u32(id, flags)),
      ...record(0xf00b, options.flatMap(([name, value]) => [...u16(Number(name)), ...u32(value)]), options.length),
      ...record(0xf00f, corners(shape)),
    ]);
    return shape.members ? record(0xf003, [...own, ...shape.members.flatMap((member) => art(member, 0))]) : own;
  };
  const positions = starts(body.map(({ text }) => text.length));
  const placed = body.flatMap(({ shape }, index) => shape ? { shape, at: positions[index]!, id: index + 1 } : []);
  const shapes = record(0xf003, placed.flatMap(({ shape, id }) => art(shape, id)));
  const background = page ? art({ options: page }, 0, 0x400) : [];
  return {
    boxes,
    drawings: [...record(0xf000, []), 0, ...record(0xf002, [...shapes, ...background])],
    anchors: plc(
      [...placed.map(({ at }) => at), positions.at(-1)!],
      placed.map(({ shape, id }) => [...u32(id), ...corners(shape), ...u16(shape.wrapped ? 0x54 : 0x74), ...u32(0)]),
    ),
  };
}

/** The header, the table of sectors, the directory, and up to three streams of 60 KB in all. */
export function compoundFile(streams: Record<string, Bytes>): Uint8Array {
  const SMALLEST_STREAM = 4096, END = -2, FREE = -1;
  const contents = Object.values(streams).map((bytes) => padded([...bytes, 0], SMALLEST_STREAM));
  const firsts = starts(contents.map((bytes) => bytes.length / PAGE), 2);
  const next = (sector: number) => sector >= firsts.at(-1)! ? FREE : firsts.includes(sector + 1) ? END : sector + 1;
  const entry = (name: string, kind: number, [sibling, child, first, size]: [number, number, number, number]) => [
    ...padded(utf16(name), 64),
    ...u32((name.length + 1) * 2 | kind << 16, FREE, sibling, child),
    ...zeros(36),
    ...u32(first, size, 0),
  ];
  const entries = Object.keys(streams).flatMap((name, index) =>
    entry(name, 2, [index + 1 < contents.length ? index + 2 : FREE, FREE, firsts[index]!, contents[index]!.length])
  );
  return Uint8Array.from([
    ...padded([0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1], 24),
    ...u32(0x3_003e, 0x9_fffe, 6, 0, 0, 1, 1, 0, SMALLEST_STREAM, END, 0, END, 0, 0, ...Array(108).fill(FREE)),
    ...u32(-3, ...Array.from({ length: 127 }, (_, index) => next(index + 1))),
    ...padded([...entry("Root Entry", 5, [FREE, 1, END, 0]), ...entries], PAGE),
    ...contents.flat(),
  ]);
}
