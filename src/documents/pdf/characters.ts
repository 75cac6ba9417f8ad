import { enforce } from "../limits.ts";
import type { PdfPage } from "./pdf-file.ts";

/** A page's characters, each by the index that PDFium gives it. */
export interface Characters {
  /** The indexes, in the order in which to read them. */
  order: Int32Array;
  /** Every space that the file holds is 32. */
  codes: Int32Array;
  /** Which of the page's text objects draws it. */
  places: Int32Array;
  /** Letters that stand `count` times in a row, the last one `shift` points further on. */
  repeats: Map<number, { count: number; shift: number }>;
}

/** The code of a space or line end that PDFium inferred from a gap. */
export const INFERRED = -1;
/** From Hebrew on, scripts may be drawn in another order than they are read. */
const FIRST_REORDERED = 0x590;
/** How far around the last object the next is looked for, before all are indexed. */
const NEARBY = 4;
/** A copy of a letter that is nearer than this, in multiples of its width, only makes it bold or gives it a shadow. */
const NARROWEST_STEP = 0.35;

/**
 * PDFium's text, mended for files that draw each letter as an object of its own, as browsers do. Where such letters are
 * set tightly, PDFium sorts a space behind the letter that follows it, and takes the second of "ff" for a copy.
 */
export function charactersOf(page: PdfPage, text: number, texts: readonly number[]): Characters {
  const { api } = page.pdfium;
  const count = Math.max(0, api.FPDFText_CountChars(text));
  enforce("characters", count / 2);
  const order = new Int32Array(count), codes = new Int32Array(count), places = new Int32Array(count).fill(-1);
  /** How many characters each object draws. */
  const lengths = new Int32Array(texts.length);
  const placeOf = placeFinder(texts);
  for (let index = 0; index < count; index++) {
    order[index] = index;
    const code = api.FPDFText_GetUnicode(text, index);
    const isSpace = code === 32 || code === 0xa0 || code === 13 || code === 10 || code === 9;
    codes[index] = !isSpace ? code : api.FPDFText_IsGenerated(text, index) === 1 ? INFERRED : 32;
    if (codes[index] === INFERRED) continue;
    const place = places[index] = placeOf(api.FPDFText_GetTextObject(text, index));
    if (place >= 0) lengths[place]!++;
  }

  const repeats: Characters["repeats"] = new Map();
  for (let start = 0, index = 0, isSorted = true; index <= count; index++) {
    const place = places[index] ?? -1;
    if (place >= 0 && lengths[place] === 1 && codes[index]! < FIRST_REORDERED) {
      isSorted &&= index === start || places[index - 1]! < place;
      if (lengths[place + 1] !== 0 || codes[index] === 32) continue;
      let end = place + 1;
      while (lengths[end] === 0) end++;
      const repeat = repeatIn(texts.slice(place, end), page);
      if (repeat.count > 1) repeats.set(index, repeat);
    } else {
      if (!isSorted) order.subarray(start, index).sort((a, b) => places[a]! - places[b]!);
      start = index + 1;
      isSorted = true;
    }
  }
  return { order, codes, places, repeats };
}

/** Gives an object's index in `texts`, or -1. Characters mostly come in drawing order. */
function placeFinder(texts: readonly number[]): (object: number) => number {
  let last = 0, all: Map<number, number> | undefined;
  return (object) => {
    if (texts[last] === object) return last;
    if (texts[last + 1] === object) return ++last;
    for (let at = Math.max(0, last - NEARBY); at < Math.min(texts.length, last + NEARBY); at++) {
      if (texts[at] === object) return last = at;
    }
    const place = (all ??= new Map(texts.map((text, at) => [text, at]))).get(object);
    return place === undefined ? -1 : last = place;
  };
}

/** Of the objects that PDFium left out after a letter, those of its shape that stand further along its line. */
function repeatIn([letter, ...dropped]: number[], page: PdfPage): { count: number; shift: number } {
  const first = page.boundsOf(letter!), width = first.right - first.left;
  let count = 1, shift = 0;
  for (const object of dropped) {
    const { left, right, top, bottom } = page.boundsOf(object);
    const difference = Math.abs(right - left - width) + Math.abs(top - first.top) + Math.abs(bottom - first.bottom);
    if (width === 0 || difference > width / 50) break;
    if (left - first.left - shift < width * NARROWEST_STEP) continue;
    shift = left - first.left;
    count++;
  }
  return { count, shift };
}
