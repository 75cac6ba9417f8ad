import type { Advert } from "../advert/advert.ts";
import { CareerMatch } from "./career-match.ts";
import { COMPONENT_NAMES, COMPONENTS } from "./components/mod.ts";
import { DegreeMatch } from "./degree-match.ts";
import type { Job, Ruling } from "./fit.ts";
import { type Limit, limited, Limits } from "./limits.ts";
import { RoleMatch, type Titles } from "./role-match.ts";
import { SkillMatch, type Wording } from "./skill-match.ts";
import { Verdicts } from "./verdicts.ts";
import type { RawScore } from "./components/component.ts";

/**
 * The arithmetic of a score, for one job and any number of candidates. Explanations and the ranking both run it.
 * It allocates nothing for a candidate: the parts of the last score stay in its fields.
 */
export class Scorer {
  readonly verdicts: Verdicts;
  readonly skills: SkillMatch;
  readonly roles: RoleMatch;
  readonly career: CareerMatch;
  readonly degree: DegreeMatch;
  /** Each component's share of the total, and its raw score before any limit, in the order of `COMPONENT_NAMES`. */
  readonly shares: Float64Array;
  readonly raw: Float64Array = new Float64Array(COMPONENT_NAMES.length);
  /** The limit that the candidate falls under, and what it multiplied the total by. */
  limit: Limit | undefined;
  kept = 1;

  readonly #advert: Advert;
  readonly #limits: Limits;
  readonly #weighted: { at: number; rawScore: RawScore }[];

  constructor(job: Job) {
    const { advert } = job, verdicts = this.verdicts = new Verdicts(advert);
    this.skills = new SkillMatch(job, verdicts);
    this.roles = new RoleMatch(job);
    this.career = new CareerMatch(job, this);
    this.degree = new DegreeMatch(job, verdicts);
    this.#advert = advert;
    this.#limits = new Limits(job, verdicts);

    const weights = Float64Array.from(COMPONENT_NAMES, (name) => {
      const weight = COMPONENTS[name].weight(advert, this);
      return weight && (advert.weights?.[name] ?? weight);
    });
    const sum = weights.reduce((a, b) => a + b);
    this.shares = weights.map((weight) => weight && weight / sum);
    this.#weighted = COMPONENT_NAMES.flatMap((name, at) =>
      weights[at] ? [{ at, rawScore: COMPONENTS[name].scoring(advert, this) }] : []
    );
  }

  /** No career whose titles are no better than these has a higher total, in hundredths of a point. */
  atMost(titles: Titles): number {
    const career = this.career.atMost(titles);
    const most = COMPONENT_NAMES.map((name, at) =>
      this.shares[at]! * (COMPONENTS[name].atMost?.(career, this.#advert) ?? 1)
    );
    return Math.ceil(10_000 * most.reduce((a, b) => a + b));
  }

  /** The total, in hundredths of a point, of the features that begin at `words[at]`. */
  score(words: Uint32Array, at: number, wording: Wording, rulings?: readonly Ruling[]): number {
    const { raw, shares } = this, weighted = this.#weighted;
    this.roles.match(words, at);
    this.verdicts.useRulings(rulings);
    this.skills.match(words, at, wording);
    this.career.match(words, at);
    this.degree.match(words, at, this.career.months);

    let sum = 0;
    for (let c = 0; c < weighted.length; c++) {
      const component = weighted[c]!;
      sum += 100 * shares[component.at]! * (raw[component.at] = component.rawScore(words, at));
    }
    const limit = this.limit = this.#limits.current(), total = limit ? limited(sum, limit) : sum;
    this.kept = total < sum ? total / sum : 1;
    return 100 * total + 0.5 | 0;
  }
}
