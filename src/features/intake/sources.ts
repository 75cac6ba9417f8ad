import { Buffer } from "node:buffer";
import { basename, extname } from "node:path";
import pMap from "p-map";
import { archiveEntries } from "../../documents/archive.ts";
import { FORMATS, sniffFormat } from "../../documents/format.ts";
import { LIMITS } from "../../documents/limits.ts";
import { mboxMessages } from "../../documents/mail/mbox.ts";
import { decodeText } from "../../documents/plain-text.ts";
import { isOwnSheet, isOwnText } from "../../domain/own-export.ts";
import { beginsLikeSheet } from "../../domain/sheet/columns.ts";
import { ToolError } from "../../toolkit/tool-error.ts";
import type { App } from "../shared/app.ts";
import { digestOf, digestOfFile } from "../shared/digests.ts";
import { clipped, invalid } from "../shared/failures.ts";
import { bytesOfFile, bytesOfInline, fileFault, type InlineDocument } from "../shared/files.ts";
import { type FolderFile, readHead } from "../shared/resume-folder.ts";
import { type Incoming, type Origin, ownExport, partOf } from "./arrival.ts";
import { mailArrivals } from "./mail-files.ts";
import { sheetArrivals, type SheetOptions } from "./sheets.ts";

export interface Sources {
  path?: string;
  files?: string[];
  documents?: InlineDocument[];
}

type Arrivals = AsyncGenerator<Incoming>;

/** A file to import. `open` may throw the file's fault. */
interface Source {
  file: string;
  open(): Arrivals | Promise<never>;
}

const HEAD_BYTES = 4096;

async function firstLines(bytes: Uint8Array): Promise<string[]> {
  if (bytes.length <= HEAD_BYTES) return (await decodeText(bytes)).split("\n").filter(Boolean);
  // Cut inside a character, UTF-8 would pass for another encoding.
  const end = Math.max(bytes.lastIndexOf(0x0a, HEAD_BYTES), bytes.lastIndexOf(0x0d, HEAD_BYTES)) + 1;
  return (await decodeText(bytes.subarray(0, end))).split("\n").slice(0, -1).filter(Boolean);
}

/** Turns what a caller named into resumes and rows, one at a time, so that an archive is never in memory whole. */
export class Unpacker {
  constructor(private readonly app: App, private readonly options: SheetOptions & { onParts(count: number): void }) {}

  /** @throws {ToolError} when the request as a whole is wrong. One bad file is no such fault. */
  async sources({ path, files = [], documents = [] }: Sources): Promise<Source[]> {
    const { folder } = this.app;
    if (path === undefined && files.length + documents.length === 0) {
      throw invalid("Give path, files or documents to import.");
    }
    if (files.length > 0) await folder.root();
    const onDisk = (found: FolderFile): Source => ({ file: found.file, open: () => this.#fromDisk(found) });
    const failing = (file: string, fault: unknown): Source => ({ file, open: () => Promise.reject(fault) });

    const sources: Source[] = [];
    if (path !== undefined && (await folder.isDirectory(path) ?? extname(path) === "")) {
      const { files, skipped } = await folder.list(path);
      sources.push(
        ...files.map(onDisk),
        ...skipped.map(({ file, error, message }) => failing(file, new ToolError(error, message))),
      );
    } else if (path !== undefined) sources.push(onDisk(await folder.file(path)));
    const locate = (given: string) => folder.file(given).then(onDisk, (fault) => failing(basename(given), fault));
    sources.push(...await pMap(files, locate, { concurrency: this.app.settings.batchConcurrency }));
    for (const document of documents) {
      const file = clipped(document.filename.replace(/\p{Cc}/gu, "_"), 500);
      sources.push({ file, open: () => this.#fromInline(file, document) });
    }
    return sources;
  }

  async *arrivals({ file, open }: Source): Arrivals {
    try {
      yield* await open();
    } catch (error) {
      yield { file, fault: fileFault(error) };
    }
  }

  async *#fromDisk(found: FolderFile): Arrivals {
    const { file, path, size } = found;
    const format = size > LIMITS.fileBytes ? sniffFormat(await readHead(path)) : undefined;
    if (!format || FORMATS[format].holds !== "files") {
      return yield* this.#fromBytes(await bytesOfFile(found, "sheetBytes"), { file, folder: this.app.folder.mark });
    }
    const origin = { file, inbox: { digest: await digestOfFile(path), entry: "", folder: this.app.folder.mark } };
    yield* guarded(origin, format === "zip" ? this.#fromArchive(path, origin) : this.#fromMbox(path, origin));
  }

  async *#fromInline(file: string, document: InlineDocument): Arrivals {
    const bytes = bytesOfInline(document);
    try {
      this.app.folder.checkAllowed(file);
    } catch (error) {
      return yield { file, inbox: { digest: digestOf(bytes), entry: "", folder: "" }, fault: fileFault(error) };
    }
    yield* this.#fromBytes(bytes, { file, folder: "" });
  }

  #fromBytes(bytes: Uint8Array, { file, folder }: { file: string; folder?: string }): Arrivals {
    const origin = { file, inbox: { digest: digestOf(bytes), entry: "", folder } };
    const format = sniffFormat(bytes, file);
    return guarded(
      origin,
      format === "zip" ? this.#fromArchive(bytes, origin) : this.#fromPart(bytes, origin, format),
    );
  }

  async *#fromArchive(
    archive: string | Uint8Array,
    { file, inbox }: Required<Pick<Origin, "file" | "inbox">>,
  ): Arrivals {
    const entries = await Array.fromAsync(archiveEntries(archive));
    if (entries.length === 0) throw new ToolError("EXTRACTION_FAILED", "The ZIP archive holds no files.");
    this.options.onParts(entries.length);
    for (const [i, entry] of entries.entries()) {
      const origin = { file: `${file}/${clipped(entry.name, 500)}`, inbox: { ...inbox, entry: String(i + 1) } };
      try {
        this.app.folder.checkAllowed(entry.name);
        yield* this.#fromPart(await entry.bytes(), origin);
      } catch (error) {
        yield { ...origin, fault: fileFault(error) };
      }
    }
  }

  async *#fromMbox(mbox: string | Uint8Array, whole: Origin): Arrivals {
    let number = 0;
    for await (const bytes of mboxMessages(mbox)) {
      const origin = partOf(whole, { name: `message ${++number}`, number });
      if (number > 1) this.options.onParts(2);
      yield* guarded(origin, mailArrivals(bytes, { app: this.app, origin }));
    }
  }

  async *#fromPart(bytes: Uint8Array, origin: Origin, format = sniffFormat(bytes, origin.file)): Arrivals {
    if (format === "mbox") return yield* this.#fromMbox(bytes, origin);
    if (FORMATS[format].holds === "mail") return yield* mailArrivals(bytes, { app: this.app, origin });
    if (isOwnText(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("latin1"))) throw ownExport();
    if (FORMATS[format].holds === "rows" || (format === "text" && beginsLikeSheet(await firstLines(bytes)))) {
      const sheets = await this.app.reader.readTable(bytes);
      if (sheets.some(({ rows }) => isOwnSheet(rows))) throw ownExport();
      this.options.onParts(sheets.reduce((count, { rows }) => count + rows.length - 1, 0));
      return yield* sheetArrivals(sheets, { origin, options: this.options });
    }
    const digest = origin.inbox?.entry === "" ? origin.inbox.digest : digestOf(bytes);
    yield { ...origin, digest, bytes, isPlainText: format === "text" };
  }
}

/** A fault of the file becomes a failure that still carries the file's digest. */
export async function* guarded(origin: Origin, arrivals: Arrivals): Arrivals {
  try {
    yield* arrivals;
  } catch (error) {
    yield { ...origin, fault: fileFault(error) };
  }
}
