/** Several people's resumes in one file, as job boards export them. */
import type { DocumentText } from "../document.ts";
import { compatibleNames, nameKey } from "../people/names.ts";
import { isLetter, signatureOf } from "../resume/covering-letter.ts";
import { findEmails } from "../resume/emails.ts";
import { type Line, splitLines } from "../resume/lines.ts";
import { findPhones } from "../resume/phones.ts";
import type { Profile, ResumeReading } from "../resume/profile.ts";
import { isHeading, markSections } from "../resume/sections.ts";
import { anyOf, letterKey } from "../resume/wording.ts";
import { NAME_LABELS } from "../../vocabulary/resume/personal.ts";

/** Pages by their place in `pageStarts`; `to` is exclusive. */
export interface PageRange {
  from: number;
  to: number;
}

type Read = (document: DocumentText) => ResumeReading;

const TOP_LINES = 12, NAME_LINES = 5, TITLE_SCALE = 1.2;
const NAME_LABEL = new RegExp(`^${anyOf(NAME_LABELS)}[^:\\t]{0,15}[:\\t]\\s*`, "i");
const PERIOD = /(?:19|20)\d\d ?(?:[-–—]|to) ?(?:\p{L}|(?:\d\d?[/.])?(?:19|20)\d\d)/u;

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

const topOf = ({ text }: DocumentText, count: number): string[] => text.split("\n").filter(Boolean).slice(0, count);

const hasContacts = (text: string): boolean =>
  findEmails(text).length > 0 || findPhones(text).some(({ certain }) => certain);

/** The lines near the top that are set larger than the rest, and are no section's heading. */
function titlesOf(page: DocumentText): string[] {
  const lines = page.text.split("\n"), top = topOf(page, NAME_LINES);
  return page.emphasis!.filter(({ scale }) => scale >= TITLE_SCALE).map(({ line }) => lines[line]!)
    .filter((line) => top.includes(line) && !isHeading(line));
}

interface Opening {
  page: number;
  name: string;
  email?: string;
  phone?: string;
}

const holdsName = (text: string, name: string): boolean =>
  name.split(" ").every((word) => letterKey(text).includes(word));

function headingsOf({ text, emphasis }: DocumentText): Line[] {
  const lines = splitLines(text, emphasis);
  markSections(lines);
  return lines.filter(({ headingEnd, section }) => headingEnd !== undefined && section !== "unknown");
}

const openingOf = (page: number, { name, email, phone }: Profile): Opening => (
  { page, name: nameKey(name), email: email?.toLowerCase(), phone: phone?.replace(/\D/g, "").slice(-7) }
);

/**
 * Whose resume opens on a page: a name at its top, as a title or with contacts, and then the first of its sections.
 * An employer, a supervisor or a referee may head a later page too, but in the middle of a section.
 */
function openingOn(document: DocumentText, { page, read }: { page: number; read: Read }): Opening | undefined {
  const own = pagesOf(document, { from: page, to: page + 1 }), titles = titlesOf(own), top = topOf(own, TOP_LINES);
  if ((titles.length === 0 && !hasContacts(top.join("\n"))) || isLetter(own.text)) return undefined;
  const two = pagesOf(document, { from: page, to: page + 2 }), headings = headingsOf(two);
  if (!headings[0] || PERIOD.test(two.text.slice(0, headings[0].start))) return undefined;

  const { profile } = read(own), opening = openingOf(page, profile), { name, email, phone } = opening;
  const isTitle = holdsName(titles.join(" "), name);
  const standsAlone = top.some((line) => {
    const [cell = ""] = line.replace(NAME_LABEL, "").split(/[\t|•·]| [-–—] /);
    return compatibleNames(nameKey(cell), name) && !cell.includes(":") &&
      (NAME_LABEL.test(line) || top.indexOf(line) < NAME_LINES);
  });
  if (!name || !(isTitle || standsAlone)) return undefined;
  const sections = new Set(headings.map(({ section }) => section));
  const hasCareer = profile.roles.some(({ start }) => start);
  if (isTitle && email) {
    return sections.has("experience") || sections.has("education") || hasCareer ? opening : undefined;
  }
  const followsReferees = page > 0 &&
    headingsOf(pagesOf(document, { from: page - 1, to: page })).at(-1)?.section === "referees";
  const opens = name.includes(" ") && hasCareer && (isTitle || (!!(email ?? phone) && !followsReferees));
  return opens ? opening : undefined;
}

function isAnother(a: Opening, b: Opening): boolean {
  const isAlike = compatibleNames(a.name, b.name);
  // One resume in two languages may spell the name in two ways, and two namesakes share no contact.
  if (a.phone && a.phone === b.phone && a.email === b.email) return !isAlike && !sharesWord(a.name, b.name);
  return !isAlike || (!!a.email && !!b.email && a.email !== b.email && a.phone !== b.phone);
}

const sharesWord = (a: string, b: string): boolean => a.split(" ").some((word) => b.split(" ").includes(word));

/**
 * The pages of each person, where a file holds more than one; otherwise nothing. A letter goes with whoever signed it,
 * and a page that lists several of the people goes with none of them.
 */
export function peopleInPages(document: DocumentText, read: Read): PageRange[] {
  const count = document.pageStarts?.length ?? 0;
  const later = Array.from({ length: count - 1 }, (_, i) => openingOn(document, { page: i + 1, read }) ?? []).flat();
  if (later.length === 0) return [];
  const first = openingOn(document, { page: 0, read }) ?? unnamedBefore(document, { opening: later[0]!, read });
  const people: Opening[] = [];
  for (const opening of [...first ? [first] : [], ...later]) {
    if (people.length === 0 || isAnother(people.at(-1)!, opening)) people.push(opening);
  }
  if (people.length < 2) return [];

  const textOf = (page: number) => pagesOf(document, { from: page, to: page + 1 }).text;
  const starts = people.map(({ page, name }, i) => {
    const leadsIn = (text: string) => {
      if (isLetter(text)) return compatibleNames(nameKey(signatureOf(text)), name);
      // A job board's title page for one applicant.
      return holdsName(text, name) && !text.split("\n").some(isHeading) && !PERIOD.test(text) &&
        !people.some((other, k) => k !== i && holdsName(text, other.name));
    };
    while (page - 1 > (people[i - 1]?.page ?? -1) && leadsIn(textOf(page - 1))) page--;
    return page;
  });
  // Whatever else stands before the first resume may be one that was not recognised, and must not be lost.
  const before = pagesOf(document, { from: 0, to: starts[0]! }).text;
  if (starts[0]! > 0 && !people.some(({ name }) => holdsName(before, name))) starts.unshift(0);
  return starts.map((from, i) => ({ from, to: starts[i + 1] ?? count }));
}

/** The first resume need not open as plainly as the rest, so long as it is one. */
function unnamedBefore(
  document: DocumentText,
  { opening, read }: { opening: Opening; read: Read },
): Opening | undefined {
  const { profile, warnings } = read(pagesOf(document, { from: 0, to: opening.page }));
  const isResume = profile.name && !warnings.some(({ code }) => code === "not_a_resume") &&
    (profile.email || profile.roles.some(({ start }) => start));
  return isResume && (opening.email ?? opening.phone) ? openingOf(0, profile) : undefined;
}
