import type { Taxonomy, TeamVocabulary } from "../../taxonomy.ts";
import { fold, slug } from "../../text/fold.ts";
import { unmarked } from "../../text/vocabulary-table.ts";
import { SKILL_KINDS, type SkillKind } from "../skill.ts";
import { isEveryday } from "./public-lists.ts";
import { skillsInside } from "./public-lists.ts";
import { itemsIn, Sheet, type Table, VocabularyError } from "./table.ts";

const COLUMNS = {
  skill: ["skill", "skillname", "skills", "name", "displayname", "term", "label"],
  aliases: ["aliases", "alias", "synonyms", "synonym", "alsoknownas", "alternativenames", "othernames"],
  implies: ["implies", "broader", "parent"],
  category: ["category", "group", "field"],
  kind: ["kind"],
  family: ["family", "rolefamily", "role", "jobfamily", "occupation"],
  titles: ["titles", "title", "jobtitles", "jobtitle", "aliases", "alias", "synonyms"],
  neighbours: ["neighbours", "neighbors"],
  field: ["field", "category"],
};
const OTHER_KIND_NAMES = new Map<string, SkillKind>([
  ["license", "licence"],
  ["certification", "certificate"],
  ["software", "tool"],
  ["soft skill", "trait"],
]);
const LONGEST_TERM = 200;

export function isOwnList(sheet: Sheet): boolean {
  return sheet.has(...COLUMNS.skill, ...COLUMNS.family);
}

const MOST_TITLE_ROWS = 10;
const COLUMN_NAMES = [...new Set(Object.values(COLUMNS).flat())];

/** Empties the rows above the one that names most columns. One name alone may as well be a skill in the list. */
export function withoutTitleRows({ name, rows }: Table): Table {
  const counts = rows.slice(0, MOST_TITLE_ROWS + 1).map((cells) => {
    const header = new Sheet({ name, rows: [cells] });
    return isOwnList(header) ? COLUMN_NAMES.filter((column) => header.has(column)).length : 0;
  });
  const at = counts.indexOf(Math.max(2, ...counts));
  return { name, rows: at > 0 ? rows.map((cells, i) => i < at ? [] : cells) : rows };
}

/** A team's own sheet of skills, or of role families. */
export function readOwnList(sheet: Sheet, builtIn: Taxonomy): TeamVocabulary {
  const isRoles = sheet.has(...COLUMNS.family) && !sheet.has("skill", "skillname");
  return isRoles ? { skills: [], roles: rolesOf(sheet) } : { skills: skillsOf(sheet, builtIn), roles: [] };
}

function skillsOf(sheet: Sheet, builtIn: Taxonomy): TeamVocabulary["skills"] {
  const aliases = sheet.column(...COLUMNS.aliases), implies = sheet.column(...COLUMNS.implies);
  const category = sheet.column(...COLUMNS.category), kind = sheet.column(...COLUMNS.kind);
  // In a file typed by hand, aliases parted by bare commas spill over into further cells.
  const endsInAliases = sheet.header.length === 2 && sheet.has(...COLUMNS.aliases);
  return namedRows(sheet, COLUMNS.skill).map(({ name, cells, where }) => {
    const known = builtIn.skill(unmarked(name));
    const inside = known ? [] : skillsInside(unmarked(name), builtIn).map((skill) => skill.displayName);
    const written = [aliases(cells), ...endsInAliases ? cells.slice(2) : []].flatMap((cell) => termsIn(cell, where));
    return {
      name: guarded(name),
      aliases: written.map(guarded),
      implies: implies(cells) === "" ? inside : termsIn(implies(cells), where),
      ...category(cells) !== "" && { category: category(cells) },
      ...kind(cells) !== "" && { kind: kindOf(kind(cells), where) },
    };
  });
}

function rolesOf(sheet: Sheet): TeamVocabulary["roles"] {
  const titles = sheet.column(...COLUMNS.titles), neighbours = sheet.column(...COLUMNS.neighbours);
  const field = sheet.column(...COLUMNS.field);
  return namedRows(sheet, COLUMNS.family).map(({ name, cells, where }) => ({
    name: unmarked(name),
    titles: termsIn(titles(cells), where),
    neighbours: termsIn(neighbours(cells), where),
    ...field(cells) !== "" && { field: field(cells) },
  }));
}

function namedRows(sheet: Sheet, columns: readonly string[]): { name: string; cells: string[]; where: string }[] {
  const nameOf = sheet.column(...columns);
  return sheet.rows.map(({ cells, number }) => {
    const name = nameOf(cells).replace(/\s+/g, " "), where = `${sheet.name}, row ${number}`;
    if (!/[\p{L}\p{N}]/u.test(name)) throw new VocabularyError(`${where} has no name. Give it one, or delete the row.`);
    return { name: checked(name, where), cells, where };
  });
}

/** Commas part the items only of a cell that has no clearer separator. */
function termsIn(cell: string, where: string): string[] {
  return itemsIn(cell, /[;|\n]/.test(cell) ? /[;|\n]/ : /,/).map((term) => checked(term, where)).filter(slug);
}

function checked(term: string, where: string): string {
  if (term.length <= LONGEST_TERM) return term;
  throw new VocabularyError(
    `${where} has a term of over ${LONGEST_TERM} characters. Is a closing quotation mark missing?`,
  );
}

/** A team means its own phrases, but a single letter or everyday word needs its context even so. */
function guarded(term: string): string {
  const isRisky = /^\p{Script=Latin}$/u.test(term) || (/^\p{Lu}?\p{Ll}+$/u.test(term) && isEveryday(term));
  return isRisky ? `?${term}` : term;
}

function kindOf(written: string, where: string): SkillKind {
  const name = fold(written), kind = SKILL_KINDS.find((kind) => kind === name) ?? OTHER_KIND_NAMES.get(name);
  if (kind) return kind;
  throw new VocabularyError(`${where} has the kind "${written.slice(0, 40)}". Use one of: ${SKILL_KINDS.join(", ")}.`);
}
