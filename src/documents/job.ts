import type { DocumentText } from "../domain/document.ts";
import { asDocumentError, DocumentError, type DocumentFault } from "./document-error.ts";
import type { Format } from "./format.ts";

export interface Sheet {
  sheet?: string;
  rows: string[][];
  /** The targets of the cells that are links. */
  links?: { row: number; column: number; target: string }[];
}

export interface Reading extends DocumentText {
  pages?: number;
  /** Set where some pages are pictures, or have a garbled text layer. `text` is that of the other pages. */
  needsOcr?: boolean;
}

/** What a worker is asked to read. */
export interface Job {
  bytes: Uint8Array;
  format: Format;
  timeoutMs: number;
}

/** An error loses its class between threads and processes, so it crosses as data. */
export type Outcome<Value> = { value: Value } | { reason: DocumentFault; message: string };

export function failure(error: unknown): Outcome<never> {
  const { reason, message } = asDocumentError(error);
  return { reason, message };
}

export function unwrap<Value>(outcome: Outcome<Value>): Value {
  if ("value" in outcome) return outcome.value;
  throw new DocumentError(outcome.reason, outcome.message);
}
