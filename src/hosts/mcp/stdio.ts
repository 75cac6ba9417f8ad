import type { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import type { Caller } from "../../toolkit/call.ts";
import { isObject } from "../../toolkit/json.ts";
import { faultFields, log, setLogLevel } from "../../toolkit/log.ts";
import type { ToolServer } from "../../toolkit/server.ts";
import { LineTransport } from "./line-transport.ts";
import { onStopSignal } from "../stop-signals.ts";
import { startTelemetry } from "../telemetry.ts";

/** Serves one client until stdin ends or a signal comes, then closes `server`. Exit the process after it. */
export async function serveOverStdio(server: ToolServer, caller: Caller): Promise<void> {
  setLogLevel(Deno.env.get("TALENT_LOG_LEVEL"));
  const telemetry = await startTelemetry(Deno.env.toObject());
  const transport = new LineTransport(Deno.stdin.readable, Deno.stdout.writable);
  let current: McpServer | undefined;

  // The SDK routes notifications to `subscriptions/listen` requests, but tells no one to start watching.
  const listening = new Map<unknown, AbortController>();
  const changed = (uri: string) => void current?.server.sendResourceUpdated({ uri }).catch(() => {});
  transport.inspect = (message) => {
    if (!("method" in message)) return;
    if (message.method === "notifications/cancelled") {
      listening.get(message.params?.requestId)?.abort();
      listening.delete(message.params?.requestId);
    }
    const filter = message.method === "subscriptions/listen" ? message.params?.notifications : undefined;
    if (!("id" in message) || !isObject(filter) || !Array.isArray(filter.resourceSubscriptions)) return;
    const { signal } = listening.set(message.id, new AbortController()).get(message.id)!;
    filter.resourceSubscriptions = server.subscribe(filter.resourceSubscriptions, {
      caller,
      changed,
      signal,
    }).watched;
  };

  const connection = serveStdio(() => current = server.mcp(caller), {
    transport,
    onerror: (error) => log("debug", "protocol error", faultFields(error)),
  });
  const stopListening = onStopSignal(() => void connection.close());
  await transport.closed;
  await server.close();
  await telemetry.stop();
  stopListening();
}
