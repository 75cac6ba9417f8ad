/** Studies, pastimes and unpaid posts are written as jobs are, with a title, a body and dates. */
import type { Taxonomy } from "../taxonomy.ts";
import type { Dates } from "./dates.ts";
import { type Line, wordsIn } from "./lines.ts";
import { BARE_PHRASE, besideWork, opensDatedList } from "./own-headings.ts";
import { monthsCovered, periodOf } from "./periods.ts";
import type { Role } from "./profile.ts";
import type { FoundRole } from "./roles.ts";
import { indexAfter, spanAt, spansAt } from "./spans.ts";
import {
  CARE_PLACE,
  endsInTitleWord,
  hasTitleWord,
  LEARNER,
  LEGAL_FORM,
  namesOrganisation,
  namesPastime,
  namesSchool,
  STUDENT_POST,
} from "./title-words.ts";
import * as words from "../../vocabulary/resume/paid-work.ts";
import { anyOf, ByLetters, wordsOf } from "./wording.ts";

const PAID = wordsOf(words.PAID_WORK), PLACEMENT = wordsOf(words.PLACEMENTS), TRAINING = wordsOf(words.TRAINING_WORDS);
const CLUB_POST = wordsOf(words.CLUB_POSTS), AMATEURS = wordsOf(words.AMATEUR_BODIES);
const TEAM = new RegExp(`\\b${anyOf(words.TEAMS)}(?: team| under \\d+s?)?$`, "i");
const CLUB = wordsOf(`${words.CLUBS}; ${words.AMATEUR_BODIES}`), MEMBERS_CLUB = wordsOf(words.MEMBERS_CLUBS);
const AWAY = wordsOf(words.AWAY_FROM), LEISURE = wordsOf(words.LEISURE_TITLES);
const MUTUAL = wordsOf(words.MUTUALS);
const CLUB_STAFF = wordsOf(words.CLUB_STAFF), BARE_POST = ByLetters.of(words.CLUB_POSTS);
const ROTATION = / rotations?$/i;
const OFFICE = new RegExp(`(?:^|[ -])${anyOf(words.OFFICES)}$`, "i"), UNPAID_TITLE = ByLetters.of(words.UNPAID_TITLES);

/** Whether an entry's own words show a course of study or an office in a club. `isWork`: its heading says it is a job. */
export function isStudyOrClub(
  title: string,
  { employer = "", isWork }: { employer?: string; isWork: boolean },
): boolean {
  const head = title.split(/,(?![^(]*\))| [-–—] /, 1)[0]!.trim(), whole = `${title} ${employer}`;
  if (UNPAID_TITLE.has(head)) return true;
  if (LEARNER.test(head)) return !STUDENT_POST.test(title) && !PLACEMENT.test(title) && !LEGAL_FORM.test(employer);
  if (ROTATION.test(head)) return CARE_PLACE.test(employer);
  if (!isWork) return CLUB_POST.test(title) && (CLUB.test(whole) || TEAM.test(title) || TEAM.test(employer));
  return OFFICE.test(head) && !LEGAL_FORM.test(employer) && !MUTUAL.test(employer) &&
    (AMATEURS.test(whole) || (MEMBERS_CLUB.test(whole) && (namesSchool(whole) || !CLUB_STAFF.test(head))));
}

interface Resume {
  lines: Line[];
  dates: Dates[];
  taxonomy: Taxonomy;
}

export function jobsAmong(found: FoundRole[], resume: Resume): FoundRole[] {
  const listed = found.filter(({ heading }) => spanAt(resume.lines, heading)?.section === "experience");
  return found.filter((one) => listed.includes(one) || isJobElsewhere(one, { ...resume, listed, found }));
}

/** Outside a section on work, an entry is judged by its employer, the words over it and what else went on at the time. */
function isJobElsewhere(
  one: FoundRole,
  { lines, dates, taxonomy, listed, found }: Resume & { listed: FoundRole[]; found: FoundRole[] },
): boolean {
  const { role, role: { title = "", employer = "" } } = one, at = indexAfter(lines, one.heading.start);
  const section = lines[at]?.section;
  if (one.isLabelled) return true;
  // A title among the studies names a course, unless a firm gave it.
  if (section === "education" && listed.length) return !employer || isFirm(role);
  if (LEGAL_FORM.test(employer) || (section === "top" && listed.length)) return true;
  const opening = openingOver(lines, { at, found });
  const list = opening && (opening.headingEnd === undefined || section === "unknown") && besideWork(opening.text);
  const isAway = !!opening && section === "unknown" && AWAY.test(opening.text);
  if (PAID.test(opening?.text ?? "") && !isAway && !(list && list.isWhole)) return true;
  const isEmployer = namesOrganisation(employer) && !namesSchool(employer);
  if (list && (list.isWhole || !isEmployer)) return false;
  if (section === "unknown" && (listed[0] || isAway) && !looksPaid(role, { listed, isAway, taxonomy })) return false;
  if (!listed[0]) return true;
  if (section !== "unknown") {
    // "Achievements" may be a part of one job, with the other jobs after it.
    if (isSentence(title) || (!employer && one.start < listed[0].start)) return false;
    if (section !== "achievements" || isEmployer) return true;
  }
  if (!isEmployer && BARE_POST.has(title)) return false;
  const studies = isEmployer ? [] : dates.filter((range) => range.to && spanAt(lines, range)?.section === "education");
  return addsTime(role, [
    ...listed.map(({ role }) => role),
    ...studies.map(({ from, to }) => ({ start: from, end: to })),
  ]);
}

/** Where the heading does not say that it lists jobs, the entry has to: by a workplace, or by a trade's title. */
function looksPaid(
  role: Role,
  { listed, isAway, taxonomy }: { listed: FoundRole[]; isAway: boolean; taxonomy: Taxonomy },
): boolean {
  const { title = "", employer = "" } = role, familiesOf = (text = "") => taxonomy.readTitle(text).families;
  const families = familiesOf(title), isLeisure = LEISURE.test(title);
  if (namesPastime(`${title}, ${employer}`)) return false;
  if (!isAway && listed.some((one) => familiesOf(one.role.title).some((family) => families.includes(family)))) {
    return true;
  }
  if (isLeisure) return false;
  // What has gone on beside the whole career, up to today, is seldom a second job.
  const isLifelong = role.end === "present" && listed.every((one) => (one.role.start ?? "") > (role.start ?? ""));
  const signs = [families.length > 0, namesOrganisation(employer) || CARE_PLACE.test(employer), !isAway && !isLifelong];
  return signs.filter(Boolean).length > 1;
}

const isSentence = (title: string): boolean => wordsIn(title).length > 4 && / (?!with |from )\p{Ll}{4}/u.test(title);

/** The heading over a line, be it a phrase that only its words show to be one. */
function openingOver(lines: Line[], { at, found }: { at: number; found: FoundRole[] }): Line | undefined {
  for (let i = at; i >= 0 && lines[i]!.section === lines[at]!.section; i--) {
    const line = lines[i]!, { text } = line;
    if (line.headingEnd !== undefined || (line.section === "unknown" && lines[i - 1]?.section !== "unknown")) {
      return line;
    }
    const list = line.afterGap && BARE_PHRASE.test(text) && !hasTitleWord(text) && besideWork(text);
    if (!list || !opensDatedList(lines, i)) continue;
    // "Birch Sports" is an employer, unless the entry under it has another.
    const { heading, employer } = found.find((one) => one.heading.end > line.end) ?? {};
    const hasAnother = heading && employer && employer.start > line.end &&
      !spansAt(lines, { start: line.end, end: heading.end }).some((one) => one.afterGap);
    if (list.isWhole || (hasAnother && !namesOrganisation(text))) return line;
  }
  return undefined;
}

function isFirm({ title = "", employer = "" }: Role): boolean {
  return PLACEMENT.test(title) || (LEGAL_FORM.test(employer) && endsInTitleWord(title) && !TRAINING.test(employer));
}

/** Whether at least half of a role's time is not that of the others. */
function addsTime(role: Role, others: Role[]): boolean {
  // "Present" is at least a year after the last start, whatever the day is.
  const latest = String(Math.max(...[role, ...others].map(({ start }) => parseInt(start ?? "0"))) + 2);
  const months = (roles: Role[]) => monthsCovered(roles.flatMap((one) => periodOf(one, latest) ?? []));
  return (months([...others, role]) - months(others)) * 2 >= months([role]);
}
