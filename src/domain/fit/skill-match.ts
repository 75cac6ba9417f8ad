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
import { phraseTerms } from "./terms.ts";
import { isQualification } from "./weights.ts";

/** What a skill is worth with none of the years that are asked for; the rest is earned month by month. */
const WITHOUT_YEARS = 0.6;
/** What a longer phrase is worth when at least half of it is there. */
const PART_OF_PHRASE = 0.5;
/** This many of a role's typical skills, used at work, are full evidence of such work. */
const TYPICAL_ENOUGH = 5;

/** The wording of a resume, or a signature that stands for it. */
export interface Wording {
  has(term: number): boolean;
}

interface Wanted {
  slots: Int32Array;
  phrases: ReturnType<typeof phraseTerms>[];
  months: number;
  weight: number;
  isQualification: boolean;
}

/** Meets one job's requirements with one candidate after another. The results stay in its fields until the next. */
export class SkillMatch {
  /** For each requirement, from 0 to 1. */
  readonly credits: Float64Array;
  /** The weighted credits of the skills and of the qualifications, and the most that each can be. */
  skills = 0;
  qualifications = 0;
  readonly skillWeight: number = 0;
  readonly qualificationWeight: number = 0;
  /** How far the skills are those of the advert's role, from 0 to 1. */
  typical = 0;
  /** Whether a phrase earned any of the credit. */
  usedWording = false;

  readonly #wanted: Wanted[];
  /** Each is a set of alternatives, which counts once. */
  readonly #typicalSets: Int32Array[];
  /** By skill index. Slot 0 takes every skill that this job has no use for. */
  readonly #slotOf: Uint16Array;
  readonly #held: Uint32Array;

  constructor({ advert, taxonomy }: Job) {
    const slotOf = this.#slotOf = new Uint16Array(taxonomy.skills.length);
    let slots = 1;
    const slotsOf = (skills: Skill[]) => Int32Array.from(skills, ({ index }) => slotOf[index] ||= slots++);
    const alternatives = advert.requirements.map(({ skillIds }) => skillIds.flatMap((id) => taxonomy.skill(id) ?? []));

    this.#wanted = advert.requirements.map((requirement, i) => ({
      slots: slotsOf(alternatives[i]!),
      phrases: (requirement.phrases ?? []).map(phraseTerms).filter(({ words }) => words.length > 0),
      months: Math.min(SKILL_MONTHS_MASK, (requirement.minYears ?? 0) * 12),
      weight: requirement.weight,
      isQualification: isQualification(requirement),
    }));
    for (const { weight, isQualification } of this.#wanted) {
      if (isQualification) this.qualificationWeight += weight;
      else this.skillWeight += weight;
    }

    // A typical skill that one of several alternatives brings must not make that alternative the better one.
    const choices = alternatives.filter((skills) => skills.length > 1);
    const typical = new Set(advert.familyIds.flatMap((id) => taxonomy.family(id)?.typicalSkills ?? []));
    this.#typicalSets = [...typical].map((skill) => {
      const bringing = choices.filter((skills) =>
        skills.some((one) => one === skill || taxonomy.implied(one).includes(skill))
      );
      return slotsOf([skill, ...bringing.flat()]);
    });
    this.#held = new Uint32Array(slots);
    this.credits = new Float64Array(this.#wanted.length);
  }

  match(words: Uint32Array, at: number, wording: Wording): void {
    const held = this.#held, slotOf = this.#slotOf, wanted = this.#wanted;
    for (let slot = 1; slot < held.length; slot++) held[slot] = 0;
    for (let i = at + Header.size, end = i + words[at + Header.skills]!; i < end; i++) {
      const word = words[i]!;
      held[slotOf[word >>> SKILL_INDEX_SHIFT]!] = word & (1 << SKILL_INDEX_SHIFT) - 1;
    }

    let skills = 0, qualifications = 0;
    this.usedWording = false;
    for (let r = 0; r < wanted.length; r++) {
      const { slots, phrases, months, weight, isQualification } = wanted[r]!;
      let credit = 0;
      for (let i = 0; i < slots.length; i++) {
        const word = held[slots[i]!]!;
        if (word === 0) continue;
        credit = Math.max(credit, skillCredit(word >>> SKILL_STRENGTH_SHIFT, word & SKILL_MONTHS_MASK, months));
      }
      for (let i = 0; i < phrases.length && credit < 1; i++) {
        const byWording = phraseCredit(phrases[i]!, wording);
        if (byWording > credit) credit = byWording, this.usedWording = true;
      }
      this.credits[r] = credit;
      if (isQualification) qualifications += credit * weight;
      else skills += credit * weight;
    }
    this.skills = skills;
    this.qualifications = qualifications;
    this.typical = this.#typicalShare();
  }

  #typicalShare(): number {
    const held = this.#held, sets = this.#typicalSets;
    let shown = 0;
    for (let s = 0; s < sets.length; s++) {
      const slots = sets[s]!;
      let strength = 0;
      for (let i = 0; i < slots.length; i++) {
        strength = Math.max(strength, held[slots[i]!]! >>> SKILL_STRENGTH_SHIFT & SKILL_STRENGTH_MASK);
      }
      if (strength > 0) shown += strength >= Strength.oldestWork ? 1 : 0.5;
    }
    return Math.min(1, shown / TYPICAL_ENOUGH);
  }
}

/** What a skill of this strength and length of use is worth, from 0 to 1. */
export function skillCredit(strength: number, months: number, monthsAsked: number): number {
  const years = months >= monthsAsked ? 1 : WITHOUT_YEARS + (1 - WITHOUT_YEARS) * months / monthsAsked;
  return strength / Strength.work * years;
}

/** More terms never give less credit, so a signature's false claims can only raise it. */
export function phraseCredit({ words, pairs }: ReturnType<typeof phraseTerms>, wording: Wording): number {
  if (pairs.length === 0) return wording.has(words[0]!) ? 1 : 0;
  let found = 0;
  for (let i = 0; i < pairs.length; i++) {
    // The words add nothing to a true pair, but they expose most of a signature's false ones.
    if (wording.has(pairs[i]!) && wording.has(words[i]!) && wording.has(words[i + 1]!)) found++;
  }
  return found === pairs.length ? 1 : found * 2 >= pairs.length ? PART_OF_PHRASE : 0;
}
