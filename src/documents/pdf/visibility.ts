import { looksAlike, SMALLEST_LEGIBLE, WHITE } from "../look.ts";
import type { Shape } from "./artwork.ts";
import type { DrawnPage, PdfWord } from "./page-words.ts";
import { pixelsUnder, renderAround, touches } from "./render.ts";

const LETTER_WIDTH = 612;
/** With more shapes than this, one look at the page is cheaper than testing each against each word. */
const MOST_SHAPES = 200;
/** Thin strokes are paler on the page than their colour says, so a small change in a pixel counts. */
const FAINTEST_STROKE = 6;

/**
 * The words that a person looking at the page would not see. Size, place and colour settle most of them; only where
 * a shape or a picture is involved does it take a look.
 */
export function hiddenWords(drawn: DrawnPage): Set<PdfWord> {
  const { page, words, shapes } = drawn;
  const smallest = SMALLEST_LEGIBLE * Math.min(1, page.width / LETTER_WIDTH);
  const backdrops = shapes.filter(({ left, right, top, bottom }) => right - left > 7 && bottom - top > 4);
  const hidden = new Set<PdfWord>(), covered = new Set<PdfWord>();
  const doubtful: PdfWord[] = [];

  for (const word of words) {
    const { pen, size, left, right, baseline } = word;
    const offPage = right < 0 || left > page.width || baseline < 0 || baseline - size > page.height;
    const squeezed = pen.turn === 0 && word.text.length > 3 && (right - left) / word.text.length < smallest / 5;
    const faint = looksAlike(pen.colour, WHITE);
    const mayCover = (shape: Shape) => shape.layer > word.from && touches(shape, word);
    const mayMatch = (shape: Shape) =>
      touches(shape, word) && (faint || shape.fill === undefined || looksAlike(shape.fill, pen.colour));
    if (offPage || size < smallest || squeezed) hidden.add(word);
    else if (backdrops.length > MOST_SHAPES || backdrops.some(mayCover)) {
      doubtful.push(word);
      if (!pen.clear) covered.add(word);
    } else if (pen.clear || backdrops.some(mayMatch)) doubtful.push(word);
    else if (faint) hidden.add(word);
  }
  if (doubtful.length > 0) { for (const word of unseenWords(doubtful, covered, drawn)) hidden.add(word); }
  return hidden;
}

/** A word is unseen if it matches what is behind it, or, where it may be `covered`, if drawing it changes nothing. */
function unseenWords(doubtful: readonly PdfWord[], covered: ReadonlySet<PdfWord>, drawn: DrawnPage): PdfWord[] {
  const bare = renderAround(doubtful, drawn, { text: false });
  const shown = covered.size > 0 ? renderAround([...covered], drawn, { text: true }) : bare;
  const blank = doubtful.filter((word) => {
    if (word.pen.clear) return true;
    const behind = pixelsUnder(word, bare);
    if (behind.length === 0) return false;
    if (behind.every((colour) => looksAlike(colour, word.pen.colour))) return true;
    return covered.has(word) &&
      pixelsUnder(word, shown).every((colour, at) => looksAlike(colour, behind[at]!, FAINTEST_STROKE));
  });
  // A scan carries its text as an unseen layer, and so does lettering that was turned into outlines: the ink is there.
  const isBare = (word: PdfWord) => pixelsUnder(word, bare).every((colour, _, all) => looksAlike(colour, all[0]!));
  const isLayer = blank.filter((word) => !isBare(word)).length > drawn.words.length * 0.6;
  return blank.filter((word) =>
    isLayer ? word.text.length > 2 && isBare(word) : !looksLikeLettering(pixelsUnder(word, bare))
  );
}

/** Letters flip between ink and paper every few pixels, which neither a flat shape nor a photo does. */
function looksLikeLettering(pixels: readonly number[]): boolean {
  const flips = pixels.filter((colour, at) =>
    at > 0 && Math.abs((colour >> 8 & 255) - (pixels[at - 1]! >> 8 & 255)) > 50
  );
  return flips.length > pixels.length * 0.08;
}
