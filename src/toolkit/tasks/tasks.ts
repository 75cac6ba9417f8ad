import type { Caller, Records } from "../call.ts";
import type { Database } from "../database/database.ts";
import type { ToolkitTables } from "../database/tables.ts";
import type { Answer, Ending, Exchange, TaskOrder } from "../invoke.ts";
import type { JsonObject } from "../json.ts";
import { faultFields, log } from "../log.ts";
import type { Options } from "../options.ts";
import { failure } from "../results.ts";
import { ToolError } from "../tool-error.ts";
import { Lease, questionKey, type TaskRow } from "./lease.ts";

/** A task that kills its replica each time must not go on to kill them all. */
const MOST_ATTEMPTS = 5;

export interface TaskRun extends Pick<Exchange, "caller" | "progress" | "wholeResult"> {
  task: TaskRow;
  own: JsonObject;
  lease: Lease;
}

export interface TaskParts {
  database: Database<ToolkitTables>;
  options: Options;
  /** @throws {ToolError} unless the caller may use this tool now. */
  authorise(tool: string, caller: Caller): void;
  /** Gives nothing when the run should be tried again later. */
  execute(run: TaskRun): Promise<{ result: Ending & { scopes?: string[] }; records: Records } | undefined>;
}

/** Work that outlives a request, and the replica that began it. All of its state is in the database. */
export class Tasks {
  /** The id of the task, by its lease. */
  readonly #running = new Map<Lease, string>();
  #stopping = false;

  constructor(private readonly parts: TaskParts) {}

  /** Stores the task, and only then starts it. `ended` resolves when this replica's run ends, however it does. */
  async begin(
    order: TaskOrder,
    starter: Pick<Exchange, "caller" | "progress" | "wholeResult">,
  ): Promise<{ task: TaskRow; ended: Promise<void> }> {
    const { database, options } = this.parts;
    const now = Date.now();
    const task: TaskRow = {
      id: crypto.randomUUID(),
      owner: starter.caller.id,
      tool: order.tool,
      status: "working",
      done: null,
      total: null,
      checkpoint: null,
      can_ask: Number(order.canAsk),
      question: null,
      answers: "{}",
      result: null,
      records: "{}",
      traceparent: order.traceparent,
      attempts: 1,
      lease: crypto.randomUUID(),
      lease_ends_at: now + options.taskLeaseMs,
      created_at: now,
      updated_at: now,
      expires_at: now + options.taskLifetimeMs,
    };
    await database.write(async (transaction) => {
      await transaction.insertInto("tasks").values(task).execute();
      await transaction.insertInto("task_arguments").values({ task_id: task.id, content: JSON.stringify(order.own) })
        .execute();
    });
    return { task, ended: this.#run({ ...starter, task, own: order.own }) };
  }

  /**
   * The task, if it is the caller's. One whose replica has gone is taken up here: an idle replica may be frozen or
   * stopped, so a poll is the only moment that can be counted on.
   */
  async poll(id: string, caller: Caller): Promise<TaskRow | undefined> {
    const task = await this.#find(id, caller);
    if (task?.status !== "working" || task.lease_ends_at > Date.now() || this.#stopping) return task;
    const claimed = await this.parts.database.write(async (transaction) => {
      const row = await transaction.updateTable("tasks")
        .set({ lease: crypto.randomUUID(), lease_ends_at: Date.now() + this.parts.options.taskLeaseMs })
        .set((column) => ({ attempts: column("attempts", "+", 1) }))
        .where("id", "=", id).where("status", "=", "working").where("lease_ends_at", "<=", Date.now())
        .returningAll().executeTakeFirst();
      const stored = transaction.selectFrom("task_arguments").select("content").where("task_id", "=", id);
      return row && { task: row, own: JSON.parse((await stored.executeTakeFirstOrThrow()).content) };
    });
    if (claimed) this.#run({ ...claimed, caller });
    return task;
  }

  /** False if there is no such task. An answer to a question that is not open is ignored. */
  async answer(id: string, { caller, answerTo }: { caller: Caller; answerTo(key: string): Answer }): Promise<boolean> {
    const task = await this.#find(id, caller);
    if (!task?.question) return task !== undefined;
    const key = await questionKey(task.question);
    const { confirmed } = answerTo(key);
    if (confirmed === undefined) return true;
    const answers = JSON.stringify({ ...JSON.parse(task.answers), [key]: confirmed });
    await this.parts.database.write((transaction) =>
      transaction.updateTable("tasks")
        .set({ status: "working", question: null, answers, lease_ends_at: 0, updated_at: Date.now() })
        .where("id", "=", id).where("status", "=", "input_required").where("answers", "=", task.answers).execute()
    );
    await this.poll(id, caller);
    return true;
  }

  /** False if there is no such task. What the task has written stays; it writes nothing more. */
  async cancel(id: string, caller: Caller): Promise<boolean> {
    if (!await this.#find(id, caller)) return false;
    await this.parts.database.write(async (transaction) => {
      await transaction.updateTable("tasks")
        .set({ status: "cancelled", lease: null, question: null, checkpoint: null, updated_at: Date.now() })
        .where("id", "=", id).where("status", "in", ["working", "input_required"]).execute();
      await transaction.deleteFrom("task_arguments").where("task_id", "=", id).execute();
    });
    for (const [lease, running] of this.#running) if (running === id) lease.stop("The task was cancelled.");
    return true;
  }

  /** For a task whose id no client was given. */
  async discard(id: string): Promise<void> {
    await this.parts.database.write((transaction) => transaction.deleteFrom("tasks").where("id", "=", id).execute());
    for (const [lease, running] of this.#running) if (running === id) lease.stop("The call was cancelled.");
  }

  /** Hands back every task that runs here. */
  async stop(): Promise<void> {
    this.#stopping = true;
    await Promise.allSettled(this.#running.keys().map((lease) => lease.release()));
  }

  async #find(id: string, caller: Caller): Promise<TaskRow | undefined> {
    const task = await this.parts.database.db.selectFrom("tasks").selectAll()
      .where("id", "=", id).where("owner", "=", caller.id).where("expires_at", ">", Date.now()).executeTakeFirst();
    if (task) this.parts.authorise(task.tool, caller);
    return task;
  }

  #run(run: Omit<TaskRun, "lease">): Promise<void> {
    const { database, options, execute } = this.parts;
    const { task } = run;
    const lease = new Lease(task, { database, leaseMs: options.taskLeaseMs });
    const work = async () => {
      if (this.#stopping) return await lease.release();
      const ending = task.attempts > MOST_ATTEMPTS
        ? { result: failure(abandoned(task)), records: lease.records }
        : await execute({ ...run, lease });
      if (ending && !lease.signal.aborted) await lease.complete(ending.result, ending.records);
    };
    // Not every handler heeds its signal, and one that has lost its lease can write nothing, so none is waited for.
    const stopped = new Promise<void>((resolve) => lease.signal.addEventListener("abort", () => resolve()));
    this.#running.set(lease, task.id);
    work()
      .catch((error) => {
        if (!lease.signal.aborted) log("error", "task interrupted", { task: task.id, ...faultFields(error) });
      })
      .finally(() => {
        lease.stop("The run has ended.");
        this.#running.delete(lease);
      });
    return stopped;
  }
}

function abandoned({ tool }: TaskRow): ToolError {
  return new ToolError(
    "TASK_ABANDONED",
    `This task was interrupted ${MOST_ATTEMPTS} times at the same point, and has been given up. ` +
      `What it had saved is kept. Call ${tool} again with less at a time.`,
  );
}
