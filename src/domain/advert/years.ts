import type { Span } from "../document.ts";
import { findDegrees } from "../resume/degrees.ts";
import { anyOf } from "../resume/wording.ts";
import * as WORDS from "../../vocabulary/advert/years-and-degrees.ts";
import { closingCue, cue, openingCue } from "./cues.ts";

export interface Years extends Span {
  /** The lower end of a range. */
  years: number;
  /** "No more than three years". */
  isCeiling: boolean;
}

/** More than this is an employer's age, or a person's. */
const MOST_YEARS = 20;
const NUMBER = String.raw`(?:\d{1,2}(?:\.\d)?|${Object.keys(WORDS.NUMBER_WORDS).join("|")})`;
const COUNT = String.raw`(?: ?\(\d{1,2}\+?\))? ?(?:\+|plus|or more)?`;
const YEARS = new RegExp(
  String.raw`(?<![a-z\d$]|\d\.)(${NUMBER})${COUNT}(?: ?(?:-|–|—|to|or|bis|à) ?${NUMBER}${COUNT})?\)?[ -]?` +
    String.raw`(?:full |consecutive |total |\+ ?)?(?:${
      anyOf(WORDS.YEAR_UNITS)
    }|(months?)|(?=experience|with an? ))(?:(?![a-z])|(?=experience|with ))`,
  "gi",
);
const ROUND_YEARS = new RegExp(String.raw`\b(?:${Object.keys(WORDS.ROUND_YEARS).join("|")})\b`, "gi");
const BARE_NUMBER = new RegExp(String.raw`(?<= (?:and|with|plus) )(${NUMBER})\+?(?=[.)]?$|[,;]? or )`, "gi");
const isOtherBefore = closingCue(WORDS.NOT_EXPERIENCE_BEFORE), isOtherAfter = openingCue(WORDS.NOT_EXPERIENCE_AFTER);
const hasLength = cue(WORDS.HAS_A_LENGTH), saysWorked = cue(WORDS.WORKED);
const NAMES_WORK = /^'? (?:of|in|with) (?!total|length|all|the )/i;
const isMoreThan = closingCue(WORDS.MORE_THAN),
  turnsAway = cue(WORDS.TURNED_AWAY),
  isCeilingBefore = closingCue(WORDS.CEILING_BEFORE),
  isCeilingAfter = openingCue(WORDS.CEILING_AFTER);
/** "You will report to a controller with 20 years". */
const OF_A_COLLEAGUE = new RegExp(
  String.raw`\b(?:you|you'll|will|role|position) (?:be |work )?${
    anyOf(WORDS.GUIDED_BY)
  } (?:(?!\b(?:you|candidate|will|must|and)\b)[^.;]){3,80} (?:with|who has|who have) (?:over |more than )?$`,
  "i",
);
/** "2 years contract management experience" is no two-year contract. */
const FIELD_OF_EXPERIENCE = /^ (?:[a-z]+ ){1,2}experience/i;

/** Each length of experience that a text names: "3+ years", "two to four yrs", "6 months". */
export function yearsIn(text: string): Years[] {
  const stated = [...statedYearsIn(text), ...roundYearsIn(text)];
  return stated.length > 0 ? [...stated, ...impliedYearsIn(text, stated)].sort((a, b) => a.start - b.start) : stated;
}

/** "A year of payroll experience", but not "a year of growth". */
function roundYearsIn(text: string): Years[] {
  return [...text.matchAll(ROUND_YEARS)].flatMap(({ 0: written, index: start }) => {
    const before = text.slice(Math.max(0, start - 40), start), years = WORDS.ROUND_YEARS[written.toLowerCase()]!;
    const isAsked = !isOtherBefore(before) &&
      /^(?:['’]s?)? (?!or )(?:\S+ ){0,4}experience/i.test(text.slice(start + written.length));
    return isAsked ? { years, start, end: start + written.length, isCeiling: isCeilingBefore(before) } : [];
  });
}

/** The 4 of "a BS and 6 years, or an MS and 4" leaves out its unit. */
function impliedYearsIn(text: string, stated: Years[]): Years[] {
  return [...text.matchAll(BARE_NUMBER)].flatMap(({ 0: written, 1: number = "", index: start }) => {
    const or = text.lastIndexOf(" or ", start), end = start + written.length;
    const years = WORDS.NUMBER_WORDS[number.toLowerCase()] ?? Number(number);
    const isOtherWay = or >= stated[0]!.end && !stated.some((one) => one.end > or && one.start < end) &&
      findDegrees(`${text.slice(or, start).replace(/ \w+ $/, "")} degree`).length > 0;
    return isOtherWay && years <= MOST_YEARS ? { years, start, end, isCeiling: false } : [];
  });
}

function statedYearsIn(text: string): Years[] {
  return [...text.matchAll(YEARS)].flatMap(({ 0: written, 1: number = "", 2: months, index: start }) => {
    const end = start + written.length, count = WORDS.NUMBER_WORDS[number.toLowerCase()] ?? Number(number);
    const before = text.slice(Math.max(0, start - 40), start), after = text.slice(end, end + 48);
    // "A two-year posting" measures the noun after it.
    const describesNoun = /^ \p{Ll}/u.test(after) &&
      (/-year$/i.test(written) || (/\ban? $/i.test(before) && /year$/i.test(written)));
    const isLength = describesNoun || hasLength(before);
    const isOther = isOtherBefore(before) || OF_A_COLLEAGUE.test(text.slice(0, start)) ||
      (isLength && !saysWorked(text) && !NAMES_WORK.test(after)) ||
      (isOtherAfter(after) && (!FIELD_OF_EXPERIENCE.test(after) || /degree/i.test(after.slice(0, 8))));
    // "3-5 experience" and "5 years (3 with a master's)" leave out a unit; "Tier 2 experience" never had one.
    const lacksUnit = !/\p{L}$/u.test(written) &&
      !(after.startsWith("with")
        ? /(?:years?\b|\d with ).*(?:\(| or |, )$/i.test(before)
        : /^\d+ ?(?:\+|[-–] ?\d)/.test(written));
    if (isOther || lacksUnit || (months && !/experience/i.test(text))) return [];
    const years = months ? Math.round(count / 12 * 100) / 100 : count;
    const isCeiling = isCeilingBefore(before) || (isMoreThan(before) && turnsAway(text) !== null) ||
      isCeilingAfter(after.replace(/^'? (?:of )?experience/, "")) !== undefined;
    return years <= MOST_YEARS ? { years, start, end, isCeiling } : [];
  });
}
