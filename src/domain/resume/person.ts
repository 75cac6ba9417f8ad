import type { Span } from "../document.ts";
import { matchesOf } from "../text/searching.ts";
import type { Taxonomy } from "../taxonomy.ts";
import type { Dates } from "./dates.ts";
import { type Contact, findEmails, linkedEmails } from "./emails.ts";
import { findHome, type Home } from "./home.ts";
import { doubtsAboutHeader, type HeaderDoubts } from "./letterhead.ts";
import { type Line, reread, wordsIn } from "./lines.ts";
import { findLinks, isProfileLink, linkKey } from "./links.ts";
import { inOrdinaryCase } from "./name-shape.ts";
import { findName, findNameAgain } from "./name.ts";
import { findDetailLines, findDetails, findReferees } from "./personal-details.ts";
import { findPhones } from "./phones.ts";
import { findSenders } from "./senders.ts";
import { blanked, indexAfter, merged, spanAt, spanOf } from "./spans.ts";
import { CONTACT_LABELS } from "../../vocabulary/resume/personal.ts";
import { letterKey, wordsOf } from "./wording.ts";

/** Who the resume is about, and where it says so. */
export interface Person {
  name?: string;
  doubts: HeaderDoubts;
  /** The head gives a name and contacts that may be another person's, which are left out. */
  isInDoubt?: boolean;
  /** The file's name decided whose the head is. */
  isByFile?: boolean;
  email?: string;
  phone?: string;
  links: string[];
  place?: Home["place"];
  /** Sorted, without overlaps. */
  personal: Span[];
  /** The names, contacts and details among those, without the rest of other people's lines. Unsorted. */
  identifying: Span[];
}

interface Resume {
  lines: Line[];
  dates: Dates[];
  /** The targets of the file's hyperlinks. */
  targets: string[];
  taxonomy: Taxonomy;
  filename?: string;
}

const MOST_LINKS = 10, OPENING_LINES = 14;
const CONTACT_LABEL = wordsOf(CONTACT_LABELS, "g");

export function readPerson(text: string, { lines, dates, targets, taxonomy, filename }: Resume): Person {
  const details = findDetails(text, lines);
  const emails = findEmails(text);
  const links = findLinks(text).filter((link) => !spanAt(emails, link));
  const others = merged([...emails, ...links, ...details]);
  const phones = findPhones(text).filter((phone) => phone.certain || !spanAt(others, phone));
  const resume = { lines, dates, emails, taxonomy, filename, contacts: merged([...emails, ...phones, ...links]) };
  const { senders, isInDoubt, isByFile, names: doubted = [] } = findSenders(resume);
  const otherPeople = merged([...findReferees(lines, dates), ...senders]);
  // A contact is the sender's wherever it comes again, unless the applicant gave it first.
  const mentions = Map.groupBy([...emails, ...phones, ...links], ({ value }) => linkKey(value));
  const isSent = (value: string) => mentions.get(linkKey(value))?.slice(0, 1).some((first) => spanAt(senders, first));
  const isOwn = (one: Span & { value?: string }) => !spanAt(otherPeople, one) && !(one.value && isSent(one.value));
  const contacts = merged([...emails, ...phones.filter((phone) => phone.certain)].filter(isOwn));

  const linked = linkedEmails(targets).filter((address) => !emails.some(({ value }) => isSame(value, address)));
  const addresses = [
    ...[...emails.filter(isOwn).map(({ value }) => value), ...senders.length ? [] : linked].map((address) =>
      address.split("@")[0] ?? ""
    ),
    ...links.filter((link) => isOwn(link) && isProfileLink(link.value)).map(({ value }) =>
      value.split("/").slice(3).join()
    ),
  ];
  const withoutContacts = blanked(text, [...otherPeople, ...details, ...contacts, ...links]);
  const name = findName(linesIn(withoutContacts, lines), {
    taxonomy,
    addresses,
    contacts,
    mayBeAnonymous: !contacts.length && !senders.length,
  });
  const naming = name ? [name, ...findNameAgain(text, name)] : [];

  // With no heading over it, the first job and its town stand among the opening lines.
  const isEntry = (line: Line) => line.section === "top" && !!spanAt(dates, line)?.to && !spanAt(contacts, line);
  const contactLines = findContactLines(senders.length ? linesIn(blanked(text, senders), lines) : lines, {
    contacts,
    name,
  }).filter((line) => isOwn(line) && !isEntry(line));
  const isAmongContacts = (span: Span) => !!spanAt(contactLines, span);
  const ownPhones = phones.filter((phone) => isOwn(phone) && (phone.certain || isAmongContacts(phone)));
  const sureLinks = links.filter((link) => link.certain || isAmongContacts(link));
  const home = findHome(linesIn(blanked(withoutContacts, [...naming, ...ownPhones]), contactLines));

  const ownLinks = sureLinks.filter((link) => isOwn(link) && (isAmongContacts(link) || isProfileLink(link.value)));
  const phone = ownPhones.find((one) => one.certain && isAmongContacts(one)) ?? ownPhones.find(isAmongContacts) ??
    ownPhones[0];
  // A hyperlink has no place in the text, so under an agency's header only the name in it shows whose it is.
  const names = name?.words ?? [], isTheirs = (target: string) => !senders.length || namesSpelled(target, names) > 0;
  const ownTargets = targets.filter(isTheirs);
  const identifying = [
    ...details,
    ...findDetailLines(lines, dates),
    ...naming,
    ...doubted.flatMap((one) => findNameAgain(text, one)),
    ...emails,
    ...ownPhones,
    ...sureLinks,
    ...contactLines.flatMap(contactLabelsOn),
    ...home ? [home.address] : [],
  ];
  return {
    name: name && inOrdinaryCase(name),
    doubts: senders.length ? {} : doubtsAboutHeader(resume),
    isInDoubt,
    isByFile,
    email: chooseEmail(emails, { linked: linked.filter(isTheirs), isOwn, isAmongContacts, names }),
    phone: phone?.value ?? ownTargets.map((target) => /^tel:(\+?[\d ().-]{7,24})$/.exec(target)?.[1]).find(Boolean),
    links: distinctLinks([...ownLinks.map(({ value }) => value), ...ownTargets.filter(isProfileLink)]),
    place: home?.place,
    personal: merged([...otherPeople, ...identifying]),
    identifying,
  };
}

function isSame(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

function linesIn(text: string, lines: Line[]): Line[] {
  return lines.map((line) => reread(line, text)).filter((line) => line.text);
}

/** The opening lines, those under a heading such as "Contact", and those around the name and the first contacts. */
function findContactLines(lines: Line[], { contacts, name }: { contacts: Span[]; name?: Span }): Line[] {
  const anchors = [...contacts.slice(0, 2), ...name ? [name] : []].map(({ start }) => indexAfter(lines, start));
  return lines.filter((line, i) => {
    if (line.section === "personal" || (line.section === "top" && i < OPENING_LINES)) return true;
    const isHistory = line.section === "experience" || line.section === "education" || line.section === "skills";
    const reach = line.section === "top" ? 5 : isHistory ? 0 : 2;
    return anchors.some((anchor) => Math.abs(anchor - i) <= reach && lines[anchor]?.section === line.section);
  });
}

/** "GitHub" beside an address is a label; in "Web Developer" or a sentence it is not. */
function contactLabelsOn(line: Line): Span[] {
  if (wordsIn(line.text).length > 24) return [];
  return matchesOf(CONTACT_LABEL, line.text)
    .filter((match) => /^(?: ?[:\t|•·/]| {2}|$| \S*[@./\d])/.test(line.text.slice(spanOf(match).end)))
    .map((match) => spanOf(match, line.start));
}

function chooseEmail(
  emails: Contact[],
  clues: { linked: string[]; names: string[]; isOwn(span: Span): boolean; isAmongContacts(span: Span): boolean },
): string | undefined {
  const { linked, isOwn, isAmongContacts } = clues;
  const spells = (address: string) => namesSpelled(address, clues.names), inFull = spells(clues.names.join(""));
  const own = emails.filter(isOwn);
  const shown = own.find(isAmongContacts) ?? own.find(({ value }) => spells(value) > 0);
  // A link holds the whole of an address that the page cut in two, or ran together with an icon's letter.
  const whole = shown && linked.find((address) => address.endsWith(shown.value) || shown.value.slice(1) === address);
  // A footer may follow the referees, and a referee may share the surname.
  const inFooter = emails.find(({ value }) => inFull > 1 && spells(value) === inFull);
  return whole ?? shown?.value ?? linked.find(spells) ?? inFooter?.value ?? linked[0] ?? own[0]?.value;
}

/** How many of a person's names an address or a link holds. */
function namesSpelled(address: string, names: string[]): number {
  const letters = letterKey(address.split("@")[0] ?? "");
  return names.map(letterKey).filter((key) => key.length > 2 && letters.includes(key)).length;
}

function distinctLinks(urls: string[]): string[] {
  return [...Map.groupBy(urls, linkKey).values()].flatMap((same) => same.slice(0, 1)).slice(0, MOST_LINKS);
}
