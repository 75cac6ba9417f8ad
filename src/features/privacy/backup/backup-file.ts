import { Buffer } from "node:buffer";
import { basename, dirname, join } from "node:path";
import { realPath } from "../../../toolkit/file-system.ts";
import { ToolError } from "../../../toolkit/tool-error.ts";
import { damaged, decodeBackup, encodeBackup, type Heading, OPENING } from "./backup-format.ts";
import type { Rows } from "./backup-tables.ts";

const GZIP_MARK = [0x1f, 0x8b];
const PIECE_BYTES = 64 * 1024;
const DRAFT_ENDING = /^[\da-f-]{36}\.part$/;
/** A draft that nothing has been added to for this long was left by a backup that was killed. */
const ABANDONED_MS = 60 * 60_000;

function cannotWrite(cause: unknown): never {
  const advice = /no space|quota|too large/i.test(String(cause))
    ? "The disk has no room for the backup. Free some space, or name a file on another disk."
    : cause instanceof Deno.errors.NotFound
    ? "The folder for the backup does not exist. Make it, or name another."
    : "The backup cannot be written there. Check the folder's permissions, or name another.";
  throw new ToolError("BACKUP_NOT_WRITTEN", advice);
}

function cannotRead(cause: unknown): never {
  const advice = cause instanceof Deno.errors.NotFound
    ? "There is no such file. Check its name."
    : "The file cannot be read. Check its permissions.";
  throw new ToolError("BACKUP_NOT_READ", advice);
}

async function* unpacked(path: string): AsyncGenerator<Uint8Array> {
  const file = await Deno.open(path).catch(cannotRead);
  try {
    yield* file.readable.pipeThrough(new DecompressionStream("gzip"));
  } catch {
    throw damaged();
  }
}

/** Judged by the beginning alone. Undefined for a gzip file that is too damaged to tell. */
async function isBackup(path: string): Promise<boolean | undefined> {
  if (!(await Deno.stat(path).catch(cannotRead)).isFile) return false;
  const mark = new Uint8Array(GZIP_MARK.length);
  {
    using file = await Deno.open(path).catch(cannotRead);
    await file.read(mark);
  }
  if (!GZIP_MARK.every((byte, i) => mark[i] === byte)) return false;
  try {
    let text = "";
    for await (const chunk of unpacked(path)) {
      text += Buffer.from(chunk.subarray(0, OPENING.length)).toString("latin1");
      if (text.length >= OPENING.length) return text.startsWith(OPENING);
    }
  } catch {
    // As when it ends too soon.
  }
  return undefined;
}

/**
 * The path that a backup of this name is to be written to, with links resolved.
 *
 * @throws {ToolError} if a file is there that is neither empty nor a backup.
 */
export async function backupTarget(path: string): Promise<string> {
  const existing = await Deno.stat(path).catch(() => undefined);
  if (!existing) return join(await realPath(dirname(path)).catch(cannotWrite), basename(path));
  if (existing.isFile && existing.size === 0 || await isBackup(path)) return await realPath(path);
  throw new ToolError(
    "FILE_EXISTS",
    existing.isDirectory
      ? "That is a folder. Name a file inside it."
      : "A file of that name exists and is not a talent-mcp backup, so it was left alone. Choose another name.",
  );
}

/** Writes beside `path` and renames, so the name always holds a whole backup. Gives the size in bytes. */
export async function writeBackupFile(
  path: string,
  { heading, pages }: { heading: Heading; pages: AsyncIterable<Rows> },
): Promise<number> {
  const [folder, prefix] = [dirname(path), `.${basename(path)}.`];
  await removeDrafts(path, { idleForMs: ABANDONED_MS }).catch(() => {});
  const draft = join(folder, `${prefix}${crypto.randomUUID()}.part`);
  let size = 0;
  try {
    {
      using file = await Deno.open(draft, { write: true, createNew: true, mode: 0o600 }).catch(cannotWrite);
      const plain = ReadableStream.from(inPieces(encodeBackup(heading, pages)));
      for await (let chunk of plain.pipeThrough(new CompressionStream("gzip"))) {
        size += chunk.length;
        while (chunk.length > 0) chunk = chunk.subarray(await file.write(chunk).catch(cannotWrite));
      }
      await file.sync().catch(cannotWrite);
    }
    await Deno.rename(draft, path).catch(cannotWrite);
  } finally {
    await Deno.remove(draft).catch(() => {});
  }
  // This makes the new name survive a power cut. Windows cannot open a folder, and needs no such step.
  await Deno.open(folder).then((handle) => handle.sync().finally(() => handle.close())).catch(() => {});
  return size;
}

/** The compressor would otherwise hold a second copy of a whole line. */
async function* inPieces(lines: AsyncIterable<Uint8Array<ArrayBuffer>>): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  for await (const line of lines) {
    for (let at = 0; at < line.length; at += PIECE_BYTES) yield line.subarray(at, at + PIECE_BYTES);
  }
}

/** Deletes the unfinished backups of this name. */
export async function removeDrafts(path: string, { idleForMs = -Infinity } = {}): Promise<void> {
  const [folder, prefix] = [dirname(path), `.${basename(path)}.`];
  for await (const { name } of Deno.readDir(folder)) {
    if (!name.startsWith(prefix) || !DRAFT_ENDING.test(name.slice(prefix.length))) continue;
    const { mtime } = await Deno.stat(join(folder, name));
    if (mtime && Date.now() - mtime.getTime() > idleForMs) await Deno.remove(join(folder, name));
  }
}

export interface BackupFile {
  heading: Heading;
  /** Reads the file anew, and throws by its end at the latest if it is no longer what was checked. */
  pages(): AsyncIterable<Rows>;
}

/**
 * Reads the whole file once, so that a bad one is refused before any database is opened.
 *
 * @throws {ToolError} if it is missing, no backup, damaged, or in a newer format.
 */
export async function checkedBackupFile(path: string): Promise<BackupFile> {
  if (await isBackup(path) === false) {
    throw new ToolError(
      "NOT_A_BACKUP",
      "That is not a file made by talent-mcp backup, and nothing was restored. If a backup has been unpacked, zipped " +
        "or saved from an editor, use the file as it was written.",
    );
  }
  let heading: Heading | undefined;
  for await (const part of decodeBackup(unpacked(path))) if (!("table" in part)) heading = part;
  return {
    heading: heading!,
    async *pages() {
      for await (const part of decodeBackup(unpacked(path))) {
        if ("table" in part) yield part;
        else if (JSON.stringify(part) !== JSON.stringify(heading)) throw damaged();
      }
    },
  };
}
