import type { Box } from "../layout/word.ts";
import { looksAlike, SMALLEST_LEGIBLE, WHITE } from "../look.ts";
import type { Artwork, Shape } from "./artwork.ts";
import type { PdfWord } from "./page-words.ts";
import type { PdfPage } from "./pdf-file.ts";
import { pixelsUnder, render, type Rendering } from "./render.ts";

const INVISIBLE_MODE = 3;
const LETTER_WIDTH = 612;
/** With more shapes than this, one look at the page is cheaper than testing each against each word. */
const MOST_SHAPES = 200;
/** Thin strokes are paler on the page than their colour says, so a small change in a pixel counts. */
const FAINTEST_STROKE = 6;

/**
 * The words that a person looking at the page would not see. Most are settled by size, place and colour. Where a
 * shape or picture is involved, the page is drawn with and without its text, and the pixels decide.
 */
export function hiddenWords(
  words: readonly PdfWord[],
  { page, artwork }: { page: PdfPage; artwork: Artwork },
): Set<PdfWord> {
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
  for (const word of unseen(doubtful, { page, words })) hidden.add(word);
  return hidden;
}

function unseen(
  doubtful: readonly PdfWord[],
  { page, words }: { page: PdfPage; words: readonly PdfWord[] },
): PdfWord[] {
  if (doubtful.length === 0) return [];
  const shown = render(page, 1);
  const bare = withoutText(page, words);
  const blank = doubtful.filter((word) => {
    if (word.pen.clear) return true;
    const behind = pixelsUnder(word, bare);
    const changed = pixelsUnder(word, shown).some((colour, at) => !looksAlike(colour, behind[at]!, FAINTEST_STROKE));
    return behind.length > 0 && (!changed || behind.every((colour) => looksAlike(colour, word.pen.colour)));
  });
  // A scan carries its text as an unseen layer, and so does lettering that was turned into outlines: the ink is there.
  const isLayer = blank.length > words.length * 0.7;
  return blank.filter((word) => {
    const behind = pixelsUnder(word, bare);
    if (isLayer) return word.text.length > 2 && behind.every((colour) => looksAlike(colour, behind[0]!));
    return !looksLikeLettering(behind);
  });
}

function withoutText(page: PdfPage, words: readonly PdfWord[]): Rendering {
  const { api } = page.pdfium;
  const modes = new Map(words.map(({ pen }) => [pen.object, api.FPDFTextObj_GetTextRenderMode(pen.object)]));
  for (const object of modes.keys()) api.FPDFTextObj_SetTextRenderMode(object, INVISIBLE_MODE);
  const bare = render(page, 1);
  for (const [object, mode] of modes) api.FPDFTextObj_SetTextRenderMode(object, mode);
  return bare;
}

/** Letters flip between ink and paper every few pixels, which neither a flat shape nor a photo does. */
function looksLikeLettering(pixels: readonly number[]): boolean {
  const flips = pixels.filter((colour, at) =>
    at > 0 && Math.abs((colour >> 8 & 255) - (pixels[at - 1]! >> 8 & 255)) > 50
  );
  return flips.length > pixels.length * 0.08;
}

function touches(shape: Box, { left, right, baseline, size }: PdfWord): boolean {
  return shape.left < right && shape.right > left && shape.top < baseline && shape.bottom > baseline - size * 0.6;
}
