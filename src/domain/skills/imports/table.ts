import { fold } from "../../text/fold.ts";

/** A sheet or file of a vocabulary, as rows of text. */
export interface Table {
  name: string;
  rows: string[][];
}

/** A vocabulary file that cannot be used. The message says why, and what to change. */
export class VocabularyError extends Error {
  override name = "VocabularyError";
}

/** A table whose cells are found by the names of their columns, however those are spaced or capitalised. */
export class Sheet {
  readonly name: string;
  /** The rows under the header that hold anything, each with its number in the file. */
  readonly rows: { number: number; cells: string[] }[];
  readonly header: string[];
  #keys: string[];

  constructor({ name, rows }: Table) {
    const [header, ...rest] = rows.map((cells, i) => ({ number: i + 1, cells }))
      .filter(({ cells }) => cells.some((cell) => cell.trim() !== ""));
    this.name = name;
    this.rows = rest;
    this.header = header?.cells ?? [];
    // Numbered columns ("Alias 1", "Alias 2") are one column.
    this.#keys = this.header.map((title) => fold(title).replace(/[^a-z]/g, ""));
  }

  has(...names: readonly string[]): boolean {
    return names.some((name) => this.#keys.includes(name));
  }

  /** A reader of the first of these columns that the sheet has. Columns of one name are joined by line breaks. */
  column(...names: readonly string[]): (cells: readonly string[]) => string {
    const name = names.find((name) => this.has(name));
    const places = this.#keys.flatMap((key, place) => key === name ? [place] : []);
    return (cells) => places.map((place) => cells[place] ?? "").join("\n").trim();
  }
}

/** The items of a cell, without repeats and with single spaces. */
export function itemsIn(cell: string, separator: RegExp): string[] {
  return [...new Set(cell.split(separator).map((item) => item.replace(/\s+/g, " ").trim()))].filter((item) =>
    item !== ""
  );
}
