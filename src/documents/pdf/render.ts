import type { Word } from "../layout/word.ts";
import type { PdfPage } from "./pdf-file.ts";

export interface Picture {
  width: number;
  height: number;
  /** One byte of grey for each pixel, row by row. */
  pixels: Uint8Array;
}

/** A page as colours, `0xRRGGBB` in the low bits of each pixel. */
export interface Rendering {
  width: number;
  height: number;
  scale: number;
  colours: Uint32Array;
}

const LONGEST_SIDE = 3600;

/** `scale` is in pixels for each point, and is lowered for a very large page. */
export function render(page: PdfPage, scale: number): Rendering {
  const { pdfium } = page;
  const { api } = pdfium;
  scale = Math.min(scale, LONGEST_SIDE / Math.max(page.width, page.height));
  const width = Math.max(1, Math.round(page.width * scale)), height = Math.max(1, Math.round(page.height * scale));
  const bitmap = api.FPDFBitmap_Create(width, height, 0);
  pdfium.checkMemory();
  api.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, 0xffffffff);
  api.FPDF_RenderPageBitmap(bitmap, page.handle, 0, 0, width, height, 0, 0);
  const start = api.FPDFBitmap_GetBuffer(bitmap);
  const colours = new Uint32Array(pdfium.heap.slice(start, start + width * height * 4).buffer);
  api.FPDFBitmap_Destroy(bitmap);
  return { width, height, scale, colours };
}

export function renderGrey(page: PdfPage, scale: number): Picture {
  const { width, height, colours } = render(page, scale);
  const pixels = new Uint8Array(colours.length);
  for (let at = 0; at < pixels.length; at++) {
    const colour = colours[at]!;
    pixels[at] = ((colour >> 16 & 255) * 77 + (colour >> 8 & 255) * 150 + (colour & 255) * 29) >> 8;
  }
  return { width, height, pixels };
}

/** The colours where the body of a word lies, row by row. */
export function pixelsUnder(
  { left, right, baseline, size }: Word,
  { colours, width, height, scale }: Rendering,
): number[] {
  const top = baseline - size * 0.7, bottom = baseline + size * 0.1;
  const pixels: number[] = [];
  for (let y = Math.max(0, Math.floor(top * scale)); y < Math.min(height, bottom * scale); y++) {
    for (let x = Math.max(0, Math.floor(left * scale)); x < Math.min(width, right * scale); x++) {
      pixels.push(colours[y * width + x]!);
    }
  }
  return pixels;
}
