import { type Candidate, resumesOf } from "../store/candidates.ts";
import type { Db } from "../store/tables.ts";

/** What a recruiter can tell each person by: their name, or where none was read, a contact or their file. */
export async function knownAs(db: Db, people: readonly Pick<Candidate, "id" | "name">[]): Promise<Map<string, string>> {
  const labels = new Map(people.flatMap(({ id, name }) => name ? [[id, name]] : []));
  const nameless = people.map(({ id }) => id).filter((id) => !labels.has(id));
  for (const { candidateId, file, reading: { profile } } of await resumesOf(db, nameless)) {
    labels.set(candidateId, profile.email ?? profile.phone ?? profile.links[0] ?? file);
  }
  return labels;
}
