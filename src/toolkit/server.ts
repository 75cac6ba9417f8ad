import type {
  CallToolResult,
  Implementation,
  InputRequiredResult,
  McpServer,
  Tool as ListedTool,
} from "@modelcontextprotocol/server";
import { Access, type Guarded, MissingScope } from "./access.ts";
import type { Caller } from "./call.ts";
import { type Catalog, type CatalogEntry, catalogOf } from "./catalog.ts";
import { connect, type ConnectionOptions } from "./connection.ts";
import type { Database } from "./database/database.ts";
import type { AnyTool } from "./define.ts";
import type { Exchange } from "./exchange.ts";
import { isObject, type JsonObject } from "./json.ts";
import { type Options, withDefaults } from "./options.ts";
import type { Pipeline } from "./pipeline.ts";
import type { Prompt } from "./prompt.ts";
import { ResourceShelf } from "./resource-shelf.ts";
import type { Resource } from "./resource.ts";
import { Subscriptions } from "./subscriptions.ts";
import type { ToolError } from "./tool-error.ts";

export interface Loaded<App, Tables> {
  app: App;
  database: Database<Tables>;
  /** Of 32 bytes or more, and the same on every replica. The first signs; all verify. */
  keys: readonly Uint8Array[];
  /** Called on closing, in place of `database.close`. */
  close?(): Promise<void>;
}

export interface ServerDefinition<App, Tables> {
  info: Implementation;
  instructions?: string;
  tools: readonly AnyTool<App, Tables>[] | Catalog<App, Tables>;
  resources?: readonly Resource<App, Tables>[];
  prompts?: readonly Prompt[];
  /** The `code` of a failure, by its label. */
  errorCodes?: Readonly<Record<string, number>>;
  /** Called by the first request that needs it, and again by the next if it fails. A `ToolError` reaches the client. */
  load(): Promise<Loaded<App, Tables>>;
  options?: Partial<Options>;
}

/** What a host needs of a server. */
export interface ToolServer {
  /** Every scope that something on offer needs. */
  readonly scopes: readonly string[];
  /** An SDK server for one connection or one HTTP request. */
  mcp(caller: Caller, options?: ConnectionOptions): McpServer;
  /** For a host that refuses before dispatch: the scope that this message lacks, if any. The refusal is audited. */
  missingScope(message: unknown, caller: Caller): Promise<string | undefined>;
  /** Watches those of `uris` that the caller may read until `signal` aborts, and returns them. */
  subscribe(uris: readonly unknown[], subscriber: Subscriber): string[];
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
  readonly shelf: ResourceShelf<App, Tables>;
  readonly scopes: readonly string[];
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
    this.tools = new Map(tools.map((tool) => [tool.name, tool]));
    if (this.tools.size < tools.length) throw new TypeError("Two tools have the same name.");
    const taskScopes = tools.filter((tool) => tool.beginsTasks).map((tool) => tool.scope);
    const access = this.access = new Access({ ...this.#options, taskScopes });
    const scopes = [...tools, ...resources].filter((item) => access.offers(item)).flatMap((item) => item.scope ?? []);
    this.scopes = [...new Set(scopes)].filter((scope) => !scope.includes(" "));
    this.shelf = new ResourceShelf(resources, { access, pipeline: () => this.pipeline() });
    this.#subscriptions = new Subscriptions({
      find: (uri) => this.shelf.find(uri),
      app: async () => (await this.pipeline()).app,
    });
  }

  mcp(caller: Caller, options: ConnectionOptions = {}): McpServer {
    return connect(this, { ...options, caller });
  }

  listTools(): ListedTool[] {
    return this.#catalog.entries.filter((tool) => this.access.offers(tool)).map((tool) => tool.listed);
  }

  async pipeline(): Promise<Pipeline<App, Tables>> {
    return (await this.#running()).pipeline;
  }

  /** `drain` waits for it. Rejects if the application does not load. */
  callTool(
    { name }: CatalogEntry,
    request: { raw: JsonObject; exchange: Exchange },
  ): Promise<CallToolResult | InputRequiredResult> {
    const call = this.#running().then(({ pipeline, tools }) => pipeline.callTool(tools.get(name)!, request));
    this.#inHand.add(call);
    return call.finally(() => this.#inHand.delete(call));
  }

  async missingScope(message: unknown, caller: Caller): Promise<string | undefined> {
    if (!isObject(message) || !isObject(message.params)) return undefined;
    const { method, params } = message;
    for (const item of this.#targets(method, params)) {
      const refusal = this.access.refusal(item, caller);
      if (!(refusal instanceof MissingScope)) continue;
      const meta = isObject(params._meta) ? params._meta : undefined;
      await this.#auditRefusal(refusal, { method: String(method), item, exchange: { caller, meta } });
      return refusal.scope;
    }
    return undefined;
  }

  subscribe(uris: readonly unknown[], subscriber: Subscriber): string[] {
    const { caller } = subscriber;
    return uris.filter((uri) => typeof uri === "string").slice(0, MOST_SUBSCRIBED).filter((uri) => {
      const item = this.shelf.find(uri)?.resource;
      const refusal = item && this.access.refusal(item, caller);
      if (refusal) this.#auditRefusal(refusal, { method: "resources/subscribe", item, exchange: { caller } });
      else this.#subscriptions.add(uri, subscriber);
      return !refusal;
    });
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
      const { access, definition: { errorCodes } } = this;
      const pipeline = new Pipeline({ ...loaded, tools, access, errorCodes, options: this.#options });
      return { loaded, tools, pipeline };
    } catch (error) {
      this.#loading = undefined;
      throw error;
    }
  }

  #targets(method: unknown, { name, uri, notifications }: JsonObject): Guarded[] {
    if (method === "tools/call") return [typeof name === "string" && this.tools.get(name) || []].flat();
    const uris = method === "resources/read" || method === "resources/subscribe"
      ? [uri]
      : method === "subscriptions/listen" && isObject(notifications)
      ? [notifications.resourceSubscriptions].flat()
      : [];
    return uris.flatMap((uri) => typeof uri === "string" && this.shelf.find(uri)?.resource || []);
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
