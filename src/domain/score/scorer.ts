import { DEGREES } from "../resume/profile.ts";
import { COMPONENT_NAMES, type Job } from "./fit.ts";
import { Flag, Header } from "./layout.ts";
import { RUNGS } from "./level.ts";
import { LIKE_WORK, RELATED_WORK, RoleMatch } from "./role-match.ts";
import { SkillMatch, type Wording } from "./skill-match.ts";
import { placeTerm } from "./terms.ts";
import { componentShares, DEGREE_WEIGHTS } from "./weights.ts";

/** Positions in `COMPONENT_NAMES`. */
const SKILLS = 0, ROLE = 1, EXPERIENCE = 2, QUALIFICATIONS = 3, SENIORITY = 4, LOCATION = 5;

/** What is assumed where a resume is silent: more than a known mismatch, and too little to carry an empty resume. */
export const Assumed = { role: 0.2, experience: 0.5, degree: 0.4, seniority: 0.5, location: 0.6 } as const;
export const Nearness = { city: 1, region: 0.75, country: 0.4, abroad: 0.1 } as const;

/** The parts of `role_similarity`: the best role, the present one, and the time spent in such work. */
const BEST_ROLE = 0.6, CURRENT_ROLE = 0.3, DEPTH = 0.1, DEEP_MONTHS = 48;
/** The likeness that a role's typical skills can prove without a like title. */
const BY_TYPICAL_SKILLS = 0.55;
/** A like role in which the requirements are met is nearly the same work: they close this much of the distance. */
const BY_REQUIREMENTS = 0.95;
/** It takes about this many requirements to prove that. */
const TELLING_WEIGHT = 3;
/** What skills and qualifications are worth when the career has nothing to do with the job, and where that ends. */
const OTHER_FIELD = 0.55, SAME_FIELD_FROM = 0.5;
/** The most of the years asked for that a career in another field can give, however long it is. */
const OTHER_YEARS = 0.2;
const ONE_DEGREE_SHORT = 0.5, DEGREES_SHORT = 0.15;
/** The years that stand in for each missing level of a degree, where the advert allows it. */
const YEARS_PER_DEGREE = 2, MOST_YEARS_FOR_DEGREE = 4;
const PER_RUNG_BELOW = 0.35, PER_RUNG_ABOVE = 0.25;

/**
 * The arithmetic of a score, for one job and any number of candidates. Explanations and the ranking both run it.
 * It allocates nothing for a candidate: the parts of the last score stay in its fields.
 */
export class Scorer {
  /** These four are in the order of `COMPONENT_NAMES`. Points are hundredths. */
  readonly shares: Float64Array;
  readonly raw: Float64Array = new Float64Array(COMPONENT_NAMES.length);
  readonly known: Uint8Array = new Uint8Array(COMPONENT_NAMES.length);
  readonly points: Int32Array = new Int32Array(COMPONENT_NAMES.length);
  readonly skills: SkillMatch;
  readonly roles: RoleMatch;
  /** What skills and qualifications were multiplied by, for being shown in another field. */
  transfer = 1;
  relevantMonths = 0;
  degreeCredit = 0;
  degreeKnown = false;
  readonly degreeWeight: number;

  readonly #hasFamily: boolean;
  readonly #months: number;
  readonly #degree: number;
  readonly #orExperience: boolean;
  readonly #rung: number;
  readonly #perRungAbove: number;
  readonly #city: number;
  readonly #region: number;
  readonly #country: number;

  constructor(job: Job) {
    const { familyIds, minYears = 0, degree, seniority, place, penaliseOverqualified } = job.advert;
    this.skills = new SkillMatch(job);
    this.roles = new RoleMatch(job);
    this.shares = componentShares(job.advert, { hasTitleWords: this.roles.titleTerms.length > 0 });
    this.degreeWeight = degree ? DEGREE_WEIGHTS[degree.importance] : 0;
    this.#hasFamily = familyIds.length > 0 && this.shares[ROLE]! > 0;
    this.#months = minYears * 12;
    this.#degree = degree ? DEGREES.indexOf(degree.level) + 1 : 0;
    this.#orExperience = degree?.orExperience ?? false;
    this.#rung = seniority ? RUNGS[seniority] : 0;
    this.#perRungAbove = penaliseOverqualified ? PER_RUNG_ABOVE : 0;
    this.#city = placeTerm(place?.city);
    this.#region = placeTerm(place?.region);
    this.#country = placeTerm(place?.countryCode);
  }

  /** The total, in hundredths of a point, of the features that begin at `words[at]`. */
  score(words: Uint32Array, at: number, wording: Wording): number {
    const { raw, known, points, shares, skills } = this;
    const isReadable = words[at + Header.flags]! & Flag.readable;
    skills.match(words, at, wording);
    this.roles.match(words, at);

    this.#judgeCareer(words, at);
    raw[SKILLS] = skills.skillWeight > 0 ? this.transfer * skills.skills / skills.skillWeight : 0;
    known[SKILLS] = isReadable;
    this.#judgeDegree(words, at);
    const most = skills.qualificationWeight + this.degreeWeight;
    raw[QUALIFICATIONS] = most &&
      this.transfer * (skills.qualifications + this.degreeCredit * this.degreeWeight) / most;
    known[QUALIFICATIONS] = (skills.qualificationWeight > 0 && isReadable) || this.degreeKnown ? 1 : 0;
    this.#judgeLevel(words[at + Header.level]!);
    this.#judgePlace(words, at);

    let total = 0;
    for (let c = 0; c < points.length; c++) total += points[c] = 10_000 * shares[c]! * raw[c]! + 0.5 | 0;
    // Six roundings can overshoot a perfect score.
    if (total > 10_000) points[shares[SKILLS]! > 0 ? SKILLS : points.findIndex(Boolean)]! -= total - 10_000;
    return Math.min(total, 10_000);
  }

  #judgeCareer(words: Uint32Array, at: number): void {
    const { raw, known, roles, skills } = this;
    const isDated = (words[at + Header.flags]! & Flag.dated) !== 0, isPlaced = roles.known && this.#hasFamily;
    const bySkills = BY_TYPICAL_SKILLS * skills.typical;
    const met = skills.skillWeight > 0 ? skills.skills / skills.skillWeight : 1;
    // Where the titles cannot be compared, the requirements say how much of the career was such work.
    const months = words[at + Header.months]! * Math.max(roles.share, bySkills, isPlaced ? 0 : met);

    const depth = isDated ? Math.min(1, months / DEEP_MONTHS) : Assumed.experience;
    const byTitles = roles.best * (BEST_ROLE + DEPTH * depth) + CURRENT_ROLE * roles.current;
    const proof = ramp(byTitles, RELATED_WORK, LIKE_WORK) * ramp(skills.skillWeight, 0, TELLING_WEIGHT) * met * met *
      met;
    const isJudged = isPlaced || roles.bestRole >= 0;
    const role = Math.max(byTitles + (1 - byTitles) * BY_REQUIREMENTS * proof, bySkills, isJudged ? 0 : Assumed.role);
    raw[ROLE] = role;
    known[ROLE] = isJudged ? 1 : 0;
    this.transfer = isPlaced ? OTHER_FIELD + (1 - OTHER_FIELD) * ramp(role, 0, SAME_FIELD_FROM) : 1;

    const asked = this.#months, isCapped = isPlaced && asked > 0 && role < RELATED_WORK;
    const most = isCapped ? asked * (OTHER_YEARS + (1 - OTHER_YEARS) * role / RELATED_WORK) : months;
    this.relevantMonths = Math.min(months, most);
    raw[EXPERIENCE] = isDated ? asked && ramp(this.relevantMonths, 0, asked) : Assumed.experience * role;
    known[EXPERIENCE] = isDated ? 1 : 0;
  }

  #judgeDegree(words: Uint32Array, at: number): void {
    const degree = words[at + Header.degree]!, short = this.#degree - degree;
    // Nobody who went on to college lists their school.
    const isImplied = this.#degree === 1 && (words[at + Header.flags]! & Flag.studied) !== 0;
    const yearsInstead = Math.min(MOST_YEARS_FOR_DEGREE, short * YEARS_PER_DEGREE);
    const isMet = short <= 0 || isImplied || (this.#orExperience && this.relevantMonths >= yearsInstead * 12);
    this.degreeKnown = this.#degree > 0 && (isMet || degree > 0);
    this.degreeCredit = isMet ? 1 : degree === 0 ? Assumed.degree : short === 1 ? ONE_DEGREE_SHORT : DEGREES_SHORT;
  }

  #judgeLevel(rung: number): void {
    const below = this.#rung - rung;
    const closeness = Math.max(0, below > 0 ? 1 - below * PER_RUNG_BELOW : 1 + below * this.#perRungAbove);
    // Nobody is too junior for the first rung.
    const isFree = this.#rung === RUNGS.intern && this.#perRungAbove === 0;
    this.raw[SENIORITY] = rung > 0 ? closeness * this.transfer : isFree ? 1 : Assumed.seniority;
    this.known[SENIORITY] = rung > 0 || isFree ? 1 : 0;
  }

  #judgePlace(words: Uint32Array, at: number): void {
    const city = compare(this.#city, words[at + Header.city]!);
    const region = compare(this.#region, words[at + Header.region]!);
    const country = compare(this.#country, words[at + Header.country]!);
    let nearness = 0;
    if (country < 0) nearness = Nearness.abroad;
    else if (region < 0) nearness = Nearness.country;
    else if (city > 0) nearness = Nearness.city;
    else if (region > 0) nearness = this.#city ? Nearness.region : 1;
    else if (country > 0 && !this.#city && !this.#region) nearness = 1;
    else if (city < 0) nearness = Nearness.country;
    this.raw[LOCATION] = nearness || Assumed.location;
    this.known[LOCATION] = nearness ? 1 : 0;
  }
}

/** 0 up to `from`, 1 from `to`, and a straight line between. */
function ramp(value: number, from: number, to: number): number {
  return Math.min(1, Math.max(0, (value - from) / (to - from)));
}

/** 1 when two parts of a place are the same, -1 when they differ, and 0 when either is not known. */
function compare(a: number, b: number): number {
  return a === 0 || b === 0 ? 0 : a === b ? 1 : -1;
}
