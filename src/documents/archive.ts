/** ZIP archives, and the Office files that are ZIP inside. Both use yauzl: fflate unpacks past an entry's stated size. */
import { Buffer, isUtf8 } from "node:buffer";
import { crc32, inflateRawSync } from "node:zlib";
import type { Entry, ZipFile } from "yauzl";
import { damaged, DocumentError, encrypted } from "./document-error.ts";
import { enforce } from "./limits.ts";

export interface ArchiveEntry {
  /** As the archive spells it, with `/` between folders. It is a label: never use it as a path to write to. */
  name: string;
  /** The unpacked size that the archive declares. No more than this is ever unpacked. */
  size: number;
  /** May be called at any time, also after the listing has ended. @throws {DocumentError} */
  bytes(): Promise<Uint8Array>;
}

/** Folders, and what Finder, Explorer and Office leave behind. */
const JUNK = /\/$|(?:^|\/)(?:__MACOSX\/|\.[^./]|~\$|thumbs\.db$|desktop\.ini$)/i;
const UTF8_NAMES = 0x800;
const METHODS = [0, 8];
const END_RECORD = { signature: "PK\x05\x06", bytes: 22, commentLengthAt: 20 };

/** In a bundle, a CommonJS package that is loaded late has only a default export. */
const loadYauzl = async () => (await import("yauzl")).default;

/**
 * The files of a ZIP archive, given as a path or as bytes, in name order. Only the entry asked for is in memory.
 * @throws {DocumentError} when the archive is damaged or past a limit.
 */
export async function* archiveEntries(archive: string | Uint8Array): AsyncIterable<ArchiveEntry> {
  enforce("archiveBytes", typeof archive === "string" ? (await Deno.stat(archive)).size : archive.length);
  const entries = (await zipEntries(archive)).filter(({ name }) => !JUNK.test(name));
  enforce("archiveFiles", entries.length);
  for (const { name, size, bytes } of entries.sort((a, b) => a.name < b.name ? -1 : Number(a.name > b.name))) {
    yield {
      name: name.replace(/\p{Cc}/gu, "_"),
      size,
      async bytes() {
        enforce("fileBytes", size);
        return await bytes();
      },
    };
  }
}

/** Every entry, with no check of its size. @throws {DocumentError} */
export async function zipEntries(archive: string | Uint8Array): Promise<ArchiveEntry[]> {
  const { getFileNameLowLevel } = await loadYauzl();
  return await withZip(archive, async (zip) => {
    // A Mac adds a shadow entry for each file, and folders are entries too.
    enforce("archiveFiles", zip.entryCount / 3);
    return await Array.fromAsync(zip.eachEntry(), (entry) => {
      // A Mac also writes UTF-8 names without saying so.
      const flags = isUtf8(entry.fileNameRaw) ? UTF8_NAMES : 0;
      return {
        name: getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false).normalize("NFC"),
        size: entry.uncompressedSize,
        bytes: () => withZip(archive, (zip) => unpack(zip, entry)),
      };
    });
  });
}

/** A file on disk is open only for the work at hand, so that no caller has anything to close. */
async function withZip<Value>(archive: string | Uint8Array, work: (zip: ZipFile) => Promise<Value>): Promise<Value> {
  const { fromBufferPromise, openPromise } = await loadYauzl();
  // With decoded names, yauzl would refuse the whole archive for one name that starts with "/".
  const options = { autoClose: false, decodeStrings: false, validateEntrySizes: false };
  let zip: ZipFile | undefined;
  try {
    zip = await (typeof archive === "string"
      ? openPromise(archive, options)
      : fromBufferPromise(withoutTail(archive), options));
    return await work(zip);
  } catch (error) {
    throw error instanceof DocumentError ? error : damaged("file");
  } finally {
    zip?.close();
  }
}

/** Some download scripts add a line end or a page of HTML to a file, which yauzl would refuse. */
function withoutTail(bytes: Uint8Array): Buffer {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const at = buffer.lastIndexOf(END_RECORD.signature, -END_RECORD.bytes, "latin1");
  return buffer.subarray(0, at + END_RECORD.bytes + buffer.readUInt16LE(at + END_RECORD.commentLengthAt));
}

async function unpack(zip: ZipFile, entry: Entry): Promise<Uint8Array> {
  if (entry.isEncrypted()) throw encrypted("ZIP archive");
  if (!METHODS.includes(entry.compressionMethod)) {
    throw new DocumentError(
      "unsupported",
      "The ZIP archive uses a compression other than Deflate. Unpack it, and import the folder.",
    );
  }
  // Deflate adds a few bytes to each block at worst, so anything larger is a false directory.
  if (entry.compressedSize > entry.uncompressedSize * 1.2 + 1024) throw damaged("file");
  if (entry.uncompressedSize === 0) return new Uint8Array();
  // On Deno, yauzl's own inflating throws where no caller can catch it when an entry is larger than it says.
  const packed = Buffer.concat(await (await zip.openReadStreamPromise(entry, { decodeFileData: false })).toArray());
  const bytes = entry.isCompressed() ? inflateRawSync(packed, { maxOutputLength: entry.uncompressedSize }) : packed;
  if (crc32(bytes) !== entry.crc32) throw damaged("file");
  return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
}
