import type { Span } from "../document.ts";
import type { Taxonomy } from "../taxonomy.ts";
import type { Dates } from "./dates.ts";
import { Entries } from "./entries.ts";
import { isRole } from "./is-role.ts";
import { blocksOf, type Line, type Section, tidy } from "./lines.ts";
import { Passage } from "./passage.ts";
import { jobsAmong } from "./paid-work.ts";
import type { Role } from "./profile.ts";
import { TELLS_OF_PROMOTION, withPromotions } from "./promotions.ts";
import { isSameSlot, readRoleHeading, type RoleHeading, usualSlot } from "./role-heading.ts";
import { splitRunInEntries } from "./run-in-entries.ts";
import { withSharedEmployers } from "./site-layouts.ts";
import { overlaps, spansAt } from "./spans.ts";
import { namesOrganisation, namesSchool } from "./title-words.ts";
import { findToldRoles } from "./told-roles.ts";
import { AGAIN, POSTED_WORK, SPELLS_IN_A_JOB, UNNAMED_EMPLOYERS } from "../../vocabulary/resume/roles.ts";
import { anyOf, ByLetters, wordsOf } from "./wording.ts";

/** A role and where the resume tells of it. Its own span runs from its heading to the end of its description. */
export interface FoundRole extends Span {
  role: Role;
  heading: Span;
  employer?: Span;
  /** The entry has a field for its employer. */
  isLabelled?: boolean;
  isUnpaid?: boolean;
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

const UNNAMED = ByLetters.of(UNNAMED_EMPLOYERS), POSTED = wordsOf(POSTED_WORK);
const SPELL = new RegExp(`^${anyOf(SPELLS_IN_A_JOB)}\\b`, "i");
const NUMBERED_SPELL = /^(?:contract|assignment)(?: #?\d|:)/i;
const BETWEEN_SPELLS = new RegExp(`^[)\\]]?(?:[\\s,;&+/|]|${anyOf(AGAIN)}){1,8}[(\\[]?$`, "i");

/** The jobs in a resume, in its own order. Unpaid work stands in for them only where there is none. */
export function findRoles(lines: Line[], resume: Resume): FoundRole[] {
  const blocks = blocksOf(lines);
  const under = (isWanted: (section: Section) => boolean, { asWork = false } = {}) => {
    const roles: FoundRole[] = [];
    for (const block of blocks.filter(([first]) => first && isWanted(first.section))) {
      if (roles.length >= MOST_ROLES) break;
      const isWork = asWork || block[0]?.section === "experience";
      const listed = rolesAmong(
        new Entries(new Passage(splitRunInEntries(block, resume), resume.dates, isWork)),
        resume,
      );
      roles.push(
        ...withToldRoles(
          withSharedEmployers(listed, { lines: block, text: resume.text }),
          isWork ? findToldRoles(block, resume) : [],
        ),
      );
    }
    return withoutRepeats(roles.slice(0, MOST_ROLES));
  };
  const jobs = (found: FoundRole[]) => jobsAmong(found, { ...resume, lines });
  const paid = jobs(under((section) => !WITHOUT_JOBS.has(section)));
  if (paid.length) return withPromotions(paid, resume);
  const told = blocks.flatMap((block) =>
    MAY_HIDE_JOBS.has(block[0]?.section ?? "top") ? findToldRoles(block, resume) : []
  );
  if (told.length) return told.slice(0, MOST_ROLES);
  // Neither the heading nor any title is known, yet several entries each have a period, a title and an employer.
  const unnamed = jobs(under((section) => MAY_HIDE_JOBS.has(section), { asWork: true }))
    .filter(({ role: { title, employer, start } }) =>
      title && employer && start && !namesSchool(`${title} ${employer}`)
    );
  if (unnamed.length > 1) return unnamed;
  return under((section) => section === "volunteering", { asWork: true }).map((one) => ({ ...one, isUnpaid: true }));
}

/** A sentence is a role of its own unless it tells of a time that a listed role covers. */
function withToldRoles(listed: FoundRole[], told: FoundRole[]): FoundRole[] {
  if (!told.length) return listed;
  const headed = listed.filter(({ heading }) =>
    !told.some((one) => overlaps(one.heading, heading) && heading.start >= one.start - 1)
  );
  const added = told.filter(({ role: { start = "", end } }) =>
    !headed.some(({ role }) => covers(role, { from: start, to: end }))
  );
  const all = [...headed, ...added].sort((a, b) => a.start - b.start);
  return all.map((one, i) => ({ ...one, end: Math.min(one.end, all[i + 1]?.start ?? Infinity) }));
}

/** A work history may come twice. The first telling is kept, unless it is only a summary of the second. */
function withoutRepeats(found: FoundRole[]): FoundRole[] {
  const agree = (a?: string, b?: string) => !a || !b || a === b;
  const isSame = (a: Role, b: Role) =>
    !!a.start && a.start === b.start && a.end === b.end && agree(a.title, b.title) && agree(a.employer, b.employer);
  const worth = ({ role, start, end }: FoundRole) => role.title ? end - start : 0;
  const kept = new Set<FoundRole>();
  for (const one of found) {
    const twin = [...kept].find(({ role }) => isSame(role, one.role));
    if (twin && worth(one) <= worth(twin) * 2) continue;
    if (twin) kept.delete(twin);
    kept.add(twin?.role.employer ? { ...one, role: { ...twin.role, ...one.role } } : one);
  }
  return [...kept];
}

function rolesAmong(entries: Entries, resume: Resume): FoundRole[] {
  const { text, taxonomy } = resume;
  const sample = entries.anchors.slice(0, SAMPLED_ENTRIES);
  const sampled = sample.map((_, i) => entries.headingLines(i, sample[i - 1]?.at ?? -1));
  const usual = usualSlot(sampled, taxonomy);
  const found: FoundRole[] = [];
  let claimed = -1, wasSure = true, sharedEmployer: Span | undefined;
  for (const [i, { at, dates }] of entries.anchors.entries()) {
    if (at <= claimed) continue;
    const isSampled = i < sample.length && claimed === (sample[i - 1]?.at ?? -1);
    const read = readRoleHeading(isSampled ? sampled[i]! : entries.headingLines(i, claimed), {
      text,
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
    const isWithin = previous?.role.title && covers(previous.role, dates);
    if (isWithin && describes(entries.lines[at] as Line, { heading, job: previous.role, text })) {
      if (entries.lines[at]!.bullet) claimed = at;
      continue;
    }
    const isJob = isRole(heading, { text, dates, entries, isInSeries, lines: entries.lines.slice(first, last + 1) });
    if (previous && (isJob || (dates?.to && (title ?? heading.employer)))) previous.end = Math.min(previous.end, start);
    claimed = isJob ? last : at;
    if (!isJob) continue;

    // An employer's name over several titles is given once, and may have the dates of them all.
    const named = UNNAMED.has(heading.employer?.text ?? "") ? undefined : heading.employer;
    const isOverTitles = previous &&
      (!previous.role.title ||
        (!wasSure && heading.isSure && sharedEmployer && dates?.to === previous.role.end &&
          dates?.from !== previous.role.start));
    if (isOverTitles && !heading.employer && covers(previous.role, dates)) found.pop();
    wasSure = heading.isSure;
    if (heading.employer) sharedEmployer = heading.employer.offset < (title?.offset ?? 1) ? named : undefined;
    const employer = heading.employer ? named : sharedEmployer;
    const field = (span: Span) => tidy(text.slice(span.start, span.end)).replace(/(?<=\p{Ll}{4})\.$/u, "");
    const headingEnd = Math.max(entries.lines[first]?.end ?? 0, title?.end ?? 0, named?.end ?? 0, dates?.end ?? 0);
    const job = { ...title && { title: field(title) }, ...employer && { employer: field(employer) } };
    if (job.employer && (heading.employer?.offset ?? 0) > 0) {
      for (const one of stackedOver(first, { found, lines: entries.lines })) {
        one.role = { title: one.role.title, employer: job.employer, ...one.role };
      }
    }
    const spells = dates && title ? spellsFrom(dates, resume) : [dates];
    while ((entries.lines[claimed + 1]?.start ?? Infinity) < (spells.at(-1)?.end ?? 0) && spells.length > 1) claimed++;
    // The description goes with the latest spell.
    for (const [n, spell] of spells.toSorted((a, b) => (a?.from ?? "") < (b?.from ?? "") ? -1 : 1).entries()) {
      found.push({
        role: { ...job, ...spell && { start: spell.from, end: spell.to ?? spell.from } },
        start,
        end: n < spells.length - 1 ? start : entries.lines.at(-1)?.end ?? headingEnd,
        heading: { start, end: headingEnd },
        employer,
        isLabelled: heading.employer?.kind === "employer",
      });
    }
  }
  return found;
}

/** Titles that follow each other line by line may have their one employer under the last. */
function stackedOver(at: number, { found, lines }: { found: FoundRole[]; lines: Line[] }): FoundRole[] {
  const last = found.at(-1);
  if (
    !last?.role.title || last.employer || last.isLabelled || lines[at]!.afterGap || last.start !== lines[at - 1]?.start
  ) return [];
  return [last, ...stackedOver(at - 1, { found: found.slice(0, -1), lines })];
}

/** Whether a line with dates inside a job's own is part of its description: a project, a posting or a result. */
function describes(line: Line, context: { heading: RoleHeading; job: Role; text: string }): boolean {
  const { heading: { isSure, employer }, job, text } = context;
  const isListed = line.bullet || NUMBERED_SPELL.test(line.text);
  if ((!isSure || isListed) && employer?.kind !== "employer" && POSTED.test(`${job.title} ${job.employer}`)) {
    return true;
  }
  if (!isSure && SPELL.test(line.text)) return true;
  if (line.bold || employer?.kind === "employer") return false;
  if (TELLS_OF_PROMOTION.test(line.text) || /\p{Ll}\. $/u.test(text.slice(line.start - 3, line.start))) return true;
  const isSentence = (line.text.match(/ \p{Ll}{2,}/gu)?.length ?? 0) > 6;
  return isSure
    ? isSentence && !line.afterGap
    : isSentence || !(line.afterGap || namesOrganisation(employer?.text ?? ""));
}

/** A range and those that follow it with nothing else between: "2015 - 2016, 2019 - 2021". */
function spellsFrom(first: Dates, { text, dates }: Resume): Dates[] {
  const spells = [first];
  for (const next of first.to ? spansAt(dates, { start: first.end, end: first.end + 200 }) : []) {
    const last = spells.at(-1) as Dates, between = text.slice(last.end, next.start);
    const isApart = next.from >= (last.to ?? "") || (next.to ?? "") <= last.from;
    const opensEntry = between.includes("\n") &&
      !(text[last.start - 1] === "\n" && !/\n\n/.test(between) && (text[next.end] ?? "\n") === "\n");
    if (!next.to || !isApart || opensEntry || !BETWEEN_SPELLS.test(between)) break;
    spells.push(next);
  }
  return spells;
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

function covers({ start = "", end = "" }: Role, dates?: Pick<Dates, "from" | "to">): boolean {
  return !!dates && start.slice(0, 4) <= dates.from.slice(0, 4) && (dates.to ?? "").slice(0, 4) <= end.slice(0, 4);
}
