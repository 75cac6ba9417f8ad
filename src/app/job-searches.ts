import { currentNumber } from "../store/ids.ts";
import { searchJobs } from "../store/jobs.ts";
import type { Db } from "../store/tables.ts";

type Search = Parameters<typeof searchJobs>[1];
type Found = Awaited<ReturnType<typeof searchJobs>>;

const MOST_REMEMBERED = 200;

/** Jobs are searched far more often than they change, so answers are kept until the database's revision moves. */
export class JobSearches {
  #remembered = { revision: -1, answers: new Map<string, Found>() };
  #asking: Promise<unknown> = Promise.resolve();
  #next?: Promise<number>;

  constructor(private readonly db: Db) {}

  async find(search: Search): Promise<Found> {
    const revision = await this.#revision();
    if (revision !== this.#remembered.revision || this.#remembered.answers.size >= MOST_REMEMBERED) {
      this.#remembered = { revision, answers: new Map() };
    }
    const [{ answers }, key] = [this.#remembered, JSON.stringify(search)];
    if (!answers.has(key)) answers.set(key, await searchJobs(this.db, search));
    return answers.get(key)!;
  }

  /** Callers share a query, but never one that began before they came: that could miss a write which they know of. */
  #revision(): Promise<number> {
    if (this.#next) return this.#next;
    const next = this.#asking.then(() => {
      this.#next = undefined;
      return currentNumber(this.db, "revision");
    });
    this.#asking = next.catch(() => {});
    return this.#next = next;
  }
}
