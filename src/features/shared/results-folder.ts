import { constants } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { join } from "node:path";
import { ToolError } from "../../toolkit/tool-error.ts";

const LOGS = ["match_results.jsonl", "notifications.log"] as const;
export type ResultLog = typeof LOGS[number];

/** Far more than one call appends, which is all that a crash can leave unacknowledged. */
const TAIL_BYTES = 256 * 1024;

function unlessMissing(error: unknown): undefined {
  if (error instanceof Deno.errors.NotFound || (error as { code?: string }).code === "ENOENT") return undefined;
  throw error;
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

  /**
   * Appends each line whose key the end of the log does not hold yet, so that a retry after a crash adds nothing.
   * Callers hold the database's write lock, which keeps two processes from appending at once.
   */
  async appendOnce(log: ResultLog, lines: readonly { key: string; line: string }[]): Promise<void> {
    if (lines.length === 0) return;
    await this.#using(log, constants.O_RDWR | constants.O_APPEND | constants.O_CREAT, async (file) => {
      const { size } = await file.stat();
      const tail = Buffer.alloc(Math.min(size, TAIL_BYTES));
      await file.read(tail, 0, tail.length, size - tail.length);
      // A line that a crash cut short is taken off, and written again.
      const whole = tail.subarray(0, tail.lastIndexOf("\n") + 1);
      if (whole.length < tail.length) await file.truncate(size - tail.length + whole.length);
      await file.appendFile(lines.filter(({ key }) => !whole.includes(key)).map(({ line }) => `${line}\n`).join(""));
    }).catch(notWritable);
  }

  /** Gives the file's path. */
  async write(name: string, content: Uint8Array | string): Promise<string> {
    const [path, draft] = [join(this.directory, name), `.${name}.part`];
    try {
      await Deno.remove(join(this.directory, draft)).catch(unlessMissing);
      await this.#using(
        draft,
        constants.O_WRONLY | constants.O_CREAT | constants.O_EXCL,
        (file) => file.writeFile(content),
      );
      await Deno.rename(join(this.directory, draft), path);
    } catch {
      // No record says whom a draft names, so no erasure would find it.
      await Deno.remove(join(this.directory, draft)).catch(() => {});
      notWritable();
    }
    return path;
  }

  /** Takes the lines about these candidates out of the logs, and deletes these exported files. */
  async forget({ ids, exports }: { ids: readonly string[]; exports: readonly string[] }): Promise<void> {
    for (const name of exports.flatMap((name) => [name, `.${name}.part`])) {
      await Deno.remove(join(this.directory, name)).catch(unlessMissing);
    }
    for (const log of LOGS) {
      const path = join(this.directory, log);
      if (!(await Deno.lstat(path).catch(unlessMissing))?.isFile) continue;
      const lines = (await Deno.readTextFile(path)).split("\n").slice(0, -1);
      const erased = new Set(ids);
      const kept = lines.filter((line) => !line.match(/cand_\w+/g)?.some((id) => erased.has(id)));
      await this.write(log, kept.map((line) => `${line}\n`).join(""));
    }
  }

  async #using(name: string, flags: number, work: (file: FileHandle) => Promise<void>): Promise<void> {
    await Deno.mkdir(this.directory, { recursive: true });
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
