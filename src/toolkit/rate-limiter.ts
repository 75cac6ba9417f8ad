const MINUTE = 60_000;

/** A bucket for each caller that holds a minute's calls and refills evenly. Each replica counts for itself. */
export class RateLimiter {
  /** When each caller's bucket will be full again. */
  readonly #fullAt = new Map<string, number>();
  readonly #now: () => number;
  #sweptAt = 0;

  /** A limit of 0 lets everything through. */
  constructor(readonly perMinute: number, { now = () => performance.now() }: { now?: () => number } = {}) {
    this.#now = now;
  }

  /** Counts `calls` and returns 0, or counts nothing and returns how many seconds to wait. */
  take(caller: string, calls = 1): number {
    if (this.perMinute === 0) return 0;
    const now = this.#now();
    if (now - this.#sweptAt > MINUTE) {
      this.#sweptAt = now;
      for (const [id, fullAt] of this.#fullAt) if (fullAt <= now) this.#fullAt.delete(id);
    }
    const fullAt = Math.max(this.#fullAt.get(caller) ?? 0, now) + calls * MINUTE / this.perMinute;
    const early = fullAt - now - MINUTE;
    // The margin forgives the rounding of many small steps.
    if (early > 0.001) return Math.ceil(early / 1000);
    this.#fullAt.set(caller, fullAt);
    return 0;
  }
}
