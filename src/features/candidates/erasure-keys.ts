/**
 * Erased people are known by keyed digests, which have to outlast every signing key. So they have a key of their own,
 * kept in the database, sealed under each signing key that a server has been started with.
 */
import { Buffer } from "node:buffer";
import { Handles } from "../../toolkit/handles.ts";
import type { App } from "../shared/app.ts";
import { inBatches } from "../shared/batches.ts";
import type { Db } from "../shared/tables.ts";

interface ErasureKey {
  secret: string;
  /** A signing key that release 0.1.0 made digests with. It makes no new ones. */
  isRetired?: boolean;
}

const BINDING = { purpose: "erasure key", tool: "", user: "" };
const FOR_EVER_MS = Number.MAX_SAFE_INTEGER / 2;

export async function sealedErasureKeys(db: Db): Promise<string[]> {
  return (await db.selectFrom("erasure_keys").select("sealed").orderBy("sealed").execute()).map(({ sealed }) => sealed);
}

async function opened(sealed: readonly string[], signingKeys: readonly Uint8Array[]): Promise<Map<string, ErasureKey>> {
  const handles = new Handles(signingKeys);
  const all = await Promise.all(sealed.map((each) => handles.open<ErasureKey>(each, BINDING)));
  return new Map(all.flatMap((each) => each.valid ? [[each.content.secret, each.content]] : []));
}

/** Those that these signing keys can open. The first makes new digests. */
export async function erasureKeys(db: Db, signingKeys: readonly Uint8Array[]): Promise<Uint8Array[]> {
  const keys = [...(await opened(await sealedErasureKeys(db), signingKeys)).values()];
  const { own = [], retired = [] } = Object.groupBy(keys, ({ isRetired }) => isRetired ? "retired" : "own");
  return [...[...own, ...retired].map(({ secret }) => Buffer.from(secret, "base64")), ...signingKeys];
}

/** What has to be stored so that each of these signing keys alone opens every erasure key. */
export async function missingSeals(db: Db, signingKeys: readonly Uint8Array[]): Promise<string[]> {
  const sealed = await sealedErasureKeys(db);
  const keys = [...(await opened(sealed, signingKeys)).values()];
  if (keys.length === 0) {
    const earlier = await db.selectFrom("erased_files").selectAll().limit(1).executeTakeFirst() ? signingKeys : [];
    keys.push(
      { secret: Buffer.from(crypto.getRandomValues(new Uint8Array(32))).toString("base64") },
      ...earlier.map((key) => ({ secret: Buffer.from(key).toString("base64"), isRetired: true })),
    );
  }
  const missing: string[] = [];
  for (const signingKey of signingKeys) {
    const [has, handles] = [await opened(sealed, [signingKey]), new Handles([signingKey])];
    for (const key of keys) {
      if (!has.has(key.secret)) missing.push(await handles.seal(key, { ...BINDING, lifetimeMs: FOR_EVER_MS }));
    }
  }
  return missing;
}

/** Inside a write. */
export async function addSeals(db: Db, seals: readonly string[]): Promise<void> {
  await inBatches(
    seals,
    (batch) =>
      db.insertInto("erasure_keys").values(batch.map((sealed) => ({ sealed }))).onConflict((conflict) =>
        conflict.doNothing()
      ),
  );
}

/** At each start, which is when a new signing key is first seen. */
export async function resealErasureKeys({ database, keys }: App): Promise<void> {
  if ((await missingSeals(database.db, keys)).length === 0) return;
  await database.write(async (db) => await addSeals(db, await missingSeals(db, keys)));
}
