import type { Skill } from "../skills/skill.ts";

/** Job titles that mean the same work. */
export interface RoleFamily {
  id: string;
  /** The position in this taxonomy's list of families. Valid only for one taxonomy version. */
  index: number;
  displayName: string;
  /** The line of work that the family belongs to, such as "Accounting". */
  field: string;
  /** Ids of the families whose people could move into this work, or out of it. */
  neighbours: readonly string[];
  typicalSkills: readonly Skill[];
}

export const SENIORITIES = ["intern", "junior", "mid", "senior", "lead", "manager", "director", "executive"] as const;
export type Seniority = typeof SENIORITIES[number];

/** What a job title says. */
export interface TitleReading {
  /** Best first; several when the title joins several jobs ("Designer and Film Editor"). Empty when unknown. */
  families: RoleFamily[];
  /** True when only a generic or subject word, such as "engineer", placed the title. */
  vague: boolean;
  /** Present only when the title has a word for it. */
  seniority?: Seniority;
}
