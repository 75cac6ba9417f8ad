import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as OlderClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as OlderTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { ElicitRequestSchema, ResourceUpdatedNotificationSchema } from "@modelcontextprotocol/sdk/types.js";
import { bodyOf, eventually, REVISION, YES } from "../support/http-client.ts";

const ARGS = ["run", "-A", fileURLToPath(new URL("library-on-stdio.ts", import.meta.url))];
const INFO = { name: "test-client", version: "1.0.0" };
const BOOK = "library://books/b1";

const launch = (...more) => ({
  command: Deno.execPath(),
  args: [...ARGS, ...more],
  env: Deno.env.toObject(),
  stderr: "ignore",
});

Deno.test("a 2025 client is asked the question, checks every result's shape, and can subscribe", async () => {
  const client = new OlderClient(INFO, { capabilities: { elicitation: {} } });
  const answers = [{ action: "decline" }, YES];
  const updated = [];
  client.setRequestHandler(ElicitRequestSchema, () => answers.shift());
  client.setNotificationHandler(ResourceUpdatedNotificationSchema, ({ params }) => void updated.push(params.uri));
  await client.connect(new OlderTransport(launch()));
  try {
    await client.listTools();
    const discard = async () => bodyOf(await client.callTool({ name: "discard_book", arguments: { bookId: "b1" } }));
    assert.equal((await discard()).outcome, "declined");
    assert.equal((await discard()).confirmation, "user_confirmed");
    assert.equal((await discard()).error, "ALREADY_DISCARDED");
    await client.subscribeResource({ uri: BOOK });
    assert.equal(await eventually(() => updated[0]), BOOK);
  } finally {
    await client.close();
  }
});

Deno.test("a 2026 client is refused what its scopes lack, in tools, resources and subscriptions", async () => {
  const client = new Client(INFO, { versionNegotiation: { mode: { pin: REVISION } } });
  const updated = [];
  client.setNotificationHandler("notifications/resources/updated", ({ params }) => void updated.push(params.uri));
  await client.connect(new StdioClientTransport(launch("books.read")));
  try {
    const refused = bodyOf(await client.callTool({ name: "add_book", arguments: { id: "b3", title: "Emma" } }));
    assert.deepEqual([refused.error, refused.scope], ["INSUFFICIENT_SCOPE", "books.write"]);
    await assert.rejects(client.readResource({ uri: "library://cards/m1" }), /members\.read/);
    const { honoredFilter } = await client.listen({ resourceSubscriptions: [BOOK, "library://cards/m1"] });
    assert.deepEqual(honoredFilter.resourceSubscriptions, [BOOK]);
    assert.equal(await eventually(() => updated[0]), BOOK);
  } finally {
    await client.close();
  }
});

Deno.test("piped requests are all answered, bad lines too, and the process ends with its input", async () => {
  const call = (id, text) =>
    JSON.stringify({ method: "tools/call", params: { name: "echo", arguments: { text } }, jsonrpc: "2.0", id });
  const initialize = { protocolVersion: "2025-11-25", capabilities: { elicitation: {} }, clientInfo: INFO };
  const lines = [
    JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params: initialize }),
    "this is not JSON",
    "",
    '{"id": 2}',
    call(3, "x".repeat(41 * 1024 * 1024)),
    call(4, "é".repeat(100_000)),
    JSON.stringify({
      jsonrpc: "2.0",
      id: 6,
      method: "tools/call",
      params: { name: "burn_book", arguments: { bookId: "b1" } },
    }),
    call(5, "with no newline after it"),
  ];
  const child = new Deno.Command(Deno.execPath(), { args: ARGS, stdin: "piped", stdout: "piped", stderr: "piped" })
    .spawn();
  const [{ code, stdout, stderr }] = await Promise.all([
    child.output(),
    new Blob([lines.join("\r\n")]).stream().pipeTo(child.stdin),
  ]);
  const parsed = (bytes) => new TextDecoder().decode(bytes).trim().split("\n").map((line) => JSON.parse(line));
  const answers = new Map(parsed(stdout).filter((message) => !message.method).map((message) => [message.id, message]));
  assert.equal(code, 0);
  assert.deepEqual([null, 2, 3].map((id) => answers.get(id).error.code), [-32700, -32600, -32600]);
  assert.match(answers.get(3).error.message, /40 MB/);
  assert.match(bodyOf(answers.get(4).result).args.text, /^é+$/);
  assert.equal(bodyOf(answers.get(5).result).args.text, "with no newline after it");
  assert.equal(answers.get(6).result.isError, true, "a question that nobody can answer any more is given up");
  assert.deepEqual(parsed(stderr).map((line) => line.traceId.length), [32, 32, 32]);
});
