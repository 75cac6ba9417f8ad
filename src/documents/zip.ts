import { crc32, inflateRawSync } from "node:zlib";
import { wideEncoding } from "./decode.ts";
import { damaged, DocumentError, encrypted } from "./document-error.ts";
import { enforce } from "./limits.ts";
import { type ByteSource, inMemory, zipDirectory, type ZipEntry } from "./zip-directory.ts";

const LOCAL_HEADER = 30;
const STORED = 0;
const DEFLATED = 8;

/** Unpacks one entry, never to more bytes than the directory declares: the caller checks that size first. */
export function unpack(source: ByteSource, entry: ZipEntry): Uint8Array {
  if (entry.encrypted) throw encrypted("ZIP archive");
  if (entry.method !== STORED && entry.method !== DEFLATED) throw unusualCompression();
  // Deflate adds a few bytes to each block at worst, so anything larger is a false directory.
  if (entry.packedSize > entry.size * 1.2 + 1024) throw damaged("file");
  if (entry.size === 0) return new Uint8Array();
  try {
    const header = source.read(entry.offset, LOCAL_HEADER);
    const view = new DataView(header.buffer, header.byteOffset, header.length);
    const start = entry.offset + LOCAL_HEADER + view.getUint16(26, true) + view.getUint16(28, true);
    const packed = source.read(start, entry.packedSize);
    const bytes = entry.method === STORED ? packed : inflateRawSync(packed, { maxOutputLength: entry.size });
    if (crc32(bytes) === entry.crc) return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  } catch { /* reported below, like a wrong checksum */ }
  throw damaged("file");
}

function unusualCompression(): DocumentError {
  return new DocumentError(
    "unsupported",
    "The ZIP archive uses a compression other than Deflate. Unpack it, and import the folder.",
  );
}

/** The parts of a DOCX, ODT or XLSX file, which share one budget for unpacking. */
export class Package {
  readonly #source: ByteSource;
  readonly #entries: Map<string, ZipEntry>;
  #unpacked = 0;

  constructor(bytes: Uint8Array) {
    this.#source = inMemory(bytes);
    const entries = zipDirectory(this.#source);
    enforce("unpackedBytes", entries.reduce((sum, entry) => sum + entry.size, 0));
    this.#entries = new Map(entries.map((entry) => [entry.name.toLowerCase(), entry]));
  }

  get names(): string[] {
    return [...this.#entries.keys()];
  }

  bytes(name: string): Uint8Array | undefined {
    const entry = this.#entries.get(name.toLowerCase());
    if (!entry) return undefined;
    enforce("unpackedBytes", this.#unpacked += entry.size);
    return unpack(this.#source, entry);
  }

  text(name: string): string | undefined {
    const bytes = this.bytes(name);
    return bytes && new TextDecoder(wideEncoding(bytes) ?? "utf-8").decode(bytes);
  }
}
