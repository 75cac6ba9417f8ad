import type { SkillCatalogue } from "../skills/catalogue.ts";
import { findMentions } from "../skills/mentions.ts";
import type { TeamVocabulary } from "../taxonomy.ts";
import { slug } from "../text/fold.ts";
import { itemsOf, rowsOf, unmarked } from "../text/vocabulary-table.ts";
import { Meanings } from "./meanings.ts";
import type { RoleFamily, TitleReading } from "./role-family.ts";
import { LONGEST_TITLE } from "./title-parts.ts";
import { Titles } from "./titles.ts";

/** A taxonomy's role families, and the titles that name them. */
export class FamilyCatalogue {
  readonly families: RoleFamily[] = [];
  #titles = new Titles((words, family) => this.meanings.leadsAway(words, family));
  #titlesOf = new Map<RoleFamily, string[]>();
  #meanings: Meanings | undefined;
  #skills: SkillCatalogue;
  #byId = new Map<string, RoleFamily & { neighbours: string[] }>();

  constructor(
    tables: readonly string[],
    { skills, team = [] }: { skills: SkillCatalogue; team?: TeamVocabulary["roles"] },
  ) {
    this.#skills = skills;
    const links: [RoleFamily, string[]][] = [];
    for (const { section: [field = ""], cells: [name = "", titles, neighbours, typical] } of tables.flatMap(rowsOf)) {
      const typicalSkills = [...new Set(itemsOf(typical).flatMap((skill) => skills.find(skill) ?? []))];
      const family = this.#define(unmarked(name), { field, typicalSkills });
      this.#addTitles(family, [name, ...itemsOf(titles)]);
      links.push([family, itemsOf(neighbours)]);
    }
    for (const { name, titles, neighbours = [], field } of team) {
      const family = this.#named(name) ?? this.#defineBeside(name, field);
      this.#addTitles(family, [name, ...titles]);
      links.push([family, neighbours]);
    }
    for (const [family, names] of links) for (const name of names) this.#link(family, this.#named(name));
  }

  get meanings(): Meanings {
    return this.#meanings ??= new Meanings(this.#titlesOf);
  }

  find(id: string): RoleFamily | undefined {
    return this.#byId.get(id);
  }

  /** A title with no known words may still name a skill, and then belongs to the family that it marks out best. */
  readTitle(title: string): TitleReading {
    const reading = this.#titles.read(title);
    if (reading.vague) return { ...reading, families: [this.meanings.betterGuess(title, reading.families[0]!)] };
    if (reading.families.length > 0) return reading;
    const skill = findMentions(title.slice(0, LONGEST_TITLE), this.#skills.terms)
      .find(({ skill }) => skill.kind !== "trait" && skill.kind !== "language")?.skill;
    if (!skill) return reading;
    const place = (family: RoleFamily) => family.typicalSkills.indexOf(skill);
    const families = this.families.filter((family) => place(family) >= 0).sort((a, b) => place(a) - place(b)).slice(
      0,
      1,
    );
    return { ...reading, families, vague: families.length > 0 };
  }

  #addTitles(family: RoleFamily, titles: string[]): void {
    for (const title of titles) this.#titles.add(title, family);
    this.#titlesOf.set(family, [...this.#titlesOf.get(family) ?? [], ...titles]);
  }

  #named(name: string): RoleFamily | undefined {
    return this.#byId.get(slug(name)) ?? this.#titles.familyOf(name);
  }

  #define(displayName: string, details: Pick<RoleFamily, "field" | "typicalSkills">): RoleFamily {
    const id = slug(displayName);
    let family = this.#byId.get(id);
    if (!family) {
      this.#byId.set(id, family = { id, index: this.families.length, displayName, neighbours: [], ...details });
      this.families.push(family);
    }
    return family;
  }

  /** A new family takes titles away from the one that its name was read as, so it stays that one's neighbour. */
  #defineBeside(name: string, field: string | undefined): RoleFamily {
    const { families: [nearest], vague } = this.#titles.read(name), kin = vague ? undefined : nearest;
    const family = this.#define(name, {
      field: field ?? nearest?.field ?? name,
      typicalSkills: kin?.typicalSkills ?? [],
    });
    this.#link(family, kin);
    return family;
  }

  #link(one: RoleFamily, other: RoleFamily | undefined): void {
    if (!other || other === one || one.neighbours.includes(other.id)) return;
    this.#byId.get(one.id)!.neighbours.push(other.id);
    this.#byId.get(other.id)!.neighbours.push(one.id);
  }
}
