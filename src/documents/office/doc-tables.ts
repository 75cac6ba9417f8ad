import type { Element } from "../xml.ts";
import { cell, element } from "./doc-markup.ts";
import type { Colour } from "./doc-properties.ts";
import { expect } from "./doc-records.ts";

const DEEPEST = 100;

/** Word 97 keeps tables flat: a paragraph says how deep it lies, and marks end each cell and row ([MS-DOC] 2.4.3). */
export class DocTables {
  readonly #outside: Element[] = [];
  readonly #open: { rows: Element[]; cells: Element[][]; blocks: Element[] }[] = [];

  /** Opens or closes tables until there are `depth`, and says how many were opened. */
  reach(depth: number): number {
    expect(depth <= DEEPEST);
    while (this.#open.length > depth) {
      this.endRow(() => "unknown");
      this.add(element("tbl", this.#open.pop()!.rows));
    }
    const missing = depth - this.#open.length;
    while (this.#open.length < depth) this.#open.push({ rows: [], cells: [], blocks: [] });
    return missing;
  }

  add(block: Element): void {
    (this.#open.at(-1)?.blocks ?? this.#outside).push(block);
  }

  endCell(): void {
    const table = this.#open.at(-1);
    table?.cells.push(table.blocks.splice(0));
  }

  endRow(fillOf: (column: number) => Colour | undefined): void {
    const table = this.#open.at(-1);
    if (table?.blocks.length) this.endCell();
    table?.rows.push(element("tr", table.cells.splice(0).map((blocks, column) => cell(blocks, fillOf(column)))));
  }

  finish(): Element[] {
    this.reach(0);
    return this.#outside;
  }
}
