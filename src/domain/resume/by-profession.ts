// What words mean on the resumes of one profession, and on nobody else's.
import { DOING, HIRING, NAMES_IN_PROFESSION, RECRUITERS_OWN } from "../../vocabulary/mentions/claim-words.ts";
import { CARE_UNITS, CARING_FIELDS, CARING_WORDS } from "../../vocabulary/mentions/skill-clauses.ts";
import type { Span } from "../document.ts";
import { bearingOut, isUsual } from "../skills/borne-out.ts";
import type { Mention } from "../skills/skill.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { matchesOf } from "../text/searching.ts";
import { isCredential, placesIn } from "./credentials.ts";
import { spanAt } from "./spans.ts";
import { anyOf, entries, wordsOf } from "./wording.ts";

interface Resume {
  text: string;
  roles: (Span & { families: string[]; vague: boolean; heading: Span })[];
  taxonomy: Taxonomy;
}

const MOST_NAMES = 20;
/** In characters: how far a place may stand from the name of a licence, and a word of hiring from a skill. */
const PLACE_REACH = 32, SENTENCE_REACH = 160;
const NAMES = Object.entries(NAMES_IN_PROFESSION).map(([licence, list]) => [licence, wordsOf(list, "g")] as const);
const SAYS_HIRING = wordsOf(HIRING), OWN_CATEGORIES = new Set(entries(RECRUITERS_OWN));
const UNITS = new Set(entries(CARE_UNITS)), CARING = new Set(entries(CARING_FIELDS)), CARES = wordsOf(CARING_WORDS);
const ONE_NOUN = /^\p{L}?\p{Ll}+(?<!ed|ght)$/u;
const OPENS_OWN = new RegExp(String.raw`(?:[\n.•]\s*|\b${anyOf(DOING)} (?:the |all )?)$`, "i"), OWN_REACH = 32;
const SENTENCE_END = /[.!?;]\s|•|\n(?!\p{Ll})/u;

/** The mentions as they are meant by someone with this career. */
export function readByProfession(mentions: Mention[], resume: Resume): Mention[] {
  const steps = [withWordsBorneOut, withPassingWords, withUnitsAsPlaces, withLicencesOfProfession, withSkillsOfHires];
  return steps.reduce((read, step) => step(read, resume), mentions);
}

/** Adds a licence that is called by its everyday name beside a place: a lawyer's "Ohio Bar" or "Admitted in Ohio". */
function withLicencesOfProfession(mentions: Mention[], { text, roles, taxonomy }: Resume): Mention[] {
  const added = NAMES.flatMap(([licence, names]) => {
    const skill = taxonomy.skill(licence)!;
    if (!roles.some(({ families }) => families.some((id) => taxonomy.family(id)?.typicalSkills.includes(skill)))) {
      return [];
    }
    return matchesOf(names, text).slice(0, MOST_NAMES).flatMap(({ index: start, 0: { length } }) => {
      const mention = { skill, start, end: start + length };
      const near = text.slice(Math.max(0, start - PLACE_REACH), mention.end + PLACE_REACH);
      return !spanAt(mentions, mention) && !spanAt(roles, mention) && placesIn(near).length > 0 ? [mention] : [];
    });
  });
  return added.length > 0 ? [...mentions, ...added].sort((a, b) => a.start - b.start) : mentions;
}

/** Where a recruiter tells of hiring, the skills of other trades are those of the people who were hired. */
function withSkillsOfHires(mentions: Mention[], { text, roles, taxonomy }: Resume): Mention[] {
  const recruiting = taxonomy.skill("Recruiting")!;
  const isRecruiter = (id: string) => taxonomy.family(id)?.typicalSkills[0]?.category === recruiting.category;
  const asRecruiter = roles.filter(({ families }) => families.some(isRecruiter));
  if (asRecruiter.length === 0) return mentions;
  return mentions.map((mention) => {
    const { skill, start, end } = mention;
    const isOwn = skill.kind === "trait" || skill.kind === "language" || OWN_CATEGORIES.has(skill.category);
    if (isOwn || isCredential(skill) || !spanAt(asRecruiter, mention)) return mention;
    const sentence = text.slice(Math.max(0, start - SENTENCE_REACH), start).split(SENTENCE_END).at(-1) + " " +
      text.slice(end, end + SENTENCE_REACH).split(SENTENCE_END)[0];
    return SAYS_HIRING.test(sentence) ? { ...mention, holder: "colleague" } : mention;
  });
}

/**
 * Doubts a single word among a job's duties that is all the resume has of another trade. Most such words name no skill,
 * as a fashion designer's "fit and construction" and a care worker's "treatment history" do not.
 */
function withPassingWords(mentions: Mention[], { text, roles, taxonomy }: Resume): Mention[] {
  const counts = new Map<string, number>();
  for (const { skill: { category } } of mentions) counts.set(category, (counts.get(category) ?? 0) + 1);
  const families = roles.flatMap((role) => role.families.flatMap((id) => taxonomy.family(id) ?? []));
  return mentions.map((mention) => {
    const { skill, start, end } = mention;
    if (counts.get(skill.category) !== 1 || skill.kind !== "skill" || skill.imported) return mention;
    const role = spanAt(roles, mention), isDuty = role && start >= role.heading.end && role.families[0] && !role.vague;
    const isPassing = isDuty && ONE_NOUN.test(text.slice(start, end)) && !isUsual(skill, { families, taxonomy }) &&
      !OPENS_OWN.test(text.slice(Math.max(0, start - OWN_REACH), start));
    return isPassing ? { ...mention, isLoose: true } : mention;
  });
}

/** In a job that gives no care, a hospital's unit is only where it was done: "Cleaned rooms in the ICU". */
function withUnitsAsPlaces(mentions: Mention[], { text, roles, taxonomy }: Resume): Mention[] {
  const givesCare = (id: string) => CARING.has(taxonomy.family(id)?.field ?? "");
  return mentions.map((mention) => {
    const role = UNITS.has(mention.skill.displayName) ? spanAt(roles, mention) : undefined;
    if (!role?.families.length || role.vague || role.families.some(givesCare)) return mention;
    // A title may hide a clinician, as "Shift Supervisor" does, and then the words say so.
    return CARES.test(text.slice(role.start, role.end)) ? mention : { ...mention, isLoose: true };
  });
}

/** Settles the everyday words by the resume's jobs and its other skills. */
function withWordsBorneOut(mentions: Mention[], { roles, taxonomy }: Resume): Mention[] {
  if (!mentions.some(({ isLoose }) => isLoose)) return mentions;
  const ofJobs = roles.flatMap(({ families }) => families.flatMap((id) => taxonomy.family(id)?.typicalSkills ?? []));
  return mentions.map(bearingOut(mentions, { ofJobs, taxonomy }));
}
