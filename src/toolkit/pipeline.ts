import type { Access } from "./access.ts";
import { parseArguments, readArguments } from "./arguments.ts";
import { AuditTrail } from "./audit/trail.ts";
import type { Boundary, Caller } from "./call.ts";
import { Confirmation } from "./confirmation.ts";
import type { Database } from "./database/database.ts";
import { toolkitDatabase } from "./database/tables.ts";
import { removeExpired } from "./forget.ts";
import { Handles } from "./handles.ts";
import type { Ending, Exchange, Reply, TaskOrder } from "./invoke.ts";
import type { JsonObject } from "./json.ts";
import { sha256 } from "./keys.ts";
import { currentTraceparent, type Observation, observe, type Operation } from "./observe.ts";
import type { Options } from "./options.ts";
import { Pager, type Place } from "./paging/pager.ts";
import type { IdPatterns } from "./records.ts";
import { explain, failure, success } from "./results.ts";
import { type CallParts, RunningCall } from "./running-call.ts";
import { inputSchemaOf, onlyOutcomeOf } from "./schemas.ts";
import { awaitTask } from "./tasks/await-task.ts";
import { type TaskParts, type TaskRun, Tasks } from "./tasks/tasks.ts";
import { ToolError } from "./tool-error.ts";
import type { AnyTool } from "./tool.ts";

export interface PipelineParts<App, Tables> {
  app: App;
  database: Database<Tables>;
  keys: readonly Uint8Array[];
  tools: ReadonlyMap<string, AnyTool<App, Tables>>;
  access: Access;
  options: Options;
  errorCodes?: Readonly<Record<string, number>>;
  ids?: IdPatterns;
  boundary?: Boundary;
}

/** Audited whatever was called. Other failures are audited where a success would have been. */
const REFUSALS = ["INSUFFICIENT_SCOPE", "TOOL_DISABLED", "PAGE_HANDLE_INVALID"];
/** A task that meets one of these is left for a later poll to take up. */
const PASSING_FAULTS = ["DATABASE_UNAVAILABLE", "DATABASE_BUSY"];
const MOST_POLLS = 10_000;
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
  readonly #toolScopes: readonly string[];
  /** Digests of the last result of each poll. */
  readonly #lastPolls = new Map<string, string>();
  #sweptAt = 0;

  constructor(parts: PipelineParts<App, Tables>) {
    const { app, options, keys, tools, access } = this.#parts = parts;
    const database = toolkitDatabase(parts.database);
    this.app = app;
    this.options = options;
    this.#audit = new AuditTrail(parts.database, keys);
    this.#handles = new Handles(keys);
    this.#toolScopes = [...new Set(tools.values().map(({ scope }) => scope))];
    const readingTools = [...tools.values()].filter(({ effect }) => effect === "read").map(({ name }) => name);
    this.#pager = new Pager({ database, options, handles: this.#handles, readingTools });
    this.tasks = new Tasks({
      database,
      options,
      authorise: (name, caller) => access.check(tools.get(name) ?? { name, scope: name }, caller),
      execute: (run) => this.#runTask(run),
    });
  }

  /** A call that `Registry.invoke` has let in. */
  callTool(
    tool: AnyTool<App, Tables>,
    { raw, exchange }: { raw: JsonObject; exchange: Exchange },
  ): Promise<Reply> {
    const { app, database, options, errorCodes } = this.#parts;
    const operation = { method: "tools/call", target: tool.name, carrier: exchange.trace };
    return this.#observe(exchange.caller, operation, async (observation) => {
      const call = this.#call({
        name: tool.name,
        exchange,
        traceId: observation.traceId,
        outcome: onlyOutcomeOf(tool),
      });
      let audited = false;
      try {
        await this.#sweep();
        // Where the two-step way is closed, its handle is a confirmation to refuse, not a name that is unknown.
        const given = readArguments(raw, inputSchemaOf(tool), {
          alsoTakes: tool.confirm ? ["confirmationHandle"] : [],
        });
        const place = await this.#pager.place(given, { tool, caller: call.caller });
        call.page = place.page;
        if (place.ready) return await this.#turnPage({ tool, call, place });
        const args = parseArguments(place.own, tool.input);
        audited = isAudited(tool);
        if (audited) call.noteArguments(args);
        if (given.pageHandle === undefined && tool.isTask?.(args)) {
          const order: TaskOrder = {
            tool: tool.name,
            own: place.own,
            canAsk: Boolean(exchange.canAsk && exchange.takesTasks),
            traceparent: currentTraceparent(observation.traceId),
          };
          if (!exchange.takesTasks) return await awaitTask(order, { tasks: this.tasks, exchange, options });
          const { caller, wholeResult } = exchange;
          return { type: "task", task: (await this.tasks.begin(order, { caller, wholeResult })).task };
        }
        const act = async () => await tool.run(args, { app, call });
        if (!tool.confirm) return await this.#finish(await act(), { tool, call, place });
        const parts = { tool, args, app, database, options, exchange, call, handles: this.#handles };
        const settled = await new Confirmation({ ...parts, handle: given.confirmationHandle }).settle(act);
        return "ask" in settled ? settled.ask : await this.#finish(settled.result, { tool, call, place });
      } catch (error) {
        return failure(await this.#fail(error, { call, observation, audited }), errorCodes);
      }
    });
  }

  /**
   * Tracing, the audit of refusals and the hiding of faults, for what is not a tool call.
   * @throws {ToolError} and nothing else.
   */
  guard<T>(
    operation: string | { method: string; name: string; uri?: string },
    exchange: Exchange,
    work: (call: RunningCall<Tables>) => Promise<T>,
  ): Promise<T> {
    const { method, name, uri } = typeof operation === "string" ? { method: operation, name: "task" } : operation;
    return observe({ method, target: name, uriTemplate: uri, carrier: exchange.trace }, async (observation) => {
      const audited = typeof operation === "string" ? method : method === "tools/call" ? name : `${method} ${name}`;
      const call = this.#call({ name: audited, exchange, traceId: observation.traceId });
      try {
        return await this.#within(exchange.caller, () => work(call));
      } catch (error) {
        throw await this.#fail(error, { call, observation, audited: false });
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
    return this.#observe(exchange.caller, operation, async (observation) => {
      const { traceId } = observation;
      const call = this.#call({ name: tool.name, exchange, traceId, outcome: onlyOutcomeOf(tool), lease });
      try {
        const place = await this.#pager.place({ own }, { tool, caller: call.caller });
        call.page = place.page;
        const args = parseArguments(own, tool.input);
        call.noteArguments(args);
        const result = await tool.run(args, { app: this.app, call });
        lease.signal.throwIfAborted();
        const ending = await this.#finish(result, { tool, call, place, inTask: true });
        return { result: { ...ending, scopes: this.#scopesOf(call) }, records: call.records };
      } catch (error) {
        if (lease.signal.aborted) return undefined;
        const known = await this.#fail(error, { call, observation, audited: isAudited(tool) });
        if (PASSING_FAULTS.includes(known.label)) return undefined;
        return { result: failure(known, this.#parts.errorCodes), records: call.records };
      }
    });
  }

  async #finish(
    result: JsonObject,
    context: { tool: AnyTool<App, Tables>; call: RunningCall<Tables>; place: Place; inTask?: boolean },
  ): Promise<Ending> {
    const { tool, call } = context;
    const poll = tool.polled ? await sha256(JSON.stringify([tool.name, call.caller.id, context.place.own])) : undefined;
    const answer = poll && await sha256(JSON.stringify(result));
    if (isAudited(tool) && !(poll && this.#lastPolls.get(poll) === answer)) await call.audit(result);
    if (this.#lastPolls.size > MOST_POLLS) this.#lastPolls.clear();
    if (poll) this.#lastPolls.set(poll, answer!);
    const isWhole = tool.unlisted || call.wantsWholeResult;
    const { caller, records } = call;
    const body = await this.#pager.fit(result, { ...context, isWhole, caller, records, scopes: this.#scopesOf(call) });
    return success(body, tool.confirm && !call.confirmation ? [] : tool.links?.(body));
  }

  /** A result may show more to a caller with other tools' scopes, so one that is stored keeps those with it. */
  #scopesOf({ caller }: RunningCall<Tables>): string[] {
    return this.#toolScopes.filter((scope) => caller.scopes.has(scope));
  }

  /** A later page of a result that was kept. */
  async #turnPage(
    { tool, call, place }: { tool: AnyTool<App, Tables>; call: RunningCall<Tables>; place: Place },
  ): Promise<Ending> {
    const { records, allRecords, scopes } = place.ready!;
    await this.#parts.boundary?.check(allRecords);
    for (const scope of scopes) call.require(scope);
    const body = await this.#pager.turn(place, { tool, caller: call.caller });
    call.concerns(records);
    if (isAudited(tool)) await call.audit({ outcome: body.outcome });
    return success(body, tool.confirm ? [] : tool.links?.(body));
  }

  async #fail(
    error: unknown,
    context: { call: RunningCall<Tables>; observation: Observation; audited: boolean },
  ): Promise<ToolError> {
    const { call, observation, audited } = context;
    const known = call.signal.aborted && !(error instanceof ToolError)
      ? new ToolError("CANCELLED", "The call was cancelled. What it had saved by then is kept.")
      : explain(error, observation.traceId);
    observation.error = known.label;
    const worthTrying = !PASSING_FAULTS.includes(known.label);
    if (worthTrying && (audited || REFUSALS.includes(known.label))) {
      await call.auditFailure(known, known === error ? "refused" : "failed");
    }
    return known;
  }

  #within<T>(caller: Caller, work: () => Promise<T>): Promise<T> {
    return this.#parts.boundary?.within(caller, work) ?? work();
  }

  #observe<T>(caller: Caller, operation: Operation, work: (observation: Observation) => Promise<T>): Promise<T> {
    return observe(operation, (observation) => this.#within(caller, () => work(observation)));
  }

  #call(parts: Pick<CallParts<Tables>, "name" | "exchange" | "traceId" | "outcome" | "lease">): RunningCall<Tables> {
    const { database, boundary, ids = {} } = this.#parts;
    const invoke = (name: string, raw: JsonObject) => this.#nested(name, { ...parts, raw, outer: call });
    const call: RunningCall<Tables> = new RunningCall({
      ...parts,
      database,
      boundary,
      ids,
      invoke,
      audit: this.#audit,
      tasks: this.tasks,
    });
    return call;
  }

  /** A call that one tool makes of another. It is never a task, and its result is not cut into pages. */
  async #nested(
    name: string,
    { raw, exchange, traceId, outer }: {
      raw: JsonObject;
      exchange: Exchange;
      traceId: string;
      outer: RunningCall<Tables>;
    },
  ) {
    const tool = this.#parts.tools.get(name);
    if (!tool || tool.confirm) throw new TypeError(`${name} is no tool that another can call.`);
    this.#parts.access.check(tool, exchange.caller);
    const call = this.#call({ name, exchange, traceId, outcome: onlyOutcomeOf(tool) });
    call.page = { size: this.options.maxPageSize };
    const args = parseArguments(raw, tool.input);
    call.noteArguments(args);
    const result = await tool.run(args, { app: this.app, call });
    // A reading is part of the outer call's audit row.
    if (tool.effect === "read") outer.concerns(call.records);
    else await call.audit(result);
    return result;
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
