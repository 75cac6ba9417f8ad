import type { Flow } from "../flow.ts";
import { GAP } from "../line.ts";
import type { Look } from "../look.ts";
import { child, childrenOf, type Element, textOf } from "../xml.ts";
import { fieldLink } from "./field-link.ts";
import type { Relationship } from "./relationships.ts";
import { type TextBox, textBoxes } from "./word-shapes.ts";
import { shaded, type WordStyles } from "./word-styles.ts";

/** Tracked deletions, the second copy of each drawing, and parts that hold no running text. */
const SKIPPED = new Set(["del", "moveFrom", "Fallback", "sectPr", "pPr", "rPr", "sdtPr", "rt", "footnote", "binData"]);
const CHARACTERS = new Map([["tab", "\t"], ["ptab", "\t"], ["noBreakHyphen", "-"], ["sym", " "]]);
/** Boxes whose left edges are this close, in points, stand in one column. */
const SAME_COLUMN = 60;
const FEWEST_IN_COLUMN = 3;

/** Writes the paragraphs, tables and text boxes of a Word document's body, header or footer. */
export class WordBody {
  #boxes: TextBox[] = [];
  #fieldCode = "";

  constructor(
    readonly flow: Flow,
    readonly context: { styles: WordStyles; relationships: Map<string | undefined, Relationship> },
  ) {}

  read(parent: Element | undefined, look: Look): void {
    for (const element of childrenOf(parent)) this.#element(element, look);
  }

  #element(element: Element, look: Look): void {
    const { flow, context: { styles, relationships } } = this;
    const { name, attributes } = element;
    if (SKIPPED.has(name)) return;
    const character = CHARACTERS.get(name);
    if (character) return flow.write(character, look);
    switch (name) {
      case "p":
        return this.#paragraph(element, look);
      case "r":
        return this.read(element, styles.run(look, child(element, "rPr")));
      case "t":
        return flow.write(textOf(element), look);
      case "br":
      case "cr":
        return flow.breakLine();
      case "tbl":
        this.read(element, styles.table(look, child(element, "tblPr")));
        return flow.append([GAP]);
      case "tr":
        return this.#row(element, look);
      case "drawing":
      case "pict":
        for (const box of textBoxes(element)) this.#boxes.push(box);
        return;
      case "instrText":
        this.#fieldCode += textOf(element);
        return;
      case "fldChar":
        this.#link(fieldLink(this.#fieldCode));
        this.#fieldCode = "";
        return;
      case "fldSimple":
        this.#link(fieldLink(attributes.instr ?? ""));
        break;
      case "hyperlink":
      case "hlink":
        this.#link(attributes.dest ?? relationships.get(attributes.id)?.target);
        break;
    }
    this.read(element, look);
  }

  #link(target: string | undefined): void {
    if (target) this.flow.links.push(target);
  }

  #paragraph(paragraph: Element, outer: Look): void {
    const { flow, context: { styles } } = this;
    const properties = child(paragraph, "pPr");
    const look = styles.paragraph(outer, properties);
    const waiting = this.#boxes;
    this.#boxes = [];
    const lines = flow.capture(() => this.read(paragraph, look));
    const boxes = inReadingOrder(this.#boxes);
    this.#boxes = waiting;

    const [first] = lines;
    if (first?.text && styles.isListItem(properties)) lines[0] = { ...first, text: `• ${first.text}` };
    const readBox = ({ content, fill, offPage }: TextBox) => {
      flow.append([GAP]);
      this.read(content, { ...styles.base, background: fill ?? outer.background, offPage });
      flow.append([GAP]);
    };
    boxes.filter((box) => box.top < 0).forEach(readBox);
    flow.append(lines.length > 0 ? lines : [GAP]);
    boxes.filter((box) => box.top >= 0).forEach(readBox);
  }

  #row(row: Element, look: Look): void {
    if (child(child(row, "trPr"), "del")) return;
    this.flow.row(
      cellsOf(row).map((cell) => this.flow.capture(() => this.read(cell, shaded(look, child(cell, "tcPr"))))),
    );
  }
}

/** A content control may wrap a cell. */
function cellsOf(parent: Element): Element[] {
  return childrenOf(parent).flatMap((element) => element.name === "tc" ? [element] : cellsOf(element));
}

/** Boxes are stored in the order of their making. Read them from the top down, column by column. */
function inReadingOrder(boxes: readonly TextBox[]): TextBox[] {
  const columns: TextBox[][] = [];
  for (const box of boxes.toSorted((a, b) => a.left - b.left)) {
    const column = columns.at(-1);
    if (column && box.left - column[0]!.left < SAME_COLUMN) column.push(box);
    else columns.push([box]);
  }
  const byHeight = (a: TextBox, b: TextBox) => a.top - b.top;
  // A box in no column is a title where it stands above them, and else belongs to the column on its left.
  const tall = columns.filter((column) => column.length >= FEWEST_IN_COLUMN);
  if (tall.length < 2) return boxes.toSorted(byHeight);
  const top = tall.flat().sort(byHeight)[0]!.top;
  const titles: TextBox[] = [];
  for (const box of columns.filter((column) => column.length < FEWEST_IN_COLUMN).flat()) {
    (box.top < top ? titles : tall.findLast(([first]) => first!.left < box.left) ?? tall[0]!).push(box);
  }
  return [titles, ...tall].flatMap((column) => column.sort(byHeight));
}
