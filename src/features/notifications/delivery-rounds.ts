/** What every outbox does alike: sweeping for what is due, holding a delivery, and waiting before the next attempt. */
import { setTimeout as sleep } from "node:timers/promises";
import pLimit, { type LimitFunction } from "p-limit";
import { log } from "../../toolkit/log.ts";
import type { App } from "../shared/app.ts";
import { seeingAll } from "../shared/teams.ts";

const SWEEP_INTERVAL_MS = 5000;
const RETRY_MS = { first: 2000, longest: 15 * 60_000 };
/** How long other processes leave a delivery alone that one is making. It is renewed while that lasts. */
export const HOLD_MS = 15_000;
/** A caller waits no longer for a delivery, which then goes on without it. Clients give up on a call after a minute. */
const CALLER_WAITS_MS = 30_000;

export const after = (ms: number): string => new Date(Date.now() + ms).toISOString();

export const retryDelayMs = (attempts: number): number => Math.min(RETRY_MS.first * 2 ** attempts, RETRY_MS.longest);

export async function whileHeld<T>(renew: (until: string) => Promise<unknown>, work: () => Promise<T>): Promise<T> {
  const renewal = setInterval(() => renew(after(HOLD_MS)).catch(() => {}), HOLD_MS / 5);
  try {
    return await work();
  } finally {
    clearInterval(renewal);
  }
}

/** Waits for another process to finish, or for the hold of one that has died to run out. */
export async function waitWhile(isHeld: () => Promise<boolean>): Promise<void> {
  for (const end = Date.now() + HOLD_MS; await isHeld() && Date.now() <= end;) await sleep(200);
}

export class DeliveryRounds {
  /** One for each destination, so that one that is slow or down holds up no other. */
  readonly #queues = new Map<string, LimitFunction>();
  #timer?: ReturnType<typeof setTimeout>;
  isClosing = false;

  constructor(app: App) {
    app.onClose(async () => {
      this.isClosing = true;
      clearTimeout(this.#timer);
      await Promise.all([...this.#queues.values()].map((queue) => queue(() => {})));
    });
  }

  /** Runs `sweep` every few seconds, without keeping the process alive. */
  repeat(sweep: () => Promise<void>): void {
    this.#timer = setTimeout(async () => {
      await sweep().catch(() => log("warn", "An outbox could not be read."));
      if (!this.isClosing) this.repeat(sweep);
    }, SWEEP_INTERVAL_MS);
    Deno.unrefTimer(Number(this.#timer));
  }

  /** Runs a round for each destination, after any that is under way there, and for every team alike. */
  async run(destinations: readonly string[], round: (destination: string) => Promise<void>): Promise<void> {
    const rounds = destinations.map((destination) => {
      if (!this.#queues.has(destination)) this.#queues.set(destination, pLimit(1));
      return this.#queues.get(destination)!(() => seeingAll(() => round(destination)));
    });
    await Promise.race([Promise.all(rounds), sleep(CALLER_WAITS_MS, undefined, { ref: false })]);
  }
}
