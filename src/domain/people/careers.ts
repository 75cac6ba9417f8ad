/** Whether two resumes can tell one person's career. */
import type { Period } from "../resume/periods.ts";
import type { Education, ResumeReading, Role } from "../resume/profile.ts";
import { namesOrganisation } from "../resume/title-words.ts";
import { keySet } from "../resume/wording.ts";
import { fold } from "../text/fold.ts";
import { WITHHELD, WITHHELD_THINGS } from "../../vocabulary/resume/senders.ts";

export interface Career {
  roles: (Role & { period?: Period })[];
  studies: Education[];
  /** Its header may be a sender's, so it takes something in common, and not just the lack of a clash, to join it. */
  needsProof: boolean;
}

/** Jobs overlap by a few months at a change, and a bare year is placed only to within six. */
const MONTHS_OF_CLASH = 12;
const STAND_INS = keySet(`${WITHHELD}; ${WITHHELD_THINGS}`);

export function careerOf({ profile, roles, mayBeSenders }: ResumeReading): Career {
  return {
    roles: profile.roles.map((role, i) => ({ ...role, period: roles[i]?.period })),
    studies: profile.education,
    needsProof: !!mayBeSenders,
  };
}

export const tellsCareer = ({ roles, studies }: Career): boolean => roles.length + studies.length > 0;

/** A sheet's row or a short note gives no dates, and so too little to be told from another career. */
const isDated = ({ roles, studies }: Career): boolean => [...roles, ...studies].some(({ start, end }) => start ?? end);

const wordsIn = (text = ""): string[] => fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];

const initials = (words: string[]): string => words.filter(({ length }) => length > 3).map((word) => word[0]).join("");

/** "Alder Hospital" is "Alder Hospital NHS Trust" and "AH", but not "Birch Hospital". */
function isSameName(a?: string, b?: string): boolean {
  const [few, many] = [wordsIn(a), wordsIn(b)].sort((x, y) => x.length - y.length) as [string[], string[]];
  const telling = few.filter((word) => !namesOrganisation(word));
  return few.length > 0 &&
    ((telling.length > 0 ? telling : few).every((word) => many.includes(word)) || few[0] === initials(many));
}

const yearOf = (date?: string) => date?.slice(0, 4);

/** False of "Confidential" and "Company name", which stand for any employer. */
const namesEmployer = ({ employer }: Role): boolean =>
  wordsIn(employer).some((word) => !STAND_INS.has(word) && !namesOrganisation(word));

/** An agency sends several nurses for one vacancy, so a title says little unless the dates are the same too. */
function isSameRole(a: Role, b: Role): boolean {
  if (namesEmployer(a) && namesEmployer(b)) return isSameName(a.employer, b.employer);
  const hasSameMonths = a.start === b.start && a.end === b.end && [a.start, a.end].every((date) => date?.includes("-"));
  const startTogether = !!a.start && !!b.start && (a.start.startsWith(b.start) || b.start.startsWith(a.start));
  return hasSameMonths || (startTogether && isSameName(a.title, b.title));
}

/** Nor does one hospital prove anything, unless both joined it or left it in the same year. */
function isSameStay(a: Role, b: Role): boolean {
  const agree = (one?: string, other?: string) => !!one && one !== "present" && yearOf(one) === yearOf(other);
  return isSameRole(a, b) && (!a.start || !b.start || agree(a.start, b.start) || agree(a.end, b.end));
}

const isSameStudy = (a: Education, b: Education): boolean =>
  isSameName(a.institution, b.institution) && yearOf(a.end) === yearOf(b.end) && a.level === b.level;

const overlap = (a?: Period, b?: Period): number => a && b ? Math.min(a.to, b.to) - Math.max(a.from, b.from) : 0;

/**
 * They have no job or study in common, and either put the person in different jobs over the same years, or stand under
 * a header that may be a sender's.
 */
export function contradict(a: Career, b: Career): boolean {
  const anyRoles = (test: (one: Career["roles"][number], other: Career["roles"][number]) => boolean) =>
    a.roles.some((one) => b.roles.some((other) => test(one, other)));
  if (a.studies.some((one) => b.studies.some((other) => isSameStudy(one, other)))) return false;
  if ((a.needsProof || b.needsProof) && isDated(a) && isDated(b)) return !anyRoles(isSameStay);
  return !anyRoles(isSameRole) && anyRoles((one, other) => overlap(one.period, other.period) > MONTHS_OF_CLASH);
}
