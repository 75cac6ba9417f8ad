import type { DocumentText } from "../../domain/document.ts";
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
}

/** One person's resume or row, not read yet. */
export interface Arrival extends Origin {
  digest: string;
  bytes: Uint8Array;
  /** When it was sent, where it says so. */
  sentAt?: string;
  sheetRow?: CandidateRow & { appliedOn?: string };
}

export interface Failure extends Origin {
  fault: ToolError;
  /** Left out of the result, where even its name would bring something of an erased person back. */
  isSilent?: boolean;
}

export interface ReadArrival extends Arrival {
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
  new ToolError("OWN_EXPORT", "This is a shortlist or result that talent-mcp made, not a resume. It was left out.");

export const previouslyErased = (): ToolError =>
  new ToolError(
    "PREVIOUSLY_ERASED",
    "This person was erased, and was left out. If they have applied again, import it with readmit.",
  );
