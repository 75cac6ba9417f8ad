import type { CallToolResult } from "@modelcontextprotocol/server";
import { describeDatabaseFault } from "./database/faults.ts";
import type { JsonObject } from "./json.ts";
import { faultFields, log } from "./log.ts";
import { shorten } from "./paging/shorten.ts";
import { ToolError } from "./tool-error.ts";
import { visibleCopy } from "./visible.ts";

const OTHER_FAILURE = -32000;
const INVALID_PARAMS = -32005;

export type Link = { uri: string; name: string; mimeType?: string };

/** Some clients show a model only the text and some only `structuredContent`, so both hold everything. */
export function success(body: JsonObject, links: readonly Link[] = []): CallToolResult {
  return {
    content: [
      { type: "text", text: JSON.stringify(body) },
      ...links.map((link) => ({ type: "resource_link" as const, ...link })),
    ],
    structuredContent: body,
  };
}

/** Text only: older clients check `structuredContent` against the output schema even on an error. */
export function failure(error: ToolError, codes: Readonly<Record<string, number>> = {}): CallToolResult {
  const code = codes[error.label] ?? (error.label === "INVALID_PARAMS" ? INVALID_PARAMS : OTHER_FAILURE);
  const body = { success: false, code, error: error.label, message: error.message };
  return {
    isError: true,
    content: [{ type: "text", text: JSON.stringify(shorten(visibleCopy({ ...body, ...error.details, ...body }))) }],
  };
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
