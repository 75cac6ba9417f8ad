import { basename, dirname, extname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { FORMATS, sniffFormat, SUPPORTED_EXTENSIONS } from "../../documents/format.ts";
import { LIMITS, tooLarge } from "../../documents/limits.ts";
import { realPath } from "../../toolkit/file-system.ts";
import { ToolError } from "../../toolkit/tool-error.ts";
import { visible } from "../../toolkit/visible.ts";
import type { AppSettings } from "./app.ts";
import { digestOf } from "./digests.ts";
import { invalid, quoted } from "./failures.ts";

/** A regular file inside the resume folder. */
export interface FolderFile {
  /** Relative to the folder, with `/`. The only form that a result may show. */
  file: string;
  path: string;
  size: number;
  modifiedAt: Date | null;
  /** When anything about it last changed. Unlike the date above, no copy can preserve it. */
  changedAt: number;
}

/** A file that cannot be read, and why. */
export interface FileFailure {
  file: string;
  error: string;
  message: string;
}

/** What Office, Finder, Explorer and browsers leave beside real files. */
const JUNK =
  /^(?:\.|~\$|~.*\.tmp$|__MACOSX$|thumbs\.db$|desktop\.ini$)|(?:\.(?:part|partial|filepart|crdownload|download|opdownload|tmp|swp)|~)$/i;
/** What the results folder holds, should it be the resume folder itself. */
const RESULT_FILE = /^(?:match_results\.jsonl|notifications\.log|shortlist-job_\w+(?:-blind)?\.\w+)$/;
const BINARY_DOCUMENTS = ["pdf", "docx", "rtf", "odt", "image"];
const HEAD_BYTES = 4096;

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

export async function readHead(path: string): Promise<Uint8Array> {
  using file = await Deno.open(path);
  const head = new Uint8Array(HEAD_BYTES);
  return head.subarray(0, await file.read(head) ?? 0);
}

/** Resolves links as far as the path exists, so that a missing file is judged by where it would be. */
async function locate(path: string): Promise<string> {
  const real = await realPath(path).catch(() => undefined);
  if (real !== undefined || dirname(path) === path) return real ?? path;
  const parent = await locate(dirname(path));
  // Results show names without their invisible characters, and callers send back what they were shown.
  const siblings = await Array.fromAsync(Deno.readDir(parent)).catch(() => []);
  const meant = siblings.find(({ name }) => visible(name).normalize() === basename(path).normalize())?.name;
  const found = join(parent, meant ?? basename(path));
  return await realPath(found).catch(() => found);
}

export const cannotOpen = (): ToolError =>
  new ToolError("EXTRACTION_FAILED", "It cannot be opened: it is gone, in use, or not readable by this user.");

const SIZE_LIMITS = {
  document: "fileBytes",
  preview: "fileBytes",
  rows: "sheetBytes",
  files: "archiveBytes",
  mail: "mailBytes",
} as const;

/** By the first bytes alone, so that a huge file is refused without being read or hashed. */
async function checkSize(path: string, size: number): Promise<void> {
  if (size <= LIMITS.fileBytes) return;
  const format = sniffFormat(await readHead(path).catch(() => Promise.reject(cannotOpen())), path);
  const limit = format === "mbox" ? "mboxBytes" : SIZE_LIMITS[FORMATS[format].holds];
  if (size > LIMITS[limit]) throw new ToolError("EXTRACTION_FAILED", tooLarge(limit).message, { cause: "too_large" });
}

/** The one gate between a caller's paths and the disk. */
export class ResumeFolder {
  constructor(
    private readonly settings: Pick<AppSettings, "resumeDirectory" | "resultsDirectory" | "allowedExtensions">,
    /** The files that belong to another team. */
    private readonly hidden: () => Promise<ReadonlySet<string>> = () => Promise.resolve(new Set()),
  ) {}

  get extensions(): readonly string[] {
    return this.settings.allowedExtensions ?? SUPPORTED_EXTENSIONS;
  }

  /** Tells this folder from others that a database has been used with, without giving its path away. */
  get mark(): string | undefined {
    const { resumeDirectory } = this.settings;
    return resumeDirectory && digestOf(resolve(resumeDirectory)).slice(0, 12);
  }

  /** @throws {ToolError} `DIRECTORY_NOT_FOUND` */
  async root(): Promise<string> {
    const { resumeDirectory } = this.settings;
    const root = resumeDirectory && await realPath(resumeDirectory).catch(() => undefined);
    if (root && (await Deno.stat(root)).isDirectory) return root;
    throw new ToolError(
      "DIRECTORY_NOT_FOUND",
      resumeDirectory
        ? "The folder that RESUME_DIRECTORY names does not exist. Create it, or correct the setting."
        : "No resume folder is set, so no path can be read. Set RESUME_DIRECTORY in the server's environment, or " +
          "pass the files to import_candidates as documents.",
    );
  }

  async #locate(given: string): Promise<{ root: string; path: string; info?: Deno.FileInfo }> {
    const root = await this.root();
    const named = resolve(root, given);
    // Merely looking up \\host\share makes Windows send the user's credentials there.
    const isForeignShare = named.startsWith("\\\\") && !isInside(root, named);
    const path = given.includes("\0") || isForeignShare ? undefined : await locate(named);
    if (path === undefined || !isInside(root, path)) {
      throw invalid("That path leads outside RESUME_DIRECTORY. Give a path inside it, as list_resumes shows them.");
    }
    return { root, path, info: await Deno.stat(path).catch(() => undefined) };
  }

  async isDirectory(given: string): Promise<boolean | undefined> {
    return (await this.#locate(given)).info?.isDirectory;
  }

  /** @throws {ToolError} unless this is a file of an allowed type inside the folder. */
  async file(given: string): Promise<FolderFile> {
    const { root, path, info } = await this.#locate(given);
    if (!info?.isFile || (await this.hidden()).has(portable(relative(root, path)))) {
      throw new ToolError(
        "RESUME_NOT_FOUND",
        `The resume folder has no file ${quoted(basename(given))} there. list_resumes shows what it has.`,
      );
    }
    await this.#checkType(path);
    await checkSize(path, info.size);
    return described(relative(root, path), { path, info });
  }

  /** The files in a folder and its subfolders, in name order, and those that are plainly not readable. */
  async list(directory = ""): Promise<{ files: FolderFile[]; skipped: FileFailure[] }> {
    const { root, path: start, info } = await this.#locate(directory);
    if (!info?.isDirectory) {
      throw new ToolError(
        "DIRECTORY_NOT_FOUND",
        `The resume folder has no folder ${quoted(basename(directory))} there. Give "." for all of it.`,
      );
    }
    const { resultsDirectory, allowedExtensions } = this.settings;
    const results = resultsDirectory && await locate(resultsDirectory);
    const [files, skipped, visited] = [[] as FolderFile[], [] as FileFailure[], new Set([start, results])];

    const visit = async (shown: string, isLink: boolean): Promise<void> => {
      const path = isLink ? await realPath(shown) : shown;
      if (!isInside(root, path)) throw invalid("It is a link that leads outside the resume folder. Copy the file in.");
      const info = await Deno.stat(path);
      if (info.isDirectory && !visited.has(path)) await walk(path);
      if (!info.isFile || (allowedExtensions && !allowedExtensions.includes(extname(path).toLowerCase()))) return;
      await this.#checkType(path);
      await checkSize(path, info.size);
      files.push(described(relative(root, shown), { path, info }));
    };
    const walk = async (folder: string): Promise<void> => {
      visited.add(folder);
      const entries = (await Array.fromAsync(Deno.readDir(folder))).sort(byName((entry) => entry.name));
      for (const { name, isSymlink } of entries) {
        if (JUNK.test(name) || (folder === results && RESULT_FILE.test(name))) continue;
        await visit(join(folder, name), isSymlink).catch((cause) => {
          const { label, message } = cause instanceof ToolError ? cause : cannotOpen();
          skipped.push({ file: portable(relative(root, join(folder, name))), error: label, message });
        });
      }
    };
    await walk(start).catch(() => {
      throw new ToolError("DIRECTORY_NOT_FOUND", "The folder cannot be listed: this user may not read it.");
    });
    const hidden = await this.hidden();
    const isShown = ({ file }: { file: string }) => !hidden.has(file);
    return { files: files.filter(isShown).sort(byName(({ file }) => file)), skipped: skipped.filter(isShown) };
  }

  /** @throws {ToolError} `UNSUPPORTED_FILE_TYPE` if the operator's list of extensions leaves this name out. */
  checkAllowed(name: string): void {
    const { allowedExtensions } = this.settings;
    if (!allowedExtensions || allowedExtensions.includes(extname(name).toLowerCase())) return;
    throw new ToolError("UNSUPPORTED_FILE_TYPE", `ALLOWED_EXTENSIONS permits only ${allowedExtensions.join(", ")}.`);
  }

  /** An odd extension is forgiven where the bytes are plainly a document. Text could be anything, such as a key. */
  async #checkType(path: string): Promise<void> {
    this.checkAllowed(path);
    const extension = extname(path).toLowerCase();
    if (this.settings.allowedExtensions || extension === "" || SUPPORTED_EXTENSIONS.includes(extension)) return;
    const head = await readHead(path).catch(() => Promise.reject(cannotOpen()));
    if (BINARY_DOCUMENTS.includes(sniffFormat(head))) return;
    throw new ToolError(
      "UNSUPPORTED_FILE_TYPE",
      `Files of type ${quoted(extension)} cannot be read. Save it as PDF, DOCX or text.`,
    );
  }
}

const portable = (path: string): string => path.split(sep).join("/");
const byName = <Item>(name: (item: Item) => string) => (a: Item, b: Item) =>
  name(a) < name(b) ? -1 : Number(name(a) > name(b));

/** The runtime cuts `ctime` to whole seconds. `mtime` gives the rest, unless a copy has kept an older one. */
function lastChange({ ctime, mtime }: Deno.FileInfo): number {
  const [second, written] = [Number(ctime ?? mtime), Number(mtime)];
  return written >= second && written < second + 1000 ? written : second + 999;
}

function described(file: string, { path, info }: { path: string; info: Deno.FileInfo }): FolderFile {
  return {
    file: portable(file),
    path,
    size: info.size,
    modifiedAt: info.mtime,
    changedAt: lastChange(info),
  };
}
