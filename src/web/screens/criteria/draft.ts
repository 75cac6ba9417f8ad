/** Criteria as she is editing them, and the corrections of `save_job` that would make them so. */
import type { Importance } from "../../../domain/advert/advert.ts";
import type { Job } from "../../tools.ts";

export interface DraftRequirement {
  label: string;
  importance: Importance;
  /** Absent while it is left to the reader of the advert, as for one that she has just added or moved. */
  weight?: number;
  /** Its label when she began. Absent if she added it. */
  was?: string;
}

export interface Draft {
  requirements: DraftRequirement[];
  title: string;
  minYears: number;
  degree: string;
  seniority: string;
  location: string;
  arrangement: string;
}

export function draftOf(job: Job): Draft {
  return {
    requirements: job.requirements.map(({ label, importance, weight }) => ({ label, importance, weight, was: label })),
    title: job.title,
    minYears: job.minYears ?? job.preferredYears ?? 0,
    degree: job.degree?.level ?? "none",
    seniority: job.seniority ?? "none",
    location: job.location ?? "",
    arrangement: job.arrangement ?? "",
  };
}

/** Only what differs, so that the rest stays as it was read from the advert. */
export function correctionsOf(base: Draft, { requirements: edited, ...fields }: Draft): Record<string, unknown> {
  const requirements = edited.map((each) => ({ ...each, label: each.label.trim() })).filter(({ label }) => label);
  const before = ({ was }: DraftRequirement) => base.requirements.find(({ label }) => label === was);
  const labels = (wanted: Importance) =>
    requirements.filter(({ importance }) => importance === wanted).map(({ label }) => label);
  const isRelisted = requirements.some((each) =>
    each.label !== each.was || each.importance !== before(each)?.importance
  );
  const removed = base.requirements.map(({ label }) => label).filter((label) =>
    !requirements.some(({ was }) => was === label)
  );
  const weights = requirements.filter((each) => each.weight !== undefined && each.weight !== before(each)?.weight);
  return {
    ...Object.fromEntries(Object.entries(fields).filter(([name, value]) => value !== base[name as keyof Draft])),
    ...isRelisted
      ? { requiredSkills: labels("required"), preferredSkills: labels("preferred") }
      : removed.length > 0 && { removeRequirements: removed },
    ...weights.length > 0 && { weights: Object.fromEntries(weights.map(({ label, weight }) => [label, weight])) },
  };
}

/** Her changes, made again on criteria that someone else has changed meanwhile. */
export function rebased({ base, draft }: { base: Draft; draft: Draft }, now: Draft): Draft {
  const changedIn = <Fields extends object>(hers: Fields, was?: Fields) =>
    Object.fromEntries(Object.entries(hers).filter(([name, value]) => value !== was?.[name as keyof Fields]));
  const kept = now.requirements.flatMap((theirs) => {
    const [was, hers] = [base, draft].map(({ requirements }) => requirements.find(({ was }) => was === theirs.was));
    return !was ? theirs : hers ? { ...theirs, ...changedIn(hers, was) } : [];
  });
  return {
    ...now,
    ...changedIn(draft, base),
    requirements: [...kept, ...draft.requirements.filter(({ was }) => !was)],
  };
}
