import pLimit, { type LimitFunction } from "p-limit";
import { childArguments } from "./assets.ts";
import { type Job, OUT_OF_MEMORY, type Outcome, type Request, unwrap } from "./job.ts";
import { LIMITS, outOfMemory } from "./limits.ts";

/** An idle process holds memory, which a server that is asked nothing should give back. */
const IDLE_MS = 30_000;

/** The process ended before it answered. */
class Ended extends Error {
  constructor(readonly status: Deno.CommandStatus) {
    super(`The process that reads files ended with ${status.signal ?? `code ${status.code}`}. Install it again.`);
  }

  /** V8 and the system's own killer end a process by a signal; Windows has none, and gives a code of its own. */
  get forMemory(): boolean {
    return this.status.code === OUT_OF_MEMORY || Math.abs(this.status.code) > 128;
  }
}

/** One run of `child.ts`. It takes each job as two sizes, JSON and bytes, and answers with a line: an id and JSON. */
class ReadingProcess {
  readonly ended: Promise<void>;
  /** How many jobs it has been given. */
  jobs = 0;
  isOpen = true;
  readonly #child: Deno.ChildProcess;
  readonly #input: WritableStreamDefaultWriter<Uint8Array>;
  readonly #waiting = new Map<number, PromiseWithResolvers<string>>();
  #idle?: ReturnType<typeof setTimeout>;

  constructor(threads: number, memoryMb: number) {
    this.#child = new Deno.Command(Deno.execPath(), {
      args: [...childArguments(), String(threads), String(memoryMb)],
      stdin: "piped",
      stdout: "piped",
      stderr: "null",
      env: {
        // V8 collects garbage lazily unless it knows how little room there is.
        DENO_V8_FLAGS: `--max-old-space-size=${memoryMb},--max-semi-space-size=4`,
        OTEL_DENO: "false",
        DENO_NO_UPDATE_CHECK: "1",
      },
    }).spawn();
    this.#input = this.#child.stdin.getWriter();
    this.ended = this.#listen();
  }

  /** @throws {Ended}, or the signal's reason. */
  async read<Value>({ bytes, ...job }: Job, signal: AbortSignal): Promise<Value> {
    const id = ++this.jobs, reply = Promise.withResolvers<string>();
    const request = new TextEncoder().encode(JSON.stringify({ ...job, id } satisfies Request));
    const cancel = () => {
      reply.reject(signal.reason);
      void this.stop();
    };
    this.#waiting.set(id, reply);
    signal.addEventListener("abort", cancel);
    clearTimeout(this.#idle);
    this.#child.ref();
    for (const part of [new Uint8Array(Uint32Array.of(request.length, bytes.length).buffer), request, bytes]) {
      // A process that has ended breaks the pipe, and its status tells why.
      this.#input.write(part).catch(() => {});
    }
    try {
      return unwrap(JSON.parse(await reply.promise) as Outcome<Value>);
    } finally {
      signal.removeEventListener("abort", cancel);
      this.#waiting.delete(id);
      if (this.isOpen && this.#waiting.size === 0) this.#rest();
    }
  }

  /** Lets the jobs in hand finish first. */
  async finish(): Promise<void> {
    await Promise.allSettled([...this.#waiting.values()].map(({ promise }) => promise));
    await this.stop();
  }

  stop(): Promise<void> {
    this.isOpen = false;
    this.#child.ref();
    try {
      this.#child.kill("SIGKILL");
    } catch { /* it has ended already */ }
    return this.ended;
  }

  #rest(): void {
    this.#child.unref();
    this.#idle = setTimeout(() => void this.stop(), IDLE_MS);
    Deno.unrefTimer(this.#idle);
  }

  async #listen(): Promise<void> {
    let line = "";
    for await (const chunk of this.#child.stdout.pipeThrough(new TextDecoderStream())) {
      const parts = chunk.split("\n");
      for (const end of parts.slice(0, -1)) {
        line += end;
        this.#waiting.get(parseInt(line))?.resolve(line.slice(line.indexOf(" ") + 1));
        line = "";
      }
      line += parts.at(-1);
    }
    this.isOpen = false;
    clearTimeout(this.#idle);
    const [status] = await Promise.all([this.#child.status, this.#input.abort().catch(() => {})]);
    for (const { reject } of this.#waiting.values()) reject(new Ended(status));
  }
}

/**
 * Reads files in another process, of which there is never more than one, so that all reading together stays within
 * one limit of memory. When that process ends, each file that it had is read again in a process of its own: only a
 * file that fails there is at fault.
 */
export class ReadingPool {
  readonly #threads: number;
  readonly #inHand: LimitFunction;
  /** Held for a moment to give a job to the shared process, and throughout by a job that is read alone. */
  readonly #turn = pLimit(1);
  /** OCR needs most of the memory, so a scan is read alone. Scans wait here, so that other files go between them. */
  readonly #scans = pLimit(1);
  #shared?: ReadingProcess;

  constructor(threads: number) {
    this.#threads = threads;
    // With its next file at hand, a thread does not wait while the caller is busy with the last.
    this.#inHand = pLimit(threads * 2);
  }

  /** @throws {DocumentError}, or the signal's reason. */
  async run<Value>(job: Job, signal: AbortSignal): Promise<Value> {
    signal.throwIfAborted();
    // A cancelled job does not wait for its turn to say so.
    const cancelled = Promise.withResolvers<never>(), cancel = () => cancelled.reject(signal.reason);
    signal.addEventListener("abort", cancel);
    try {
      const reading = job.ocr
        ? this.#scans(() => this.#turn(() => this.#readAlone<Value>(job, signal)))
        : this.#inHand(() => this.#read<Value>(job, signal));
      return await Promise.race([reading, cancelled.promise]);
    } finally {
      signal.removeEventListener("abort", cancel);
    }
  }

  /** Call it once the jobs have been cancelled. */
  async close(): Promise<void> {
    await this.#turn(() => this.#shared?.stop());
  }

  async #read<Value>(job: Job, signal: AbortSignal): Promise<Value> {
    const { memoryMb } = job;
    const { process, reading } = await this.#turn(() => {
      signal.throwIfAborted();
      if (!this.#shared?.isOpen) this.#shared = new ReadingProcess(this.#threads, LIMITS.memoryMb);
      return { process: this.#shared, reading: this.#shared.read<Value>(job, signal) };
    });
    try {
      return await reading;
    } catch (error) {
      if (!(error instanceof Ended)) throw error;
      const wasAlone = process.jobs === 1 && memoryMb === LIMITS.memoryMb;
      if (wasAlone && error.status.code === OUT_OF_MEMORY) throw outOfMemory(memoryMb);
      return await this.#turn(() => this.#readAlone<Value>(job, signal));
    }
  }

  async #readAlone<Value>(job: Job, signal: AbortSignal): Promise<Value> {
    signal.throwIfAborted();
    await this.#shared?.finish();
    signal.throwIfAborted();
    const process = new ReadingProcess(1, job.memoryMb);
    try {
      return await process.read<Value>(job, signal);
    } catch (error) {
      if (!(error instanceof Ended)) throw error;
      // These reach the whole process group. The caller finishes the files in hand, and this one is not at fault.
      if (["SIGINT", "SIGTERM"].includes(error.status.signal ?? "")) return await this.#readAlone(job, signal);
      throw error.forMemory ? outOfMemory(job.memoryMb) : error;
    } finally {
      await process.stop();
    }
  }
}
