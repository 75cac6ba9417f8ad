/**
 * The entry of the reading process. Its threads read the files; this one only hands out jobs and watches the clock and
 * the memory. Nothing can stop a thread that is inside a loop, and no limit of V8's covers buffers and WASM memory, so
 * past a limit the whole process ends, and `reading-process.ts` deals with the jobs that it had.
 */
import pLimit from "p-limit";
import { scriptUrl } from "./assets.ts";
import { failure, OUT_OF_MEMORY, type Request } from "./job.ts";
import { MB, timedOut } from "./limits.ts";
import type { Report } from "./worker.ts";

/** In this time a thread can fill about 10 MB. */
const WATCH_MS = 10;

const [threads, memoryMb] = Deno.args.slice(-2).map(Number) as [number, number];
const turns = pLimit(threads);
const idle: Worker[] = [];
let watch: ReturnType<typeof setInterval> | undefined;

async function receive(length: number): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = new Uint8Array(length);
  for (let at = 0; at < length;) at += await Deno.stdin.read(bytes.subarray(at)) ?? Deno.exit(0);
  return bytes;
}

function answer(id: number, outcome: string): void {
  const bytes = new TextEncoder().encode(`${id} ${outcome}\n`);
  for (let sent = 0; sent < bytes.length;) sent += Deno.stdout.writeSync(bytes.subarray(sent));
}

function read(request: Request, bytes: Uint8Array<ArrayBuffer>): Promise<void> {
  const worker = idle.pop() ?? new Worker(scriptUrl("worker"), { type: "module" });
  const { promise, resolve } = Promise.withResolvers<void>();
  let clock: ReturnType<typeof setTimeout> | undefined;
  const giveUp = () => {
    answer(request.id, JSON.stringify(failure(timedOut(request.timeoutMs))));
    Deno.exit(0);
  };
  worker.onmessage = ({ data }: MessageEvent<Report>) => {
    clearTimeout(clock);
    if (data === "working") return void (clock = setTimeout(giveUp, request.timeoutMs));
    answer(request.id, data.outcome);
    if (data.spent) worker.terminate();
    else idle.push(worker);
    resolve();
  };
  worker.postMessage({ ...request, bytes }, [bytes.buffer]);
  return promise;
}

function checkMemory(): void {
  if (Deno.memoryUsage().rss > memoryMb * MB) Deno.exit(OUT_OF_MEMORY);
  if (turns.activeCount > 0) return;
  clearInterval(watch);
  watch = undefined;
}

while (true) {
  const [requestSize, fileSize] = new Uint32Array((await receive(8)).buffer);
  const request: Request = JSON.parse(new TextDecoder().decode(await receive(requestSize!)));
  void turns(read, request, await receive(fileSize!));
  watch ??= setInterval(checkMemory, WATCH_MS);
}
