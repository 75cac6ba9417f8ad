import type { Line } from "./line.ts";

/** "3", "- 3 -", "3/4", "Page 3 of 4" and the like, in the languages whose headings are read. */
const PAGE_NUMBER =
  /^[-–—|( ]{0,3}(?:(?:page|seite|p[aá]gina|p[aá]g\.|p\.|第) ?\|? ?)?\d{1,3}(?: ?页)?(?: ?(?:\/|of|von|de|sur|共) ?\d{1,3}(?: ?页)?)?(?: ?\| ?page)?[-–—|) ]{0,3}$/i;

export function isPageNumber(text: string): boolean {
  return PAGE_NUMBER.test(text.trim());
}

/** The lines of a file's headers or footers, without page numbers, and once each: odd and even pages repeat them. */
export function marginLines(lines: readonly Line[]): Line[] {
  const seen = new Set<string>();
  return lines
    .map((line) => ({ ...line, text: line.text.split("\t").filter((cell) => !isPageNumber(cell)).join("\t") }))
    .filter(({ text }) => text.trim() && !seen.has(text) && seen.add(text));
}
