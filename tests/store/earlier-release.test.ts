import assert from "node:assert/strict";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { freshDatabase, freshPostgres, POSTGRES_URL } from "../support/database.ts";
import { assertOpensWhole, ERASED_PERSON, filesHolding, fixture, unpackFolders } from "../support/earlier-release.ts";
import { startNewUser } from "../support/new-user.ts";
import { serverPrograms } from "../support/postgres-server.ts";
import { runProgram } from "../support/programs.ts";
import { startTalent } from "../support/talent.ts";

async function assertServes(user, env) {
  await using talent = await startTalent({ env: { TALENT_DATABASE_URL: "", ...env } });
  await assertOpensWhole(talent);
  assert.match((await user.run(["audit", "verify"], env)).stdout, /intact/);
}

Deno.test("a backup of release 0.1.0 restores whole", async () => {
  await using user = await startNewUser();
  await using database = await freshDatabase();
  const env = { ...unpackFolders(user.home), ...database.env };
  const { code, stderr } = await user.run(["restore", fixture("talent.backup")], env);
  assert.equal(code, 0, stderr);
  await assertServes(user, env);
});

if (POSTGRES_URL) {
  Deno.test("a Postgres database of release 0.1.0 opens whole after `migrate`", async () => {
    await using user = await startNewUser();
    await using database = await freshPostgres();
    const dump = join(user.home, "dump.sql");
    await Deno.writeFile(dump, gunzipSync(await Deno.readFile(fixture("postgres.sql.gz"))));
    await runProgram(join(serverPrograms(), "psql"), { args: ["-v", "ON_ERROR_STOP=1", "-f", dump, database.url] });
    const env = { ...unpackFolders(user.home), TALENT_DATABASE_URL: database.url };
    const { code, stderr } = await user.run(["migrate"], env);
    assert.equal(code, 0, stderr);
    await assertServes(user, env);
  });
} else {
  Deno.test("a data folder of release 0.1.0 opens whole, and its unfinished erasure is finished", async () => {
    await using user = await startNewUser();
    const env = { ...unpackFolders(user.home), TALENT_HANDLE_SIGNING_KEY: "" };
    assert.equal(filesHolding(env.TALENT_DATA_DIR, ERASED_PERSON).length, 1);
    await assertServes(user, env);
    assert.deepEqual(filesHolding(env.TALENT_DATA_DIR, ERASED_PERSON), []);
  });
}
