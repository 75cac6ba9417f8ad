import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { TasksClientExtension } from "@modelcontextprotocol/client/ext/tasks";

export const REVISION = "2026-07-28";

/** The body of a success or of a failure. */
export const bodyOf = (result) => JSON.parse(result.content[0].text);

/** The answer of a user who agrees. */
export const YES = { action: "accept", content: { confirm: true } };

/**
 * The official client, over Streamable HTTP. With `asks` it declares forms, and hands questions back rather than
 * answering them; with `tasks` it declares the Tasks extension.
 */
export async function connectOverHttp(url, { token, fetch, asks, tasks, legacy } = {}) {
  const extension = tasks ? new TasksClientExtension() : undefined;
  const client = new Client({ name: "test-client", version: "1.0.0" }, {
    capabilities: asks ? { elicitation: { form: {} } } : {},
    versionNegotiation: { mode: legacy ? "legacy" : { pin: REVISION } },
    extensions: extension ? [extension] : [],
  });
  const requestInit = { headers: token ? { Authorization: `Bearer ${token}` } : {} };
  await client.connect(new StreamableHTTPClientTransport(new URL(url), { fetch, requestInit }));
  // The client checks results against the output schemas that it has seen.
  await client.listTools();
  const send = (name, args = {}, more = {}) =>
    client.callTool({ name, arguments: args, ...more }, { allowInputRequired: true });
  return {
    client,
    tasks: extension,
    send,
    call: async (name, args, more) => bodyOf(await send(name, args, more)),
    answer: async (name, args, requestState, confirm = YES) =>
      bodyOf(await send(name, args, { requestState, inputResponses: { confirm } })),
    [Symbol.asyncDispose]: () => client.close(),
  };
}

/** One request as a client would send it, for tests of what a client hides: statuses, headers and bad input. */
export function mcpRequest(url, { method, params = {}, token, headers = {} }) {
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": REVISION,
    "io.modelcontextprotocol/clientCapabilities": {},
    ...params._meta,
  };
  const name = params.name ?? params.uri ?? params.taskId;
  return new Request(url, {
    method: "POST",
    headers: {
      "Content-Type": "application/json",
      Accept: "application/json, text/event-stream",
      "MCP-Protocol-Version": REVISION,
      "Mcp-Method": method,
      ...name && { "Mcp-Name": name },
      ...token && { Authorization: `Bearer ${token}` },
      ...headers,
    },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method, params: { ...params, _meta } }),
  });
}

/** Polls until `read` gives something, and returns it. */
export async function eventually(read, { what = "the condition", ms = 60_000 } = {}) {
  for (const deadline = Date.now() + ms; Date.now() < deadline;) {
    const value = await read();
    if (value) return value;
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
  throw new Error(`Gave up waiting for ${what}.`);
}
