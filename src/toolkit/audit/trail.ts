import type { Kysely } from "kysely";
import type { Records } from "../call.ts";
import type { Database } from "../database/database.ts";
import { type ToolkitDb, toolkitDb } from "../database/tables.ts";
import { Page, type PageRequest } from "../page.ts";
import { pairsOf, RecordSet } from "../records.ts";
import { visible } from "../visible.ts";
import { type AuditRow, ChainKeys, hashOf, type Link } from "./chain.ts";
import { type Verdict, verifyChain } from "./verify.ts";

/** Ids and labels only: a row can never be erased, so it must hold nothing that may have to be. */
export interface AuditEntry {
  actor: string;
  client?: string;
  tool: string;
  outcome: string;
  /** The label of a refusal or failure. */
  error?: string;
  confirmation?: string;
  records?: Records;
  traceId?: string;
}

export interface AuditEvent extends AuditEntry {
  at: string;
  records: Record<string, string[]>;
  /** How many further ids the event names. A listing shows those searched for, and the first few of each kind. */
  moreRecords?: number;
}

/** An id between two ISO times, both included. */
export interface Span {
  id: string;
  since: string;
  until?: string;
}

export interface AuditQuery {
  /** Only events that name, of each kind, one of these ids. */
  records?: Records;
  /** By kind: further ids, each of which counts as one of `records` only within its span. */
  spans?: Readonly<Record<string, readonly Span[]>>;
  actor?: string;
  /** An ISO date or time. */
  since?: string;
  /** Leaves out the events that name such records. */
  isHidden?(records: Records): boolean;
  page: PageRequest;
}

const IDS_SHOWN = 50;
const ROWS_PER_INSERT = 500;

/** Who did what to which records, in rows chained by HMAC. */
export class AuditTrail<Tables> {
  readonly #database: Database<Tables>;
  readonly #keys: ChainKeys;
  #lastWritten?: Link;

  constructor(database: Database<Tables>, keys: readonly Uint8Array[]) {
    this.#database = database;
    this.#keys = new ChainKeys(keys);
  }

  /** Call it inside `database.write`, so that the row stands or falls with the change. */
  append(transaction: Kysely<Tables>, entry: AuditEntry): Promise<void> {
    return this.#append(toolkitDb(transaction), entry);
  }

  /**
   * Continues a trail that was written elsewhere, under keys that may not be here. If its hashes hold and it ends at
   * `provenHead`, which someone with those keys has verified, `entry` vouches for it. Gives the verdict on what it found.
   */
  async adopt(
    transaction: Kysely<Tables>,
    { provenHead, ...entry }: AuditEntry & { provenHead?: string },
  ): Promise<Verdict> {
    const db = toolkitDb(transaction);
    const verdict = await verifyChain(db, { keys: this.#keys, provenHead });
    await this.#append(db, entry, { isProven: verdict.intact });
    return verdict;
  }

  async #append(db: ToolkitDb, entry: AuditEntry, { isProven = false } = {}): Promise<void> {
    const last = await db.selectFrom("audit_events").select(["seq", "key_id", "hash", "signature"])
      .orderBy("seq", "desc").limit(1).executeTakeFirst();
    const pairs = pairsOf(entry.records ?? {});
    const records = new RecordSet();
    for (const [kind, id] of pairs) records.add({ [kind]: stored(id) });
    const row = {
      seq: (last?.seq ?? 0) + 1,
      at: new Date().toISOString(),
      actor: stored(entry.actor),
      client: entry.client ? stored(entry.client) : null,
      tool: entry.tool,
      outcome: entry.outcome,
      error: entry.error ?? null,
      confirmation: entry.confirmation ?? null,
      records: JSON.stringify(records),
      trace_id: entry.traceId ?? null,
      key_id: await this.#keys.currentId(),
      vouches: Number(!last || isProven || await this.#isGood(last)),
    };
    const hash = await hashOf(row, last?.hash ?? "");
    this.#lastWritten = { key_id: row.key_id, hash, signature: await this.#keys.sign(hash) };
    await db.insertInto("audit_events").values({ ...row, ...this.#lastWritten }).execute();
    const index = pairsOf(records.toJSON()).map(([kind, id]) => ({ kind, record_id: id, seq: row.seq }));
    for (let start = 0; start < index.length; start += ROWS_PER_INSERT) {
      await db.insertInto("audit_records").values(index.slice(start, start + ROWS_PER_INSERT)).execute();
    }
  }

  /** For an event that goes with no change, such as a reading or a refusal. */
  record(entry: AuditEntry): Promise<void> {
    return this.#database.write((transaction) => this.append(transaction, entry));
  }

  /** Newest first. */
  async list({ records = {}, spans = {}, actor, since, isHidden, page }: AuditQuery): Promise<Page<AuditEvent>> {
    const db: ToolkitDb = toolkitDb(this.#database.db);
    let query = db.selectFrom("audit_events").selectAll().orderBy("seq", "desc").limit(page.size + 1);
    for (const [kind, ids] of Object.entries(new RecordSet(records).toJSON())) {
      const ofKind = db.selectFrom("audit_records").select("audit_records.seq").where("kind", "=", kind);
      const during = (spans[kind] ?? []).map(({ id, since, until }) =>
        ofKind.innerJoin("audit_events", "audit_events.seq", "audit_records.seq").where("record_id", "=", id)
          .where("at", ">=", since).$if(until !== undefined, (span) => span.where("at", "<=", until!))
      );
      query = query.where("seq", "in", ofKind.where("record_id", "in", ids).unionAll(during));
    }
    if (actor !== undefined) query = query.where("actor", "=", actor);
    if (since !== undefined) query = query.where("at", ">=", new Date(since).toISOString());
    const rows: AuditRow[] = [];
    for (let before = page.after?.[0]; rows.length <= page.size;) {
      const next = await (before === undefined ? query : query.where("seq", "<", Number(before))).execute();
      rows.push(...next.filter((row) => !isHidden?.(JSON.parse(row.records))));
      if (next.length <= page.size) break;
      before = next.at(-1)!.seq;
    }
    return Page.of(rows.map((row) => ({ item: eventOf(row, records), cursor: [row.seq] })), page.size);
  }

  /** `earlierHead` is a head from an earlier verdict, which must still be part of the chain. */
  verify(
    { earlierHead, db = this.#database.db }: { earlierHead?: string; db?: Kysely<Tables> } = {},
  ): Promise<Verdict> {
    return verifyChain(toolkitDb(db), { keys: this.#keys, earlierHead });
  }

  async #isGood(link: Link): Promise<boolean> {
    const own = this.#lastWritten;
    return link.hash === own?.hash && link.signature === own.signature || await this.#keys.check(link) === "good";
  }
}

/** Text that either database gives back unchanged, as it must for the hash to hold. */
function stored(text: string): string {
  return visible(text.slice(0, 400).toWellFormed());
}

function eventOf(row: AuditRow, searched: Records): AuditEvent {
  const all = JSON.parse(row.records) as Record<string, string[]>;
  const shown = new RecordSet(
    Object.fromEntries(Object.entries(all).map(([kind, ids]) => [kind, ids.slice(0, IDS_SHOWN)])),
  );
  for (const [kind, id] of pairsOf(searched)) if (all[kind]?.includes(id)) shown.add({ [kind]: id });
  const moreRecords = pairsOf(all).length - shown.size;
  return {
    at: row.at,
    actor: row.actor,
    ...row.client !== null && { client: row.client },
    tool: row.tool,
    outcome: row.outcome,
    ...row.error !== null && { error: row.error },
    ...row.confirmation !== null && { confirmation: row.confirmation },
    records: shown.toJSON(),
    ...moreRecords > 0 && { moreRecords },
    ...row.trace_id !== null && { traceId: row.trace_id },
  };
}
