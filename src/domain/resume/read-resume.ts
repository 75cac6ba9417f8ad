import type { DocumentText, Span } from "../document.ts";
import { compatibleNames, nameKey } from "../people/names.ts";
import { formatPlace } from "../places/place.ts";
import type { Mention } from "../skills/skill.ts";
import { finished, type Steps } from "../steps.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { WordScan } from "../text/word-scan.ts";
import { familyOfRank } from "./bare-ranks.ts";
import { readByProfession } from "./by-profession.ts";
import { findClaims } from "./claims.ts";
import { coveringLetterIn } from "./covering-letter.ts";
import { findCertifications, isCredential } from "./credentials.ts";
import { type Dates, findDates } from "./dates.ts";
import { withDeeds } from "./deeds.ts";
import { findStudies } from "./education.ts";
import { findHeadline } from "./headline.ts";
import { evenOut, type Line, reread, splitLines } from "./lines.ts";
import { readPerson } from "./person.ts";
import type { Profile, ResumeReading } from "./profile.ts";
import { experienceMonthsOf, readRole } from "./periods.ts";
import { findRoles } from "./roles.ts";
import { markSections } from "./sections.ts";
import { lettersAfter, withShortCredentials } from "./short-credentials.ts";
import { withoutSiteMarks } from "./site-layouts.ts";
import { describeSkills, findSkillUses } from "./skill-uses.ts";
import { blanked, merged, spanAt } from "./spans.ts";
import { PAGE_FURNITURE } from "../../vocabulary/resume/documents.ts";
import { DOCUMENT_TITLES } from "../../vocabulary/resume/headings.ts";
import { skillsOfTitle } from "./title-skills.ts";
import { UNCLEAR_CONTACT, warningsAbout } from "./warnings.ts";
import { anyOf } from "./wording.ts";

export interface ReadOptions {
  taxonomy: Taxonomy;
  /** The day that "present" stands for, as `YYYY-MM-DD`. Without it, the file's own date or else `today` does. */
  asOf?: string;
  today: string;
  /** It may show whose the contacts at the head of the resume are. */
  filename?: string;
}

const FURNITURE = new RegExp(
  `${anyOf(`${PAGE_FURNITURE}; ${DOCUMENT_TITLES}`)}|(?<!\\d)\\d{1,2}(?!\\d)|[\\s|•·,/()_=*↑↓│–—-]`,
  "iy",
);

/** Reads a resume. Never throws: what cannot be read is left out, and `warnings` says when that is much. */
export function readResume(document: DocumentText, options: ReadOptions): ResumeReading {
  return finished(readResumeInSteps(document, options));
}

/** The same, for a caller that has many resumes. */
export function* readResumeInSteps(document: DocumentText, options: ReadOptions): Steps<ResumeReading> {
  const all = yield* readAllOf(document, options), letter = coveringLetterIn(document);
  if (!letter) return all;
  const without = (span: Span) => readAllOf({ ...document, text: blanked(document.text, [span]) }, options);
  // The lines over a letter may be the only place where the applicant is named.
  const apart = yield* without(letter.whole), reading = apart.profile.name ? apart : yield* without(letter.body);
  const { name, email, phone } = all.profile;
  const isTheirs = !reading.profile.name || compatibleNames(nameKey(name), nameKey(reading.profile.name));
  return {
    ...reading,
    profile: withoutUnknowns({ ...isTheirs && { name, email, phone }, ...reading.profile }),
    personal: merged([...all.personal, ...reading.personal]),
  };
}

function* readAllOf(document: DocumentText, options: ReadOptions): Steps<ResumeReading> {
  const { taxonomy, filename } = options;
  const whole = withoutSiteMarks(evenOut(document.text)),
    allLines = splitLines(whole, document.emphasis),
    allDates = findDates(whole);
  markSections(allLines);
  yield;
  const resume = { lines: allLines, dates: allDates, targets: document.links ?? [], taxonomy };
  // A file's name may choose between two people's contacts, but nothing that is scored depends on it.
  const contact = readPerson(whole, { ...resume, filename });
  const person = contact.isByFile ? readPerson(whole, resume) : contact;
  yield;

  // From here on the person is blanked out, so nothing that is scored can depend on who they are.
  const text = blanked(whole, person.personal);
  const lines = allLines.map((line) => reread(line, text)).filter(hasContent);
  const dates = allDates.filter((one) => !spanAt(person.personal, one));

  const found = findRoles(lines, { text, dates, taxonomy }), roles = found.map(({ role }) => role);
  yield;
  const writtenOn = options.asOf ??
    fileDate(document, [...roles.map(({ start }) => start), ...studyStarts(lines, dates)]);
  const asOf = writtenOn ?? options.today;
  const readings = found.map(({ role, heading, end, isUnpaid }) => ({
    ...readRole(role, { taxonomy, asOf, span: heading, isUnpaid }),
    ...familyOfRank(role, { duties: text.slice(heading.end, end), taxonomy }),
    descriptionEnd: end,
  }));
  const headline = findHeadline(lines, { roles: found, taxonomy });
  yield;
  const letters = lettersAfter(person.name, whole);
  const { education, degree, unawarded, institutions } = findStudies(lines, {
    text,
    letters,
    dates,
    roles: found,
    asOf,
  });
  yield;

  const headings = lines.flatMap(({ start, headingEnd: end }) => end ? [{ start, end }] : []);
  const names = merged([...found.flatMap(({ employer }) => employer ?? []), ...institutions, ...headings]);
  const scan = new WordScan();
  const named = taxonomy.mentions(text, { all: true, scan }).filter((mention) => !spanAt(names, mention));
  // Skills are looked for in a copy whose split words are mended.
  if (scan.text !== text) scan.read(text);
  yield;
  const jobs = found.map((one, i) => ({
    ...one,
    families: readings[i]!.families,
    vague: readings[i]!.vague,
    isDated: !!readings[i]?.period,
    isCurrent: one.role.end === "present",
  }));
  const deeds = withDeeds(named, { scan, taxonomy });
  const all = withShortCredentials(deeds, { text: whole, letters, lines, roles: jobs, taxonomy });
  const mentions = readByProfession(all, { text, roles: jobs, taxonomy });
  const { held: claimed, notHeld } = findClaims(mentions, { text, scan, lines, roles: jobs, asOf, taxonomy });
  const ofTitles = roles.flatMap((role, i) => skillsOfTitle(role, readings[i]!, taxonomy));
  const uses = findSkillUses([...claimed, ...ofTitles].sort((a, b) => a.start - b.start), { text, lines, roles: jobs });
  const credentialsAmong = (some: Mention[]) => some.filter(({ skill }) => isCredential(skill));

  const profile = withoutUnknowns<Profile>({
    name: contact.name,
    email: contact.email,
    phone: contact.phone,
    location: contact.place && formatPlace(contact.place),
    links: contact.links,
    roles,
    experienceMonths: experienceMonthsOf(readings),
    education,
    certifications: findCertifications(lines, {
      credentials: credentialsAmong(mentions),
      held: credentialsAmong(claimed),
      dates,
      asOf,
    }),
    languages: languagesAmong(claimed),
    skills: describeSkills(uses, { roles, readings, taxonomy }),
  });
  const readHeadline = (span: Span) => readRole({ title: text.slice(span.start, span.end) }, { taxonomy, asOf, span });
  return withoutUnknowns({
    profile,
    asOf,
    writtenOn,
    warnings: [
      ...document.warnings ?? [],
      ...contact.isInDoubt ? [UNCLEAR_CONTACT] : [],
      ...warningsAbout(profile, { text, lines }),
    ],
    roles: readings,
    headline: headline && readHeadline(headline),
    uses,
    notHeld: notHeld.length > 0 ? notHeld : undefined,
    degree,
    unawarded: unawarded.length > 0 ? unawarded : undefined,
    place: person.place,
    ...contact.doubts,
    personal: contact === person ? person.personal : merged([...person.personal, ...contact.identifying]),
  });
}

/** False of a line that held only personal details, a rule or a page number. */
function hasContent({ text }: Line): boolean {
  let reached = FURNITURE.lastIndex = 0;
  while (FURNITURE.test(text)) reached = FURNITURE.lastIndex;
  return reached < text.length || text.length > 120 || /\d\/\d\d|[a-z]{11}/.test(text);
}

/** A file's date cannot be when it was written if a role or a course starts later: it is then the template's. */
function fileDate({ date }: DocumentText, starts: (string | undefined)[]): string | undefined {
  const isDay = date !== undefined && /^\d{4}-(?:0[1-9]|1[0-2])-[0-3]\d$/.test(date);
  return isDay && starts.every((start = "") => start <= date) ? date : undefined;
}

const studyStarts = (lines: Line[], dates: Dates[]): string[] =>
  dates.filter((one) => one.to && spanAt(lines, one)?.section === "education").map(({ from }) => from);

function languagesAmong(mentions: Mention[]): string[] {
  return [...new Set(mentions.filter(({ skill }) => skill.kind === "language").map(({ skill }) => skill.displayName))];
}

function withoutUnknowns<T extends object>(record: T): T {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value !== undefined)) as T;
}
