/** What the words of a phrase say about it: a job title, an organisation or a school. */
import {
  EMPLOYER_WORDS,
  LEGAL_FORMS,
  SCHOOL_WORDS,
  STUDENT_POSTS,
  TITLE_ENDINGS,
  TITLE_WORDS,
} from "../../vocabulary/resume/roles.ts";
import { anyOf, entries, keySet, letterKey, wordsOf } from "./wording.ts";

const TITLE_KEYS = keySet(TITLE_WORDS);
const TITLE_ENDING = new RegExp(`${anyOf(TITLE_ENDINGS)}(?:in)?$`, "i");
const EMPLOYER = wordsOf(EMPLOYER_WORDS);
const SCHOOL = wordsOf(SCHOOL_WORDS);

export const STUDENT_POST = wordsOf(STUDENT_POSTS);
export const LEGAL_FORM = new RegExp(
  `(?<![\\w.-])${anyOf(entries(LEGAL_FORMS).flatMap((form) => [form, form.toUpperCase()]).join(";"))}(?![\\wà-ÿ-])\\.?`,
);

export function isTitleWord(word: string): boolean {
  return TITLE_KEYS.has(letterKey(word)) || (TITLE_ENDING.test(word) && !/^(?:student|kraft)$/i.test(word));
}

function lettersIn(phrase: string): string[] {
  return phrase.replace(/\bco-(?=ord)/i, "co").match(/\p{sc=Han}+|[\p{sc=Latin}\p{M}]+/gu) ?? [];
}

export function hasTitleWord(phrase: string): boolean {
  return lettersIn(phrase).some(isTitleWord);
}

/** True of "Bank Teller II" and "School Nurse (nights)", whatever their other words suggest. */
export function endsInTitleWord(phrase: string): boolean {
  const words = lettersIn(phrase.replace(/\([^()]*\)/g, "")).filter((word) => !/^[IVX]{1,3}$/.test(word));
  return isTitleWord(words.at(-1) ?? "");
}

export function namesSchool(phrase: string): boolean {
  return SCHOOL.test(phrase);
}

export function namesOrganisation(phrase: string): boolean {
  return EMPLOYER.test(phrase) || SCHOOL.test(phrase) || LEGAL_FORM.test(phrase);
}
