import type { Caller } from "./call.ts";
import type { JsonObject } from "./json.ts";
import type { TaskRow } from "./tasks/lease.ts";

/** A person's answer to a `question` reply. */
export interface Answer {
  /** The `state` of the question. */
  state?: string;
  /** Without it, the question is put again. */
  confirmed?: boolean;
  reason?: string;
}

/** What a way in can do for a call. With none of it, a call gives a result or a failure. */
export interface InvokeOptions {
  signal?: AbortSignal;
  /** Holds the trace context: `traceparent`, `tracestate` and `baggage`. */
  trace?: JsonObject;
  /** Whether a person can be asked. If so, a destructive tool replies with a question, and is called again. */
  canAsk?: boolean;
  answer?: Answer;
  /** Whether the caller takes a task in place of a result. */
  takesTasks?: boolean;
  /** For a caller that is no model: nothing is cut to fit. A `Page` still ends where its handler ended it. */
  wholeResult?: boolean;
  progress?(done: number, total: number): void;
}

/** One call as the pipeline sees it, whichever way it came in. */
export interface Exchange extends InvokeOptions {
  caller: Caller;
  signal: AbortSignal;
}

export interface Link {
  uri: string;
  name: string;
  mimeType?: string;
}

export interface Success {
  type: "success";
  body: JsonObject;
  links: readonly Link[];
}

export interface Failure {
  type: "failure";
  body: { success: false; code: number; error: string; message: string; [detail: string]: unknown };
}

/** How a call ends. */
export type Ending = Success | Failure;

export type Reply =
  | Ending
  | { type: "question"; message: string; preview: JsonObject; asksReason?: boolean; state: string }
  | { type: "task"; task: TaskRow };

/** What a task is made from. */
export type TaskOrder = { tool: string; own: JsonObject; canAsk: boolean; traceparent: string };
