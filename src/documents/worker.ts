/** The entry of a reading thread: one job at a time, each under a time limit that can stop any loop. */
import { Script } from "node:vm";
import { parentPort } from "node:worker_threads";
import { DocumentError } from "./document-error.ts";
import type { Format } from "./format.ts";
import { failure, type Job, type Outcome, type Reading, type Sheet } from "./job.ts";
import { timedOut } from "./limits.ts";

export interface Reply {
  outcome: Outcome<Reading | Sheet[]>;
  /** The job was cut short or grew the thread's memory, so the thread should be replaced. */
  spent: boolean;
}

type Reader = (bytes: Uint8Array) => Reading | Sheet[];

let isBloated = () => false;

const READERS: Partial<Record<Format, () => Promise<Reader>>> = {
  async pdf() {
    const [{ readPdf }, { loadPdfium }] = await Promise.all([import("./pdf/read-pdf.ts"), import("./pdf/pdfium.ts")]);
    const pdfium = await loadPdfium();
    isBloated = () => pdfium.isBloated;
    return (bytes) => readPdf(pdfium, bytes);
  },
  docx: async () => (await import("./office/docx.ts")).readDocx,
  doc: async () => (await import("./office/docx.ts")).readWordXml,
  odt: async () => (await import("./office/odt.ts")).readOdt,
  rtf: async () => (await import("./office/rtf.ts")).readRtf,
  html: async () => (await import("./web-page.ts")).readWebPage,
  json: async () => (await import("./json-resume.ts")).readJsonResume,
  xlsx: async () => (await import("./sheets/xlsx.ts")).readXlsx,
  csv: async () => (await import("./sheets/csv.ts")).readCsv,
};

// `terminate()` cannot stop a thread that is inside a loop; the timeout of `vm` can, in JavaScript and in WASM.
const runWork = new Script("readDocument()");

function withinTime<Value>(work: () => Value, timeout: number): Value {
  Object.assign(globalThis, { readDocument: work });
  return runWork.runInThisContext({ timeout });
}

const loaded = new Map<Format, Reader>();

parentPort?.on("message", async ({ bytes, format, timeoutMs }: Job) => {
  const read = loaded.get(format) ?? await READERS[format]!();
  loaded.set(format, read);
  let reply: Reply;
  try {
    reply = { outcome: { value: withinTime(() => read(bytes), timeoutMs) }, spent: isBloated() };
  } catch (error) {
    const late = (error as { code?: string } | null)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    reply = {
      outcome: failure(late ? timedOut(timeoutMs) : error),
      spent: isBloated() || !(error instanceof DocumentError),
    };
  }
  parentPort?.postMessage(reply);
});
