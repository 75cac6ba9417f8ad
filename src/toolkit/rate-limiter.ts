import { ToolError } from "./tool-error.ts";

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

  /** How many seconds the caller has to wait before `calls` more. Counts nothing. */
  wait(caller: string, calls = 1): number {
    if (this.perMinute === 0) return 0;
    const now = this.#now();
    const early = this.#fullAfter(caller, { calls, now }) - now - MINUTE;
    // The margin forgives the rounding of many small steps.
    return early > 0.001 ? Math.ceil(early / 1000) : 0;
  }

  /** Counts `calls` and returns 0, or counts nothing and returns how many seconds to wait. */
  take(caller: string, calls = 1): number {
    const seconds = this.wait(caller, calls);
    if (this.perMinute === 0 || seconds > 0) return seconds;
    const now = this.#now();
    if (now - this.#sweptAt > MINUTE) {
      this.#sweptAt = now;
      for (const [id, fullAt] of this.#fullAt) if (fullAt <= now) this.#fullAt.delete(id);
    }
    this.#fullAt.set(caller, this.#fullAfter(caller, { calls, now }));
    return 0;
  }

  refusal(retryAfter: number): ToolError {
    const message = `The limit is ${this.perMinute} calls a minute. Try again in ${retryAfter} s.`;
    return new ToolError("RATE_LIMITED", message, { retryAfter });
  }

  #fullAfter(caller: string, { calls, now }: { calls: number; now: number }): number {
    return Math.max(this.#fullAt.get(caller) ?? 0, now) + calls * MINUTE / this.perMinute;
  }
}
