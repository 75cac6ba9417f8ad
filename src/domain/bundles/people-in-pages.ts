/** Several people's resumes in one file, as job boards export them. */
import type { DocumentText } from "../document.ts";
import { compatibleNames, nameKey } from "../people/names.ts";
import { isLetter, signatureOf } from "../resume/covering-letter.ts";
import type { Line, Section } from "../resume/lines.ts";
import type { Profile } from "../resume/profile.ts";
import { isHeading, linesOf } from "../resume/sections.ts";
import { isPrivateAddress } from "../resume/emails.ts";
import { anyOf, letterKey, wordsOf } from "../resume/wording.ts";
import { FURTHER_WORK, LEADS_TO_NAME } from "../../vocabulary/resume/documents.ts";
import { WITHHELD } from "../../vocabulary/resume/senders.ts";
import {
  type Head,
  headingsOf,
  headOn,
  holdsName,
  isLatin,
  type Opening,
  openingOf,
  type PageRange,
  pagesOf,
  type Read,
} from "./page-heads.ts";

interface Opened extends Head {
  /** No resume has both its work and its studies twice, as these pages would with those before. */
  startsOver: boolean;
}

/** The pages from a head on, and those of the person before. */
interface Around {
  own: DocumentText;
  before: DocumentText;
  read: Read;
}

const PAGES_OF_A_RESUME = 6;
const HISTORY = ["experience", "education"] as const, CAREER: Section[] = [...HISTORY, "skills"];
const OWN_STORY: Section[] = ["summary", ...CAREER];
const ON_REQUEST = wordsOf(WITHHELD), FURTHER = wordsOf(FURTHER_WORK);
const LEADS_ON = new RegExp(`(?::| ${anyOf(LEADS_TO_NAME)})$`);
const PERIOD = /(?:19|20)\d\d ?(?:[-–—]|to) ?(?:\p{L}|(?:\d\d?[/.])?(?:19|20)\d\d)/u;

const historyIn = (headings: Line[]) => HISTORY.filter((kind) => headings.some(({ section }) => section === kind));

const hasCareer = ({ roles }: Profile): boolean => roles.some(({ start }) => start);

/** Whether a list of referees may go on at the top of a page. "Available on request" ends one. */
const amidReferees = ({ text }: DocumentText, lastHeading?: Line): boolean =>
  lastHeading?.section === "referees" && !ON_REQUEST.test(text.slice(lastHeading.start));

/** Whether what looks like a name has been given already as a skill, an employer or a school. */
const isListedIn = (document: DocumentText, name: string): boolean =>
  linesOf(document).some(({ text, section }) => CAREER.includes(section) && nameKey(text) === name);

/** The same resume in another language, or written for another post, keeps the dates of its jobs. */
function tellTwoCareers(a: Profile, b: Profile): boolean {
  const stays = ({ roles }: Profile) =>
    new Set(roles.flatMap(({ start, end = "" }) => start ? `${start.slice(0, 4)} ${end.slice(0, 4)}` : []));
  const [one, other] = [stays(a), stays(b)];
  return one.intersection(other).size < Math.min(one.size, other.size) / 2;
}

/**
 * Whether the pages under a name go on with the resume before them. Unless the head is an applicant's own, that resume
 * must have ended, and the work that follows must be neither a further part of its career nor the same one told again.
 */
function carriesOn({ email, isTitle }: Head, { own, before, read }: Around): boolean {
  // A manager, a referee or a co-author is given with an address at work.
  if (email && isPrivateAddress(email)) return false;
  const [headings, earlier] = [headingsOf(own), headingsOf(before)];
  const [last, next] = [read(before).profile, read(own).profile];
  const work = headings.find(({ section }) => section === "experience")?.text ?? "";
  const isFurtherPart = FURTHER.test(work);
  const areWhole = !isFurtherPart && [headings, earlier].every((some) => historyIn(some).length === HISTORY.length);
  // A resume has not ended if its last line leads on, or if its owner is named again.
  const isUnfinished = LEADS_ON.test(before.text.trimEnd().slice(-20)) || (!!last.name && own.text.includes(last.name));
  if (isUnfinished && !areWhole) return true;
  if (email && (areWhole || (isTitle && !amidReferees(before, earlier.at(-1))))) return false;
  if (isFurtherPart) return true;
  const isRepeated = earlier.some(({ text }) => letterKey(text) === letterKey(work));
  if (!hasCareer(last) || !hasCareer(next)) return !areWhole && !isRepeated;
  // Resumes from one template have the same headings, and may have the same dates.
  const isRetold = next.roles.every(({ start }) => !start || last.roles.some((role) => role.start === start));
  return isRetold && !(isRepeated && headings[0]?.text === work);
}

/**
 * Whose resume a head opens, judged by its own pages and by those of the person before. An employer, a supervisor or a
 * referee may head a later page too, but in the middle of a section, and with no history of their own after them.
 */
function opened(
  head: Head,
  { own, before, read }: Around,
): Opened | undefined {
  const { page, name, email, phone, isTitle, isWhole, announced, opensWithSummary } = head;
  const headings = headingsOf(own), earlier = headingsOf(before), history = historyIn(headings);
  if (!headings[0] || PERIOD.test(own.text.slice(0, headings[0].start))) return undefined;
  const repeated = historyIn(earlier).filter((section) => history.includes(section));
  const startsOver = repeated.length === HISTORY.length, { profile } = read(own);
  const beginsAsOne = history.length > 0 && (opensWithSummary || !!announced);
  // Contacts may stand at the foot of a resume, and they tell namesakes apart.
  const contacts = (startsOver || page === 0) && !(email ?? phone) && openingOf(page, profile);
  const opening = { ...head, ...contacts, name, startsOver };

  let opens;
  if (name === "") opens = startsOver && tellTwoCareers(profile, read(before).profile);
  else if (earlier.length > 0 && !beginsAsOne && announced !== "large" && carriesOn(head, { own, before, read })) {
    opens = false;
  } else if (isTitle && email) opens = history.length > 0 || hasCareer(profile) || announced === "large";
  else if (email ?? phone) {
    // Work that follows a summary or skills, for the first time, is the same person's.
    const goesOn = repeated.length === 0 && earlier.some(({ section }) => OWN_STORY.includes(section));
    const isNoReferee = isTitle || opensWithSummary || !amidReferees(before, earlier.at(-1));
    opens = isWhole &&
      (startsOver || announced === "large" || (isNoReferee && (beginsAsOne || (hasCareer(profile) && !goesOn))));
  } else {
    // A title with no contacts may as well be the headline after a cover page.
    const hasOwnPast = page === 0 ? history.length > 0 : hasCareer(profile) && repeated.includes("experience");
    opens = isWhole && isTitle && (startsOver || hasOwnPast || (beginsAsOne && repeated.length > 0));
  }
  return opens ? opening : undefined;
}

const sharesWord = (a: string, b: string): boolean => a.split(" ").some((word) => b.split(" ").includes(word));

function isAnother(a: Opening, b: Opened): boolean {
  // A name may stand only in the header of the later pages.
  if (!a.name || !b.name) return b.startsOver && !(a.email && a.email === b.email);
  // One resume in two languages may spell the name in two ways, and two namesakes share no contact.
  const mayBeAlike = compatibleNames(a.name, b.name) || isLatin(a.name) !== isLatin(b.name);
  if (a.phone && a.phone === b.phone && a.email === b.email) return !mayBeAlike && !sharesWord(a.name, b.name);
  return !mayBeAlike || (!!a.email && !!b.email && a.email !== b.email && a.phone !== b.phone);
}

/** The first resume need not open as plainly as the rest, so long as it is one. */
function firstBefore(
  document: DocumentText,
  { opening, read }: { opening: Opened; read: Read },
): Opening[] {
  const before = pagesOf(document, { from: 0, to: opening.page }), { profile, warnings } = read(before);
  const isPlain = profile.name && (profile.email || hasCareer(profile)) && (opening.email ?? opening.phone) &&
    !warnings.some(({ code }) => code === "not_a_resume");
  return isPlain || (opening.startsOver && !holdsName(before.text, opening.name)) ? [openingOf(0, profile)] : [];
}

function openingsIn(document: DocumentText, read: Read): Opening[] {
  const count = document.pageStarts?.length ?? 0;
  const later = Array.from({ length: count - 1 }, (_, i) => headOn(document, { page: i + 1, read }) ?? []).flat();
  if (later.length === 0) return [];
  const heads = [headOn(document, { page: 0, read }) ?? [], later].flat(), people: Opening[] = [];
  for (const head of heads) {
    const { page, name } = head;
    const next = heads.find((other) => other.page > page && other.name && !compatibleNames(other.name, name));
    // Sections that come much later speak only for a head that looks like a beginning.
    const reach = head.opensWithSummary || head.email ? PAGES_OF_A_RESUME : 2;
    const opening = opened(head, {
      own: pagesOf(document, { from: page, to: Math.min(next?.page ?? count, page + reach) }),
      before: pagesOf(document, { from: Math.max(people.at(-1)?.page ?? 0, page - PAGES_OF_A_RESUME), to: page }),
      read,
    });
    if (!opening) continue;
    // A person's name may stand among their own sections too, as a running header.
    const isKnown = head.email ?? head.phone ?? (name === "" || people.some((one) => one.name === name));
    if (!isKnown && isListedIn(pagesOf(document, { from: 0, to: page }), name)) continue;
    if (people.length === 0 && page > 0) people.push(...firstBefore(document, { opening, read }));
    if (people.length === 0 || isAnother(people.at(-1)!, opening)) people.push(opening);
  }
  return people;
}

/**
 * The pages of each person, where a file holds more than one; otherwise nothing. A letter goes with whoever signed it,
 * and a page that lists several of the people goes with none of them.
 */
export function peopleInPages(document: DocumentText, read: Read): PageRange[] {
  const people = openingsIn(document, read);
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
  return starts.map((from, i) => ({ from, to: starts[i + 1] ?? document.pageStarts!.length }));
}
