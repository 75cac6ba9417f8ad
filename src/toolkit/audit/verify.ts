import type { ToolkitDb } from "../database/tables.ts";
import { pairsOf } from "../records.ts";
import { type AuditRow, type ChainKeys, hashOf } from "./chain.ts";

export interface Verdict {
  intact: boolean;
  /** How many events were checked and found good. */
  events: number;
  /** `number:hash` of the last good event. Keep it elsewhere: a trail that lost its end is intact without it. */
  head?: string;
  problem?: string;
}

const BATCH = 500;

/**
 * Walks the whole chain. Rows signed by a key that has since been retired are good when a later row vouches for them:
 * its writer, who still held that key, checked the signature before chaining onto it. `provenHead` counts as signed.
 */
export async function verifyChain(
  db: ToolkitDb,
  { keys, earlierHead, provenHead }: { keys: ChainKeys; earlierHead?: string; provenHead?: string },
): Promise<Verdict> {
  let last: AuditRow | undefined;
  let unprovenFrom: number | undefined;
  let sawEarlierHead = earlierHead === undefined;
  const verdict = (problem?: string): Verdict => ({
    intact: problem === undefined,
    events: last?.seq ?? 0,
    head: last && `${last.seq}:${last.hash}`,
    problem,
  });
  const unproven = () =>
    verdict(
      `Events ${unprovenFrom} to ${last?.seq} are signed with a key that is not among the signing keys. ` +
        "Add the earlier key to the end of the list; if there was none, they are forged.",
    );

  for await (const { row, indexed } of rowsOf(db)) {
    const seq = (last?.seq ?? 0) + 1;
    if (row.seq !== seq) return verdict(`Event ${seq} is missing: the next one is ${row.seq}.`);
    const signature = await keys.check(row);
    if (signature === "bad" || row.hash !== await hashOf(row, last?.hash ?? "")) {
      return verdict(`Event ${seq} was changed after it was written.`);
    }
    if (unprovenFrom !== undefined && !row.vouches) return unproven();
    const named = pairsOf(JSON.parse(row.records));
    if (named.length !== indexed.size || !named.every((pair) => indexed.has(JSON.stringify(pair)))) {
      return verdict(`The index of the records of event ${seq} was changed, so a search by record would mislead.`);
    }
    const head = `${seq}:${row.hash}`;
    unprovenFrom = signature === "good" || head === provenHead ? undefined : unprovenFrom ?? seq;
    sawEarlierHead ||= head === earlierHead;
    last = row;
  }
  if (unprovenFrom !== undefined) return unproven();
  const stray = await db.selectFrom("audit_records").select("seq").where("seq", ">", last?.seq ?? 0)
    .where("seq", "not in", db.selectFrom("audit_events").select("seq").where("seq", ">", last?.seq ?? 0))
    .limit(1).executeTakeFirst();
  if (stray) return verdict(`Event ${stray.seq} is missing: the index of records still lists it.`);
  return verdict(sawEarlierHead ? undefined : "The earlier head is not in the trail: its end was cut off or replaced.");
}

async function* rowsOf(db: ToolkitDb): AsyncIterable<{ row: AuditRow; indexed: Set<string> }> {
  let after: number | undefined;
  while (true) {
    const rows = await db.selectFrom("audit_events").selectAll()
      .$if(after !== undefined, (query) => query.where("seq", ">", after!)).orderBy("seq").limit(BATCH).execute();
    if (rows.length === 0) return;
    after = rows.at(-1)!.seq;
    const index = await db.selectFrom("audit_records").selectAll()
      .where("seq", ">=", rows[0]!.seq).where("seq", "<=", after).execute();
    const bySeq = Map.groupBy(index, (entry) => entry.seq);
    for (const row of rows) {
      yield {
        row,
        indexed: new Set(bySeq.get(row.seq)?.map((entry) => JSON.stringify([entry.kind, entry.record_id]))),
      };
    }
  }
}
