import { inflateSync } from "node:zlib";
import { type Dictionary, notSimple, Reference, Scanner, startsNumber, type Value } from "./syntax.ts";

/** All the streams of one file may unpack to this; a larger file is left to PDFium and its own limits. */
const MOST_UNPACKED = 16 * 1024 * 1024;

/** The objects of a PDF that was written once, with a plain cross-reference table and no encryption. */
export class PdfObjects {
  readonly trailer: Dictionary;
  readonly #offsets = new Map<number, number>();
  readonly #parsed = new Map<number, { value: Value; end: number }>();
  readonly #scanner: Scanner;
  #unpacked = 0;

  constructor(readonly bytes: Uint8Array) {
    const start = /startxref\s+(\d+)\s+%%EOF\s*$/.exec(String.fromCharCode(...bytes.subarray(-64)))?.[1];
    const scanner = this.#scanner = new Scanner(bytes, Number(start ?? notSimple()));
    this.#expect("xref");
    while (startsNumber(scanner.peek())) {
      const first = this.#integer(), count = this.#integer();
      for (let id = first; id < first + count; id++) {
        const offset = this.#integer();
        this.#integer();
        if (this.#word() === "n") this.#offsets.set(id, offset);
      }
    }
    this.#expect("trailer");
    this.trailer = this.dictionary(scanner.value());
    if (["Prev", "XRefStm", "Encrypt"].some((key) => this.trailer.has(key))) notSimple();
  }

  resolve(value: Value | undefined): Value | undefined {
    return value instanceof Reference ? this.#object(value.id).value : value;
  }

  /** An absent entry reads as an empty dictionary. */
  dictionary(value: Value | undefined): Dictionary {
    const resolved = this.resolve(value) ?? new Map();
    return resolved instanceof Map ? resolved : notSimple();
  }

  list(value: Value | undefined): Value[] {
    const resolved = this.resolve(value) ?? [];
    return Array.isArray(resolved) ? resolved : notSimple();
  }

  number(value: Value | undefined): number {
    const resolved = this.resolve(value);
    return typeof resolved === "number" ? resolved : notSimple();
  }

  /** A string of the metadata or of a link, which is ASCII in either of PDF's two text encodings. */
  ascii(value: Value | undefined): string {
    const resolved = this.resolve(value);
    return resolved instanceof Uint8Array ? new TextDecoder().decode(resolved).replace(/[\0\ufffd]/g, "") : "";
  }

  stream(reference: Value | undefined): Uint8Array {
    if (!(reference instanceof Reference)) notSimple();
    const { value, end } = this.#object(reference.id);
    const entries = this.dictionary(value);
    const length = this.number(entries.get("Length"));
    const filter = String(this.resolve(entries.get("Filter")) ?? "");
    if ((filter && filter !== "FlateDecode") || entries.has("DecodeParms")) notSimple();

    this.#scanner.at = end;
    this.#expect("stream");
    const start = this.#scanner.at + (this.bytes[this.#scanner.at] === 13 ? 2 : 1);
    this.#scanner.at = start + length;
    this.#expect("endstream");
    const packed = this.bytes.subarray(start, start + length);
    const data = filter ? inflateSync(packed, { maxOutputLength: MOST_UNPACKED, chunkSize: 64 * 1024 }) : packed;
    if ((this.#unpacked += data.length) > MOST_UNPACKED) notSimple();
    // One kind of array for the scanner, never a Buffer, keeps its loops fast.
    return new Uint8Array(data.buffer, data.byteOffset, data.length);
  }

  #object(id: number): { value: Value; end: number } {
    let object = this.#parsed.get(id);
    if (!object) {
      this.#scanner.at = this.#offsets.get(id) ?? notSimple();
      if (this.#integer() !== id) notSimple();
      this.#integer();
      this.#expect("obj");
      object = { value: this.#scanner.value(), end: this.#scanner.at };
      this.#parsed.set(id, object);
    }
    return object;
  }

  #integer(): number {
    return startsNumber(this.#scanner.peek()) ? this.#scanner.number() : notSimple();
  }

  #word(): string {
    this.#scanner.peek();
    return this.#scanner.word();
  }

  #expect(keyword: string): void {
    if (this.#word() !== keyword) notSimple();
  }
}
