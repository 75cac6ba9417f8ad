import assert from "node:assert/strict";
import { addLogSink, setLogLevel, ToolError, visible } from "../../src/toolkit/mod.ts";
import { bodyOf } from "../support/http-client.ts";
import { openLibrary } from "./open-library.ts";

Deno.test("a success is given as structure and as text, with its links", async () => {
  await using library = await openLibrary();
  const result = await (await library.connect()).send("echo", { count: 1 });
  assert.deepEqual(result.structuredContent, { success: true, args: { count: 1 } });
  assert.deepEqual(bodyOf(result), result.structuredContent);
  assert.deepEqual(result.content[1], { type: "resource_link", uri: "library://rules", name: "rules" });
});

Deno.test("input schemas hold nothing that clients break on, and annotations follow the effect", async () => {
  await using library = await openLibrary();
  const { tools } = await (await library.connect()).client.listTools();
  for (const tool of tools) assert.doesNotMatch(JSON.stringify(tool.inputSchema), /\$schema|\$ref|anyOf|oneOf|"null"/);
  const named = Object.fromEntries(tools.map((tool) => [tool.name, tool]));
  assert.deepEqual(named.echo.inputSchema.properties.kind, { type: "string", enum: ["a", "b"] });
  assert.deepEqual(named.echo.inputSchema.properties.text, { type: "string" });
  assert.equal(named.search_books.inputSchema.required, undefined, "a page handle stands alone");
  assert.equal(named.burn_book.inputSchema.properties.confirmationHandle, undefined);
  const hints = (name) => [named[name].annotations.readOnlyHint, named[name].annotations.destructiveHint];
  assert.deepEqual(["echo", "add_book", "discard_book"].map(hints), [[true, false], [false, false], [false, true]]);
});

Deno.test("arguments are taken as clients really send them", async () => {
  await using library = await openLibrary();
  const { call } = await library.connect();
  const cases = [
    [{ count: "3", flag: "False", text: 2026 }, { count: 3, flag: false, text: "2026" }],
    [{ count: null, flag: "null", kind: "", tags: "null", text: "" }, { text: "" }],
    [{ tags: '["a", "b"]', weights: '{"x": "2"}' }, { tags: ["a", "b"], weights: { x: 2 } }],
    [{ tags: "a, b", items: { size: "1", label: null } }, { tags: ["a, b"], items: [{ size: 1 }] }],
    [{ tags: "1.50", text: "[1]" }, { tags: ["1.50"], text: "[1]" }],
  ];
  for (const [given, understood] of cases) assert.deepEqual((await call("echo", given)).args, understood);
});

Deno.test("bad arguments get the failure shape, and a message that says what would do", async () => {
  await using library = await openLibrary();
  const { send } = await library.connect();
  const cases = [
    ["echo", { cuont: 1 }, /no argument "cuont".*takes: count, flag/],
    ["echo", { pageSize: 5 }, /no argument "pageSize"/],
    ["echo", { items: [{ size: "big" }] }, /items\[0\]\.size: .*number/],
    ["echo", { tags: '["a", ' }, /tags: .*array/],
    ["search_books", {}, /query: is required/],
    ["search_books", { query: "a", pageSize: 0 }, /pageSize must be/],
  ];
  for (const [tool, args, expected] of cases) {
    const result = await send(tool, args);
    const { message, ...rest } = bodyOf(result);
    assert.deepEqual([result.isError, result.structuredContent, result.content.length], [true, undefined, 1]);
    assert.deepEqual(rest, { success: false, code: -32005, error: "INVALID_PARAMS" });
    assert.match(message, expected);
  }
  assert.equal(bodyOf(await send("discard_book", { bookId: "none" })).code, -32002);
  await assert.rejects(send("no_such_tool"), { code: -32602 });
});

Deno.test("a fault shows only a reference, undoes its write, and logs no values", async () => {
  await using library = await openLibrary();
  const logged = [];
  const stop = addLogSink((_level, _message, fields) => logged.push(fields));
  setLogLevel("error");
  const failed = await (await library.connect()).call("add_book", { id: "b3", title: "Secret Diary", crash: true });
  setLogLevel("off");
  stop();
  assert.equal(failed.error, "INTERNAL_ERROR");
  assert.ok(logged.some(({ reference }) => reference && failed.message.includes(reference)));
  assert.doesNotMatch(JSON.stringify([failed, logged]), /Secret Diary|\/srv/);
  assert.equal((await library.rows("books")).length, 2);
  assert.deepEqual((await library.events()).map((event) => event.outcome), ["failed"]);
});

Deno.test("read-only and toolsets hide a tool, refuse it all the same, and audit the attempt", async () => {
  await using library = await openLibrary({ readOnly: true, toolsets: ["books"] });
  const { call, client } = await library.connect();
  assert.deepEqual((await client.listTools()).tools.map((tool) => tool.name), ["search_books", "echo", "get_task"]);
  assert.match((await call("add_book", { id: "b3", title: "Emma" })).message, /read-only/);
  assert.match((await call("read_member", { memberId: "m1" })).message, /toolset, members/);
  await assert.rejects(client.readResource({ uri: "library://cards/m1" }), /toolset, members/);
  assert.deepEqual((await library.events()).map((event) => event.error), Array(3).fill("TOOL_DISABLED"));
  assert.equal((await library.rows("books")).length, 2);
});

Deno.test("nothing loads for a listing, and a load that failed is tried again", async () => {
  let loads = 0;
  const load = () => ++loads === 1 && Promise.reject(new ToolError("DATABASE_UNAVAILABLE", "Not yet."));
  await using library = await openLibrary({ load });
  const { call, client } = await library.connect();
  await client.readResource({ uri: "library://rules" });
  assert.equal(loads, 0);
  assert.equal((await call("echo")).message, "Not yet.");
  assert.equal((await call("echo")).success, true);
  assert.equal(loads, 2);
});

Deno.test("outsiders' words are marked, and lose what a reader would not see", async () => {
  await using library = await openLibrary();
  const { call } = await library.connect();
  await call("add_book", { id: "b3", title: "Em\u200Bma\u001B[2J\u202E \u{E0041}\u{E0042}\u00ADII\r\n\tend" });
  const found = await call("search_books", { query: "end" });
  assert.deepEqual([found.books[0].title, found.untrusted], ["Emma[2J II\n\tend", ["books[].title"]]);
  assert.equal(visible("علی\u200Cرضا a\u200Cb"), "علی\u200Cرضا ab");
});
