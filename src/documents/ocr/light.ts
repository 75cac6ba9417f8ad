import type { Picture } from "../pdf/render.ts";

/** Ink is anything dark that is narrower than this share of the picture's longer side; what is wider is shade. */
const WIDEST_STROKE = 1 / 70;
/** Paper that is darker than this share of the brightest paper is in shade. */
const SHADE = 0.88;
/** So little shade is a logo or a portrait. */
const SMALLEST_SHADE = 0.03;
/** Where it is darker than this, out of 255, brightening would only bring out noise. */
const DARKEST_PAPER = 32;

/**
 * The picture as if it had been lit evenly, or `undefined` if it was. The engine parts ink from paper at one level of
 * grey for the whole page, so that paper in a shadow turns black.
 */
export function evenlyLit({ width, height, pixels }: Picture): Picture | undefined {
  const reach = Math.ceil(Math.max(width, height) * WIDEST_STROKE / 2);
  // Spreading the light closes the strokes, and spreading the dark again puts the edge of a shadow back in its place.
  const paper = { width, height, pixels: pixels.slice() };
  spreadLightest(paper, reach);
  invert(paper.pixels);
  spreadLightest(paper, reach);
  invert(paper.pixels);
  if (shareInShade(paper.pixels) < SMALLEST_SHADE) return undefined;
  for (let at = 0; at < pixels.length; at++) {
    const light = paper.pixels[at]!;
    paper.pixels[at] = 255 - (light - pixels[at]!) * 255 / Math.max(light, DARKEST_PAPER);
  }
  return paper;
}

function shareInShade(paper: Uint8Array): number {
  const counts = new Uint32Array(256);
  for (let at = 0; at < paper.length; at++) counts[paper[at]!]!++;
  let brightest = 255;
  for (let seen = counts[255]!; seen < paper.length * SMALLEST_SHADE; seen += counts[brightest]!) brightest--;
  return counts.subarray(0, brightest * SHADE).reduce((sum, count) => sum + count, 0) / paper.length;
}

function invert(pixels: Uint8Array): void {
  for (let at = 0; at < pixels.length; at++) pixels[at]! ^= 255;
}

/** Gives each pixel the lightest value within `reach` of it, across and down. Each pass doubles the distance. */
function spreadLightest({ width, height, pixels }: Picture, reach: number): void {
  for (let done = 0; done < reach; done = done * 2 + 1) {
    const step = Math.min(done + 1, reach - done);
    for (let y = 0; y < height; y++) spreadAlong(pixels.subarray(y * width, (y + 1) * width), step);
    spreadAlong(pixels, step * width);
  }
}

function spreadAlong(values: Uint8Array, step: number): void {
  for (let at = step; at < values.length; at++) values[at - step] = larger(values[at - step]!, values[at]!);
  for (let at = values.length - 1; at >= step; at--) values[at] = larger(values[at]!, values[at - step]!);
}

/** Without a branch, which a photo's noise would send the wrong way half of the time. */
function larger(a: number, b: number): number {
  return a - (a - b & a - b >> 31);
}
