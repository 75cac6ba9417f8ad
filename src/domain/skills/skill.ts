import type { Span } from "../document.ts";

export const SKILL_KINDS = ["skill", "tool", "licence", "certificate", "language", "trait"] as const;
export type SkillKind = typeof SKILL_KINDS[number];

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

export interface MentionOptions {
  /**
   * Whether a subject counts when it is only a part of a job title, as Sales is in "Sales Manager". It does unless this
   * is false, since a title on a resume shows work in its subject. A tool ("Java Developer") always counts.
   */
  jobTitles?: boolean;
}
