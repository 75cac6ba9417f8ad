import type { FeatureStore } from "./feature-store.ts";
import type { Job, Ruling } from "./fit.ts";
import { Scorer } from "./scorer.ts";
import { Signature } from "./signature.ts";
import type { Wording } from "./skill-match.ts";

const UNSCORED = 0, BOUNDED = 1, SETTLED = 2, ELSEWHERE = 3;
export const NO_WORDING: Wording = new Set<number>();

/** One job's totals, in hundredths, by position in the store. They are kept, so a later page scores only who changed. */
export class JobTotals {
  readonly scorer: Scorer;
  /** Whether the last total that was given is exact, and not only an upper bound. */
  isExact = false;
  readonly #store: FeatureStore;
  readonly #signature = new Signature();
  #totals = new Int16Array(0);
  #states = new Uint8Array(0);

  constructor(job: Job, store: FeatureStore) {
    this.scorer = new Scorer(job);
    this.#store = store;
  }

  /**
   * Scores a candidate, and leaves the verdicts in the scorer. Without the wording, every phrase that the signature
   * claims counts, so that the total and the verdicts may be too good.
   */
  score(position: number, rulings?: readonly Ruling[], wording?: Wording): number {
    const words = this.#store.blocks[position]!, at = this.#store.starts[position]!;
    const total = this.scorer.score(words, at, wording ?? this.#signature.moveTo(words, at), rulings);
    this.isExact = wording !== undefined || !this.scorer.skills.usedWording;
    return total;
  }

  /**
   * As `score` with no rulings, from memory where it can. It leaves no verdicts.
   *
   * @param passOver Gives -1 for a career in another field that has not been scored yet.
   */
  atMost(position: number, passOver: boolean): number {
    if (position >= this.#states.length) this.#grow();
    const state = this.#states[position];
    if (state === BOUNDED || state === SETTLED) {
      this.isExact = state === SETTLED;
      return this.#totals[position]!;
    }
    if (passOver && state === ELSEWHERE) return -1;
    const words = this.#store.blocks[position]!, at = this.#store.starts[position]!;
    const signature = this.#signature.moveTo(words, at), { scorer } = this;
    const total = passOver ? scorer.scoreUnlessElsewhere(words, at, signature) : scorer.score(words, at, signature);
    this.isExact = !scorer.skills.usedWording;
    this.#states[position] = total < 0 ? ELSEWHERE : this.isExact ? SETTLED : BOUNDED;
    return this.#totals[position] = total;
  }

  settle(position: number, total: number): void {
    if (position >= this.#states.length) this.#grow();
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
