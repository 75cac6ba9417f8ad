import type { Advert, Requirement } from "../advert/advert.ts";
import { COMPONENT_NAMES, type ComponentName } from "./fit.ts";

/** Relative weights, for an advert that asks about everything. */
export const DEFAULT_WEIGHTS: Record<ComponentName, number> = {
  skill_overlap: 40,
  role_similarity: 35,
  experience: 12,
  qualifications: 12,
  seniority_distance: 5,
  location_compatibility: 4,
};

/** What is left of a component's weight when all that it holds is merely preferred. */
const ONLY_PREFERRED = 0.1;
/** What is left of the role's weight when only the words of the title can be compared. */
const UNKNOWN_TITLE = 0.3;
export const DEGREE_WEIGHTS = { required: 0.7, preferred: 0.1 } as const;

/** Whether `qualifications` judges a requirement, and not `skill_overlap`. */
export function isQualification({ kind }: Pick<Requirement, "kind">): boolean {
  return kind === "licence" || kind === "certificate";
}

/** Each component's share of the total, in the order of `COMPONENT_NAMES`. All are 0 if the advert asks for nothing. */
export function componentShares(advert: Advert, { hasTitleWords }: { hasTitleWords: boolean }): Float64Array {
  const { requirements, degree, place } = advert;
  const degrees = degree ? [{ importance: degree.importance, weight: DEGREE_WEIGHTS[degree.importance] }] : [];
  const asked: Record<ComponentName, number> = {
    skill_overlap: demand(requirements.filter((requirement) => !isQualification(requirement))),
    role_similarity: advert.familyIds.length > 0 ? 1 : hasTitleWords ? UNKNOWN_TITLE : 0,
    experience: !advert.minYears ? 0 : advert.yearsPreferred ? ONLY_PREFERRED : 1,
    qualifications: demand([...requirements.filter(isQualification), ...degrees]),
    seniority_distance: advert.seniority ? 1 : 0,
    location_compatibility: place && advert.arrangement !== "remote" ? 1 : 0,
  };
  const weights = Float64Array.from(
    COMPONENT_NAMES,
    (name) => asked[name] && (advert.weights?.[name] ?? asked[name] * DEFAULT_WEIGHTS[name]),
  );
  const sum = weights.reduce((a, b) => a + b);
  return weights.map((weight) => weight && weight / sum);
}

/** How much of its weight a component gets: all of it once it holds one whole requirement. */
function demand(requirements: Pick<Requirement, "importance" | "weight">[]): number {
  if (!requirements.some(({ weight }) => weight > 0)) return 0;
  const required = requirements.reduce(
    (sum, { importance, weight }) => sum + (importance === "required" ? weight : 0),
    0,
  );
  return Math.min(1, Math.max(ONLY_PREFERRED, required));
}
