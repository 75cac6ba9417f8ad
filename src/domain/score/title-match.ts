/*
 * A role's title as 32-bit words:
 *
 *   its flags and the number of its topics | each topic with its weight | the hashes of its own words
 */
import { isProfessional } from "../advert/licence.ts";
import type { RoleReading } from "../resume/profile.ts";
import type { Skill } from "../skills/skill.ts";
import type { Taxonomy } from "../taxonomy.ts";
import type { RoleFamily } from "../titles/role-family.ts";
import { assistsInWork } from "../titles/seniority.ts";
import type { Job } from "./fit.ts";
import { RoleFlag, RoleWord } from "./layout.ts";
import { titleTerms } from "./terms.ts";

const TOPIC_COUNT = 0xff, ASSISTS = 1 << 8, HAS_SUBJECT = 1 << 9;
const WEIGHT_BITS = 10, FULL_WEIGHT = (1 << WEIGHT_BITS) - 1;

/** The least likeness of two titles, by how their families are related. Meaning and words close the rest. */
export const Likeness = { same: 0.95, guessed: 0.5, neighbour: 0.45, field: 0.2 } as const;
/** What is left of that when only a generic word placed the role's title. */
const VAGUE = 0.8;
/** Titles of different families stay below those of one family. */
const OTHER_FAMILY_AT_MOST = 0.94;
/** A nurse recruiter shares a topic with a nurse, and little work: what is left of the meaning across fields. */
const ELSEWHERE = 0.6;
/** What is left of work without the job's licence, such as a paralegal's for a lawyer's job; and in another field. */
const UNLICENSED = 0.76, UNLICENSED_ELSEWHERE = 0.35;
/** How much of the rest the same meaning closes, and the same words. Both together close it before either is whole. */
const BY_MEANING = 0.75, BY_WORDS = 0.6, BY_ASSISTANTS_WORDS = 0.2;
/** What the very same words are worth where a family is in doubt. */
const SAME_WORDS = 0.97;
/** From here on a role is the job's own work, as a specialty of it is. */
const OWN_WORK = 0.66;

/** The words that follow a packed role. */
export function packTitle(title: string, { role, taxonomy }: { role: RoleReading; taxonomy: Taxonomy }): number[] {
  const families = role.families.flatMap((id) => taxonomy.family(id) ?? []);
  const { meanings } = taxonomy, meaning = meanings.of(title, { families, vague: role.vague });
  const hasSubject = meanings.topics.subjectOf(meaning) !== undefined;
  return [
    meaning.size | (assistsInWork(title) ? ASSISTS : 0) | (hasSubject ? HAS_SUBJECT : 0),
    ...[...meaning].map(([topic, weight]) => topic << WEIGHT_BITS | Math.round(weight * FULL_WEIGHT)),
    ...titleTerms(title),
  ];
}

/** Holds one job's title against one role after another. The results stay in its fields until the next. */
export class TitleMatch {
  /** From 0 to 1. */
  likeness = 0;
  /** Whether the title has a family or a subject, or shares a word with the advert's. */
  isPlaced = false;
  /** Whether the role is the job's own work, and not related work or assisting in it. */
  isOwnWork = false;
  /** Whether that rests on no guess at either title's family, or on the very same words. */
  isSure = false;
  readonly terms: number[];

  /** These two are by family index plus 1. The second is 1 for work that goes without the job's licence. */
  readonly #kinshipOf: Float64Array;
  readonly #isUnlicensed: Uint8Array;
  /** By topic: how near it is to the advert's title, for each step of a packed weight. */
  readonly #closeness: Float64Array;
  /** Whether the advert's family is beyond doubt. */
  readonly #isPlain: boolean;
  readonly #wantsAssistant: boolean;

  constructor({ advert: { title, familyIds, vagueTitle: vague = false }, taxonomy }: Job) {
    const wanted = familyIds.flatMap((id) => taxonomy.family(id) ?? []);
    const { topics } = taxonomy.meanings, meaning = taxonomy.meanings.of(title, { families: wanted, vague });
    const licences = wanted.map(({ typicalSkills }) => typicalSkills.find((one) => isProfessional(one, taxonomy)));
    this.terms = titleTerms(title);
    this.#isPlain = wanted.length > 0 && !vague;
    this.#wantsAssistant = assistsInWork(title);
    this.#closeness = Float64Array.from({ length: topics.count }, (_, i) => topics.closeness(i, meaning) / FULL_WEIGHT);
    this.#kinshipOf = Float64Array.of(0, ...taxonomy.families.map((family) => kinshipOf(family, { wanted, vague })));
    // A role's second family is mostly absent, and must not excuse the first.
    this.#isUnlicensed = Uint8Array.of(1, ...taxonomy.families.map((family) => lacksAll(family, licences) ? 1 : 0));
  }

  /** Judges the role that begins at `words[at]`. */
  match(words: Uint32Array, at: number): void {
    const closeness = this.#closeness, wanted = this.terms;
    const families = words[at + RoleWord.families]!, shape = words[at + RoleWord.shape]!;
    const facts = words[at + RoleWord.size]!, end = at + RoleWord.size + (shape & 0xffff);
    let i = at + RoleWord.size + 1, alike = 0, shared = 0;
    const termsAt = i + (facts & TOPIC_COUNT);
    for (; i < termsAt; i++) alike += closeness[words[i]! >>> WEIGHT_BITS]! * (words[i]! & FULL_WEIGHT);
    for (; i < end; i++) for (let t = 0; t < wanted.length; t++) if (words[i] === wanted[t]) shared++;

    const first = families >>> 16, second = families & 0xffff, isVague = (shape & RoleFlag.vague) !== 0;
    const areSure = this.#isPlain && families !== 0 && !isVague;
    const kinship = Math.max(this.#kinshipOf[first]!, this.#kinshipOf[second]!) * (isVague ? VAGUE : 1);
    const isUnlicensed = areSure && this.#isUnlicensed[first] === 1 && this.#isUnlicensed[second] === 1;
    const overlap = shared && 2 * shared / (end - termsAt + wanted.length);
    const byMeaning = Math.min(1, areSure && kinship === 0 ? alike * ELSEWHERE : alike);
    // An assistant shares all the words of the one whom she assists.
    const assists = !this.#wantsAssistant && (facts & ASSISTS) !== 0;
    const closed = Math.min(1, BY_MEANING * byMeaning + (assists ? BY_ASSISTANTS_WORDS : BY_WORDS) * overlap);

    let likeness = kinship >= Likeness.same
      ? kinship + (1 - kinship) * (overlap === 1 ? 1 : closed)
      : kinship + (OTHER_FAMILY_AT_MOST - kinship) * closed;
    if (!areSure) likeness = Math.max(likeness, SAME_WORDS * overlap * overlap * overlap);
    if (isUnlicensed) likeness *= kinship > 0 ? UNLICENSED : UNLICENSED_ELSEWHERE;
    this.isPlaced = families !== 0 || shared > 0 || (facts & HAS_SUBJECT) !== 0;
    this.likeness = this.isPlaced ? likeness : 0;
    this.isSure = areSure || overlap === 1;
    this.isOwnWork = this.likeness >= OWN_WORK && !isUnlicensed && !assists;
  }
}

function kinshipOf(family: RoleFamily, { wanted, vague }: { wanted: RoleFamily[]; vague: boolean }): number {
  if (wanted.includes(family)) return vague ? Likeness.guessed : Likeness.same;
  if (wanted.some(({ neighbours }) => neighbours.includes(family.id))) return Likeness.neighbour;
  return wanted.some(({ field }) => field === family.field) ? Likeness.field : 0;
}

/** A job of two families needs a licence only if both do. */
function lacksAll({ typicalSkills }: RoleFamily, licences: (Skill | undefined)[]): boolean {
  return licences.every((licence) => licence && !typicalSkills.includes(licence));
}
