import type { Requirement } from "../advert/advert.ts";
import { asksForMastery } from "../resume/skill-clauses.ts";
import { asksForFluency } from "../resume/spoken.ts";
import type { Skill } from "../skills/skill.ts";
import type { Job } from "./fit.ts";
import {
  Flag,
  Header,
  SKILL_INDEX_SHIFT,
  SKILL_MONTHS_MASK,
  SKILL_STRENGTH_MASK,
  SKILL_STRENGTH_SHIFT,
  Strength,
} from "./layout.ts";
import { PhraseSearch } from "./phrase-search.ts";
import { isAnswered, narrowingOf, type Question, sayingOf } from "./questions.ts";
import { type PhraseTerms, phraseTerms, placeTerm } from "./terms.ts";
import { isQualification, Status, type Verdicts } from "./verdicts.ts";

/** What a skill is worth with none of the years that are asked for; the rest is earned month by month. */
const WITHOUT_YEARS = 0.7;
/** What a longer phrase is worth when at least half of it is there. */
const PART_OF_PHRASE = 0.5;
/** What a phrase is worth in another order or form. */
const REWORDED = 0.9;
/** What a skill is worth without the word that narrows it. */
const NOT_NARROWED = 0.5;
/** What a licence is worth when the resume does not say where it is valid, and when it names only other places. */
export const Validity = { here: 1, unstated: 0.9, elsewhere: 0.6 } as const;
/** This many of a role's typical skills, used at work, are full evidence of such work. */
const TYPICAL_ENOUGH = 5;
/** One bit each. */
const MOST_TYPICAL = 30;

/** A grade is a status and a credit in one integer, so that the better of two is the greater. */
const STATUS_SHIFT = 16, FULL_CREDIT = 10_000, CREDIT_MASK = 0xffff;
const gradeOf = (status: number, credit: number) => status << STATUS_SHIFT | credit * FULL_CREDIT + 0.5;

/** By strength, where no years and no place are asked for. */
const PLAIN_GRADES = Int32Array.from({ length: SKILL_STRENGTH_MASK + 1 }, (_, strength) => skillGrade(strength, 1));

/** The wording of a resume, or a signature that stands for it. */
export interface Wording {
  has(term: number): boolean;
}

/** One way to meet a requirement: a skill or a phrase. */
export interface Alternative {
  requirement: number;
  skill?: Skill;
  phrase?: PhraseTerms;
  /** Whether a sentence says the phrase in another order or form. */
  said?: Question;
  months: number;
  /** A `Strength` below this counts as basic: the advert asks for fluency, or for mastery. */
  least: number;
  /** Where a licence must be valid; 0 for anywhere. */
  region: number;
  country: number;
}

/** What one skill does for a job. */
interface Use {
  /** The alternatives that it is. */
  alternatives: number[];
  /** A bit for each typical skill of the role that it stands for. */
  typical: number;
}

/** Meets one job's requirements with one candidate after another. The results stay in its fields until the next. */
export class SkillMatch {
  /** The weighted credits of the skills and of the qualifications, and the most that each can be. */
  skills = 0;
  qualifications = 0;
  readonly skillWeight: number;
  readonly qualificationWeight: number;
  /** How far the skills are those of the advert's role, from 0 to 1. */
  typical = 0;
  /** Whether a phrase earned any of the credit. */
  usedWording = false;
  readonly search: PhraseSearch;

  readonly #verdicts: Verdicts;
  readonly #alternatives: Alternative[];
  /** By alternative. */
  readonly #grades: Int32Array;
  /** The positions of the alternatives that are phrases. */
  readonly #phrases: number[];
  /** By requirement: the best grade, and how many alternatives are needed. */
  readonly #best: Int32Array;
  readonly #needed: Int32Array;
  /** By requirement, where it is narrowed. */
  readonly narrowings: (Question | undefined)[];
  /** By requirement. Each has its weight in one of the two lists, and 0 in the other. */
  readonly #skillWeights: Float64Array;
  readonly #qualificationWeights: Float64Array;
  /** By skill index: a position in `#uses` counted from 1, or 0 for the many skills that this job has no use for. */
  readonly #useOf: Uint16Array;
  readonly #uses: Use[] = [];

  constructor({ advert: { requirements, familyIds }, taxonomy }: Job, verdicts: Verdicts) {
    this.#verdicts = verdicts;
    this.#skillWeights = Float64Array.from(requirements, (one) => isQualification(one) ? 0 : one.weight);
    this.#qualificationWeights = Float64Array.from(requirements, (one) => isQualification(one) ? one.weight : 0);
    this.skillWeight = this.#skillWeights.reduce((a, b) => a + b, 0);
    this.qualificationWeight = this.#qualificationWeights.reduce((a, b) => a + b, 0);

    const named = requirements.map(({ skillIds }) => skillIds.flatMap((id) => taxonomy.skill(id) ?? []));
    const choices = requirements.map((one, at) => alternativesOf(one, at, named[at]!));
    this.#alternatives = choices.flat();
    this.#grades = new Int32Array(this.#alternatives.length);
    this.#best = new Int32Array(requirements.length);
    this.#needed = Int32Array.from(requirements, ({ atLeast = 1 }, at) => Math.min(atLeast, choices[at]!.length));
    this.narrowings = requirements.map((one, at) => narrowingOf(one, named[at]!));
    this.#phrases = this.#alternatives.flatMap(({ phrase }, at) => phrase ? [at] : []);
    const questions = [...this.#alternatives.map(({ said }) => said), ...this.narrowings];
    this.search = new PhraseSearch(this.#alternatives.flatMap(({ phrase }) => phrase ?? []), {
      questions: questions.filter((one) => one !== undefined),
      taxonomy,
    });

    this.#useOf = new Uint16Array(taxonomy.skills.length);
    const useOf = ({ index }: Skill) =>
      this.#uses[(this.#useOf[index] ||= this.#uses.push({ alternatives: [], typical: 0 })) - 1]!;
    this.#alternatives.forEach(({ skill }, at) => skill && useOf(skill).alternatives.push(at));

    // A typical skill that one of several alternatives brings must not make that alternative the better one.
    const typical = new Set(familyIds.flatMap((id) => taxonomy.family(id)?.typicalSkills ?? []));
    [...typical].slice(0, MOST_TYPICAL).forEach((skill, bit) => {
      const brings = (one: Skill) => one === skill || taxonomy.implied(one).includes(skill);
      const equals = named.filter((skills) => skills.length > 1 && skills.some(brings));
      for (const one of [skill, ...equals.flat()]) useOf(one).typical |= 1 << bit;
    });
  }

  /** The alternatives of a requirement that the last candidate has something of, the best first. */
  found(requirement: number): (Alternative & { status: number })[] {
    const grades = this.#grades;
    return [...grades.keys()].filter((at) => grades[at] && this.#alternatives[at]!.requirement === requirement)
      .sort((a, b) => grades[b]! - grades[a]!)
      .map((at) => ({ ...this.#alternatives[at]!, status: grades[at]! >>> STATUS_SHIFT }));
  }

  match(words: Uint32Array, at: number, wording: Wording): void {
    const grades = this.#grades, best = this.#best, useOf = this.#useOf, all = this.#alternatives;
    for (let a = 0; a < grades.length; a++) grades[a] = 0;
    let atWork = 0, inProse = 0;
    for (let i = at + Header.size, end = i + words[at + Header.skills]!; i < end; i++) {
      const word = words[i]!, use = useOf[word >>> SKILL_INDEX_SHIFT]!;
      if (use === 0) continue;
      const { alternatives, typical } = this.#uses[use - 1]!;
      const strength = word >>> SKILL_STRENGTH_SHIFT & SKILL_STRENGTH_MASK;
      // A list is too easy to write to make up for a career elsewhere.
      if (strength > Strength.list) inProse |= typical;
      if (strength >= Strength.oldestWork) atWork |= typical;
      for (let j = 0; j < alternatives.length; j++) {
        const a = alternatives[j]!, one = all[a]!;
        const grade = grades[a] = strength < one.least
          ? PLAIN_GRADES[Math.min(strength, Strength.basic)]!
          : one.months === 0 && one.region === 0 && one.country === 0
          ? PLAIN_GRADES[strength]!
          : skillGrade(strength, yearsCredit(word & SKILL_MONTHS_MASK, one.months) * validityOf(one, words, at));
        if (grade > best[one.requirement]!) best[one.requirement] = grade;
      }
    }
    this.typical = Math.min(1, (bitCount(atWork) + bitCount(inProse)) / 2 / TYPICAL_ENOUGH);

    this.#matchPhrases(wording);
    this.#record(words[at + Header.flags]! & Flag.readable ? Status.not_found : Status.unknown, wording);
  }

  #matchPhrases(wording: Wording): void {
    const grades = this.#grades, best = this.#best;
    this.usedWording = false;
    for (let p = 0; p < this.#phrases.length; p++) {
      const a = this.#phrases[p]!, { phrase, said, requirement } = this.#alternatives[a]!;
      const asWritten = phraseCredit(phrase!, wording);
      const credit = asWritten < 1 && said && isAnswered(said, wording) ? REWORDED : asWritten;
      if (credit === 0) continue;
      const grade = grades[a] = gradeOf(credit >= REWORDED ? Status.met : Status.partial, credit);
      if (grade > best[requirement]!) best[requirement] = grade, this.usedWording = true;
      else if (this.#needed[requirement]! > 1) this.usedWording = true;
    }
  }

  /** Turns the grades into verdicts and sums, and leaves `#best` empty for the next candidate. */
  #record(whenAbsent: number, wording: Wording): void {
    const best = this.#best, verdicts = this.#verdicts, { credits } = verdicts, needed = this.#needed;
    const skillWeights = this.#skillWeights, qualificationWeights = this.#qualificationWeights;
    let skills = 0, qualifications = 0;
    const { statuses, isRuled } = verdicts;
    for (let r = 0; r < best.length; r++) {
      // Most applicants lack most things, and this loop runs for each of them.
      if (best[r] === 0 && !isRuled) {
        statuses[r] = whenAbsent, credits[r] = 0;
        continue;
      }
      let grade = best[r] !== 0 && needed[r]! > 1 ? this.#gradeOfSeveral(r) : best[r]!;
      const narrowing = grade && this.narrowings[r];
      if (narrowing && isAnswered(narrowing, wording)) this.usedWording = true;
      else if (narrowing) grade = notNarrowed(grade);
      best[r] = 0;
      verdicts.record(r, grade >>> STATUS_SHIFT || whenAbsent, (grade & CREDIT_MASK) / FULL_CREDIT);
      skills += credits[r]! * skillWeights[r]!;
      qualifications += credits[r]! * qualificationWeights[r]!;
    }
    this.skills = skills;
    this.qualifications = qualifications;
  }

  /** "Two of A, B and C" is met when the second best is. */
  #gradeOfSeveral(requirement: number): number {
    const needed = this.#needed[requirement]!;
    const grades = this.#grades.filter((_, a) => this.#alternatives[a]!.requirement === requirement);
    const top = grades.sort().slice(-needed);
    const credit = top.reduce((sum, grade) => sum + (grade & CREDIT_MASK), 0) / needed / FULL_CREDIT;
    const isMet = top[0]! >>> STATUS_SHIFT === Status.met;
    return gradeOf(isMet ? Status.met : Math.min(Status.partial, top.at(-1)! >>> STATUS_SHIFT), credit);
  }
}

function alternativesOf(asked: Requirement, requirement: number, skills: Skill[]): Alternative[] {
  const months = Math.min(SKILL_MONTHS_MASK, (asked.minYears ?? 0) * 12);
  const plain = { requirement, skill: undefined, phrase: undefined, said: undefined, months: 0, least: 0 };
  return [
    ...skills.map((skill) => {
      const place = skill.kind === "licence" ? asked.place : undefined;
      const region = placeTerm(place?.region), country = placeTerm(place?.countryCode);
      const least = leastStrength(skill, asked);
      return { ...plain, skill, months, least, region, country };
    }),
    ...(asked.phrases ?? []).map((text) => ({
      ...plain,
      phrase: phraseTerms(text),
      said: sayingOf(asked, text),
      region: 0,
      country: 0,
    }))
      .filter(({ phrase }) => phrase.words.length > 0),
  ];
}

function leastStrength({ kind, displayName }: Skill, { quote }: Requirement): number {
  if (kind === "language") return asksForFluency(displayName, quote) ? Strength.work : 0;
  return asksForMastery(quote) ? Strength.list : 0;
}

/** Whether the places that the resume gives for a licence include the one asked for. */
export function validityOf({ skill, region, country }: Alternative, words: Uint32Array, at: number): number {
  if (!region && !country) return Validity.here;
  // People name the state of a licence, but its country only when that is another.
  let validity: number = region ? Validity.unstated : Validity.here;
  for (let i = at + words[at + Header.licencesAt]!; i < at + words[at + Header.signatureAt]!; i += 3) {
    if (words[i] !== skill?.index) continue;
    const isSameCountry = !country || words[i + 2] === country;
    if (isSameCountry && (!region || words[i + 1] === region)) return Validity.here;
    if (!isSameCountry || words[i + 1] !== 0) validity = Validity.elsewhere;
  }
  return validity;
}

function yearsCredit(months: number, asked: number): number {
  return months >= asked ? 1 : WITHOUT_YEARS + (1 - WITHOUT_YEARS) * months / asked;
}

/** @param share How much the skill has of the years and the place that are asked for. */
function skillGrade(strength: number, share: number): number {
  const status = strength >= Strength.beginner && share === 1
    ? Status.met
    : strength > Strength.unclear
    ? Status.partial
    : Status.unknown;
  return gradeOf(status, strength / Strength.work * share);
}

function notNarrowed(grade: number): number {
  return gradeOf(Math.min(Status.partial, grade >>> STATUS_SHIFT), (grade & CREDIT_MASK) / FULL_CREDIT * NOT_NARROWED);
}

function bitCount(bits: number): number {
  let count = 0;
  for (; bits !== 0; bits &= bits - 1) count++;
  return count;
}

/** More terms never give less credit, so a signature's false claims can only raise it. */
function phraseCredit({ words, pairs }: PhraseTerms, wording: Wording): number {
  if (pairs.length === 0) return wording.has(words[0]!) ? 1 : 0;
  let found = 0;
  for (let i = 0; i < pairs.length; i++) {
    // The words add nothing to a true pair, but they expose most of a signature's false ones.
    if (wording.has(pairs[i]!) && wording.has(words[i]!) && wording.has(words[i + 1]!)) found++;
  }
  return found === pairs.length ? 1 : found * 2 >= pairs.length ? PART_OF_PHRASE : 0;
}
