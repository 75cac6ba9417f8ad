import { compose, OCR_WARNING } from "../compose.ts";
import { scanned } from "../document-error.ts";
import type { Format } from "../format.ts";
import type { Reading } from "../job.ts";
import { inReadingOrder } from "../layout/reading-order.ts";
import { enforce, LIMITS } from "../limits.ts";
import { picturesIn } from "../office/package.ts";
import type { PdfPage } from "../pdf/pdf-file.ts";
import { type Picture, renderGrey } from "../pdf/render.ts";
import { OcrEngine } from "./engine.ts";
import { orientation, picturePages, pixelCount } from "./picture-files.ts";

/** 216 dots an inch: small print is still legible, at half the work of 300. */
const PIXELS_PER_POINT = 3;
const JPEG_START = 0xff;
/** Past the 12 megapixels that most phones save. */
const LARGE_PHOTO = 14_000_000;

/** Reads a picture, a PDF with scanned pages, or a word processor's file that holds only pictures. */
export async function readScan(
  bytes: Uint8Array,
  { format, onAttempt }: { format: Format; onAttempt: () => void },
): Promise<Reading> {
  if (format === "pdf") {
    const [engine, { readPdf }] = await Promise.all([OcrEngine.start(), import("../pdf/read-pdf.ts")]);
    const recognise = (page: PdfPage) => engine.recognise(renderGrey(page, PIXELS_PER_POINT), { onAttempt });
    return await readPdf(bytes, { recognise });
  }
  const files = await picturesOf(bytes, format);
  const pictures = await Array.fromAsync(files, (file) => {
    onAttempt();
    return withinMemory(file);
  });
  const engine = await OcrEngine.start();
  const pages = pictures.map((picture, at) =>
    engine.recognise(picture, { orientation: orientation(files[at]!), onAttempt })
  );
  const document = compose(inReadingOrder(pages), { warnings: [OCR_WARNING] });
  if (!document.text) throw scanned();
  return { ...document, pages: pages.length };
}

async function withinMemory(file: Uint8Array): Promise<Picture | Uint8Array> {
  if (file[0] !== JPEG_START || pixelCount(file) <= LARGE_PHOTO) return file;
  return await (await import("./large-photo.ts")).scaledDown(file) ?? file;
}

async function picturesOf(bytes: Uint8Array, format: Format): Promise<Uint8Array[]> {
  const files = format === "image" ? [bytes] : await picturesIn(bytes);
  const pages = files.values().flatMap(picturePages).take(LIMITS.ocrPages + 1).toArray();
  enforce("ocrPages", pages.length);
  for (const page of pages) enforce("imagePixels", pixelCount(page));
  return pages;
}
