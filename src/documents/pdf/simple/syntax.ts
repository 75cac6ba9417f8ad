/** The syntax of PDF (ISO 32000-1, 7.2 and 7.3), as far as the simple reader needs it. */

/** A name is a string without its slash; a PDF string is bytes. */
export type Value = number | string | Uint8Array | Value[] | Dictionary | Reference | Keyword;
export type Dictionary = Map<string, Value>;

export class Reference {
  constructor(readonly id: number) {}
}

export class Keyword {
  constructor(readonly word: string) {}
}

/** Gives the file up to PDFium, which knows the whole format and repairs damage. */
export function notSimple(): never {
  throw new RangeError("not a simple PDF");
}

const SPACE = 1, DELIMITER = 2;
const KINDS = new Uint8Array(256);
for (const byte of [0, 9, 10, 12, 13, 32]) KINDS[byte] = SPACE;
for (const character of "()<>[]{}/%") KINDS[character.charCodeAt(0)] = DELIMITER;
const HEX = new Int8Array(256).map((_, byte) => "0123456789abcdef".indexOf(String.fromCharCode(byte).toLowerCase()));
const ESCAPES: Record<number, number> = { 110: 10, 114: 13, 116: 9, 98: 8, 102: 12 };
const DEEPEST = 30;
const STRING_BUFFER = new Uint8Array(8192);
export const END = -1;

export function startsNumber(byte: number): boolean {
  return (byte >= 48 && byte <= 57) || byte === 45 || byte === 46 || byte === 43;
}

export class Scanner {
  /** The last string read, valid up to the length that was returned. A page has thousands: none is allocated. */
  readonly buffer = STRING_BUFFER;

  constructor(readonly bytes: Uint8Array, public at = 0) {}

  /** The first byte of the next token. */
  peek(): number {
    const { bytes } = this;
    for (; this.at < bytes.length; this.at++) {
      const byte = bytes[this.at]!;
      if (byte === 37) { while (this.at < bytes.length && bytes[this.at] !== 10 && bytes[this.at] !== 13) this.at++; }
      else if (KINDS[byte] !== SPACE) return byte;
    }
    return END;
  }

  number(): number {
    const { bytes } = this;
    let at = this.at, value = 0, divisor = 1;
    const sign = bytes[at] === 45 ? -1 : 1;
    if (bytes[at] === 45 || bytes[at] === 43) at++;
    for (let fraction = false; at < bytes.length; at++) {
      const byte = bytes[at]!;
      if (byte >= 48 && byte <= 57) {
        value = value * 10 + byte - 48;
        if (fraction) divisor *= 10;
      } else if (byte === 46 && !fraction) fraction = true;
      else if (KINDS[byte]) break;
      else notSimple();
    }
    this.at = at;
    return sign * value / divisor;
  }

  word(): string {
    const { bytes } = this;
    let word = "";
    while (this.at < bytes.length && !KINDS[bytes[this.at]!]) word += String.fromCharCode(bytes[this.at++]!);
    return word;
  }

  /** An operator of up to three letters, as the number that `operatorCode` gives for it. */
  operator(): number {
    const { bytes } = this;
    let code = 0;
    while (this.at < bytes.length && !KINDS[bytes[this.at]!] && code < 1 << 16) code = code << 8 | bytes[this.at++]!;
    return code || notSimple();
  }

  /** Reads `<48 69>` or `(Hi)` into `buffer`, and returns its length. */
  string(): number {
    const length = this.bytes[this.at++] === 60 ? this.#hexString() : this.#literalString();
    return length > this.buffer.length ? notSimple() : length;
  }

  startsString(byte: number): boolean {
    return byte === 40 || (byte === 60 && this.bytes[this.at + 1] !== 60);
  }

  value(depth = 0): Value {
    const byte = this.peek();
    if (byte === END || depth > DEEPEST) notSimple();
    if (startsNumber(byte)) return this.number();
    if (this.startsString(byte)) return this.buffer.slice(0, this.string());
    if (byte === 91) return this.#list(1, depth);
    if (byte === 60) {
      const items = this.#list(2, depth);
      const entries: Dictionary = new Map();
      for (let at = 0; at < items.length; at += 2) entries.set(String(items[at]), items[at + 1] ?? notSimple());
      return entries;
    }
    if (byte !== 47) return new Keyword(this.word() || notSimple());
    this.at++;
    return this.word();
  }

  /** The items between `[` and `]`, or between `<<` and `>>`. */
  #list(bracketLength: number, depth: number): Value[] {
    const items: Value[] = [];
    for (this.at += bracketLength; this.peek() !== (bracketLength === 1 ? 93 : 62);) {
      const item = this.value(depth + 1);
      items.push(item instanceof Keyword && item.word === "R" ? new Reference(Number(items.splice(-2)[0])) : item);
    }
    this.at += bracketLength;
    return items;
  }

  #hexString(): number {
    const { bytes, buffer } = this;
    let digits = 0;
    for (let byte; (byte = bytes[this.at++] ?? notSimple()) !== 62;) {
      const digit = HEX[byte]!;
      if (digit < 0) continue;
      buffer[digits >> 1] = digits & 1 ? buffer[digits >> 1]! | digit : digit << 4;
      digits++;
    }
    return (digits + 1) >> 1;
  }

  #literalString(): number {
    const { bytes, buffer } = this;
    for (let length = 0, open = 1;;) {
      let byte = bytes[this.at++] ?? notSimple();
      if (byte === 40) open++;
      else if (byte === 41 && --open === 0) return length;
      else if (byte === 92) byte = this.#escaped();
      buffer[length++] = byte;
    }
  }

  #escaped(): number {
    const { bytes } = this;
    const start = this.at;
    let octal = 0;
    while (this.at < start + 3 && bytes[this.at]! >> 3 === 6) octal = octal * 8 + bytes[this.at++]! - 48;
    if (this.at > start) return octal;
    const byte = bytes[this.at++] ?? notSimple();
    return byte === 10 || byte === 13 ? notSimple() : ESCAPES[byte] ?? byte;
  }
}

export function operatorCode(operator: string): number {
  return [...operator].reduce((code, letter) => code << 8 | letter.charCodeAt(0), 0);
}
