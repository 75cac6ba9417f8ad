import { constants } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { isOwnText, SHEET_OPENING } from "../../domain/own-export.ts";
import type { Span } from "../../toolkit/audit/trail.ts";
import { isOpenElsewhere } from "../../toolkit/file-system.ts";
import { ToolError } from "../../toolkit/tool-error.ts";
import { digestOf } from "./digests.ts";

const LOGS = ["match_results.jsonl", "notifications.log"] as const;
export type ResultLog = typeof LOGS[number];

/** Far more than one call appends, which is all that a crash can leave unacknowledged. */
const TAIL_BYTES = 256 * 1024;

function unlessMissing(error: unknown): undefined {
  if (error instanceof Deno.errors.NotFound || (error as { code?: string }).code === "ENOENT") return undefined;
  throw error;
}

const partOf = (name: string): string => join(dirname(name), `.${basename(name)}.part`);

const CONTAINER = /^(?:mail [\d-]{10} \w{8}|.*?\.(eml|msg|mbox|zip|pdf|tiff?))(?=\/)/is;

/** The message, archive or PDF of several people that a file was taken out of. */
export const containerOf = (file: string): string | undefined => CONTAINER.exec(file)?.[0];
export const withContainerUnnamed = (file: string): string => file.replace(CONTAINER, "(name erased).$1");

/** Far more than the longest shortlist takes. */
const SHORTLIST_BYTES = 64 * 1024 * 1024;

/** The words of a shortlist that this program made, and nothing for any other file. */
async function shortlistText(path: string): Promise<string> {
  if ((await Deno.stat(path)).size > SHORTLIST_BYTES) return "";
  const bytes = await Deno.readFile(path), decoder = new TextDecoder();
  if (!/\.xlsx$/i.test(path)) return [decoder.decode(bytes)].find(isOwnText) ?? "";
  const { unzipSync } = await import("fflate/browser");
  const [strings] = Object.values(unzipSync(bytes, {
    filter: ({ name, originalSize }) => name === "xl/sharedStrings.xml" && originalSize <= SHORTLIST_BYTES,
  }));
  const text = decoder.decode(strings);
  return SHEET_OPENING.every((heading) => text.includes(`>${heading}<`)) ? text : "";
}

function notWritable(): never {
  throw new ToolError(
    "RESULTS_NOT_WRITABLE",
    "RESULTS_DIRECTORY cannot be written: it is full, read-only, or has a link where a result file belongs.",
  );
}

/** The only folder that tools write to. Names are the server's own, and no link is followed. */
export class ResultsFolder {
  constructor(readonly directory: string) {}

  /** Tells this folder from that of another process on the same database. */
  get mark(): string {
    return digestOf(this.directory);
  }

  /**
   * Appends each line whose key the end of the log does not hold yet, so that a retry after a crash adds nothing.
   * Callers hold the database's write lock, which keeps two processes from appending at once.
   */
  async appendOnce(log: ResultLog, lines: readonly { key: string; line: string }[]): Promise<void> {
    if (lines.length === 0) return;
    // Not O_APPEND: Windows cannot truncate a file that was opened with it.
    await this.#using(log, constants.O_RDWR | constants.O_CREAT, async (file) => {
      const { size } = await file.stat();
      const tail = Buffer.alloc(Math.min(size, TAIL_BYTES));
      await file.read(tail, 0, tail.length, size - tail.length);
      // A line that a crash cut short is taken off, and written again.
      const whole = tail.subarray(0, tail.lastIndexOf("\n") + 1);
      const end = size - tail.length + whole.length;
      if (end < size) await file.truncate(end);
      const written = whole.toString();
      const added = Buffer.from(
        lines.filter(({ key }) => !written.includes(key)).map(({ line }) => `${line}\n`).join(""),
      );
      for (let done = 0; done < added.length;) {
        done += (await file.write(added, done, added.length - done, end + done)).bytesWritten;
      }
    }).catch(notWritable);
  }

  /** Gives the file's path. */
  async write(name: string, content: Uint8Array | string): Promise<string> {
    const [path, draft] = [join(this.directory, name), partOf(name)];
    try {
      await Deno.remove(join(this.directory, draft)).catch(unlessMissing);
      await this.#using(
        draft,
        constants.O_WRONLY | constants.O_CREAT | constants.O_EXCL,
        (file) => file.writeFile(content),
      );
      await Deno.rename(join(this.directory, draft), path);
    } catch (error) {
      // No record says whom a draft names, so no erasure would find it.
      await Deno.remove(join(this.directory, draft)).catch(() => {});
      if (!isOpenElsewhere(error)) notWritable();
      throw new ToolError(
        "RESULTS_NOT_WRITABLE",
        `${name} is open in another program, such as Excel. Close it and try again.`,
      );
    }
    return path;
  }

  /** Deletes these files, and the subfolders that they leave empty. */
  async remove(names: readonly string[]): Promise<void> {
    for (const [folder, own] of Map.groupBy(names, dirname)) {
      if (await this.#isLink(folder)) continue;
      for (const name of own.flatMap((name) => [name, partOf(name)])) {
        await Deno.remove(join(this.directory, name)).catch(unlessMissing);
      }
      if (folder !== ".") await Deno.remove(join(this.directory, folder)).catch(() => {});
    }
  }

  /**
   * By their content, which also finds the reports of `match` and the copies that a person made here. An id in `spans`
   * counts only in a file that was there by the end of its span.
   */
  async shortlistsNaming(ids: readonly string[], spans: readonly Span[] = []): Promise<string[]> {
    const entries = await Array.fromAsync(Deno.readDir(this.directory)).catch(() => []);
    const [wanted, found] = [new Set(ids), [] as string[]];
    for (const { name } of entries.filter(({ name, isFile }) => isFile && /\.(?:html?|csv|xlsx)$/i.test(name))) {
      const path = join(this.directory, name), text = await shortlistText(path).catch(() => "");
      const savedAt = text && (await Deno.stat(path)).mtime!.toISOString();
      const isWanted = (id: string) =>
        wanted.has(id) || spans.some((span) => span.id === id && savedAt <= (span.until ?? savedAt));
      if (text.match(/cand_\w+/g)?.some(isWanted)) found.push(name);
    }
    return found.sort();
  }

  /**
   * Takes the lines about these candidates out of the logs, and deletes these exported files and all that list them.
   * The lines about those who came with them lose the name of the file that they shared.
   */
  async forget(
    { ids, cameWith, exports, spans }: Record<"ids" | "cameWith" | "exports", readonly string[]> & { spans: Span[] },
  ): Promise<void> {
    await this.remove([...exports, ...await this.shortlistsNaming([...ids, ...cameWith], spans)]);
    const unnamed = (line: string) =>
      cameWith.some((id) => line.includes(id))
        ? line.replace(/(?<="file":")(?:[^"\\]|\\.)*/, withContainerUnnamed)
        : line;
    const erased = new Set(ids);
    await this.#rewriteLogs((line) => line.match(/cand_\w+/g)?.some((id) => erased.has(id)) ? [] : [unnamed(line)]);
  }

  /** Puts another id in the lines about a candidate that hold any of these marks. */
  async reassign({ from, to, marks }: { from: string; to: string; marks: readonly string[] }): Promise<void> {
    await this.#rewriteLogs((line) => [marks.some((mark) => line.includes(mark)) ? line.replaceAll(from, to) : line]);
  }

  async #rewriteLogs(linesFor: (line: string) => string[]): Promise<void> {
    for (const log of LOGS) {
      const path = join(this.directory, log);
      if (!(await Deno.lstat(path).catch(unlessMissing))?.isFile) continue;
      const lines = (await Deno.readTextFile(path)).split("\n").slice(0, -1);
      await this.write(log, lines.flatMap(linesFor).map((line) => `${line}\n`).join(""));
    }
  }

  async #isLink(folder: string): Promise<boolean> {
    return folder !== "." && (await Deno.lstat(join(this.directory, folder)).catch(unlessMissing))?.isSymlink === true;
  }

  async #using(name: string, flags: number, work: (file: FileHandle) => Promise<void>): Promise<void> {
    if (await this.#isLink(dirname(name))) notWritable();
    await Deno.mkdir(join(this.directory, dirname(name)), { recursive: true });
    const path = join(this.directory, name);
    // Windows has no O_NOFOLLOW.
    if ((await Deno.lstat(path).catch(unlessMissing))?.isFile === false) notWritable();
    const file = await open(path, flags | (constants.O_NOFOLLOW ?? 0), 0o600);
    try {
      await work(file);
      await file.sync();
    } finally {
      await file.close();
    }
  }
}
