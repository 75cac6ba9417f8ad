import { FeatureStore } from "./feature-store.ts";
import type { Job, Resume, Ruling } from "./fit.ts";
import { JobTotals, NO_WORDING } from "./job-totals.ts";
import type { Wording } from "./skill-match.ts";
import { type Cursor, Standings } from "./standings.ts";
import { isSameLabel, Status } from "./verdicts.ts";

export type { Cursor };

/** Whom a question to the pool is about, and what the pool does not hold of them. */
export interface Applicants {
  /** Only these keys. Those that the pool lacks are passed over. */
  among?: Iterable<number>;
  /** Keys to pass over. */
  isLeftOut?: (key: number) => boolean;
  /** What people have ruled on their applications for this job. */
  rulings?: ReadonlyMap<number, readonly Ruling[]>;
  /** Loads resumes, where only the text can tell whether a phrase is there. A key that it leaves out is passed over. */
  resumes: (keys: number[]) => Promise<Map<number, Resume>>;
}

export interface Page {
  /** The cursor of the last entry of the page before. */
  after?: Cursor;
  limit: number;
}

export interface Ranked {
  key: number;
  total: number;
  cursor: number[];
}

export interface Filters {
  minTotal?: number;
  /** Labels of the job's criteria, in any case. */
  mustMeet?: readonly string[];
}

export interface Sifted {
  kept: number[];
  /** How many fail each filter: each of `mustMeet`, then `minTotal`. One person may fail several. */
  excludedBy: { label: string; count: number }[];
}

const REMEMBERED_JOBS = 16;
/** In hundredths of a point. */
const BEST_TOTAL = 10_000, FIRST_STEP = 400;
const MOST_LOOK_AHEAD = 64, READ_AT_ONCE = 500;

/**
 * Every candidate's features, in memory, ranked in the order of `explainFit`'s totals.
 *
 * The features settle everything but phrases. For those they give an upper bound, and the text is asked for only when
 * the answer depends on it.
 */
export class RankingPool {
  readonly #store = new FeatureStore();
  readonly #jobs = new Map<string, JobTotals>();
  /** By a job's terms, then by key: the terms that a text was found to have. Jobs that differ in weights share them. */
  readonly #wordings = new Map<string, Map<number, Wording>>();
  #changes = 0;

  get size(): number {
    return this.#store.keys.length;
  }

  has(key: number): boolean {
    return this.#store.positionOf(key) !== undefined;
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
  async rank(job: Job, options: Applicants & Page): Promise<Ranked[]> {
    const known = this.#totalsFor(job), among = options.among && new Set(options.among);
    // Most of a large pool is far from the page, and need not be scored if it is full above what their titles allow.
    for (let least = options.after?.[0] ?? BEST_TOTAL, step = FIRST_STEP;; step = Math.ceil(step * 1.25)) {
      least = Math.max(0, least - step);
      const standings = this.#standings(known, { ...options, among }, { least });
      if (least > 0 && standings.keys.length < options.limit) continue;
      const page = await this.#page(known, options, { standings, least });
      if (least === 0 || page.length === options.limit) return page;
    }
  }

  /** As much of the page as has a total of `least` or more. */
  async #page(
    known: JobTotals,
    options: Applicants & Page,
    { standings, least }: { standings: Standings; least: number },
  ): Promise<Ranked[]> {
    const { after, limit } = options;
    const { totals, unsettled, keys } = standings, page: Ranked[] = [];
    for (let entry = 0; entry < keys.length; entry++) {
      // Someone who comes before the cursor even with no phrase at all was on an earlier page.
      const wasShown = after && !standings.follows(entry, totals[entry]!, after) &&
        !(unsettled[entry] && standings.follows(entry, this.#atLeast(known, keys[entry]!, options), after));
      if (!wasShown) standings.push(entry);
    }

    for (let lookAhead = 1; page.length < limit && standings.size > 0;) {
      const best = standings.pop();
      if (options.isLeftOut?.(keys[best]!)) continue;
      if (!unsettled[best]) {
        page.push({ key: keys[best]!, total: totals[best]! / 100, cursor: standings.cursorOf(best) });
        continue;
      }
      // Looking further each time keeps the trips to the database few when many bounds prove too high.
      const next = [best], wanted = Math.max(limit - page.length, lookAhead);
      lookAhead = Math.min(MOST_LOOK_AHEAD, lookAhead * 2);
      while (next.length < wanted && standings.size > 0) {
        const entry = standings.pop();
        if (!options.isLeftOut?.(keys[entry]!)) next.push(entry);
      }
      await this.#settle(known, { standings, entries: next, applicants: options });
      for (const entry of next) {
        if (
          !unsettled[entry] && totals[entry]! >= least && (!after || standings.follows(entry, totals[entry]!, after))
        ) standings.push(entry);
      }
    }
    return page;
  }

  /** The rank of each of these keys, counted from 1. Those that `rank` would not list are left out. */
  async ranksOf(job: Job, wanted: Iterable<number>, applicants: Applicants): Promise<Map<number, number>> {
    const known = this.#totalsFor(job), standings = this.#standings(known, applicants), asked = new Set(wanted);
    const { totals, unsettled, keys } = standings,
      all = [...keys.keys()].filter((entry) => !applicants.isLeftOut?.(keys[entry]!));
    let own = all.filter((entry) => asked.has(keys[entry]!));
    await this.#settle(known, { standings, entries: own, applicants });
    own = own.filter((entry) => !unsettled[entry]);
    const inDoubt = all.filter((entry) => {
      if (!unsettled[entry]) return false;
      const least = this.#atLeast(known, keys[entry]!, applicants);
      return own.some((one) => least <= totals[one]! && totals[one]! <= totals[entry]!);
    });
    await this.#settle(known, { standings, entries: inDoubt, applicants });
    return new Map(own.map((one) => [keys[one]!, 1 + all.filter((entry) => standings.precedes(entry, one)).length]));
  }

  /**
   * Who passes the filters, and how many each keeps out.
   *
   * @throws {RangeError} When the job has no criterion with one of the labels.
   */
  async sift(job: Job, options: Applicants & Filters): Promise<Sifted> {
    const { rulings, minTotal, mustMeet = [] } = options, known = this.#totalsFor(job), store = this.#store;
    const { criteria, statuses } = known.scorer.verdicts;
    const needed = [...new Set(mustMeet.map((label) => criteria.findIndex((one) => isSameLabel(one.label, label))))];
    if (needed.includes(-1)) throw new RangeError("The job has no requirement with one of these labels.");
    const labels = [...needed.map((at) => criteria[at]!.label), ...minTotal === undefined ? [] : ["minTotal"]];
    const failures = (key: number, wording?: Wording): number[] => {
      const total = known.score(store.positionOf(key)!, rulings?.get(key), wording);
      const failed = [...needed.keys()].filter((filter) => statuses[needed[filter]!] !== Status.met);
      return total / 100 < (minTotal ?? 0) ? [...failed, needed.length] : failed;
    };

    const failed = new Map<number, number[]>(), inDoubt: number[] = [];
    for (const key of this.#keys(options)) {
      if (options.isLeftOut?.(key)) continue;
      const atBest = failures(key);
      if (known.isExact || failures(key, NO_WORDING).length === atBest.length) failed.set(key, atBest);
      else inDoubt.push(key);
    }
    for (const [key, wording] of await this.#read(known, inDoubt, options)) failed.set(key, failures(key, wording));

    const excludedBy = labels.map((label) => ({ label, count: 0 })), kept: number[] = [];
    for (const [key, filters] of failed) {
      if (filters.length === 0) kept.push(key);
      for (const filter of filters) excludedBy[filter]!.count++;
    }
    return { kept, excludedBy };
  }

  #keys({ among }: Applicants): number[] {
    return among ? [...new Set(among)].filter((key) => this.#store.positionOf(key) !== undefined) : this.#store.keys;
  }

  /** The total or upper bound of everyone who may reach `least`, with nobody in the heap yet. */
  #standings(known: JobTotals, { among, rulings }: Applicants, { least = 0 } = {}): Standings {
    const store = this.#store, chosen = among && (among instanceof Set ? among : new Set(among));
    const ruled = this.#positionsOf([...rulings?.keys() ?? []].filter((key) => chosen?.has(key) ?? true));
    const others = known.mayReach(least, chosen && this.#positionsOf(chosen))
      .filter((position) => !rulings?.has(store.keys[position]!) && known.atMost(position) >= least);
    const positions = others.concat(
      ruled.filter((position) => known.score(position, rulings!.get(store.keys[position]!)) >= least),
    );
    const standings = new Standings(positions.length);
    positions.forEach((position, entry) => {
      const key = standings.keys[entry] = store.keys[position]!;
      standings.totals[entry] = entry < others.length
        ? known.atMost(position)
        : known.score(position, rulings!.get(key));
      standings.unsettled[entry] = known.isExact ? 0 : 1;
      standings.tieBreaks[entry] = store.tieBreakAt(position);
    });
    return standings;
  }

  #positionsOf(keys: Iterable<number>): number[] {
    const positions: number[] = [];
    for (const key of keys) {
      const position = this.#store.positionOf(key);
      if (position !== undefined) positions.push(position);
    }
    return positions;
  }

  /** The total if none of the phrases is there. */
  #atLeast(known: JobTotals, key: number, { rulings }: Applicants): number {
    const position = this.#store.positionOf(key);
    return position === undefined ? 0 : known.score(position, rulings?.get(key), NO_WORDING);
  }

  /** Replaces these entries' bounds with their totals. Someone who is gone stays unsettled. */
  async #settle(
    known: JobTotals,
    { standings, entries, applicants }: { standings: Standings; entries: number[]; applicants: Applicants },
  ): Promise<void> {
    const { totals, unsettled, keys } = standings, open = entries.filter((entry) => unsettled[entry]);
    const changes = this.#changes;
    const wordings = await this.#read(known, open.map((entry) => keys[entry]!), applicants);
    for (const entry of open) {
      const key = keys[entry]!, position = this.#store.positionOf(key), wording = wordings.get(key);
      if (position === undefined || !wording) continue;
      const rulings = applicants.rulings?.get(key);
      totals[entry] = known.score(position, rulings, wording);
      unsettled[entry] = 0;
      if (!rulings && changes === this.#changes) known.settle(position, totals[entry]);
    }
  }

  /** The job's terms that each of these candidates' texts has, for those who are still in the pool. */
  async #read({ scorer }: JobTotals, keys: number[], { resumes }: Applicants): Promise<Map<number, Wording>> {
    const { search } = scorer.skills, name = [...search.terms].sort((a, b) => a - b).join();
    const remembered = lastUsed(this.#wordings, name, () => new Map<number, Wording>());
    const found = new Map(keys.flatMap((key) => remembered.has(key) ? [[key, remembered.get(key)!]] : []));
    const unread = keys.filter((key) => !found.has(key));
    for (let from = 0; from < unread.length; from += READ_AT_ONCE) {
      const changes = this.#changes;
      for (const [key, resume] of await resumes(unread.slice(from, from + READ_AT_ONCE))) {
        found.set(key, new Set(search.placesIn(resume).keys()));
        if (changes === this.#changes) remembered.set(key, found.get(key)!);
      }
    }
    for (const key of found.keys()) if (this.#store.positionOf(key) === undefined) found.delete(key);
    return found;
  }

  #totalsFor(job: Job): JobTotals {
    return lastUsed(
      this.#jobs,
      job.taxonomy.version + JSON.stringify(job.advert),
      () => new JobTotals(job, this.#store),
    );
  }

  #forget(key: number): void {
    this.#changes++;
    const position = this.#store.positionOf(key);
    if (position === undefined) return;
    for (const wordings of this.#wordings.values()) wordings.delete(key);
    for (const totals of this.#jobs.values()) {
      // The store fills a gap with its last candidate.
      totals.forget(position);
      totals.forget(this.size - 1);
    }
  }
}

/** Gets or makes an entry, and drops the one used longest ago, which a Map keeps first. */
function lastUsed<Value>(entries: Map<string, Value>, name: string, make: () => Value): Value {
  const value = entries.get(name) ?? make();
  entries.delete(name);
  entries.set(name, value);
  if (entries.size > REMEMBERED_JOBS) entries.delete(entries.keys().next().value!);
  return value;
}
