import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { faultFields, log } from "../../toolkit/log.ts";
import { type App, perApp } from "../shared/app.ts";
import { idFor } from "../shared/ids.ts";
import { currentRules, type Rules } from "../shared/rules.ts";
import type { Db } from "../shared/tables.ts";
import { seeingAll } from "../shared/teams.ts";
import { replaceDerived } from "./derived.ts";
import { replaceContent } from "./documents.ts";
import { profilesOf } from "./profiles.ts";
import { markSeen, returnLease, SEEN_EVERY_MS, takeLease } from "./releases.ts";

const BATCH = 20;
const LOOKED_UP_AT_ONCE = 5000;
/** A call waits for so few, which take seconds. With more it answers at once, and says how many are to come. */
const FEW = 500;
const PATIENCE_MS = 20_000;
const POLL_MS = 100;

/** The candidates whom other rules read: all of them, or the applicants to one job or to the open ones. */
function stale(db: Db, { versions }: Pick<Rules, "versions">, jobId?: string | { status: "open" }) {
  const jobs = db.selectFrom("jobs").select("id").where((eb) =>
    eb.and(typeof jobId === "string" ? { id: jobId } : jobId ?? {})
  );
  const applicants = db.selectFrom("applications").innerJoin("candidates", "candidates.id", "candidate_id").select(
    "serial",
  ).where("job_id", "in", jobs);
  // Two ranges, because neither database uses an index for "not equal". The sum keeps SQLite to that index.
  return db.selectFrom("features").where((eb) => eb.or([eb("versions", "<", versions), eb("versions", ">", versions)]))
    .where(sql`serial + 0`, ">", 0).$if(jobId !== undefined, (query) => query.where("serial", "in", applicants));
}

export async function profilesToCome(db: Db, rules: Pick<Rules, "versions">, jobId?: string): Promise<number> {
  const count = async (query: ReturnType<typeof stale>) =>
    (await query.select((eb) => eb.fn.countAll<number>().as("count")).executeTakeFirstOrThrow()).count;
  const all = await count(stale(db, rules));
  return all > 0 && jobId !== undefined ? await count(stale(db, rules, jobId)) : all;
}

/**
 * Reads profiles again after an upgrade, a restore or a new vocabulary, between calls. Each batch is stored as it is
 * done, so any process can go on where another stopped.
 */
class Rereading {
  readonly #holder = crypto.randomUUID();
  readonly #stop = new AbortController();
  /** Jobs that a call has asked about. Their applicants come first. */
  readonly #wanted = new Set<string>();
  #running?: Promise<void>;

  constructor(private readonly app: App) {
    app.onClose(async () => {
      this.#stop.abort();
      await this.#running;
    });
  }

  /** For a server: shows that this release is running, and takes up whatever is to be read, now and every minute. */
  async keepUp(): Promise<void> {
    do {
      await this.app.database.write(markSeen).then(() => this.#start(), () => {});
    } while (await sleep(SEEN_EVERY_MS, true, { signal: this.#stop.signal, ref: false }).catch(() => false));
  }

  /** How many profiles are still to be read again, of one job's applicants or of everyone, after a short wait. */
  async toCome(rules: Rules, jobId?: string): Promise<number> {
    const { database: { db }, settings: { waitsForProfiles } } = this.app;
    let count = await profilesToCome(db, rules, jobId);
    if (count === 0) return 0;
    if (jobId) this.#wanted.add(jobId);
    this.#start();
    const until = waitsForProfiles ? Infinity : count <= FEW ? Date.now() + PATIENCE_MS : 0;
    while (count > 0 && this.#running && Date.now() < until) {
      await Promise.race([this.#running, sleep(count <= FEW ? POLL_MS : 10 * POLL_MS)]);
      count = await profilesToCome(db, rules, jobId);
    }
    return count;
  }

  #start(): void {
    if (this.#stop.signal.aborted) return;
    this.#running ??= seeingAll(() => this.#run()).catch((error) => {
      if (!this.#stop.signal.aborted) log("warn", "Profiles could not be read again.", faultFields(error));
    }).finally(() => this.#running = undefined);
  }

  async #run(): Promise<void> {
    const { database } = this.app;
    let [queue, hasLease] = [[] as number[], false];
    try {
      while (!this.#stop.signal.aborted) {
        const rules = await currentRules(this.app);
        if (queue.length === 0 || this.#wanted.size > 0) queue = await this.#next(rules);
        if (queue.length === 0) return;
        const lease = await database.write((db) => takeLease(db, this.#holder));
        if (lease === "superseded") return;
        hasLease ||= lease === "held";
        if (lease === "held") await this.#reread(queue.splice(0, BATCH), rules);
        else queue = await sleep(10 * POLL_MS, [], { signal: this.#stop.signal });
      }
    } finally {
      if (hasLease) await database.write((db) => returnLease(db, this.#holder));
    }
  }

  async #next(rules: Rules): Promise<number[]> {
    const wanted = [...this.#wanted].reverse();
    this.#wanted.clear();
    for (const jobId of [...wanted, { status: "open" } as const, undefined]) {
      const rows = await stale(this.app.database.db, rules, jobId).select("serial").limit(LOOKED_UP_AT_ONCE).execute();
      if (rows.length > 0) return rows.map(({ serial }) => serial);
    }
    return [];
  }

  /** The reading is done outside the write lock. Whoever has changed meanwhile is left as they now are. */
  async #reread(serials: number[], rules: Rules): Promise<void> {
    const revisions = async (db: Db) =>
      new Map(
        (await stale(db, rules).select(["serial", "revision"]).where("serial", "in", serials).execute()).map((
          row,
        ) => [row.serial, row.revision]),
      );
    const before = await revisions(this.app.database.db);
    const people = await profilesOf(this.app).readAgain(
      [...before.keys()].map((serial) => idFor("cand", serial)),
      rules,
      this.#stop.signal,
    );
    await this.app.database.write(async (db) => {
      const now = await revisions(db);
      const unchanged = people.filter(({ serial }) => now.get(serial) === before.get(serial));
      for (const document of unchanged.flatMap(({ reread }) => reread)) await replaceContent(db, document);
      await replaceDerived(db, unchanged);
    });
  }
}

export const rereadingOf = perApp((app) => new Rereading(app));
