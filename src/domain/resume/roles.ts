import type { Span } from "../document.ts";
import type { Taxonomy } from "../taxonomy.ts";
import type { Dates } from "./dates.ts";
import { Entries } from "./entries.ts";
import { isRole } from "./is-role.ts";
import { blocksOf, type Line, type Section, tidy } from "./lines.ts";
import { Passage } from "./passage.ts";
import type { Role } from "./profile.ts";
import { isSameSlot, readRoleHeading, type RoleHeading, usualSlot } from "./role-heading.ts";
import { splitRunInEntries } from "./run-in-entries.ts";
import { namesOrganisation, namesSchool } from "./title-words.ts";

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
/** Dates under these headings are not those of a job. */
const WITHOUT_JOBS = new Set<Section>(["projects", "certifications", "referees", "volunteering"]);
/** Jobs under a heading that was not recognised fall to one of these. */
const MAY_HIDE_JOBS = new Set<Section>(["top", "unknown", "summary", "skills", "education"]);

/** The jobs in a resume, in its own order. Unpaid work stands in for them only where there is none. */
export function findRoles(lines: Line[], resume: Resume): FoundRole[] {
  const blocks = blocksOf(lines);
  const under = (isWanted: (section: Section) => boolean, { asWork = false } = {}) => {
    const roles: FoundRole[] = [];
    for (const block of blocks.filter(([first]) => first && isWanted(first.section))) {
      if (roles.length >= MOST_ROLES) break;
      const isWork = asWork || block[0]?.section === "experience";
      roles.push(
        ...rolesAmong(new Entries(new Passage(splitRunInEntries(block, resume), resume.dates, isWork)), resume),
      );
    }
    return withoutRepeats(roles.slice(0, MOST_ROLES));
  };
  const paid = under((section) => !WITHOUT_JOBS.has(section));
  if (paid.length) return paid;
  // Neither the heading nor any title is known, yet several entries each have a period, a title and an employer.
  const unnamed = under((section) => MAY_HIDE_JOBS.has(section), { asWork: true })
    .filter(({ role: { title, employer, start } }) =>
      title && employer && start && !namesSchool(`${title} ${employer}`)
    );
  return unnamed.length > 1 ? unnamed : under((section) => section === "volunteering", { asWork: true });
}

/** Some resume builders print the work history twice. */
function withoutRepeats(found: FoundRole[]): FoundRole[] {
  const keys = found.map(({ role }) => JSON.stringify(role));
  return found.filter(({ role }, i) => !role.title || !role.start || keys.indexOf(keys[i] ?? "") === i);
}

function rolesAmong(entries: Entries, { text, taxonomy }: Resume): FoundRole[] {
  const sample = entries.anchors.slice(0, SAMPLED_ENTRIES);
  const usual = usualSlot(sample.map((_, i) => entries.headingLines(i, sample[i - 1]?.at ?? -1)), taxonomy);
  const found: FoundRole[] = [];
  let claimed = -1, sharedEmployer: Span | undefined;
  for (const [i, { at, dates }] of entries.anchors.entries()) {
    if (at <= claimed) continue;
    const read = readRoleHeading(entries.headingLines(i, claimed), {
      taxonomy,
      usual,
      isUnderEmployer: !!sharedEmployer,
    });
    const heading = !read.isSure && standsOverRoles(entries, i) ? asEmployer(read, text) : read, { title } = heading;
    const offsets = [0, title?.offset ?? 0, title?.lastOffset ?? 0, heading.employer?.offset ?? 0];
    const first = at + Math.min(...offsets), last = at + Math.max(...offsets);
    const start = entries.lines[first]?.start ?? 0, previous = found.at(-1);
    const mayOpenSeries = dates?.to && entries.lines[at]?.section !== "education";
    const isInSeries = !!((previous ?? mayOpenSeries) && title && heading.employer && usual?.isSure) &&
      isSameSlot(title, usual);
    const isJob = isRole(heading, { text, dates, entries, isInSeries, lines: entries.lines.slice(first, last + 1) });
    if (previous && (isJob || (dates?.to && (title ?? heading.employer)))) previous.end = Math.min(previous.end, start);
    claimed = isJob ? last : at;
    if (!isJob) continue;

    // An employer's name over several titles is given once, and may have the dates of them all.
    const named = heading.employer?.kind === "placeholder" ? undefined : heading.employer;
    if (previous && !previous.role.title && !heading.employer && covers(previous.role, dates)) found.pop();
    if (heading.employer) sharedEmployer = heading.employer.offset < (title?.offset ?? 1) ? named : undefined;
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

/** The next entry lies within this one's dates, and follows at once or names nothing but its title. */
function standsOverRoles(entries: Entries, index: number): boolean {
  const [one, next] = entries.anchors.slice(index, index + 2);
  if (!one || !next || !covers({ start: one.dates?.from, end: one.dates?.to }, next.dates)) return false;
  const phrases = () => entries.headingLines(index + 1, one.at).flatMap(({ parts }) => parts);
  return next.at === one.at + 1 || (next.at <= one.at + 3 && phrases().length === 1);
}

/** Over roles, a phrase that is no known title is their employer, and what follows its comma is a town. */
function asEmployer(heading: RoleHeading, text: string): RoleHeading {
  const { title, employer, isSure } = heading;
  if (!title || (employer && (employer.joint !== "comma" || namesOrganisation(employer.text)))) return heading;
  return { isSure, employer: { ...title, text: text.slice(title.start, title.end), joint: "cell" } };
}

function covers({ start = "", end = "" }: Role, dates?: Dates): boolean {
  return !!dates && start.slice(0, 4) <= dates.from.slice(0, 4) && (dates.to ?? "").slice(0, 4) <= end.slice(0, 4);
}
