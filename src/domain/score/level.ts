import type { Advert } from "../advert/advert.ts";
import type { ResumeReading } from "../resume/profile.ts";
import type { Seniority } from "../titles/role-family.ts";

/** Leading a team's work and managing a team are one rung. */
export const RUNGS: Record<Seniority, number> = {
  intern: 1,
  junior: 2,
  mid: 3,
  senior: 4,
  lead: 5,
  manager: 5,
  director: 6,
  executive: 7,
};

const RECENT_MONTHS = 60;
const MONTHS_TO_MID = 24;
const MONTHS_TO_SENIOR = 72;

export interface Level {
  seniority: Seniority;
  /** The role whose title gave the level. Absent when the length of the career did. */
  role?: number;
}

/** The highest of what the recent titles say and what the years of work suggest. */
export function levelOf(reading: ResumeReading): Level | undefined {
  const byMonths = levelByMonths(reading.profile.experienceMonths), byTitles = levelByTitles(reading);
  return byTitles && (!byMonths || RUNGS[byTitles.seniority] > RUNGS[byMonths.seniority]) ? byTitles : byMonths;
}

export function levelByTitles({ roles }: ResumeReading): Level | undefined {
  const latest = latestMonth({ roles });
  let level: Level | undefined;
  roles.forEach(({ seniority, period }, role) => {
    if (!seniority || (period && latest - period.to > RECENT_MONTHS)) return;
    if (!level || RUNGS[seniority] > RUNGS[level.seniority]) level = { seniority, role };
  });
  return level;
}

/** Whether a job is meant for people at the start of a career. */
export function isJuniorPost({ seniority }: Pick<Advert, "seniority">): boolean {
  return seniority !== undefined && RUNGS[seniority] <= RUNGS.junior;
}

/** The end of the latest role. Roles and levels age from here, so a career break does not lower them. */
export function latestMonth({ roles }: Pick<ResumeReading, "roles">): number {
  return roles.reduce((latest, { period }) => Math.max(latest, period?.to ?? 0), 0);
}

function levelByMonths(months: number | undefined): Level | undefined {
  if (!months) return undefined;
  return { seniority: months >= MONTHS_TO_SENIOR ? "senior" : months >= MONTHS_TO_MID ? "mid" : "junior" };
}
