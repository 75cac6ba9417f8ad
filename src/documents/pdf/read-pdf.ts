import type { Warning } from "../../domain/document.ts";
import { compose } from "../compose.ts";
import { damaged } from "../document-error.ts";
import type { Reading } from "../job.ts";
import { inReadingOrder } from "../layout/reading-order.ts";
import type { PageWords } from "../layout/word.ts";
import { enforce } from "../limits.ts";
import { withAccentsJoined } from "./fonts.ts";
import { PdfFile, type PdfPage } from "./pdf-file.ts";
import type { Pdfium } from "./pdfium.ts";
import { type PageReading, readPage } from "./read-page.ts";

export interface PdfOptions {
  /** Reads a page that has no usable text layer. Without it, such pages set `needsOcr`. */
  recognise?: (page: PdfPage) => PageWords;
}

const LOST_PAGES: Warning = {
  code: "partly_read",
  message: "The PDF is damaged, and some of its pages could not be read. Ask for a new copy.",
};

/** @throws {DocumentError} */
export function readPdf(pdfium: Pdfium, bytes: Uint8Array, { recognise }: PdfOptions = {}): Reading {
  const file = new PdfFile(pdfium, bytes);
  try {
    const found = readPages(file);
    if (recognise) {
      enforce("ocrPages", found.filter((page) => page?.needsOcr).length);
      found.forEach((page, index) => {
        if (page?.needsOcr) Object.assign(page, file.withPage(index, recognise), { needsOcr: false });
      });
    }
    const pages = found.filter((page) => page !== undefined);
    if (pages.length === 0) throw damaged("PDF");

    const lines = inReadingOrder(pages)
      .map(({ text, size, bold }) => ({ text: withAccentsJoined(text).replaceAll("\ufffd", ""), size, bold }));
    const document = compose(lines, {
      links: pages.flatMap((page) => page.links),
      date: file.date,
      hidden: pages.reduce((sum, page) => sum + page.hidden, 0),
      warnings: pages.length < found.length ? [LOST_PAGES] : [],
    });
    return { ...document, pages: file.pageCount, ...pages.some((page) => page.needsOcr) && { needsOcr: true } };
  } finally {
    file.close();
    pdfium.checkMemory();
  }
}

function readPages(file: PdfFile): (PageReading | undefined)[] {
  let characters = 0;
  return Array.from({ length: file.pageCount }, (_, index) => {
    const page = file.withPage(index, readPage);
    for (const word of page?.words ?? []) characters += word.text.length;
    enforce("characters", characters);
    return page;
  });
}
