import type { Span } from "../document.ts";
import type { Taxonomy } from "../taxonomy.ts";
import type { Dates } from "./dates.ts";
import { findDegrees } from "./degrees.ts";
import { Entries } from "./entries.ts";
import { blocksOf, type Line, type Section, tidy } from "./lines.ts";
import { Passage } from "./passage.ts";
import type { Role } from "./profile.ts";
import { readRoleHeading, type RoleHeading, type Slot } from "./role-heading.ts";
import { splitRunInEntries } from "./run-in-entries.ts";
import { namesSchool, STUDENT_POST } from "./title-words.ts";
import { BREAKS, NOT_JOBS } from "./vocabulary/roles.ts";
import { wordsOf } from "./wording.ts";

/** A role and where the resume tells of it. Its own span runs from its heading to the end of its description. */
export interface FoundRole extends Span {
  role: Role;
  heading: Span;
  employer?: Span;
}

interface Resume {
  text: string;
  dates: Dates[];
  taxonomy: Taxonomy;
}

const MOST_ROLES = 60, SAMPLED_ENTRIES = 6;
const BREAK = wordsOf(BREAKS), NOT_JOB = wordsOf(NOT_JOBS);
/** Dates under these headings are not those of a job. */
const WITHOUT_JOBS = new Set<Section>(["projects", "certifications", "referees", "volunteering"]);

/** The jobs in a resume, in its own order. Unpaid work stands in for them only where there is none. */
export function findRoles(lines: Line[], resume: Resume): FoundRole[] {
  const blocks = blocksOf(lines);
  const under = (isWanted: (section: Section) => boolean) => {
    const roles: FoundRole[] = [];
    for (const block of blocks.filter(([first]) => first && isWanted(first.section))) {
      if (roles.length < MOST_ROLES) {
        roles.push(...rolesAmong(new Entries(new Passage(splitRunInEntries(block, resume), resume.dates)), resume));
      }
    }
    return withoutRepeats(roles.slice(0, MOST_ROLES));
  };
  const paid = under((section) => !WITHOUT_JOBS.has(section));
  return paid.length ? paid : under((section) => section === "volunteering");
}

/** Some resume builders print the work history twice. */
function withoutRepeats(found: FoundRole[]): FoundRole[] {
  const keys = found.map(({ role }) => JSON.stringify(role));
  return found.filter(({ role }, i) => !role.title || !role.start || keys.indexOf(keys[i] ?? "") === i);
}

/** Where the first title stands that is plainly one. */
function firstSureSlot(entries: Entries, taxonomy: Taxonomy): Slot | undefined {
  for (const i of entries.anchors.slice(0, SAMPLED_ENTRIES).keys()) {
    const { title, isSure } = readRoleHeading(entries.headingLines(i, entries.anchors[i - 1]?.at ?? -1), { taxonomy });
    if (isSure) return title;
  }
  return undefined;
}

function rolesAmong(entries: Entries, { text, taxonomy }: Resume): FoundRole[] {
  const found: FoundRole[] = [];
  let claimed = -1, usual: Slot | undefined, sharedEmployer: Span | undefined;
  for (const [i, { at, dates }] of entries.anchors.entries()) {
    if (at <= claimed) continue;
    const near = entries.headingLines(i, claimed), isUnderEmployer = !!sharedEmployer;
    let read = readRoleHeading(near, { taxonomy, usual, isUnderEmployer });
    if (i === 0 && !read.isSure) {
      usual = firstSureSlot(entries, taxonomy);
      read = readRoleHeading(near, { taxonomy, usual });
    }
    const next = entries.anchors[i + 1];
    const isOverRoles = next?.at === at + 1 && covers({ start: dates?.from, end: dates?.to }, next.dates);
    const heading = isOverRoles ? asEmployer(read, text) : read, { title } = heading;
    const offsets = [0, title?.offset ?? 0, title?.lastOffset ?? 0, heading.employer?.offset ?? 0];
    const first = at + Math.min(...offsets), last = at + Math.max(...offsets);
    const start = entries.lines[first]?.start ?? 0, previous = found.at(-1);
    const isInSeries = !!(previous && title && heading.employer) && title.offset === usual?.offset &&
      title.index === usual.index;
    const isJob = isRole(heading, { text, dates, entries, isInSeries, lines: entries.lines.slice(first, last + 1) });
    if (previous && (isJob || (dates?.to && (title ?? heading.employer)))) previous.end = Math.min(previous.end, start);
    claimed = isJob ? last : at;
    if (!isJob) continue;

    // An employer's name over several titles is given once, and may have the dates of them all.
    const named = heading.employer?.kind === "placeholder" ? undefined : heading.employer;
    if (previous && !previous.role.title && !heading.employer && covers(previous.role, dates)) found.pop();
    if (heading.employer) sharedEmployer = heading.employer.offset < (title?.offset ?? 1) ? named : undefined;
    if (heading.isSure) usual = title;
    const employer = heading.employer ? named : sharedEmployer;
    const field = (span: Span) => tidy(text.slice(span.start, span.end)).replace(/(?<=\p{Ll}{4})\.$/u, "");
    const headingEnd = Math.max(entries.lines[first]?.end ?? 0, title?.end ?? 0, named?.end ?? 0, dates?.end ?? 0);
    found.push({
      role: {
        ...title && { title: field(title) },
        ...employer && { employer: field(employer) },
        ...dates && { start: dates.from, end: dates.to ?? dates.from },
      },
      start,
      end: entries.lines.at(-1)?.end ?? headingEnd,
      heading: { start, end: headingEnd },
      employer,
    });
  }
  return found;
}

/** A lone phrase that is no known title, straight above roles within its dates, is their employer. */
function asEmployer(heading: RoleHeading, text: string): RoleHeading {
  const { title, employer, isSure } = heading;
  if (!title || employer || isSure) return heading;
  return { isSure, employer: { ...title, text: text.slice(title.start, title.end), joint: "cell" } };
}

/**
 * Under a heading such as "Experience" an entry is a job unless it shows otherwise. Elsewhere it must show that it is,
 * by its title or by being set like the job before it.
 */
function isRole(
  heading: RoleHeading,
  entry: { text: string; dates?: Dates; entries: Entries; isInSeries: boolean; lines: Line[] },
): boolean {
  const { employer, isSure } = heading, { text, dates, entries, isInSeries, lines } = entry;
  const title = heading.title ? text.slice(heading.title.start, heading.title.end) : "";
  if (BREAK.test(title)) return false;
  if (employer?.kind === "placeholder") return true;
  const isStudy = /^student$/i.test(title) || lines.some((line) => findDegrees(line.text).length > 0);
  if (entries.isWork) return isSure || (!!dates?.to && !isStudy);
  if (
    !(isSure || (isInSeries && !namesSchool(employer?.text ?? ""))) || isStudy ||
    (NOT_JOB.test(title) && !STUDENT_POST.test(title))
  ) return false;
  switch (lines[0]?.section) {
    case "top":
    case "unknown":
    case "achievements":
      return true;
    case "other":
    case "interests":
      return false;
    case "education": {
      // Text boxes may put a job under the wrong heading; but a course is also named for the job that it leads to.
      const first = entries.lines.indexOf(lines[0]);
      const around = entries.lines.slice(Math.max(0, first - 1), first + lines.length + 1);
      return !!employer && !around.some((line) => namesSchool(line.text));
    }
    default:
      return !!employer;
  }
}

function covers({ start = "", end = "" }: Role, dates?: Dates): boolean {
  return !!dates && start.slice(0, 4) <= dates.from.slice(0, 4) && (dates.to ?? "").slice(0, 4) <= end.slice(0, 4);
}
