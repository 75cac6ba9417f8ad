import { DocumentError } from "./document-error.ts";
import { foreignFormat, type Format } from "./format.ts";

/** Why a file of this format cannot be read as one document. */
export function notADocument(bytes: Uint8Array, format: Format): DocumentError {
  if (format === "zip") {
    return unsupported("The file is a ZIP archive, not one document. Import it, or unpack it first.");
  }
  if (format === "xlsx") return unsupported("The file is a spreadsheet, not one document. Import it as candidates.");
  return foreign(bytes) ??
    unsupported("The file is not in a supported format. Save it as PDF, DOCX, DOC, RTF, ODT, HTML or text.");
}

/** Why a file cannot be read as rows. */
export function notATable(bytes: Uint8Array): DocumentError {
  return foreign(bytes) ?? unsupported("The file is not a spreadsheet in a supported format. Save it as XLSX or CSV.");
}

function foreign(bytes: Uint8Array): DocumentError | undefined {
  const format = foreignFormat(bytes);
  return format &&
    new DocumentError(
      format.reason ?? "unsupported",
      `The file is ${format.name}, and cannot be read. ${format.advice}`,
    );
}

function unsupported(message: string): DocumentError {
  return new DocumentError("unsupported", message);
}
