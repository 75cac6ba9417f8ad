/** What a single line shows of whom it is about: an agency, its consultant, a letter's parties or the applicant. */
import type { Span } from "../document.ts";
import type { Taxonomy } from "../taxonomy.ts";
import type { Dates } from "./dates.ts";
import type { Contact } from "./emails.ts";
import { type Line, wordsIn } from "./lines.ts";
import { isCapitalised, meansSomethingElse, type NameShape, nameShapeOf } from "./name-shape.ts";
import { spanAt, spansAt } from "./spans.ts";
import { hasTitleWord } from "./title-words.ts";
import { GREETINGS } from "../../vocabulary/resume/names.ts";
import { NAME_LABELS } from "../../vocabulary/resume/personal.ts";
import * as words from "../../vocabulary/resume/senders.ts";
import { anyOf, letterKey, wordsOf } from "./wording.ts";

export interface Resume {
  lines: Line[];
  dates: Dates[];
  /** E-mail addresses, telephone numbers and links, sorted and apart. */
  contacts: Span[];
  emails: Contact[];
  taxonomy: Taxonomy;
  filename?: string;
}

/** The most lines in which one person's name, title and contacts are given. */
export const LONGEST_CARD = 8;
const CELL_START = String.raw`(?<=^|[\t|•·(] ?|  | [-–—] )`;
export const SENDER = new RegExp(
  `${CELL_START}(?:(?:(?:this |candidate |cv |resume |profile |is |was ){0,3}(?:${anyOf(words.SENT_BY)}` +
    `|(?:submitted|presented|prepared) (?:to|for) [^\\t|]{2,40} by)(?![a-zà-ÿ])) ?:?` +
    `|(?:[a-z]+ )?${anyOf(words.SENDER_LABELS)}(?:['’]s)?(?: ${anyOf(words.SENDER_DETAILS)})?(?<mark> ?:|\\t))`,
  "i",
);
export const CANDIDATE = new RegExp(`${CELL_START}${anyOf(words.CANDIDATE_LABELS)}(?![a-zà-ÿ]| for\\b)`, "i");
export const NAME_LABEL = new RegExp(`${CELL_START}${anyOf(NAME_LABELS)} ?[:\\t]`, "i");
export const AGENCY_WORD = wordsOf(words.AGENCY_WORDS);
/** A line under which an agency gives the applicant's name. */
export const CANDIDATE_TITLE = new RegExp(`^${anyOf(words.CANDIDATE_LABELS)}(?: \\p{L}+)?:?$`, "iu");
export const SALUTATION = new RegExp(
  `^(?:${anyOf(words.SALUTATIONS)}(?![a-zà-ÿ])|${anyOf(GREETINGS)}(?: \\S+){1,2},$)`,
  "i",
);
export const CLOSING = new RegExp(`^${anyOf(words.CLOSINGS)}[,.!]?$`, "i");
const PHRASE_BREAK = /[\t|•·,:]| [-–—] | at /;

/** Whether an address has a word of a name, is a part of one, or is its initials. */
export function spells(name: Pick<NameShape, "words">, { value }: Contact): boolean {
  const letters = letterKey(value.split("@")[0] ?? "");
  return name.words.some((word) => word.length > 2 && letters.includes(letterKey(word))) ||
    (letters.length > 3 && name.words.some((word) => letterKey(word).includes(letters))) ||
    (name.words.length > 1 && letters === letterKey(name.words.map((word) => word[0]).join("")));
}

export function turnsToApplicant({ text }: Line): boolean {
  return CANDIDATE.test(text) || NAME_LABEL.test(text);
}

export function isApplicant(line: Line, resume: Resume): boolean {
  return turnsToApplicant(line) || !!nameIn(line.text, resume);
}

/** The person's name that a text opens with. */
export function nameIn(text: string, { taxonomy }: Resume): NameShape | undefined {
  const shape = nameShapeOf(text.split(/[\t|•·]| [-–—] | (?:at|of|from|on) /)[0] ?? "", 0);
  const isName = shape && shape.words.length > 1 && shape.words.length < 5 && isCapitalised(shape) &&
    !AGENCY_WORD.test(shape.value) && !meansSomethingElse(shape, { taxonomy, isInEmail: false });
  return isName ? shape : undefined;
}

/** True of "Alder Staffing", and false of "Staffing Manager", "Talent Acquisition" and a sentence. */
export function namesAgency(text: string): boolean {
  return AGENCY_WORD.test(text) && text.split(PHRASE_BREAK).some((phrase) => {
    const all = wordsIn(phrase);
    return all.length > 1 && all.length < 7 && AGENCY_WORD.test(all.slice(1).join(" ")) && !/[@/]/.test(phrase) &&
      all.every((word) => !/^\p{Ll}{4}/u.test(word)) && !hasTitleWord(phrase.replace(/executive search/i, ""));
  });
}

/** The lines under one that go on about the same person, up to a gap, a heading or another person. */
export function cardUnder(at: number, resume: Resume, { isNamed }: { isNamed: boolean }): Line[] {
  const { lines, emails, dates } = resume, card: Line[] = [];
  let hasEmail = lines.slice(at, at + 1).some((line) => spanAt(emails, line));
  for (const line of lines.slice(at + 1, at + LONGEST_CARD)) {
    const isName = !!nameIn(line.text, resume), isEmail = !!spanAt(emails, line);
    if ((line.afterGap && (isNamed || card.length)) || line.headingEnd !== undefined || line.bullet) break;
    if (
      turnsToApplicant(line) || (isName && (isNamed || hasEmail)) ||
      (isEmail && hasEmail && !lines[at]?.text.includes("\t"))
    ) break;
    if (
      spansAt(dates, line).some(({ to }) => to) || (wordsIn(line.text).length > 12 && !spanAt(resume.contacts, line))
    ) break;
    isNamed ||= isName;
    hasEmail ||= isEmail;
    card.push(line);
  }
  // With no contact to close it, a name under an agency's is the applicant's.
  const last = card.findLastIndex((line) => spanAt(resume.contacts, line));
  return card.slice(0, last < 0 && /(?:by|:)$/i.test(lines[at]?.text ?? "") ? 1 : last + 1);
}
