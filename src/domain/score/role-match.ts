import { isProfessional } from "../advert/licence.ts";
import type { RoleReading } from "../resume/profile.ts";
import type { Skill } from "../skills/skill.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { assistsInWork } from "../titles/seniority.ts";
import type { Job } from "./fit.ts";
import { Header, RoleFlag, RoleWord } from "./layout.ts";
import { titleTerms } from "./terms.ts";

/** The least likeness of two titles, by how their families are related. */
export const Likeness = { same: 0.95, guessed: 0.5, neighbour: 0.45, field: 0.2 } as const;
/** What is left of that when only a generic word placed the role's title. */
const VAGUE = 0.6;
/** Titles of different families stay below those of one family. */
const OTHER_FAMILY_AT_MOST = 0.94;
/** A nurse recruiter shares a topic with a nurse, and little work: what is left of the meaning across fields. */
const ELSEWHERE = 0.6;
/** What is left of work without the job's licence: a paralegal's for a lawyer's job, and then work in another field. */
const UNLICENSED = 0.76, UNLICENSED_ELSEWHERE = 0.35;
/** The part of shared words, beside meaning; and what the very same words are worth, be they ever so unknown. */
const BY_WORDS = 0.1, SAME_WORDS = 0.97;
/** A title that people give themselves proves less than one that they held. */
const HEADLINE_ALONE = 0.7;
/** Roles that ended this close to the latest were held beside it. */
const AT_ONCE_MONTHS = 1;
const FRESH_MONTHS = 12, FADE_MONTHS = 120, FADED = 0.55;
/** Months in related work and in other work, as a share of months in like work. */
const RELATED_MONTHS = 0.6, OTHER_MONTHS = 0.1;
export const LIKE_WORK = 0.6, RELATED_WORK = 0.35;
/** From here on a role is the job's own work, as a specialty of it is. */
const OWN_WORK = 0.72;

/** A hash has 30 bits, so the next one marks a topic, which its weight follows. */
const TOPIC = 1 << 30, WEIGHT_BITS = 10, FULL_WEIGHT = (1 << WEIGHT_BITS) - 1;
/** Two words that no topic reaches: the title is an assistant's, and it says what the work is about. */
const ASSISTS = 0x7fffffff, HAS_SUBJECT = 0x7ffffffe;

/** Holds one job's role against one career after another. The results stay in its fields until the next. */
export class RoleMatch {
  /** The likeness of the best role, faded by the time since it ended. */
  best = 0;
  /** Which role that is, in packed order; -1 when none is at all alike. */
  bestRole = -1;
  /** The likeness of that role before fading. */
  likeness = 0;
  /** The likeness of what the person does now, by the latest roles or the headline. */
  current = 0;
  /** How much of the career counts as experience for this job, from 0 to 1. */
  share = 0;
  /** How much of the dated career was the job's own work, and not related work or assisting in it, from 0 to 1. */
  sameShare = 0;
  /** Whether any title could be placed or shares a word with the advert's. */
  known = false;
  readonly titleTerms: number[];
  /** By family index plus 1. */
  readonly #kinshipOf: Float64Array;
  /** By family index plus 1: 1 when its work needs none of the licences that the job's does. */
  readonly #isUnlicensed: Uint8Array;
  /** By topic: how near it is to the advert's title, for each step of a packed weight. */
  readonly #closeness: Float64Array;
  /** Whether the advert's family is beyond doubt. */
  readonly #isSure: boolean;
  readonly #wantsAssistant: boolean;

  constructor({ advert: { title, familyIds, vagueTitle: vague = false }, taxonomy }: Job) {
    const wanted = familyIds.flatMap((id) => taxonomy.family(id) ?? []);
    const { topics } = taxonomy.meanings, meaning = taxonomy.meanings.of(title, { families: wanted, vague });
    this.#isSure = wanted.length > 0 && !vague;
    this.#wantsAssistant = assistsInWork(title);
    this.titleTerms = titleTerms(title);
    this.#closeness = Float64Array.from({ length: topics.count }, (_, i) => topics.closeness(i, meaning) / FULL_WEIGHT);
    this.#kinshipOf = new Float64Array(taxonomy.families.length + 1);
    this.#isUnlicensed = new Uint8Array(taxonomy.families.length + 1);
    const needed = wanted.map(({ typicalSkills }) => typicalSkills.find((one) => isProfessional(one, taxonomy)));
    for (const family of taxonomy.families) {
      const lacks = (licence?: Skill) => licence && !family.typicalSkills.includes(licence);
      if (needed.length > 0 && needed.every(lacks)) this.#isUnlicensed[family.index + 1] = 1;
      this.#kinshipOf[family.index + 1] = Math.max(
        0,
        ...wanted.map(({ id, neighbours, field }) => {
          if (id === family.id) return vague ? Likeness.guessed : Likeness.same;
          if (neighbours.includes(family.id)) return Likeness.neighbour;
          return field === family.field ? Likeness.field : 0;
        }),
      );
    }
  }

  match(words: Uint32Array, at: number): void {
    const kinshipOf = this.#kinshipOf, unlicensed = this.#isUnlicensed;
    const closeness = this.#closeness, wantedTerms = this.titleTerms;
    let best = 0, bestRole = -1, bestLikeness = 0, current = -1, headline = 0, known = false;
    // Months are counted back from the latest role's end, so that jobs held at once count once.
    let same = 0, sameReach = 0, like = 0, likeReach = 0, related = 0, relatedReach = 0, all = 0, allReach = 0;
    let i = at + Header.size + words[at + Header.skills]!;
    for (let role = 0, roles = words[at + Header.roles]!; role < roles; role++) {
      const families = words[i + RoleWord.families]!, period = words[i + RoleWord.period]!;
      const shape = words[i + RoleWord.shape]!, termCount = shape & 0xffff;
      let shared = 0, terms = 0, alike = 0, assists = false, hasSubject = false;
      i += RoleWord.size;
      for (const end = i + termCount; i < end; i++) {
        const word = words[i]!;
        if (word === ASSISTS) assists = true;
        else if (word === HAS_SUBJECT) hasSubject = true;
        else if (word & TOPIC) alike += closeness[(word ^ TOPIC) >>> WEIGHT_BITS]! * (word & FULL_WEIGHT);
        else {
          terms++;
          for (let t = 0; t < wantedTerms.length; t++) if (word === wantedTerms[t]) shared++;
        }
      }

      const isVague = (shape & RoleFlag.vague) !== 0;
      const kinship = Math.max(kinshipOf[families >>> 16]!, kinshipOf[families & 0xffff]!) * (isVague ? VAGUE : 1);
      const areSure = this.#isSure && families !== 0 && !isVague, second = families & 0xffff;
      const isUnlicensed = areSure && unlicensed[families >>> 16] === 1 && (second === 0 || unlicensed[second] === 1);
      const overlap = shared && 2 * shared / (terms + wantedTerms.length);
      const isPlaced = families !== 0 || shared > 0 || hasSubject;
      let likeness = isPlaced ? likenessOf(kinship, areSure && kinship === 0 ? alike * ELSEWHERE : alike, overlap) : 0;
      if (isUnlicensed) likeness *= kinship > 0 ? UNLICENSED : UNLICENSED_ELSEWHERE;
      // Where the families are in doubt, the same words are the best evidence.
      if (!areSure) likeness = Math.max(likeness, SAME_WORDS * overlap * overlap * overlap);
      known ||= isPlaced;

      const ago = period >>> 16, reach = ago + (period & 0xffff);
      if (shape & RoleFlag.headline) headline = likeness;
      else if (isPlaced && (current < 0 || ago <= AT_ONCE_MONTHS)) {
        current = Math.max(current, likeness);
      }
      const fading = 1 - (1 - FADED) * Math.min(1, Math.max(0, ago - FRESH_MONTHS) / FADE_MONTHS);
      const value = likeness * (shape & RoleFlag.headline ? HEADLINE_ALONE : fading);
      if (value > best) best = value, bestRole = role, bestLikeness = likeness;

      if (reach > allReach) all += reach - Math.max(ago, allReach), allReach = reach;
      if (likeness >= RELATED_WORK && reach > relatedReach) {
        related += reach - Math.max(ago, relatedReach), relatedReach = reach;
      }
      if (likeness >= LIKE_WORK && reach > likeReach) like += reach - Math.max(ago, likeReach), likeReach = reach;
      if (likeness >= OWN_WORK && reach > sameReach && (!assists || this.#wantsAssistant)) {
        same += reach - Math.max(ago, sameReach), sameReach = reach;
      }
    }
    this.best = best;
    this.bestRole = bestRole;
    this.likeness = bestLikeness;
    this.current = Math.max(current, headline * HEADLINE_ALONE);
    this.known = known;
    this.sameShare = all && same / all;
    this.share = all > 0 ? (like + RELATED_MONTHS * (related - like) + OTHER_MONTHS * (all - related)) / all : best;
  }
}

/** The likeness of two titles. Their families give the least of it; meaning and words close the remaining distance. */
function likenessOf(kinship: number, alike: number, overlap: number): number {
  const closed = (1 - BY_WORDS) * Math.min(1, alike) + BY_WORDS * overlap;
  if (kinship >= Likeness.same) return kinship + (1 - kinship) * (overlap === 1 ? 1 : closed);
  return kinship + (OTHER_FAMILY_AT_MOST - kinship) * closed;
}

/** A title as the words of a packed role: the hashes of its own words, its topics, and whether it is an assistant's. */
export function packTitle(title: string, { role, taxonomy }: { role: RoleReading; taxonomy: Taxonomy }): number[] {
  const families = role.families.flatMap((id) => taxonomy.family(id) ?? []);
  const { meanings } = taxonomy, meaning = meanings.of(title, { families, vague: role.vague });
  const words = titleTerms(title);
  for (const [topic, weight] of meaning) words.push(TOPIC | topic << WEIGHT_BITS | Math.round(weight * FULL_WEIGHT));
  if (meanings.topics.subjectOf(meaning) !== undefined) words.push(HAS_SUBJECT);
  if (assistsInWork(title)) words.push(ASSISTS);
  return words;
}
