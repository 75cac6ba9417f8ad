import type { Requirement } from "../advert/advert.ts";
import type { Skill } from "../skills/skill.ts";
import type { Job } from "./fit.ts";
import {
  Header,
  SKILL_INDEX_SHIFT,
  SKILL_MONTHS_MASK,
  SKILL_STRENGTH_MASK,
  SKILL_STRENGTH_SHIFT,
  Strength,
} from "./layout.ts";
import { type PhraseTerms, phraseTerms } from "./terms.ts";
import { isQualification } from "./weights.ts";

/** What a skill is worth with none of the years that are asked for; the rest is earned month by month. */
const WITHOUT_YEARS = 0.7;
/** What a longer phrase is worth when at least half of it is there. */
const PART_OF_PHRASE = 0.5;
/** This many of a role's typical skills, used at work, are full evidence of such work. */
const TYPICAL_ENOUGH = 5;
/** One bit each. */
const MOST_TYPICAL = 30;

/** The wording of a resume, or a signature that stands for it. */
export interface Wording {
  has(term: number): boolean;
}

/** What one skill does for a job. */
interface Use {
  /** The requirements that it meets. */
  requirements: number[];
  /** A bit for each typical skill of the role that it stands for. */
  typical: number;
}

/** Meets one job's requirements with one candidate after another. The results stay in its fields until the next. */
export class SkillMatch {
  /** For each requirement, from 0 to 1. */
  readonly credits: Float64Array;
  /** The weighted credits of the skills and of the qualifications, and the most that each can be. */
  skills = 0;
  qualifications = 0;
  readonly skillWeight: number;
  readonly qualificationWeight: number;
  /** How far the skills are those of the advert's role, from 0 to 1. */
  typical = 0;
  /** Whether a phrase earned any of the credit. */
  usedWording = false;
  /** All that is ever asked of a resume's wording. */
  readonly terms: ReadonlySet<number>;

  /** By requirement. Each has its weight in one of the two lists, and 0 in the other. */
  readonly #skillWeights: Float64Array;
  readonly #qualificationWeights: Float64Array;
  readonly #months: Float64Array;
  readonly #phrases: (PhraseTerms & { requirement: number })[];
  /** By skill index: a position in `#uses` counted from 1, or 0 for the many skills that this job has no use for. */
  readonly #useOf: Uint16Array;
  readonly #uses: Use[] = [];

  constructor({ advert: { requirements, familyIds }, taxonomy }: Job) {
    this.#skillWeights = Float64Array.from(requirements, (one) => isQualification(one) ? 0 : one.weight);
    this.#qualificationWeights = Float64Array.from(requirements, (one) => isQualification(one) ? one.weight : 0);
    this.skillWeight = this.#skillWeights.reduce((a, b) => a + b, 0);
    this.qualificationWeight = this.#qualificationWeights.reduce((a, b) => a + b, 0);
    this.#months = Float64Array.from(requirements, monthsAsked);
    this.credits = new Float64Array(requirements.length);
    this.#phrases = requirements.flatMap(({ phrases = [] }, requirement) =>
      phrases.map((phrase) => ({ ...phraseTerms(phrase), requirement })).filter(({ words }) => words.length > 0)
    );
    this.terms = new Set(this.#phrases.flatMap(({ words, pairs }) => [...words, ...pairs]));

    this.#useOf = new Uint16Array(taxonomy.skills.length);
    const useOf = ({ index }: Skill) =>
      this.#uses[(this.#useOf[index] ||= this.#uses.push({ requirements: [], typical: 0 })) - 1]!;
    const alternatives = requirements.map(({ skillIds }) => skillIds.flatMap((id) => taxonomy.skill(id) ?? []));
    alternatives.forEach((skills, requirement) =>
      skills.forEach((skill) => useOf(skill).requirements.push(requirement))
    );

    // A typical skill that one of several alternatives brings must not make that alternative the better one.
    const typical = new Set(familyIds.flatMap((id) => taxonomy.family(id)?.typicalSkills ?? []));
    [...typical].slice(0, MOST_TYPICAL).forEach((skill, bit) => {
      const brings = (one: Skill) => one === skill || taxonomy.implied(one).includes(skill);
      const choices = alternatives.filter((skills) => skills.length > 1 && skills.some(brings));
      for (const one of [skill, ...choices.flat()]) useOf(one).typical |= 1 << bit;
    });
  }

  hasAnyPhrase(wording: Wording): boolean {
    return this.#phrases.some((phrase) => phraseCredit(phrase, wording) > 0);
  }

  match(words: Uint32Array, at: number, wording: Wording): void {
    const credits = this.credits, useOf = this.#useOf, months = this.#months, phrases = this.#phrases;
    for (let r = 0; r < credits.length; r++) credits[r] = 0;
    let atWork = 0, inProse = 0;
    for (let i = at + Header.size, end = i + words[at + Header.skills]!; i < end; i++) {
      const word = words[i]!, use = useOf[word >>> SKILL_INDEX_SHIFT]!;
      if (use === 0) continue;
      const { requirements, typical } = this.#uses[use - 1]!,
        strength = word >>> SKILL_STRENGTH_SHIFT & SKILL_STRENGTH_MASK;
      // A list is too easy to write to make up for a career elsewhere.
      if (strength > Strength.list) inProse |= typical;
      if (strength >= Strength.oldestWork) atWork |= typical;
      for (let j = 0; j < requirements.length; j++) {
        const r = requirements[j]!;
        credits[r] = Math.max(credits[r]!, skillCredit(strength, word & SKILL_MONTHS_MASK, months[r]!));
      }
    }
    this.typical = Math.min(1, (bitCount(atWork) + bitCount(inProse)) / 2 / TYPICAL_ENOUGH);

    this.usedWording = false;
    for (let p = 0; p < phrases.length; p++) {
      const phrase = phrases[p]!, credit = phraseCredit(phrase, wording);
      if (credit > credits[phrase.requirement]!) credits[phrase.requirement] = credit, this.usedWording = true;
    }

    const skillWeights = this.#skillWeights, qualificationWeights = this.#qualificationWeights;
    let skills = 0, qualifications = 0;
    for (let r = 0; r < credits.length; r++) {
      skills += credits[r]! * skillWeights[r]!;
      qualifications += credits[r]! * qualificationWeights[r]!;
    }
    this.skills = skills;
    this.qualifications = qualifications;
  }
}

function bitCount(bits: number): number {
  let count = 0;
  for (; bits !== 0; bits &= bits - 1) count++;
  return count;
}

/** The months of use that a requirement asks for, as far as the features can count. */
export function monthsAsked({ minYears = 0 }: Requirement): number {
  return Math.min(SKILL_MONTHS_MASK, minYears * 12);
}

/** What a skill of this strength and length of use is worth, from 0 to 1. */
export function skillCredit(strength: number, months: number, asked: number): number {
  const years = months >= asked ? 1 : WITHOUT_YEARS + (1 - WITHOUT_YEARS) * months / asked;
  return strength / Strength.work * years;
}

/** More terms never give less credit, so a signature's false claims can only raise it. */
export function phraseCredit({ words, pairs }: PhraseTerms, wording: Wording): number {
  if (pairs.length === 0) return wording.has(words[0]!) ? 1 : 0;
  let found = 0;
  for (let i = 0; i < pairs.length; i++) {
    // The words add nothing to a true pair, but they expose most of a signature's false ones.
    if (wording.has(pairs[i]!) && wording.has(words[i]!) && wording.has(words[i + 1]!)) found++;
  }
  return found === pairs.length ? 1 : found * 2 >= pairs.length ? PART_OF_PHRASE : 0;
}
