import assert from "node:assert/strict";
import { YES } from "../support/http-client.ts";
import { openLibrary } from "./open-library.ts";

const B1 = { bookId: "b1" };

const discarded = async (library) => (await library.rows("books")).filter((book) => book.state === "discarded").length;
const trail = async (library) =>
  (await library.events()).map((event) => [event.outcome, event.confirmation ?? event.error]);

Deno.test("a question is asked on one replica, and its answer writes on another", async () => {
  await using library = await openLibrary();
  const { inputRequests, requestState } = await (await library.connect({ asks: true })).send("discard_book", B1);
  const { message, requestedSchema } = inputRequests.confirm.params;
  assert.deepEqual([message, Object.keys(requestedSchema.properties)], ["Discard Moby-Dick?", ["confirm", "reason"]]);
  assert.equal(await discarded(library), 0);

  const other = await (await library.replica()).connect({ asks: true });
  const yes = { action: "accept", content: { confirm: true, reason: " Damp " } };
  const result = await other.answer("discard_book", B1, requestState, yes);
  assert.deepEqual(result, { success: true, outcome: "discarded", reason: "Damp", confirmation: "user_confirmed" });
  assert.equal(await discarded(library), 1);
  assert.deepEqual(await trail(library), [["confirmation_required", undefined], ["discarded", "user_confirmed"]]);
  assert.equal((await library.events({ records: { book: "b1" } })).length, 2);
});

Deno.test("any answer but yes declines, spends the question, and names the shell command", async () => {
  await using library = await openLibrary();
  const { send, answer } = await library.connect({ asks: true });
  const args = { ...B1, reason: "it's damp" };
  const noes = [{ action: "decline" }, { action: "cancel" }, { action: "accept" }, { ...YES, action: "decline" }]
    .concat([false, "true", 1].map((confirm) => ({ action: "accept", content: { confirm } })));
  for (const no of noes) {
    const { requestState, inputRequests } = await send("discard_book", args);
    assert.deepEqual(Object.keys(inputRequests.confirm.params.requestedSchema.properties), ["confirm"]);
    const { outcome, message } = await answer("discard_book", args, requestState, no);
    assert.equal(outcome, "declined");
    assert.deepEqual(JSON.parse(/library call discard_book '([^']*)'$/.exec(message)[1]), args);
    assert.equal((await answer("discard_book", args, requestState)).error, "CONFIRMATION_INVALID");
  }
  assert.equal(await discarded(library), 0);
});

Deno.test("a forged, expired, foreign or altered state writes nothing, and leaves the real one good", async () => {
  await using library = await openLibrary();
  const { send, answer } = await library.connect({ asks: true });
  const { requestState } = await send("discard_book", B1);
  const brief = await (await library.replica({ confirmationLifetimeMs: -1 })).connect({ asks: true });
  const plain = await library.connect();
  const refused = [
    await answer("discard_book", B1, `${requestState[0] === "A" ? "B" : "A"}${requestState.slice(1)}`),
    await answer("discard_book", B1, (await brief.send("discard_book", B1)).requestState),
    await answer("discard_book", B1, undefined),
    await (await library.connect({ user: "eve", asks: true })).answer("discard_book", B1, requestState),
    await answer("discard_book", { bookId: "b2" }, requestState),
    await answer("discard_book", { ...B1, reason: "another" }, requestState),
    await answer("burn_book", B1, requestState),
    await plain.call("discard_book", { ...B1, confirmationHandle: requestState }),
    await answer("discard_book", B1, (await plain.call("discard_book", B1)).confirmationHandle),
  ];
  assert.deepEqual(refused.map((result) => result.error), Array(9).fill("CONFIRMATION_INVALID"));
  assert.equal((await trail(library)).filter(([outcome]) => outcome === "refused").length, 9);
  assert.equal(await discarded(library), 0);
  assert.equal((await answer("discard_book", B1, requestState)).outcome, "discarded");
});

Deno.test("an answer is void once its target has changed, and a spent one stays so when it changes back", async () => {
  await using library = await openLibrary();
  const { send, answer } = await library.connect({ asks: true });
  const setState = (state) => library.database.db.updateTable("books").set({ state }).execute();
  const { requestState } = await send("discard_book", B1);
  await setState("lent");
  assert.match((await answer("discard_book", B1, requestState)).message, /changed since/);
  await setState("shelved");
  assert.equal((await answer("discard_book", B1, requestState)).outcome, "discarded");
  assert.match((await answer("discard_book", B1, requestState)).message, /used already/);
  await setState("shelved");
  assert.match((await answer("discard_book", B1, requestState)).message, /used already/);
  assert.equal(await discarded(library), 0);
});

Deno.test("of retries that race on two replicas, one writes", async () => {
  await using library = await openLibrary();
  const clients = [await library.connect({ asks: true }), await (await library.replica()).connect({ asks: true })];
  const states = await Promise.all(clients.map(async ({ send }) => (await send("discard_book", B1)).requestState));
  const retries = Array.from({ length: 8 }, (_, n) => clients[n % 2].answer("discard_book", B1, states[+(n > 3)]));
  const outcomes = (await Promise.all(retries)).map((result) => result.outcome ?? result.error).sort();
  assert.deepEqual(outcomes, [...Array(7).fill("CONFIRMATION_INVALID"), "discarded"]);
  assert.equal((await trail(library)).filter(([outcome]) => outcome === "discarded").length, 1);
});

for (const legacy of [false, true]) {
  Deno.test(`a ${legacy ? "2025" : "2026"} client that cannot be asked confirms in two steps, once`, async () => {
    await using library = await openLibrary();
    const { call } = await library.connect({ legacy, asks: legacy });
    const { outcome, preview, confirmationHandle } = await call("discard_book", B1);
    assert.deepEqual([outcome, preview, await discarded(library)], [
      "confirmation_required",
      { title: "Moby-Dick" },
      0,
    ]);
    const args = { ...B1, confirmationHandle };
    assert.equal(
      (await (await library.connect({ asks: true })).call("discard_book", args)).error,
      "CONFIRMATION_INVALID",
    );
    assert.equal((await call("discard_book", args)).confirmation, "client_asserted");
    assert.equal((await call("discard_book", args)).error, "CONFIRMATION_INVALID");
    assert.deepEqual((await trail(library))[2], ["discarded", "client_asserted"]);
  });
}

Deno.test("strict servers, and tools that opt out, have no two-step way", async () => {
  await using library = await openLibrary();
  const lenient = await library.connect();
  const strict = await (await library.replica({ strictConfirmation: true })).connect();
  const { confirmationHandle } = await lenient.call("discard_book", B1);
  for (const [{ call }, tool] of [[strict, "discard_book"], [lenient, "burn_book"]]) {
    const { error, message } = await call(tool, B1);
    assert.equal(error, "CONFIRMATION_UNAVAILABLE");
    assert.ok(message.includes(`library call ${tool}`));
    assert.equal((await call(tool, { ...B1, confirmationHandle })).error, "CONFIRMATION_INVALID");
  }
  assert.equal(await discarded(library), 0);
});
