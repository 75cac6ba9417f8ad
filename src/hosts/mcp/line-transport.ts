import { Buffer } from "node:buffer";
import { type JSONRPCMessage, parseJSONRPCMessage, type RequestId, type Transport } from "@modelcontextprotocol/server";
import { isObject } from "../../toolkit/json.ts";
import { REQUEST_BYTES, REQUEST_TOO_LARGE } from "./http-refusal.ts";
import { within } from "../stop-signals.ts";

const NEWLINE = 10;
const PARSE_ERROR = -32700;
const INVALID_REQUEST = -32600;
const LAST_ANSWERS_MS = 30_000;
const ID = /"id"\s*:\s*(\d+|"[\w-]*")/;
const LAST_ID = /"id"\s*:\s*(\d+|"[\w-]*")\s*\}\s*$/;

/**
 * JSON-RPC, a message a line. Unlike the SDK's stdio transport it answers a line that is malformed or too long and
 * carries on, and it finishes the requests in hand when its input ends, as those of a shell pipe do at once.
 */
export class LineTransport implements Transport {
  onclose?: () => void;
  onerror?: (error: Error) => void;
  onmessage?: (message: JSONRPCMessage) => void;
  /** Sees, and may change, each message before the server does. */
  inspect?: (message: JSONRPCMessage) => void;

  readonly #reader: ReadableStreamDefaultReader<Uint8Array>;
  readonly #writer: WritableStreamDefaultWriter<Uint8Array>;
  readonly #closed = Promise.withResolvers<void>();
  readonly #unanswered = new Set<RequestId>();
  /** The server's own requests that the client has yet to answer. */
  readonly #asked = new Set<RequestId>();
  #inputEnded = false;
  #allAnswered?: () => void;
  #isClosed = false;

  constructor(input: ReadableStream<Uint8Array>, output: WritableStream<Uint8Array>) {
    this.#reader = input.getReader();
    this.#writer = output.getWriter();
  }

  get closed(): Promise<void> {
    return this.#closed.promise;
  }

  start(): Promise<void> {
    this.#read().catch((error) => this.onerror?.(error)).finally(() => this.close());
    return Promise.resolve();
  }

  async send(message: JSONRPCMessage): Promise<void> {
    if ("method" in message && "id" in message) this.#asked.add(message.id);
    await this.#write(message);
    if (this.#inputEnded) this.#giveUpAsking();
    if (!("method" in message) && message.id !== undefined) this.#settle(message.id);
  }

  close(): Promise<void> {
    if (!this.#isClosed) {
      this.#isClosed = true;
      this.#reader.cancel().catch(() => {});
      this.#allAnswered?.();
      this.onclose?.();
      this.#closed.resolve();
    }
    return Promise.resolve();
  }

  async #read(): Promise<void> {
    let pieces: Uint8Array[] = [];
    let length = 0;
    const add = (piece: Uint8Array) => {
      length += piece.length;
      // Of a line that is too long only the two ends are kept, to find its id in.
      pieces = length > REQUEST_BYTES && pieces.length > 2 ? [pieces[0]!, pieces.at(-1)!, piece] : pieces;
      if (pieces.at(-1) !== piece) pieces.push(piece);
    };
    const endLine = async () => {
      const line = new TextDecoder().decode(Buffer.concat(pieces));
      if (length > REQUEST_BYTES) await this.#refuse(idAtTheEnds(line), INVALID_REQUEST, REQUEST_TOO_LARGE);
      else if (line.trim()) await this.#receive(line);
      pieces = [];
      length = 0;
    };
    for (let next; !(next = await this.#reader.read()).done;) {
      let chunk = next.value;
      for (let end; (end = chunk.indexOf(NEWLINE)) >= 0; chunk = chunk.subarray(end + 1)) {
        add(chunk.subarray(0, end));
        await endLine();
      }
      if (chunk.length > 0) add(chunk);
    }
    if (this.#isClosed) return;
    await endLine();
    this.#inputEnded = true;
    this.#giveUpAsking();
    if (this.#unanswered.size > 0) await within(LAST_ANSWERS_MS, new Promise<void>((done) => this.#allAnswered = done));
  }

  async #receive(line: string): Promise<void> {
    let json: unknown;
    let message: JSONRPCMessage;
    try {
      message = parseJSONRPCMessage(json = JSON.parse(line));
    } catch {
      if (json === undefined) return await this.#refuse(null, PARSE_ERROR, "This line is not JSON.");
      const id = isObject(json) && ["string", "number"].includes(typeof json.id) ? json.id : null;
      return await this.#refuse(id, INVALID_REQUEST, "This line is not a JSON-RPC 2.0 message.");
    }
    if ("method" in message) {
      // A subscription is answered only when it ends, and a cancelled request never.
      if ("id" in message && message.method !== "subscriptions/listen") this.#unanswered.add(message.id);
      if (message.method === "notifications/cancelled") this.#settle(message.params?.requestId as RequestId);
    } else if (message.id !== undefined) this.#asked.delete(message.id);
    this.inspect?.(message);
    this.onmessage?.(message);
  }

  /** No answer can come any more, so the calls that wait for one must not. */
  #giveUpAsking(): void {
    const error = { code: INVALID_REQUEST, message: "The client closed its side without answering." };
    for (const id of this.#asked) this.onmessage?.({ jsonrpc: "2.0", id, error });
    this.#asked.clear();
  }

  #settle(id: RequestId): void {
    if (this.#unanswered.delete(id) && this.#unanswered.size === 0) this.#allAnswered?.();
  }

  #refuse(id: unknown, code: number, message: string): Promise<void> {
    return this.#write({ jsonrpc: "2.0", id, error: { code, message } });
  }

  async #write(message: unknown): Promise<void> {
    // A write fails only when the client has gone.
    await this.#writer.write(new TextEncoder().encode(`${JSON.stringify(message)}\n`)).catch(() => this.close());
  }
}

/** Clients put the id either before the parameters or last of all. */
function idAtTheEnds(line: string): unknown {
  const before = line.slice(0, 200).split('"params"')[0]!;
  return JSON.parse(ID.exec(before)?.[1] ?? LAST_ID.exec(line.slice(-200))?.[1] ?? "null");
}
