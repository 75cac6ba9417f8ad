import assert from "node:assert/strict";
import { sql } from "kysely";
import { describeDatabaseFault, openPostgres, openSqlite } from "../../src/toolkit/mod.ts";
import { freshDatabase } from "../support/database.ts";

async function withTable() {
  const database = await freshDatabase();
  const bytes = sql.raw(database.kind === "postgres" ? "bytea" : "blob");
  await sql`create table things (n bigint, word text, data ${bytes})`.execute(database.db);
  return database;
}

const count = async (db) => (await db.selectFrom("things").select(sql`count(*)`.as("n")).executeTakeFirst()).n;

Deno.test("numbers, text and bytes come back the same from either database", async () => {
  await using database = await withTable();
  const data = new Uint8Array([9, 0, 255, 7]).subarray(1, 3);
  await database.db.insertInto("things").values({ n: 2 ** 50, word: "Zoë\0'; --", data }).execute();
  const row = await database.db.selectFrom("things").selectAll().executeTakeFirst();
  assert.deepEqual({ ...row }, { n: 2 ** 50, word: "Zoë\uFFFD'; --", data: new Uint8Array([0, 255]) });
  assert.equal((await database.db.deleteFrom("things").executeTakeFirst()).numDeletedRows, 1n);
});

Deno.test("a read during a write neither waits for it nor sees its rows, and a failed write leaves none", async () => {
  await using database = await withTable();
  await assert.rejects(
    database.write(async (transaction) => {
      await transaction.insertInto("things").values({ n: 1 }).execute();
      assert.deepEqual([await count(transaction), await count(database.db)], [1, 0]);
      throw new Error("changed my mind");
    }),
    /changed my mind/,
  );
  assert.equal(await database.write(count), 0);
});

Deno.test("writes exclude each other from their first statement, also between connections", async () => {
  await using database = await withTable();
  const connections = [database, await database.connect(), await database.connect()];
  await Promise.all(Array.from({ length: 45 }, (_, turn) =>
    connections[turn % 3].write(async (transaction) => {
      const n = await count(transaction);
      await new Promise((resolve) => setTimeout(resolve));
      await transaction.insertInto("things").values({ n }).execute();
    })));
  const rows = await database.db.selectFrom("things").select("n").orderBy("n").execute();
  assert.deepEqual(rows.map((row) => row.n), [...Array(45).keys()]);
});

Deno.test("a full disk and a file that is no database are named as such", async () => {
  const directory = await Deno.makeTempDir();
  const database = await openSqlite(`${directory}/full.db`);
  await sql`create table things (data blob)`.execute(database.db);
  await sql`pragma max_page_count = 8`.execute(database.db);
  const fill = (db) => db.insertInto("things").values({ data: new Uint8Array(1e6) }).execute();
  assert.equal((await database.write(fill).catch(describeDatabaseFault)).label, "STORAGE_FULL");
  assert.equal(await database.write(count), 0);
  await database.close();

  await Deno.writeTextFile(`${directory}/letter.db`, "Dear Sir or Madam, ".repeat(100));
  assert.equal((await openSqlite(`${directory}/letter.db`).catch(describeDatabaseFault)).label, "DATABASE_DAMAGED");
  assert.equal(describeDatabaseFault(new TypeError("a mistake of ours")), undefined);
  await Deno.remove(directory, { recursive: true });
});

Deno.test("a Postgres server that hangs up is reported as unavailable, to reads and writes", async () => {
  const listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const hangingUp = (async () => {
    for await (const connection of listener) connection.close();
  })();
  const database = await openPostgres(`postgres://nobody@127.0.0.1:${listener.addr.port}/nothing`);
  assert.equal((await count(database.db).catch(describeDatabaseFault)).label, "DATABASE_UNAVAILABLE");
  assert.equal((await database.write(count).catch(describeDatabaseFault)).label, "DATABASE_UNAVAILABLE");
  await database.close();
  listener.close();
  await hangingUp;
});
