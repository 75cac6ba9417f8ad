import type { Box } from "../layout/word.ts";
import { looksAlike, SMALLEST_LEGIBLE, WHITE } from "../look.ts";
import type { Artwork, Shape } from "./artwork.ts";
import type { PdfWord } from "./page-words.ts";

/** What is drawn on a page, before anything is judged. */
export interface DrawnPage {
  words: readonly PdfWord[];
  artwork: Artwork;
  width: number;
  height: number;
  links: { target: string; top: number }[];
}

/** Looks at the page itself, and returns those of the words that do not show. */
export type Inspect = (doubtful: readonly PdfWord[]) => PdfWord[];

const LETTER_WIDTH = 612;
/** With more shapes than this, one look at the page is cheaper than testing each against each word. */
const MOST_SHAPES = 200;

/**
 * The words that a person looking at the page would not see. Size, place and colour settle most of them; only where
 * a shape or a picture is involved does it take a look.
 */
export function hiddenWords(page: DrawnPage, inspect: Inspect): Set<PdfWord> {
  const { words, artwork } = page;
  const smallest = SMALLEST_LEGIBLE * Math.min(1, page.width / LETTER_WIDTH);
  const backdrops = artwork.shapes.filter(({ left, right, top, bottom }) => right - left > 7 && bottom - top > 4);
  const hidden = new Set<PdfWord>();
  const doubtful: PdfWord[] = [];

  for (const word of words) {
    const { pen, size, left, right, baseline } = word;
    const offPage = right < 0 || left > page.width || baseline < 0 || baseline - size > page.height;
    const squeezed = pen.turn === 0 && word.text.length > 3 && (right - left) / word.text.length < smallest / 5;
    const faint = looksAlike(pen.colour, WHITE);
    const mayHide = (shape: Shape) =>
      touches(shape, word) && (faint || shape.fill === undefined || looksAlike(shape.fill, pen.colour) ||
        shape.layer > (artwork.layers.get(pen.object) ?? -1));
    if (offPage || size < smallest || squeezed) hidden.add(word);
    else if (pen.clear || backdrops.length > MOST_SHAPES || backdrops.some(mayHide)) doubtful.push(word);
    else if (faint) hidden.add(word);
  }
  if (doubtful.length > 0) { for (const word of inspect(doubtful)) hidden.add(word); }
  return hidden;
}

function touches(shape: Box, { left, right, baseline, size }: PdfWord): boolean {
  return shape.left < right && shape.right > left && shape.top < baseline && shape.bottom > baseline - size * 0.6;
}
