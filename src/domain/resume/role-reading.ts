import type { Span } from "../document.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { monthsCovered, periodOf } from "./periods.ts";
import type { Role, RoleReading } from "./profile.ts";

/** What scoring needs to know of a role. */
export function readRole(role: Role, context: { taxonomy: Taxonomy; asOf: string; span?: Span }): RoleReading {
  const { taxonomy, asOf, span } = context;
  const { families, vague, seniority } = taxonomy.readTitle(role.title ?? "");
  const period = periodOf(role, asOf);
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
