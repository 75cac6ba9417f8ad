import type { PdfWord } from "./page-words.ts";
import type { PdfPage } from "./pdf-file.ts";
import { pixelsUnder, render, type Rendering } from "./render.ts";

const SAMPLE_WORDS = 40;
const FEWEST_LETTERS = 12;
/** Bold letters cover this much more of their box than the body's do. */
const BOLD_INK = 1.25;

/** Browsers and TeX embed some fonts with no name and no weight. Whether those are bold shows only in their ink. */
export function weighUnnamedFonts(words: readonly PdfWord[], page: PdfPage): void {
  if (!words.some(({ pen }) => pen.font.unnamed)) return;
  const fonts = [...Map.groupBy(words.filter(({ text }) => /\p{L}/u.test(text)), ({ pen }) => pen.font)]
    .filter(([, set]) => set.reduce((sum, { text }) => sum + text.length, 0) >= FEWEST_LETTERS)
    .sort((a, b) => b[1].length - a[1].length);
  const [body, ...others] = fonts;
  const unnamed = others.filter(([font]) => font.unnamed);
  if (!body || unnamed.length === 0) return;

  const rendering = render(page, 1);
  const usual = ink(body[1], rendering);
  const bold = new Set(unnamed.filter(([, set]) => ink(set, rendering) > usual * BOLD_INK).map(([font]) => font));
  for (const word of words) word.bold ||= bold.has(word.pen.font);
}

/** The share of their boxes that words cover, whatever their colour and that of the paper. */
function ink(words: readonly PdfWord[], rendering: Rendering): number {
  let covered = 0, area = 0;
  for (const word of words.slice(0, SAMPLE_WORDS)) {
    const colour = word.pen.colour >> 8 & 255;
    const distances = pixelsUnder(word, rendering).map((pixel) => Math.abs((pixel >> 8 & 255) - colour));
    const paper = distances.reduce((most, distance) => Math.max(most, distance), 1);
    covered += distances.reduce((sum, distance) => sum + 1 - distance / paper, 0);
    area += (word.right - word.left) * word.size;
  }
  return covered / area;
}
