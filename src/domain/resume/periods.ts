import type { Span } from "../document.ts";
import type { Taxonomy } from "../taxonomy.ts";
import type { Role, RoleReading } from "./profile.ts";
import { OVER_VOLUNTEERS, UNPAID } from "../../vocabulary/resume/paid-work.ts";
import { anyOf } from "./wording.ts";

export type Period = NonNullable<RoleReading["period"]>;

const DATE = /^(\d{4})(?:-(0[1-9]|1[0-2]))?/;
/** "Volunteer Tutor", "Tutor (unpaid)" and "Library Volunteer", but not "Volunteer Coordinator" or "Cook/Volunteer". */
const VOLUNTEER = new RegExp(
  `^${anyOf(UNPAID)}\\b(?!(?: (?:and|&) \\S+| programs?)? ${anyOf(OVER_VOLUNTEERS)}\\b)|[(,–-] ?${
    anyOf(UNPAID)
  }(?:[),]|$)|^[^/&]* volunteer$`,
  "i",
);

/** Months since January of year 0. A bare year stands for the month given. */
export function monthNumber(date: string, monthOfBareYear = 1): number | undefined {
  const [, year, month] = DATE.exec(date) ?? [];
  return year === undefined ? undefined : Number(year) * 12 + Number(month ?? monthOfBareYear) - 1;
}

/**
 * The months that a role took, up to `asOf`. Bare years run from midsummer to midsummer, so that 2015-2019 is four
 * years, as its writer would say; a single year counts as half of one.
 */
export function periodOf({ start, end }: Role, asOf: string): Period | undefined {
  const now = monthNumber(asOf);
  if (!start || now === undefined || (monthNumber(start) ?? Infinity) > now) return undefined;
  const last = end ?? start, isOneYear = last.slice(0, 4) === start.slice(0, 4);
  const from = monthNumber(start, isOneYear ? 4 : 7);
  const to = last === "present" ? now : monthNumber(last, isOneYear ? 9 : 6);
  if (from === undefined || to === undefined || (monthNumber(last, 12) ?? now) < (monthNumber(start) ?? 0)) {
    return undefined;
  }
  return { from: Math.min(from, to, now), to: Math.min(to, now) };
}

/** How many months the periods cover, counting once a month that several share. */
export function monthsCovered(periods: Period[]): number {
  let months = 0, reached = -1;
  for (const { from, to } of periods.toSorted((a, b) => a.from - b.from)) {
    months += Math.max(0, to - Math.max(from - 1, reached));
    reached = Math.max(reached, to);
  }
  return months;
}

/** What scoring needs to know of a role. */
export function readRole(
  role: Role,
  context: { taxonomy: Taxonomy; asOf: string; span?: Span; isUnpaid?: boolean },
): RoleReading {
  const { taxonomy, asOf, span } = context;
  const { families, vague, seniority } = taxonomy.readTitle(role.title ?? "");
  const period = periodOf(role, asOf);
  // Unpaid work is as recent as its end, and adds no months.
  if (period && (context.isUnpaid || VOLUNTEER.test(role.title ?? ""))) period.from = period.to + 1;
  return {
    families: families.map(({ id }) => id),
    vague,
    ...seniority && { seniority },
    ...period && { period },
    ...span && { span },
  };
}

/** Months in any role, or nothing when no role has dates. */
export function experienceMonthsOf(roles: RoleReading[]): number | undefined {
  return monthsCovered(roles.flatMap(({ period }) => period ?? [])) || undefined;
}
