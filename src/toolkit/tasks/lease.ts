import type { Updateable } from "kysely";
import type { Records } from "../call.ts";
import type { Database } from "../database/database.ts";
import type { ToolkitDb, ToolkitTables } from "../database/tables.ts";
import { sha256 } from "../keys.ts";
import { faultFields, log } from "../log.ts";

export type TaskRow = ToolkitTables["tasks"];

/** Why a run was stopped. The task itself is not over unless it was cancelled. */
export class RunStopped extends Error {
  override readonly name = "AbortError";
}

const PROGRESS_EVERY_MS = 250;

export async function questionKey(message: string): Promise<string> {
  return `confirm-${(await sha256(message)).slice(0, 12)}`;
}

/**
 * One replica's right to run a task. Every change is made on condition that the row still names this lease, so a
 * replica that was only slow, not dead, cannot write after another has taken over.
 */
export class Lease {
  readonly checkpoint: unknown;
  readonly records: Records;
  readonly #task: TaskRow;
  readonly #database: Database<ToolkitTables>;
  readonly #leaseMs: number;
  readonly #stop = new AbortController();
  readonly #heartbeat: ReturnType<typeof setInterval>;
  #progress: { done?: number; total?: number } = {};
  #renewedAt = 0;
  #renewing?: Promise<void>;

  constructor(task: TaskRow, { database, leaseMs }: { database: Database<ToolkitTables>; leaseMs: number }) {
    this.#task = task;
    this.#database = database;
    this.#leaseMs = leaseMs;
    this.checkpoint = task.checkpoint === null ? undefined : JSON.parse(task.checkpoint);
    this.records = JSON.parse(task.records);
    this.#heartbeat = setInterval(() => this.#renew(), leaseMs / 3);
  }

  get signal(): AbortSignal {
    return this.#stop.signal;
  }

  progress(done: number, total: number): void {
    this.#progress = { done: Math.round(done), total: Math.round(total) };
    if (Date.now() - this.#renewedAt > PROGRESS_EVERY_MS) this.#renew();
  }

  /** @throws {RunStopped} if the lease is lost, which rolls `transaction` back. */
  async save(
    transaction: ToolkitDb,
    { checkpoint, records }: { checkpoint?: unknown; records: Records },
  ): Promise<void> {
    const saved = checkpoint === undefined ? {} : { checkpoint: JSON.stringify(checkpoint), attempts: 0 };
    await this.#update(transaction, { ...saved, records: JSON.stringify(records) });
  }

  async ask(message: string): Promise<boolean | undefined> {
    if (!this.#task.can_ask) return undefined;
    const answer = (JSON.parse(this.#task.answers) as Record<string, boolean>)[await questionKey(message)];
    if (answer !== undefined) return answer;
    // An answer may take hours and arrive anywhere, so nothing waits for it.
    const waiting = { status: "input_required", question: message, lease: null, attempts: 0 } as const;
    await this.#database.write((transaction) => this.#update(transaction, waiting));
    throw this.stop("The task is waiting for an answer.");
  }

  complete(result: unknown, records: Records): Promise<void> {
    return this.#database.write(async (transaction) => {
      const ended = { status: "completed", lease: null, checkpoint: null } as const;
      await this.#update(transaction, { ...ended, result: JSON.stringify(result), records: JSON.stringify(records) });
      await transaction.deleteFrom("task_arguments").where("task_id", "=", this.#task.id).execute();
    });
  }

  /** Stops the run, and lets the next poll on any replica take the task up at once. */
  async release(): Promise<void> {
    this.stop("This server is stopping.");
    await this.#database.write((transaction) =>
      transaction.updateTable("tasks").set({ lease: null, lease_ends_at: 0, attempts: 0 })
        .where("id", "=", this.#task.id).where("lease", "=", this.#task.lease).execute()
    );
  }

  stop(why: string): RunStopped {
    clearInterval(this.#heartbeat);
    this.#stop.abort(new RunStopped(why));
    return this.signal.reason;
  }

  #renew(): void {
    if (this.signal.aborted) return;
    this.#renewedAt = Date.now();
    this.#renewing ??= this.#update(this.#database.db, {})
      .catch((error) => {
        if (!this.signal.aborted) log("warn", "task lease not renewed", { task: this.#task.id, ...faultFields(error) });
      })
      .finally(() => this.#renewing = undefined);
  }

  async #update(db: ToolkitDb, changes: Updateable<TaskRow>): Promise<void> {
    const now = Date.now();
    const { numUpdatedRows } = await db.updateTable("tasks")
      .set({ ...this.#progress, lease_ends_at: now + this.#leaseMs, updated_at: now, ...changes })
      .where("id", "=", this.#task.id).where("lease", "=", this.#task.lease).where("expires_at", ">", now)
      .executeTakeFirstOrThrow();
    if (!numUpdatedRows) throw this.stop("The task was cancelled, has expired, or runs elsewhere.");
  }
}
