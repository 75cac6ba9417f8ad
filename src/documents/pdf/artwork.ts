import type { Box, Word } from "../layout/word.ts";
import type { PdfPage } from "./pdf-file.ts";

/** Anything on a page that is not text. */
export interface Shape extends Box {
  object: number;
  isPicture: boolean;
  /** Its colour, where it is a plain filled path. */
  fill?: number;
  /** How many text objects were drawn before it, and may lie under it. */
  layer: number;
}

/** A page's objects, in drawing order. */
export interface Artwork {
  shapes: Shape[];
  texts: number[];
}

const TEXT = 1, PATH = 2, IMAGE = 3, FORM = 5;
const DEEPEST_FORM = 20;
const MOST_BULLETS = 300;

export function artworkOf(page: PdfPage): Artwork {
  const { pdfium } = page;
  const { api, scratch } = pdfium;
  const shapes: Shape[] = [], texts: number[] = [];
  let layer = -1, isPicture = false;

  /** A form's parts are measured in its own space, so the form counts as one shape, drawn when its last part is. */
  const visit = (object: number, kind: number, depth: number) => {
    if (kind === TEXT) texts.push(object);
    else if (kind !== FORM) {
      layer = texts.length;
      isPicture ||= kind === IMAGE;
    } else if (depth < DEEPEST_FORM) {
      for (let index = 0, count = api.FPDFFormObj_CountObjects(object); index < count; index++) {
        const part = api.FPDFFormObj_GetObject(object, index);
        visit(part, api.FPDFPageObj_GetType(part), depth + 1);
      }
    }
  };

  for (let index = 0, count = api.FPDFPage_CountObjects(page.handle); index < count; index++) {
    const object = api.FPDFPage_GetObject(page.handle, index);
    const kind = api.FPDFPageObj_GetType(object);
    layer = -1;
    isPicture = false;
    visit(object, kind, 0);
    if (layer < 0) continue;
    const filled = kind === PATH &&
      api.FPDFPageObj_GetFillColor(object, scratch, scratch + 4, scratch + 8, scratch + 12);
    const fill = filled ? pdfium.colour() : undefined;
    shapes.push({ ...page.boundsOf(object), object, isPicture, fill, layer });
  }
  return { shapes, texts };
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
