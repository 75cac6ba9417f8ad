import type { Word } from "../layout/word.ts";
import { describeFont, type Font, texCharacter } from "./fonts.ts";
import type { Pdfium } from "./pdfium.ts";
import type { PdfPage } from "./pdf-file.ts";
import { enforce } from "../limits.ts";

/** What all the characters of one PDF text object share. */
export interface Pen {
  object: number;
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
}

/** PDFium's mark for a hyphen at the end of a line. */
const LINE_END_HYPHEN = 0x02, OLD_LINE_END_HYPHEN = 0xfffe;
const STROKE = 1, FILL_AND_STROKE = 2, INVISIBLE = 3, CLIP = 7;
const FAINTEST_ALPHA = 20;

/** The words of a page in drawing order. Only a word's two ends are measured, which halves the calls into PDFium. */
export function pageWords(page: PdfPage): PdfWord[] {
  const { pdfium } = page;
  const text = pdfium.api.FPDFText_LoadPage(page.handle);
  try {
    return new WordCollector(pdfium, page, text).collect();
  } finally {
    pdfium.api.FPDFText_ClosePage(text);
  }
}

class WordCollector {
  readonly #fonts = new Map<number, Font>();

  constructor(readonly pdfium: Pdfium, readonly page: PdfPage, readonly text: number) {}

  collect(): PdfWord[] {
    const { FPDFText_CountChars, FPDFText_GetUnicode, FPDFText_GetTextObject, FPDFText_IsGenerated } = this.pdfium.api;
    const count = FPDFText_CountChars(this.text);
    enforce("characters", count / 2);
    const words: PdfWord[] = [];
    let pen: Pen | undefined;
    let space: Word["space"] = "none";
    let letters = "", first = 0;

    const endWord = (end: number) => {
      if (!letters) return;
      words.push(this.#measure({ text: letters, pen: pen!, space }, first, end - 1));
      letters = "";
      space = "none";
    };

    for (let index = 0; index < count; index++) {
      const code = FPDFText_GetUnicode(this.text, index);
      if (code === 32 || code === 0xa0 || code === 13 || code === 10 || code === 9) {
        endWord(index);
        if (space !== "typed") space = FPDFText_IsGenerated(this.text, index) === 1 ? "inferred" : "typed";
        continue;
      }
      const object = FPDFText_GetTextObject(this.text, index);
      if (object !== pen?.object) {
        endWord(index);
        pen = this.#pen(object, index);
      }
      if (!letters) first = index;
      if (code === LINE_END_HYPHEN || code === OLD_LINE_END_HYPHEN) {
        letters += "-";
        endWord(index + 1);
      } else if (code < 32 || code === 0x88) letters += texCharacter(code, this.#width(index) / (pen?.size || 1));
      else letters += code <= 0x10ffff ? String.fromCodePoint(code) : "\ufffd";
    }
    endWord(count);
    return withTrueSizes(words);
  }

  #measure({ text, pen, space }: Pick<PdfWord, "text" | "pen" | "space">, first: number, last: number): PdfWord {
    const { pdfium, page } = this;
    const { api, scratch } = pdfium;
    api.FPDFText_GetCharOrigin(this.text, first, scratch, scratch + 8);
    const x = pdfium.double(0), y = pdfium.double(1);
    api.FPDFText_GetLooseCharBox(this.text, last, scratch);
    const start = page.across(x, y);
    const a = page.across(pdfium.float(0), pdfium.float(1)), b = page.across(pdfium.float(2), pdfium.float(3));
    let left = Math.min(start, a, b), right = Math.max(a, b);
    if (right <= start) {
      // Right-to-left text ends to the left of its start.
      api.FPDFText_GetLooseCharBox(this.text, first, scratch);
      right = Math.max(right, page.across(pdfium.float(2), pdfium.float(3)));
    } else if (text.length === 1) left = start;
    return { text, left, right, baseline: page.down(x, y), size: pen.size, bold: pen.bold, space, pen };
  }

  #width(index: number): number {
    this.pdfium.api.FPDFText_GetLooseCharBox(this.text, index, this.pdfium.scratch);
    return this.pdfium.float(2) - this.pdfium.float(0);
  }

  #pen(object: number, index: number): Pen {
    const { pdfium } = this;
    const { api, scratch } = pdfium;
    api.FPDFText_GetMatrix(this.text, index, scratch);
    const a = pdfium.float(0), b = pdfium.float(1), c = pdfium.float(2), d = pdfium.float(3);
    const fontSize = api.FPDFText_GetFontSize(this.text, index);
    const size = Math.abs(fontSize * (a * d - b * c)) / (Math.hypot(a, b) || 1);
    const angle = Math.atan2(b, a) / (Math.PI / 2) + (fontSize < 0 ? 2 : 0);

    const mode = api.FPDFTextObj_GetTextRenderMode(object);
    const readColour = mode === STROKE ? api.FPDFText_GetStrokeColor : api.FPDFText_GetFillColor;
    const known = readColour(this.text, index, scratch, scratch + 4, scratch + 8, scratch + 12);
    const colour = known ? pdfium.integer(0) << 16 | pdfium.integer(1) << 8 | pdfium.integer(2) : 0;
    const clear = mode === INVISIBLE || mode === CLIP || (known === 1 && pdfium.integer(3) < FAINTEST_ALPHA);
    const font = this.#font(api.FPDFTextObj_GetFont(object));
    const turn = (Math.round((angle - this.page.rotation) * 8) / 8 + 8) % 4;
    return { object, size, bold: font.bold || mode === FILL_AND_STROKE, font, colour, clear, turn };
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
