import { ToolError } from "../../toolkit/tool-error.ts";

export const invalid = (message: string): ToolError => new ToolError("INVALID_PARAMS", message);

/** Runs a domain function, and turns its complaint about the input into the caller's failure. */
export function refusing<T>(complaint: new (message: string) => Error, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof complaint ? invalid(error.message) : error;
  }
}

/** A caller's value in a message, cut so that it cannot make the message huge. */
export const quoted = (value: string): string => JSON.stringify(clipped(value, 80));

export function clipped(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).toWellFormed()}…`;
}

/** The first few of a list, in words. */
export function some(items: readonly string[], most = 10): string {
  return items.slice(0, most).join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");
}

/** The `code` of a failure by its label. Every other label has -32000. */
export const ERROR_CODES: Readonly<Record<string, number>> = {
  DIRECTORY_NOT_FOUND: -32001,
  RESUME_NOT_FOUND: -32002,
  UNSUPPORTED_FILE_TYPE: -32003,
  EXTRACTION_FAILED: -32004,
  INVALID_PARAMS: -32005,
};
