/** A covering letter, by itself or in one file with the resume. What it claims is not the resume's word. */
import type { DocumentText, Span } from "../document.ts";
import type { Line } from "./lines.ts";
import { linesOf } from "./sections.ts";
import { CLOSING, SALUTATION } from "./sender-cues.ts";
import { anyOf, wordsOf } from "./wording.ts";
import { FIRST_PERSON, LETTER_OPENINGS } from "../../vocabulary/mail.ts";

const SPEAKS = wordsOf(FIRST_PERSON);
const OPENING = new RegExp(`^\\s*${anyOf(LETTER_OPENINGS)}(?:\\s*$|(?<= to) )`, "i");
const LONGEST_HEAD = 25, LONGEST_LETTER = 80, LONGEST_SIGNATURE = 8;

const opensHistory = ({ headingEnd, section }: Line): boolean =>
  headingEnd !== undefined && (section === "experience" || section === "education");

const greets = (line: string): boolean => SALUTATION.test(line.trim()) || OPENING.test(line);

export const hasHistoryHeading = (text: string): boolean => linesOf({ text }).some(opensHistory);

/** Whether every year in a text stands in a paragraph in the first person. */
export const tellsDatesInProse = (text: string): boolean =>
  text.split(/\n\s*\n/).every((paragraph) => !/(?:19|20)\d\d/.test(paragraph) || SPEAKS.test(paragraph));

/** A greeting or a farewell around prose in the first person, and no history of work or study under a heading. */
export function isLetter(text: string): boolean {
  const all = text.split("\n").filter((line) => line.trim());
  const opens = all.slice(0, LONGEST_HEAD).some(greets);
  if (!opens && !all.slice(-LONGEST_SIGNATURE).some((line) => CLOSING.test(line.trim()))) return false;
  const lines = linesOf({ text });
  if (lines.some(opensHistory) || !SPEAKS.test(text)) return false;
  // Some resumes end with a declaration and "Yours faithfully", and some have a letter before them and no headings.
  const dated = all.filter((line) => /(?:19|20)\d\d ?(?:[-–—]|to) ?\w/.test(line) && !SPEAKS.test(line));
  return dated.length === 0 && (opens || !lines.some(({ headingEnd }) => headingEnd));
}

/** The line under the farewell. */
export function signatureOf(text: string): string | undefined {
  const lines = text.split("\n").map((line) => line.trim()).filter(Boolean);
  const closing = lines.findLastIndex((line) => CLOSING.test(line));
  return closing < 0 ? undefined : lines[closing + 1];
}

/**
 * Where a file that holds a resume has a letter too: `body` from its greeting on, and `whole` with the addresses and
 * the subject line over that.
 */
export function coveringLetterIn(document: DocumentText): { body: Span; whole: Span } | undefined {
  const raw = document.text.split("\n");
  if (!raw.some(greets)) return undefined;
  const lines = linesOf(document), at = lines.findIndex(({ text }) => greets(text));
  if (at < 0 || isLetter(document.text)) return undefined;
  const pages = (document.pageStarts ?? []).map((line) => raw.slice(0, line).join("\n").length);
  const pageOf = ({ start }: Line) => pages.findLastIndex((page) => page <= start);

  const after = lines.slice(at, at + LONGEST_LETTER), history = after.findIndex(opensHistory);
  const reach = after.slice(0, history < 0 ? undefined : history);
  const last = lastLineOf(reach, { pageOf, goesOn: after.length > reach.length });
  if (!last) return undefined;
  const head = lines.slice(0, at).filter((line) => pageOf(line) === pageOf(lines[at]!));
  const first = head.length > LONGEST_HEAD || head.some(opensHistory) ? lines[at]! : head[0] ?? lines[at]!;
  return { body: { start: lines[at]!.start, end: last.end }, whole: { start: first.start, end: last.end } };
}

/** A letter ends with its page; or else with its farewell; or else with its last paragraph in the first person. */
function lastLineOf(
  lines: readonly Line[],
  { pageOf, goesOn }: { pageOf(line: Line): number; goesOn: boolean },
): Line | undefined {
  const closing = lines.findIndex(({ text }) => CLOSING.test(text)), from = Math.max(0, closing);
  const turn = lines.findIndex((line, i) => i > from && pageOf(line) !== pageOf(lines[from]!));
  if (turn > 0 && (closing < 0 || turn - closing <= LONGEST_SIGNATURE)) return lines[turn - 1];
  if (closing >= 0) return !goesOn && lines.length - closing <= LONGEST_SIGNATURE ? lines.at(-1) : lines[closing];
  const heading = lines.findIndex(({ headingEnd }) => headingEnd !== undefined);
  const prose = lines.slice(0, heading < 0 ? undefined : heading);
  const spoken = prose.findLastIndex(({ text }) => SPEAKS.test(text));
  if (spoken < 0) return undefined;
  return prose.slice(spoken, spoken + 3).find(({ text }) => /[.!?:]$/.test(text)) ?? prose[spoken];
}
