import { looksAlike } from "../look.ts";
import type { PdfWord } from "./page-words.ts";
import type { PdfPage } from "./pdf-file.ts";
import { pixelsUnder, render, type Rendering } from "./render.ts";

const INVISIBLE_MODE = 3;
/** Thin strokes are paler on the page than their colour says, so a small change in a pixel counts. */
const FAINTEST_STROKE = 6;

/** Draws the page with and without its text. A word that changes nothing, or matches what is behind it, is unseen. */
export function unseenWords(
  doubtful: readonly PdfWord[],
  { page, words }: { page: PdfPage; words: readonly PdfWord[] },
): PdfWord[] {
  const shown = render(page, 1);
  const bare = withoutText(page, words);
  const blank = doubtful.filter((word) => {
    if (word.pen.clear) return true;
    const behind = pixelsUnder(word, bare);
    const changed = pixelsUnder(word, shown).some((colour, at) => !looksAlike(colour, behind[at]!, FAINTEST_STROKE));
    return behind.length > 0 && (!changed || behind.every((colour) => looksAlike(colour, word.pen.colour)));
  });
  // A scan carries its text as an unseen layer, and so does lettering that was turned into outlines: the ink is there.
  const isBare = (word: PdfWord) => pixelsUnder(word, bare).every((colour, _, [first]) => looksAlike(colour, first!));
  const isLayer = blank.filter((word) => !isBare(word)).length > words.length * 0.6;
  return blank.filter((word) =>
    isLayer ? word.text.length > 2 && isBare(word) : !looksLikeLettering(pixelsUnder(word, bare))
  );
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
