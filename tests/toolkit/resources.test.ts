import assert from "node:assert/strict";
import { eventually } from "../support/http-client.ts";
import { openLibrary } from "./open-library.ts";

Deno.test("lists and readings carry cache hints, and only what needs no scope is public", async () => {
  await using library = await openLibrary();
  const { client } = await library.connect();
  const results = [
    await client.listTools(),
    await client.listResources(),
    await client.readResource({ uri: "library://rules" }),
    await client.readResource({ uri: "library://books/b1" }),
  ];
  assert.deepEqual(results.map(({ ttlMs, cacheScope }) => [ttlMs, cacheScope]), [
    [300_000, "public"],
    [10_000, "private"],
    [60_000, "public"],
    [1000, "private"],
  ]);
  assert.equal(JSON.parse(results[3].contents[0].text).title, "Moby-Dick");
});

Deno.test("a template's members are listed only to those who may read them", async () => {
  await using library = await openLibrary();
  const names = async (scopes) =>
    (await (await library.connect({ scopes })).client.listResources()).resources.map(({ name }) => name);
  assert.deepEqual([await names(["books.read"]), await names([])], [["rules", "b1", "b2"], ["rules"]]);
});

Deno.test("a personal resource is audited by its name, never by its URI", async () => {
  await using library = await openLibrary();
  const { client } = await library.connect();
  const { contents: [card] } = await client.readResource({ uri: "library://cards/2026/Ada%20Byron,%20100%2541.png" });
  assert.deepEqual([atob(card.blob), card.mimeType], ["2026/Ada Byron, 100%41.png", "image/png"]);
  const events = await library.events();
  assert.deepEqual(events.map(({ tool, records }) => [tool, records]), [["resources/read card", { member: ["m1"] }]]);
  for (const uri of ["library://books/none", "nowhere://at/all"]) {
    await assert.rejects(client.readResource({ uri }), { code: -32602 });
  }
});

Deno.test("one watch serves every listener, and ends with the last", async () => {
  await using library = await openLibrary();
  const { client } = await library.connect();
  const updated = [];
  client.setNotificationHandler("notifications/resources/updated", ({ params }) => updated.push(params.uri));
  const filter = { resourceSubscriptions: ["library://books/b1"] };
  const subscriptions = [await client.listen(filter), await client.listen(filter)];
  await eventually(() => library.app.watchers.size === 1);
  library.app.watchers.forEach((changed) => changed());
  await eventually(() => updated.length === 2);
  assert.deepEqual(updated, ["library://books/b1", "library://books/b1"]);
  await assert.rejects((await library.connect({ scopes: [] })).client.listen(filter), /scope/i);
  for (const subscription of subscriptions) await subscription.close();
  await eventually(() => library.app.watchers.size === 0, { ms: 5000 });
});

Deno.test("a prompt is filled in, and asks for what it lacks", async () => {
  await using library = await openLibrary();
  const { client } = await library.connect();
  const { messages } = await client.getPrompt({ name: "recommend", arguments: { topic: "whales" } });
  assert.equal(messages[0].content.text, "Recommend a book on whales.");
  await assert.rejects(client.getPrompt({ name: "recommend" }), /needs the argument topic/);
});
