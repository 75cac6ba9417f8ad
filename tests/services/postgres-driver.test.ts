import assert from "node:assert/strict";
import { sql } from "kysely";
import { describeDatabaseFault, openPostgres } from "../../src/toolkit/mod.ts";
import { freshPostgres } from "../support/database.ts";

Deno.test("a write is never half done, nor called done when it was rolled back", async (t) => {
  await using server = await freshPostgres();
  const { db, write, close } = await openPostgres(server.url);
  await using _ = { [Symbol.asyncDispose]: close };
  await sql`create table things (n integer primary key)`.execute(db);
  const insert = (into, n) => into.insertInto("things").values({ n }).execute();
  const stored = () => db.selectFrom("things").select("n").execute();

  await t.step("when its connection is lost between two statements", async () => {
    // More often than the pool has connections, which shows that none is leaked.
    for (let round = 0; round < 15; round++) {
      const failure = await write(async (transaction) => {
        await insert(transaction, 1);
        const { rows: [{ pid }] } = await sql`select pg_backend_pid() as pid`.execute(transaction);
        await sql`select pg_terminate_backend(${pid}, 5000)`.execute(db);
        // These give the pool every reason to reconnect, and to hand the new connection to this transaction.
        await Promise.all(Array.from({ length: 20 }, stored));
        await insert(transaction, 2);
      }).catch(describeDatabaseFault);
      assert.deepEqual([failure?.label, await stored()], ["DATABASE_UNAVAILABLE", []]);
    }
  });

  await t.step("when its work swallows a failed statement", async () => {
    const work = (transaction) => insert(transaction, 1).then(() => insert(transaction, 1)).catch(() => {});
    await assert.rejects(write(work), /rolled back/);
    await write((transaction) => insert(transaction, 3));
    assert.deepEqual(await stored(), [{ n: 3 }]);
  });
});
