import { SENIORITIES } from "../titles/role-family.ts";
import type { Job } from "./fit.ts";
import { Header, ROLE_RANK_SHIFT, RoleFlag, RoleWord } from "./layout.ts";
import { TitleMatch } from "./title-match.ts";

/** A title that people give themselves proves less than one that they held. */
const HEADLINE_ALONE = 0.7;
/** Roles that ended this close to the latest were held beside it. */
export const AT_ONCE_MONTHS = 1;
/**
 * The headline, or else the job that is listed first, says which work is the main one. Present work beside it keeps
 * this much of its lead, unless the main work is at least as alike as the second number.
 */
const SIDE_WORK = 0.5, NEARLY_SAME = 0.8;
const FRESH_MONTHS = 12, FADE_MONTHS = 120, FADED = 0.55;
/** Months in related work and in other work, as a share of months in like work. */
const RELATED_MONTHS = 0.6, OTHER_MONTHS = 0.1;
export const LIKE_WORK = 0.6, RELATED_WORK = 0.35;

/** What a career's titles say, as `RoleMatch` gives it. */
export type Titles = Pick<RoleMatch, "best" | "current" | "known">;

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
  /** Whether that is lowered because the resume leads with other work. */
  isSideWork = false;
  /** How much of the career counts as experience for this job, from 0 to 1. */
  share = 0;
  /** How much of the dated career was the job's own work, and not related work or assisting in it, from 0 to 1. */
  sameShare = 0;
  /** The same, by the titles that leave no doubt. */
  sureShare = 0;
  /** How much of the dated career was like or related work at the rank in which the years are asked for. */
  rankShare = 0;
  /** Whether any title could be placed or shares a word with the advert's. */
  known = false;
  readonly title: TitleMatch;
  readonly #rank: number;

  constructor(job: Job) {
    this.title = new TitleMatch(job);
    this.#rank = SENIORITIES.indexOf(job.advert.yearsAtLevel!) + 1;
  }

  match(words: Uint32Array, at: number): void {
    const { title } = this, rank = this.#rank;
    let best = 0, bestRole = -1, bestLikeness = 0, current = -1, headline = 0, main = -1, known = false;
    // Months are counted back from the latest role's end, so that jobs held at once count once.
    let same = 0, sameReach = 0, like = 0, likeReach = 0, related = 0, relatedReach = 0, all = 0, allReach = 0;
    let sure = 0, sureReach = 0, ranked = 0, rankedReach = 0;
    let i = at + Header.size + words[at + Header.skills]!;
    for (let role = 0, roles = words[at + Header.roles]!; role < roles; role++) {
      const period = words[i + RoleWord.period]!, shape = words[i + RoleWord.shape]!;
      title.match(words, i);
      i += RoleWord.size + (shape & 0xffff);
      const { likeness, isPlaced } = title;
      known ||= isPlaced;
      if (main < 0 && isPlaced) main = likeness;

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
      if (rank > 0 && likeness >= RELATED_WORK && shape >>> ROLE_RANK_SHIFT >= rank && reach > rankedReach) {
        ranked += reach - Math.max(ago, rankedReach), rankedReach = reach;
      }
      if (likeness >= LIKE_WORK && reach > likeReach) like += reach - Math.max(ago, likeReach), likeReach = reach;
      if (title.isOwnWork && reach > sameReach) {
        same += reach - Math.max(ago, sameReach), sameReach = reach;
      }
      if (title.isOwnWork && title.isSure && reach > sureReach) {
        sure += reach - Math.max(ago, sureReach), sureReach = reach;
      }
    }
    this.best = best;
    this.bestRole = bestRole;
    this.likeness = bestLikeness;
    const lead = Math.max(0, current - Math.max(0, main) / NEARLY_SAME);
    this.isSideWork = lead > 0;
    this.current = Math.max(current - lead * (1 - SIDE_WORK), headline * HEADLINE_ALONE);
    this.known = known;
    this.sameShare = all && same / all;
    this.rankShare = rank === 0 ? 1 : all && ranked / all;
    this.sureShare = all && sure / all;
    this.share = all > 0 ? (like + RELATED_MONTHS * (related - like) + OTHER_MONTHS * (all - related)) / all : best;
  }
}
