/** Whether a degree that a resume names is one that the applicant has been awarded. */
import type { Span } from "../document.ts";
import { matchesOf } from "../text/searching.ts";
import type { Dates } from "./dates.ts";
import { findDegrees } from "./degrees.ts";
import { spanOf } from "./spans.ts";
import * as words from "../../vocabulary/resume/degrees.ts";
import { anyOf, wordsOf } from "./wording.ts";

const REACH = 48;
const NOT_AWARDED = wordsOf(`${words.UNFINISHED}\n${words.UNDER_WAY}`, "g");
/** A credential by its letters or its kind. */
const OTHER_STUDY = String.raw`\b(?:(?!GPA)[A-Z]{3,5}\b(?! in )|${anyOf(words.OTHER_STUDIES)}\b)`;
/** "Pursuing CCRN" and "expected to lead" say nothing of a degree. */
const HAS_OBJECT = new RegExp(
  `^(?: [a-z]+){0,3} ${OTHER_STUDY}|^ an? (?:[a-z]+ )?career|^ to (?!graduate|complete|finish|be |receive)[a-z]`,
);
const NAMES_OTHER_STUDY = new RegExp(`\\b${anyOf(words.OTHER_STUDIES)}\\b`, "i");
/** A whole degree has more than 99 credits, and an accountant's "150 credit hours" come on top of one. */
const CREDITS =
  /\b\d\d ?% (?:complete|done)|\(\w+ (?:semesters?|terms?)\)|\b(?:year|semester|term) \d of \d\b|(?:\d+|one|two|three) of (?:\d+|four) (?:credit|unit|module|course|year|subject|test)|completed \d\d? (?:credit|unit)|\b\d\d? (?:credits|credit hours|units) (?:completed|earned)/i;
/** These are also the words of subjects and projects, so they count only in a cell of their own or before a school. */
const STAGE = new RegExp(`(?:^|[,(\\t|–-]) ?${anyOf(words.STAGES)}(?: ?[,)\\t|]|\\.?$)`, "i");
const AS_DATE = /\b(?:Current|Present)(?= \p{Lu}(?!ffairs|vents|\p{L}+ ?:))/u;
const RIGHT_BEFORE = new RegExp(`(?<![a-z])${anyOf(words.NO_DEGREE_AFTER)}[ -]$`, "i");
const SOUGHT = new RegExp(`\\b${anyOf(words.SEEKING)}\\b(?!.*\\b${anyOf(words.PUT_TO_USE)}\\b)[^.;]{0,30}$`, "i");
/** In small letters, or else "MSc Student Affairs" would be a student. */
const followedBy = (list: string) => new RegExp(`^(?: degree)?[ -]${anyOf(list)}\\b`);
const STUDENT = new RegExp(`${followedBy(words.STUDENTS).source}|^ (?:Student|STUDENT|Researcher)(?! \\p{Lu})`, "u");
const IS_SHORT = new RegExp(followedBy(words.SHORT_STUDIES), "i");
const AWARDED_ON = new RegExp(String.raw`[,(–-] ?${anyOf(words.AWARDED)}(?: in| on|:)? (?:\p{L}+\.? )?\d{4}`, "iu");
const LATER_CELL = /[;,][^;,]*/g;
const OF_OTHERS = followedBy(words.OTHERS_DEGREES);

/** Whether a line that names no degree says that the one above it is not awarded. "CPA candidate" does not. */
export function remarksAgainst(line: string): boolean {
  const remark = line.replace(/^I(?: am|['’]m) |^completed (?:the )?(?=\w+ grade)/i, "");
  return notAwardedAt(remark) === 0 || [CREDITS, STAGE].some((pattern) => remark.search(pattern) === 0);
}

const notAwardedAt = (text: string): number | undefined =>
  matchesOf(NOT_AWARDED, text).find((match) => !HAS_OBJECT.test(text.slice(spanOf(match).end)))?.index;

/** Whether a line under a degree is about a course or a certificate, so that its dates are not the degree's. */
export const namesOtherStudy = (line: string): boolean => NAMES_OTHER_STUDY.test(line);

/**
 * Whether the words on its line speak against a degree.
 *
 * @param options.amongStudies Elsewhere a degree may also be other people's: "Taught on the MBA programme".
 */
export function wordsAgainst(text: string, { start, end }: Span, { amongStudies }: { amongStudies: boolean }): boolean {
  const line = text.slice(0, endOfRemarks(text, end));
  const before = line.slice(Math.max(0, start - REACH), start), after = line.slice(end);
  if (CREDITS.test(line) || RIGHT_BEFORE.test(before) || SOUGHT.test(before)) return true;
  if (STUDENT.test(after) || IS_SHORT.test(after)) return true;
  return amongStudies
    ? notAwardedAt(line) !== undefined || STAGE.test(line) || AS_DATE.test(line)
    : notAwardedAt(after.split(/; |\p{Ll}{3}\. /u)[0]!) !== undefined || OF_OTHERS.test(after);
}

/** What is said of a degree ends with the day of its award, or where something else is said to be unfinished. */
function endOfRemarks(line: string, from: number): number {
  const rest = line.slice(from);
  const ofAnother = matchesOf(LATER_CELL, rest).find(([cell]) => {
    const subject = cell.slice(0, notAwardedAt(cell) ?? 0);
    return (namesOtherStudy(subject) && !/\bcourse/i.test(subject)) ||
      (rest.includes(";") && findDegrees(subject).length > 0);
  });
  return from + Math.min(AWARDED_ON.exec(rest)?.index ?? Infinity, ofAnother?.index ?? Infinity);
}

/** Only a day still to come counts. How long ago it was awarded would show an age. */
export function endsLater(dates: Dates | undefined, asOf: string): boolean {
  const end = dates?.to ?? dates?.from;
  return end !== undefined && (end === "present" || end > asOf.slice(0, end.length));
}
