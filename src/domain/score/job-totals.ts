import type { FeatureStore } from "./feature-store.ts";
import type { Job } from "./fit.ts";
import { Scorer } from "./scorer.ts";
import { Signature } from "./signature.ts";

const UNSCORED = 0, BOUNDED = 1, SETTLED = 2;
const NO_WORDING = new Signature();

/** One job's totals, in hundredths, by position in the store. They are kept, so a later page scores only who changed. */
export class JobTotals {
  readonly #scorer: Scorer;
  readonly #store: FeatureStore;
  readonly #signature = new Signature();
  #totals = new Int16Array(0);
  #states = new Uint8Array(0);

  constructor(job: Job, store: FeatureStore) {
    this.#scorer = new Scorer(job);
    this.#store = store;
  }

  /** The total, or an upper bound for it where only the text can tell whether a phrase is there. */
  atMost(position: number): number {
    if (position >= this.#states.length) this.#grow();
    if (this.#states[position] !== UNSCORED) return this.#totals[position]!;
    const words = this.#store.blocks[position]!, at = this.#store.starts[position]!;
    const total = this.#totals[position] = this.#scorer.score(words, at, this.#signature.moveTo(words, at));
    this.#states[position] = this.#scorer.skills.usedWording ? BOUNDED : SETTLED;
    return total;
  }

  /** The total if none of the phrases is there. */
  atLeast(position: number): number {
    if (this.isSettled(position)) return this.#totals[position]!;
    return this.#scorer.score(this.#store.blocks[position]!, this.#store.starts[position]!, NO_WORDING);
  }

  isSettled(position: number): boolean {
    return this.#states[position] === SETTLED;
  }

  settle(position: number, total: number): void {
    this.#totals[position] = total;
    this.#states[position] = SETTLED;
  }

  forget(position: number): void {
    if (position < this.#states.length) this.#states[position] = UNSCORED;
  }

  #grow(): void {
    const capacity = Math.ceil(this.#store.keys.length * 1.25);
    const totals = new Int16Array(capacity), states = new Uint8Array(capacity);
    totals.set(this.#totals);
    states.set(this.#states);
    this.#totals = totals;
    this.#states = states;
  }
}
