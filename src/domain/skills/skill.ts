import type { Span } from "../document.ts";
import type { WordScan } from "../text/word-scan.ts";

export const SKILL_KINDS = ["skill", "tool", "licence", "certificate", "language", "trait"] as const;
export type SkillKind = typeof SKILL_KINDS[number];

/** The category of the skills imported from ESCO. Their names describe work, and often reword a built-in skill. */
export const ESCO = "ESCO";

export interface Skill {
  /** A slug of the name, such as `wound-care` or `cpp`. Stable between releases. */
  id: string;
  /** The position in this taxonomy's list of skills. Valid only for one taxonomy version. */
  index: number;
  displayName: string;
  category: string;
  kind: SkillKind;
  /** It comes from a team's vocabulary. */
  imported?: true;
}

/** Whose a skill is. */
export type Holder = "applicant" | "colleague" | "client" | "employer";
/** Whether its holder has it. */
export type Standing = "held" | "studying" | "lapsed" | "wished" | "denied";

/** One place where a text names a skill. */
export interface Mention extends Span {
  skill: Skill;
  /** Absent when nothing in the text says that it is not the applicant's, or not held. */
  holder?: Exclude<Holder, "applicant">;
  standing?: Exclude<Standing, "held">;
  /** It is an everyday word, taken for this skill only because of the skills around it. */
  isLoose?: boolean;
  /** It is a verb with its object, whose words may name other skills too. */
  isDeed?: true;
  /** Its words name it only where they stand, as a nurse's "Ohio license #123456" does. */
  isInPlace?: true;
  /** It is an imported name, and some of its words are a built-in mention too. Deeds apart, no others overlap. */
  sharesWords?: true;
}

export interface MentionOptions {
  /** Is left with the words of the text, for a caller that reads them too. */
  scan?: WordScan;
  /**
   * Whether a skill counts when it is only a part of the name of a job or a team ("Sales Manager", "Senior Java
   * Developer"). It does unless this is false, since a title on a resume shows work with that skill.
   */
  jobTitles?: boolean;
  /** Also the skills that are someone else's, denied or only wished for. */
  all?: boolean;
}
