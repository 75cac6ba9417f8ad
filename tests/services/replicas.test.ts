import assert from "node:assert/strict";
import { upgrade } from "../../src/hosts/open-app.ts";
import { AuditTrail, openPostgres } from "../../src/toolkit/mod.ts";
import { bodyOf, eventually, YES } from "../support/http-client.ts";
import { addApplicants, startTeam } from "../support/http-server.ts";
import { startPostgres } from "../support/postgres-server.ts";

const verify = (database, env) =>
  new AuditTrail(database, [new TextEncoder().encode(atob(env.TALENT_HANDLE_SIGNING_KEY))]).verify();

Deno.test("two replicas on one Postgres", async (t) => {
  await using team = await startTeam();
  assert.equal(team.database.kind, "postgres", "TALENT_TEST_POSTGRES_URL must be set");
  const [first, second] = await Promise.all([team.replica(), team.replica()]);
  const [a, b] = [await first.connect({ asks: true, tasks: true }), await second.connect({ asks: true, tasks: true })];
  const { jobId, ids } = await addApplicants(await first.connect(), 5);
  const score = async (client, args) =>
    (await client.tasks.callTool({ name: "bulk_score_shortlist", arguments: args })).task.taskId;

  await t.step("serve each other's page handles", async () => {
    const pages = [await a.call("rank_candidates", { jobId, pageSize: 2 })];
    for (const client of [b, a]) {
      pages.push(await client.call("rank_candidates", { pageHandle: pages.at(-1).nextPageHandle }));
    }
    assert.deepEqual(pages.flatMap((page) => page.entries.map((entry) => entry.candidateId)).sort(), ids.toSorted());
    assert.equal(pages.at(-1).hasMore, false);
  });

  await t.step("take each other's confirmations, once", async () => {
    const args = { candidateId: ids[0], jobId, reason: "The post is filled." };
    const { requestState } = await a.send("reject_candidate", args);
    assert.equal((await b.answer("reject_candidate", args, requestState)).confirmation, "user_confirmed");
    assert.equal((await a.answer("reject_candidate", args, requestState)).error, "CONFIRMATION_INVALID");
  });

  await t.step("take the answer to each other's task's question", async () => {
    const { job } = await a.call("save_job", { title: "Bookkeeper", requiredSkills: ["Excel"], status: "closed" });
    const id = await score(a, { jobId: job.id, candidateIds: ids });
    const [key] = Object.keys(await eventually(async () => (await b.tasks.get(id)).inputRequests));
    await b.tasks.update(id, { [key]: YES });
    assert.equal(bodyOf((await a.tasks.waitFor(id)).result).scoredCount, 5);
  });

  await t.step("finish the task of one that is killed part of the way through", async () => {
    const { job } = await a.call("save_job", { title: "Payroll Clerk", requiredSkills: ["Payroll"] });
    const candidateIds = [ids[1], ...Array.from({ length: 9997 }, (_, n) => `nobody-${n}`), ids[2], ids[3]];
    const id = await score(a, { jobId: job.id, candidateIds });
    const row = (db) => db.selectFrom("tasks").selectAll().where("id", "=", id).executeTakeFirstOrThrow();
    // While this holds the write lock the task cannot go on, so the kill lands between two of its checkpoints.
    const killed = await eventually(() =>
      team.database.write(async (transaction) => {
        const task = await row(transaction);
        assert.equal(task.status, "working");
        return task.checkpoint !== null && await first.stop("SIGKILL");
      })
    );
    assert.equal(killed.signal, "SIGKILL");
    const { scoredCount, requestedCount } = bodyOf(
      (await b.tasks.waitFor(id, { signal: AbortSignal.timeout(90_000) })).result,
    );
    assert.deepEqual([scoredCount, requestedCount], [3, 10_000]);
    assert.equal((await b.call("search_candidates", { jobId: job.id })).totalMatches, 3);
  });

  await t.step("keep one audit chain", async () => assert.equal((await verify(team.database, team.env)).intact, true));
});

Deno.test("when Postgres crashes under load, calls fail clearly, none that succeeded is lost, and it recovers", async () => {
  await using postgres = await startPostgres();
  await using team = await startTeam({ TALENT_DATABASE_URL: postgres.url });
  const database = await openPostgres(postgres.url);
  await using _ = { [Symbol.asyncDispose]: database.close };
  await upgrade(database, { dataDirectory: team.env.TALENT_DATA_DIR });
  const server = await team.replica();
  const { call } = await server.connect();
  const ready = async () => (await (await fetch(new URL("/readyz", server.url))).json()).status === "ready";

  const [saved, errors] = [[], []];
  let [loading, serial] = [true, 0];
  const load = Promise.all(Array.from({ length: 12 }, async (_, worker) => {
    while (loading) {
      const job = { title: `Clerk ${serial++}`, requiredSkills: ["Excel"] };
      const result = await (worker % 2 ? call("search_jobs") : call("save_job", job));
      if (result.job) saved.push(result.job.id);
      if (!result.success) errors.push(result.error);
    }
  }));
  const more = (list) => {
    const goal = list.length + 15;
    return eventually(() => list.length > goal, {
      what: `more calls to end; the log ends ${server.log().slice(-2000)}`,
      ms: 30_000,
    });
  };
  try {
    for (const crash of [true, false]) {
      await more(saved);
      await postgres.stop({ crash });
      await more(errors);
      assert.equal(await ready(), false);
      await postgres.restart();
      await eventually(ready);
    }
    await more(saved);
  } finally {
    loading = false;
  }
  await load;
  assert.deepEqual(new Set(errors), new Set(["DATABASE_UNAVAILABLE"]), server.log());
  const stored = new Set((await database.db.selectFrom("jobs").select("id").execute()).map(({ id }) => id));
  assert.deepEqual(saved.filter((id) => !stored.has(id)), []);
  assert.equal((await verify(database, team.env)).intact, true);
});
