import type { TeamVocabulary } from "../taxonomy.ts";
import { fold, slug } from "../text/fold.ts";
import { itemsOf, rowsOf, unmarked } from "../text/vocabulary-table.ts";
import type { Skill, SkillKind } from "./skill.ts";
import { type Term, Terms } from "./terms.ts";

/** A taxonomy's skills, the terms that name them, and what each implies. */
export class SkillCatalogue {
  readonly skills: Skill[] = [];
  readonly terms: Terms;
  #byId = new Map<string, Skill>();
  #broaderNames: string[][] = [];
  #implied: (readonly Skill[] | undefined)[] = [];

  constructor(tables: readonly string[], team: TeamVocabulary["skills"] = []) {
    const files = tables.map(rowsOf);
    this.terms = new Terms(files.reduce((sum, rows) => sum + rows.length, team.length) * 4);
    const added: Term[] = [];
    files.forEach((rows, field) => {
      for (const { section: [category = "", kind], cells: [name = "", aliases, implies] } of rows) {
        const skill = this.#define(unmarked(name), { category, kind: kind as SkillKind });
        this.#broaderNames[skill.index]!.push(...itemsOf(implies));
        added.push(this.terms.add(name, skill, field));
        for (const alias of itemsOf(aliases)) added.push(this.terms.add(alias, skill, field));
      }
    });
    for (const term of added) this.terms.addJoined(term);
    this.#addTeamSkills(team, files.length);
  }

  /** The skill with this id, name or alias. A name given by itself needs no context, however ambiguous. */
  find(idOrName: string): Skill | undefined {
    const name = idOrName.trim();
    const byId = this.#byId.get(name) ?? this.#byId.get(slug(name));
    if (byId) return byId;
    const terms = this.terms.like(name), folded = fold(name);
    return (terms.find((term) => term.text === name) ?? terms.find((term) => fold(term.text) === folded) ??
      terms.find((term) => !term.text.startsWith(".")))?.skill;
  }

  /** The broader skills that someone with this one has too, nearest first. */
  implied(skill: Skill): readonly Skill[] {
    return this.#implied[skill.index] ??= this.#allBroader(skill);
  }

  #allBroader(skill: Skill): Skill[] {
    const reached = new Set([skill]);
    for (const narrower of reached) {
      for (const name of this.#broaderNames[narrower.index] ?? []) reached.add(this.find(name) ?? skill);
    }
    return [...reached].slice(1);
  }

  #define(displayName: string, { category, kind }: Pick<Skill, "category" | "kind">): Skill {
    const id = slug(displayName);
    let skill = this.#byId.get(id);
    if (!skill) {
      this.#byId.set(id, skill = { id, index: this.skills.length, displayName, category, kind });
      this.skills.push(skill);
      this.#broaderNames.push([]);
    }
    return skill;
  }

  #addTeamSkills(team: TeamVocabulary["skills"], firstField: number): void {
    const categories = new Map<string, number>();
    for (const { name, aliases, implies = [], category = "Team vocabulary", kind = "skill" } of team) {
      if (!categories.has(category)) categories.set(category, firstField + categories.size);
      const known = this.terms.like(name).find((term) => !term.ambiguous || term.text === unmarked(name));
      const skill = known?.skill ?? this.#define(unmarked(name), { category, kind });
      this.#broaderNames[skill.index]!.push(...implies);
      for (const written of [name, ...aliases]) {
        // A term that is taken keeps its meaning and its rules.
        const taken = this.terms.like(written).some((term) => term.skill === skill || !term.ambiguous);
        if (!taken) this.terms.add(written, skill, known?.field ?? categories.get(category)!);
      }
    }
  }
}
