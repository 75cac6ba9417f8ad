/** The way forward, in order. */
export const FUNNEL = ["new", "screening", "interview", "offer", "hired"] as const;
export const STAGES = [...FUNNEL, "withdrawn", "rejected"] as const;
export type Stage = typeof STAGES[number];

/** Stages in which someone is waiting for a decision. */
export const OPEN_STAGES: readonly Stage[] = ["new", "screening", "interview", "offer"];
/** Stages whose news the candidate has to be given. */
export const STAGES_TO_TELL: readonly Stage[] = ["offer", "rejected"];

export const JOB_STATUSES = ["open", "closed"] as const;
export type JobStatus = typeof JOB_STATUSES[number];

const DAY_MS = 86_400_000;

export const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY_MS;
export const daysBefore = (instant: string, days: number): string =>
  new Date(Date.parse(instant) - days * DAY_MS).toISOString();
