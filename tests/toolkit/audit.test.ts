import assert from "node:assert/strict";
import { sql } from "kysely";
import { hashOf } from "../../src/toolkit/audit/chain.ts";
import { AuditTrail } from "../../src/toolkit/mod.ts";
import { KEY } from "./library.ts";
import { openLibrary } from "./open-library.ts";

const NEW_KEY = new Uint8Array(32).fill(2);
const entry = (book) => ({ actor: "ada", tool: "add_book", outcome: "ok", records: { book } });

async function withThreeEvents() {
  const library = await openLibrary();
  for (const book of ["b1", "b2", "b3"]) await library.trail.record(entry(book));
  return library;
}

Deno.test("changes, personal readings and refusals are audited, and other readings are not", async () => {
  await using library = await openLibrary();
  const { call } = await library.connect();
  const traceId = "0af7651916cd43dd8448eb211c80319c";
  await call("search_books", { query: "M" });
  await call("add_book", { id: "b3", title: "Emma" }, { _meta: { traceparent: `00-${traceId}-b7ad6b7169203331-01` } });
  await call("read_member", { memberId: "m1" });
  await assert.rejects((await library.connect({ user: "eve", scopes: [] })).call("add_book", { id: "b4", title: "X" }));
  const events = await library.events();
  const { at, ...change } = events[0];
  assert.ok(Date.parse(at));
  assert.deepEqual(change, { ...entry(["b3"]), client: "test-client", traceId });
  assert.deepEqual(events.slice(1).map(({ actor, tool, outcome, error }) => [actor, tool, outcome, error]), [
    ["ada", "read_member", "ok", undefined],
    ["eve", "add_book", "refused", "INSUFFICIENT_SCOPE"],
  ]);
  assert.equal((await library.events({ actor: "eve" })).length, 1);
  assert.equal((await library.events({ since: "2999-01-01" })).length, 0);
  assert.equal((await library.trail.verify()).intact, true);
});

Deno.test("what cannot be audited is neither changed nor shown", async () => {
  await using library = await openLibrary();
  const { call } = await library.connect();
  await sql`drop table audit_records`.execute(library.database.db);
  assert.equal((await call("add_book", { id: "b3", title: "Emma" })).success, false);
  assert.equal((await call("read_member", { memberId: "m1" })).success, false);
  assert.equal((await library.rows("books")).length, 2);
});

Deno.test("replicas that write at once keep one chain", async () => {
  await using library = await openLibrary();
  const clients = [await library.connect(), await (await library.replica()).connect()];
  await Promise.all(Array.from({ length: 20 }, (_, n) => clients[n % 2].call("add_book", { id: `n${n}`, title: "T" })));
  const { intact, events } = await library.trail.verify();
  assert.deepEqual([intact, events], [true, 20]);
});

Deno.test("an event about thousands of records is found by any of them, and listed briefly", async () => {
  await using library = await openLibrary();
  await library.trail.record({ ...entry(Array.from({ length: 3000 }, (_, n) => `b${n}`)), client: "odd\0\uD800" });
  const [event] = await library.events({ records: { book: "b2999" } });
  assert.deepEqual([event.records.book.at(-1), event.records.book.length + event.moreRecords], ["b2999", 3000]);
  assert.deepEqual(await library.events({ records: { book: "b1", member: "b1" } }), []);
  assert.equal((await library.trail.verify()).intact, true);
});

for (
  const [what, statement, problem] of [
    ["an edited row", "update audit_events set actor = 'eve' where seq = 2", /Event 2 was changed/],
    ["a removed row", "delete from audit_events where seq = 2", /Event 2 is missing/],
    ["a removed last row", "delete from audit_events where seq = 3", /Event 3 is missing/],
    ["a row hidden from searches", "delete from audit_records where seq = 2", /index .* event 2/],
    ["a row pinned on another record", "update audit_records set record_id = 'b9' where seq = 1", /index .* event 1/],
  ]
) {
  Deno.test(`verify finds ${what}`, async () => {
    await using library = await withThreeEvents();
    await sql.raw(statement).execute(library.database.db);
    const verdict = await library.trail.verify();
    assert.equal(verdict.intact, false);
    assert.match(verdict.problem, problem);
  });
}

Deno.test("a cleanly cut end shows against an earlier head", async () => {
  await using library = await withThreeEvents();
  const { head: earlierHead } = await library.trail.verify();
  assert.equal((await library.trail.verify({ earlierHead })).intact, true);
  for (const table of ["audit_events", "audit_records"]) {
    await library.database.db.deleteFrom(table).where("seq", "=", 3).execute();
  }
  assert.match((await library.trail.verify({ earlierHead })).problem, /cut off/);
});

Deno.test("the chain survives a rotation, and then the loss of the old key", async () => {
  await using library = await withThreeEvents();
  const [both, onlyNew] = [[NEW_KEY, KEY], [NEW_KEY]].map((keys) => new AuditTrail(library.database, keys));
  assert.equal((await both.verify()).intact, true);
  assert.match((await onlyNew.verify()).problem, /Events 1 to 3 .* not among the signing keys/);
  await both.record(entry("b4"));
  assert.equal((await onlyNew.verify()).intact, true);
});

Deno.test("a row rewritten under a made-up key is not made good by the honest rows after it", async () => {
  await using library = await withThreeEvents();
  const [, second, third] = await library.database.db.selectFrom("audit_events").selectAll().orderBy("seq").execute();
  const forged = { ...third, actor: "eve", key_id: "made-up" };
  await library.database.db.updateTable("audit_events").set({ ...forged, hash: await hashOf(forged, second.hash) })
    .where("seq", "=", 3).execute();
  await library.trail.record(entry("b4"));
  assert.match((await library.trail.verify()).problem, /Events 3 to 3/);
});
