import assert from "node:assert/strict";
import { sql } from "kysely";
import { describeDatabaseFault, openPostgres } from "../../src/toolkit/mod.ts";
import { makeCertificate, REMOTE_HOST } from "../support/certificate.ts";
import { startNewUser } from "../support/new-user.ts";
import { startPgBouncer, startPostgres } from "../support/postgres-server.ts";
import { startTalent } from "../support/talent.ts";

const remote = (url, query = "") => `${url.replace("127.0.0.1", REMOTE_HOST)}${query}`;
const callers = (work) => Promise.all(Array.from({ length: 16 }, (_, n) => work(n)));

/** Whether the connection is encrypted, or the advice that a user gets. */
async function outcome(url) {
  const database = await openPostgres(url).catch((error) => error);
  if (database instanceof Error) return database.message;
  return await sql`select ssl from pg_stat_ssl where pid = pg_backend_pid()`.execute(database.db)
    .then(({ rows }) => rows[0].ssl, (error) => describeDatabaseFault(error)?.message ?? error)
    .finally(database.close);
}

Deno.test("off loopback, Postgres is encrypted and verified unless the URL says otherwise", async () => {
  await using certificate = await makeCertificate();
  await using server = await startPostgres({ tls: certificate });
  const trusting = `?sslrootcert=${certificate.authority}`;
  assert.equal(await outcome(remote(server.url, trusting)), true);
  assert.match(await outcome(remote(server.url)), /not trusted.*sslrootcert=FILE/);
  assert.match(await outcome(`${server.url}?host=${REMOTE_HOST}&port=${new URL(server.url).port}`), /not trusted/);
  assert.match(await outcome(`${server.url}${trusting}&sslmode=verify-full`), /for another name/);
  assert.equal(await outcome(remote(server.url, "?sslmode=require")), true);
  assert.equal(await outcome(remote(server.url, "?sslmode=disable")), false);
  assert.equal(await outcome(server.url), false);
});

Deno.test("a plain Postgres server", async (t) => {
  await using server = await startPostgres();
  await using user = await startNewUser();
  const migrate = (url) => user.run(["migrate"], { TALENT_DATABASE_URL: url, PGSSLMODE: "disable" });

  await t.step("is sent nothing off loopback, and the command says what to do", async () => {
    const { code, stderr } = await migrate(remote(server.url));
    assert.equal(code, 1);
    assert.match(stderr, /^[^\n]*offers no encryption.*sslmode=disable[^\n]*\n$/);
  });

  await t.step("gets a cause and a cure for each mistake in its URL", async () => {
    const mistakes = [
      [server.url.replace("@", ":hun/ter22@"), /write \/ as %2F/],
      [server.url.replace(/:\d+/, ":port"), /HOST:PORT/],
      [server.url.replace(/:\d+/, ":99999"), /65535/],
      [`${server.url}?sslrootcert=${user.home}/missing.pem`, /sslrootcert.*cannot be read/],
      [`${server.url}?schema=public`, /Remove that option/],
      [`${server.url}?channel_binding=maybe`, /options after its \?/],
      [`${server.url}_missing`, /database name/],
    ];
    for (const [url, advice] of mistakes) assert.match(await outcome(url), advice);
  });

  await t.step("that is frozen fails every caller, and serves them again once it thaws", async () => {
    const { db, write, close } = await openPostgres(`${server.url}?query_timeout=1&connect_timeout=1`);
    await using _ = { [Symbol.asyncDispose]: close };
    const ask = (n) => n % 2 ? sql`select 1`.execute(db) : write((transaction) => sql`select 1`.execute(transaction));
    await callers(ask);
    server.signal("SIGSTOP");
    const failures = await callers((n) => ask(n).catch(describeDatabaseFault)).finally(() => server.signal("SIGCONT"));
    assert.deepEqual(new Set(failures.map((failure) => failure?.label)), new Set(["DATABASE_UNAVAILABLE"]));
    assert.match(failures[0].message, /did not answer in time/);
    assert.equal((await callers(ask)).length, 16);
  });

  await t.step("serves 16 callers through PgBouncer in transaction mode", async () => {
    await using pooler = await startPgBouncer(server.url);
    const TALENT_DATABASE_URL = `${pooler.url}?prepare=false`;
    assert.equal((await migrate(TALENT_DATABASE_URL)).code, 0);
    await using talent = await startTalent({ env: { TALENT_DATABASE_URL } });
    await callers(async (n) => {
      const { job } = await talent.call("save_job", { title: `Accountant ${n}`, requiredSkills: ["Excel"] });
      await talent.importTexts([`Sample Person\nperson${n}@example.com\n\nSkills\nExcel`], { jobId: job.id });
      for (let round = 0; round < 10; round++) {
        assert.equal((await talent.call("rank_candidates", { jobId: job.id })).entries.length, 1);
        await talent.call("search_jobs", { query: "accountant" });
      }
    });
    assert.equal((await talent.call("search_jobs")).totalMatches, 16);
  });
});
