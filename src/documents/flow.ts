import type { DocumentText, Warning } from "../domain/document.ts";
import { isInvisible, type Look, PLAIN } from "./look.ts";
import { compose, type Findings } from "./compose.ts";
import { GAP, joinRuns, type Line } from "./line.ts";
import { enforce } from "./limits.ts";
import { rowLines } from "./table-row.ts";

/** Collects the text of a format that flows (Word, OpenDocument, RTF, HTML) into lines, without what is hidden. */
export class Flow {
  readonly links: string[] = [];
  readonly #warnings = new Map<Warning["code"], Warning>();
  #lines: Line[] = [];
  #runs: Line[] = [];
  readonly #notes: Line[] = [];
  #isPageDue = false;
  #hidden = 0;
  #written = 0;

  write(text: string, look: Look): void {
    if (isInvisible(look) && text.trim()) {
      this.#hidden += text.replace(/[^\p{L}\p{N}]/gu, "").length;
      text = " ";
    }
    // Spaces collapse later, so this only stops a runaway early; `compose` holds the text to the exact limit.
    enforce("characters", (this.#written += text.length) / 4);
    this.#runs.push({ text, size: look.size, bold: look.bold });
  }

  /** Ends the line; with nothing on it, that makes a gap. */
  breakLine(): void {
    const line = joinRuns(this.#runs), opensPage = this.#isPageDue && line !== GAP;
    this.#lines.push(opensPage ? { ...line, opensPage } : line);
    if (opensPage) this.#isPageDue = false;
    this.#runs = [];
  }

  /** The line that is being written, or else the next with text, is the first of a page. */
  turnPage(): void {
    this.#isPageDue = true;
  }

  /** Keeps a footnote or an endnote for `placeNotes`. */
  addNote(lines: readonly Line[]): void {
    for (const line of lines) this.#notes.push(line);
  }

  /** Writes the notes so far. Call it where the author ended a page, as another person's resume may start there. */
  placeNotes(): void {
    if (this.#notes.length > 0) this.append([GAP, ...this.#notes.splice(0), GAP]);
  }

  /** A page break that the author put in. */
  breakPage(): void {
    this.placeNotes();
    this.turnPage();
  }

  /** Ends the line if anything is on it. */
  endLine(): void {
    if (this.#runs.some((run) => run.text.trim())) this.breakLine();
    else this.#runs = [];
  }

  append(lines: readonly Line[]): void {
    this.endLine();
    for (const line of lines) this.#lines.push(line);
  }

  /** Adds a document that lies inside this one, and was read by itself. */
  include({ text, emphasis = [], links = [], warnings = [] }: DocumentText, { size } = PLAIN): void {
    enforce("characters", (this.#written += text.length) / 4);
    const looks = new Map(emphasis.map(({ line, scale, bold }) => [line, { size: size * scale, bold }]));
    this.append(text.split("\n").map((text, line) => ({ text, size, bold: false, ...looks.get(line) })));
    this.links.push(...links);
    for (const warning of warnings) this.#warnings.set(warning.code, warning);
  }

  /** Adds a table row, given the lines of each cell. */
  row(cells: readonly Line[][]): void {
    const opensPage = cells.some((cell) => cell.find(({ text }) => text)?.opensPage);
    // A row that runs over two pages is one person's, so only its start counts.
    this.append(rowLines(cells).map((line, i) => ({ ...line, opensPage: opensPage && i === 0 })));
  }

  /** The lines that `work` writes, kept out of the flow: a table cell, a text box or a page header. */
  capture(work: () => void): Line[] {
    const [lines, runs] = [this.#lines, this.#runs];
    [this.#lines, this.#runs] = [[], []];
    work();
    const captured = this.take();
    [this.#lines, this.#runs] = [lines, runs];
    return captured;
  }

  /** Removes and returns all that was written so far. */
  take(): Line[] {
    this.endLine();
    const lines = this.#lines;
    this.#lines = [];
    return lines;
  }

  /** Puts back what `take` gave, in place of what was written since. */
  restore(lines: Line[]): void {
    this.#lines = lines;
  }

  finish({ date }: Pick<Findings, "date"> = {}): DocumentText {
    return compose(this.take(), {
      date,
      links: this.links,
      hidden: this.#hidden,
      warnings: [...this.#warnings.values()],
    });
  }
}

/** The target of a Word field code such as `HYPERLINK "mailto:ada@example.com"`, in DOCX, DOC or RTF. */
export function fieldLink(code: string): string | undefined {
  return /HYPERLINK {1,9}"?([^"\s\\]+)/i.exec(code)?.[1];
}
