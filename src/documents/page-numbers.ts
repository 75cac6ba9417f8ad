import type { Line } from "./line.ts";

/** "3", "- 3 -", "3/4", "Page 3 of 4" and the like, in the languages whose headings are read. */
const PAGE_NUMBER =
  /^[-–—|( ]{0,3}(?:(?:page|seite|p[aá]gina|p[aá]g\.|p\.|第) ?\|? ?)?\d{1,3}(?: ?页)?(?: ?(?:\/|of|von|de|sur|共) ?\d{1,3}(?: ?页)?)?(?: ?\| ?page)?[-–—|) ]{0,3}$/i;

export function isPageNumber(text: string): boolean {
  return PAGE_NUMBER.test(text.trim());
}

/** The lines of a page header or footer, without the cells that only number the page. */
export function withoutPageNumbers(lines: readonly Line[]): Line[] {
  return lines
    .map((line) => ({ ...line, text: line.text.split("\t").filter((cell) => !isPageNumber(cell)).join("\t") }))
    .filter((line) => line.text.trim());
}
