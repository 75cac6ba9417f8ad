/** One line as a reader found it. Empty text stands for a wide gap. */
export interface Line {
  text: string;
  /** In points. */
  size: number;
  bold: boolean;
  /** The first line of a page, in a format that has pages. */
  opensPage?: boolean;
}

export const GAP: Line = { text: "", size: 0, bold: false };

/** The size in which most characters are set. */
export function commonSize(pieces: readonly { text: string; size: number }[]): number {
  const counts = new Map<number, number>();
  let common = 0, most = 0;
  for (const { text, size } of pieces) {
    const rounded = Math.round(size * 4) / 4;
    const count = (counts.get(rounded) ?? 0) + text.length;
    counts.set(rounded, count);
    if (count > most) [common, most] = [rounded, count];
  }
  return common;
}

/** A line looks like most of its first cell, or of the whole line: a plain date does not hide a bold title. */
export function joinRuns(runs: readonly Line[]): Line {
  const inked = runs.filter((run) => run.text.trim());
  if (inked.length === 0) return GAP;
  const text = runs.map((run) => run.text).join("");
  const start = runs.indexOf(inked[0]!);
  const tab = runs.findIndex((run, index) => index > start && run.text.startsWith("\t"));
  const first = tab < 0 ? inked : runs.slice(0, tab).filter((run) => run.text.trim());
  return { text, size: Math.max(commonSize(first), commonSize(inked)), bold: mostlyBold(first) || mostlyBold(inked) };
}

function mostlyBold(runs: readonly Line[]): boolean {
  return runs.reduce((balance, run) => balance + run.text.length * (run.bold ? 1 : -1.5), 0) > 0;
}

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
