import assert from "node:assert/strict";
import { sql } from "kysely";
import { Profiles } from "../../src/features/candidates/profiles.ts";
import { BACKED_UP } from "../../src/features/privacy/backup/backup-tables.ts";
import { currentRules } from "../../src/features/shared/rules.ts";
import { names, nurse, NURSE_ADVERT } from "../support/people.ts";
import { ACCEPT, startTalent } from "../support/talent.ts";

Deno.test("a running server keeps working when a later release adds a column to every table", async () => {
  await using talent = await startTalent({ answer: ACCEPT });
  const { call } = talent;
  const jobId = (await call("save_job", { text: NURSE_ADVERT })).job.id;
  const work = async (name) => {
    const [candidateId, mergeId] = await talent.importTexts([nurse(name), nurse(`Other ${name}`)], { jobId });
    await call("merge_candidates", { keepId: candidateId, mergeId });
    await call("save_job", { text: NURSE_ADVERT });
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

Deno.test("reading everyone again ends with an error while another release keeps undoing it", async () => {
  await using talent = await startTalent();
  await talent.importTexts(names(30).map((name) => nurse(name)));
  const app = { database: talent.database };
  const rules = await currentRules(app);
  const undo = () => talent.database.write((db) => db.updateTable("features").set({ versions: "older" }).execute());
  // The other release gets its turn after each batch.
  const profiles = new Profiles(app);
  app.database = profiles.database = { ...talent.database, write: (work) => talent.database.write(work).then(undo) };
  await undo();
  await assert.rejects(profiles.rereadAll(rules), { label: "RELEASES_DIFFER" });
  assert.equal((await talent.call("search_candidates", { query: "ventilator" })).totalMatches, 30);
});
