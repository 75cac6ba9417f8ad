/** Several people's resumes in one file, as job boards export them. */
import type { DocumentText } from "../document.ts";
import { compatibleNames, nameKey } from "../people/names.ts";
import { isLetter, signatureOf } from "../resume/covering-letter.ts";
import { findEmails } from "../resume/emails.ts";
import type { Line, Section } from "../resume/lines.ts";
import { isDocumentTitle } from "../resume/name-shape.ts";
import { findPhones } from "../resume/phones.ts";
import type { Profile, ResumeReading } from "../resume/profile.ts";
import { isHeading, linesOf } from "../resume/sections.ts";
import { anyOf, letterKey, wordsOf } from "../resume/wording.ts";
import { NAME_LABELS } from "../../vocabulary/resume/personal.ts";
import { WITHHELD } from "../../vocabulary/resume/senders.ts";

/** Pages by their place in `pageStarts`; `to` is exclusive. */
export interface PageRange {
  from: number;
  to: number;
}

type Read = (document: DocumentText) => ResumeReading;

const TOP_LINES = 12, NAME_LINES = 5, TITLE_SCALE = 1.2, PAGES_OF_A_RESUME = 4;
const HISTORY = ["experience", "education"] as const, CAREER: Section[] = [...HISTORY, "skills"];
const ON_REQUEST = wordsOf(WITHHELD);
const NAME_LABEL = new RegExp(`^${anyOf(NAME_LABELS).replace("姓名", "姓 *名")}[^:\\t]{0,15}[:\\t]\\s*`, "i");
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

const headingsOf = (document: DocumentText): Line[] =>
  linesOf(document).filter(({ headingEnd, section }) => headingEnd !== undefined && section !== "unknown");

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
  const nameLine = top.find((line) => {
    const [cell = ""] = line.replace(NAME_LABEL, "").split(/[\t|•·]| [-–—] /);
    return compatibleNames(nameKey(cell), name) && !cell.includes(":") &&
      (NAME_LABEL.test(line) || top.indexOf(line) < NAME_LINES);
  });
  if (!name || !(isTitle || nameLine)) return undefined;
  const history = historyIn(headings), hasCareer = profile.roles.some(({ start }) => start);
  if (isTitle && email) return history.length > 0 || hasCareer ? opening : undefined;

  const before = pagesOf(document, { from: Math.max(0, page - PAGES_OF_A_RESUME), to: page }),
    earlier = headingsOf(before);
  const repeated = historyIn(earlier).filter((section) => history.includes(section)).length;
  // No resume has both its work and its studies twice.
  const startsOver = repeated === HISTORY.length, isAnnounced = top.slice(0, NAME_LINES).some(isDocumentTitle);
  const isWhole = name.includes(" ") || !isLatin(name) || NAME_LABEL.test(nameLine ?? "");
  const opens = email ?? phone
    ? (isTitle || startsOver || !amidReferees(before, earlier.at(-1))) &&
      (hasCareer || startsOver || (isAnnounced && history.length > 0))
    // A title with no contacts may as well be the headline after a cover page.
    : isTitle && (startsOver || (hasCareer && (page === 0 || repeated > 0)));
  return isWhole && opens ? opening : undefined;
}

/** Whether what looks like a name has been given already as a skill, an employer or a school. */
const isListedIn = (document: DocumentText, name: string): boolean =>
  linesOf(document).some(({ text, section }) => CAREER.includes(section) && nameKey(text) === name);

const historyIn = (headings: Line[]) => HISTORY.filter((kind) => headings.some(({ section }) => section === kind));

/** Whether a list of referees may go on at the top of a page. "Available on request" ends one. */
const amidReferees = ({ text }: DocumentText, lastHeading?: Line): boolean =>
  lastHeading?.section === "referees" && !ON_REQUEST.test(text.slice(lastHeading.start));

const isLatin = (name: string): boolean => /[a-z]/.test(name);

function isAnother(a: Opening, b: Opening): boolean {
  // One resume in two languages may spell the name in two ways, and two namesakes share no contact.
  const mayBeAlike = compatibleNames(a.name, b.name) || isLatin(a.name) !== isLatin(b.name);
  if (a.phone && a.phone === b.phone && a.email === b.email) return !mayBeAlike && !sharesWord(a.name, b.name);
  return !mayBeAlike || (!!a.email && !!b.email && a.email !== b.email && a.phone !== b.phone);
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
    // A person's name may stand among their own sections too, as a running header.
    const isKnown = opening.email ?? opening.phone ?? people.some(({ name }) => name === opening.name);
    if (!isKnown && isListedIn(pagesOf(document, { from: 0, to: opening.page }), opening.name)) continue;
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
