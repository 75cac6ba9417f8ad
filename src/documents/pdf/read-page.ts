import type { PageWords, Word } from "../layout/word.ts";
import { withDrawnBullets } from "./artwork.ts";
import { isGarbled } from "./garbled.ts";
import type { DrawnPage, PdfWord } from "./page-words.ts";
import { withAccentsPlaced, withDrawnUnderscores } from "./tex-marks.ts";
import { hiddenWords } from "./visibility.ts";

export interface PageReading extends PageWords {
  links: string[];
  /** How many letters and digits nobody can see. */
  hidden: number;
  needsOcr: boolean;
  /** Its words come from OCR. */
  recognised?: boolean;
}

/** A scanner's stamp or a page number is no text layer. */
const FEWEST_CHARACTERS = 60;
/** So many small shapes on a page with no text are letters that were turned into outlines. */
const OUTLINED_TEXT = 25;

/** Links whose tops are this close, in points, stand on one line. */
const LINE_HEIGHT = 6;
const UNKNOWN_GLYPH = /^[\p{Co}\ufffd]{1,2}$/u;

/** Keeps what a reader of the page would read. */
export function readPage(drawn: DrawnPage): PageReading {
  const { page, shapes } = drawn, words = withoutPictures(drawn.words);
  const hidden = hiddenWords({ ...drawn, words });
  const visible = hidden.size > 0 ? words.filter((word) => !hidden.has(word)) : words;
  const garbled = isGarbled(visible);
  const level = withDrawnUnderscores(
    withAccentsPlaced(visible.filter(({ pen }) => pen.turn === 0)),
    shapes,
  );
  const line = ({ top }: { top: number }) => Math.round(top / LINE_HEIGHT);
  return {
    words: garbled ? [] : withDrawnBullets(level, shapes).concat(sideways(visible, page.height)),
    height: page.height,
    links: page.links().sort((a, b) => line(a) - line(b)).map((link) => link.target),
    hidden: [...hidden].reduce((sum, { text }) => sum + text.replace(/[^\p{L}\p{N}]/gu, "").length, 0),
    needsOcr: garbled || isPicture(drawn, characterCount(visible)),
  };
}

/** Icons go; a dingbat that starts a line is a bullet. */
function withoutPictures(words: readonly PdfWord[]): PdfWord[] {
  const kept: PdfWord[] = [];
  words.forEach((word, index) => {
    const { font } = word.pen;
    if (!font.pictures && (word.text < "\ud800" || !UNKNOWN_GLYPH.test(word.text))) return kept.push(word);
    const last = words[index - 1];
    const startsLine = !last || Math.abs(last.baseline - word.baseline) > word.size / 2;
    if (startsLine && (font.pictures === "bullets" || word.text === "\uf0b7")) return kept.push({ ...word, text: "•" });
    // An unknown character among others of its font is not an icon, but a sign that the font is garbled.
    return !font.pictures && words[index + 1]?.pen.font === font && kept.push(word);
  });
  return kept;
}

/** Text that runs up a margin is read after the page, as lines of its own. Slanted text is a watermark, and goes. */
function sideways(words: readonly PdfWord[], height: number): Word[] {
  let left = 0;
  return words.filter(({ pen }) => pen.turn === 1 || pen.turn === 3).map((word) => {
    const start = left + (word.space === "none" ? 0 : word.size / 3);
    left = start + word.text.length * word.size / 2;
    return { ...word, left: start, right: left, baseline: height * 2 };
  });
}

function isPicture({ page: { width, height }, shapes }: DrawnPage, characters: number): boolean {
  if (characters >= FEWEST_CHARACTERS) return false;
  const pictured = shapes.reduce(
    (sum, { isPicture, left, right, top, bottom }) => sum + Number(isPicture) * (right - left) * (bottom - top),
    0,
  );
  const share = pictured / (width * height);
  return share > 0.4 || (characters === 0 && (share > 0.02 || shapes.length > OUTLINED_TEXT));
}

export function characterCount(words: readonly Word[]): number {
  return words.reduce((sum, { text }) => sum + text.length, 0);
}
