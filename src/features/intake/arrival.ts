import type { DocumentText } from "../../domain/document.ts";
import type { Column } from "../../domain/sheet/columns.ts";
import type { CandidateRow } from "../../domain/sheet/row.ts";
import type { ToolError } from "../../toolkit/tool-error.ts";

export const IMPORT_STATUSES = ["imported", "updated", "duplicate", "needs_review", "failed"] as const;
export type ImportStatus = typeof IMPORT_STATUSES[number];

/** Where something that is being imported was found. */
export interface Origin {
  file: string;
  /** In a sheet: the row's number as a spreadsheet shows it. */
  row?: number;
  /** The file that came in, and the part of it. Absent when not even its bytes could be had. */
  inbox?: { digest: string; entry: string };
}

/** One person's resume or row, not read yet. */
export interface Arrival extends Origin {
  digest: string;
  bytes: Uint8Array;
  /** Uploaded by itself, which is how someone who was erased applies again. */
  isDeliberate: boolean;
  sheetRow?: CandidateRow & { appliedOn?: string };
}

export interface Failure extends Origin {
  fault: ToolError;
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
