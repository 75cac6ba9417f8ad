import { describeDatabaseFault } from "./database/faults.ts";
import type { Failure, Link, Reply, Success } from "./invoke.ts";
import type { JsonObject } from "./json.ts";
import { faultFields, log } from "./log.ts";
import { shorten } from "./paging/shorten.ts";
import { ToolError } from "./tool-error.ts";
import { visibleCopy } from "./visible.ts";

const OTHER_FAILURE = -32000;
const INVALID_PARAMS = -32005;

export function success(body: JsonObject, links: readonly Link[] = []): Success {
  return { type: "success", body, links };
}

export function failure(error: ToolError, codes: Readonly<Record<string, number>> = {}): Failure {
  const code = codes[error.label] ?? (error.label === "INVALID_PARAMS" ? INVALID_PARAMS : OTHER_FAILURE);
  const body = { success: false, code, error: error.label, message: error.message };
  return { type: "failure", body: shorten(visibleCopy({ ...body, ...error.details, ...body })) as Failure["body"] };
}

/** The body of a success. @throws {ToolError} for a failure. */
export function bodyOf(reply: Reply): JsonObject {
  if (reply.type === "success") return reply.body;
  if (reply.type !== "failure") throw new TypeError(`A ${reply.type} came where a result was expected.`);
  const { success: _success, code: _code, error, message, ...details } = reply.body;
  throw new ToolError(error, message, details);
}

/** What a caller may be told of an error. The rest goes to the log, under a reference. */
export function explain(error: unknown, traceId?: string): ToolError {
  if (error instanceof ToolError) return error;
  const reference = crypto.randomUUID().slice(0, 8);
  log("error", "fault", { reference, traceId, ...faultFields(error) });
  return describeDatabaseFault(error) ?? new ToolError(
    "INTERNAL_ERROR",
    `The server met a fault of its own. Its log has the details under the reference ${reference}.`,
    { reference },
  );
}
