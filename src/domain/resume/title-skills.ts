/** The work that a job's title shows: an Account Manager has done account management, and a Ward Sister nursing. */
import { WORK_OF_DOERS } from "../../vocabulary/mentions/claim-words.ts";
import LINES_OF_WORK from "../../vocabulary/mentions/lines-of-work.ts";
import WORKPLACES from "../../vocabulary/mentions/workplaces.ts";
import type { Mention, Skill } from "../skills/skill.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { matchesOf } from "../text/searching.ts";
import { itemsOf, rowsOf } from "../text/vocabulary-table.ts";
import type { RoleFamily } from "../titles/role-family.ts";
import { assistsInWork } from "../titles/seniority.ts";
import type { Role, RoleReading } from "./profile.ts";
import { wordsOf } from "./wording.ts";

const LONGEST_NAME = 3, SHORTEST_ROOT = 5, LONGEST_ENDING = 3;
const ENDINGS = Object.entries(WORK_OF_DOERS);
const DOER = new RegExp(
  `\\b((?:[a-z]+ ){0,${LONGEST_NAME - 1}}?)([a-z]{3,}(?:${Object.keys(WORK_OF_DOERS).join("|")}))\\b`,
  "g",
);
const LINES = [...rowsOf(LINES_OF_WORK)].map(({ cells: [skill = "", jobs, except] }) => (
  { skill, jobs: itemsOf(jobs), except: itemsOf(except) }
));
const linesByFamily = new WeakMap<RoleFamily, Skill[]>();
const SETTINGS = rowsOf(WORKPLACES).map(({ section: [fields], cells: [skill = "", names = "", unless] }) => (
  { skill, fields: itemsOf(fields), names: wordsOf(names), unless: unless ? wordsOf(unless) : undefined }
));

/** Each is quoted by the job's heading. */
export function skillsOfTitle({ title = "", employer = "" }: Role, role: RoleReading, taxonomy: Taxonomy): Mention[] {
  const { span, vague } = role, families = role.families.flatMap((id) => taxonomy.family(id) ?? []);
  if (!span || vague || !families[0]) return [];
  const typical = families.flatMap(({ typicalSkills }) => typicalSkills);
  // Only what is typical of the job counts, as a Sound Engineer's "engineering" is not a civil engineer's.
  const isTypical = (skill: Skill) => typical.some((one) => one === skill || taxonomy.implied(one).includes(skill));
  const named = namesOfWork(title).flatMap((name) => taxonomy.skillWorded(name) ?? []).filter(isTypical);
  // "OR" and "ED" are too short to be trusted anywhere but in a title that has been placed.
  const short = title.match(/\b[A-Z]{2,3}\b/g)?.flatMap((name) => taxonomy.skillWorded(name) ?? []) ?? [];
  const first = typical.find(({ kind }) => kind === "skill");
  const shown = [
    ...named,
    ...short.filter((skill) => skill === typical[0]),
    ...first && isNamedFor(title, first) ? [first] : [],
  ];
  // An assistant's own work is the first that is typical of the job, and the rest may be that of whoever is assisted.
  const own = assistsInWork(title)
    ? shown.filter((skill) => skill === typical[0])
    : [...shown, ...linesOf(families[0], taxonomy)];
  const settings = settingsOf({ title, employer }, families[0]).flatMap((name) => taxonomy.skill(name) ?? []);
  return [...new Set([...own, ...settings])].filter(({ kind }) => kind === "skill").map((skill) => ({
    skill,
    ...span,
  }));
}

/** Whether a title has each word of a skill's name in turn, endings apart: "Occupational Therapist", "Phlebotomist". */
function isNamedFor(title: string, { displayName }: Skill): boolean {
  const small = title.toLowerCase();
  let at = 0;
  return displayName.toLowerCase().split(" ").every((word) =>
    (at = small.indexOf(word.slice(0, Math.max(SHORTEST_ROOT, word.length - LONGEST_ENDING)), at)) >= 0
  );
}

/** An aide at "Elm Nursing Home" has worked in long-term care. Its cook has not. */
function settingsOf({ title, employer }: { title: string; employer: string }, { field }: RoleFamily): string[] {
  return SETTINGS.filter(({ fields, names, unless }) =>
    fields.includes(field) && names.test(employer) && !unless?.test(`${title}, ${employer}`)
  ).map(({ skill }) => skill);
}

function linesOf(family: RoleFamily, taxonomy: Taxonomy): Skill[] {
  const { displayName, field } = family;
  const skills = linesByFamily.get(family) ??
    LINES.filter(({ jobs, except }) =>
      jobs.includes(displayName) || (jobs.includes(field) && !except.includes(displayName))
    )
      .flatMap(({ skill }) => taxonomy.skill(skill) ?? []);
  linesByFamily.set(family, skills);
  return skills;
}

/** "Senior Production Planner" gives "planning", "production planning" and "senior production planning". */
function namesOfWork(title: string): string[] {
  return matchesOf(DOER, title.toLowerCase()).flatMap(([, lead = "", doer = ""]) => {
    const [ending, ofWork] = ENDINGS.find(([ending]) => doer.endsWith(ending))!, words = lead.split(" ");
    const leads = words.map((_, first) => words.slice(first).join(" "));
    return ofWork.flatMap((one) => leads.map((lead) => lead + doer.slice(0, -ending.length) + one));
  });
}
