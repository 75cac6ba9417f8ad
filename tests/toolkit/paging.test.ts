import assert from "node:assert/strict";
import * as fc from "fast-check";
import { forgetRecord, Handles } from "../../src/toolkit/mod.ts";
import { Overflow, pageOf } from "../../src/toolkit/paging/overflow.ts";
import { shorten } from "../../src/toolkit/paging/shorten.ts";
import { KEY } from "./library.ts";
import { openLibrary } from "./open-library.ts";

const NEW_KEY = new Uint8Array(32).fill(2);

const shelve = (library, ids, title = "Saga") =>
  library.database.db.insertInto("books").values(ids.map((id) => ({ id, title, state: "shelved" }))).execute();

async function allPages(call, tool, args) {
  const pages = [await call(tool, args)];
  while (pages.at(-1).hasMore) pages.push(await call(tool, { pageHandle: pages.at(-1).nextPageHandle }));
  for (const page of pages) assert.ok(page.success && JSON.stringify(page).length <= 40_000);
  assert.equal(pages.at(-1).hasMore, false);
  assert.ok(!("nextPageHandle" in pages.at(-1)));
  return pages;
}

Deno.test("a handle alone gives the next page on another replica, and inserts neither repeat nor skip a row", async () => {
  await using library = await openLibrary();
  await shelve(library, ["s2", "s4", "s6", "s8"]);
  const first = await (await library.connect()).call("search_books", { query: "Saga", pageSize: 2 });
  await shelve(library, ["s1", "s5"]);
  const { call } = await (await library.replica()).connect();
  const rest = await allPages(call, "search_books", { pageHandle: first.nextPageHandle });
  assert.deepEqual([first, ...rest].map((page) => page.books.map(({ id }) => id)), [["s2", "s4"], ["s5", "s6"], [
    "s8",
  ]]);
  assert.doesNotMatch(atob(first.nextPageHandle.replaceAll("-", "+").replaceAll("_", "/")), /Saga|query/);
});

Deno.test("a handle serves only its user, its tool and its arguments, and only for a while", async () => {
  await using library = await openLibrary();
  const { call } = await library.connect();
  const args = { query: "M", pageSize: 1 };
  const { nextPageHandle: pageHandle } = await call("search_books", args);
  const brief = await (await library.replica({ pageLifetimeMs: -1 })).connect();
  const refused = [
    await (await library.connect({ user: "eve" })).call("search_books", { pageHandle }),
    await call("read_member", { pageHandle }),
    await call("search_books", { pageHandle, query: "Moby" }),
    await call("search_books", { pageHandle: "nonsense" }),
    await call("search_books", { pageHandle: (await brief.call("search_books", args)).nextPageHandle }),
  ];
  assert.deepEqual(refused.map((result) => result.error), Array(5).fill("PAGE_HANDLE_INVALID"));
  assert.match(refused[4].message, /expired/);
  assert.equal((await call("search_books", { ...args, pageHandle })).books[0].id, "b2");
});

Deno.test("no changed character goes unnoticed, and an old key opens for as long as it is listed", async () => {
  const binding = { purpose: "page", tool: "t", user: "u" };
  const handle = await new Handles([KEY]).seal({ n: 1 }, { ...binding, lifetimeMs: 600_000 });
  const rotated = new Handles([NEW_KEY, KEY]);
  assert.deepEqual(await rotated.open(handle, binding), { valid: true, content: { n: 1 } });
  assert.equal((await rotated.open(handle, { ...binding, purpose: "question" })).valid, false);
  assert.equal((await new Handles([NEW_KEY]).open(handle, binding)).valid, false);
  for (let at = 0; at <= handle.length; at++) {
    const changed = handle.slice(0, at) + (handle[at] === "A" ? "B" : "A") + handle.slice(at + 1);
    assert.equal((await rotated.open(changed, binding)).valid, false);
  }
  assert.throws(() => new Handles([new Uint8Array(31)]), RangeError);
});

Deno.test("pages shrink to fit, and large arguments stay out of the handle", async () => {
  await using library = await openLibrary();
  const ids = Array.from({ length: 30 }, (_, n) => `s${n + 10}`);
  await shelve(library, ids, `Saga ${"x".repeat(5000)}`);
  const query = `Saga${" ".repeat(5000)}`;
  const pages = await allPages((await library.connect()).call, "search_books", { query, pageSize: 5000 });
  assert.deepEqual(pages.flatMap((page) => page.books.map(({ id }) => id)), ids);
  assert.ok(pages[0].nextPageHandle.length < 300);
});

Deno.test("a long result goes on over pages: read again while that is cheap, and otherwise kept", async () => {
  const loans = (length) => Array.from({ length }, (_, n) => `loan ${n}`);
  const [few, many] = [{ letter: "Dear", loans: loans(9000) }, { letter: '"😀"\n'.repeat(20_000), loans: loans(9000) }];
  for (const [member, note, made] of [[few, "short", 3], [many, "short", 2], [many, "long".repeat(500), 1]]) {
    await using library = await openLibrary();
    const { call } = await library.connect();
    let readings = 0;
    Object.defineProperty(library.app, "member", { get: () => (readings++, member) });
    const pages = await allPages(call, "read_member", { memberId: "m1", note });
    assert.equal(pages.map((page) => page.member.letter).join(""), member.letter);
    assert.deepEqual(pages.flatMap((page) => page.member.loans), member.loans);
    assert.equal(readings, made);
    const kept = await library.rows("kept_pages");
    assert.equal(kept.length, pages.length === made ? 0 : 1 + pages.length - made);
    assert.ok(kept.every(({ content }) => content.length <= 40_000), "no page is read to give another");
  }
});

Deno.test("a first page of a cheap reading writes nothing, and erasure takes every page of a kept result", async () => {
  await using library = await openLibrary();
  const { call } = await library.connect();
  library.app.member = { letter: "", loans: Array.from({ length: 30_000 }, (_, n) => `loan ${n}`) };
  await call("read_member", { memberId: "m1" });
  assert.deepEqual(await library.rows("kept_pages"), []);
  const note = "long".repeat(500);
  await call("read_member", { memberId: "m1", note });
  const { length: ofAnother } = await library.rows("kept_pages");
  for (const [kind, id] of [["member", "m2"], ["member", "loan 29999"]]) {
    const { nextPageHandle: pageHandle } = await call("read_member", { memberId: "m2", note });
    const before = (await library.events({ records: { member: "m2" } })).length;
    await call("read_member", { pageHandle });
    assert.equal((await library.events({ records: { member: "m2" } })).length, before + 1, "each page is a reading");
    await library.database.write((transaction) => forgetRecord(transaction, kind, id));
    assert.equal((await call("read_member", { pageHandle })).error, "PAGE_HANDLE_INVALID");
    assert.equal((await library.rows("kept_pages")).length, id === "m2" ? ofAnother : 0);
  }
});

Deno.test("a list that changed between pages goes on from the last item sent, or says that it cannot", async () => {
  await using library = await openLibrary();
  const { call } = await library.connect();
  const loans = Array.from({ length: 9000 }, (_, n) => `loan ${n}`);
  library.app.member = { letter: "", loans };
  const { member, nextPageHandle: pageHandle } = await call("read_member", { memberId: "m1" });
  library.app.member = { letter: "", loans: loans.slice(5) };
  assert.equal((await call("read_member", { pageHandle })).member.loans[0], loans[member.loans.length]);
  library.app.member = { letter: "", loans: loans.slice(8000) };
  assert.match((await call("read_member", { pageHandle })).message, /has changed since/);
});

Deno.test("whatever the sizes, the stretches add up to the whole and each can be made to fit", async () => {
  const sizes = fc.array(fc.nat(60_000), { maxLength: 6 });
  await fc.assert(
    fc.property(sizes, sizes, fc.nat(150_000), (first, second, length) => {
      const whole = {
        a: first.map((n) => "a".repeat(n)),
        b: second.map((n) => ["b".repeat(n)]),
        c: "\n".repeat(length),
      };
      const sent = { a: [], b: [], c: "" };
      for (let from = [], hasMore = true; hasMore;) {
        const overflow = new Overflow({ ...whole }, ["a", "b", "c", "absent.path"]);
        assert.ok(overflow.resume(from));
        const body = pageOf(overflow.frame, overflow.take());
        [from, hasMore] = [overflow.positions, overflow.hasMore];
        for (const key in sent) sent[key] = sent[key].concat(body[key]);
        assert.ok(JSON.stringify(shorten(structuredClone(body))).length <= 38_000);
      }
      assert.deepEqual(sent, whole);
    }),
    { seed: 7, numRuns: 40 },
  );
});

Deno.test("what cannot be paged is cut, and says so", async () => {
  await using library = await openLibrary();
  const result = await (await library.connect()).call("echo", { text: "x".repeat(100_000), count: 7 });
  assert.ok(JSON.stringify(result).length <= 40_000);
  assert.deepEqual([result.truncated, result.args.count], [["args.text"], 7]);
});

Deno.test("later pages share work for one user and one query, until a tool changes something", async () => {
  await using library = await openLibrary();
  await shelve(library, ["s1", "s2", "s3", "s4", "s5"]);
  let counted = 0;
  library.app.onCount = () => counted++;
  const countsFor = async (work) => {
    counted = 0;
    await work();
    return counted;
  };
  const [ada, ben] = [await library.connect(), await library.connect({ user: "ben" })];
  const read = ({ call }, query) => countsFor(() => allPages(call, "search_books", { query, pageSize: 1 }));
  assert.deepEqual([await read(ada, "Saga"), await read(ada, "Saga")], [2, 1]);
  assert.deepEqual([await read(ben, "Saga"), await read(ada, "Sag")], [2, 2]);

  await ada.call("read_member", { memberId: "m1" });
  assert.equal(await read(ada, "Saga"), 1);
  const { call } = await (await library.replica()).connect();
  assert.equal((await call("add_book", { id: "z", title: "Zoo" })).success, true);
  assert.equal(await read(ada, "Saga"), 2);
});
