import type { Span } from "../document.ts";
import type { Taxonomy } from "../taxonomy.ts";
import type { Claim } from "./claims.ts";
import { inKeywordRuns } from "./keyword-runs.ts";
import type { Line, Section } from "./lines.ts";
import { monthsCovered } from "./periods.ts";
import type { ProfileSkill, Role, RoleReading, SkillUse } from "./profile.ts";
import { indexAfter, spanAt } from "./spans.ts";
import { levelOf } from "./spoken.ts";

interface Resume {
  text: string;
  lines: Line[];
  /** Each role's heading and description, in order. */
  roles: (Span & { heading: Span; isDated: boolean })[];
}

const MOST_SKILLS = 500;
const STRENGTH = { basic: 0, beginner: 1, intermediate: 2, list: 3, prose: 4, role: 5, correction: 6 };
const LISTS = new Set<Section>(["skills", "languages"]);

/** The strongest claim to each skill, in the order of first mention. Saying it again adds nothing. */
export function findSkillUses(mentions: Claim[], { text, lines, roles }: Resume): SkillUse[] {
  const listed = inKeywordRuns(mentions, text);
  const uses = new Map<string, SkillUse>(), quoted = new Map<string, number>();
  for (const mention of mentions) {
    const { skill: { id, kind }, start, end, proof, places = [] } = mention;
    const role = spanAt(roles, mention), line = spanAt(lines, mention);
    const isInHeading = role !== undefined && start < role.heading.end;
    const isListed = role
      ? listed.has(mention) && !isInHeading
      : listed.has(mention) || LISTS.has(line?.section ?? "top");
    const level = kind === "language" ? levelOf(text, mention) : mention.isBeginner && "beginner";
    const setting = level || (isListed ? "list" : role?.isDated ? "role" : "prose");
    const use: SkillUse = uses.get(id) ?? { id, setting, roles: [] };
    if (STRENGTH[setting] > STRENGTH[use.setting]) use.setting = setting;
    // The words to quote: a credential's best proof; otherwise what was done with the skill, before a mere title.
    const worth = proof === undefined
      ? STRENGTH[setting] * 2 + (isInHeading ? 0 : 1)
      : proof * 2 + (line?.section === "certifications" ? 1 : 0);
    if (worth > (quoted.get(id) ?? -1)) quoted.set(id, worth), use.span = { start, end };
    if (places.length > 0) use.places = [...new Set([...use.places ?? [], ...places])];
    const index = indexAfter(roles, start);
    if (role && !isListed && use.roles.at(-1) !== index) use.roles.push(index);
    if (uses.size < MOST_SKILLS) uses.set(id, use);
  }
  return [...uses.values()];
}

/** Skills as callers see them, with the months and the last use that their dated roles give. */
export function describeSkills(
  uses: SkillUse[],
  { roles, readings, taxonomy }: { roles: Role[]; readings: RoleReading[]; taxonomy: Taxonomy },
): ProfileSkill[] {
  return uses.map(({ id, roles: indexes }) => {
    const displayName = taxonomy.skill(id)?.displayName ?? id;
    const dated = indexes.flatMap((i) => {
      const period = readings[i]?.period;
      return period ? [{ ...period, end: roles[i]?.end ?? roles[i]?.start }] : [];
    });
    const [latest] = dated.toSorted((a, b) => b.to - a.to);
    return latest ? { id, displayName, months: monthsCovered(dated), lastUsed: latest.end } : { id, displayName };
  });
}
