import type { LATEST_PROTOCOL_VERSION, McpUiHostContext, McpUiInitializeResult } from "@modelcontextprotocol/ext-apps";
import type { CallToolResult } from "@modelcontextprotocol/server";

/** Typed by the SDK, so that an upgrade which changes the protocol fails the type check. */
const protocolVersion: typeof LATEST_PROTOCOL_VERSION = "2026-01-26";
const INTRODUCTION = { protocolVersion, appInfo: { name: "talent-mcp shortlist", version: "1" }, appCapabilities: {} };

export interface HostEvents {
  result(result: CallToolResult): void;
  cancelled(): void;
}

export interface Host {
  /** Rejects when the host does not pass tool calls on, refuses this one, or never answers. */
  callTool(name: string, args: Record<string, unknown>): Promise<CallToolResult>;
}

/**
 * The view's side of MCP Apps: JSON-RPC with the parent frame, its theme, and our height. The SDK's `App` class does
 * this too, at several times the size of the whole view.
 */
export function connectToHost(events: HostEvents): Host {
  interface Message {
    jsonrpc?: string;
    id?: string | number;
    method?: string;
    params?: unknown;
    result?: unknown;
    error?: { code: number; message: string };
  }

  /** Long enough for someone to answer the host's "allow this call?". */
  const PATIENCE_MS = 60_000;
  const METHOD_NOT_FOUND = -32601;
  const root = document.documentElement;
  const awaited = new Map<Message["id"], (answer: Message) => void>();
  let lastId = 0;
  let context: McpUiHostContext = {};

  // A sandboxed frame cannot know its host's origin.
  const send = (message: Message) => parent.postMessage({ jsonrpc: "2.0", ...message }, "*");

  function request<Result>(method: string, params: unknown): Promise<Result> {
    const id = ++lastId;
    return new Promise((resolve, reject) => {
      const settle = ({ result, error }: Message) => {
        clearTimeout(timer);
        awaited.delete(id);
        if (error) reject(new Error(error.message));
        else resolve(result as Result);
      };
      const timer = setTimeout(() => settle({ error: { code: 0, message: "The host did not answer." } }), PATIENCE_MS);
      awaited.set(id, settle);
      send({ id, method, params });
    });
  }

  function follow(change: McpUiHostContext): void {
    context = { ...context, ...change };
    if (context.theme) root.dataset.theme = context.theme;
    for (const [name, value] of Object.entries(change.styles?.variables ?? {})) {
      root.style.setProperty(name, value ?? "");
    }
    const { height, maxHeight }: { height?: number; maxHeight?: number } = { ...context.containerDimensions };
    const room = height ? `${height}px` : maxHeight ? `min(${maxHeight}px, 56rem)` : "";
    root.style.setProperty("--room", room);
  }

  addEventListener("message", ({ source, data }: MessageEvent<Message | null>) => {
    if (source !== parent || data?.jsonrpc !== "2.0") return;
    const { id, method, params } = data;
    if (!method) awaited.get(id)?.(data);
    else if (method === "ui/notifications/tool-result") events.result(params as CallToolResult);
    else if (method === "ui/notifications/tool-cancelled") events.cancelled();
    else if (method === "ui/notifications/host-context-changed") follow(params as McpUiHostContext);
    else if (method === "ping" || method === "ui/resource-teardown") send({ id, result: {} });
    else if (id !== undefined) send({ id, error: { code: METHOD_NOT_FOUND, message: "Method not found" } });
  });

  root.classList.add("hosted");
  const capabilities = request<McpUiInitializeResult>("ui/initialize", INTRODUCTION).then((answer) => {
    follow(answer.hostContext ?? {});
    send({ method: "ui/notifications/initialized" });
    new ResizeObserver(() => {
      const height = Math.ceil(document.body.getBoundingClientRect().height);
      send({ method: "ui/notifications/size-changed", params: { height } });
    }).observe(document.body);
    return answer.hostCapabilities;
  });

  return {
    async callTool(name, args) {
      if (!(await capabilities).serverTools) throw new Error("The host does not pass tool calls on.");
      return request("tools/call", { name, arguments: args });
    },
  };
}
