import type { Implementation, McpServer, Tool as ListedTool } from "@modelcontextprotocol/server";
import { Access, type Guarded } from "./access.ts";
import type { Boundary, Caller } from "./call.ts";
import { type Catalog, type CatalogEntry, catalogOf } from "./catalog.ts";
import type { Database } from "./database/database.ts";
import type { Exchange, InvokeOptions, Reply } from "./invoke.ts";
import type { JsonObject } from "./json.ts";
import { connect, type ConnectionOptions } from "./mcp/connection.ts";
import { Resources } from "./mcp/resources.ts";
import { type Options, withDefaults } from "./options.ts";
import type { Pipeline } from "./pipeline.ts";
import { RateLimiter } from "./rate-limiter.ts";
import type { IdPatterns } from "./records.ts";
import type { Prompt, Resource } from "./resource.ts";
import { explain, failure } from "./results.ts";
import { Subscriptions } from "./subscriptions.ts";
import { ToolError } from "./tool-error.ts";
import type { AnyTool } from "./tool.ts";

export interface Loaded<App, Tables> {
  app: App;
  database: Database<Tables>;
  /** Of 32 bytes or more, and the same on every replica. The first signs; all verify. */
  keys: readonly Uint8Array[];
  boundary?: Boundary;
  /** Called on closing, in place of `database.close`. */
  close?(): Promise<void>;
}

export interface ServerDefinition<App, Tables> {
  info: Implementation;
  instructions?: string;
  tools: readonly AnyTool<App, Tables>[] | Catalog<App, Tables>;
  resources?: readonly Resource<App, Tables>[];
  prompts?: readonly Prompt[];
  /** Scopes to advertise that no tool needs by itself. */
  otherScopes?: readonly string[];
  /** The `code` of a failure, by its label. */
  errorCodes?: Readonly<Record<string, number>>;
  /** What the ids of records look like, so that the audit trail can name those that a call takes or gives. */
  ids?: IdPatterns;
  /** Called by the first request that needs it, and again by the next if it fails. A `ToolError` reaches the client. */
  load(): Promise<Loaded<App, Tables>>;
  options?: Partial<Options>;
}

/** What a host needs of a server. */
export interface ToolServer {
  /** Every scope that something on offer needs. */
  readonly scopes: readonly string[];
  /** Counts each remote caller's calls. A host can ask it before it reads a request. */
  readonly limiter: RateLimiter;
  /**
   * The one way to call a tool. It knows no protocol, and never rejects. It checks the rate, the scope and the
   * arguments, asks before what is destructive, and writes the audit row and the span.
   */
  invoke(tool: string, args: JsonObject, caller: Caller, options?: InvokeOptions): Promise<Reply>;
  /** The names of the tools that `invoke` would let this caller use, the unlisted ones too. */
  allowed(caller: Caller): string[];
  /** An SDK server for one connection or one HTTP request. */
  mcp(caller: Caller, options?: ConnectionOptions): McpServer;
  /** Watches those of `uris` that the caller may read until `signal` aborts. Gives them, and why not the others. */
  subscribe(uris: readonly unknown[], subscriber: Subscriber): { watched: string[]; refusal?: ToolError };
  /** Loads the application if need be. Rejects unless the database answers. */
  ready(): Promise<void>;
  /** Hands back running tasks, and resolves once the tool calls in hand have ended. */
  drain(): Promise<void>;
  /** Hands back running tasks, and closes what was loaded. */
  close(): Promise<void>;
}

export interface Subscriber {
  caller: Caller;
  changed(uri: string): void;
  signal: AbortSignal;
}

/** What the first call loads. */
interface Running<App, Tables> {
  loaded: Loaded<App, Tables>;
  tools: ReadonlyMap<string, AnyTool<App, Tables>>;
  pipeline: Pipeline<App, Tables>;
}

/** In one request. Each may start a watch, or leave an audit row. */
const MOST_SUBSCRIBED = 100;

/** @throws {TypeError} when two tools have the same name. */
export function createToolServer<App, Tables>(definition: ServerDefinition<App, Tables>): ToolServer {
  return new Registry(definition);
}

/** What all connections share: the declarations, and the application once it is loaded. */
export class Registry<App, Tables> implements ToolServer {
  readonly tools: ReadonlyMap<string, CatalogEntry>;
  readonly access: Access;
  readonly resources: Resources<App, Tables>;
  readonly scopes: readonly string[];
  readonly limiter: RateLimiter;
  readonly #catalog: Catalog<App, Tables>;
  readonly #options: Options;
  readonly #subscriptions: Subscriptions<App, Tables>;
  readonly #inHand = new Set<Promise<unknown>>();
  #loading?: Promise<Running<App, Tables>>;
  #closing?: Promise<void>;

  constructor(readonly definition: ServerDefinition<App, Tables>) {
    const { tools: declared, resources = [] } = definition;
    this.#catalog = "load" in declared ? declared : catalogOf(declared);
    const tools = this.#catalog.entries;
    this.#options = withDefaults(definition.options);
    this.limiter = new RateLimiter(this.#options.callsPerMinute);
    this.tools = new Map(tools.map((tool) => [tool.name, tool]));
    if (this.tools.size < tools.length) throw new TypeError("Two tools have the same name.");
    const taskScopes = tools.filter((tool) => tool.beginsTasks).map((tool) => tool.scope);
    const access = this.access = new Access({ ...this.#options, taskScopes });
    const scopes = [...tools, ...resources].filter((item) => access.offers(item)).flatMap((item) => item.scope ?? []);
    this.scopes = [...new Set([...scopes, ...definition.otherScopes ?? []])].filter((scope) => !scope.includes(" "));
    this.resources = new Resources(resources, { access, pipeline: () => this.pipeline() });
    this.#subscriptions = new Subscriptions({
      find: (uri) => this.resources.find(uri),
      app: async () => (await this.pipeline()).app,
    });
  }

  mcp(caller: Caller, options: ConnectionOptions = {}): McpServer {
    return connect(this, { ...options, caller });
  }

  allowed(caller: Caller): string[] {
    return this.#catalog.entries.filter((tool) => !this.access.refusal(tool, caller)).map(({ name }) => name);
  }

  listTools(): ListedTool[] {
    return this.#catalog.entries.filter((tool) => this.access.offers(tool)).flatMap((tool) => tool.listed ?? []);
  }

  async pipeline(): Promise<Pipeline<App, Tables>> {
    return (await this.#running()).pipeline;
  }

  invoke(tool: string, args: JsonObject, caller: Caller, options: InvokeOptions = {}): Promise<Reply> {
    const exchange = { ...options, caller, signal: options.signal ?? new AbortController().signal };
    const call = this.#invoke(tool, { raw: args, exchange })
      .catch((error) => failure(explain(error), this.definition.errorCodes));
    this.#inHand.add(call);
    return call.finally(() => this.#inHand.delete(call));
  }

  /** The scope is checked before the application is loaded, so a caller without it learns nothing of the database. */
  async #invoke(name: string, request: { raw: JsonObject; exchange: Exchange }): Promise<Reply> {
    const { exchange, exchange: { caller } } = request;
    const seconds = caller.remote ? this.limiter.take(caller.id) : 0;
    if (seconds > 0) throw this.limiter.refusal(seconds);
    const item = this.tools.get(name);
    if (!item) throw new ToolError("TOOL_NOT_FOUND", `There is no tool ${JSON.stringify(name.slice(0, 80))}.`);
    const refusal = this.access.refusal(item, caller);
    if (refusal) {
      await this.#auditRefusal(refusal, { method: "tools/call", item, exchange });
      throw refusal;
    }
    const { pipeline, tools } = await this.#running();
    return await pipeline.callTool(tools.get(name)!, request);
  }

  subscribe(uris: readonly unknown[], subscriber: Subscriber): { watched: string[]; refusal?: ToolError } {
    const { caller } = subscriber;
    const asked = uris.filter((uri) => typeof uri === "string").slice(0, MOST_SUBSCRIBED).map((uri) => {
      const item = this.resources.find(uri)?.resource;
      const refusal = item && this.access.refusal(item, caller);
      if (refusal) this.#auditRefusal(refusal, { method: "resources/subscribe", item, exchange: { caller } });
      else this.#subscriptions.add(uri, subscriber);
      return { uri, refusal };
    });
    return {
      watched: asked.filter(({ refusal }) => !refusal).map(({ uri }) => uri),
      refusal: asked.find(({ refusal }) => refusal)?.refusal,
    };
  }

  async ready(): Promise<void> {
    await (await this.pipeline()).ping();
  }

  async drain(): Promise<void> {
    await (await this.#loading?.catch(() => undefined))?.pipeline.tasks.stop();
    while (this.#inHand.size > 0) await Promise.allSettled(this.#inHand);
  }

  close(): Promise<void> {
    return this.#closing ??= (async () => {
      this.#subscriptions.close();
      const { loaded, pipeline } = await this.#loading?.catch(() => undefined) ?? {};
      await pipeline?.tasks.stop();
      await (loaded?.close ? loaded.close() : loaded?.database.close());
    })();
  }

  async #running(): Promise<Running<App, Tables>> {
    if (this.#closing) throw new Error("The server is closed.");
    return await (this.#loading ??= this.#load());
  }

  async #load(): Promise<Running<App, Tables>> {
    try {
      // The tools come first, so that a failure to load them leaves no database open.
      const tools = new Map((await this.#catalog.load()).map((tool) => [tool.name, tool]));
      const [{ Pipeline }, loaded] = await Promise.all([import("./pipeline.ts"), this.definition.load()]);
      const { access, definition: { errorCodes, ids } } = this;
      const pipeline = new Pipeline({ ...loaded, tools, access, errorCodes, ids, options: this.#options });
      return { loaded, tools, pipeline };
    } catch (error) {
      this.#loading = undefined;
      throw error;
    }
  }

  /** Never rejects: a refusal stands whether or not the database is there to record it. */
  async #auditRefusal(
    refusal: ToolError,
    { method, item, exchange }: { method: string; item: Guarded; exchange: Omit<Exchange, "signal"> },
  ): Promise<void> {
    const whole = { ...exchange, signal: new AbortController().signal };
    await this.pipeline()
      .then((pipeline) => pipeline.guard({ method, name: item.name }, whole, () => Promise.reject(refusal)))
      .catch(() => {});
  }
}
