/*
 * What the scorer knows of a resume, as 32-bit words:
 *
 *   header | one word for each skill | the roles, latest first | degrees | licences' places | the signature of its wording
 *
 * No name, contact, birth date or calendar year is in it, so none can move a score.
 */

/** Offsets into the header. A place, a degree or a level of 0 is not known. */
export const Header = {
  tieBreak: 0,
  flags: 1,
  skills: 2,
  roles: 3,
  signatureAt: 4,
  signatureWords: 5,
  months: 6,
  degree: 7,
  level: 8,
  city: 9,
  region: 10,
  country: 11,
  /** The highest level that a recent title names. `level` also counts the years of work. */
  titleLevel: 12,
  /** Each degree is its level, a count, and that many terms of its subject. */
  degreesAt: 13,
  /** Each place where a licence is valid is the licence's index in the taxonomy, a region and a country. */
  licencesAt: 14,
  size: 15,
} as const;

export const Flag = {
  /** Enough was read for a missing skill to mean something. */
  readable: 1,
  dated: 2,
  /** Its studies show that school was finished, whether or not a diploma is named. */
  schooled: 4,
  /** The score may be too low for how the resume was read. It moves no score. */
  poorlyRead: 8,
} as const;

/** A skill's word: its index in the taxonomy, then its strength, then its months of use. */
export const SKILL_INDEX_SHIFT = 15;
export const SKILL_STRENGTH_SHIFT = 8;
export const SKILL_STRENGTH_MASK = 0x7f;
export const SKILL_MONTHS_MASK = 0xff;

/** How well a resume shows a skill, in hundredths. Work counts more than a list, and fades once it is left behind. */
export const Strength = {
  work: 100,
  oldestWork: 94,
  prose: 93,
  /** A language that meets a requirement, unless that is for fluency. */
  intermediate: 91,
  list: 90,
  /** Any other skill that meets a requirement, unless that is for mastery. */
  beginner: 75,
  basic: 50,
  /** A licence or certificate that is being studied for, or has lapsed. */
  notInForce: 25,
  /** One that is named with nothing to say whose it is. */
  unclear: 10,
} as const;

/** Offsets into a role, which its title follows (`packTitle`). */
export const RoleWord = {
  /** Two 16-bit family indexes, each plus 1. */
  families: 0,
  /** Months from its end to the end of the latest role, then its length in months; 16 bits each. */
  period: 1,
  /** `RoleFlag`s and the title's rank in the upper half, and the count of the title's packed words in the lower. */
  shape: 2,
  size: 3,
} as const;

export const RoleFlag = { vague: 1 << 16, headline: 1 << 17 } as const;
/** The rank is a position among `SENIORITIES` plus 1, or 0 where the title names none. */
export const ROLE_RANK_SHIFT = 18;
