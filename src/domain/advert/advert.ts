import type { ComponentName } from "../score/fit.ts";
import type { Place } from "../places/place.ts";
import type { Degree } from "../resume/profile.ts";
import type { Seniority } from "../titles/role-family.ts";
import type { SkillKind } from "../skills/skill.ts";

export const IMPORTANCES = ["required", "preferred"] as const;
export type Importance = typeof IMPORTANCES[number];

export const ARRANGEMENTS = ["onsite", "hybrid", "remote"] as const;
export type Arrangement = typeof ARRANGEMENTS[number];

/** One thing that a job asks for. Any one of `skillIds` or `phrases` meets it. */
export interface Requirement {
  label: string;
  importance: Importance;
  /** `phrase` when the taxonomy has none of the alternatives. */
  kind: SkillKind | "phrase";
  skillIds: string[];
  /** Alternatives that the taxonomy lacks, matched by their words. */
  phrases?: string[];
  /** One of these has to be said of the skill, as "marine" has of plumbing. */
  narrowedTo?: string[];
  /** How many of the alternatives are needed, where that is more than one ("two of"). */
  atLeast?: number;
  minYears?: number;
  /** Where a licence must be valid, if the advert says so. */
  place?: Place;
  /** The advert's own words that ask for it: an exact part of its text. Absent if a person added it. */
  quote?: string;
  /** Why a person should look at it, as when it stands for a protected trait. */
  flag?: string;
  /** Asked for in so many words; only named among the duties; or set by a person. */
  source: "stated" | "duties" | "correction";
  /** Its share of its component, relative to the other requirements. A stated, required skill has 1. */
  weight: number;
}

export interface DegreeRequirement {
  level: Degree;
  importance: Importance;
  /** The advert takes experience in its place. */
  orExperience?: boolean;
  /** Fields of study, of which any one will do. Absent when the advert names none, or takes any. */
  subjects?: string[];
  /** The advert also takes "a related field". */
  orRelated?: boolean;
  quote?: string;
}

/** What a job asks for. Plain JSON; a field that the advert is silent on is left out. */
export interface Advert {
  title: string;
  /** The role families of the title, best first. */
  familyIds: string[];
  /** True when the families are a guess: from a generic word in the title, or from the skills. */
  vagueTitle?: boolean;
  requirements: Requirement[];
  minYears?: number;
  minYearsQuote?: string;
  /** The years count only at this level or above, as in "two years as a head chef". */
  yearsAtLevel?: Seniority;
  /** A ceiling, as in "no more than three years". */
  maxYears?: number;
  /** Years that depend on the degree held. For someone with one of these degrees, they replace `minYears`. */
  yearsByDegree?: { level: Degree; minYears: number }[];
  /** The years are wished for, not required. */
  yearsPreferred?: boolean;
  seniority?: Seniority;
  degree?: DegreeRequirement;
  place?: Place;
  arrangement?: Arrangement;
  /** Demands that are never scored, such as one that names a protected trait. */
  notScored?: { quote: string; reason: string }[];
  /** In place of the default weights of these components. */
  weights?: Partial<Record<ComponentName, number>>;
  /** Makes a level above the job's cost points, as a level below it does. */
  penaliseOverqualified?: boolean;
}

/** What a person says that the advert means. An empty string, or 0 years, clears a field. */
export interface AdvertCorrections {
  title?: string;
  /** Names, ids, "A or B", or free phrases. Replaces the list, and takes its items out of the other one. */
  requiredSkills?: string[];
  preferredSkills?: string[];
  /** Labels of requirements, or names of skills. */
  removeRequirements?: string[];
  minYears?: number;
  seniority?: Seniority | "";
  degree?: Degree | "";
  location?: string;
  countryCode?: string;
  arrangement?: Arrangement | "";
  /** By the name of a component or the label of a requirement. */
  weights?: Record<string, number>;
  /** Answers to a form that a person should decide on. They are no part of the advert, and move no score. */
  flagAnswers?: { question: string; answer: string }[];
  penaliseOverqualified?: boolean;
}

/** A correction that cannot be applied. The message says why, and what would work. */
export class AdvertError extends Error {
  override readonly name = "AdvertError";
}
