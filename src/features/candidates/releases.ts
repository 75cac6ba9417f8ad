import type { Db } from "../shared/tables.ts";
import { VERSIONS } from "../shared/versions.ts";

/** Which process may read profiles again: one at a time, and none while a release that came later is running. */

const RELEASE = Object.values(VERSIONS).join(" ");
export const SEEN_EVERY_MS = 60_000;
/** After this long without a sign of life a later release counts as gone, as it is after a rollback. */
const GONE_AFTER_MS = 3 * SEEN_EVERY_MS;
const LEASE_MS = 15_000;

/** Inside a write. */
export async function markSeen(db: Db): Promise<void> {
  const now = Date.now();
  await db.insertInto("releases").values({ versions: RELEASE, first_seen_at: now, seen_at: now, lease_ends_at: 0 })
    .onConflict((conflict) => conflict.column("versions").doUpdateSet({ seen_at: now })).execute();
}

/** Inside a write: takes or renews the right to read profiles again, or says what is in the way. */
export async function takeLease(db: Db, holder: string): Promise<"held" | "busy" | "superseded"> {
  await markSeen(db);
  const [releases, now] = [await db.selectFrom("releases").selectAll().execute(), Date.now()];
  const own = releases.find(({ versions }) => versions === RELEASE)!;
  if (releases.some((other) => other.first_seen_at > own.first_seen_at && other.seen_at > now - GONE_AFTER_MS)) {
    return "superseded";
  }
  if (own.holder !== holder && own.lease_ends_at > now) return "busy";
  await db.updateTable("releases").set({ holder, lease_ends_at: now + LEASE_MS }).where("versions", "=", RELEASE)
    .execute();
  return "held";
}

export async function returnLease(db: Db, holder: string): Promise<void> {
  await db.updateTable("releases").set({ holder: null, lease_ends_at: 0 }).where("holder", "=", holder).execute();
}
