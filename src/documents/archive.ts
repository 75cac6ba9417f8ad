import { enforce } from "./limits.ts";
import { unpack } from "./zip.ts";
import { type ByteSource, inMemory, zipDirectory } from "./zip-directory.ts";

export interface ArchiveEntry {
  /** As the archive spells it, with `/` between folders. It is a label: never use it as a path to write to. */
  name: string;
  /** The unpacked size that the archive declares. */
  size: number;
  /** May be called at any time, also after the listing has ended. @throws {DocumentError} */
  bytes(): Promise<Uint8Array>;
}

/** Folders, and what Finder, Explorer and Office leave behind. */
const JUNK = /\/$|(?:^|\/)(?:__MACOSX\/|\.[^./]|~\$|thumbs\.db$|desktop\.ini$)/i;

/**
 * The files of a ZIP archive, given as a path or as bytes, in name order. Only the entry asked for is in memory.
 * @throws {DocumentError} when the archive is damaged or past a limit.
 */
export async function* archiveEntries(archive: string | Uint8Array): AsyncIterable<ArchiveEntry> {
  const source = typeof archive === "string" ? await onDisk(archive) : inMemory(archive);
  enforce("archiveBytes", source.size);
  const entries = zipDirectory(source).filter((entry) => !JUNK.test(entry.name));
  enforce("archiveFiles", entries.length);
  entries.sort((a, b) => a.name < b.name ? -1 : Number(a.name > b.name));
  for (const entry of entries) {
    yield {
      name: entry.name.replace(/\p{Cc}/gu, "_"),
      size: entry.size,
      bytes: () =>
        Promise.try(() => {
          enforce("fileBytes", entry.size);
          return unpack(source, entry);
        }),
    };
  }
}

async function onDisk(path: string): Promise<ByteSource> {
  const { size } = await Deno.stat(path);
  return {
    size,
    read(offset, length) {
      const bytes = new Uint8Array(Math.max(0, Math.min(length, size - offset)));
      const file = Deno.openSync(path);
      try {
        file.seekSync(offset, Deno.SeekMode.Start);
        for (let filled = 0; filled < bytes.length;) filled += file.readSync(bytes.subarray(filled)) ?? Infinity;
        return bytes;
      } finally {
        file.close();
      }
    },
  };
}
