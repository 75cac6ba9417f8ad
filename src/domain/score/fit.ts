import type { Advert, Importance } from "../advert/advert.ts";
import type { ResumeReading } from "../resume/profile.ts";
import type { Taxonomy } from "../taxonomy.ts";
import type { ComponentName } from "./components/mod.ts";

export { COMPONENT_NAMES, type ComponentName } from "./components/mod.ts";

export const REQUIREMENT_STATUSES = ["met", "partial", "not_found", "unknown"] as const;
export type RequirementStatus = typeof REQUIREMENT_STATUSES[number];

/** A person's decision on one requirement of one application. It outranks what was read. */
export interface Ruling {
  /** The requirement's label, in any case. A ruling on a label that the job no longer has is passed over. */
  label: string;
  status: RequirementStatus;
  note?: string;
  by: string;
}

/** The two sides of a score. */
export interface Resume {
  reading: ResumeReading;
  text: string;
  /** From `packFeatures`. They change no score, and spare the work of packing them and often the search for phrases. */
  features?: Uint8Array | null;
}
export interface Job {
  advert: Advert;
  taxonomy: Taxonomy;
}

export interface Component {
  name: ComponentName;
  /** False when the resume gives nothing to judge this by. `rawScore` is then an assumption, which `detail` states. */
  known: boolean;
  /** From 0 to 1. */
  rawScore: number;
  /** The share of the total, from 0 to 1. It is 0 for what the advert does not ask about. */
  weight: number;
  /** Points: `100 * weight * rawScore`, rounded to a hundredth. They add up to the total. */
  weightedScore: number;
  /** A stable label, such as `same_role` or `not_asked`. */
  reason: string;
  /** The reason as a sentence. */
  detail: string;
  /** The resume's own words. */
  evidence?: string;
}

export interface RequirementFit {
  label: string;
  importance: Importance;
  status: RequirementStatus;
  /** An exact part of the resume's text, with "…" at an end where its sentence was cut. Empty when there is none. */
  evidence: string;
  /** Why the status is what it is, where the evidence does not show it. */
  detail?: string;
  /** Who ruled on it. `detail` is then their note. */
  overriddenBy?: string;
  /** The status that the ruling replaced. */
  readAs?: RequirementStatus;
}

export interface Fit {
  /** From 0 to 100. */
  total: number;
  /** The share of the weight that could be judged, from 0 to 1. */
  coverage: number;
  components: Component[];
  requirements: RequirementFit[];
}

/** The labels of the must-haves that are not `met`. */
export function missingRequired({ requirements }: Pick<Fit, "requirements">): string[] {
  return requirements.filter(({ importance, status }) => importance === "required" && status !== "met")
    .map(({ label }) => label);
}
