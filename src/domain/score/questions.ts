/** What a job has to know of a resume's sentences, since its features do not keep them apart. */
import type { Requirement } from "../advert/advert.ts";
import type { Skill } from "../skills/skill.ts";
import type { Wording } from "./skill-match.ts";
import { kindsOf, type Statement, statementOf } from "./statements.ts";
import { hashOf } from "./terms.ts";

export interface Question {
  /** It is below 0, and so is never that of a term. */
  key: number;
  /** Any one of them will do. */
  statements: Statement[];
  /** What they have to be said of. */
  about?: Skill[];
}

/**
 * Whether a sentence tells of a phrase in another order or form. Only a must-have is worth the reading. A known skill's
 * name is not taken apart, as its words are too common: who "prepared reports" has done no technical writing.
 */
export function sayingOf({ importance }: Requirement, phrase: string): Question | undefined {
  return importance === "required" ? questionOf({ statements: statementOf(phrase) }) : undefined;
}

export function narrowingOf({ narrowedTo = [] }: Requirement, about: Skill[]): Question | undefined {
  return questionOf({ statements: narrowedTo.flatMap(kindsOf), about });
}

/** A signature says yes to any key, so it is the terms that spare most resumes a reading. */
export function isAnswered({ key, statements }: Question, wording: Wording): boolean {
  for (let s = 0; s < statements.length; s++) {
    const { terms } = statements[s]!;
    let found = 0;
    while (found < terms.length && wording.has(terms[found]!)) found++;
    if (found === terms.length) return wording.has(key);
  }
  return false;
}

function questionOf({ statements: all, about }: Omit<Question, "key">): Question | undefined {
  const byName = new Map(all.map((one) => [[...one.things, "|", ...one.actions ?? []].join(), one]));
  const key = -1 - hashOf([...byName.keys(), about?.map(({ id }) => id)].join(";"));
  return byName.size > 0 ? { key, statements: [...byName.values()], about } : undefined;
}
