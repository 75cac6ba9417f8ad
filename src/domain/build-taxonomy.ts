import { FamilyCatalogue } from "./titles/families.ts";
import { ROLE_TABLES } from "./titles/role-tables.ts";
import { TOPIC_TABLES } from "./titles/topics.ts";
import { SkillCatalogue } from "./skills/catalogue.ts";
import { Deeds } from "./skills/deeds.ts";
import { findMentions } from "./skills/mentions.ts";
import { RELATED_TABLES, SKILL_TABLES } from "./skills/skill-tables.ts";
import type { Taxonomy, TeamVocabulary } from "./taxonomy.ts";
import { remembered } from "./text/searching.ts";

const SKILL_FIELDS = [
  ...RELATED_TABLES,
  ...Object.values(SKILL_TABLES).filter((table) => !RELATED_TABLES.flat().includes(table)).map((table) => [table]),
];

/** The built-in vocabulary with a team's own on top. Each half is indexed when it is first needed. */
export function buildTaxonomy(team?: TeamVocabulary): Taxonomy {
  const skills = once(() => new SkillCatalogue(SKILL_FIELDS, team?.skills));
  const roles = once(() => new FamilyCatalogue(Object.values(ROLE_TABLES), { skills: skills(), team: team?.roles }));
  const deeds = once(() => new Deeds(skills().namesOfWork));
  const version = once(() => versionOf(team));
  return {
    get version() {
      return version();
    },
    get skills() {
      return skills().skills;
    },
    get families() {
      return roles().families;
    },
    get meanings() {
      return roles().meanings;
    },
    mentions: (text, options) => findMentions(text, skills().terms, options),
    deeds: (scan) => deeds().in(scan),
    skill: (idOrName) => skills().find(idOrName),
    skillWorded: (words) => skills().terms.named(words)?.skill,
    senses: (letters) => skills().terms.senses(letters),
    implied: (skill) => skills().implied(skill),
    family: (id) => roles().find(id),
    readTitle: remembered((title) => roles().readTitle(title)),
  };
}

/** The built-in vocabulary alone. Every call gives the same object. */
export const builtInTaxonomy: () => Taxonomy = once(() => buildTaxonomy());

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => value ??= make();
}

function versionOf(team: TeamVocabulary | undefined): string {
  const texts = [...Object.values(SKILL_TABLES), ...Object.values(ROLE_TABLES), ...Object.values(TOPIC_TABLES)];
  if (team && team.skills.length + team.roles.length > 0) texts.push(JSON.stringify([team.skills, team.roles]));
  return (texts.reduce(fnv1a, 0x811c9dc5 | 0) >>> 0).toString(16).padStart(8, "0");
}

function fnv1a(hash: number, text: string): number {
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash;
}
