import { damaged, DocumentError } from "./document-error.ts";
import { enforce, LIMITS } from "./limits.ts";

/** Bytes that can be read a piece at a time, so that an archive on disk is never held whole. */
export interface ByteSource {
  size: number;
  read(offset: number, length: number): Uint8Array;
}

export interface ZipEntry {
  name: string;
  size: number;
  packedSize: number;
  offset: number;
  method: number;
  crc: number;
  encrypted: boolean;
}

// Signatures and offsets are those of PKWARE's APPNOTE, section 4.3.
const END_RECORD = 0x06054b50;
const END_LOCATOR_64 = 0x07064b50;
const DIRECTORY_RECORD = 0x02014b50;
const SEE_ZIP64 = 0xffffffff;
const LONGEST_TAIL = 20 + 22 + 0xffff;
const LARGEST_DIRECTORY = 32 * 1024 * 1024;

/** The upper half of code page 437, in which Windows' own "compressed folders" write names. */
const DOS_LETTERS = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿";
const utf8 = new TextDecoder("utf-8", { fatal: true });

export function inMemory(bytes: Uint8Array): ByteSource {
  return { size: bytes.length, read: (offset, length) => bytes.subarray(offset, offset + length) };
}

/** Lists an archive without unpacking anything. @throws {DocumentError} */
export function zipDirectory(source: ByteSource): ZipEntry[] {
  try {
    const { offset, size, count } = locateDirectory(source);
    // A Mac adds a shadow entry for each file, and folders are entries too.
    enforce("archiveFiles", Math.max(count / 3, size > LARGEST_DIRECTORY ? LIMITS.archiveFiles + 1 : 0));
    return readRecords(source.read(offset, size), count);
  } catch (error) {
    throw error instanceof DocumentError ? error : damaged("file");
  }
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

function locateDirectory(source: ByteSource): { offset: number; size: number; count: number } {
  const length = Math.min(source.size, LONGEST_TAIL);
  const tail = viewOf(source.read(source.size - length, length));
  let at = length - 22;
  while (tail.getUint32(at, true) !== END_RECORD) at--;
  if (at >= 20 && tail.getUint32(at - 20, true) === END_LOCATOR_64) {
    const record = viewOf(source.read(Number(tail.getBigUint64(at - 12, true)), 56));
    const field = (offset: number) => Number(record.getBigUint64(offset, true));
    return { count: field(32), size: field(40), offset: field(48) };
  }
  return {
    count: tail.getUint16(at + 10, true),
    size: tail.getUint32(at + 12, true),
    offset: tail.getUint32(at + 16, true),
  };
}

function readRecords(bytes: Uint8Array, count: number): ZipEntry[] {
  const view = viewOf(bytes);
  const entries: ZipEntry[] = [];
  for (let at = 0; entries.length < count;) {
    if (view.getUint32(at, true) !== DIRECTORY_RECORD) throw damaged("file");
    const nameEnd = at + 46 + view.getUint16(at + 28, true);
    const extraEnd = nameEnd + view.getUint16(at + 30, true);
    const entry: ZipEntry = {
      name: decodeName(bytes.subarray(at + 46, nameEnd)).replaceAll("\\", "/"),
      encrypted: (view.getUint16(at + 8, true) & 1) === 1,
      method: view.getUint16(at + 10, true),
      crc: view.getUint32(at + 16, true),
      packedSize: view.getUint32(at + 20, true),
      size: view.getUint32(at + 24, true),
      offset: view.getUint32(at + 42, true),
    };
    widen(entry, viewOf(bytes.subarray(nameEnd, extraEnd)));
    entries.push(entry);
    at = extraEnd + view.getUint16(at + 32, true);
  }
  return entries;
}

/** ZIP64 keeps the numbers that overflowed, and only those, in extra field 1. */
function widen(entry: ZipEntry, extra: DataView): void {
  for (let at = 0; at + 4 <= extra.byteLength; at += 4 + extra.getUint16(at + 2, true)) {
    if (extra.getUint16(at, true) !== 1) continue;
    const overflowed = (["size", "packedSize", "offset"] as const).filter((field) => entry[field] === SEE_ZIP64);
    overflowed.forEach((field, index) => entry[field] = Number(extra.getBigUint64(at + 4 + index * 8, true)));
  }
}

function decodeName(bytes: Uint8Array): string {
  try {
    return utf8.decode(bytes).normalize("NFC");
  } catch {
    return Array.from(bytes, (byte) => byte < 128 ? String.fromCharCode(byte) : DOS_LETTERS[byte - 128] ?? "_").join(
      "",
    );
  }
}
