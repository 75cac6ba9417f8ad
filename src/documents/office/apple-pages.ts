import type { Warning } from "../../domain/document.ts";
import { DocumentError } from "../document-error.ts";
import { sniffFormat } from "../format.ts";
import { archiveEntries } from "../archive.ts";

/** The best first. Pages '09 could save the whole document as a PDF; later versions save a picture of page one. */
const PREVIEWS = ["quicklook/preview.pdf", "preview.pdf", "preview.jpg"];

const FIRST_PAGE_ONLY: Warning = {
  code: "partly_read",
  message: "Only the first page of a Pages file can be read, from its preview. If it has more, ask for a PDF or DOCX.",
};

/** Apple does not publish the format of Pages, so a file is read by its preview. @throws {DocumentError} */
export async function previewOf(bytes: Uint8Array): Promise<{ preview: Uint8Array; warnings: Warning[] }> {
  const entries = await Array.fromAsync(archiveEntries(bytes));
  const [best] = PREVIEWS.flatMap((preview) =>
    entries.filter(({ name }) => name.toLowerCase().replace(/^[^/]+\.pages\//, "") === preview)
  );
  const preview = await best?.bytes();
  if (!best || !preview || !["pdf", "image"].includes(sniffFormat(preview))) {
    throw new DocumentError(
      "unsupported",
      "The file is an Apple Pages document with no preview, and cannot be read. Export it as PDF or DOCX.",
    );
  }
  return { preview, warnings: /\.pdf$/i.test(best.name) ? [] : [FIRST_PAGE_ONLY] };
}
