import type { Box, Word } from "../layout/word.ts";
import type { DrawnPage, PdfWord } from "./page-words.ts";
import type { PdfPage } from "./pdf-file.ts";

export interface Picture {
  width: number;
  height: number;
  /** One byte of grey for each pixel, row by row. */
  pixels: Uint8Array;
}

/** Part of a page as colours, `0xRRGGBB` in the low bits of each pixel. Its edges are in pixels. */
export interface Rendering extends Box {
  scale: number;
  colours: Uint32Array;
}

/** A larger page is drawn at a smaller scale. */
const LONGEST_SIDE = 3000;
/** With more pairs of a shape and a word than this, it is cheaper to draw every shape than to choose. */
const MOST_PAIRS = 2_000_000;
const STRIPS = 4;

function sizeAt(page: PdfPage, wanted: number): { width: number; height: number; scale: number } {
  const scale = Math.min(wanted, LONGEST_SIDE / Math.max(page.width, page.height));
  const pixels = (points: number) => Math.max(1, Math.round(points * scale));
  return { width: pixels(page.width), height: pixels(page.height), scale };
}

/** Hands `use` the pixels of an area, while they are in PDFium's memory. `scale` is in pixels for each point. */
function render<Value>(page: PdfPage, wanted: { area: Box; scale: number }, use: (of: Rendering) => Value) {
  const { pdfium } = page;
  const { api } = pdfium;
  const { width: across, height: down, scale } = sizeAt(page, wanted.scale), { area } = wanted;
  const left = Math.max(0, Math.floor(area.left * scale)), top = Math.max(0, Math.floor(area.top * scale));
  const width = Math.max(1, Math.min(across, Math.ceil(area.right * scale)) - left);
  const height = Math.max(1, Math.min(down, Math.ceil(area.bottom * scale)) - top);
  const bitmap = api.FPDFBitmap_Create(width, height, 0);
  pdfium.checkMemory();
  api.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, 0xffffffff);
  api.FPDF_RenderPageBitmap(bitmap, page.handle, -left, -top, across, down, 0, 0);
  const colours = new Uint32Array(pdfium.heap.buffer, api.FPDFBitmap_GetBuffer(bitmap), width * height);
  const value = use({ left, top, right: left + width, bottom: top + height, scale, colours });
  api.FPDFBitmap_Destroy(bitmap);
  return value;
}

/** Drawn in strips, since PDFium needs several times a strip's memory to scale a picture, and never gives it back. */
export function renderGrey(page: PdfPage, scale: number): Picture {
  const { width, height } = sizeAt(page, scale);
  const pixels = new Uint8Array(width * height);
  for (let strip = 0; strip < STRIPS; strip++) {
    const [top, bottom] = [page.height * strip / STRIPS, page.height * (strip + 1) / STRIPS];
    render(page, { area: { left: 0, right: Infinity, top, bottom }, scale }, ({ top, colours }) => {
      for (let at = 0; at < colours.length; at++) {
        const colour = colours[at]!;
        pixels[top * width + at] = ((colour >> 16 & 255) * 77 + (colour >> 8 & 255) * 150 + (colour & 255) * 29) >> 8;
      }
    });
  }
  return { width, height, pixels };
}

/** Draws only the shapes that touch these words, with or without the words: a photo elsewhere is never decoded. */
export function renderAround(
  words: readonly PdfWord[],
  { page, shapes, texts }: DrawnPage,
  { text }: { text: boolean },
): Rendering {
  const area = { left: Infinity, top: Infinity, right: 0, bottom: 0 };
  const wanted = new Uint8Array(texts.length);
  for (const word of words) {
    const { left, right, top, bottom } = bodyOf(word);
    area.left = Math.min(area.left, left);
    area.right = Math.max(area.right, right);
    area.top = Math.min(area.top, top);
    area.bottom = Math.max(area.bottom, bottom);
    if (text) wanted.fill(1, word.from, word.to + 1);
  }
  const apart = shapes.length * words.length > MOST_PAIRS
    ? []
    : shapes.filter((shape) => !words.some((word) => touches(shape, word)));
  const leftOut = texts.filter((_, place) => !wanted[place]).concat(apart.map(({ object }) => object));
  const { api } = page.pdfium;
  for (const object of leftOut) api.FPDFPageObj_SetIsActive(object, 0);
  const rendering = render(page, { area, scale: 1 }, (drawn) => ({ ...drawn, colours: drawn.colours.slice() }));
  for (const object of leftOut) api.FPDFPageObj_SetIsActive(object, 1);
  return rendering;
}

export function touches(shape: Box, { left, right, baseline, size }: Word): boolean {
  return shape.left < right && shape.right > left && shape.top < baseline && shape.bottom > baseline - size * 0.6;
}

function bodyOf({ left, right, baseline, size }: Word): Box {
  return { left, right, top: baseline - size * 0.7, bottom: baseline + size * 0.1 };
}

/** The colours where the body of a word lies, row by row. */
export function pixelsUnder(word: Word, { colours, left, right, top, bottom, scale }: Rendering): number[] {
  const body = bodyOf(word), pixels: number[] = [];
  for (let y = Math.max(top, Math.floor(body.top * scale)); y < Math.min(bottom, body.bottom * scale); y++) {
    for (let x = Math.max(left, Math.floor(body.left * scale)); x < Math.min(right, body.right * scale); x++) {
      pixels.push(colours[(y - top) * (right - left) + x - left]!);
    }
  }
  return pixels;
}
