import type { Picture } from "../pdf/render.ts";

/** A decoded picture as the engine keeps it: rows of 32-bit words, each one colour or four greys, highest byte first. */
export interface Raster {
  width: number;
  height: number;
  depth: 8 | 32;
  wordsPerRow: number;
  words: Uint32Array;
}

/** A page at about 250 dots an inch. More adds time and memory, and no accuracy. */
export const MOST_PIXELS = 6_000_000;

/** The picture in grey, and small enough to read. Each new pixel is the mean of those that it covers. */
export function toGrey(raster: Raster): Picture {
  const step = Math.max(1, Math.sqrt(raster.width * raster.height / MOST_PIXELS));
  const width = Math.max(1, Math.floor(raster.width / step)), height = Math.max(1, Math.floor(raster.height / step));
  const pixels = new Uint8Array(width * height);
  const row = new Float32Array(raster.width + 1);
  for (let y = 0; y < height; y++) {
    row.fill(0);
    for (let at = Math.floor(y * step); at < Math.min(raster.height, (y + 1) * step); at++) {
      addRow(row, { raster, y: at, weight: covered(at, y, step) });
    }
    for (let x = 0; x < width; x++) {
      let sum = 0;
      for (let at = Math.floor(x * step); at < (x + 1) * step; at++) sum += row[at]! * covered(at, x, step);
      pixels[y * width + x] = Math.round(sum / (step * step));
    }
  }
  return { width, height, pixels };
}

/** How much of an old pixel lies under a new one. */
function covered(old: number, place: number, step: number): number {
  return Math.min(old + 1, (place + 1) * step) - Math.max(old, place * step);
}

function addRow(sums: Float32Array, { raster, y, weight }: { raster: Raster; y: number; weight: number }): void {
  const { words, width, depth } = raster, start = y * raster.wordsPerRow;
  for (let x = 0; x < width; x++) {
    const word = words[start + (depth === 8 ? x >> 2 : x)]!;
    const grey = depth === 8
      ? word >>> 24 - (x & 3) * 8 & 255
      : ((word >>> 24) * 77 + (word >>> 16 & 255) * 150 + (word >>> 8 & 255) * 29) >> 8;
    sums[x]! += grey * weight;
  }
}

/** The simplest file that the engine reads: a line of text, then the pixels. */
export function toPgm({ width, height, pixels }: Picture): Uint8Array {
  const header = new TextEncoder().encode(`P5\n${width} ${height}\n255\n`);
  const file = new Uint8Array(header.length + pixels.length);
  file.set(header);
  file.set(pixels, header.length);
  return file;
}
