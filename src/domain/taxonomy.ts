import type { WordScan } from "./text/word-scan.ts";
import type { Meanings } from "./titles/meanings.ts";
import type { RoleFamily, TitleReading } from "./titles/role-family.ts";
import type { Mention, MentionOptions, Skill, SkillKind } from "./skills/skill.ts";

/** A team's own vocabulary, on top of the built-in one. Plain JSON. */
export interface TeamVocabulary {
  skills: { name: string; aliases: string[]; implies?: string[]; category?: string; kind?: SkillKind }[];
  roles: { name: string; titles: string[]; neighbours?: string[]; field?: string }[];
}

/** The skills and role families that resumes and adverts are read with. */
export interface Taxonomy {
  /** Changes whenever any row of the vocabulary does. */
  readonly version: string;
  readonly skills: readonly Skill[];
  readonly families: readonly RoleFamily[];
  /**
   * Every skill that the text names, in order. Denied ones ("no experience with") are left out, as are subjects that it
   * only touches on (an employer's benefits, another department). An import only ever adds to these.
   */
  mentions(text: string, options?: MentionOptions): Mention[];
  /** The skills that a scanned text tells of by a verb and its object. They may overlap its mentions. */
  deeds(scan: WordScan): Mention[];
  /** The skill with this id, name or alias. */
  skill(idOrName: string): Skill | undefined;
  /** The skill with just these words as a name or alias. It costs less, for trying many wordings. */
  skillWorded(words: string): Skill | undefined;
  /** Every skill that has just these letters as a name or alias. */
  senses(letters: string): Skill[];
  /** The broader skills that someone with this one has too, however far up. */
  implied(skill: Skill): readonly Skill[];
  family(id: string): RoleFamily | undefined;
  readTitle(title: string): TitleReading;
  /** What titles are about, by which any two can be compared. */
  readonly meanings: Meanings;
}
