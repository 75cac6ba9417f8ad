import assert from "node:assert/strict";
import { sql } from "kysely";
import { editionWith } from "../../src/app/edition.ts";
import { Profiles } from "../../src/app/profiles.ts";
import { BACKED_UP } from "../../src/store/backup-tables.ts";
import { names, nurse, NURSE_ADVERT } from "../support/people.ts";
import { ACCEPT, startTalent } from "../support/talent.ts";

Deno.test("a running server keeps working when a later release adds a column to every table", async () => {
  await using talent = await startTalent({ answer: ACCEPT });
  const { call } = talent;
  const jobId = (await call("save_job", { text: NURSE_ADVERT })).job.id;
  const work = async (name) => {
    const [candidateId] = await talent.importTexts([nurse(name)], { jobId });
    await call("update_candidate", { candidateId, note: "Called." });
    await call("reject_candidate", { candidateId, jobId, reason: "The post is filled." });
    assert.equal((await call("get_candidate", { candidateId })).candidate.name, name);
  };
  // Enough rounds for every connection of a pool to have prepared its statements.
  for (const name of names(12)) await work(name);
  await talent.database.write(async (db) => {
    for (const table of BACKED_UP) await sql`alter table ${sql.id(table)} add column later text`.execute(db);
  });
  await work("Bo Birch");
  assert.equal((await call("rank_candidates", { jobId, pool: "all" })).totalMatches, 13);
});

Deno.test("two releases that undo each other's reading end with an error, and the one that stays has everyone", async () => {
  await using talent = await startTalent();
  await talent.importTexts(names(100).map((name) => nurse(name)));
  const rereadAs = async (versions) => {
    const edition = { ...editionWith(), versions };
    const profiles = Object.assign(new Profiles(await talent.database.connect()), { edition: () => edition });
    return await profiles.rereadAll(edition).then(() => "done", (error) => error.label);
  };
  const endings = await Promise.all([rereadAs("older"), rereadAs("the newer")]);
  assert.ok(endings.includes("RELEASES_DIFFER") && endings.every(Boolean), endings.join());
  assert.equal((await talent.call("search_candidates", { query: "ventilator" })).totalMatches, 100);
});
