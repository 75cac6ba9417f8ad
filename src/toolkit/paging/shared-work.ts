import type { Database } from "../database/database.ts";
import type { ToolkitTables } from "../database/tables.ts";

const MOST_KEPT = 8;
/** What depends on the clock, such as who has waited a week, is never older than this. */
const LIFETIME_MS = 60_000;

interface Kept {
  /** The end of the audit trail when the values were last known to be true. */
  seq: number;
  values: Map<string, unknown>;
  expiry: ReturnType<typeof setTimeout>;
}

/**
 * What every page of a list would work out again, such as its order and its counts, kept in memory from the second page
 * on. Every change is in the audit trail, whichever replica made it, so the trail tells when it is no longer true.
 */
export class SharedWork {
  readonly #lists = new Map<string, Kept>();

  constructor(private readonly database: Database<ToolkitTables>, private readonly readingTools: readonly string[]) {}

  /** @param list Differs for each caller, tool and arguments. */
  async get<Value>(list: string, name: string, work: () => Promise<Value>): Promise<Value> {
    const { values } = await this.#current(list);
    if (!values.has(name)) values.set(name, await work());
    return values.get(name) as Value;
  }

  async #current(list: string): Promise<Kept> {
    const events = this.database.db.selectFrom("audit_events").select("seq").limit(1);
    const seq = (await events.orderBy("seq", "desc").executeTakeFirst())?.seq ?? 0, kept = this.#lists.get(list);
    const change = kept && seq > kept.seq &&
      await events.where("seq", ">", kept.seq).where("tool", "not in", this.readingTools).executeTakeFirst();
    if (kept && !change) return Object.assign(kept, { seq });

    this.#drop(list);
    if (this.#lists.size === MOST_KEPT) this.#drop(this.#lists.keys().next().value!);
    const fresh = { seq, values: new Map(), expiry: setTimeout(() => this.#drop(list), LIFETIME_MS) };
    Deno.unrefTimer(fresh.expiry);
    this.#lists.set(list, fresh);
    return fresh;
  }

  #drop(list: string): void {
    clearTimeout(this.#lists.get(list)?.expiry);
    this.#lists.delete(list);
  }
}
