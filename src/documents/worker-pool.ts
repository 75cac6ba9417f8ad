import { Worker } from "node:worker_threads";
import { scriptUrl } from "./assets.ts";
import { type Job, type Reading, type Sheet, unwrap } from "./job.ts";
import { LIMITS, timedOut, tooLarge } from "./limits.ts";
import { Slots } from "./slots.ts";
import type { Reply, Request } from "./worker.ts";

/** An idle thread holds PDFium's memory, which a server that is asked nothing should give back. */
const IDLE_MS = 30_000;
/** Time for a thread to start and to report its own timeout. It also ends the wait for one that died in silence. */
const GRACE_MS = 15_000;

/** Reading threads, started when first needed and replaced when a file wears one out. */
export class WorkerPool {
  readonly #slots: Slots;
  readonly #idle = new Map<Worker, ReturnType<typeof setTimeout>>();

  constructor(size: number) {
    this.#slots = new Slots(size);
  }

  run(job: Job, signal: AbortSignal): Promise<Reading | Sheet[]> {
    return this.#slots.run(async () => {
      signal.throwIfAborted();
      const worker = this.#take();
      let reply: Reply | undefined;
      try {
        reply = await ask(worker, job, signal);
        return unwrap(reply.outcome);
      } finally {
        worker.unref();
        if (reply && !reply.spent) this.#rest(worker);
        else void worker.terminate();
      }
    }, signal);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#idle.keys()].map((worker) => this.#wake(worker).terminate()));
  }

  #take(): Worker {
    const [idle] = this.#idle.keys();
    if (!idle) {
      const resourceLimits = { maxOldGenerationSizeMb: LIMITS.memoryMb };
      // An error that comes after its job was given up must not reach the process.
      return new Worker(scriptUrl("worker"), { resourceLimits }).on("error", () => {});
    }
    idle.ref();
    return this.#wake(idle);
  }

  #rest(worker: Worker): void {
    const timer = setTimeout(() => void this.#wake(worker).terminate(), IDLE_MS);
    Deno.unrefTimer(timer);
    this.#idle.set(worker, timer);
  }

  #wake(worker: Worker): Worker {
    clearTimeout(this.#idle.get(worker));
    this.#idle.delete(worker);
    return worker;
  }
}

async function ask(worker: Worker, job: Job, signal: AbortSignal): Promise<Reply> {
  const { promise, resolve, reject } = Promise.withResolvers<string>();
  const onError = (error: Error & { code?: string }) =>
    reject(error.code === "ERR_WORKER_OUT_OF_MEMORY" ? tooLarge("memoryMb") : error);
  const onAbort = () => reject(signal.reason);
  const timer = setTimeout(() => reject(timedOut(job.timeoutMs)), job.timeoutMs + GRACE_MS);
  worker.on("message", resolve).on("error", onError);
  signal.addEventListener("abort", onAbort);
  try {
    const { buffer } = new Uint8Array(job.bytes);
    worker.postMessage({ buffer, format: job.format, timeoutMs: job.timeoutMs } satisfies Request, [buffer]);
    return JSON.parse(await promise);
  } finally {
    clearTimeout(timer);
    worker.off("message", resolve).off("error", onError);
    signal.removeEventListener("abort", onAbort);
  }
}
