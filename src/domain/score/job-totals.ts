import type { FeatureStore } from "./feature-store.ts";
import type { Job, Ruling } from "./fit.ts";
import { Scorer } from "./scorer.ts";
import { Signature } from "./signature.ts";
import type { Wording } from "./skill-match.ts";
import { TitleBounds } from "./title-bounds.ts";

/** What a kept total is: a bound by the titles alone, a bound by all the features, or exact. */
const UNSCORED = 0, BY_TITLES = 1, BOUNDED = 2, SETTLED = 3;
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

  /** As `score` with no rulings, from memory where it can. It leaves no verdicts. */
  atMost(position: number): number {
    if (position >= this.#states.length) this.#grow();
    if (this.#states[position]! < BOUNDED) {
      this.#totals[position] = this.score(position);
      this.#states[position] = this.isExact ? SETTLED : BOUNDED;
    }
    this.isExact = this.#states[position] === SETTLED;
    return this.#totals[position]!;
  }

  /**
   * The positions of those who may reach a total with no rulings. It scores nobody, and goes by the titles of those who
   * are not scored yet.
   *
   * @param among Everyone, unless given.
   */
  mayReach(least: number, among?: readonly number[]): number[] {
    const store = this.#store, found: number[] = [];
    if (store.keys.length > this.#states.length) this.#grow();
    const totals = this.#totals, states = this.#states;
    let bounds: TitleBounds | undefined;
    for (let at = 0, count = (among ?? store.keys).length; at < count; at++) {
      const position = among ? among[at]! : at;
      if (states[position] === UNSCORED) {
        totals[position] = (bounds ??= new TitleBounds(this.scorer, store.titles)).of(store.careers[position]!);
        states[position] = BY_TITLES;
      }
      if (totals[position]! >= least) found.push(position);
    }
    return found;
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
