import type { DocumentText, Emphasis, Warning } from "../domain/document.ts";
import { cleanText } from "./clean.ts";
import { enforce } from "./limits.ts";
import { commonSize, type Line } from "./line.ts";

export interface Findings {
  links?: Iterable<string>;
  date?: string;
  /** How many characters were left out because nobody can see them. */
  hidden?: number;
  warnings?: Warning[];
}

export const OCR_WARNING: Warning = {
  code: "ocr",
  message: "The text was read from a picture by OCR, which can misread letters. Check names, numbers and addresses.",
};

/** Fewer hidden characters than this are a template's spacers, not a message. */
const NOTABLE_HIDDEN = 3;
const MOST_LINKS = 200;
const USEFUL_LINK = /^(?:https?:\/\/|mailto:|tel:|www\.)\S{3,2000}$/i;

/** The last step of every reader: clean lines, single gaps, emphasis against the body's size, and warnings. */
export function compose(
  found: readonly Line[],
  { links = [], date, hidden = 0, warnings = [] }: Findings = {},
): DocumentText {
  const lines = tidy(found);
  const document: DocumentText = { text: lines.map((line) => line.text).join("\n") };
  enforce("characters", document.text.length);

  const emphasis = emphasisOf(lines);
  if (emphasis.length > 0) document.emphasis = emphasis;
  const pageStarts = lines.flatMap(({ opensPage }, line) => opensPage ? line : []);
  if (pageStarts.length > 1) document.pageStarts = pageStarts;
  const targets = new Set([...links].map((link) => cleanText(link).trim()).filter((link) => USEFUL_LINK.test(link)));
  if (targets.size > 0) document.links = [...targets].slice(0, MOST_LINKS);
  if (date) document.date = date;
  if (hidden >= NOTABLE_HIDDEN) {
    warnings = [...warnings.filter(({ code }) => code !== "hidden_text"), hiddenTextWarning(hidden)];
  }
  if (warnings.length > 0) document.warnings = warnings;
  return document;
}

/** The day in a timestamp such as `2024-03-09T10:00:00Z` or a PDF's `D:20240309100000`, if it is a real one. */
export function dayOf(timestamp: string | undefined): string | undefined {
  const [, year, month, day] = /^(?:D:)?(\d{4})-?(\d\d)-?(\d\d)/.exec(timestamp?.trim() ?? "") ?? [];
  const date = new Date(`${year}-${month}-${day}T00:00:00Z`);
  // Programs that know no date write 1601, 1970 or 1980.
  return Number(year) > 1980 && date.getUTCDate() === Number(day) ? `${year}-${month}-${day}` : undefined;
}

function tidy(found: readonly Line[]): Line[] {
  const lines: Line[] = [];
  let opensPage = false;
  for (const line of found) {
    opensPage ||= line.opensPage ?? false;
    const text = cleanText(line.text).replace(/\s{2,}|\n/g, (space) => space.includes("\t") ? "\t" : " ").trim();
    if (!text && (line.text.trim() !== "" || !lines.at(-1)?.text)) continue;
    lines.push({ text, size: line.size, bold: line.bold, opensPage: opensPage && text !== "" });
    if (text) opensPage = false;
  }
  if (lines.at(-1)?.text === "") lines.pop();
  return lines;
}

function emphasisOf(lines: readonly Line[]): Emphasis[] {
  const body = commonSize(lines);
  return lines.flatMap(({ text, size, bold }, line) => {
    const scale = body > 0 ? Math.round(size / body * 100) / 100 : 1;
    return text && (bold || scale >= 1.05) ? [{ line, scale, bold }] : [];
  });
}

function hiddenTextWarning(characters: number): Warning {
  return {
    code: "hidden_text",
    message:
      `${characters} characters of hidden text (white, tiny, covered or off the page) were left out and not counted.`,
  };
}
