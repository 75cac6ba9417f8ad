const NOTHING = new Uint8Array();

let latest: Promise<unknown> = Promise.resolve();

/**
 * Lets other calls run before the next piece of long work. Pieces that wait together go one to a turn.
 *
 * Deno runs some sixty `setImmediate` turns before it looks at a socket, and a timer idles for over a millisecond.
 * A trip to another thread makes it look at once, and this is the cheapest such trip.
 */
export function giveWay(): Promise<unknown> {
  return latest = latest.then(() => crypto.subtle.digest("SHA-256", NOTHING));
}
