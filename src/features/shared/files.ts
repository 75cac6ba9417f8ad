import { DocumentError } from "../../documents/document-error.ts";
import { enforce } from "../../documents/limits.ts";
import { ToolError } from "../../toolkit/tool-error.ts";
import { invalid } from "./failures.ts";
import { cannotOpen, type FolderFile } from "./resume-folder.ts";

export interface InlineDocument {
  filename: string;
  text?: string;
  base64?: string;
}

/** The failure that callers see for a file that cannot be read. @throws anything that is no fault of the file's. */
export function fileFault(error: unknown): ToolError {
  if (error instanceof ToolError) return error;
  if (!(error instanceof DocumentError)) throw error;
  const label = error.reason === "unsupported" ? "UNSUPPORTED_FILE_TYPE" : "EXTRACTION_FAILED";
  return new ToolError(label, error.message, { cause: error.reason });
}

export const throwFileFault = (error: unknown): never => {
  throw fileFault(error);
};

export async function bytesOfFile(
  { path, size }: FolderFile,
  limit: "fileBytes" | "sheetBytes" = "fileBytes",
): Promise<Uint8Array> {
  enforce(limit, size);
  return await Deno.readFile(path).catch(() => Promise.reject(cannotOpen()));
}

export function bytesOfInline({ text, base64 }: InlineDocument): Uint8Array {
  if (text !== undefined && !base64) return new TextEncoder().encode(text);
  if (base64 === undefined || text) throw invalid("A document needs either text or base64, and not both.");
  const data = base64.replace(/^data:[^,]{0,200},/, "").replace(/\s+/g, "");
  if (/[^\w+/=-]/.test(data)) throw invalid("The document's base64 is not valid base64. Plain text goes in text.");
  return new Uint8Array(Buffer.from(data, "base64"));
}
