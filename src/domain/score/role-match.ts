import type { Job } from "./fit.ts";
import { Header, RoleFlag, RoleWord } from "./layout.ts";
import { titleTerms } from "./terms.ts";

/** How like the advert's role a family is. Words that the two titles share close part of the remaining distance. */
export const Likeness = { same: 0.95, guessed: 0.85, neighbour: 0.65, field: 0.45 } as const;
/** What is left of that when only a generic word placed a title. */
const VAGUE = 0.8;
/** What sharing every word of the advert's title is worth by itself, and how much of the distance it closes otherwise. */
const BY_WORDS = 0.97, WORDS_CLOSE = 0.8;
/** A title that people give themselves proves less than one that they held. */
const HEADLINE_ALONE = 0.7;
/** Roles that ended this close to the latest were held beside it. */
const AT_ONCE_MONTHS = 1;
const FRESH_MONTHS = 12, FADE_MONTHS = 120, FADED = 0.55;
/** Months in related work and in other work, as a share of months in like work. */
const RELATED_MONTHS = 0.6, OTHER_MONTHS = 0.1;
export const LIKE_WORK = 0.6, RELATED_WORK = 0.35;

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
  /** Whether any title could be placed or shares a word with the advert's. */
  known = false;
  readonly titleTerms: number[];
  /** By family index plus 1. */
  readonly #likenessOf: Float64Array;
  /** Whether the advert's family is beyond doubt. */
  readonly #isSure: boolean;

  constructor({ advert, taxonomy }: Job) {
    const wanted = advert.familyIds.flatMap((id) => taxonomy.family(id) ?? []);
    this.#isSure = wanted.length > 0 && !advert.vagueTitle;
    this.titleTerms = titleTerms(advert.title);
    this.#likenessOf = new Float64Array(taxonomy.families.length + 1);
    for (const family of taxonomy.families) {
      this.#likenessOf[family.index + 1] = Math.max(
        0,
        ...wanted.map(({ id, neighbours, field }) => {
          if (id === family.id) return advert.vagueTitle ? Likeness.guessed : Likeness.same;
          if (neighbours.includes(family.id)) return Likeness.neighbour;
          return field === family.field ? Likeness.field : 0;
        }),
      );
    }
  }

  match(words: Uint32Array, at: number): void {
    const likenessOf = this.#likenessOf, wantedTerms = this.titleTerms;
    let best = 0, bestRole = -1, bestLikeness = 0, current = -1, headline = 0, known = false;
    // Months are counted back from the latest role's end, so that jobs held at once count once.
    let like = 0, likeReach = 0, related = 0, relatedReach = 0, all = 0, allReach = 0;
    let i = at + Header.size + words[at + Header.skills]!;
    for (let role = 0, roles = words[at + Header.roles]!; role < roles; role++) {
      const families = words[i + RoleWord.families]!, period = words[i + RoleWord.period]!;
      const shape = words[i + RoleWord.shape]!, termCount = shape & 0xffff;
      let shared = 0;
      i += RoleWord.size;
      for (const end = i + termCount; i < end; i++) {
        for (let t = 0; t < wantedTerms.length; t++) if (words[i] === wantedTerms[t]) shared++;
      }

      let likeness = Math.max(likenessOf[families >>> 16]!, likenessOf[families & 0xffff]!);
      if (shape & RoleFlag.vague) likeness *= VAGUE;
      // A nurse recruiter shares a word with a nurse, and no work.
      const isElsewhere = this.#isSure && families !== 0 && likeness === 0 && !(shape & RoleFlag.vague);
      if (shared > 0 && !(isElsewhere && shared < wantedTerms.length)) {
        const overlap = 2 * shared / (termCount + wantedTerms.length);
        const closed = likeness >= Likeness.same ? overlap : likeness > 0 ? overlap * WORDS_CLOSE : 0;
        likeness = Math.max(likeness + (1 - likeness) * closed, BY_WORDS * overlap * overlap);
      }
      known ||= families !== 0 || shared > 0;

      const ago = period >>> 16, reach = ago + (period & 0xffff);
      if (shape & RoleFlag.headline) headline = likeness;
      else if ((families !== 0 || shared > 0) && (current < 0 || ago <= AT_ONCE_MONTHS)) {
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
    }
    this.best = best;
    this.bestRole = bestRole;
    this.likeness = bestLikeness;
    this.current = Math.max(current, headline * HEADLINE_ALONE);
    this.known = known;
    this.share = all > 0 ? (like + RELATED_MONTHS * (related - like) + OTHER_MONTHS * (all - related)) / all : best;
  }
}
