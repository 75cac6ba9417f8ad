import type { Dates } from "./dates.ts";
import { findDegrees } from "./degrees.ts";
import type { Entries } from "./entries.ts";
import type { Line } from "./lines.ts";
import type { RoleHeading } from "./role-heading.ts";
import { namesSchool, STUDENT_POST } from "./title-words.ts";
import { BREAKS, EVENTS, NOT_JOBS } from "../../vocabulary/resume/roles.ts";
import { anyOf, wordsOf } from "./wording.ts";

const BREAK = wordsOf(BREAKS), NOT_JOB = wordsOf(NOT_JOBS);
const EVENT = new RegExp(`(?:^| )${anyOf(EVENTS)}(?:$|:| on )|^${anyOf(EVENTS)} (?:de|sur|in) `, "i");
/** The title of a talk or a paper, or the number of a course. */
const NAMES_A_WORK = /^["“«„]|^[A-Z]{2,5} ?\d{3,4}[A-Z]?\b/;

/**
 * Under a heading such as "Experience" an entry is a job unless it shows otherwise. Elsewhere it must show that it is,
 * by its title or by being set like the job before it.
 */
export function isRole(
  heading: RoleHeading,
  entry: { text: string; dates?: Dates; entries: Entries; isInSeries: boolean; lines: Line[] },
): boolean {
  const { employer, isSure } = heading, { text, dates, entries, isInSeries, lines } = entry;
  const title = heading.title ? text.slice(heading.title.start, heading.title.end) : "";
  if (BREAK.test(title) || EVENT.test(title) || (!isSure && NAMES_A_WORK.test(title))) return false;
  if (employer?.kind === "placeholder") return true;
  const isStudy = /^student$/i.test(title) || lines.some((line) => findDegrees(line.text).length > 0);
  if (entries.isWork) return isSure || ((!!dates?.to || (!!dates && isInSeries)) && !isStudy);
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
