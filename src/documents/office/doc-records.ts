/** The building blocks of [MS-DOC]. What does not fit its place throws a `RangeError`, as `Buffer`'s own reads do. */
import type { Buffer } from "node:buffer";

export function expect(condition: unknown): asserts condition {
  if (!condition) throw new RangeError("Malformed Word 97 structure");
}

export function slice(bytes: Buffer, at: number, length: number): Buffer {
  expect(length >= 0 && at + length <= bytes.length);
  return bytes.subarray(at, at + length);
}

/** The bytes that follow their own 16-bit count. */
export function counted(bytes: Buffer, at: number): Buffer {
  return slice(bytes, at + 2, bytes.readUInt16LE(at));
}

export interface Range {
  start: number;
  end: number;
}

export interface Entry extends Range {
  record: Buffer;
}

/** A PLC: rising positions, and then a record of one size for each range between them. */
export class Plc {
  readonly length: number;

  constructor(readonly bytes: Buffer, readonly recordSize: number) {
    this.length = Math.max(0, Math.floor((bytes.length - 4) / (4 + recordSize)));
  }

  at(index: number): Entry {
    const record = slice(this.bytes, (this.length + 1) * 4 + index * this.recordSize, this.recordSize);
    return { start: this.#position(index), end: this.#position(index + 1), record };
  }

  *[Symbol.iterator](): Generator<Entry> {
    for (let index = 0; index < this.length; index++) yield this.at(index);
  }

  /** The entry whose range holds `position`. */
  find(position: number): Entry {
    let low = 0, high = this.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.#position(middle) <= position) low = middle;
      else high = middle - 1;
    }
    const entry = this.at(low);
    expect(entry.start <= position && position < entry.end);
    return entry;
  }

  #position(index: number): number {
    return this.bytes.readUInt32LE(index * 4);
  }
}
