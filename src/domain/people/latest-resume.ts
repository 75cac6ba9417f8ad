import type { ResumeReading, Role } from "../resume/profile.ts";

/** One of a person's documents. */
export interface Version {
  isRow: boolean;
  reading: Pick<ResumeReading, "profile" | "warnings">;
}

const A_RESUME = 2;

/** A resume with roles, then one without, then a row by how much it says, and last what is no resume. */
function worthOf({ isRow, reading: { profile, warnings } }: Version): number {
  if (isRow) {
    const { roles, skills, education, certifications, experienceMonths } = profile;
    const parts = [roles.length, skills.length, education.length, certifications.length, experienceMonths];
    return 1 + parts.filter(Boolean).length / (parts.length + 1);
  }
  return warnings.some(({ code }) => code === "not_a_resume") ? 0 : A_RESUME + Number(profile.roles.length > 0);
}

export const isResume = (version: Version): boolean => worthOf(version) >= A_RESUME;

const latest = (dates: readonly (string | undefined)[]): string =>
  dates.reduce<string>((a, b = "") => b > a ? b : a, "");

/** Where a career ends, and then where its last role starts. As text, "present" sorts after every date. */
function reachOf(roles: readonly Role[], otherRoles: readonly Role[]): string {
  // An old resume still says "present" of a role that a newer one shows to have ended.
  const hasEnded = ({ start }: Role) =>
    start !== undefined && !roles.some((own) => own.start === start && own.end !== "present") &&
    otherRoles.some((other) => other.start === start && other.end !== undefined && other.end !== "present");
  const ends = roles.map((role) => role.end === "present" && hasEnded(role) ? role.start : role.end ?? role.start);
  return `${latest(ends)} ${latest(roles.map(({ start }) => start))}`;
}

/** The one whose career reaches latest. Of two that tell the same career, the later in the list is the newer. */
export function latestResume<Each extends Version>(versions: readonly Each[]): Each {
  const roles = versions.flatMap(({ reading }) => reading.profile.roles);
  const ranked = versions.map((version) => {
    return { version, worth: worthOf(version), reach: reachOf(version.reading.profile.roles, roles) };
  });
  return ranked.reduce((best, each) =>
    (each.worth === best.worth ? each.reach >= best.reach : each.worth > best.worth) ? each : best
  ).version;
}
