import type { Advert, Requirement } from "../../advert/advert.ts";
import type { Closeness } from "../career-match.ts";
import { percent } from "../evidence.ts";
import type { Scored } from "../explain-verdicts.ts";
import type { Component, RequirementFit } from "../fit.ts";
import type { Scorer } from "../scorer.ts";

/** From 0 to 1, for the features that begin at `words[at]`. It runs for every candidate, so it allocates nothing. */
export type RawScore = (words: Uint32Array, at: number) => number;
export type Reason = Pick<Component, "reason" | "detail" | "evidence">;

/** A score with its verdicts explained, and one component's raw score. */
export interface Explained extends Scored {
  requirements: RequirementFit[];
  /** The heading of the role that is most like the job, or else of the latest. */
  roleEvidence: string;
  raw: number;
}

/** One part of the score. */
export interface ScoreComponent {
  /** Its weight beside the others, unless a person sets one. 0 when the advert does not ask about it. */
  weight(advert: Advert, scorer: Scorer): number;
  /** Made once for a job. When it runs, the scorer's matches hold the candidate. */
  scoring(advert: Advert, scorer: Scorer): RawScore;
  /** The most that a career so close can earn, if that may be less than 1. It lets a ranking pass over most people. */
  atMost?(career: Closeness, advert: Advert): number;
  /** How much of it the resume lets us judge, from 0 to 1. */
  known(explained: Explained): number;
  explain(explained: Explained): Reason;
  /** Why a value is assumed, when nothing is known. */
  unknown: string;
  /** Why it has no weight, where there is more to say than that the advert is silent. */
  unweighted?(advert: Advert): Reason | undefined;
}

/** What is left of a component's weight when all that it holds is merely preferred. */
export const ONLY_PREFERRED = 0.1;

/** How much of its weight a component gets: all of it once it holds one whole requirement, or as much in duties. */
export function demand(requirements: (Pick<Requirement, "importance" | "weight"> & Partial<Requirement>)[]): number {
  if (!requirements.some(({ weight }) => weight > 0)) return 0;
  const required = requirements.filter(({ importance, source }) => importance === "required" || source === "duties");
  return Math.min(1, Math.max(ONLY_PREFERRED, required.reduce((sum, { weight }) => sum + weight, 0)));
}

/** "Meets 3 of 4 required and 1 of 2 preferred." */
export function tally(explained: Explained, requirements: RequirementFit[]): Reason {
  const counts = (["required", "preferred"] as const).flatMap((importance) => {
    const asked = requirements.filter((one) => one.importance === importance);
    const met = asked.filter(({ status }) => status === "met");
    return asked.length > 0 ? `${met.length} of ${asked.length} ${importance}` : [];
  });
  const found = requirements.filter(({ status }) => status === "met" || status === "partial");
  const lacksRequired = requirements.some(({ status, importance }) => importance === "required" && status !== "met");
  return {
    reason: found.length === 0 ? "none_met" : lacksRequired ? "some_met" : "required_met",
    detail: `Meets ${counts.join(" and ")}.${found.length > 0 ? transferNote(explained) : ""}`,
    evidence: found.find(({ evidence }) => evidence)?.evidence,
  };
}

export function transferNote({ scorer: { career: { transfer } } }: Explained): string {
  return transfer < 0.995 ? ` The career is partly or wholly in other work, so this counts ${percent(transfer)}.` : "";
}
