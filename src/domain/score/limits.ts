import type { Job } from "./fit.ts";
import { Strength } from "./layout.ts";
import { Status, type Verdicts } from "./verdicts.ts";

/**
 * What an unmet must-have does to a total. Totals from `from` to 100 are pressed into the range from `from` to `most`,
 * which keeps the order among people under the same limit.
 */
export interface Limit {
  from: number;
  most: number;
  why: string;
}

const MUST_HAVE: Limit = { from: 75, most: 84.9, why: "A must-have is not met" };
const LICENCE_IN_PART: Limit = { from: 40, most: 70, why: "A licence that the job requires is met only in part" };
const NO_LICENCE: Limit = { from: 12, most: 30, why: "A licence that the job requires is not shown to be held" };

/** A licence with this much credit is in force, and with the second number lacks only a stated place or some years. */
const IN_FORCE = Strength.notInForce / Strength.work + 0.01, NEARLY_MET = 0.65;
/** Most adults hold it and few resumes say so. */
const EVERYDAY_LICENCE = "driving-licence";

/** The positions of the licences without which the job cannot be done. */
export function requiredLicences({ requirements }: Job["advert"]): number[] {
  return requirements.flatMap(({ kind, importance, weight, skillIds }, at) =>
    kind === "licence" && importance === "required" && weight > 0 && !skillIds.includes(EVERYDAY_LICENCE) ? [at] : []
  );
}

/** Finds the limit that one candidate after another falls under. */
export class Limits {
  readonly #verdicts: Verdicts;
  readonly #mustHaves: number[];
  readonly #licences: number[];

  constructor({ advert }: Job, verdicts: Verdicts) {
    this.#verdicts = verdicts;
    this.#mustHaves = verdicts.criteria.flatMap(({ isMustHave }, at) => isMustHave ? [at] : []);
    this.#licences = requiredLicences(advert).filter((at) => this.#mustHaves.includes(at));
  }

  /** The lowest limit that the recorded verdicts call for. */
  current(): Limit | undefined {
    const { statuses, credits } = this.#verdicts, licences = this.#licences, mustHaves = this.#mustHaves;
    let least = 1;
    for (let i = 0; i < licences.length; i++) least = Math.min(least, credits[licences[i]!]!);
    if (least < IN_FORCE) return NO_LICENCE;
    if (least < NEARLY_MET && licences.some((at) => credits[at] === least && statuses[at] !== Status.met)) {
      return LICENCE_IN_PART;
    }
    for (let i = 0; i < mustHaves.length; i++) if (statuses[mustHaves[i]!] !== Status.met) return MUST_HAVE;
    return undefined;
  }
}

export function limited(total: number, { from, most }: Limit): number {
  return total <= from ? total : from + (total - from) * (most - from) / (100 - from);
}
