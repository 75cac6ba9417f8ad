import { type ChildProcessByStdio, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";

type Fields = Record<string, unknown>;

const TICK_MS = 10;
const CLIENT = {
  protocolVersion: "2025-11-25",
  capabilities: { elicitation: {} },
  clientInfo: { name: "bench", version: "1.0.0" },
};

const YES = { action: "accept", content: { confirm: true } };

const peakOf = (pid: number): number =>
  Number(/VmHWM:\s*(\d+)/.exec(Deno.readTextFileSync(`/proc/${pid}/status`))![1]) / 1024;

/** An MCP server as a process, spoken to in bare JSON-RPC so that no client library is timed with it. */
export class StdioServer implements AsyncDisposable {
  readonly #child: ChildProcessByStdio<Writable, Readable, null>;
  readonly #ended: Promise<unknown>;
  readonly #waiting = new Map<number, PromiseWithResolvers<Fields>>();
  #sent = 0;

  private constructor([program, ...args]: string[], env: Record<string, string>) {
    this.#child = spawn(program!, args, {
      env: { ...process.env, TALENT_LOG_LEVEL: "error", DENO_NO_UPDATE_CHECK: "1", ...env },
      stdio: ["pipe", "pipe", "ignore"],
    });
    createInterface(this.#child.stdout).on("line", (line) => {
      const { id, method, result, error } = JSON.parse(line);
      if (method === "elicitation/create") return this.#send({ id, result: YES });
      if (error) this.#waiting.get(id)?.reject(new Error(error.message));
      else this.#waiting.get(id)?.resolve(result);
      this.#waiting.delete(id);
    });
    this.#ended = once(this.#child, "close")
      .then(() => this.#waiting.forEach(({ reject }) => reject(new Error(`${program} ended without an answer.`))));
  }

  static async start(command: string[], env: Record<string, string> = {}): Promise<StdioServer> {
    const server = new StdioServer(command, env);
    await server.request("initialize", CLIENT);
    server.#send({ method: "notifications/initialized" });
    return server;
  }

  request(method: string, params: Fields = {}): Promise<Fields> {
    const id = ++this.#sent, answer = Promise.withResolvers<Fields>();
    this.#waiting.set(id, answer);
    this.#send({ id, method, params });
    return answer.promise;
  }

  /** A tool's result, after following its task if it began one. @throws if the tool fails. */
  async call<Result = Fields>(name: string, args: Fields = {}): Promise<Result> {
    const { structuredContent, content } = await this.request("tools/call", { name, arguments: args });
    let result = structuredContent as Fields | undefined;
    while (name !== "get_task" && result?.status === "working") {
      await sleep(100);
      const task = await this.call("get_task", { taskId: result.taskId });
      result = task.result as Fields | undefined ?? task;
    }
    if (!result?.success) throw new Error(`${name} failed: ${JSON.stringify(result ?? content)}`);
    return result as Result;
  }

  /** The most memory that the process has held, as Linux counts it. */
  get peakMegabytes(): number {
    return peakOf(this.#child.pid!);
  }

  /** The same for the process that reads files, if one is running. */
  get readerMegabytes(): number {
    return Math.max(0, ...this.#children().map(peakOf));
  }

  /** User and system time so far, with that of the processes that it has started. */
  get processorMs(): number {
    const ticksOf = (pid: number) =>
      Deno.readTextFileSync(`/proc/${pid}/stat`).split(") ")[1]!.split(" ").slice(11, 15);
    return [this.#child.pid!, ...this.#children()].flatMap(ticksOf).reduce(
      (sum, ticks) => sum + Number(ticks) * TICK_MS,
      0,
    );
  }

  #children(): number[] {
    const { pid } = this.#child;
    return Deno.readTextFileSync(`/proc/${pid}/task/${pid}/children`).match(/\d+/g)?.map(Number) ?? [];
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#child.stdin.end();
    await this.#ended;
  }

  #send(message: Fields): void {
    this.#child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  }
}
