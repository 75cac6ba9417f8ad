import type { DocumentText } from "../domain/document.ts";
import type { Message } from "../domain/mail/message.ts";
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
  /** The index of each page in `pageStarts`, where some pages have no text. */
  pageNumbers?: number[];
  /** Set where some pages are pictures, or have a garbled text layer. `text` is that of the other pages. */
  needsOcr?: boolean;
}

export interface Mail extends Message {
  /** `isInBody` marks a picture that the body shows. */
  attachments: { name: string; type: string; isInBody: boolean; base64: string }[];
}

/** What the reading process is asked to read, and within which limits. */
export interface Job {
  bytes: Uint8Array;
  format: Format;
  ocr: boolean;
  /** With this, a PDF is not read but cut into files of these pages. */
  cut?: number[][];
  timeoutMs: number;
  memoryMb: number;
}

/** A job as it crosses to the process: the sizes of its JSON and of its bytes, in 4 bytes each, and then both. */
export type Request = Omit<Job, "bytes"> & { id: number };

/** The code with which the reading process ends when it has passed its limit of memory. */
export const OUT_OF_MEMORY = 75;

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
