/** Sends files to `import_candidates`, a batch at a time. It goes on while she works on other screens. */
import { signal } from "@preact/signals";
import pLimit from "p-limit";
import { batchesOf } from "../../batches.ts";
import { begin, call, CallError, refusal } from "../../connection.ts";
import { asDocument, type ChosenFile } from "../../files.ts";
import { remembered } from "../../remembered.ts";
import type { Results } from "../../tools.ts";
import { counted } from "../../wording.ts";

type Imported = Results["import_candidates"];
type Result = Imported["results"][number];

export interface Report {
  counts: Record<string, number>;
  /** Those that she may have to act on. The plainly imported are only counted. */
  results: Result[];
}

const MB = 1024 * 1024;
/** As base64, still less than a team's server takes in one request. */
const BYTES_PER_CALL = 24 * MB;
const LARGEST_UPLOAD_MB = 100;
const MOST_LISTED = 500;
const TASK_POLL_MS = 400;

/** By job: how many files or rows are done, of how many. */
export const progress = signal<Record<string, { done: number; total: number } | undefined>>({});
export const lastReport = (jobId: string) => remembered<Report>(`import.${jobId}`);

addEventListener("beforeunload", (event) => Object.values(progress.value).some(Boolean) && event.preventDefault());

function note(jobId: string, results: Result[]): void {
  const [{ counts: before, results: listed } = { counts: {}, results: [] }, set] = lastReport(jobId);
  const counts: Report["counts"] = { ...before };
  for (const { status } of results) counts[status] = (counts[status] ?? 0) + 1;
  const notable = [...listed, ...results.filter(({ status, message }) => status !== "imported" || message)];
  set({
    counts,
    results: notable.sort((a, b) => Number(b.status === "failed") - Number(a.status === "failed")).slice(
      0,
      MOST_LISTED,
    ),
  });
}

/** One call, followed to its end if it becomes a task. */
export async function importCall(args: object, onProgress?: (done: number, total: number) => void): Promise<Imported> {
  const first = await begin("import_candidates", args);
  while (first.taskId) {
    await new Promise((resolve) => setTimeout(resolve, TASK_POLL_MS));
    const { status, progress, result } = await call("get_task", { taskId: first.taskId });
    if (progress) onProgress?.(progress.done, progress.total);
    if (status === "cancelled") throw new CallError("CANCELLED", "The import was stopped. What it had saved stays.");
    if (result?.success === false) throw refusal(String(result.error), String(result.message));
    if (result) return result as Imported;
  }
  return first;
}

async function documentsOf(batch: ChosenFile[], jobId: string) {
  const documents = await Promise.all(batch.map(async (chosen) => {
    try {
      if (chosen.file.size <= LARGEST_UPLOAD_MB * MB) return await asDocument(chosen);
      throw new Error(`The file is larger than ${LARGEST_UPLOAD_MB} MB. If it is a ZIP, unpack it and add the folder.`);
    } catch (error) {
      note(jobId, [{ file: chosen.path, status: "failed", message: (error as Error).message }]);
      return [];
    }
  }));
  return documents.flat();
}

const oneAtATime = pLimit(1);

/** `files` are uploads, or paths in the server's resume folder. `options` are further arguments of the tool. */
export function importFiles(jobId: string, files: ChosenFile[] | string[], options: object = {}): Promise<void> {
  const show = (now?: { done: number; total: number }) => progress.value = { ...progress.value, [jobId]: now };
  const listed = files.map((source) =>
    typeof source === "string"
      ? { source, file: source, size: 0 }
      : { source, file: source.path, size: source.file.size }
  );
  let done = 0;
  async function send(batch: (ChosenFile | string)[]) {
    const paths = batch.filter((each) => typeof each === "string");
    const documents = await documentsOf(batch.filter((each) => typeof each !== "string"), jobId);
    if (paths.length + documents.length === 0) return;
    const within = (part: number, parts: number) =>
      show({ done: done + part, total: files.length - batch.length + parts });
    const source = paths.length > 0 ? { files: paths } : { documents };
    note(jobId, (await importCall({ jobId, ...source, ...options }, within)).results);
  }
  async function run() {
    for (const batch of batchesOf(listed, BYTES_PER_CALL)) {
      show({ done, total: files.length });
      await send(batch.map(({ source }) => source)).catch(({ code, message }) => {
        // The counts of what came in would pass for the whole.
        const rest = ` The import stopped with ${counted(files.length - done, "file")} to go. Add them all again.`;
        throw new CallError(code, done > 0 ? message + rest : message);
      });
      done += batch.length;
    }
  }
  return oneAtATime(() => run().finally(() => show(undefined)));
}
