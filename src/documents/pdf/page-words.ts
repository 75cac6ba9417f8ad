import { codeAt } from "../../domain/text/searching.ts";
import type { Word } from "../layout/word.ts";
import type { Artwork } from "./artwork.ts";
import { type Characters, charactersOf, INFERRED } from "./characters.ts";
import { ACCENTS, describeFont, type Font, texCharacter } from "./fonts.ts";
import type { Pdfium } from "./pdfium.ts";
import type { PdfPage } from "./pdf-file.ts";

/** How a word was drawn. */
export interface Pen {
  size: number;
  bold: boolean;
  font: Font;
  colour: number;
  /** Drawn with no ink, or with next to none. */
  clear: boolean;
  /** Quarter turns from upright on the page as shown; not a whole number for slanted text such as a watermark. */
  turn: number;
}

export interface PdfWord extends Word {
  pen: Pen;
  /** The first and the last of the page's text objects that draw it. */
  from: number;
  to: number;
}

/** What is drawn on a page, before anything is judged. */
export interface DrawnPage extends Artwork {
  page: PdfPage;
  words: readonly PdfWord[];
}

/** PDFium's mark for a hyphen at the end of a line. */
const LINE_END_HYPHEN = 0x02, OLD_LINE_END_HYPHEN = 0xfffe;
const STROKE = 1, FILL_AND_STROKE = 2, INVISIBLE = 3, CLIP = 7;
const FAINTEST_ALPHA = 20;
/** Between two letters of a word, in multiples of their size. Kerning and a letter's overhang make it negative. */
const NARROWEST_GAP = -0.35, WIDEST_GAP = 0.08;
/** From here on a character may be an icon, which has to stay a word of its own. */
const FIRST_SYMBOL = 0x2100;
const ACCENT_MARKS = new Set(Object.keys(ACCENTS).map((accent) => accent.charCodeAt(0)));

/** The words of a page in drawing order. `texts` are its text objects. */
export function pageWords(page: PdfPage, texts: readonly number[]): PdfWord[] {
  const { pdfium } = page;
  const text = pdfium.api.FPDFText_LoadPage(page.handle);
  try {
    return new WordCollector(pdfium, page, text).collect(charactersOf(page, text, texts), texts);
  } finally {
    pdfium.api.FPDFText_ClosePage(text);
  }
}

class WordCollector {
  readonly #fonts = new Map<number, Font>();
  readonly #words: PdfWord[] = [];
  #pen!: Pen;
  #space: Word["space"] = "none";

  constructor(readonly pdfium: Pdfium, readonly page: PdfPage, readonly text: number) {}

  collect({ order, codes, places, repeats }: Characters, texts: readonly number[]): PdfWord[] {
    let letters = "", first = 0, last = 0, place = -1;
    const endPiece = () => {
      if (letters) this.#add(letters, first, last, place);
      letters = "";
    };

    for (const index of order) {
      const code = codes[index]!;
      if (code === 32 || code === INFERRED) {
        endPiece();
        if (this.#space !== "typed") this.#space = code === 32 ? "typed" : "inferred";
        continue;
      }
      if (places[index] !== place || !this.#pen) {
        endPiece();
        place = places[index]!;
        this.#takePen(texts[place] ?? 0, index);
      }
      if (!letters) first = index;
      last = index;
      if (code === LINE_END_HYPHEN || code === OLD_LINE_END_HYPHEN) {
        letters += "-";
        endPiece();
      } else if (code < 32 || code === 0x88) letters += texCharacter(code, this.#width(index) / (this.#pen.size || 1));
      else letters += code <= 0x10ffff ? String.fromCodePoint(code) : "\ufffd";

      const repeat = repeats.size > 0 && repeats.get(index);
      if (!repeat) continue;
      letters = letters.repeat(repeat.count);
      endPiece();
      this.#words.at(-1)!.right += repeat.shift;
    }
    endPiece();
    return withTrueSizes(this.#words);
  }

  /**
   * Adds the letters that one object draws between spaces; only their two ends are measured. Browsers draw each letter
   * on its own, so a piece that touches the last is part of its word.
   */
  #add(text: string, first: number, last: number, place: number): void {
    const { pdfium, page } = this, pen = this.#pen, space = this.#space;
    const { api, scratch } = pdfium;
    this.#space = "none";
    api.FPDFText_GetCharOrigin(this.text, first, scratch, scratch + 8);
    const x = pdfium.double(0), y = pdfium.double(1);
    api.FPDFText_GetLooseCharBox(this.text, last, scratch);
    const start = page.across(x, y), baseline = page.down(x, y);
    const a = page.across(pdfium.float(0), pdfium.float(1)), b = page.across(pdfium.float(2), pdfium.float(3));
    let left = Math.min(start, a, b), right = Math.max(a, b);
    if (right <= start) {
      // Right-to-left text ends to the left of its start.
      api.FPDFText_GetLooseCharBox(this.text, first, scratch);
      right = Math.max(right, page.across(pdfium.float(2), pdfium.float(3)));
    } else if (first === last) left = start;

    const word = this.#words.at(-1);
    if (word?.pen === pen && space !== "typed" && Math.abs(word.baseline - baseline) < 0.5) {
      const gap = (left - word.right) / pen.size;
      if (gap > NARROWEST_GAP && gap < WIDEST_GAP && !pen.font.pictures && isLetters(text) && isLetters(word.text)) {
        word.text += text;
        word.right = right;
        word.from = Math.min(word.from, place);
        word.to = Math.max(word.to, place);
        return;
      }
    }
    this.#words.push({
      text,
      left,
      right,
      baseline,
      size: pen.size,
      bold: pen.bold,
      space,
      pen,
      from: place,
      to: place,
    });
  }

  #width(index: number): number {
    this.pdfium.api.FPDFText_GetLooseCharBox(this.text, index, this.pdfium.scratch);
    return this.pdfium.float(2) - this.pdfium.float(0);
  }

  /** Keeps the pen in hand where the object is drawn with the same. */
  #takePen(object: number, index: number): void {
    const { pdfium } = this;
    const { api, scratch } = pdfium;
    api.FPDFText_GetMatrix(this.text, index, scratch);
    const a = pdfium.float(0), b = pdfium.float(1), c = pdfium.float(2), d = pdfium.float(3);
    const fontSize = api.FPDFText_GetFontSize(this.text, index);
    const size = Math.abs(fontSize * (a * d - b * c)) / (Math.sqrt(a * a + b * b) || 1);
    const angle = (b === 0 && a > 0 ? 0 : Math.atan2(b, a) / (Math.PI / 2)) + (fontSize < 0 ? 2 : 0);

    const mode = api.FPDFTextObj_GetTextRenderMode(object);
    const known = mode === STROKE
      ? api.FPDFText_GetStrokeColor(this.text, index, scratch, scratch + 4, scratch + 8, scratch + 12)
      : api.FPDFText_GetFillColor(this.text, index, scratch, scratch + 4, scratch + 8, scratch + 12);
    const colour = known ? pdfium.colour() : 0;
    const clear = mode === INVISIBLE || mode === CLIP || (known === 1 && pdfium.integer(3) < FAINTEST_ALPHA);
    const font = this.#font(api.FPDFTextObj_GetFont(object));
    const bold = font.bold || mode === FILL_AND_STROKE;
    const turn = (Math.round((angle - this.page.rotation) * 8) + 64) % 32 / 8;
    const pen = this.#pen;
    const isSame = pen?.font === font && pen.size === size && pen.bold === bold && pen.colour === colour &&
      pen.clear === clear && pen.turn === turn;
    if (!isSame) this.#pen = { size, bold, font, colour, clear, turn };
  }

  #font(handle: number): Font {
    let font = this.#fonts.get(handle);
    if (!font) {
      const { api, scratch, scratchBytes } = this.pdfium;
      const name = this.pdfium.string(api.FPDFFont_GetBaseFontName(handle, scratch, scratchBytes));
      font = describeFont(name, api.FPDFFont_GetFlags(handle));
      this.#fonts.set(handle, font);
    }
    return font;
  }
}

/** A Type 3 font, which has no name, may scale its own glyphs, so that only their widths tell its size. */
function withTrueSizes(words: PdfWord[]): PdfWord[] {
  const unnamed = words.filter(({ pen }) => pen.font.unnamed && pen.turn === 0);
  for (const group of Map.groupBy(unnamed, ({ pen }) => pen.font).values()) {
    const widths = group.reduce((sum, { left, right, size }) => sum + (right - left) / size, 0);
    const perLetter = widths / group.reduce((sum, { text }) => sum + text.length, 0);
    if (perLetter > 1.5 || perLetter < 0.15) { for (const word of group) word.size *= perLetter * 2; }
  }
  return words;
}

/** An accent that was drawn on its own is placed later, and an icon is dropped. */
function isLetters(text: string): boolean {
  const length = text.length, code = length > 2 ? 0 : codeAt(text, 0);
  return code < FIRST_SYMBOL && !(length === 1 && ACCENT_MARKS.has(code));
}
