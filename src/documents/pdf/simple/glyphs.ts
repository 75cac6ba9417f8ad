import { describeFont, type Font } from "../fonts.ts";
import type { PdfObjects } from "./objects.ts";
import { type Dictionary, END, Keyword, notSimple, Scanner, type Value } from "./syntax.ts";

const LAST_CODE = 0xffff;
/** Ranges may overlap, so their work is bounded as a whole. */
const MOST_ENTRIES = 4 * LAST_CODE;

/** A font whose codes are two bytes each, and which lists the text and the width of every one. */
export class Glyphs {
  readonly font: Font;
  readonly texts: string[] = [];
  /** In thousandths of the font's size. */
  readonly widths: number[] = [];
  readonly defaultWidth: number;
  #entries = 0;

  constructor(objects: PdfObjects, entries: Dictionary) {
    if (entries.get("Subtype") !== "Type0" || entries.get("Encoding") !== "Identity-H") notSimple();
    const descendant = objects.dictionary(objects.list(entries.get("DescendantFonts"))[0]);
    const flags = objects.number(objects.dictionary(descendant.get("FontDescriptor")).get("Flags") ?? 0);
    this.font = describeFont(String(descendant.get("BaseFont") ?? notSimple()), flags);
    this.defaultWidth = objects.number(descendant.get("DW") ?? 1000);
    this.#readWidths(objects, objects.list(descendant.get("W")));
    this.#readTexts(new Scanner(objects.stream(entries.get("ToUnicode"))));
  }

  /** ISO 32000-1, 9.7.4.3: `first [width width ...]`, or `first last width`. */
  #readWidths(objects: PdfObjects, list: readonly Value[]): void {
    for (let at = 0; at < list.length;) {
      const first = objects.number(list[at++]), next = objects.resolve(list[at++]);
      const widths = Array.isArray(next) ? next : [list[at++]];
      const last = Array.isArray(next) ? first + next.length - 1 : objects.number(next);
      this.#each([first, last], (code) => this.widths[code] = objects.number(widths[code - first] ?? widths[0]));
    }
  }

  /** ISO 32000-1, 9.10.3: pairs of code and text, and ranges of codes with a list of texts or the first of them. */
  #readTexts(scanner: Scanner): void {
    let operands: Value[] = [];
    while (scanner.peek() !== END) {
      const token = scanner.value();
      if (!(token instanceof Keyword)) {
        operands.push(token);
        continue;
      }
      if (token.word === "usecmap") notSimple();
      const step = token.word === "endbfchar" ? 2 : token.word === "endbfrange" ? 3 : 0;
      for (let at = 0; step > 0 && at < operands.length; at += step) {
        const first = units(operands[at])[0]!, target = operands[at + step - 1];
        this.#each([first, units(operands[at + step - 2])[0]!], (code) => {
          const text = units(Array.isArray(target) ? target[code - first] : target);
          if (!Array.isArray(target)) text[text.length - 1]! += code - first;
          this.texts[code] = String.fromCharCode(...text);
        });
      }
      operands = [];
    }
  }

  #each([first, last]: [number, number], set: (code: number) => void): void {
    if (first < 0 || last > LAST_CODE || (this.#entries += Math.max(0, last - first)) > MOST_ENTRIES) notSimple();
    for (let code = first; code <= last; code++) set(code);
  }
}

function units(value: Value | undefined): number[] {
  if (!(value instanceof Uint8Array) || value.length === 0 || value.length % 2 || value.length > 32) notSimple();
  const units: number[] = [];
  for (let at = 0; at < value.length; at += 2) units.push(value[at]! << 8 | value[at + 1]!);
  return units;
}
