/** The work that a job's title names by its doer: an Account Manager has done account management. */
import { WORK_OF_DOERS } from "../../vocabulary/mentions/claim-words.ts";
import type { Mention, Skill } from "../skills/skill.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { matchesOf } from "../text/searching.ts";
import { assistsInWork } from "../titles/seniority.ts";
import type { Role, RoleReading } from "./profile.ts";

const LONGEST_NAME = 3;
const ENDINGS = Object.entries(WORK_OF_DOERS);
const DOER = new RegExp(
  `\\b((?:[a-z]+ ){0,${LONGEST_NAME - 1}}?)([a-z]{3,}(?:${Object.keys(WORK_OF_DOERS).join("|")}))\\b`,
  "g",
);

/** Only skills that are typical of the job count, as a Bus Driver's "driving" is not a golfer's. */
export function skillsOfTitle({ title = "" }: Role, role: RoleReading, taxonomy: Taxonomy): Mention[] {
  const { span, vague, families } = role;
  if (!span || vague) return [];
  const typical = families.flatMap((id) => taxonomy.family(id)?.typicalSkills ?? []);
  const isTypical = (skill: Skill) => typical.some((one) => one === skill || taxonomy.implied(one).includes(skill));
  const named = namesOfWork(title).flatMap((name) => taxonomy.skillWorded(name) ?? [])
    .filter((skill) => skill.kind === "skill" && isTypical(skill));
  // An assistant's own work is the first that is typical of the job, and the rest may be that of whoever is assisted.
  const own = named.filter((skill) => skill === typical[0] || !assistsInWork(title));
  // "OR" and "ED" are too short to be trusted anywhere but in a title that has been placed.
  const short = title.match(/\b[A-Z]{2,3}\b/g)?.flatMap((name) => taxonomy.skillWorded(name) ?? []) ?? [];
  return [...new Set([...own, ...short.filter((skill) => skill === typical[0] && skill.kind === "skill")])].map((
    skill,
  ) => ({ skill, ...span }));
}

/** "Senior Production Planner" gives "planning", "production planning" and "senior production planning". */
function namesOfWork(title: string): string[] {
  return matchesOf(DOER, title.toLowerCase()).flatMap(([, lead = "", doer = ""]) => {
    const [ending, ofWork] = ENDINGS.find(([ending]) => doer.endsWith(ending))!, words = lead.split(" ");
    const leads = words.map((_, first) => words.slice(first).join(" "));
    return ofWork.flatMap((one) => leads.map((lead) => lead + doer.slice(0, -ending.length) + one));
  });
}
