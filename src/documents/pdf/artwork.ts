import type { Box, Word } from "../layout/word.ts";
import type { PdfPage } from "./pdf-file.ts";

/** Anything on a page that is not text. */
export interface Shape extends Box {
  isPicture: boolean;
  /** Its colour, where it is a plain filled path. */
  fill?: number;
  /** Its place among the page's objects: later ones cover earlier ones. */
  layer: number;
}

export interface Artwork {
  shapes: Shape[];
  /** The layer of each text object. */
  layers: Map<number, number>;
}

const TEXT = 1, PATH = 2, IMAGE = 3, FORM = 5;
const DEEPEST_FORM = 20;
const MOST_BULLETS = 300;

export function artworkOf(page: PdfPage): Artwork {
  const { pdfium } = page;
  const { api, scratch } = pdfium;
  const artwork: Artwork = { shapes: [], layers: new Map() };

  /** A form's parts are measured in its own space, so the form counts as one shape; this tells what it holds. */
  const kindsIn = (form: number, layer: number, depth = 0, kinds = new Set<number>()) => {
    for (let index = api.FPDFFormObj_CountObjects(form) - 1; index >= 0; index--) {
      const object = api.FPDFFormObj_GetObject(form, index);
      const kind = api.FPDFPageObj_GetType(object);
      if (kind === TEXT) artwork.layers.set(object, layer);
      else if (kind !== FORM) kinds.add(kind);
      else if (depth < DEEPEST_FORM) kindsIn(object, layer, depth + 1, kinds);
    }
    return kinds;
  };

  for (let layer = 0, count = api.FPDFPage_CountObjects(page.handle); layer < count; layer++) {
    const object = api.FPDFPage_GetObject(page.handle, layer);
    const kind = api.FPDFPageObj_GetType(object);
    if (kind === TEXT) {
      // Text before the first shape lies under them all, which its absence here says.
      if (artwork.shapes.length > 0) artwork.layers.set(object, layer);
      continue;
    }
    const kinds = kind === FORM ? kindsIn(object, layer) : new Set([kind]);
    if (kinds.size === 0 || !api.FPDFPageObj_GetBounds(object, scratch, scratch + 4, scratch + 8, scratch + 12)) {
      continue;
    }
    const box = page.box([pdfium.float(0), pdfium.float(1), pdfium.float(2), pdfium.float(3)]);
    const filled = kind === PATH &&
      api.FPDFPageObj_GetFillColor(object, scratch, scratch + 4, scratch + 8, scratch + 12);
    const fill = filled ? pdfium.integer(0) << 16 | pdfium.integer(1) << 8 | pdfium.integer(2) : undefined;
    artwork.shapes.push({ ...box, isPicture: kinds.has(IMAGE), fill, layer });
  }
  return artwork;
}

/** Browsers draw a list's bullets as small shapes. This gives them back as words, each before its item. */
export function withDrawnBullets(words: readonly Word[], shapes: readonly Shape[]): readonly Word[] {
  const small = shapes.filter(({ left, right, top, bottom }) => {
    const width = right - left, height = bottom - top;
    return width > 1.5 && width < 7 && Math.abs(width - height) < 1;
  });
  if (small.length === 0 || small.length > MOST_BULLETS) return words;
  // A dot with no other above or below it is an ornament.
  const dots = small.filter((dot) => small.some((other) => other !== dot && Math.abs(other.left - dot.left) < 0.5));
  const marked: Word[] = [];
  words.forEach((word, index) => {
    const { left, baseline, size } = word;
    const last = words[index - 1];
    const startsLine = !last || Math.abs(last.baseline - baseline) > size / 2 || left - last.right > size * 2;
    const dot = startsLine &&
      dots.find(({ right, top, bottom }) =>
        bottom - top < size * 0.5 && right < left && left - right < size * 1.6 && top > baseline - size * 0.8 &&
        bottom < baseline + size * 0.15
      );
    if (dot) {
      marked.push({ text: "•", left: dot.left, right: dot.right, baseline, size, bold: word.bold, space: "none" });
    }
    marked.push(word);
  });
  return marked;
}
