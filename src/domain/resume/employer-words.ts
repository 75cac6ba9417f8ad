/** What tells an employer's name from that of a unit, a specialty or a town. */
import type { Taxonomy } from "../taxonomy.ts";
import { remembered } from "../text/searching.ts";
import { hasTitleWord, isShortTitle, LEGAL_FORM, namesOrganisation } from "./title-words.ts";
import * as words from "../../vocabulary/resume/employers.ts";
import { ByLetters, wordsOf } from "./wording.ts";

/** How much a phrase reads like an employer's name. */
export const Name = {
  /** "Emergency Department", "General Surgery". */
  subject: -1.5,
  /** "Bupa", or a town. */
  unknown: 0,
  /** "Infusion Center", "Pilot Point Foods". */
  possible: 0.8,
  /** "Alder Health", "Birch Clinic". */
  likely: 2.3,
  /** "Alder Hospital", "Acme Ltd". */
  sure: 3,
} as const;

const NAME_ENDINGS = ByLetters.of(words.EMPLOYER_ENDINGS), UNITS = ByLetters.of(words.UNIT_WORDS);
const DEPARTMENTS = ByLetters.of(words.DEPARTMENT_WORDS), ALSO_NAMES = wordsOf(words.TITLES_AS_NAMES, "g");
const NAMES = ByLetters.of(words.TITLES_AS_NAMES);
const COMMON = ByLetters.of(`${words.SPECIALTY_WORDS}; ${words.UNIT_WORDS}; ${words.DEPARTMENT_WORDS}`);
const OF_MEDICINE = /(?:olog(?:y|ic|ical)|iatrics?|(?:vascular|operative|natal|thoracic|skeletal))$|^[A-Z]{1,3}ICU$/;
const NUMBERED = /^(?:\d{1,2} ?[NSEW](?:orth|outh|ast|est)?\b|(?:Ward|Unit|Floor|Grade|Year|Level) (?:[A-Z]?\d|I+ ))/i;
const LEADS_TO_SUBJECT = / (?:of|for|in|to) |[/(]/i;

export const lastWord = (phrase: string): string => phrase.slice(phrase.lastIndexOf(" ") + 1);

type Measure = (phrase: string, taxonomy: Taxonomy) => number;

/** A phrase is measured once for each entry that it stands near. */
export function measuredOnce(measure: Measure): Measure {
  const known = new WeakMap<Taxonomy, (phrase: string) => number>();
  return (phrase, taxonomy) => {
    if (!known.has(taxonomy)) known.set(taxonomy, remembered((one) => measure(one, taxonomy)));
    return known.get(taxonomy)!(phrase);
  };
}

export const nameLikeness: Measure = measuredOnce((phrase, taxonomy) => {
  const last = lastWord(phrase);
  if (namesOrganisation(phrase)) {
    const isUnit = UNITS.has(last) && !/medical \S+$/i.test(phrase) && !LEGAL_FORM.test(phrase);
    if (
      words.WAYS_OF_WORKING.includes(phrase) || phrase.startsWith("Level ") || taxonomy.skill(phrase)?.kind === "skill"
    ) return Name.subject;
    if (hasTitleWord(phrase) && !namesOrganisation(last)) return Name.unknown;
    return !isUnit ? Name.sure : isAllWork(phrase, taxonomy) ? Name.possible : Name.likely;
  }
  if (hasTitleWord(phrase)) return mayBeName(phrase) ? Name.possible : Name.subject;
  if (DEPARTMENTS.has(last) || NUMBERED.test(phrase) || /^(?:department|dept\.?) of /i.test(phrase)) {
    return Name.subject;
  }
  if (isAllWork(phrase, taxonomy) || isShortTitle(phrase) || taxonomy.skill(phrase)?.kind === "skill") {
    return Name.subject;
  }
  return endsAsName(phrase) ? Name.likely : Name.unknown;
});

/** "Alder Health" and "Trader Joe's", but "Mental Health" too. */
export function endsAsName(phrase: string): boolean {
  const last = lastWord(phrase);
  return last !== phrase && /^\p{Lu}/u.test(last) && (NAME_ENDINGS.has(last) || /['’]s$/i.test(last));
}

/** Whether a phrase may be a name in spite of its title word: "Host Healthcare", "Pilot Point Foods". */
export function mayBeName(phrase: string): boolean {
  return !LEADS_TO_SUBJECT.test(phrase) && (endsAsName(phrase) || !hasTitleWord(phrase.replace(ALSO_NAMES, "")));
}

/** Whether every word is one for a kind of work, so that none is left to be a name. */
export function isAllWork(phrase: string, { meanings: { topics } }: Taxonomy): boolean {
  return !!phrase.match(/\p{L}[\p{L}'’]+/gu)
    ?.every((word) => COMMON.has(word) || OF_MEDICINE.test(word) || (!NAMES.has(word) && topics.read(word).size > 0));
}
