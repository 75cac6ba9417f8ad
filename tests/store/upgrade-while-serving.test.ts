import assert from "node:assert/strict";
import { sql } from "kysely";
import { Profiles } from "../../src/features/candidates/profiles.ts";
import { BACKED_UP } from "../../src/features/privacy/backup/backup-tables.ts";
import { NURSE_ADVERT, nurse, names } from "../support/people.ts";
import { startTalent, ACCEPT } from "../support/talent.ts";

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
  const edition = editionWith();
  const undo = () => talent.database.write((db) => db.updateTable("features").set({ versions: "older" }).execute());
  // The edition is asked for before each batch, which is when the other release gets its turn.
  const profiles = Object.assign(new Profiles(talent.database), { edition: () => undo().then(() => edition) });
  await undo();
  await assert.rejects(profiles.rereadAll(edition), { label: "RELEASES_DIFFER" });
  assert.equal((await talent.call("search_candidates", { query: "ventilator" })).totalMatches, 30);
});
