import { setTimeout } from "node:timers/promises";
import pLimit from "p-limit";

/** Few enough rows that a statement stays under both databases' limits on parameters. */
const BATCH_SIZE = 500;

export function* batches<Item>(items: readonly Item[], size = BATCH_SIZE): Generator<Item[]> {
  for (let from = 0; from < items.length; from += size) yield items.slice(from, from + size);
}

/** Runs a query once for each batch of `items`, and joins the rows. With no items it runs none. */
export async function inBatches<Item, Row>(
  items: readonly Item[],
  query: (batch: Item[]) => { execute(): Promise<Row[]> },
): Promise<Row[]> {
  const rows: Row[][] = [];
  for (const batch of batches(items)) rows.push(await query(batch).execute());
  return rows.flat();
}

const NOTHING = new Uint8Array();
/** So that long work still gets on when the database is never idle. */
const LONGEST_WAIT_MS = 15;

const oneAtATime = pLimit(1);

/**
 * Lets other calls run before the next piece of long work. Pieces that wait together go one to a turn. It also waits
 * for queries that are under way, or a call would stand behind one piece for each query that it makes.
 */
export function giveWay(database: { isAnswering(): boolean }): Promise<void> {
  return oneAtATime(async () => {
    // Deno runs some sixty `setImmediate` turns before it looks at a socket, and a timer idles for over a millisecond.
    // A trip to another thread makes it look at once, and this is the cheapest such trip.
    await crypto.subtle.digest("SHA-256", NOTHING);
    const until = performance.now() + LONGEST_WAIT_MS;
    while (database.isAnswering() && performance.now() < until) await setTimeout(1);
  });
}
