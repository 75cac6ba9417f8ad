import type { DocumentText } from "../../domain/document.ts";
import { fieldLink, type Flow } from "../flow.ts";
import { GAP } from "../line.ts";
import type { Look } from "../look.ts";
import { child, childrenOf, descendants, type Element, textOf } from "../xml.ts";
import { inReadingOrder } from "./box-order.ts";
import type { Parts, Relationship } from "./package.ts";
import { writeSmartArt } from "./smart-art.ts";
import { type TextBox, textBoxes } from "./word-shapes.ts";
import { shaded, type WordStyles } from "./word-styles.ts";

/** Tracked deletions, the second copy of each drawing, and parts that hold no running text. */
const SKIPPED = new Set(["del", "moveFrom", "Fallback", "sectPr", "pPr", "rPr", "sdtPr", "rt", "footnote", "binData"]);
const CHARACTERS = new Map([["tab", "\t"], ["ptab", "\t"], ["noBreakHyphen", "-"], ["sym", " "]]);

export interface WordContext {
  styles: WordStyles;
  parts: Parts;
  relationships: Map<string | undefined, Relationship>;
  /** The files that Word puts in the place of an `altChunk`, by their part's name. */
  chunks: ReadonlyMap<string | undefined, DocumentText>;
  /** Reads a footnote or an endnote that the text refers to. */
  readNote(kind: string, id: string | undefined): void;
}

/** Writes the paragraphs, tables and text boxes of a Word document's body, header or footer. */
export class WordBody {
  #boxes: TextBox[] = [];
  #isBreakDue = false;
  #fieldCode = "";

  constructor(
    readonly flow: Flow,
    readonly context: WordContext,
  ) {}

  read(parent: Element | undefined, look: Look): void {
    for (const element of childrenOf(parent)) this.#element(element, look);
  }

  #element(element: Element, look: Look): void {
    const { flow, context: { styles, parts, relationships, chunks, readNote } } = this;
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
        flow.breakLine();
        if (attributes.type !== "page") return;
        // The boxes that are anchored before the break are still to be written.
        if (this.#boxes.length > 0) this.#isBreakDue = true;
        else flow.breakPage();
        return;
      case "lastRenderedPageBreak":
        return flow.turnPage();
      case "tbl":
        this.read(element, styles.table(look, child(element, "tblPr")));
        return flow.append([GAP]);
      case "tr":
        return this.#row(element, look);
      case "drawing":
      case "pict":
        for (const box of textBoxes(element)) this.#boxes.push(box);
        for (const { attributes: { dm } } of descendants(element, "relIds")) {
          writeSmartArt(parts(relationships.get(dm)?.target ?? ""), { flow, look });
        }
        return;
      case "altChunk":
        return flow.include(chunks.get(relationships.get(attributes.id)?.target) ?? { text: "" }, look);
      case "footnoteReference":
      case "endnoteReference":
        if (!look.hidden) readNote(name.replace("Reference", ""), attributes.id);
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
    if (styles.startsPage(properties)) flow.breakPage();
    const lines = flow.capture(() => this.read(paragraph, look));
    const boxes = inReadingOrder(this.#boxes), endsPage = this.#isBreakDue;
    [this.#boxes, this.#isBreakDue] = [waiting, false];

    const [first] = lines;
    if (first?.text && styles.isListItem(properties)) lines[0] = { ...first, text: `• ${first.text}` };
    const readBox = ({ content, fill, offPage }: TextBox) => {
      flow.append([GAP]);
      this.read(content, { ...styles.base, background: fill ?? outer.background, offPage });
      flow.append([GAP]);
    };
    const isAbove = ({ top }: TextBox) => top < 0 && lines.some(({ text }) => text);
    const top = lines.findIndex(({ text }) => text);
    if (lines[top]?.opensPage && boxes.some(isAbove)) {
      lines[top] = { ...lines[top], opensPage: false };
      flow.turnPage();
    }
    boxes.filter(isAbove).forEach(readBox);
    flow.append(lines.length > 0 ? lines : [GAP]);
    boxes.filter((box) => !isAbove(box)).forEach(readBox);
    if (endsPage) flow.breakPage();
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
