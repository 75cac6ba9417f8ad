import { FeatureStore } from "./feature-store.ts";
import type { Job } from "./fit.ts";
import { JobTotals } from "./job-totals.ts";
import { type Cursor, Standings } from "./standings.ts";

export type { Cursor };

export interface RankOptions {
  /** Only these keys. Those that the pool lacks are passed over. */
  among?: Iterable<number>;
  /** The cursor of the last entry of the page before. */
  after?: Cursor;
  limit: number;
  /** The totals of these candidates, from their text (`totalFit`). A key that it leaves out is left out of the ranking. */
  exact: (keys: number[]) => Promise<Map<number, number>>;
}

export interface Ranked {
  key: number;
  total: number;
  cursor: number[];
}

const REMEMBERED_JOBS = 16;
const MOST_LOOK_AHEAD = 64;

/**
 * Every candidate's features, in memory, ranked in the order of `explainFit`'s totals.
 *
 * The features settle everything but phrases. For those they give an upper bound, and the text is asked for only when
 * that bound would put a candidate on the page.
 */
export class RankingPool {
  readonly #store = new FeatureStore();
  readonly #jobs = new Map<string, JobTotals>();
  #changes = 0;

  get size(): number {
    return this.#store.keys.length;
  }

  /** @throws {RangeError} When the bytes did not come from `packFeatures`. */
  set(key: number, features: Uint8Array): void {
    this.#forget(key);
    this.#store.set(key, features);
  }

  delete(key: number): void {
    this.#forget(key);
    this.#store.delete(key);
  }

  /** The best candidates first. Ties break by the resumes' wording, so the order of import does not matter. */
  async rank(job: Job, { among, after, limit, exact }: RankOptions): Promise<Ranked[]> {
    const known = this.#totalsFor(job), changes = this.#changes;
    const standings = this.#standings(known, { among, after });
    const { totals, unsettled, keys } = standings, page: Ranked[] = [];

    for (let lookAhead = 1; page.length < limit && standings.size > 0;) {
      const best = standings.pop();
      if (!unsettled[best]) {
        page.push({ key: keys[best]!, total: totals[best]! / 100, cursor: standings.cursorOf(best) });
        continue;
      }
      // Looking further each time keeps the trips to the database few when many bounds prove too high.
      const next = [best], wanted = Math.max(limit - page.length, lookAhead);
      lookAhead = Math.min(MOST_LOOK_AHEAD, lookAhead * 2);
      while (next.length < wanted && standings.size > 0) next.push(standings.pop());
      const found = await exact(next.filter((entry) => unsettled[entry]).map((entry) => keys[entry]!));
      for (const entry of next) {
        if (unsettled[entry]) {
          const total = found.get(keys[entry]!);
          if (total === undefined) continue;
          totals[entry] = Math.round(total * 100);
          unsettled[entry] = 0;
          if (changes === this.#changes) known.settle(this.#store.positionOf(keys[entry]!)!, totals[entry]);
        }
        if (!after || standings.follows(entry, totals[entry]!, after)) standings.push(entry);
      }
    }
    return page;
  }

  #standings(known: JobTotals, { among, after }: Pick<RankOptions, "among" | "after">): Standings {
    const store = this.#store;
    const positions = among && [...new Set(among)].map((key) => store.positionOf(key) ?? -1).filter((at) => at >= 0);
    const count = positions?.length ?? this.size, standings = new Standings(count);
    for (let entry = 0; entry < count; entry++) {
      const position = positions ? positions[entry]! : entry, bound = known.atMost(position);
      standings.totals[entry] = bound;
      standings.unsettled[entry] = known.isSettled(position) ? 0 : 1;
      standings.tieBreaks[entry] = store.tieBreaks[position]!;
      standings.keys[entry] = store.keys[position]!;
      // Someone who comes before the cursor even with no phrase at all was on an earlier page.
      const wasShown = after && !standings.follows(entry, bound, after) &&
        !standings.follows(entry, known.atLeast(position), after);
      if (!wasShown) standings.push(entry);
    }
    return standings;
  }

  #totalsFor(job: Job): JobTotals {
    const name = job.taxonomy.version + JSON.stringify(job.advert);
    const totals = this.#jobs.get(name) ?? new JobTotals(job, this.#store);
    // A Map keeps the order of insertion, so the first key is the one used longest ago.
    this.#jobs.delete(name);
    this.#jobs.set(name, totals);
    if (this.#jobs.size > REMEMBERED_JOBS) this.#jobs.delete(this.#jobs.keys().next().value!);
    return totals;
  }

  #forget(key: number): void {
    this.#changes++;
    const position = this.#store.positionOf(key);
    if (position === undefined) return;
    for (const totals of this.#jobs.values()) {
      // The store fills a gap with its last candidate.
      totals.forget(position);
      totals.forget(this.size - 1);
    }
  }
}
