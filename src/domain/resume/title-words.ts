/** What the words of a phrase say about it: a job title, an organisation or a school. */
import type { Taxonomy } from "../taxonomy.ts";
import { remembered } from "../text/searching.ts";
import { Lexicon, WordCursor } from "../text/words.ts";
import { CARE_PLACES, CLINICAL_PROFESSIONS, LEARNERS, PASTIMES } from "../../vocabulary/resume/paid-work.ts";
import {
  EMPLOYER_WORDS,
  LEGAL_FORMS,
  SCHOOL_WORDS,
  SHORT_TITLES,
  STUDENT_POSTS,
  TITLE_ENDINGS,
  TITLE_WORDS,
} from "../../vocabulary/resume/roles.ts";
import { anyOf, entries, keySet, letterKey, wordsOf } from "./wording.ts";

const TITLE_KEYS = keySet(TITLE_WORDS), SHORT = new Set(entries(SHORT_TITLES));
const TITLE_ENDING = new RegExp(`${anyOf(TITLE_ENDINGS)}(?:in)?$`, "i");
const LAST_LETTERS = new Set(entries(TITLE_ENDINGS).map((ending) => letterKey(ending).slice(-3)));
const EMPLOYER = wordsOf(EMPLOYER_WORDS);
const SCHOOL = wordsOf(SCHOOL_WORDS);
const PASTIME = wordsOf(PASTIMES);

export const CARE_PLACE = wordsOf(CARE_PLACES);
export const STUDENT_POST = wordsOf(STUDENT_POSTS);
export const LEARNER = new RegExp(
  `(?:^| )${anyOf(LEARNERS)}$|^student ${anyOf(CLINICAL_PROFESSIONS)}$|(?:\\(|, )(?:[6-9]|\\d\\d)\\d (?:hours|hrs)\\)`,
  "i",
);
export const LEGAL_FORM = new RegExp(
  `(?<![\\w.-])${
    anyOf(entries(LEGAL_FORMS).flatMap((form) => [form, form.toUpperCase()]).join(";"))
  }(?![\\wà-ÿ-]|\\.[A-Z]\\b)\\.?`,
);

export function isTitleWord(word: string): boolean {
  const key = letterKey(word);
  return TITLE_KEYS.has(key) || (mayEndTitle(key) && TITLE_ENDING.test(word) && !/^(?:student|kraft)$/i.test(word));
}

const TITLE_WORD = new Lexicon(isTitleWord);

/** Rules out most words by their last letters, which is far cheaper than trying every ending. */
function mayEndTitle(key: string): boolean {
  return LAST_LETTERS.has(key.slice(-3)) || key.endsWith("in") || key.charCodeAt(key.length - 1) > 127;
}

function lettersIn(phrase: string): string[] {
  const joined = phrase.includes("-") ? phrase.replace(/\bco-(?=ord)/i, "co") : phrase;
  return joined.match(/[^ -~]/.test(joined) ? /\p{sc=Han}+|[\p{sc=Latin}\p{M}]+/gu : /[A-Za-z]+/g) ?? [];
}

/** Its words are the same to `lettersIn` and to a `WordCursor`. */
const PLAIN_PHRASE = /^[A-Za-z ,&/()':]*$/;

export function hasTitleWord(phrase: string): boolean {
  if (!PLAIN_PHRASE.test(phrase)) return lettersIn(phrase).some(isTitleWord);
  for (const cursor = new WordCursor(phrase); cursor.next();) if (TITLE_WORD.at(cursor)) return true;
  return false;
}

/** True of "Bank Teller II" and "School Nurse (nights)", whatever their other words suggest. */
export const endsInTitleWord: (phrase: string) => boolean = remembered((phrase) => {
  const words = lettersIn(phrase.includes("(") ? phrase.replace(/\([^()]*\)/g, "") : phrase);
  const isTitle = isTitleWord(words.findLast((word) => word.length > 3 || !/^[IVX]+$/.test(word)) ?? "");
  return isTitle && !/(?:national|coast) guard$/i.test(phrase);
});

/** "PTA (per diem)" and "MA II". */
export const isShortTitle = (phrase: string): boolean => SHORT.has(phrase.replace(/ (?:\(.*|I+|\d)$/, ""));

/** Whether a phrase is a title, by one of its words or by the taxonomy. */
export function namesJob(phrase: string, taxonomy: Taxonomy): boolean {
  if (hasTitleWord(phrase)) return true;
  const { families, vague } = taxonomy.readTitle(phrase);
  return families.length > 0 && !vague;
}

export function namesSchool(phrase: string): boolean {
  return SCHOOL.test(phrase);
}

/** A hospital may have a youth worker, and a firm a running shop. */
export function namesPastime(entry: string): boolean {
  return PASTIME.test(entry) && !CARE_PLACE.test(entry) && !LEGAL_FORM.test(entry);
}

export const namesOrganisation: (phrase: string) => boolean = remembered((phrase) =>
  EMPLOYER.test(phrase) || SCHOOL.test(phrase) || LEGAL_FORM.test(phrase)
);
