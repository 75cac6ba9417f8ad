import { DocumentError } from "./document-error.ts";

export const MB = 1024 * 1024;

export const LIMITS = {
  fileBytes: 25 * MB,
  pages: 200,
  unpackedBytes: 100 * MB,
  characters: 1_000_000,
  readMs: 30_000,
  ocrPages: 10,
  ocrPageMs: 30_000,
  imagePixels: 52_000_000,
  sheetBytes: 100 * MB,
  sheetRows: 200_000,
  sheetColumns: 16_384,
  sheetCells: 10_000_000,
  archiveBytes: 2048 * MB,
  archiveFiles: 20_000,
  mailBytes: 36 * MB,
  mailParts: 200,
  mailNesting: 5,
  mboxBytes: 2048 * MB,
  nesting: 512,
  elements: 1_000_000,
  /** For all the files that are being read at one time. */
  memoryMb: 300,
  sheetMemoryMb: 1024,
} as const;

const count = (value: number) => String(value).replace(/\B(?=(\d{3})+$)/g, ",");

const SAVE_ATTACHMENTS = "Save its attachments, and import those.";

const REFUSALS = {
  fileBytes: () => `The file is larger than the limit of ${LIMITS.fileBytes / MB} MB. Save a smaller copy.`,
  pages: () => `The file has more than the limit of ${LIMITS.pages} pages. Split it into one file for each person.`,
  unpackedBytes: () =>
    `The file unpacks to more than the limit of ${LIMITS.unpackedBytes / MB} MB. Save a smaller copy.`,
  characters: () => `The text is longer than the limit of ${count(LIMITS.characters)} characters. Save a shorter copy.`,
  ocrPages: () =>
    `The scan has more than the limit of ${LIMITS.ocrPages} pages for OCR. Ask for the original document.`,
  imagePixels: () => `The picture has more than the limit of ${LIMITS.imagePixels / 1e6} megapixels. Scale it down.`,
  sheetBytes: () => `The spreadsheet is larger than the limit of ${LIMITS.sheetBytes / MB} MB. Split it.`,
  sheetRows: () => `The spreadsheet has more than the limit of ${count(LIMITS.sheetRows)} rows. Split it.`,
  sheetColumns: () => `The spreadsheet has more than the limit of ${count(LIMITS.sheetColumns)} columns. Remove some.`,
  sheetCells: () => `The spreadsheet has more than the limit of ${count(LIMITS.sheetCells)} cells. Split it.`,
  archiveBytes: () => `The ZIP archive is larger than the limit of ${LIMITS.archiveBytes / 1024 / MB} GB. Split it.`,
  archiveFiles: () => `The ZIP archive holds more than the limit of ${count(LIMITS.archiveFiles)} files. Split it.`,
  mailBytes: () => `The message is larger than the limit of ${LIMITS.mailBytes / MB} MB. ${SAVE_ATTACHMENTS}`,
  mailParts: () => `The message has more than the limit of ${LIMITS.mailParts} parts. ${SAVE_ATTACHMENTS}`,
  mailNesting: () => `The message is inside more than the limit of ${LIMITS.mailNesting} others. ${SAVE_ATTACHMENTS}`,
  mboxBytes: () =>
    `The mbox file is larger than the limit of ${LIMITS.mboxBytes / 1024 / MB} GB. Export fewer messages.`,
  nesting: () => `The file is nested deeper than the limit of ${count(LIMITS.nesting)} levels. Save it as a PDF.`,
  elements: () => `The file has more than the limit of ${count(LIMITS.elements)} elements. Save it as a PDF.`,
};

export function tooLarge(limit: keyof typeof REFUSALS): DocumentError {
  return new DocumentError("too_large", REFUSALS[limit]());
}

/** @throws {DocumentError} when `amount` is past the limit. */
export function enforce(limit: keyof typeof REFUSALS, amount: number): void {
  if (amount > LIMITS[limit]) throw tooLarge(limit);
}

export function timedOut(ms: number): DocumentError {
  return new DocumentError(
    "timeout",
    `Reading took longer than the limit of ${ms / 1000} seconds. Save the file again as a plain PDF or DOCX.`,
  );
}

/** Rows take many times the room of their file. */
const SHEET_GROWTH = 40;

/** The memory, in MB, in which a spreadsheet has to be read. A large one gets more, where the machine has it. */
export function sheetMemory(bytes: Uint8Array): number {
  if (bytes.length < MB) return LIMITS.memoryMb;
  const spare = Math.min(process.constrainedMemory?.() || Infinity, Deno.systemMemoryInfo().total) / 2;
  const extra = Math.min(bytes.length * SHEET_GROWTH / MB, spare / MB - LIMITS.memoryMb);
  return Math.min(LIMITS.sheetMemoryMb, LIMITS.memoryMb + Math.max(0, Math.round(extra)));
}

export function outOfMemory(limitMb: number = LIMITS.memoryMb): DocumentError {
  return new DocumentError(
    "too_large",
    `Reading the file needs more than the limit of ${limitMb} MB of memory. Save a smaller or simpler copy.`,
  );
}
