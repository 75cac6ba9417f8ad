import { setTimeout as sleep } from "node:timers/promises";
import { Client, StreamableHTTPClientTransport, type Transport } from "@modelcontextprotocol/client";
import { VERSION } from "../../version.ts";
import { MatchError, ServerError } from "./failures.ts";
import type { Connection } from "./toolbox.ts";

export interface RemoteServer {
  name: string;
  url: string;
  headers?: Record<string, string>;
}

export interface ChildServer {
  name: string;
  command: string;
  args?: string[];
  /** A child inherits almost nothing, so every setting that it needs is here. */
  env?: Record<string, string>;
  cwd?: string;
}

const RATE_LIMIT_TRIES = 5;
const LONGEST_WAIT_S = 60;
const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

/** A request refused for its rate did nothing, so it is safe to send again. */
async function patientFetch(url: string | URL, init?: RequestInit): Promise<Response> {
  for (let tries = 1;; tries++) {
    const response = await fetch(url, init);
    if (response.status !== 429 || tries === RATE_LIMIT_TRIES) return response;
    await response.body?.cancel();
    await sleep(1000 * Math.min(Number(response.headers.get("retry-after")) || 2 ** tries, LONGEST_WAIT_S));
  }
}

function remoteTransport({ name, url, headers = {} }: RemoteServer): Transport {
  const address = new URL(url);
  if (address.protocol === "http:" && !LOOPBACK.test(address.hostname) && new Headers(headers).has("authorization")) {
    throw new MatchError("INSECURE_SERVER", `${name} is plain http, which would expose the access token. Use https.`);
  }
  return new StreamableHTTPClientTransport(address, { requestInit: { headers }, fetch: patientFetch });
}

async function childTransport({ command, args, env, cwd }: ChildServer): Promise<Transport> {
  const { getDefaultEnvironment, StdioClientTransport } = await import("@modelcontextprotocol/client/stdio");
  return new StdioClientTransport({ command, args, cwd, env: { ...getDefaultEnvironment(), ...env } });
}

/** Speaks the newest revision of MCP that the server knows. */
export async function connect(server: RemoteServer | ChildServer): Promise<Connection> {
  const isRemote = "url" in server;
  const transport = isRemote ? remoteTransport(server) : await childTransport(server);
  const client = new Client({ name: "talent-mcp-match", version: VERSION }, { versionNegotiation: { mode: "auto" } });
  try {
    await client.connect(transport);
  } catch (error) {
    await client.close().catch(() => {});
    throw new ServerError(server.name, error);
  }
  return { name: server.name, client, isRemote, close: () => client.close() };
}
