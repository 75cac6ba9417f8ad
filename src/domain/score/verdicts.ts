import type { Advert, Importance } from "../advert/advert.ts";
import type { RequirementStatus, Ruling } from "./fit.ts";
import { duration } from "./evidence.ts";

/** Statuses as numbers, from the worst to the best. */
export const Status = { not_found: 0, unknown: 1, partial: 2, met: 3 } as const;
export const STATUS_NAMES = Object.keys(Status) as RequirementStatus[];

const RULED_CREDITS = [0, 0, 0.5, 1];
const NOT_RULED = -1;

export const DEGREE_LABELS = {
  secondary: "Secondary school",
  vocational: "Vocational qualification",
  associate: "Associate degree",
  bachelor: "Bachelor's degree",
  master: "Master's degree",
  doctorate: "Doctorate",
};

/** One thing that every applicant gets a verdict on. */
export interface Criterion {
  label: string;
  importance: Importance;
  about: "requirement" | "years" | "ceiling" | "degree";
  /** Required, and not switched off by a weight of 0. */
  isMustHave: boolean;
}

/** A job's requirements in the advert's order, then its years, its ceiling of years and its degree. */
export function criteriaOf(advert: Advert): Criterion[] {
  const { requirements, minYears, maxYears, yearsByDegree = [], degree, weights = {} } = advert;
  const criteria: Criterion[] = [];
  const add = (about: Criterion["about"], label: string, importance: Importance, ...worth: (number | undefined)[]) =>
    criteria.push({ about, label, importance, isMustHave: importance === "required" && !worth.includes(0) });

  for (const one of requirements) {
    const component = isQualification(one) ? weights.qualifications : weights.skill_overlap;
    add("requirement", one.label, one.importance, one.weight, component);
  }
  const ofYears = advert.yearsPreferred ? "preferred" : "required";
  const years = [...new Set([minYears ?? [], yearsByDegree.map((one) => one.minYears)].flat())].sort((a, b) => a - b);
  if (years.some(Boolean)) {
    const most = `${duration(years.at(-1)! * 12)} of experience`;
    add("years", years.length > 1 ? `${years[0]} to ${most}, by degree` : most, ofYears, weights.experience);
  }
  if (maxYears) add("ceiling", `At most ${duration(maxYears * 12)} of experience`, ofYears, weights.experience);
  if (degree) {
    const subjects = [
      ...degree.subjects ?? [],
      ...degree.subjects?.length && degree.orRelated && !degree.subjects[0]!.startsWith("a ")
        ? ["a related field"]
        : [],
    ];
    const label = DEGREE_LABELS[degree.level] + (subjects.length > 0 ? ` in ${either(subjects)}` : "") +
      (degree.orExperience ? " or equivalent experience" : "");
    add("degree", label, degree.importance, weights.qualifications);
  }
  return criteria;
}

function either(names: string[]): string {
  return names.length > 1 ? `${names.slice(0, -1).join(", ")} or ${names.at(-1)}` : names[0]!;
}

/** Whether `qualifications` judges a requirement, and not `skill_overlap`. */
export function isQualification({ kind }: { kind: string }): boolean {
  return kind === "licence" || kind === "certificate";
}

export function isSameLabel(a: string, b: string): boolean {
  return a.trim().toLowerCase() === b.trim().toLowerCase();
}

/** One candidate's verdicts, by position among the criteria. They stay until the next candidate's replace them. */
export class Verdicts {
  readonly criteria: Criterion[];
  readonly statuses: Uint8Array;
  /** From 0 to 1. */
  readonly credits: Float64Array;
  readonly #ruled: Int8Array;
  #rulings: readonly Ruling[] | undefined;

  constructor(advert: Advert) {
    this.criteria = criteriaOf(advert);
    this.statuses = new Uint8Array(this.criteria.length);
    this.credits = new Float64Array(this.criteria.length);
    this.#ruled = new Int8Array(this.criteria.length).fill(NOT_RULED);
  }

  get isRuled(): boolean {
    return this.#rulings !== undefined;
  }

  /** The position of the first criterion of this sort, or -1. */
  positionOf(about: Criterion["about"]): number {
    return this.criteria.findIndex((criterion) => criterion.about === about);
  }

  /** Sets the rulings that outrank whatever is recorded next. Of several on one label, the last counts. */
  useRulings(rulings: readonly Ruling[] | undefined): void {
    if (rulings === undefined && this.#rulings === undefined) return;
    this.#rulings = rulings;
    for (let at = 0; at < this.#ruled.length; at++) {
      const ruling = this.rulingAt(at);
      this.#ruled[at] = ruling ? Status[ruling.status] : NOT_RULED;
    }
  }

  rulingAt(at: number): Ruling | undefined {
    return this.#rulings?.findLast(({ label }) => isSameLabel(label, this.criteria[at]!.label));
  }

  /** Records what was read. A ruling that only confirms a status below `met` leaves its credit as it is. */
  record(at: number, status: number, credit: number): void {
    const ruled = this.#ruled[at]!, isKept = ruled === NOT_RULED || (ruled === status && ruled !== Status.met);
    this.statuses[at] = isKept ? status : ruled;
    this.credits[at] = isKept ? credit : RULED_CREDITS[ruled]!;
  }
}
