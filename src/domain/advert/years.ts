import type { Span } from "../document.ts";
import { anyOf } from "../resume/wording.ts";
import { NOT_EXPERIENCE_AFTER, NOT_EXPERIENCE_BEFORE, NUMBER_WORDS, YEAR_UNITS } from "../../vocabulary/advert/cues.ts";

export interface Years extends Span {
  /** The lower end of a range. */
  years: number;
}

/** More than this is an employer's age, or a person's. */
const MOST_YEARS = 20;
const NUMBER = String.raw`(?:\d{1,2}(?:\.\d)?|${Object.keys(NUMBER_WORDS).join("|")})`;
const COUNT = String.raw`(?: ?\(\d{1,2}\+?\))? ?(?:\+|plus|or more)?`;
const YEARS = new RegExp(
  String.raw`(?<![a-z\d.$])(${NUMBER})${COUNT}(?: ?(?:-|–|—|to|or|bis|à) ?${NUMBER}${COUNT})?\)?[ -]?` +
    String.raw`(?:full |consecutive )?(?:${anyOf(YEAR_UNITS)}|(months?))(?![a-z])`,
  "gi",
);
const OTHER_BEFORE = new RegExp(String.raw`\b${anyOf(NOT_EXPERIENCE_BEFORE)} \(?$`, "i");
const OTHER_AFTER = new RegExp(String.raw`^\)?[ -]${anyOf(NOT_EXPERIENCE_AFTER)}\b`, "i");
/** "2 years contract management experience" is no two-year contract. */
const FIELD_OF_EXPERIENCE = /^ (?:contract|program|college|university) (?:[a-z]+ )?experience/i;

/** Each length of experience that a text asks for: "3+ years", "two to four yrs", "6 months". */
export function yearsIn(text: string): Years[] {
  return [...text.matchAll(YEARS)].flatMap(({ 0: written, 1: number = "", 2: months, index: start }) => {
    const end = start + written.length, count = NUMBER_WORDS[number.toLowerCase()] ?? Number(number);
    const after = text.slice(end, end + 48);
    const isOther = OTHER_BEFORE.test(text.slice(Math.max(0, start - 12), start)) ||
      (OTHER_AFTER.test(after) && !FIELD_OF_EXPERIENCE.test(after));
    if (isOther || (months && !/experience/i.test(text))) return [];
    const years = months ? Math.round(count / 12 * 100) / 100 : count;
    return years <= MOST_YEARS ? { years, start, end } : [];
  });
}
