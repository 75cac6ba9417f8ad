import type { Kysely } from "kysely";
import { MissingScope } from "./access.ts";
import type { AuditEntry, AuditTrail } from "./audit/trail.ts";
import type { Boundary, Call, Caller, Records } from "./call.ts";
import type { Database } from "./database/database.ts";
import { toolkitDb } from "./database/tables.ts";
import type { Exchange } from "./invoke.ts";
import { isObject, type JsonObject } from "./json.ts";
import { faultFields, log } from "./log.ts";
import type { PageRequest } from "./page.ts";
import { type IdPatterns, idsIn, RecordSet } from "./records.ts";
import type { Lease, TaskRow } from "./tasks/lease.ts";
import type { Tasks } from "./tasks/tasks.ts";
import type { ToolError } from "./tool-error.ts";

export interface CallParts<Tables> {
  database: Database<Tables>;
  audit: AuditTrail<Tables>;
  tasks: Tasks;
  exchange: Exchange;
  /** The tool's or resource's name in the audit trail. */
  name: string;
  traceId: string;
  /** For a write whose work names no outcome. */
  outcome?: string;
  lease?: Lease;
  boundary?: Boundary;
  ids: IdPatterns;
  invoke(tool: string, args: JsonObject): Promise<JsonObject>;
}

/** The pipeline's side of a `Call`: it keeps track of what has been named, written and audited. */
export class RunningCall<Tables> implements Call<Tables> {
  readonly caller: Caller;
  readonly signal: AbortSignal;
  readonly resumed?: unknown;
  page: PageRequest = { size: 0 };
  confirmation?: Call<Tables>["confirmation"];
  /** Runs at the start of the first write, in its transaction. Cleared once that has committed. */
  precondition?: (transaction: Kysely<Tables>) => Promise<void>;

  readonly #parts: CallParts<Tables>;
  readonly #named: RecordSet;
  #sinceLastRow = new RecordSet();
  /** How many records had been named when the last audit row was written. */
  #audited?: number;
  #lastOutcome?: string;
  #inEveryRow: Records = {};
  #checkpoint?: unknown;

  constructor(parts: CallParts<Tables>) {
    this.#parts = parts;
    this.caller = parts.exchange.caller;
    this.signal = parts.exchange.signal;
    this.resumed = parts.lease?.checkpoint;
    this.#named = new RecordSet(parts.lease?.records);
  }

  get wantsWholeResult(): boolean {
    return this.#parts.exchange.wholeResult ?? false;
  }

  get tasks(): Tasks {
    return this.#parts.tasks;
  }

  get records(): Records {
    return this.#named.toJSON();
  }

  require(scope: string): void {
    if (!this.caller.scopes.has(scope)) throw new MissingScope(scope);
  }

  concerns(records: Records): void {
    this.#named.add(records);
    this.#sinceLastRow.add(records);
  }

  /** Before a task's result is given out: the caller must still be allowed all that it was made with. */
  async showsAgain(task: TaskRow): Promise<void> {
    const records: Records = JSON.parse(task.records);
    await this.#parts.boundary?.check(() => Promise.resolve(records));
    for (const scope of JSON.parse(task.result ?? "{}").scopes ?? []) this.require(scope);
    this.concerns(records);
  }

  noteIdsIn(value: unknown): void {
    this.concerns(idsIn(value, this.#parts.ids));
  }

  /** Every row of the call names what its arguments do. */
  noteArguments(args: JsonObject): void {
    const inArguments = idsIn(args, this.#parts.ids);
    this.concerns(inArguments);
    // Were each batch of a long call to name all of a long list, the trail would grow by its square.
    this.#inEveryRow = Object.fromEntries(Object.entries(inArguments).filter(([, ids]) => ids?.length === 1));
  }

  invoke(tool: string, args: JsonObject): Promise<JsonObject> {
    return this.#parts.invoke(tool, args);
  }

  async write<T>(work: (transaction: Kysely<Tables>) => Promise<T>): Promise<T> {
    const { database, audit, lease, outcome } = this.#parts;
    const { value, named, entry } = await database.write(async (transaction) => {
      this.signal.throwIfAborted();
      await this.precondition?.(transaction);
      this.#checkpoint = undefined;
      const value = await work(transaction);
      this.noteIdsIn(value);
      const entry = this.#entry(outcomeOf(value) ?? outcome ?? "ok", this.#sinceLastRow);
      const named = this.#named.size;
      this.#sinceLastRow = new RecordSet(this.#inEveryRow);
      await lease?.save(toolkitDb(transaction), { checkpoint: this.#checkpoint, records: this.records });
      await audit.append(transaction, entry);
      return { value, named, entry };
    });
    this.precondition = undefined;
    this.#audited = named;
    this.#lastOutcome = entry.outcome;
    return value;
  }

  checkpoint(state: unknown): void {
    this.#checkpoint = state;
  }

  progress(done: number, total: number): void {
    this.#parts.lease?.progress(done, total);
    this.#parts.exchange.progress?.(done, total);
  }

  ask(message: string): Promise<boolean | undefined> {
    return this.#parts.lease?.ask(message) ?? Promise.resolve(undefined);
  }

  /** Audits what no write has. If that fails, so does the call: nothing is shown that was not recorded. */
  async audit(result?: unknown): Promise<void> {
    const outcome = outcomeOf(result) ?? "ok";
    this.noteIdsIn(result);
    if (this.precondition) await this.write(() => Promise.resolve({ outcome }));
    if (this.#audited === this.#named.size) return;
    // This row adds what the result showed. With the write's outcome, it would say that the same was done twice.
    await this.#parts.audit.record(this.#entry(outcome === this.#lastOutcome ? "ok" : outcome, this.#sinceLastRow));
    this.#audited = this.#named.size;
    this.#sinceLastRow = new RecordSet();
  }

  /** Never throws: the caller must hear of the failure itself, also when the database is what failed. */
  async auditFailure(error: ToolError, outcome: "refused" | "failed"): Promise<void> {
    const entry = { ...this.#entry(outcome, this.#named), confirmation: undefined, error: error.label };
    await this.#parts.audit.record(entry).catch((fault) => {
      log("error", "audit row lost", {
        tool: entry.tool,
        error: error.label,
        traceId: entry.traceId,
        ...faultFields(fault),
      });
    });
  }

  #entry(outcome: string, records: RecordSet): AuditEntry {
    const { id: actor, client } = this.caller;
    const { name: tool, traceId } = this.#parts;
    return { actor, client, tool, outcome, confirmation: this.confirmation?.how, records: records.toJSON(), traceId };
  }
}

function outcomeOf(value: unknown): string | undefined {
  return isObject(value) && typeof value.outcome === "string" ? value.outcome : undefined;
}
