/** The entry of a reading thread: one job at a time, each under a time limit that can stop any loop. */
import { Script } from "node:vm";
import { parentPort } from "node:worker_threads";
import { DocumentError } from "./document-error.ts";
import { FORMATS } from "./format.ts";
import { failure, type Job, type Outcome, type Reading, type Sheet } from "./job.ts";
import { timedOut } from "./limits.ts";
import type { Pdfium } from "./pdf/pdfium.ts";

/**
 * Deno's `worker_threads` visits every index of a typed array and every item of a list in a message, which for a large
 * file takes seconds and gigabytes. So the bytes come as a bare buffer, and the reply goes back as JSON text.
 */
export interface Request extends Omit<Job, "bytes"> {
  buffer: ArrayBuffer;
}

export interface Reply {
  outcome: Outcome<Reading | Sheet[]>;
  /** The job was cut short or grew the thread's memory, so the thread should be replaced. */
  spent: boolean;
}

/** Gives `undefined` to pass the file on to PDFium. */
type Reader = (bytes: Uint8Array) => Reading | Sheet[] | undefined;

let pdfium: Pdfium | undefined;

// `terminate()` cannot stop a thread that is inside a loop; the timeout of `vm` can, in JavaScript and in WASM.
const runWork = new Script("readDocument()");

function before<Value>(deadline: number, work: () => Value): Value {
  Object.assign(globalThis, { readDocument: work });
  return runWork.runInThisContext({ timeout: Math.max(1, Math.ceil(deadline - performance.now())) });
}

async function read({ buffer, format, timeoutMs }: Request): Promise<Reply> {
  const bytes = new Uint8Array(buffer);
  if (format !== "pdf") {
    return { outcome: await FORMATS[format].read!(bytes).then((value) => ({ value }), failure), spent: false };
  }
  const { readSimplePdf: reader } = await import("./pdf/simple/read-simple-pdf.ts");
  const deadline = performance.now() + timeoutMs;
  const attempt = (work: () => ReturnType<Reader>): Reply | undefined => {
    try {
      const value = before(deadline, work);
      return value && { outcome: { value }, spent: pdfium?.isBloated ?? false };
    } catch (error) {
      const late = (error as { code?: string } | null)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
      const spent = pdfium?.isBloated || !(error instanceof DocumentError);
      return { outcome: failure(late ? timedOut(timeoutMs) : error), spent };
    }
  };

  const reply = attempt(() => reader(bytes));
  if (reply) return reply;
  const { readPdf } = await import("./pdf/read-pdf.ts");
  const engine = pdfium ??= await (await import("./pdf/pdfium.ts")).loadPdfium();
  return attempt(() => readPdf(engine, bytes))!;
}

parentPort?.on("message", async (request: Request) => parentPort?.postMessage(JSON.stringify(await read(request))));
