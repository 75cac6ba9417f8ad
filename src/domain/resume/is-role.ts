import type { Dates } from "./dates.ts";
import { findDegrees } from "./degrees.ts";
import type { Entries } from "./entries.ts";
import type { Line } from "./lines.ts";
import { besideWork } from "./own-headings.ts";
import { isStudyOrClub } from "./paid-work.ts";
import type { RoleHeading } from "./role-heading.ts";
import { endsInTitleWord, hasTitleWord, namesOrganisation, namesSchool, STUDENT_POST } from "./title-words.ts";
import { REGULATORS } from "../../vocabulary/resume/credentials.ts";
import {
  BREAKS,
  EVENTS,
  HONOURS,
  LONE_BREAKS,
  MEMBERS,
  NOT_JOBS,
  NOT_WORK,
  STAND_INS,
  WORDS_FOR_WORK,
} from "../../vocabulary/resume/roles.ts";
import { anyOf, ByLetters, wordsOf } from "./wording.ts";

const BREAK = wordsOf(BREAKS), LONE_BREAK_KEYS = ByLetters.of(LONE_BREAKS), STAND_IN = wordsOf(STAND_INS);
const NOT_JOB = wordsOf(NOT_JOBS), OTHER_DATED = wordsOf(NOT_WORK), WORK = wordsOf(WORDS_FOR_WORK);
const EVENT = new RegExp(`(?:^| )${anyOf(EVENTS)}(?:$|:| on )|^${anyOf(EVENTS)} (?:de|sur|in) `, "i");
const HONOUR = new RegExp(`(?:^| )${anyOf(HONOURS)}(?:\\.?$| award)`, "i"), MEMBER = ByLetters.of(MEMBERS);
const AVAILABLE = /^availab(?:le|ility)\b/i, CARD_HOLDER = /^[A-Z]{3,5} provider$/;
/** "Registered Midwife, Nursing and Midwifery Council, since 2016" has a title, a body and a date, as a job has. */
const ON_A_REGISTER = wordsOf(REGULATORS);
/** A course counts its placements in hours. A job's hours are those of a week or a pay period. */
const COURSE_HOURS = /(?<![\d,.])(?:[6-9]|\d\d)\d (?:clinical )?(?:hours|hrs)(?=\)|,|\t|$)/i;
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
  // Dates with no heading at all belong to the remark above them.
  const above = title || employer ? undefined : entries.lines[entries.lines.indexOf(lines[0] as Line) - 1];
  const remark = above?.afterGap && !above.bullet ? above.text : "";
  if (isBreak(title || remark, employer?.text)) return false;
  if (!isSure && OTHER_DATED.test([remark, ...lines.map(({ text }) => text)].join("\n"))) return false;
  if (!isSure && isUnderLabel(entries, lines[0] as Line) && employer?.kind !== "employer") return false;
  if (lines.some(({ text }) => AVAILABLE.test(text) || (!endsInTitleWord(title) && COURSE_HOURS.test(text)))) {
    return false;
  }
  if (heading.isUnknown && !employer && isRemark(title)) return false;
  if (EVENT.test(title) || (!isSure && NAMES_A_WORK.test(title))) return false;
  if (employer?.kind === "employer" && dates) return true;
  if (MEMBER.has(title) || (HONOUR.test(title) && !/[,-] /.test(title))) return false;
  if (isStudyOrClub(title, { employer: employer?.text, isWork: entries.isWork })) return false;
  if (entries.isWork && isSure) return true;
  if (!entries.isWork && lines.some(({ text }) => ON_A_REGISTER.test(text))) return false;
  const isStudy = lines.some((line) => findDegrees(line.text).length > 0);
  if (entries.isWork) return ((!!dates?.to || (!!dates && isInSeries)) && !isStudy);
  if (
    !(isSure || (isInSeries && !namesSchool(employer?.text ?? ""))) || isStudy ||
    CARD_HOLDER.test(title) || (NOT_JOB.test(title) && !STUDENT_POST.test(title))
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

/** Among the jobs, "Rotations:" or "Awards:" may stand over a few dated lines. */
function isUnderLabel({ lines, anchors }: Entries, line: Line): boolean {
  let at = lines.indexOf(line);
  while (!lines[at]!.afterGap && anchors.some((anchor) => anchor.at === at - 1)) at--;
  const label = lines[at - 1]?.text ?? "";
  return label.endsWith(":") && !lines[at]!.afterGap && !!besideWork(label)?.isWhole;
}

/** "World trip" and "Waiting for a visa" are written as sentences are, and an employer or a trade as a name is. */
const isRemark = (title: string): boolean => /^\p{Lu}\p{Ll}+(?: \p{L}+)* \p{Ll}{3,}$/u.test(title) && !WORK.test(title);

function isBreak(title: string, employer = ""): boolean {
  if ((hasTitleWord(title) && STAND_IN.test(title)) || (employer && endsInTitleWord(title.replace(BREAK, "")))) {
    return false;
  }
  if (BREAK.test(title) || (!hasTitleWord(title) && BREAK.test(employer))) return true;
  // "Health break", "Relocation to Canada".
  const head = hasTitleWord(title) || employer ? title : title.split(/ (?:to|from|in|after) /)[0]!.split(" ").at(-1)!;
  return (LONE_BREAK_KEYS.has(title) || LONE_BREAK_KEYS.has(head)) && !namesOrganisation(employer) &&
    (!employer || !/^home/i.test(title));
}
