import { builtInTaxonomy } from "../build-taxonomy.ts";
import type { TeamVocabulary } from "../taxonomy.ts";
import { slug } from "../text/fold.ts";
import { isEsco, readEsco } from "./imports/esco.ts";
import { isOnet, readOnet } from "./imports/onet.ts";
import { isOwnList, readOwnList, withoutTitleRows } from "./imports/own-list.ts";
import { Sheet, type Table, VocabularyError } from "./imports/table.ts";

export { VocabularyError };

/**
 * Reads a team's own list, or the files of an ESCO or O*NET download, which are told apart by their columns.
 * The files of a download that hold no vocabulary are passed over, as are the other sheets of a workbook. `unread` says
 * why further files could not be read: a whole download has some past the size limit, none of which is needed.
 *
 * @throws {VocabularyError} when a table is none of these, has a faulty row, or nothing at all was found.
 */
export function teamVocabularyFrom(tables: readonly Table[], unread: readonly string[] = []): TeamVocabulary {
  const builtIn = builtInTaxonomy();
  const sheets = tables.map((table) => new Sheet(withoutTitleRows(table))).filter((sheet) => sheet.header.length > 0);
  const esco = sheets.filter(isEsco), onet = sheets.filter(isOnet);
  const others = sheets.filter((sheet) => !isEsco(sheet) && !isOnet(sheet));
  if (unread[0] && esco.length + onet.length === 0) throw new VocabularyError(unread[0]);
  const unknown = others.find(({ name }) => !others.some((sheet) => sheet.name === name && isOwnList(sheet)));
  if (unknown && esco.length + onet.length === 0) {
    throw new VocabularyError(
      `${unknown.name} has no column "skill" or "family", and is no ESCO or O*NET file. ` +
        "A list of skills begins with a row such as: skill,aliases",
    );
  }
  const vocabulary = [
    ...others.filter(isOwnList).map((sheet) => readOwnList(sheet, builtIn)),
    ...esco.map((sheet) => readEsco(sheet, builtIn)),
    readOnet(onet, builtIn),
  ].reduce(mergeVocabularies, { skills: [], roles: [] });
  if (vocabulary.skills.length + vocabulary.roles.length > 0) return vocabulary;
  throw new VocabularyError(
    `No skills or job titles were found in ${tables.length === 1 ? tables[0]!.name : "these files"}.`,
  );
}

/** Both vocabularies, with rows of one name made one. Lists are joined; for a category, kind or field the later wins. */
export function mergeVocabularies(earlier: TeamVocabulary, later: TeamVocabulary): TeamVocabulary {
  return {
    skills: byName([...earlier.skills, ...later.skills], (a, b) => ({
      ...a,
      ...b,
      aliases: union(a.aliases, b.aliases),
      ...(a.implies ?? b.implies) && { implies: union(a.implies, b.implies) },
    })),
    roles: byName([...earlier.roles, ...later.roles], (a, b) => ({
      ...a,
      ...b,
      titles: union(a.titles, b.titles),
      ...(a.neighbours ?? b.neighbours) && { neighbours: union(a.neighbours, b.neighbours) },
    })),
  };
}

function byName<Row extends { name: string }>(rows: readonly Row[], join: (a: Row, b: Row) => Row): Row[] {
  const joined = new Map<string, Row>();
  for (const row of rows) {
    const id = slug(row.name);
    // A first row is joined with itself, so that importing a file again changes nothing.
    joined.set(id, join(joined.get(id) ?? row, row));
  }
  return [...joined.values()];
}

function union(a: readonly string[] = [], b: readonly string[] = []): string[] {
  return [...new Set([...a, ...b])];
}
