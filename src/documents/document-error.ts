export type DocumentFault = "empty" | "damaged" | "encrypted" | "scanned" | "too_large" | "timeout" | "unsupported";

/** A file that cannot be read. The message names the cause and the next step, and never quotes the file. */
export class DocumentError extends Error {
  override readonly name = "DocumentError";

  constructor(readonly reason: DocumentFault, message: string) {
    super(message);
  }
}

export function damaged(kind: string): DocumentError {
  return new DocumentError("damaged", `The ${kind} is damaged or incomplete. Ask for a new copy, or save it again.`);
}

export function encrypted(kind: string): DocumentError {
  return new DocumentError("encrypted", `The ${kind} is encrypted with a password. Ask for a copy without one.`);
}

export function empty(): DocumentError {
  return new DocumentError("empty", "The file is empty: it holds no visible text. Ask for a new copy.");
}

export function scanned(): DocumentError {
  return new DocumentError(
    "scanned",
    "The file is a scan or a picture with no readable text. Ask for the original document, or for a sharper scan.",
  );
}

/** A parser that trips over a file says nothing that a recruiter can use, and may quote it. */
export function asDocumentError(error: unknown): DocumentError {
  return error instanceof DocumentError ? error : damaged("file");
}
