import type { DrawnPage, PdfWord } from "./page-words.ts";
import { characterCount } from "./read-page.ts";
import { pixelsUnder, renderAround, type Rendering } from "./render.ts";

const SAMPLE_WORDS = 60;
const FEWEST_LETTERS = 12;
/** Bold letters cover this much more of their box than the body's do. */
const BOLD_INK = 1.16;

/**
 * Browsers and TeX embed some fonts with no name, and browsers draw a bold that the font lacks as outlines under
 * invisible text. Whether such words are bold shows only in their ink.
 */
export function weighUnnamedFonts(drawn: DrawnPage): void {
  const { words } = drawn;
  if (!words.some(({ pen }) => pen.font.unnamed || pen.clear)) return;
  const lettered = words.filter(({ text }) => /\p{L}/u.test(text));
  const [body, ...others] = [...Map.groupBy(lettered, ({ pen }) => pen.clear ? "outlines" : pen.font).values()]
    .filter((set) => characterCount(set) >= FEWEST_LETTERS)
    .sort((a, b) => characterCount(b) - characterCount(a));
  const unknown = others.filter(([word]) => word!.pen.font.unnamed || word!.pen.clear);
  if (!body || unknown.length === 0) return;

  const sample = [body, ...unknown].flatMap((set) => set.slice(0, SAMPLE_WORDS));
  const rendering = renderAround(sample, drawn, { text: true });
  const usual = ink(body, rendering);
  const bold = new Set(unknown.filter((set) => ink(set, rendering) > usual * BOLD_INK).flat().map(({ pen }) => pen));
  for (const word of words) word.bold ||= bold.has(word.pen);
}

/** The share of their boxes that words cover, whatever their colour and that of the paper. */
function ink(words: readonly PdfWord[], rendering: Rendering): number {
  let covered = 0, area = 0;
  for (const word of words.slice(0, SAMPLE_WORDS)) {
    const colour = word.pen.colour >> 8 & 255;
    const pixels = pixelsUnder(word, rendering);
    let paper = 1, distances = 0;
    for (const pixel of pixels) {
      const distance = Math.abs((pixel >> 8 & 255) - colour);
      paper = Math.max(paper, distance);
      distances += distance;
    }
    covered += pixels.length - distances / paper;
    area += (word.right - word.left) * word.size;
  }
  return covered / area;
}
