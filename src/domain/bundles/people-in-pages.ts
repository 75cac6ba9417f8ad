/** Several people's resumes in one file, as job boards export them. */
import type { DocumentText } from "../document.ts";
import { compatibleNames, nameKey } from "../people/names.ts";
import { isLetter, signatureOf } from "../resume/covering-letter.ts";
import { findEmails } from "../resume/emails.ts";
import { findPhones } from "../resume/phones.ts";
import type { ResumeReading } from "../resume/profile.ts";
import { isHeading } from "../resume/sections.ts";
import { letterKey } from "../resume/wording.ts";

/** Pages by their place in `pageStarts`; `to` is exclusive. */
export interface PageRange {
  from: number;
  to: number;
}

type Read = (document: DocumentText) => ResumeReading;

const TOP_LINES = 12, NAME_LINES = 5, TITLE_SCALE = 1.2;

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

/** Whose resume opens on a page: a name at its top, with contacts or as a title, over a history of work or study. */
function openingOn(document: DocumentText, { page, read }: { page: number; read: Read }): Opening | undefined {
  const own = pagesOf(document, { from: page, to: page + 1 }), titles = titlesOf(own);
  if (titles.length === 0 && !hasContacts(topOf(own, TOP_LINES).join("\n"))) return undefined;
  if (isLetter(own.text)) return undefined;
  const { profile } = read(own), name = nameKey(profile.name), { email, phone } = profile;
  const isTitle = holdsName(titles.join(" "), name);
  if (!name.includes(" ") || !(isTitle || holdsName(topOf(own, NAME_LINES).join(" "), name))) return undefined;
  const hasHistory = ({ roles, education }: typeof profile) => roles.some(({ start }) => start) || education.length > 0;
  const isResume = (pages: DocumentText, { profile }: Pick<ResumeReading, "profile">) =>
    hasHistory(profile) && pages.text.split("\n").some(isHeading);
  if (!email && !phone) {
    // An employer's name can head a page too, but what follows it is dates, and not the heading of a first section.
    const lines = topOf(own, TOP_LINES), heading = lines.findIndex(isHeading);
    const opens = heading > 0 && !/(?:19|20)\d\d/.test(lines.slice(0, heading).join(" "));
    return isTitle && opens && profile.roles.some(({ start }) => start) ? { page, name } : undefined;
  }
  // A referee has a name and contacts as well. A first page with no history on it has to give the name as its title.
  const two = pagesOf(document, { from: page, to: page + 2 });
  const opens = isTitle ? isResume(own, { profile }) || isResume(two, read(two)) : isResume(own, { profile }) &&
    profile.roles.some(({ start }) => start);
  return opens ? { page, name, email: email?.toLowerCase(), phone: phone?.replace(/\D/g, "").slice(-7) } : undefined;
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
      return name !== "" && holdsName(text, name) &&
        !people.some((other) => other.name !== name && other.name && holdsName(text, other.name));
    };
    while (page - 1 > (people[i - 1]?.page ?? -1) && leadsIn(textOf(page - 1))) page--;
    return page;
  });
  return starts.map((from, i) => ({ from, to: starts[i + 1] ?? count }));
}

/** The first resume need not open as plainly as the rest, so long as it is someone's career. */
function unnamedBefore(
  document: DocumentText,
  { opening, read }: { opening: Opening; read: Read },
): Opening | undefined {
  const { profile: { name, email, roles } } = read(pagesOf(document, { from: 0, to: opening.page }));
  const isCareer = roles.some(({ start }) => start) && name && (opening.email ?? opening.phone);
  return isCareer ? { page: 0, name: nameKey(name), email: email?.toLowerCase() } : undefined;
}
