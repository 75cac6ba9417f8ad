import type { CallToolResult, InputRequiredResult } from "@modelcontextprotocol/server";
import type { Access } from "./access.ts";
import { parseArguments, readArguments } from "./arguments.ts";
import { AuditTrail } from "./audit/trail.ts";
import { Confirmation } from "./confirmation.ts";
import type { Database } from "./database/database.ts";
import { toolkitDatabase } from "./database/tables.ts";
import type { AnyTool } from "./define.ts";
import type { Exchange, TaskOrder } from "./exchange.ts";
import { removeExpired } from "./expiry.ts";
import { Handles } from "./handles.ts";
import type { JsonObject } from "./json.ts";
import { currentTraceparent, type Observation, observe } from "./observe.ts";
import type { Options } from "./options.ts";
import { Pager, type Place } from "./paging/pager.ts";
import { recordsOnPage } from "./records.ts";
import { explain, failure, success } from "./results.ts";
import { type CallParts, RunningCall } from "./running-call.ts";
import { inputSchemaOf, onlyOutcomeOf } from "./schemas.ts";
import { awaitTask } from "./tasks/await-task.ts";
import { type TaskParts, type TaskRun, Tasks } from "./tasks/tasks.ts";
import { ToolError } from "./tool-error.ts";

export interface PipelineParts<App, Tables> {
  app: App;
  database: Database<Tables>;
  keys: readonly Uint8Array[];
  tools: ReadonlyMap<string, AnyTool<App, Tables>>;
  access: Access;
  options: Options;
  errorCodes?: Readonly<Record<string, number>>;
}

/** Audited whatever was called. Other failures are audited where a success would have been. */
const REFUSALS = ["INSUFFICIENT_SCOPE", "TOOL_DISABLED", "PAGE_HANDLE_INVALID"];
/** A task that meets one of these is left for a later poll to take up. */
const PASSING_FAULTS = ["DATABASE_UNAVAILABLE", "DATABASE_BUSY"];
const SWEEP_EVERY_MS = 60_000;

/** The one way in to every tool and resource, so that none can forget a check. */
export class Pipeline<App, Tables> {
  readonly app: App;
  readonly options: Options;
  readonly tasks: Tasks;
  readonly #parts: PipelineParts<App, Tables>;
  readonly #audit: AuditTrail<Tables>;
  readonly #handles: Handles;
  readonly #pager: Pager<App, Tables>;
  #sweptAt = 0;

  constructor(parts: PipelineParts<App, Tables>) {
    const { app, options, keys, tools, access } = this.#parts = parts;
    const database = toolkitDatabase(parts.database);
    this.app = app;
    this.options = options;
    this.#audit = new AuditTrail(parts.database, keys);
    this.#handles = new Handles(keys);
    this.#pager = new Pager({ database, options, handles: this.#handles });
    this.tasks = new Tasks({
      database,
      options,
      authorise: (name, caller) => access.check(tools.get(name) ?? { name, scope: name }, caller),
      execute: (run) => this.#runTask(run),
    });
  }

  callTool(
    tool: AnyTool<App, Tables>,
    { raw, exchange }: { raw: JsonObject; exchange: Exchange },
  ): Promise<CallToolResult | InputRequiredResult> {
    const { app, database, access, options, errorCodes } = this.#parts;
    return observe({ method: "tools/call", target: tool.name, carrier: exchange.meta }, async (observation) => {
      const call = this.#call({
        name: tool.name,
        exchange,
        traceId: observation.traceId,
        outcome: onlyOutcomeOf(tool),
      });
      let audited = false;
      try {
        access.check(tool, exchange.caller);
        await this.#sweep();
        // Where the two-step way is closed, its handle is a confirmation to refuse, not a name that is unknown.
        const given = readArguments(raw, inputSchemaOf(tool), {
          alsoTakes: tool.confirm ? ["confirmationHandle"] : [],
        });
        const place = await this.#pager.place(given, { tool, caller: call.caller });
        call.page = place.page;
        if (place.body) {
          return await this.#turnPage(place.body, { tool, call, place });
        }
        const args = parseArguments(place.own, tool.input);
        audited = isAudited(tool);
        if (given.pageHandle === undefined && tool.isTask?.(args)) {
          const order: TaskOrder = {
            tool: tool.name,
            own: place.own,
            canAsk: Boolean(exchange.canAsk && exchange.createTask),
            traceparent: currentTraceparent(observation.traceId),
          };
          return await (exchange.createTask?.(order) ?? awaitTask(order, { tasks: this.tasks, exchange, options }));
        }
        const act = async () => await tool.run(args, { app, call });
        if (!tool.confirm) return await this.#finish(await act(), { tool, call, place });
        const parts = { tool, args, app, database, options, exchange, call, handles: this.#handles };
        const settled = await new Confirmation({ ...parts, handle: given.confirmationHandle }).settle(act);
        return "ask" in settled ? settled.ask : await this.#finish(settled.result, { tool, call, place });
      } catch (error) {
        return failure(await this.#fail(error, { call, exchange, observation, audited }), errorCodes);
      }
    });
  }

  /**
   * Tracing, the audit of refusals and the hiding of faults, for what is not a tool call.
   * @throws {ToolError} and nothing else.
   */
  guard<T>(
    operation: string | { method: string; name: string },
    exchange: Exchange,
    work: (call: RunningCall<Tables>) => Promise<T>,
  ): Promise<T> {
    const { method, name } = typeof operation === "string" ? { method: operation, name: "task" } : operation;
    return observe({ method, target: name, carrier: exchange.meta }, async (observation) => {
      const audited = typeof operation === "string" ? method : method === "tools/call" ? name : `${method} ${name}`;
      const call = this.#call({ name: audited, exchange, traceId: observation.traceId });
      try {
        return await work(call);
      } catch (error) {
        throw await this.#fail(error, { call, exchange, observation, audited: false });
      }
    });
  }

  /** Rejects unless the database answers and has the toolkit's tables. */
  async ping(): Promise<void> {
    await toolkitDatabase(this.#parts.database).db.selectFrom("audit_events").select("seq").limit(1).execute();
  }

  #runTask({ task, own, lease, ...starter }: TaskRun): ReturnType<TaskParts["execute"]> {
    const tool = this.#parts.tools.get(task.tool)!;
    const exchange = { ...starter, signal: lease.signal };
    const operation = { method: "tasks/run", target: tool.name, carrier: { traceparent: task.traceparent } };
    return observe(operation, async (observation) => {
      const { traceId } = observation;
      const call = this.#call({ name: tool.name, exchange, traceId, outcome: onlyOutcomeOf(tool), lease });
      try {
        const place = await this.#pager.place({ own }, { tool, caller: call.caller });
        call.page = place.page;
        const result = await tool.run(parseArguments(own, tool.input), { app: this.app, call });
        lease.signal.throwIfAborted();
        return { result: await this.#finish(result, { tool, call, place, inTask: true }), records: call.records };
      } catch (error) {
        if (lease.signal.aborted) return undefined;
        const known = await this.#fail(error, { call, exchange, observation, audited: isAudited(tool) });
        if (PASSING_FAULTS.includes(known.label)) return undefined;
        return { result: failure(known, this.#parts.errorCodes), records: call.records };
      }
    });
  }

  async #finish(
    result: JsonObject,
    context: { tool: AnyTool<App, Tables>; call: RunningCall<Tables>; place: Place; inTask?: boolean },
  ): Promise<CallToolResult> {
    const { tool, call } = context;
    if (isAudited(tool)) await call.audit(result);
    const body = await this.#pager.fit(result, { ...context, caller: call.caller, records: call.records });
    return success(body, tool.confirm && !call.confirmation ? [] : tool.links?.(body));
  }

  /** A later page of a result that was kept. */
  async #turnPage(
    kept: JsonObject,
    context: { tool: AnyTool<App, Tables>; call: RunningCall<Tables>; place: Place },
  ): Promise<CallToolResult> {
    const { tool, call, place: { records = {} } } = context;
    const body = await this.#pager.fit(kept, { ...context, caller: call.caller, records });
    call.concerns(recordsOnPage(records, body));
    if (isAudited(tool)) await call.audit(kept);
    return success(body, tool.confirm ? [] : tool.links?.(body));
  }

  async #fail(
    error: unknown,
    context: { call: RunningCall<Tables>; exchange: Exchange; observation: Observation; audited: boolean },
  ): Promise<ToolError> {
    const { call, exchange, observation, audited } = context;
    const known = call.signal.aborted && !(error instanceof ToolError)
      ? new ToolError("CANCELLED", "The call was cancelled. What it had saved by then is kept.")
      : explain(error, observation.traceId);
    observation.error = known.label;
    const worthTrying = !PASSING_FAULTS.includes(known.label);
    if (worthTrying && (audited || REFUSALS.includes(known.label))) {
      await call.auditFailure(known, known === error ? "refused" : "failed");
    }
    exchange.failed?.(known);
    return known;
  }

  #call(parts: Omit<CallParts<Tables>, "database" | "audit" | "tasks">): RunningCall<Tables> {
    return new RunningCall({ ...parts, database: this.#parts.database, audit: this.#audit, tasks: this.tasks });
  }

  /** On the way of a call, because nothing is sure to run between calls. */
  async #sweep(): Promise<void> {
    if (Date.now() - this.#sweptAt < SWEEP_EVERY_MS) return;
    this.#sweptAt = Date.now();
    await removeExpired(toolkitDatabase(this.#parts.database));
  }
}

function isAudited({ effect, personal }: { effect: string; personal?: boolean }): boolean {
  return effect !== "read" || personal === true;
}
