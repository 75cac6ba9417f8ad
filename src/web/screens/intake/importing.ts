/** Sends files to `import_candidates`, a few at a time. It goes on while she works on other screens. */
import { signal } from "@preact/signals";
import pLimit from "p-limit";
import { begin, call, CallError } from "../../connection.ts";
import { asDocument, type ChosenFile } from "../../files.ts";
import { remembered } from "../../remembered.ts";
import type { Results } from "../../tools.ts";

type Imported = Results["import_candidates"];
type Result = Imported["results"][number];

export interface Report {
  counts: Record<string, number>;
  /** Those that she may have to act on. The plainly imported are only counted. */
  results: Result[];
}

const MB = 1024 * 1024;
const BATCH = { files: 10, bytes: 8 * MB };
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
    if (result?.success === false) throw new CallError(String(result.error), String(result.message));
    if (result) return result as Imported;
  }
  return first;
}

function batchesOf(files: ChosenFile[]): ChosenFile[][] {
  const batches: ChosenFile[][] = [];
  for (const chosen of files) {
    const last = batches.at(-1), bytes = last?.reduce((sum, { file }) => sum + file.size, chosen.file.size) ?? Infinity;
    if (last && last.length < BATCH.files && bytes <= BATCH.bytes) last.push(chosen);
    else batches.push([chosen]);
  }
  return batches;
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
  async function send(source: object, { done, count }: { done: number; count: number }) {
    const within = (part: number, parts: number) => show({ done: done + part, total: files.length - count + parts });
    note(jobId, (await importCall({ jobId, ...source, ...options }, within)).results);
    show({ done: done + count, total: files.length });
  }
  async function run() {
    show({ done: 0, total: files.length });
    let done = 0;
    for (const batch of batchesOf(files.filter((file) => typeof file !== "string"))) {
      const documents = await documentsOf(batch, jobId);
      if (documents.length > 0) await send({ documents }, { done, count: batch.length });
      done += batch.length;
    }
    for (; done < files.length; done += BATCH.files) {
      const paths = files.slice(done, done + BATCH.files);
      await send({ files: paths }, { done, count: paths.length });
    }
  }
  return oneAtATime(() => run().finally(() => show(undefined)));
}
