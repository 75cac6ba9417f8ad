/** Word 97's formatting: lists of "sprms", each a 16-bit code and an operand ([MS-DOC] 2.6). */
import type { Buffer } from "node:buffer";
import { slice } from "./doc-records.ts";

/** `RRGGBB`, `auto` for none, or `unknown` for a pattern. */
export type Colour = string;

/** Those of a run, a paragraph, the mark that ends a table row, or a section. */
export interface Properties {
  /** These three are 0 or 1, or until `inherit` has seen them, `AS_STYLE` or `UNLIKE_STYLE`. */
  bold?: number;
  hidden?: number;
  deleted?: number;
  halfPoints?: number;
  colour?: Colour;
  highlight?: Colour;
  runShading?: Colour;
  runStyle?: number;
  isSymbol?: boolean;

  style?: number;
  shading?: Colour;
  isListItem?: boolean;
  startsPage?: boolean;
  inTable?: boolean;
  tableDepth?: number;
  endsInnerCell?: boolean;
  endsRow?: boolean;
  /** Where in the Data stream the rest is, when there is too much for a page. */
  continuedAt?: number;

  tableStyle?: number;
  tableShading?: Colour;
  cellShading?: Colour[];
  /** Some cells are shaded by rules that are not followed here. */
  isBanded?: boolean;

  isContinuous?: boolean;
}

const AS_STYLE = 0x80, UNLIKE_STYLE = 0x81;
const NO_LIST = [0, 0xf801];
const PALETTE =
  "auto 000000 0000ff 00ffff 00ff00 ff00ff ff0000 ffff00 ffffff 000080 008080 008000 800080 800000 808000 808080 c0c0c0"
    .split(" ");

const byte = (operand: Buffer) => operand.readUInt8(0);
const word = (operand: Buffer) => operand.readUInt16LE(0);
const indexed = (index: number): Colour => PALETTE[index] ?? "auto";
const rgb = (bytes: Buffer, at = 0): Colour => bytes.readUInt8(at + 3) ? "auto" : bytes.toString("hex", at, at + 3);

function patterned(pattern: number, ink: Colour, fill: Colour): Colour {
  return pattern === 0 ? fill : pattern !== 1 ? "unknown" : ink === "auto" ? "000000" : ink;
}

function shade(operand: Buffer): Colour {
  const pattern = operand.readUInt16LE(8);
  return pattern === 0xffff ? "auto" : patterned(pattern, rgb(operand), rgb(operand, 4));
}

/** The form of Word 97 itself, which knew only the palette. Later programs write it first, and then the exact one. */
function oldShade(operand: Buffer): Colour {
  const bits = word(operand);
  return bits === 0xffff ? "auto" : patterned(bits >> 10, indexed(bits & 31), indexed(bits >> 5 & 31));
}

/** A row's cells are listed 22 at a time, in up to three forms. One that names no colour leaves that of the others. */
function cells(first: number, size: 2 | 10) {
  return (operand: Buffer, { cellShading = [] }: Properties): Properties => {
    for (let cell = 0; (cell + 1) * size <= operand.length; cell++) {
      const colour = (size === 2 ? oldShade : shade)(operand.subarray(cell * size));
      if (colour !== "auto") cellShading[first + cell] = colour;
    }
    return { cellShading };
  };
}

const banded = (): Properties => ({ isBanded: true });

const SPRMS: Record<number, (operand: Buffer, soFar: Properties) => Properties> = {
  0x0800: (operand) => ({ deleted: byte(operand) }), // sprmCFRMarkDel
  0x0835: (operand) => ({ bold: byte(operand) }), // sprmCFBold
  0x083c: (operand) => ({ hidden: byte(operand) }), // sprmCFVanish
  0x2a0c: (operand) => ({ highlight: indexed(byte(operand)) }), // sprmCHighlight
  0x2a42: (operand) => ({ colour: indexed(byte(operand)) }), // sprmCIco
  0x4866: (operand) => ({ runShading: oldShade(operand) }), // sprmCShd80
  0x4a30: (operand) => ({ runStyle: word(operand) }), // sprmCIstd
  0x4a43: (operand) => ({ halfPoints: word(operand) }), // sprmCHps
  0x6870: (operand) => ({ colour: rgb(operand) }), // sprmCCv
  0x6a09: () => ({ isSymbol: true }), // sprmCSymbol
  0xca71: (operand) => ({ runShading: shade(operand) }), // sprmCShd

  0x2407: (operand) => ({ startsPage: byte(operand) > 0 }), // sprmPFPageBreakBefore
  0x2416: (operand) => ({ inTable: byte(operand) > 0 }), // sprmPFInTable
  0x2417: (operand) => ({ endsRow: byte(operand) > 0 }), // sprmPFTtp
  0x244b: (operand) => ({ endsInnerCell: byte(operand) > 0 }), // sprmPFInnerTableCell
  0x244c: (operand) => ({ endsRow: byte(operand) > 0 }), // sprmPFInnerTtp
  0x442d: (operand) => ({ shading: oldShade(operand) }), // sprmPShd80
  0x4600: (operand) => ({ style: word(operand) }), // sprmPIstd
  0x460b: (operand) => ({ isListItem: !NO_LIST.includes(word(operand)) }), // sprmPIlfo
  0x6646: (operand) => ({ continuedAt: operand.readUInt32LE(0) }), // sprmPHugePapx
  0x6649: (operand) => ({ tableDepth: operand.readUInt32LE(0) }), // sprmPItap
  0x646b: (operand) => ({ continuedAt: operand.readUInt32LE(0) }), // sprmPTableProps
  0xc64d: (operand) => ({ shading: shade(operand) }), // sprmPShd

  0x563a: (operand) => ({ tableStyle: word(operand) }), // sprmTIstd
  0xd609: cells(0, 2), // sprmTDefTableShd80
  0xd612: cells(0, 10), // sprmTDefTableShd
  0xd616: cells(22, 10), // sprmTDefTableShd2nd
  0xd60c: cells(44, 10), // sprmTDefTableShd3rd
  0xd670: cells(0, 10), // sprmTDefTableShdRaw
  0xd671: cells(22, 10), // sprmTDefTableShdRaw2nd
  0xd672: cells(44, 10), // sprmTDefTableShdRaw3rd
  0xd660: (operand) => ({ tableShading: shade(operand) }), // sprmTSetShdTable
  0x7627: banded, // sprmTSetShd80
  0x7628: banded, // sprmTSetShdOdd80
  0xd62d: banded, // sprmTSetShd
  0xd62e: banded, // sprmTSetShdOdd
  0xd66a: banded, // sprmTCnf
  0xd687: banded, // sprmTCellShdStyle

  0x3009: (operand) => ({ isContinuous: byte(operand) < 2 }), // sprmSBkc
};

/** By the top three bits of the code; 0 where the operand starts with its own size. */
const OPERAND_SIZES = [1, 1, 2, 4, 2, 2, 0, 3];
const DEFINE_TABLE = 0xd608, CHANGE_TABS = 0xc615;

export function parseProperties(sprms: Buffer): Properties {
  const properties: Properties = {};
  // A list may end in padding.
  for (let at = 0; at + 2 < sprms.length;) {
    const code = sprms.readUInt16LE(at);
    at += 2;
    let size = OPERAND_SIZES[code >> 13]! || sprms.readUInt8(at++);
    if (code === DEFINE_TABLE) size = sprms.readUInt16LE(at - 1);
    if (code === CHANGE_TABS && size === 255) {
      const removed = 1 + sprms.readUInt8(at) * 4;
      size = removed + 1 + sprms.readUInt8(at + removed) * 3;
    }
    const read = SPRMS[code];
    if (read) Object.assign(properties, read(slice(sprms, at, size), properties));
    at += size;
  }
  return properties;
}

export function inherit(style: Properties, own: Properties): Properties {
  const properties = { ...style, ...own };
  for (const name of ["bold", "hidden", "deleted"] as const) {
    if (own[name] === AS_STYLE) properties[name] = style[name];
    if (own[name] === UNLIKE_STYLE) properties[name] = style[name] ? 0 : 1;
  }
  return properties;
}
