/** The way forward, in order. */
export const FUNNEL = ["new", "screening", "interview", "offer", "hired"] as const;
export const STAGES = [...FUNNEL, "withdrawn", "rejected"] as const;
export type Stage = typeof STAGES[number];

/** Stages in which someone is waiting for a decision. */
export const OPEN_STAGES: readonly Stage[] = ["new", "screening", "interview", "offer"];
/** Stages of those who are out. Rankings, exports and notifications leave them out unless they are asked for. */
export const ENDED_STAGES: readonly Stage[] = ["withdrawn", "rejected"];
/** Stages whose news the candidate has to be given. */
export const STAGES_TO_TELL: readonly Stage[] = ["offer", "rejected"];

/** Of one person's two applications to a job, the latest decision stands. None undoes a hire, and applying is none. */
export function standingOf<Held extends { stage: Stage; stageSince: string }>(applications: readonly Held[]): Held {
  const weight = ({ stage, stageSince }: Held) =>
    `${stage === "hired" ? 2 : stage === "new" ? 0 : 1} ${stageSince} ${stage}`;
  return applications.reduce((a, b) => weight(b) > weight(a) ? b : a);
}

/** The note of a move that takes back the one before it. Reports count neither. */
export const UNDONE = "Undone";

export const JOB_STATUSES = ["open", "closed"] as const;
export type JobStatus = typeof JOB_STATUSES[number];

const DAY_MS = 86_400_000;

/** A sheet gives a date with no time or zone, which is kept as midnight in UTC. It is that date everywhere. */
export const isBareDate = (instant: string): boolean => instant.endsWith("T00:00:00.000Z");

export const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY_MS;
export const daysBefore = (instant: string, days: number): string =>
  new Date(Date.parse(instant) - days * DAY_MS).toISOString();
