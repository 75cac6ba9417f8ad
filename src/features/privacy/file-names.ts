/** A person's name outlives their records in the names of files: those that failed, and those that held others too. */
import { nameKey } from "../../domain/people/names.ts";
import { fold } from "../../domain/text/fold.ts";
import type { StoredDocument } from "../candidates/mod.ts";
import { containerOf, withContainerUnnamed } from "../shared/results-folder.ts";
import type { Db } from "../shared/tables.ts";

interface Person {
  name?: string;
  emails: readonly string[];
  documents: readonly StoredDocument[];
}

const lettersOf = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]+/gu, "");
const wordsOf = (file: string): string[] => fold(file.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")).split(/[^\p{L}]+/u);

const containersOf = (documents: Person["documents"]): Set<string> =>
  new Set(documents.flatMap(({ filename }) => containerOf(filename) ?? []));

/**
 * Tells whether a file is named after this person: by their first and last names in any order, or by their address.
 * In a message or an archive that they came in, one of their names is enough.
 */
export function namesPerson({ name = "", emails, documents }: Person): (file: string) => boolean {
  const words = nameKey(name).split(" ").filter((word) => word.length > 1), containers = containersOf(documents);
  const joined = words.flatMap((word) => words.filter((other) => other !== word).map((other) => word + other));
  return (file) => {
    const [letters, parts] = [lettersOf(file), wordsOf(file)];
    const isJoined = parts.some((part) => joined.includes(part.replace(/^(?:cv|resume)|(?:cv|resume)$/, "")));
    const enough = containers.has(containerOf(file) ?? "") ? 1 : 2;
    return isJoined || words.filter((word) => parts.includes(word)).length >= enough ||
      emails.some((email) => letters.includes(lettersOf(email)));
  };
}

const FILE_IN_RESULT = /\{"file":("(?:[^"\\]|\\.)*")([^{}]*)/g;

/** The files that a stored result ties to no candidate, as it does those that failed or were only tried. */
export const looseFilesIn = (json: string): string[] =>
  [...json.matchAll(FILE_IN_RESULT)].filter(([, , rest]) => !rest!.includes('"candidateId":'))
    .map(([, file]) => JSON.parse(file!));

export function containersNamedAfter(person: Person): string[] {
  const isTheirs = namesPerson(person);
  return [...containersOf(person.documents)].filter((container) => isTheirs(`${container}/`));
}

/** Where a file that is named after them held other people too, takes its name off those, and gives their ids. */
export async function unnameContainers(db: Db, person: Person): Promise<string[]> {
  const others = new Set<string>();
  for (const container of containersNamedAfter(person)) {
    const documents = await db.selectFrom("documents").select(["id", "candidate_id", "filename"])
      .where((eb) =>
        eb(eb.fn("substr", ["filename", eb.lit(1), eb.lit([...container].length + 1)]), "=", `${container}/`)
      )
      .execute();
    for (const { id, candidate_id, filename } of documents) {
      const file = withContainerUnnamed(filename);
      await db.updateTable("documents").set({ filename: file }).where("id", "=", id).execute();
      await db.updateTable("match_results").set({ file }).where("candidate_id", "=", candidate_id)
        .where("file", "=", filename).execute();
      if (candidate_id !== person.documents[0]!.candidateId) others.add(candidate_id);
    }
  }
  return [...others];
}
