import type { Reading } from "../job.ts";
import type { PageWords } from "../layout/word.ts";
import { enforce } from "../limits.ts";
import { artworkOf } from "./artwork.ts";
import { composePages } from "./compose-pages.ts";
import { type DrawnPage, pageWords } from "./page-words.ts";
import { PdfFile, type PdfPage } from "./pdf-file.ts";
import { sharedPdfium } from "./pdfium.ts";
import { characterCount, type PageReading, readPage } from "./read-page.ts";
import { weighUnnamedFonts } from "./weight.ts";

export interface PdfOptions {
  /** Reads a page that has little or no usable text. Without it, such pages set `needsOcr`. */
  recognise?: (page: PdfPage) => PageWords;
}

/** @throws {DocumentError} */
export async function readPdf(bytes: Uint8Array, { recognise }: PdfOptions = {}): Promise<Reading> {
  const pdfium = await sharedPdfium();
  const file = new PdfFile(pdfium, bytes);
  try {
    let characters = 0;
    const pages = Array.from({ length: file.pageCount }, (_, index) => {
      const page = file.withPage(index, readOpenPage);
      enforce("characters", characters += characterCount(page?.words ?? []));
      return page;
    });
    if (recognise) {
      enforce("ocrPages", pages.filter((page) => page?.needsOcr).length);
      pages.forEach((page, index) => {
        const seen = page?.needsOcr ? file.withPage(index, recognise) : undefined;
        if (!page || !seen) return;
        // A few typed words over a background picture are better as they are than as OCR reads them.
        const typed = characterCount(page.words);
        if (characterCount(seen.words) > typed * 1.5) Object.assign(page, seen, { recognised: true, needsOcr: false });
        else page.needsOcr = typed === 0;
      });
    }
    return composePages(pages, { date: file.date });
  } finally {
    file.close();
    pdfium.checkMemory();
  }
}

function readOpenPage(opened: PdfPage): PageReading {
  const drawn = upright(opened);
  weighUnnamedFonts(drawn);
  return readPage(drawn);
}

/** Turns a page whose text mostly runs up, down or upside down. */
function upright(page: PdfPage): DrawnPage {
  const drawn = drawnOn(page), { words } = drawn;
  const half = characterCount(words) / 2;
  const turn = [1, 2, 3].find((turn) => characterCount(words.filter(({ pen }) => pen.turn === turn)) > half);
  return turn ? drawnOn(page.turned(turn)) : drawn;
}

function drawnOn(page: PdfPage): DrawnPage {
  const artwork = artworkOf(page);
  return { page, ...artwork, words: pageWords(page, artwork.texts) };
}
