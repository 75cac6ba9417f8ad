import type { Emphasis, Span } from "../document.ts";
import { spaces } from "./spans.ts";
import type { HEADINGS } from "../../vocabulary/resume/headings.ts";

/** Past these a text is searched for skills, but has no structure to find. */
const MOST_LINES = 5000;
export const LONGEST_LINE = 400;

/** "top" is what stands under no heading, and "unknown" under one that only its looks give away. */
export type Section = keyof typeof HEADINGS | "top" | "unknown";

/** A line that is not empty, without its bullet and the space around it. */
export interface Line extends Span {
  /** At most the first `LONGEST_LINE` characters. */
  text: string;
  bullet: boolean;
  afterGap: boolean;
  scale: number;
  bold: boolean;
  section: Section;
  /** Where the heading ends, on a line that opens a section. */
  headingEnd?: number;
}

const BULLET =
  /^(?:[•●○◦▪■□‣⁃∙·➢➤►▶✓✔❖◆◇★☆※♦→⟩›❯▸▹]|[-–—*+>o](?=\s)(?! [\d./]{4,10}\t)|(?:i{1,3}|iv|vi{0,3})[.)](?=\s)|\d{1,2}(?:[.)](?=\s)|、))\s*/;
const MARKDOWN_HEADING = /^(#{1,6}) +/;

const STAND_INS: [RegExp, (found: string) => string][] = [
  // UTF-8 dashes and spaces that were once read as Windows-1252.
  [/ï¼[\u200b\u008d]?|â€[“”]/g, (found) => "-".padEnd(found.length)],
  [/â€‹|Â(?=\s|$)|\*\*/g, spaces],
  [/[\uf0b7\uf0a7\uf0d8\uf076\uf0fc]/g, () => "•"],
  // Other marks between the items of a line, and the small L that is typed for a bar.
  [/ (?:[⋄◊⬥⬧│┃¦‖](?= )|l(?= [\p{Lu}\d+(])(?<=[\p{L}\d.,]{2} l))/gu, () => " |"],
  [/[\r\f\v\0\u00a0\u2000-\u200f\u202f\u3000\ufeff\ue000-\uf8ff]/g, () => " "],
  [/[\u00ad\u2010\u2011\u2212]/g, () => "-"],
  // OCR reads the zero of a year as a letter.
  [/O(?<=\b2O)(?=[0-2]\d\b)/g, () => "0"],
  [/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0)],
];

/** The text with one kind of space, hyphen, digit and colon. Its length is unchanged, so offsets hold for both. */
export function evenOut(text: string): string {
  const even = STAND_INS.reduce((result, [pattern, standIn]) => result.replace(pattern, standIn), text);
  // V8 keeps two bytes a character after the last wide one is gone. A copy has one, and patterns run faster on it.
  return /[^\0-\xff]/.test(even) ? even : JSON.parse(JSON.stringify(even));
}

export function splitLines(text: string, emphasis: Emphasis[] = []): Line[] {
  const styles = new Map(emphasis.map((style) => [style.line, style]));
  const lines: Line[] = [];
  let afterGap = false;
  for (let offset = 0, number = 0; offset < text.length && lines.length < MOST_LINES; number++) {
    const lineBreak = text.indexOf("\n", offset);
    const end = lineBreak < 0 ? text.length : lineBreak;
    const raw = text.slice(offset, end).trimStart();
    const hashes = raw[0] === "#" ? MARKDOWN_HEADING.exec(raw) : null, bullet = BULLET.exec(raw);
    const content = raw.slice((hashes ?? bullet)?.[0].length ?? 0).trimStart(), trimmed = content.trimEnd();
    const start = end - content.length, style = styles.get(number);
    if (trimmed) {
      lines.push({
        start,
        end: start + trimmed.length,
        text: trimmed.slice(0, LONGEST_LINE),
        bullet: !!bullet,
        afterGap,
        scale: style?.scale ?? (hashes?.[1] === "#" ? 1.4 : 1),
        bold: style?.bold ?? !!hashes,
        section: "top",
        headingEnd: undefined,
      });
    }
    afterGap = !raw;
    offset = end + 1;
  }
  return lines;
}

/** The line as it reads in another text of the same length, such as one with parts blanked. */
export function reread(line: Line, text: string): Line {
  const written = text.slice(line.start, line.end);
  if (written === line.text) return line;
  const rest = written.trimStart();
  const start = line.end - rest.length, content = rest.trimEnd();
  return { ...line, start, end: start + content.length, text: content.slice(0, LONGEST_LINE) };
}

/** Runs of lines that share a heading. */
export function blocksOf(lines: Line[]): Line[][] {
  const blocks: Line[][] = [];
  for (const line of lines) {
    const block = blocks.at(-1);
    if (block && line.headingEnd === undefined && block[0]?.section === line.section) block.push(line);
    else blocks.push([line]);
  }
  return blocks;
}

export function wordsIn(text: string): string[] {
  return text.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}'’.&+#-]*/gu) ?? [];
}

export function isCapitals(text: string): boolean {
  return !/[a-z]/.test(text) && text === text.toUpperCase() && text !== text.toLowerCase();
}

export function looksLike(line: Line, other: Line): boolean {
  return line.bold === other.bold && Math.abs(line.scale - other.scale) < 0.06 &&
    isCapitals(line.text) === isCapitals(other.text);
}

export function standsOut(line: Line): boolean {
  return line.bold || line.scale > 1.08 || isCapitals(line.text);
}

/** A field as callers see it: single spaces, plain letters, no stray punctuation at its ends, and not too long. */
export function tidy(text: string, longest = 160): string {
  const plain = text.slice(0, LONGEST_LINE).normalize("NFKC").replace(/[\s\p{Cc}]+/gu, " ");
  const trimmed = plain.replace(/\( ?\)|\[ ?\]/g, "").replace(/^[ ,;:|·•*_/)–—-]+|[ ,;:|·•*_/(–—-]+$/g, "");
  return trimmed.slice(0, longest).toWellFormed().trim();
}
