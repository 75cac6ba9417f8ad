import type { PageWords, Word } from "../layout/word.ts";
import { artworkOf, type Shape, withDrawnBullets } from "./artwork.ts";
import { isGarbled } from "./garbled.ts";
import { pageWords, type PdfWord } from "./page-words.ts";
import type { PdfPage } from "./pdf-file.ts";
import { weighUnnamedFonts } from "./weight.ts";
import { hiddenWords } from "./visibility.ts";

export interface PageReading extends PageWords {
  links: string[];
  /** How many letters and digits nobody can see. */
  hidden: number;
  needsOcr: boolean;
}

/** A scanner's stamp or a page number is no text layer. */
const FEWEST_CHARACTERS = 60;
/** So many small shapes on a page with no text are letters that were turned into outlines. */
const OUTLINED_TEXT = 25;

export function readPage(opened: PdfPage): PageReading {
  const { page, words } = upright(opened);
  const artwork = artworkOf(page);
  const text = withoutPictures(words);
  const hidden = hiddenWords(text, { page, artwork });
  const visible = hidden.size > 0 ? text.filter((word) => !hidden.has(word)) : text;
  const garbled = isGarbled(visible);
  const level = visible.filter(({ pen }) => pen.turn === 0);
  if (!garbled) weighUnnamedFonts(level, page);
  return {
    words: garbled ? [] : [...withDrawnBullets(level, artwork.shapes), ...sideways(visible, page)],
    height: page.height,
    links: page.links(),
    hidden: [...hidden].reduce((sum, { text }) => sum + text.replace(/[^\p{L}\p{N}]/gu, "").length, 0),
    needsOcr: garbled || isPicture(page, { shapes: artwork.shapes, characters: characters(visible) }),
  };
}

/** Turns a page whose text mostly runs up, down or upside down. */
function upright(page: PdfPage): { page: PdfPage; words: PdfWord[] } {
  const words = pageWords(page.pdfium, page);
  const turn = [1, 2, 3].find((turn) =>
    characters(words.filter(({ pen }) => pen.turn === turn)) > characters(words) / 2
  );
  if (!turn) return { page, words };
  const turned = page.turned(turn);
  return { page: turned, words: pageWords(page.pdfium, turned) };
}

/** Icons go; a dingbat that starts a line is a bullet. */
function withoutPictures(words: readonly PdfWord[]): PdfWord[] {
  return words.flatMap((word, index) => {
    const { pictures } = word.pen.font;
    if (!pictures && !/^[\p{Co}\ufffd]{1,2}$/u.test(word.text)) return word;
    const last = words[index - 1];
    const startsLine = !last || Math.abs(last.baseline - word.baseline) > word.size / 2;
    if (startsLine && (pictures === "bullets" || word.text === "\uf0b7")) return { ...word, text: "•" };
    // One unknown character among others of its kind is not an icon, but a sign of a garbled font.
    return pictures || words[index + 1]?.pen.font !== word.pen.font ? [] : word;
  });
}

/** Text that runs up a margin is read after the page, as lines of its own. Slanted text is a watermark, and goes. */
function sideways(words: readonly PdfWord[], page: PdfPage): Word[] {
  let left = 0;
  return words.filter(({ pen }) => pen.turn === 1 || pen.turn === 3).map((word) => {
    const start = left + (word.space === "none" ? 0 : word.size / 3);
    left = start + word.text.length * word.size / 2;
    return { ...word, left: start, right: left, baseline: page.height * 2 };
  });
}

function isPicture(page: PdfPage, { shapes, characters }: { shapes: readonly Shape[]; characters: number }): boolean {
  if (characters >= FEWEST_CHARACTERS) return false;
  const pictured = shapes.reduce(
    (sum, { isPicture, left, right, top, bottom }) => sum + Number(isPicture) * (right - left) * (bottom - top),
    0,
  );
  const share = pictured / (page.width * page.height);
  return share > 0.4 || (characters === 0 && (share > 0.02 || shapes.length > OUTLINED_TEXT));
}

function characters(words: readonly Word[]): number {
  return words.reduce((sum, { text }) => sum + text.length, 0);
}
