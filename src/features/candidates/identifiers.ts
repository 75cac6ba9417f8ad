import { ENOUGH_HOLDERS, type Holder, type Identity, type Likeness, likenesses } from "../../domain/people/identity.ts";
import { inBatches } from "../shared/batches.ts";
import type { Db } from "../shared/tables.ts";

const allHolders = (db: Db) =>
  db.selectFrom("identifiers").select(["value as identifier", "name", "candidate_id as candidateId"]);

/** Who holds each identifier of these identities, or enough of them to show that it is shared. */
export async function holdersOf(db: Db, identities: readonly Identity[]): Promise<Holder[]> {
  const holders = allHolders(db).orderBy("value");
  const values = [...new Set(identities.flatMap(({ identifiers }) => identifiers))];
  const limit = (values.length + 1) * ENOUGH_HOLDERS;
  const found = await inBatches(values, (batch) => holders.where("value", "in", batch).limit(limit));
  if (found.length < limit) return found;
  const some: Holder[] = [];
  for (const value of values) some.push(...await holders.where("value", "=", value).limit(ENOUGH_HOLDERS).execute());
  return some;
}

export function identifiersOf(db: Db, candidateIds: readonly string[]): Promise<Holder[]> {
  return inBatches([...new Set(candidateIds)], (ids) => allHolders(db).where("candidate_id", "in", ids));
}

/** Those who may be the same person as this candidate. */
export async function possibleDuplicatesOf(db: Db, id: string): Promise<Likeness[]> {
  const identifiers = (await identifiersOf(db, [id])).map(({ identifier }) => identifier);
  return likenesses((await holdersOf(db, [{ name: "", identifiers }])).filter(({ candidateId }) => candidateId !== id));
}

export async function addHolders(db: Db, holders: readonly Holder[]): Promise<void> {
  await inBatches(holders, (batch) =>
    db.insertInto("identifiers")
      .values(
        batch.map(({ identifier, name, candidateId }) => ({ value: identifier, name, candidate_id: candidateId })),
      )
      .onConflict((conflict) => conflict.doNothing()));
}
