import { COLUMN_NAMES, NOT_ABOUT_APPLICANT, QUESTION_CUES, QUESTION_WORDS } from "../../vocabulary/columns.ts";
import type { Column, Field } from "./columns.ts";
import { monthsIn } from "./experience.ts";
import { hasAny, wordsOf, yesOrNo } from "./words.ts";

const FILLERS = new Set(QUESTION_WORDS.split(" "));
/** An applicant is not asked for these, so "What is your status?" is no stage. */
const NEVER_ASKED: readonly string[] = ["stage", "archiveReason", "archived", "appliedAt", "tags", "notes"];
const LONGEST_ANSWER = 300;

/** What is left of a heading without a question's words and number, in any order. */
const gistOf = (heading: string): string =>
  wordsOf(heading).filter((word) => !FILLERS.has(word) && !/^q?\d+$/.test(word)).sort().join(" ");

const FIELD_BY_GIST = new Map(
  Object.entries(COLUMN_NAMES).filter(([field]) => !NEVER_ASKED.includes(field))
    .flatMap(([field, names]) => names.split(";").map((name) => [gistOf(name), field as Field] as const))
    // "Total experience" and "work experience" have one gist, and only the answers tell them apart.
    .filter(([gist, field]) => gist !== "" && !(gist === "experience" && field === "years")),
);

const isName = (answer: string) => /^\p{L}[\p{L}\p{M} .,'’-]{0,80}$/u.test(answer) && !yesOrNo(answer);
const isLength = (answer: string) => monthsIn(answer, "years") !== undefined;
const isMore = (answer: string) => !yesOrNo(answer);

const LOOKS_LIKE: Partial<Record<Field, (answer: string) => boolean>> = {
  name: isName,
  firstName: isName,
  lastName: isName,
  email: (answer) => /^[^\s@]+@[^\s@]+$/.test(answer),
  phone: (answer) => /^'?[+(]{0,2}(?:\d[ ().-]{0,3}){7,15}$/.test(answer) && !/^\d{4}-\d\d-\d\d$/.test(answer),
  link: (answer) => /\w\.[a-z]{2,}/.test(answer),
  years: isLength,
  months: isLength,
};

function fits(field: Field, answers: readonly string[]): boolean {
  const fitting = answers.filter((answer) => (LOOKS_LIKE[field] ?? isMore)(answer.slice(0, LONGEST_ANSWER)));
  return fitting.length >= answers.length / 2;
}

/**
 * Finds the fields of the columns that a form headed with questions. A guess stands only if the column's answers look
 * the part, so "Do you have a mobile phone?" holds no phone numbers.
 */
export function withQuestions(columns: readonly Column[], answersTo: (column: number) => string[]): Column[] {
  const found = columns.map(({ heading, field }, at): Column => {
    if (field !== "other" && field !== "experience") return { heading, field };
    const answers = answersTo(at);
    const asked = FIELD_BY_GIST.get(gistOf(heading)) ?? FIELD_BY_GIST.get(gistOf(heading.replace(/\([^()]*\)/g, ""))) ??
      field;
    if (asked === "experience" && answers.length > 0 && fits("years", answers)) return { heading, field: "years" };
    return { heading, field: fits(asked, answers) ? asked : field };
  });

  const isFilled = (field: Field) =>
    found.some((column, at) => column.field === field && answersTo(at).length > 0 && fits(field, answersTo(at)));
  for (const [field, cues] of Object.entries(QUESTION_CUES) as [Field, string][]) {
    if (isFilled(field)) continue;
    // A heading with an address or a long number is a person's row, being tried as the row of headings.
    const asking = found.find(({ heading, field: present }, at) =>
      present === "other" && !/@|\d{4}/.test(heading) && hasAny(heading, cues) &&
      !hasAny(heading, NOT_ABOUT_APPLICANT) && answersTo(at).length > 0 && fits(field, answersTo(at))
    );
    if (asking) asking.field = field;
  }
  return found;
}
