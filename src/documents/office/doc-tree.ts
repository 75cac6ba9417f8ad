// deno-lint-ignore-file no-control-regex
import { enforce } from "../limits.ts";
import { hexColour, looksAlike, WHITE } from "../look.ts";
import type { Element } from "../xml.ts";
import type { DocFile } from "./doc-file.ts";
import { element, pageBackground, paragraphProperties, runProperties, sectionProperties, shape } from "./doc-markup.ts";
import type { Colour, Properties } from "./doc-properties.ts";
import { expect, type Range } from "./doc-records.ts";
import { DocShapes } from "./doc-shapes.ts";
import { DocStyles } from "./doc-styles.ts";
import { DocTables } from "./doc-tables.ts";

const PICTURE = "\x01", CELL_END = "\x07", ANCHOR = "\b", PAGE_BREAK = "\f";
const FIELD_START = "\x13", FIELD_RESULT = "\x14", FIELD_END = "\x15";
const PARAGRAPH = /[^\r\f\x07]*[\r\f\x07]|[^\r\f\x07]+/g;
const WORDS_OR_CONTROL = /([^\0-\x1f]+)|[^]/g;
const CONTROLS = new Map([["\t", "tab"], ["\n", "br"], ["\v", "br"], ["\x0e", "br"], ["\x1e", "noBreakHyphen"]]);
/** Each section has these six, and as many separators of notes come before them all. */
const MARGINS = ["hdr", "hdr", "ftr", "ftr", "hdr", "ftr"];
/** About how many elements a paragraph, a run or a table makes, with its properties. */
const ELEMENTS_EACH = 7;

/** Turns a Word 97 file into the tree that Word 2003 would save as XML, with the styles already applied. */
export class DocTree {
  readonly #styles: DocStyles;
  readonly #shapes: DocShapes;
  /** The text of the boxes that are not yet placed. Linked boxes share one. */
  readonly #boxes: Record<"bodyBoxes" | "marginBoxes", (Range | undefined)[]>;
  readonly #clearBoxes: Element[] = [];
  #hasShadingOrPicture = false;
  #elements = 0;

  constructor(readonly file: DocFile) {
    this.#styles = new DocStyles(file.table("styles"));
    this.#shapes = new DocShapes(file);
    this.#boxes = { bodyBoxes: file.stories("bodyBoxes"), marginBoxes: file.stories("marginBoxes") };
  }

  build(): Element {
    const sections = this.file.sections().map(({ own, ...range }) => ({ own, blocks: this.#story(range) }));
    const margins = this.file.stories("margins").slice(MARGINS.length)
      .map((story, index) => element(MARGINS[index % MARGINS.length]!, this.#story(story)));
    const unplaced = Object.values(this.#boxes).flat().flatMap((story) =>
      story ? element("shape", [element("txbxContent", this.#story(story))], { fillcolor: "unknown" }) : []
    );
    // Without a layout there is no telling what shows through a box that has no fill.
    for (const box of this.#hasShadingOrPicture ? this.#clearBoxes : []) box.attributes.fillcolor = "unknown";
    const page = pageBackground(this.#shapes.pageFill);
    const body = sections.flatMap(({ own, blocks }, i) => {
      const isLast = i === sections.length - 1, first = i * MARGINS.length;
      return isLast
        ? [
          ...blocks,
          element("p", [element("pict", unplaced)]),
          sectionProperties(own, [page, ...margins.slice(first)]),
        ]
        : [...blocks, sectionProperties(own, margins.slice(first, first + MARGINS.length))];
    });
    return element("", [element("document", [
      page,
      element("LastSaved", [this.file.savedOn]),
      element("body", body),
    ])]);
  }

  /** The paragraphs and tables of the body, a header, a footer or a text box. */
  #story({ start, end }: Range): Element[] {
    this.#count(1);
    const tables = new DocTables();
    const fields = new Fields();
    for (const { 0: text, index } of this.file.text.slice(start, end).matchAll(PARAGRAPH)) {
      const range = { start: start + index, end: start + index + text.length };
      const own = this.file.paragraphAt(range.end - 1);
      const style = this.#styles.named(own.style);
      const properties = this.#styles.paragraph(own);
      this.#count(ELEMENTS_EACH * (1 + tables.reach(own.tableDepth ?? (own.inTable ? 1 : 0))));
      this.#note(properties.shading);
      if (!own.endsRow || text.length > 1) {
        tables.add(element("p", [paragraphProperties(properties), ...this.#runs(range, style, fields)]));
      }
      // The same character ends a section, which says for itself whether a page ends too.
      if (text.endsWith(PAGE_BREAK) && range.end < end) tables.add(element("br", [], { type: "page" }));
      if (own.endsRow) tables.endRow((column) => this.#note(this.#cellFill(own, column)));
      else if (text.endsWith(own.endsInnerCell ? "\r" : CELL_END)) tables.endCell();
    }
    // A field's code that never ends has swallowed the text after it.
    expect(!fields.inCode);
    return tables.finish();
  }

  #cellFill(row: Properties, column: number): Colour | undefined {
    if (row.isBanded) return "unknown";
    const style = row.tableStyle === undefined ? {} : this.#styles.named(row.tableStyle);
    return row.cellShading?.[column] ?? (style.isBanded ? "unknown" : row.tableShading ?? style.tableShading);
  }

  *#runs({ start, end }: Range, style: Properties, fields: Fields): Generator<Element> {
    while (start < end) {
      const run = this.file.runAt(start);
      const properties = this.#styles.run(style, run.own);
      const stop = Math.min(run.end, end);
      const content = [runProperties(properties)];
      this.#count(ELEMENTS_EACH);
      for (const { 0: token, 1: words, index } of this.file.text.slice(start, stop).matchAll(WORDS_OR_CONTROL)) {
        this.#count(1);
        if (fields.follow(token)) content.push(element("fldChar"));
        else if (token === ANCHOR) content.push(this.#drawing(start + index));
        else if (fields.inCode) content.push(element("instrText", [token]));
        else if (words) content.push(element(properties.isSymbol ? "sym" : "t", [words]));
        else if (CONTROLS.has(token)) content.push(element(CONTROLS.get(token)!));
        else if (token === PICTURE) this.#hasShadingOrPicture = true;
      }
      if (!properties.deleted) yield element("r", content);
      start = stop;
    }
  }

  #drawing(position: number): Element {
    const boxes = this.#boxes[position < this.file.part("body").end ? "bodyBoxes" : "marginBoxes"];
    const shapes = this.#shapes.anchored.get(position) ?? [];
    this.#count(shapes.length);
    return element(
      "pict",
      shapes.map((drawn) => {
        const made = shape(drawn);
        if (drawn.isPicture) this.#hasShadingOrPicture = true;
        const story = boxes[drawn.box - 1];
        if (!story) return made;
        boxes[drawn.box - 1] = undefined;
        made.children.push(element("txbxContent", this.#story(story)));
        if (!drawn.fill) this.#clearBoxes.push(made);
        return made;
      }),
    );
  }

  #note(fill: Colour | undefined): Colour | undefined {
    this.#hasShadingOrPicture ||= fill === "unknown" || !looksAlike(hexColour(fill) ?? WHITE, WHITE);
    return fill;
  }

  #count(elements: number): void {
    enforce("elements", this.#elements += elements);
  }
}

/** A field is a code and then, mostly, the result that shows. Either may hold more fields. */
class Fields {
  /** For each open field, whether it is still in its code. */
  readonly #open: boolean[] = [];
  #codes = 0;

  get inCode(): boolean {
    return this.#codes > 0;
  }

  /** Says whether the character is one of a field's marks. */
  follow(mark: string): boolean {
    if (mark === FIELD_START) {
      this.#open.push(true);
      this.#codes++;
    } else if (mark === FIELD_RESULT || mark === FIELD_END) {
      if (this.#open.pop()) this.#codes--;
      if (mark === FIELD_RESULT) this.#open.push(false);
    } else return false;
    return true;
  }
}
