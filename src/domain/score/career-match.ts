import { DEGREES } from "../resume/profile.ts";
import type { Job } from "./fit.ts";
import { Flag, Header } from "./layout.ts";
import { isJuniorPost } from "./level.ts";
import { requiredLicences } from "./limits.ts";
import { LIKE_WORK, RELATED_WORK, type RoleMatch, type Titles } from "./role-match.ts";
import type { SkillMatch } from "./skill-match.ts";
import { Status, type Verdicts } from "./verdicts.ts";

/** What is assumed where a resume is silent: more than a known mismatch, and too little to carry an empty resume. */
const ASSUMED_ROLE = 0.2, ASSUMED_EXPERIENCE = 0.5;
/** The parts of the likeness: the best role, the present one, and the time spent in such work. */
const BEST_ROLE = 0.3, CURRENT_ROLE = 0.6, DEPTH = 0.1;
/** More months than these add nothing, and a junior post has use for few. */
const DEEP_MONTHS = 48, JUNIOR_MONTHS = 6;
/** The likeness that a role's typical skills, or the licence for it, can prove without a like title. */
const BY_TYPICAL_SKILLS = 0.4, BY_LICENCE = 0.4;
/** Typical skills prove less against titles that say otherwise. */
const AGAINST_TITLES = 0.25;
/** A like role in which the requirements are met is nearer to the same work: they close this much of the distance. */
const BY_REQUIREMENTS = 0.55;
/** It takes about this many requirements to prove that. */
const TELLING_WEIGHT = 3;
/** What skills and qualifications are worth when the career has nothing to do with the job, and where that ends. */
const OTHER_FIELD = 0.3, SAME_FIELD_FROM = 0.9;
/** The most of the years asked for that a career in another field can give, however long it is. */
const OTHER_YEARS = 0.2;
/** The same for a career beside the job's own work: in a neighbouring trade, or as an assistant to it. */
const BESIDE_YEARS = 0.9;
/** Less than this share of the years asked for, or a career less alike than this, is not even `partial`. */
const SOME_YEARS = 0.15, SOME_LIKENESS = 0.17;
/** Where the titles leave it open, this share of the skills asked for, or of the role's own, shows such work. */
const SHOWN_BY_SKILLS = 0.5;
/** A ceiling is `partial` up to this many months over, and earns nothing from the second number. */
const JUST_OVER = 12, FAR_OVER = 48;
const IN_DOUBT = { skill: Status.partial, rank: Status.partial, titles: Status.unknown };

/** What the other parts of a score take from the career. */
export type Closeness = Pick<CareerMatch, "likeness" | "transfer">;

/** Holds one job's work and years against one career after another. The results stay in its fields until the next. */
export class CareerMatch {
  /** How like the job the career is, by its titles and its skills, from 0 to 1. */
  likeness = 0;
  /** Whether any title could be compared. */
  isJudged = false;
  isDated = false;
  /** What skills and qualifications are multiplied by, for being shown in another field. */
  transfer = 1;
  /** The months that count as such work, and those asked of someone with this candidate's degree. */
  months = 0;
  monthsAsked = 0;
  /** Whether too few of them were in the job's own work. */
  isBeside = false;
  /** Why enough months do not meet the years: they were asked for in a skill or a rank, or may have been other work. */
  doubt: "skill" | "rank" | "titles" | undefined;
  /** The months that a ceiling is held against. */
  monthsByTitles = 0;
  /** The credit for the years, with the ceiling's, from 0 to 1. */
  yearsCredit = 1;

  readonly #roles: RoleMatch;
  readonly #skills: SkillMatch;
  readonly #verdicts: Verdicts;
  readonly #hasFamily: boolean;
  readonly #isGuess: boolean;
  readonly #licences: number[];
  readonly #measured: number[];
  readonly #deepMonths: number;
  /** By the level of the highest degree, with 0 for none. */
  readonly #monthsByDegree: Float64Array;
  readonly #ceiling: number;
  readonly #yearsAt: number;
  readonly #ceilingAt: number;

  constructor(
    { advert }: Job,
    { roles, skills, verdicts }: { roles: RoleMatch; skills: SkillMatch; verdicts: Verdicts },
  ) {
    const { yearsByDegree = [], maxYears = 0 } = advert;
    this.#roles = roles;
    this.#skills = skills;
    this.#verdicts = verdicts;
    this.#hasFamily = advert.familyIds.length > 0 && advert.weights?.role_similarity !== 0;
    this.#isGuess = advert.vagueTitle ?? false;
    this.#licences = requiredLicences(advert);
    this.#measured = measuredByYears(advert);
    this.#deepMonths = isJuniorPost(advert) ? JUNIOR_MONTHS : DEEP_MONTHS;
    // Someone with none of the degrees needs the most years that are named.
    const otherwise = Math.max(advert.minYears ?? 0, ...yearsByDegree.map(({ minYears }) => minYears));
    this.#monthsByDegree = Float64Array.from({ length: DEGREES.length + 1 }, (_, held) => {
      const open = yearsByDegree.filter(({ level }) => DEGREES.indexOf(level) < held).map(({ minYears }) => minYears);
      return 12 * (open.length > 0 ? Math.min(...open) : otherwise);
    });
    this.#ceiling = maxYears * 12;
    this.#yearsAt = verdicts.positionOf("years");
    this.#ceilingAt = verdicts.positionOf("ceiling");
  }

  /** The closest that a career can be whose titles are no better than these, whatever else it shows. */
  atMost({ best, current, known }: Titles): Closeness {
    const isPlaced = known && this.#hasFamily;
    const likeness = Math.max(
      this.#proven(best * (BEST_ROLE + DEPTH) + CURRENT_ROLE * current, 1),
      isPlaced ? AGAINST_TITLES : Math.max(BY_TYPICAL_SKILLS, ASSUMED_ROLE),
      this.#licences.length > 0 ? BY_LICENCE : 0,
    );
    return { likeness, transfer: isPlaced ? transferOf(likeness) : 1 };
  }

  /** The roles and the skills must have been matched first. */
  match(words: Uint32Array, at: number): void {
    const roles = this.#roles, skills = this.#skills, all = words[at + Header.months]!;
    const isPlaced = roles.known && this.#hasFamily;
    const bySkills = (isPlaced ? AGAINST_TITLES : BY_TYPICAL_SKILLS) * skills.typical;
    const met = skills.skillWeight > 0 ? skills.skills / skills.skillWeight : 1;
    this.isDated = (words[at + Header.flags]! & Flag.dated) !== 0;
    this.isJudged = isPlaced || roles.bestRole >= 0;
    // Where the titles cannot be compared, the requirements say how much of the career was such work.
    const months = all * Math.max(roles.share, bySkills, isPlaced ? 0 : met);

    const depth = this.isDated ? Math.min(1, months / this.#deepMonths) : ASSUMED_EXPERIENCE;
    const byTitles = roles.best * (BEST_ROLE + DEPTH * depth) + CURRENT_ROLE * roles.current;
    const likeness = this.likeness = Math.max(
      this.#proven(byTitles, met),
      bySkills,
      this.#isLicensed() ? BY_LICENCE : 0,
      this.isJudged ? 0 : ASSUMED_ROLE,
    );
    this.transfer = isPlaced ? transferOf(likeness) : 1;

    const asked = this.monthsAsked = this.#monthsByDegree[words[at + Header.degree]!]!;
    const isCapped = isPlaced && asked > 0 && likeness < RELATED_WORK;
    const most = isCapped ? asked * (OTHER_YEARS + (1 - OTHER_YEARS) * likeness / RELATED_WORK) : months;
    // Work next to the job's counts in part, but no amount of it meets the years in full.
    // Years that were asked for in a skill are there if it has them, under any related titles.
    const isInSkills = !isCapped && this.#hasMeasuredSkills();
    const isBeside = this.isBeside = isPlaced && !this.#isGuess && !isInSkills && all * roles.sameShare + 0.5 < asked;
    this.months = Math.max(isInSkills ? asked : 0, Math.min(months, most, isBeside ? asked * BESIDE_YEARS : months));
    this.monthsByTitles = isPlaced ? all * roles.share : all;
    this.doubt = asked > 0 && this.months >= asked ? this.#doubt(all * roles.sureShare + 0.5 >= asked, met) : undefined;
    if (this.months >= asked && !isInSkills && roles.rankShare < 1 && all * roles.rankShare + 0.5 < asked) {
      this.doubt = "rank";
    }
    this.yearsCredit = (this.#yearsAt < 0 ? 1 : this.#judgeYears()) * (this.#ceilingAt < 0 ? 1 : this.#judgeCeiling());
  }

  /** @param met The share of the skills that is met. */
  #proven(byTitles: number, met: number): number {
    const telling = ramp(byTitles, RELATED_WORK, LIKE_WORK) * ramp(this.#skills.skillWeight, 0, TELLING_WEIGHT);
    return byTitles + (1 - byTitles) * BY_REQUIREMENTS * (telling * met * met * met);
  }

  #doubt(isSureByTitles: boolean, met: number): CareerMatch["doubt"] {
    const measured = this.#measured, { statuses } = this.#verdicts, { skillWeight, typical } = this.#skills;
    let best: number = Status.not_found;
    for (let i = 0; i < measured.length; i++) best = Math.max(best, statuses[measured[i]!]!);
    if (measured.length > 0) return best === Status.met ? undefined : best === Status.unknown ? "titles" : "skill";
    const isShown = (skillWeight > 0 && met >= SHOWN_BY_SKILLS) || (!this.#isGuess && typical >= SHOWN_BY_SKILLS);
    return isSureByTitles || isShown ? undefined : "titles";
  }

  #hasMeasuredSkills(): boolean {
    const measured = this.#measured, { statuses } = this.#verdicts;
    for (let i = 0; i < measured.length; i++) if (statuses[measured[i]!] !== Status.met) return false;
    return measured.length > 0;
  }

  #isLicensed(): boolean {
    const licences = this.#licences, { statuses } = this.#verdicts;
    for (let i = 0; i < licences.length; i++) if (statuses[licences[i]!] !== Status.met) return false;
    return licences.length > 0;
  }

  #judgeYears(): number {
    const verdicts = this.#verdicts, at = this.#yearsAt;
    const share = this.monthsAsked > 0 ? ramp(this.months, 0, this.monthsAsked) : 1;
    if (this.doubt) verdicts.record(at, IN_DOUBT[this.doubt], BESIDE_YEARS);
    else if (share === 1) verdicts.record(at, Status.met, 1);
    else if (!this.isDated) verdicts.record(at, Status.unknown, ASSUMED_EXPERIENCE * this.likeness);
    else {verdicts.record(
        at,
        share >= SOME_YEARS && this.likeness > SOME_LIKENESS ? Status.partial : Status.not_found,
        share,
      );}
    return verdicts.credits[at]!;
  }

  #judgeCeiling(): number {
    const verdicts = this.#verdicts, at = this.#ceilingAt, over = this.monthsByTitles - this.#ceiling;
    const status = over <= 0 ? Status.met : over <= JUST_OVER ? Status.partial : Status.not_found;
    if (this.isDated) verdicts.record(at, status, 1 - ramp(over, 0, FAR_OVER));
    else verdicts.record(at, Status.unknown, ASSUMED_EXPERIENCE);
    return verdicts.credits[at]!;
  }
}

/** The positions of the requirements that the years were asked for in, as in "two years of critical care". */
export function measuredByYears({ requirements, minYears, minYearsQuote }: Job["advert"]): number[] {
  return requirements.flatMap((one, at) =>
    minYearsQuote && one.quote === minYearsQuote && one.minYears === minYears && one.weight > 0 ? [at] : []
  );
}

function transferOf(likeness: number): number {
  return OTHER_FIELD + (1 - OTHER_FIELD) * ramp(likeness, 0, SAME_FIELD_FROM);
}

/** 0 up to `from`, 1 from `to`, and a straight line between. */
function ramp(value: number, from: number, to: number): number {
  return Math.min(1, Math.max(0, (value - from) / (to - from)));
}
