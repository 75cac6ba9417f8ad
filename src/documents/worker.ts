/** The entry of a thread in the reading process. It reads one file at a time, and `child.ts` keeps it within limits. */
import { DocumentError } from "./document-error.ts";
import { FORMATS } from "./format.ts";
import { failure, type Job, type Mail, type Reading, type Sheet } from "./job.ts";

/** `working` starts the clock afresh. `outcome` is JSON; a thread that is `spent` is replaced. */
export type Report = "working" | { outcome: string; spent: boolean };

const thread = self as unknown as { onmessage(event: MessageEvent<Job>): void; postMessage(report: Report): void };
const working = () => thread.postMessage("working");

async function read({ bytes, format, ocr, cut }: Job): Promise<Reading | Sheet[] | Mail | string[]> {
  if (cut) return await (await import("./pdf/cut-pages.ts")).cutPages(bytes, cut);
  if (!ocr) return await FORMATS[format].read!(bytes);
  return await (await import("./ocr/read-scan.ts")).readScan(bytes, { format, onAttempt: working });
}

thread.onmessage = async ({ data: job }) => {
  working();
  let outcome: string, spent = false;
  try {
    outcome = JSON.stringify({ value: await read(job) });
  } catch (error) {
    outcome = JSON.stringify(failure(error));
    // An engine that crashed, or was refused memory, cannot be trusted with another file.
    spent = !(error instanceof DocumentError) || error.reason === "too_large";
  }
  thread.postMessage({ outcome, spent });
};
