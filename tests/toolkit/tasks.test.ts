import assert from "node:assert/strict";
import { forgetRecord } from "../../src/toolkit/mod.ts";
import { bodyOf, eventually, YES } from "../support/http-client.ts";
import { openLibrary } from "./open-library.ts";

const counted = async (library) => (await library.rows("counts")).map((row) => row.shelf).sort();
const begin = async ({ tasks }, args) => (await tasks.callTool({ name: "take_stock", arguments: args })).task.taskId;
const change = (library, values) => library.database.db.updateTable("tasks").set(values).execute();

/** Holds a replica's run before a shelf, as a slow or frozen process would. */
function holdAt({ app }, shelf) {
  const [reached, freed] = [Promise.withResolvers(), Promise.withResolvers()];
  app.beforeShelf = (next) => next === shelf && (reached.resolve(), freed.promise);
  const free = async () => {
    freed.resolve();
    await new Promise((resolve) => setTimeout(resolve, 100));
  };
  return { reached: reached.promise, free };
}

Deno.test("a task reports progress and its result on any replica, to its owner only", async () => {
  await using library = await openLibrary();
  const hold = holdAt(library, 2);
  const id = await begin(await library.connect({ tasks: true }), { shelves: 3 });
  const other = await library.replica();
  const { tasks } = await other.connect({ tasks: true });
  await hold.reached;
  const { status, statusMessage } = await tasks.get(id);
  assert.deepEqual([status, statusMessage], ["working", "2 of 3"]);

  const eve = await other.connect({ user: "eve", tasks: true });
  for (const attempt of [() => eve.tasks.get(id), () => eve.tasks.cancel(id), () => eve.tasks.update(id, { a: YES })]) {
    await assert.rejects(attempt, /Task not found/);
  }
  assert.equal((await eve.call("get_task", { taskId: id })).error, "TASK_NOT_FOUND");
  await assert.rejects((await other.connect({ scopes: ["books.read"], tasks: true })).tasks.get(id), /scope/i);

  await hold.free();
  assert.deepEqual(bodyOf((await tasks.waitFor(id)).result), { success: true, lines: ["0", "1", "2"], hasMore: false });
  assert.deepEqual(await library.rows("task_arguments"), []);
  const writes = (await library.events()).filter((event) => event.tool === "take_stock");
  assert.deepEqual(writes.map((event) => event.records.shelf), [["shelf-0"], ["shelf-1"], ["shelf-2"]]);
  assert.equal(new Set(writes.map((event) => event.traceId)).size, 1);
});

Deno.test("when a lease runs out, a poll resumes from the checkpoint, and the old holder writes no more", async () => {
  await using library = await openLibrary();
  const hold = holdAt(library, 2);
  const id = await begin(await library.connect({ tasks: true }), { shelves: 5 });
  await hold.reached;
  const pollers = [];
  for (let n = 0; n < 2; n++) pollers.push(await (await library.replica()).connect({ tasks: true }));
  // The holder is only held up, not dead, so a renewal of its own may undo an expiry.
  const ends = await eventually(async () => {
    const [{ lease, done }] = await library.rows("tasks");
    if (done === 2) {
      await library.database.db.updateTable("tasks").set({ lease_ends_at: 0 }).where("lease", "=", lease).execute();
    }
    const polled = await Promise.all(pollers.map(({ tasks }) => tasks.get(id)));
    return polled.every((task) => task.status !== "working") && polled;
  }, { ms: 20_000 });
  await hold.free();
  assert.deepEqual(ends.map((task) => task.status), ["completed", "completed"]);
  assert.deepEqual(await counted(library), [0, 1, 2, 3, 4]);
});

Deno.test("a replica renews its lease while it works, and hands it back when it stops", async () => {
  await using library = await openLibrary({ taskLeaseMs: 300 });
  const hold = holdAt(library, 1);
  const id = await begin(await library.connect({ tasks: true }), { shelves: 2 });
  await hold.reached;
  const leaseEnd = async () => (await library.rows("tasks"))[0].lease_ends_at;
  const first = await leaseEnd();
  await eventually(async () => await leaseEnd() > first + 100);
  await library.server.close();
  assert.equal(await leaseEnd(), 0);
  await (await (await library.replica({ taskLeaseMs: 15_000 })).connect({ tasks: true })).tasks.waitFor(id);
  await hold.free();
  assert.deepEqual(await counted(library), [0, 1]);
});

Deno.test("a task that is cancelled elsewhere keeps what it wrote and writes no more", async () => {
  await using library = await openLibrary();
  const hold = holdAt(library, 1);
  const id = await begin(await library.connect({ tasks: true }), { shelves: 3 });
  await hold.reached;
  const { tasks } = await (await library.replica()).connect({ tasks: true });
  await tasks.cancel(id);
  await hold.free();
  assert.deepEqual([(await tasks.get(id)).status, await counted(library)], ["cancelled", [0]]);
});

Deno.test("a task's question is answered on another replica, after the first has gone", async () => {
  await using library = await openLibrary();
  const first = await library.connect({ tasks: true, asks: true });
  const id = await begin(first, { shelves: 3, askAt: 1 });
  const [[key, request]] = Object.entries(await eventually(async () => (await first.tasks.get(id)).inputRequests));
  assert.equal(request.params.message, "Count the rare books too?");
  await library.server.close();
  const { tasks } = await (await library.replica()).connect({ tasks: true, asks: true });
  await tasks.update(id, { "another-question": YES });
  assert.equal((await tasks.get(id)).status, "input_required");
  await tasks.update(id, { [key]: YES });
  assert.equal(bodyOf((await tasks.waitFor(id)).result).answer, true);
  assert.deepEqual(await counted(library), [0, 1, 2]);
});

Deno.test("a tool's failure completes its task, and a task that keeps dying is given up", async () => {
  await using library = await openLibrary();
  const client = await library.connect({ tasks: true });
  const { status, result } = await client.tasks.waitFor(await begin(client, { shelves: 2, failAt: 0 }));
  assert.deepEqual([status, result.isError, bodyOf(result).error], ["completed", true, "SHELF_LOCKED"]);

  const hold = holdAt(library, 0);
  const id = await begin(client, { shelves: 1 });
  await change(library, { lease_ends_at: 0, attempts: 5 });
  assert.equal(bodyOf((await client.tasks.waitFor(id)).result).error, "TASK_ABANDONED");
  await hold.free();
});

Deno.test("a task is gone once it expires, or a record that it concerns is erased", async () => {
  await using library = await openLibrary();
  const client = await library.connect({ tasks: true });
  const [small, large] = [await begin(client, { shelves: 1 }), await begin(client, { shelves: 2 })];
  await Promise.all([small, large].map((id) => client.tasks.waitFor(id)));
  await library.database.write((transaction) => forgetRecord(transaction, "shelf", "shelf-1"));
  assert.deepEqual((await library.rows("tasks")).map((task) => task.id), [small]);
  await change(library, { expires_at: Date.now() });
  await assert.rejects(client.tasks.get(small), /Task not found/);
  await (await (await library.replica()).connect()).call("echo");
  assert.deepEqual(await library.rows("tasks"), []);
});

Deno.test("a client without Tasks gets a quick result directly, with progress and no question", async () => {
  await using library = await openLibrary();
  const { client } = await library.connect({ asks: true });
  const progress = [];
  const onprogress = (update) => progress.push(update.progress);
  const result = await client.callTool({ name: "take_stock", arguments: { shelves: 2, askAt: 0 } }, { onprogress });
  assert.deepEqual(bodyOf(result), { success: true, lines: ["0", "1"], hasMore: false });
  assert.deepEqual([progress, await library.rows("tasks")], [[1, 2], []]);
});

Deno.test("a client without Tasks follows a slow one with get_task, and pages through its result", async () => {
  await using library = await openLibrary({ taskWaitMs: 10 });
  const hold = holdAt(library, 1);
  const { call } = await library.connect({ legacy: true });
  const { taskId, status } = await call("take_stock", { shelves: 3, pad: 15_000 });
  await hold.reached;
  assert.deepEqual([status, (await call("get_task", { taskId })).progress], ["working", { done: 1, total: 3 }]);
  const doomed = await call("take_stock", { shelves: 2 });
  assert.equal((await call("get_task", { taskId: doomed.taskId, cancel: true })).status, "cancelled");
  await hold.free();
  const result = await eventually(async () => (await call("get_task", { taskId })).result);
  const rest = await call("take_stock", { pageHandle: result.nextPageHandle });
  assert.deepEqual([...result.lines, ...rest.lines].map((line) => line[0]), ["0", "1", "2"]);
  assert.equal((await library.rows("tasks")).length, 2, "a further page begins no task");
});
