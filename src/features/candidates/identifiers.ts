import { ENOUGH_HOLDERS, type Holder, type Identity } from "../../domain/people/identity.ts";
import { inBatches } from "../shared/batches.ts";
import type { Db } from "../shared/tables.ts";

/** Who holds each identifier of these identities: always those of the same name, and enough of the others. */
export async function holdersOf(db: Db, identities: readonly Identity[]): Promise<Holder[]> {
  const holders = db.selectFrom("identifiers").select(["value as identifier", "name", "candidate_id as candidateId"]);
  const values = [...new Set(identities.flatMap(({ identifiers }) => identifiers))];
  const limit = (values.length + 1) * ENOUGH_HOLDERS;
  const found = await inBatches(values, (batch) => holders.where("value", "in", batch).orderBy("value").limit(limit));
  if (found.length < limit) return found;

  const some: Holder[] = [];
  for (const value of values) {
    const ofValue = holders.where("value", "=", value).orderBy("name").orderBy("candidate_id");
    const first = await ofValue.limit(ENOUGH_HOLDERS).execute();
    some.push(...first);
    if (first.length < ENOUGH_HOLDERS || value.startsWith("name:")) continue;
    const names = identities.filter(({ identifiers }) => identifiers.includes(value)).map(({ name }) => name);
    some.push(...await ofValue.where("name", "in", names).limit(names.length * ENOUGH_HOLDERS).execute());
  }
  return some;
}

export async function identityHeldBy(db: Db, candidateId: string): Promise<Identity> {
  const rows = await db.selectFrom("identifiers").select(["value", "name"]).where("candidate_id", "=", candidateId)
    .execute();
  return { name: rows[0]?.name ?? "", identifiers: rows.map((row) => row.value) };
}

export async function addHolders(db: Db, holders: readonly Holder[]): Promise<void> {
  await inBatches(holders, (batch) =>
    db.insertInto("identifiers")
      .values(
        batch.map(({ identifier, name, candidateId }) => ({ value: identifier, name, candidate_id: candidateId })),
      )
      .onConflict((conflict) => conflict.doNothing()));
}
