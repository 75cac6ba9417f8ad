import type { DocumentText } from "../../domain/document.ts";
import { speaksOfApplying } from "../../domain/mail/applications.ts";
import type { Message } from "../../domain/mail/message.ts";
import type { Identity } from "../../domain/people/identity.ts";
import type { Column } from "../../domain/sheet/columns.ts";
import type { CandidateRow } from "../../domain/sheet/row.ts";
import { ToolError } from "../../toolkit/tool-error.ts";

export const IMPORT_STATUSES = ["imported", "updated", "duplicate", "needs_review", "failed"] as const;
export type ImportStatus = typeof IMPORT_STATUSES[number];

/** Where something that is being imported was found. */
export interface Origin {
  file: string;
  /** In a sheet: the row's number as a spreadsheet shows it. */
  row?: number;
  /** The file that came in, and the part of it. Absent when not even its bytes could be had. */
  inbox?: { digest: string; entry: string; folder?: string };
  /** The digest of the resume in the same message, with which this stands or falls. */
  cameWith?: string;
}

/** The origin of something that was found inside another. */
export function partOf({ file, inbox }: Origin, { name, number }: { name: string; number: number }): Origin {
  const entry = inbox?.entry ? `${inbox.entry}.${number}` : String(number);
  return { file: `${file}/${name}`, inbox: inbox && { ...inbox, entry } };
}

/** One person's resume or row, not read yet. */
export interface Arrival extends Origin {
  digest: string;
  bytes: Uint8Array;
  isPlainText?: boolean;
  /** When it was sent, where it says so. */
  sentAt?: string;
  sheetRow?: CandidateRow & { appliedOn?: string };
  /** Taken out of a message, or cut from a file of several people. */
  isPart?: boolean;
  /** Of the message that it came in. */
  subject?: string;
  /** The sender's, where the resume has none and the sender is its author. */
  contacts?: { name?: string; email?: string };
  /** A message without a resume is kept only if its sender is a candidate already. */
  followUp?: { identity: Identity; otherwise: Failure };
}

export interface Attached extends Origin {
  bytes: Uint8Array;
  isPicture: boolean;
  isInBody: boolean;
}

/** A message, of which it is not yet known who applies in it. */
export interface MailArrival extends Origin {
  message: Message;
  attachments: (Attached | Failure)[];
  /** Whether it has other messages attached, which arrive by themselves. */
  isWrapper: boolean;
}

export type Incoming = Arrival | MailArrival | Failure;

export interface Failure extends Origin {
  fault: ToolError;
  /** Left out of the result, where even its name would bring something of an erased person back. */
  isSilent?: boolean;
}

export interface ReadArrival extends Arrival {
  kind: "resume" | "letter" | "row";
  content: DocumentText;
  format: string;
}

export interface ImportResult {
  file: string;
  row?: number;
  status: ImportStatus;
  candidateId?: string;
  error?: string;
  message?: string;
}

/** How one sheet was understood. */
export interface SheetReading {
  file: string;
  sheet?: string;
  headerRow: number;
  columns: Column[];
  notes: string[];
}

export const ownExport = (): ToolError =>
  new ToolError(
    "OWN_EXPORT",
    "This is a shortlist, letter, result or file of answers that talent-mcp made, not a resume. It was left out. Answers go to save_review.",
  );

export const notAnApplication = (): ToolError =>
  new ToolError("NOT_AN_APPLICATION", "The message is not an application: it has no resume, or a program sent it.");

export const noResume = (message: Message): ToolError =>
  speaksOfApplying(message)
    ? new ToolError("NO_RESUME", "The message has no resume, attached or in its text. Read it, and ask for one.")
    : notAnApplication();

export const previouslyErased = (): ToolError =>
  new ToolError(
    "PREVIOUSLY_ERASED",
    "This person was erased, and was left out. If they have applied again, import it with readmit.",
  );
