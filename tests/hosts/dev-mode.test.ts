import assert from "node:assert/strict";
import { join } from "node:path";
import { openHttpHost } from "../../src/hosts/mcp/http.ts";
import { readSettings } from "../../src/hosts/settings.ts";
import { freshDatabase, POSTGRES_URL } from "../support/database.ts";
import { connectOverHttp } from "../support/http-client.ts";
import { startHttpServer, startTeam } from "../support/http-server.ts";
import { nurse, NURSE_ADVERT } from "../support/people.ts";
import { invoking, startTalent } from "../support/talent.ts";

const documents = [{ filename: "ada.txt", text: nurse("Ada Abara") }];
const startDev = (env) => startHttpServer(env, { args: ["--dev"] });
const openDev = async (env) => await (await openHttpHost(readSettings(env), { dev: true })).close();
/** The settings by which another command reaches the database that `--dev` uses. */
const insideDev = (env) => ({ ...env, TALENT_DATA_DIR: join(env.TALENT_DATA_DIR, "dev") });

for (const [tool, args] of [["import_candidates", { documents }], ["save_job", { text: NURSE_ADVERT }]]) {
  Deno.test(`--dev refuses a database in which ${tool} was used, and adds nothing to it`, async () => {
    await using talent = await startTalent();
    await using app = invoking({ env: insideDev(talent.database.env) });
    await app.call(tool, args);
    const cause = POSTGRES_URL ? /TALENT_DATABASE_URL holds people or jobs/ : /dev.talent\.db holds people or jobs/;
    await assert.rejects(openDev(talent.database.env), cause);
    const counts = [await app.call("search_jobs"), await app.call("search_candidates")].map((r) => r.totalMatches);
    assert.deepEqual(counts.sort(), [0, 1]);
  });
}

Deno.test("--dev seeds an empty database, and opens it again with what was tried out in it", async () => {
  await using database = await freshDatabase();
  const counts = [];
  for (const _ of ["first", "again"]) {
    await using server = await startDev(database.env);
    await using connected = await connectOverHttp(server.url);
    counts.push((await connected.call("search_candidates")).totalMatches);
    const jobId = (await connected.call("save_job", { text: NURSE_ADVERT })).job.id;
    await connected.call("import_candidates", { documents, jobId });
  }
  assert.ok(counts[0] > 1);
  assert.equal(counts[1], counts[0] + 1);
});

Deno.test("--dev leaves a data folder's people alone, and refuses their resume and results folders", async () => {
  await using talent = await startTalent();
  const { TALENT_DATA_DIR } = talent.env;
  await using app = invoking({ env: { TALENT_DATA_DIR } });
  await app.call("import_candidates", { documents });
  for (const name of ["RESUME_DIRECTORY", "RESULTS_DIRECTORY"]) {
    await assert.rejects(openDev({ TALENT_DATA_DIR, [name]: talent.env[name] }), new RegExp(`Unset ${name}`));
  }
  await openDev({ TALENT_DATA_DIR });
  assert.equal((await app.call("search_candidates")).totalMatches, 1);
});

Deno.test("--dev refuses a mailbox", async () => {
  await using database = await freshDatabase();
  const env = { ...database.env, TALENT_MAILBOX_URL: "imaps://jobs:secret@mail.invalid" };
  await assert.rejects(openDev(env), /Unset TALENT_MAILBOX_URL/);
});

Deno.test("--dev with a login serves a database that is in use, and adds no samples", async () => {
  await using team = await startTeam();
  await using app = invoking({ env: insideDev(team.env) });
  await app.call("import_candidates", { documents });
  const connected = await (await team.replica({ args: ["--dev"] })).connect();
  assert.equal((await connected.call("search_candidates")).totalMatches, 1);
});

Deno.test("TALENT_MIGRATE_AND_SEED seeds an empty database, and never one that is in use", async () => {
  const counts = [];
  for (const used of [[], ["import_candidates", { documents }], ["save_job", { text: NURSE_ADVERT }]]) {
    await using talent = await startTalent();
    if (used.length > 0) await talent.call(...used);
    const { call } = await talent.connect({ env: { TALENT_MIGRATE_AND_SEED: "true" } });
    counts.push((await call("search_jobs")).totalMatches + (await call("search_candidates")).totalMatches);
  }
  assert.ok(counts[0] > 10);
  assert.deepEqual(counts.slice(1), [1, 1]);
});
