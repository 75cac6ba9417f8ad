import { Buffer } from "node:buffer";
import { damaged } from "../document-error.ts";
import { PdfFile } from "./pdf-file.ts";
import { sharedPdfium } from "./pdfium.ts";

/** A PDF for each list of page indexes, in base64, that holds nothing of the other pages. @throws {DocumentError} */
export async function cutPages(bytes: Uint8Array, parts: readonly number[][]): Promise<string[]> {
  const pdfium = await sharedPdfium(), { api } = pdfium;

  /** Imported pages bring all the pictures and forms that they share with the others, until these are pruned. */
  const copy = (source: number, pages: readonly number[], prune: boolean): Uint8Array => {
    const target = api.FPDF_CreateNewDocument(), writer = api.PDFiumExt_OpenFileWriter();
    const indexes = pdfium.copyIn(new Uint8Array(Int32Array.from(pages).buffer));
    try {
      if (!api.FPDF_ImportPagesByIndex(target, source, indexes, pages.length, 0)) throw damaged("PDF");
      if (prune) pages.forEach((_, index) => pruneResources(target, index));
      if (!api.PDFiumExt_SaveAsCopy(target, writer)) throw damaged("PDF");
      const size = api.PDFiumExt_GetFileWriterSize(writer), data = api.malloc(size);
      pdfium.checkMemory();
      api.PDFiumExt_GetFileWriterData(writer, data, size);
      const saved = pdfium.heap.slice(data, data + size);
      api.free(data);
      return saved;
    } finally {
      api.free(indexes);
      api.PDFiumExt_CloseFileWriter(writer);
      api.FPDF_CloseDocument(target);
    }
  };

  /** PDFium drops what a page does not draw when the page changes, so it gets a shape that paints nothing. */
  const pruneResources = (file: number, index: number) => {
    const page = api.FPDF_LoadPage(file, index);
    api.FPDFPage_InsertObject(page, api.FPDFPageObj_CreateNewRect(0, 0, 0, 0));
    api.FPDFPage_GenerateContent(page);
    api.FPDF_ClosePage(page);
  };

  const copyOf = (pdf: Uint8Array, pages: readonly number[], prune: boolean) => {
    const file = new PdfFile(pdfium, pdf);
    try {
      return copy(file.handle, pages, prune);
    } finally {
      file.close();
    }
  };
  // The second copy leaves behind what pruning has cut loose.
  return parts.map((pages) =>
    Buffer.from(copyOf(copyOf(bytes, pages, true), pages.map((_, index) => index), false)).toString("base64")
  );
}
