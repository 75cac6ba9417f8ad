import assert from "node:assert/strict";
import { sql } from "kysely";
import { BACKED_UP } from "../../src/features/privacy/backup/backup-tables.ts";
import { ageProfiles } from "../support/earlier-release.ts";
import { eventually } from "../support/http-client.ts";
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
  assert.equal((await call("rank_candidates", { jobId, pool: "all", stages: ["rejected"] })).totalMatches, 13);
});

const staleIn = async ({ database }) =>
  (await database.db.selectFrom("features").select("serial").where("versions", "=", "older").execute()).length;

Deno.test("with many profiles to read again, calls answer at once and say so, and an open job's applicants come first", async () => {
  await using talent = await startTalent();
  const { job: { id: jobId } } = await talent.call("save_job", { text: NURSE_ADVERT });
  const text = `Name,Email\n${Array.from({ length: 1500 }, (_, i) => `Row Person${i},row${i}@example.com`).join("\n")}`;
  await talent.call("import_candidates", { documents: [{ filename: "rows.csv", text }] });
  await talent.importTexts(names(5).map((name) => nurse(name)), { jobId });
  const before = await talent.call("rank_candidates", { jobId });
  await ageProfiles(talent);

  const everyone = await talent.call("rank_candidates", { jobId, pool: "all" });
  assert.ok(everyone.profilesToCome > 500 && everyone.totalMatches < 1000, JSON.stringify(everyone).slice(-200));
  assert.deepEqual(await talent.call("rank_candidates", { jobId }), before);
  assert.ok(await staleIn(talent) > 0);
  const other = await talent.connect();
  await eventually(async () => !(await other.call("search_candidates", { pageSize: 1 })).profilesToCome);
  assert.equal((await talent.call("rank_candidates", { jobId, pool: "all" })).totalMatches, 1505);
});

Deno.test("a release leaves profiles alone while a later one runs, and takes them back once that has gone", async () => {
  await using talent = await startTalent();
  const { job: { id: jobId } } = await talent.call("save_job", { text: NURSE_ADVERT });
  const [candidateId] = await talent.importTexts(names(3).map((name) => nurse(name)), { jobId });
  const fit = await talent.call("score_candidate_fit", { candidateId, jobId });
  const later = { versions: "later", first_seen_at: Date.now() + 1, seen_at: Date.now(), lease_ends_at: 0 };
  await talent.database.write((db) => db.insertInto("releases").values(later).execute());
  await ageProfiles(talent);

  const { entries, totalMatches, profilesToCome } = await talent.call("rank_candidates", { jobId });
  assert.deepEqual([entries, totalMatches, profilesToCome], [[], 0, 3]);
  assert.equal((await talent.attempt("export_shortlist", { jobId })).error, "PROFILES_TO_COME");
  assert.deepEqual(await talent.call("score_candidate_fit", { candidateId, jobId }), fit);
  assert.equal((await talent.call("search_candidates", { query: "ventilator" })).totalMatches, 3);
  assert.equal(await staleIn(talent), 3);

  await talent.database.write((db) =>
    db.updateTable("releases").set({ seen_at: 0 }).where("versions", "=", "later").execute()
  );
  assert.equal((await talent.call("rank_candidates", { jobId })).totalMatches, 3);
});
