import { compose, OCR_WARNING } from "../compose.ts";
import { scanned } from "../document-error.ts";
import type { Format } from "../format.ts";
import type { Reading } from "../job.ts";
import { inReadingOrder } from "../layout/reading-order.ts";
import { enforce, LIMITS } from "../limits.ts";
import { picturesIn } from "../office/package.ts";
import { type Picture, renderGrey } from "../pdf/render.ts";
import { OcrEngine } from "./engine.ts";
import { picturePages, pixelCount } from "./picture-files.ts";

/** 216 dots an inch: small print is still legible, at half the work of 300. */
const PIXELS_PER_POINT = 3;

/** Reads a picture, a PDF with scanned pages, or a word processor's file that holds only pictures. */
export async function readScan(
  bytes: Uint8Array,
  { format, onAttempt }: { format: Format; onAttempt: () => void },
): Promise<Reading> {
  const pictures = format === "pdf" ? [] : await picturesOf(bytes, format);
  const engine = await OcrEngine.start();
  const recognise = (picture: Picture | Uint8Array) => engine.recognise(picture, { onAttempt });
  if (format === "pdf") {
    const { readPdf } = await import("../pdf/read-pdf.ts");
    return await readPdf(bytes, { recognise: (page) => recognise(renderGrey(page, PIXELS_PER_POINT)) });
  }
  const document = compose(inReadingOrder(pictures.map(recognise)), { warnings: [OCR_WARNING] });
  if (!document.text) throw scanned();
  return { ...document, pages: pictures.length };
}

async function picturesOf(bytes: Uint8Array, format: Format): Promise<Uint8Array[]> {
  const files = format === "image" ? [bytes] : await picturesIn(bytes);
  const pages = files.values().flatMap(picturePages).take(LIMITS.ocrPages + 1).toArray();
  enforce("ocrPages", pages.length);
  for (const page of pages) enforce("imagePixels", pixelCount(page));
  return pages;
}
