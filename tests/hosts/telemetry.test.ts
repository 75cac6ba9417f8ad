import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const TRACE_ID = "0af7651916cd43dd8448eb211c80319c";
const CLIENT_SPAN = "b7ad6b7169203331";

/** What a collector receives, by path, from a server that handles three calls and stops. */
async function exported(env) {
  const received = {};
  const collector = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    (received[new URL(request.url).pathname] ??= []).push(await request.text());
    return new Response();
  });
  const client = new Client({ name: "test-client", version: "1.0.0" });
  await client.connect(
    new StdioClientTransport({
      command: Deno.execPath(),
      args: ["run", "-A", fileURLToPath(new URL("library-on-stdio.ts", import.meta.url))],
      env: { ...Deno.env.toObject(), OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${collector.addr.port}`, ...env },
      stderr: "ignore",
    }),
  );
  const _meta = { traceparent: `00-${TRACE_ID}-${CLIENT_SPAN}-01`, tracestate: "vendor=7", baggage: "user=Secret" };
  await client.callTool({ name: "add_book", arguments: { id: "b3", title: "Secret Diary" }, _meta });
  await client.callTool({ name: "take_stock", arguments: { shelves: 1 }, _meta });
  await client.callTool({ name: "discard_book", arguments: { bookId: "Secret" } });
  await client.readResource({ uri: "library://books/Secret" }).catch(() => {});
  await client.close();
  await collector.shutdown();
  return received;
}

const attributesOf = (item) =>
  Object.fromEntries(item.attributes.map(({ key, value }) => [key, Object.values(value)[0]]));

Deno.test("one trace runs from the client to each query; metrics and logs go with it; none holds a value", async () => {
  const received = await exported({ OTEL_EXPORTER_OTLP_PROTOCOL: "http/json", OTEL_SERVICE_NAME: "library" });
  const all = (path, [outer, middle, inner]) =>
    received[path].flatMap((body) => JSON.parse(body)[outer]).flatMap((r) => r[middle]).flatMap((scope) =>
      scope[inner]
    );
  assert.doesNotMatch(JSON.stringify(received), /Secret/);
  assert.match(received["/v1/traces"][0], /"service.name","value":\{"stringValue":"library"/);

  const spans = all("/v1/traces", ["resourceSpans", "scopeSpans", "spans"]);
  const named = (name) => spans.find((span) => span.name === name);
  const tool = named("tools/call add_book");
  assert.deepEqual([tool.traceId, tool.parentSpanId, tool.traceState], [TRACE_ID, CLIENT_SPAN, "vendor=7"]);
  assert.equal(attributesOf(tool)["gen_ai.operation.name"], "execute_tool");
  assert.match(
    attributesOf(spans.find(({ name }) => name.startsWith("resources/read")))["mcp.resource.uri"],
    /\{\w+\}$/,
  );
  const queries = spans.filter((span) => span.parentSpanId === tool.spanId).map((span) =>
    attributesOf(span)["db.query.text"]
  );
  for (const table of ["books", "audit_events"]) {
    assert.ok(queries.some((text) => text.startsWith(`insert into "${table}"`)));
  }
  assert.equal(named("tasks/run take_stock").parentSpanId, named("tools/call take_stock").spanId);
  assert.equal(named("tools/call discard_book").status.code, 2);

  const metrics = all("/v1/metrics", ["resourceMetrics", "scopeMetrics", "metrics"]);
  const timed = metrics.find(({ name }) => name === "mcp.server.operation.duration").histogram.dataPoints;
  assert.ok(timed.some((point) => attributesOf(point)["gen_ai.tool.name"] === "add_book" && Number(point.count) === 1));
  const errors = metrics.find(({ name }) => name === "mcp.server.operation.errors").sum.dataPoints;
  assert.deepEqual(errors.map((point) => attributesOf(point)["error.type"]), ["BOOK_NOT_FOUND", "BOOK_NOT_FOUND"]);

  const logs = all("/v1/logs", ["resourceLogs", "scopeLogs", "logRecords"]);
  assert.equal(logs.find((record) => attributesOf(record).target === "add_book").traceId, TRACE_ID);
});

Deno.test("protobuf is the default encoding, and a signal can be switched off", async () => {
  const received = await exported({ OTEL_LOGS_EXPORTER: "none" });
  assert.deepEqual(Object.keys(received).sort(), ["/v1/metrics", "/v1/traces"]);
  assert.match(received["/v1/traces"].join(""), /^\n.*tools\/call add_book/s);
});

Deno.test("on Deno Deploy, which exports by itself, no second provider starts", async () => {
  assert.deepEqual(await exported({ DENO_DEPLOY: "true" }), {});
});
