import {
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  type ClientCapabilities,
  type Implementation,
  inputRequired,
  McpServer,
  ProtocolError,
  ProtocolErrorCode,
  type Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { declaresTasksExtension, TasksExtension, type TaskStore } from "@modelcontextprotocol/server/ext/tasks";
import type { Caller } from "../call.ts";
import type { Exchange } from "../invoke.ts";
import type { JsonObject } from "../json.ts";
import { explain } from "../results.ts";
import type { Registry } from "../server.ts";
import { answerIn, confirmationForm, toolResult } from "./messages.ts";

export interface ConnectionOptions {
  /** False where nothing can be sent unasked, as to a 2025 client on stateless HTTP. */
  subscriptions?: boolean;
}

/** The declarations change only with a release or a restart, and are the same for every caller. */
const DECLARED = { ttlMs: 300_000, cacheScope: "public" } as const;
const CACHE_HINTS = {
  "server/discover": DECLARED,
  "tools/list": DECLARED,
  "prompts/list": DECLARED,
  "resources/templates/list": DECLARED,
  "resources/list": { ttlMs: 10_000, cacheScope: "private" },
} as const;

/**
 * An SDK server that answers from the registry. It sets the protocol's handlers rather than registering each tool:
 * over HTTP one is made for every request, and the SDK would refuse bad arguments in words of its own.
 */
export function connect<App, Tables>(
  registry: Registry<App, Tables>,
  { caller, subscriptions = true }: ConnectionOptions & { caller: Caller },
): McpServer {
  const { info, instructions } = registry.definition;
  const tasks = new TasksExtension(lazyTaskStore(registry, caller), { principal: () => caller.id });
  const mcp = new McpServer(info, { instructions, cacheHints: CACHE_HINTS, extensions: [tasks] });
  // The HTTP handler checks `Mcp-Param-*` headers against what this gives.
  mcp.toolInputSchemaJson = (name) => {
    const tool = registry.tools.get(name);
    return tool?.headers && tool.listed?.inputSchema;
  };
  const { server } = mcp;
  server.registerCapabilities({ tools: {}, prompts: {}, resources: { subscribe: subscriptions } });
  const exchangeOf = (context: ServerContext): Exchange => readContext(context, { server, caller });

  server.setRequestHandler("tools/list", () => ({ tools: registry.listTools() }));
  server.setRequestHandler("tools/call", async ({ params }, context) => {
    const tool = registry.tools.get(params.name);
    if (!tool || tool.unlisted) {
      throw invalidParams(`There is no tool ${JSON.stringify(params.name.slice(0, 80))}. See tools/list.`);
    }
    const { caller, ...options } = { ...exchangeOf(context), takesTasks: declaresTasksExtension(context) };
    const reply = await registry.invoke(tool.name, params.arguments ?? {}, caller, options);
    if (reply.type === "task") return await tasks.create(context, { context: reply.task });
    if (reply.type !== "question") return toolResult(reply, { takesLinks: takesLinks(context, server) });
    return inputRequired({ inputRequests: { confirm: confirmationForm(reply) }, requestState: reply.state });
  });

  const { resources } = registry;
  server.setRequestHandler("resources/templates/list", () => resources.templates());
  server.setRequestHandler("resources/list", (_, context) => resources.list(exchangeOf(context)));
  server.setRequestHandler(
    "resources/read",
    ({ params }, context) => resources.read(params.uri, exchangeOf(context)).catch(throwProtocolError),
  );
  if (subscriptions) serveSubscriptions(server, { registry, caller });
  servePrompts(server, registry);
  return mcp;
}

/** Clients from before 2025-06-18 reject a whole result that has a `resource_link`. Over HTTP they name no revision. */
function takesLinks({ mcpReq, http }: ServerContext, server: Server): boolean {
  const revision = http?.req ? http.req.headers.get("mcp-protocol-version") : server.getNegotiatedProtocolVersion();
  return mcpReq.envelope !== undefined || (revision ?? "") >= "2025-06-18";
}

function readContext(
  { mcpReq, http }: ServerContext,
  { server, caller }: { server: Server; caller: Caller },
): Exchange {
  // A 2026 request says who is asking and what it can do; a 2025 client said so once, when it connected.
  const envelope = mcpReq.envelope as JsonObject | undefined;
  const client = (envelope ? envelope[CLIENT_INFO_META_KEY] : server.getClientVersion()) as Implementation | undefined;
  const { elicitation } =
    (envelope ? envelope[CLIENT_CAPABILITIES_META_KEY] : server.getClientCapabilities()) as ClientCapabilities ?? {};
  const progressToken = mcpReq._meta?.progressToken;
  const state = mcpReq.requestState();
  const traceparent = http?.req?.headers.get("traceparent");
  let reported = -1;
  return {
    caller: caller.client === undefined && client ? { ...caller, client: client.name.slice(0, 80) } : caller,
    signal: mcpReq.signal,
    trace: traceparent ? { traceparent, ...mcpReq._meta } : mcpReq._meta,
    // An empty `elicitation` means forms, from before there was another kind.
    canAsk: elicitation !== undefined && (elicitation.form !== undefined || elicitation.url === undefined),
    answer: { state: typeof state === "string" ? state : undefined, ...answerIn(mcpReq.inputResponses, "confirm") },
    progress(progress, total) {
      if (progressToken === undefined || progress <= reported) return;
      reported = progress;
      mcpReq.notify({ method: "notifications/progress", params: { progressToken, progress, total } }).catch(() => {});
    },
  };
}

function lazyTaskStore<App, Tables>(
  registry: Registry<App, Tables>,
  caller: Caller,
): TaskStore {
  const store = async () => {
    const [{ taskStore }, pipeline] = await Promise.all([import("./task-store.ts"), registry.pipeline()]);
    return taskStore(pipeline, { caller, signal: new AbortController().signal });
  };
  return {
    create: async (params) => await (await store()).create(params),
    get: (id) => store().then((tasks) => tasks.get(id)).catch(throwProtocolError),
    update: (id, responses) => store().then((tasks) => tasks.update(id, responses)).catch(throwProtocolError),
    cancel: (id) => store().then((tasks) => tasks.cancel(id)).catch(throwProtocolError),
  };
}

/** The 2025 way to subscribe. The SDK answers `subscriptions/listen` before a server sees it, so hosts watch for that. */
function serveSubscriptions<App, Tables>(
  server: Server,
  { registry, caller }: { registry: Registry<App, Tables>; caller: Caller },
): void {
  const open = new Map<string, AbortController>();
  const changed = (uri: string) => void server.sendResourceUpdated({ uri }).catch(() => {});
  server.setRequestHandler("resources/subscribe", ({ params: { uri } }) => {
    if (!registry.resources.find(uri)) throw invalidParams("There is no such resource. See resources/list.");
    if (open.has(uri)) return {};
    const subscription = new AbortController();
    const { refusal } = registry.subscribe([uri], { caller, changed, signal: subscription.signal });
    if (refusal) throwProtocolError(refusal);
    open.set(uri, subscription);
    return {};
  });
  server.setRequestHandler("resources/unsubscribe", ({ params: { uri } }) => {
    open.get(uri)?.abort();
    open.delete(uri);
    return {};
  });
  server.onclose = () => open.forEach((subscription) => subscription.abort());
}

function servePrompts<App, Tables>(server: Server, { definition, access }: Registry<App, Tables>): void {
  const offered = () => definition.prompts?.filter((prompt) => access.offers(prompt)) ?? [];
  server.setRequestHandler("prompts/list", () => ({
    prompts: offered().map(({ name, title, description, arguments: args = [] }) => (
      { name, title, description, arguments: [...args] }
    )),
  }));
  server.setRequestHandler("prompts/get", ({ params: { name, arguments: args = {} } }) => {
    const prompt = offered().find((prompt) => prompt.name === name);
    if (!prompt) throw invalidParams(`There is no prompt ${JSON.stringify(name.slice(0, 80))}. See prompts/list.`);
    const missing = prompt.arguments?.find((argument) => argument.required && !args[argument.name]?.trim());
    if (missing) throw invalidParams(`The prompt ${name} needs the argument ${missing.name}.`);
    return {
      description: prompt.description,
      messages: [{ role: "user", content: { type: "text", text: prompt.text(args) } }],
    };
  });
}

function invalidParams(message: string): ProtocolError {
  return new ProtocolError(ProtocolErrorCode.InvalidParams, message);
}

/** A thrown message reaches the client as it is, so only what is fit for it may be thrown. */
function throwProtocolError(error: unknown): never {
  if (error instanceof ProtocolError) throw error;
  const { label, message, details } = explain(error);
  const isOurs = /^(?:INTERNAL|DATABASE|STORAGE)_/.test(label);
  const code = isOurs ? ProtocolErrorCode.InternalError : ProtocolErrorCode.InvalidParams;
  throw new ProtocolError(code, message, { ...details, error: label });
}
