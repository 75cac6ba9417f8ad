import type { Span, Warning } from "../document.ts";
import type { Place } from "../places/place.ts";
import type { Holder, Standing } from "../skills/skill.ts";
import type { Seniority } from "../titles/role-family.ts";
import type { Degree } from "../../vocabulary/resume/degrees.ts";

export { type Degree, DEGREES } from "../../vocabulary/resume/degrees.ts";

/** A date is `YYYY-MM`, or `YYYY` where no month is given. A role that goes on ends `present`. */
export interface Role {
  title?: string;
  employer?: string;
  start?: string;
  end?: string;
}

export interface Education {
  degree?: string;
  level?: Degree;
  institution?: string;
  start?: string;
  end?: string;
}

export interface ProfileSkill {
  id: string;
  displayName: string;
  months?: number;
  lastUsed?: string;
}

/** What callers see of a resume. A field that is not known is left out. */
export interface Profile {
  name?: string;
  email?: string;
  phone?: string;
  location?: string;
  links: string[];
  roles: Role[];
  experienceMonths?: number;
  education: Education[];
  certifications: string[];
  languages: string[];
  skills: ProfileSkill[];
}

/** The strongest claim that a resume makes to one skill. */
export interface SkillUse {
  id: string;
  /**
   * In a dated role; in other prose (a summary, a project, an undated role, a course); only in a list; as a
   * beginner; or, for a language, at a basic or an intermediate level.
   */
  setting: "role" | "prose" | "list" | "beginner" | "intermediate" | "basic" | "correction";
  /** The roles that name it, as indexes into `ResumeReading.roles`. */
  roles: number[];
  /** The best mention. Absent when a person added the skill. */
  span?: Span;
  /** Where a licence is said to be valid. */
  places?: Place[];
}

/** A skill or credential that the resume names and does not show the applicant to have. */
export interface NotHeld {
  id: string;
  /** Its other holder, its other standing, or `unclear` when nothing says that it is the applicant's. */
  why: Exclude<Holder | Standing, "applicant" | "held"> | "unclear";
  span: Span;
}

export interface RoleReading {
  /** Role family ids, best first. */
  families: string[];
  vague: boolean;
  seniority?: Seniority;
  /** Months since January of year 0, both ends counted, with `present` resolved. Empty if unpaid, absent if undated. */
  period?: { from: number; to: number };
  /** The role's heading. */
  span?: Span;
  descriptionEnd?: number;
}

/** Everything that the parser makes of one resume. Plain JSON; spans point into the document's text. */
export interface ResumeReading {
  profile: Profile;
  /** The day that `present` stands for. */
  asOf: string;
  /** The same day, where the caller or the file gave it, and it is not just the day of import. */
  writtenOn?: string;
  warnings: Warning[];
  /** One for each of `profile.roles`, in the same order. */
  roles: RoleReading[];
  /** The job title that the person gives themselves at the top. */
  headline?: RoleReading;
  uses: SkillUse[];
  notHeld?: NotHeld[];
  /** The highest degree. */
  degree?: { level: Degree; span?: Span };
  /** The entries of `profile.education` that were given up or are still under way, by index. */
  unawarded?: number[];
  place?: Place & { span?: Span };
  /** Another name at the top, which may be the applicant's. Resumes that differ in it are not taken for one person's. */
  secondName?: string;
  /** The address at the top is at a company that the career never mentions, so the header may be a sender's. */
  mayBeSenders?: true;
  /** What must never move a score: name, contacts, personal details, referees. Sorted, without overlaps. */
  personal: Span[];
}
