import { Buffer } from "node:buffer";
import { readPlainText } from "./plain-text.ts";
import { DocumentError, empty, scanned } from "./document-error.ts";
import { refusal } from "./foreign-formats.ts";
import { type Format, FORMATS, sniffFormat } from "./format.ts";
import type { Job, Mail, Reading, Sheet } from "./job.ts";
import { enforce, LIMITS, MB, sheetMemory } from "./limits.ts";
import type { ReadingPool } from "./reading-process.ts";

export { DocumentError } from "./document-error.ts";
export type { Sheet } from "./job.ts";

export interface ReaderOptions {
  /** How many files are read at once; never more than there are cores, or than three. */
  concurrency?: number;
  /** The time for one file, or for one page of OCR. */
  timeoutMs?: number;
}

export interface ReadOptions {
  filename?: string;
  signal?: AbortSignal;
  /** With `false`, a scan fails at once as `scanned`. */
  ocr?: boolean;
}

export type ReadDocument = Omit<Reading, "needsOcr"> & { format: Format };

/** Past this, decoding a message takes room as a spreadsheet does. */
const LARGE_MAIL = 8 * MB;

/** As many as fit in the limit of memory, with room for a large file. */
const MOST_THREADS = 3;

/** Turns files into text or rows. Anything that could hang runs where it can be stopped. */
export class DocumentReader {
  readonly #concurrency: number;
  readonly #timeoutMs: number | undefined;
  #pool?: Promise<ReadingPool>;
  #closing = new AbortController();

  constructor({ concurrency = MOST_THREADS, timeoutMs }: ReaderOptions = {}) {
    this.#concurrency = Math.max(1, Math.min(concurrency, MOST_THREADS, navigator.hardwareConcurrency));
    this.#timeoutMs = timeoutMs;
  }

  /** @throws {DocumentError} with the cause; or the signal's reason. */
  async read(bytes: Uint8Array, options: ReadOptions = {}): Promise<ReadDocument> {
    options.signal?.throwIfAborted();
    checkSize(bytes, "fileBytes");
    const format = sniffFormat(bytes, options.filename);
    if (FORMATS[format].holds === "preview") return { ...await this.#readPreview(bytes, options), format };
    const { needsOcr, ...document } = await this.#readAs(format, bytes, options);
    if (!/[\p{L}\p{N}]/u.test(document.text)) throw needsOcr ? scanned() : empty();
    if (needsOcr) {
      const message = "Some pages are pictures or have unreadable text, and were left out. Open the file to see them.";
      document.warnings = [...document.warnings ?? [], { code: "partly_read", message }];
    }
    return { ...document, format };
  }

  /**
   * Reads CSV, TSV or a workbook. Every cell is text, its dates are `YYYY-MM-DD`, and empty rows are kept, so that
   * a row's index gives the number that a spreadsheet program shows. @throws {DocumentError}
   */
  async readTable(bytes: Uint8Array, { signal }: Pick<ReadOptions, "signal"> = {}): Promise<Sheet[]> {
    checkSize(bytes, "sheetBytes");
    const format = sniffFormat(bytes, ".xls");
    if (FORMATS[format].holds !== "rows") throw refusal(bytes, { otherwise: "notRows" });
    const sheets = await this.#run<Sheet[]>({ bytes, format, memoryMb: sheetMemory(bytes) }, signal);
    if (!sheets.some(({ rows }) => rows.some((row) => row.some(Boolean)))) throw empty();
    return sheets;
  }

  /** Reads one message, from a mail server or from Outlook. @throws {DocumentError} */
  async readMail(bytes: Uint8Array): Promise<Mail> {
    checkSize(bytes, "mailBytes");
    const format = sniffFormat(bytes) === "msg" ? "msg" : "eml";
    return await this.#run<Mail>({
      bytes,
      format,
      memoryMb: bytes.length > LARGE_MAIL ? sheetMemory(bytes) : LIMITS.memoryMb,
    });
  }

  /** A PDF of its own for each list of page indexes. @throws {DocumentError} */
  async cutPages(
    pdf: Uint8Array,
    { pages, signal }: { pages: number[][]; signal?: AbortSignal },
  ): Promise<Uint8Array[]> {
    const files = await this.#run<string[]>({ bytes: pdf, format: "pdf", cut: pages }, signal);
    return files.map((base64) => Buffer.from(base64, "base64"));
  }

  /** Stops the reads under way and ends their process. The reader can be used again. */
  async close(): Promise<void> {
    this.#closing.abort();
    this.#closing = new AbortController();
    await (await this.#pool)?.close();
  }

  async #readPreview(bytes: Uint8Array, options: ReadOptions): Promise<ReadDocument> {
    const { preview, warnings } = await (await import("./office/apple-pages.ts")).previewOf(bytes);
    const document = await this.read(preview, options);
    return warnings.length > 0 ? { ...document, warnings: [...document.warnings ?? [], ...warnings] } : document;
  }

  async #readAs(format: Format, bytes: Uint8Array, { filename, signal, ocr = true }: ReadOptions): Promise<Reading> {
    if (format === "text" || format === "csv") return await readPlainText(bytes);
    const { holds } = FORMATS[format];
    if (format === "unknown") throw refusal(bytes, { filename, otherwise: "document" });
    if (holds === "mail" || format === "mbox") throw refusal(bytes, { otherwise: "mail" });
    if (holds === "rows" || holds === "files") throw refusal(bytes, { otherwise: holds });

    const reading = format === "image"
      ? { text: "", needsOcr: true }
      : await this.#run<Reading>({ bytes, format }, signal);
    if (!reading.needsOcr || !ocr) return reading;
    try {
      return await this.#run<Reading>({ bytes, format, ocr: true }, signal);
    } catch (error) {
      // A resume with thirty scanned certificates behind it is still worth its typed pages.
      if (error instanceof DocumentError && reading.text) return reading;
      throw error;
    }
  }

  async #run<Value>(job: Pick<Job, "bytes" | "format"> & Partial<Job>, signal?: AbortSignal): Promise<Value> {
    const stop = AbortSignal.any(signal ? [signal, this.#closing.signal] : [this.#closing.signal]);
    const timeoutMs = this.#timeoutMs ?? (job.ocr ? LIMITS.ocrPageMs : LIMITS.readMs);
    this.#pool ??= import("./reading-process.ts").then(({ ReadingPool }) => new ReadingPool(this.#concurrency));
    return await (await this.#pool).run<Value>({ ocr: false, timeoutMs, memoryMb: LIMITS.memoryMb, ...job }, stop);
  }
}

function checkSize(bytes: Uint8Array, limit: "fileBytes" | "sheetBytes" | "mailBytes"): void {
  if (bytes.length === 0) throw empty();
  enforce(limit, bytes.length);
}
