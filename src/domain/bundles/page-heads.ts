/** What the top of one page says by itself about whose resume may begin there. */
import type { DocumentText } from "../document.ts";
import { compatibleNames, nameKey } from "../people/names.ts";
import { isLetter } from "../resume/covering-letter.ts";
import { findEmails } from "../resume/emails.ts";
import type { Line } from "../resume/lines.ts";
import { isDocumentTitle } from "../resume/name-shape.ts";
import { findPhones } from "../resume/phones.ts";
import type { Profile, ResumeReading } from "../resume/profile.ts";
import { isHeading, linesOf } from "../resume/sections.ts";
import { anyOf, letterKey } from "../resume/wording.ts";
import { NAME_LABELS } from "../../vocabulary/resume/personal.ts";

/** Pages by their place in `pageStarts`; `to` is exclusive. */
export interface PageRange {
  from: number;
  to: number;
}

export type Read = (document: DocumentText) => ResumeReading;

/** The name is a name key, and empty where the page gives none. */
export interface Opening {
  page: number;
  name: string;
  email?: string;
  phone?: string;
}

export interface Head extends Opening {
  /** The name is set larger than the rest. */
  isTitle?: boolean;
  /** It is more than one word, or a form says that it is the name. */
  isWhole?: boolean;
  /** How "Curriculum Vitae" stands over it. A small one may be a running header. */
  announced?: "large" | "small";
  /** Whether the first section is a summary or an objective, with which only a resume begins. */
  opensWithSummary: boolean;
}

const TOP_LINES = 12, NAME_LINES = 5, TITLE_SCALE = 1.2;
const NAME_LABEL = new RegExp(`^${anyOf(NAME_LABELS).replace("姓名", "姓 *名")}[^:\\t]{0,15}[:\\t]\\s*`, "i");

/** These pages as a document of their own. */
export function pagesOf(
  { text, emphasis = [], pageStarts = [0] }: DocumentText,
  { from, to }: PageRange,
): DocumentText {
  const [first, end = Infinity] = [pageStarts[from]!, pageStarts[to]];
  return {
    text: text.split("\n").slice(first, end).join("\n"),
    emphasis: emphasis.filter(({ line }) => line >= first && line < end).map((one) => ({
      ...one,
      line: one.line - first,
    })),
    pageStarts: pageStarts.slice(from, to).map((line) => line - first),
  };
}

export const holdsName = (text: string, name: string): boolean =>
  name !== "" && name.split(" ").every((word) => letterKey(text).includes(word));

export const isLatin = (name: string): boolean => /[a-z]/.test(name);

export const headingsOf = (document: DocumentText): Line[] =>
  linesOf(document).filter(({ headingEnd, section }) => headingEnd !== undefined && section !== "unknown");

export const openingOf = (page: number, { name, email, phone }: Profile): Opening => (
  { page, name: nameKey(name), email: email?.toLowerCase(), phone: phone?.replace(/\D/g, "").slice(-7) }
);

const hasContacts = (text: string): boolean =>
  findEmails(text).length > 0 || findPhones(text).some(({ certain }) => certain);

/** Those of these lines that are set larger than the rest, and are no section's heading. */
function titlesAmong(top: readonly string[], page: DocumentText): string[] {
  const lines = page.text.split("\n");
  return page.emphasis!.filter(({ scale }) => scale >= TITLE_SCALE).map(({ line }) => lines[line]!)
    .filter((line) => top.includes(line) && !isHeading(line));
}

/** A name at the top of a page, as a title or with contacts; or else a summary there, under no name. */
export function headOn(document: DocumentText, { page, read }: { page: number; read: Read }): Head | undefined {
  const own = pagesOf(document, { from: page, to: page + 1 });
  const top = own.text.split("\n").filter(Boolean).slice(0, TOP_LINES), first = top.slice(0, NAME_LINES);
  const titles = titlesAmong(first, own), text = top.join("\n");
  const opensWithSummary = headingsOf({ text })[0]?.section === "summary";
  if ((titles.length === 0 && !opensWithSummary && !hasContacts(text)) || isLetter(own.text)) return undefined;

  const opening = openingOf(page, read(own).profile), { name } = opening;
  const isTitle = holdsName(titles.join(" "), name);
  const nameLine = top.find((line) => {
    const [cell = ""] = line.replace(NAME_LABEL, "").split(/[\t|•·]| [-–—] /);
    return compatibleNames(nameKey(cell), name) && !cell.includes(":") &&
      (NAME_LABEL.test(line) || first.includes(line));
  });
  if (!isTitle && !nameLine) return opensWithSummary ? { ...opening, name: "", opensWithSummary } : undefined;
  return {
    ...opening,
    isTitle,
    isWhole: name.includes(" ") || !isLatin(name) || NAME_LABEL.test(nameLine ?? ""),
    announced: titles.some(isDocumentTitle) ? "large" : first.some(isDocumentTitle) ? "small" : undefined,
    opensWithSummary,
  };
}
