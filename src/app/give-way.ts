import { setTimeout } from "node:timers/promises";

const NOTHING = new Uint8Array();
/** So that long work still gets on when the database is never idle. */
const LONGEST_WAIT_MS = 15;

let latest: Promise<unknown> = Promise.resolve();

/**
 * Lets other calls run before the next piece of long work. Pieces that wait together go one to a turn. It also waits
 * for queries that are under way, or a call would stand behind one piece for each query that it makes.
 */
export function giveWay(database: { isAnswering(): boolean }): Promise<unknown> {
  return latest = latest.then(async () => {
    // Deno runs some sixty `setImmediate` turns before it looks at a socket, and a timer idles for over a millisecond.
    // A trip to another thread makes it look at once, and this is the cheapest such trip.
    await crypto.subtle.digest("SHA-256", NOTHING);
    const until = performance.now() + LONGEST_WAIT_MS;
    while (database.isAnswering() && performance.now() < until) await setTimeout(1);
  });
}
