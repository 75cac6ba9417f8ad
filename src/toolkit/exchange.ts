import type { CallToolResult } from "@modelcontextprotocol/server";
import type { Caller } from "./call.ts";
import type { JsonObject } from "./json.ts";
import type { ToolError } from "./tool-error.ts";

/** What a task is made from. */
export type TaskOrder = { tool: string; own: JsonObject; canAsk: boolean; traceparent: string };

/** One request, with the differences between transports and revisions of the protocol taken out. */
export interface Exchange {
  caller: Caller;
  signal: AbortSignal;
  /** Holds the trace context. */
  meta?: JsonObject;
  /** Whether the client can show its user a form. */
  canAsk?: boolean;
  requestState?: string;
  inputResponses?: JsonObject;
  /** Present when the client takes a task in place of a result. */
  createTask?(order: TaskOrder): Promise<CallToolResult>;
  progress?(done: number, total: number): void;
  /** Told of a failure, so that a host can give it a status of its own. */
  failed?(error: ToolError): void;
}
