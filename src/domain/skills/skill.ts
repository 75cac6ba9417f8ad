import type { Span } from "../document.ts";

export type SkillKind = "skill" | "tool" | "licence" | "certificate" | "language" | "trait";

export interface Skill {
  /** A slug of the name, such as `wound-care` or `cpp`. Stable between releases. */
  id: string;
  /** The position in this taxonomy's list of skills. Valid only for one taxonomy version. */
  index: number;
  displayName: string;
  category: string;
  kind: SkillKind;
}

/** One place where a text names a skill. */
export interface Mention extends Span {
  skill: Skill;
}
