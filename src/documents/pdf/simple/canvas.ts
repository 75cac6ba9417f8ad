import type { Word } from "../../layout/word.ts";
import type { Artwork } from "../artwork.ts";
import type { PdfWord, Pen } from "../page-words.ts";
import type { Glyphs } from "./glyphs.ts";
import { notSimple } from "./syntax.ts";

/** A transformation that only scales and moves, which is all that level text needs. */
export interface Transform {
  scaleX: number;
  scaleY: number;
  x: number;
  y: number;
}

/** What `q` saves and `Q` restores. */
export interface Graphics {
  /** From the current space to points from the page's top left corner. */
  transform: Transform;
  colour: number;
  glyphs: Glyphs | undefined;
  fontSize: number;
}

/** A gap of this many times the font's size parts two words, as it does in the layout. */
const WORD_GAP = 0.17;

/** Takes a page's drawing operations, and keeps the words and shapes that they would make. */
export class Canvas {
  readonly words: PdfWord[] = [];
  readonly artwork: Artwork = { shapes: [], layers: new Map() };
  #line: Transform = { scaleX: 1, scaleY: 1, x: 0, y: 0 };
  /** How far the text has advanced from the start of its line, in the line's space. */
  #advance = 0;
  #pen: Pen | undefined;
  #open: PdfWord | undefined;
  #space: Word["space"] = "none";
  #path = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
  #layer = 0;

  constructor(public graphics: Graphics) {}

  startLine(line: Transform): void {
    this.#line = line;
    this.#advance = 0;
  }

  moveLine(across: number, up: number): void {
    this.#line.x += across * this.#line.scaleX;
    this.#line.y += up * this.#line.scaleY;
    this.#advance = 0;
  }

  /** `amount` is in thousandths of the font's size. */
  kern(amount: number): void {
    this.#advance -= amount / 1000 * this.graphics.fontSize;
  }

  show(codes: Uint8Array, length: number): void {
    const { transform, fontSize, glyphs = notSimple() } = this.graphics;
    const line = this.#line;
    const stretch = line.scaleX * transform.scaleX;
    const size = -fontSize * line.scaleY * transform.scaleY;
    if (!(size > 0 && stretch > 0) || length % 2) notSimple();
    const pen = this.#penFor(glyphs, size);
    const start = line.x * transform.scaleX + transform.x, baseline = line.y * transform.scaleY + transform.y;

    for (let at = 0; at < length; at += 2) {
      const code = codes[at]! << 8 | codes[at + 1]!;
      const text = glyphs.texts[code] ?? notSimple();
      const left = start + this.#advance * stretch;
      this.#advance += (glyphs.widths[code] ?? glyphs.defaultWidth) / 1000 * fontSize;
      const right = start + this.#advance * stretch;
      const open = this.#open;
      if (text === " " || text === "\u00a0" || text === "\t") {
        this.#open = undefined;
        this.#space = "typed";
      } else if (open?.pen === pen && open.baseline === baseline && Math.abs(left - open.right) <= size * WORD_GAP) {
        open.text += text;
        open.right = right;
      } else {
        this.#open = { text, left, right, baseline, size, bold: pen.bold, space: this.#space, pen };
        this.words.push(this.#open);
        this.#space = "none";
      }
    }
  }

  addPoint(x: number, y: number): void {
    const { transform } = this.graphics;
    const across = x * transform.scaleX + transform.x, down = y * transform.scaleY + transform.y;
    const path = this.#path;
    path.left = Math.min(path.left, across);
    path.right = Math.max(path.right, across);
    path.top = Math.min(path.top, down);
    path.bottom = Math.max(path.bottom, down);
  }

  endPath({ painted }: { painted: boolean }): void {
    const { left, right, top, bottom } = this.#path;
    if (painted && left <= right) {
      this.artwork.shapes.push({
        left,
        right,
        top,
        bottom,
        isPicture: false,
        fill: this.graphics.colour,
        layer: ++this.#layer,
      });
      this.#pen = undefined;
    }
    this.#path = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
  }

  #penFor({ font }: Glyphs, size: number): Pen {
    const { colour } = this.graphics;
    if (this.#pen?.font === font && this.#pen.size === size && this.#pen.colour === colour) return this.#pen;
    this.artwork.layers.set(++this.#layer, this.#layer);
    return this.#pen = { object: this.#layer, size, bold: font.bold, font, colour, clear: false, turn: 0 };
  }
}
