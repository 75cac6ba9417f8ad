import type { TeamVocabulary } from "../taxonomy.ts";
import { slug } from "../text/fold.ts";
import { itemsOf, rowsOf, unmarked } from "../text/vocabulary-table.ts";
import type { Skill, SkillKind } from "./skill.ts";
import { isJoinable, type Term, Terms } from "./terms.ts";

/** What may be written around a tool's name: its maker before it, a version or a remark in brackets after it. */
const MAKER = /^(?:Microsoft|MS|Adobe|Apache|Google|Amazon|AWS|Azure|Oracle|IBM|Apple|Autodesk|Atlassian|GNU) /i;
const AFTERTHOUGHT = / ?\([^()]{1,80}\)$| v?\d[\d.x]{0,8}$/;

/** A taxonomy's skills, the terms that name them, and what each implies. */
export class SkillCatalogue {
  readonly skills: Skill[] = [];
  readonly terms: Terms;
  /** The built-in names of several words for kinds of work, which can also be told as deeds. */
  readonly namesOfWork: Term[] = [];
  #byId = new Map<string, Skill>();
  #byName = new Map<string, Skill>();
  #broaderNames: string[][] = [];
  #implied: (readonly Skill[] | undefined)[] = [];

  /** Each field is the text of one vocabulary file, or of several related ones. */
  constructor(fields: readonly (readonly string[])[], team: TeamVocabulary["skills"] = []) {
    const files = fields.map((tables) => tables.flatMap(rowsOf));
    this.terms = new Terms(files.reduce((sum, rows) => sum + rows.length, team.length) * 4);
    const joinable: Term[] = [];
    const add = (written: string, skill: Skill, field: number) => {
      const term = this.terms.add(written, skill, field);
      if (isJoinable(term)) joinable.push(term);
      if (skill.kind === "skill" && !term.ambiguous && written.includes(" ")) this.namesOfWork.push(term);
    };
    files.forEach((rows, field) => {
      for (const { section, cells } of rows) {
        const name = cells[0]!, skill = this.#define(unmarked(name), section[0]!, section[1] as SkillKind);
        this.#broaderNames[skill.index] = itemsOf(cells[2]);
        add(name, skill, field);
        for (const alias of itemsOf(cells[1])) add(alias, skill, field);
      }
    });
    for (const term of joinable) this.terms.addJoined(term);
    for (const row of team) this.#addTeamSkill(row);
    this.#implied = this.skills.map(() => undefined);
  }

  /** The skill with this id, name or alias. A name given by itself needs no context, however ambiguous. */
  find(idOrName: string): Skill | undefined {
    const name = idOrName.trim(), exact = this.#named(name);
    if (exact) return exact;
    const plain = name.replace(AFTERTHOUGHT, ""), withoutMaker = this.#named(plain.replace(MAKER, ""));
    const skill = this.#named(plain) ?? withoutMaker;
    // "Series 63" is not a version of anything.
    return skill?.kind === "tool" || (name.endsWith(")") && !MAKER.test(name)) ? skill : undefined;
  }

  /** The broader skills that someone with this one has too, nearest first. */
  implied(skill: Skill): readonly Skill[] {
    let implied = this.#implied[skill.index];
    if (!implied) {
      const reached = new Set([skill]);
      for (const narrower of reached) {
        for (const name of this.#broaderNames[narrower.index] ?? []) reached.add(this.#named(name) ?? skill);
      }
      this.#implied[skill.index] = implied = [...reached].slice(1);
    }
    return implied;
  }

  #named(name: string): Skill | undefined {
    return this.#byId.get(name) ?? this.#byName.get(name) ?? this.#byId.get(slug(name)) ??
      this.terms.named(name)?.skill;
  }

  #define(displayName: string, category: string, kind: SkillKind): Skill {
    const id = slug(displayName);
    let skill = this.#byId.get(id);
    if (!skill) {
      this.#byId.set(id, skill = { id, index: this.skills.length, displayName, category, kind });
      this.#byName.set(displayName, skill);
      this.skills.push(skill);
    }
    return skill;
  }

  #addTeamSkill(
    { name, aliases, implies = [], category, kind }: TeamVocabulary["skills"][number],
  ): void {
    let skill = this.#named(unmarked(name));
    if (!skill) {
      skill = this.#define(unmarked(name), category ?? "Team vocabulary", kind ?? "skill");
      skill.imported = true;
    }
    this.#broaderNames[skill.index] = [...this.#broaderNames[skill.index] ?? [], ...implies];
    for (const written of [name, ...aliases]) this.terms.addUnlessTaken(written, skill);
  }
}
