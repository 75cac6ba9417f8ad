import assert from "node:assert/strict";
import { makePdf } from "../support/files.ts";
import { nurse, NURSE_ADVERT } from "../support/people.ts";
import { startTalent } from "../support/talent.ts";

Deno.test("what an older release read is read again from the original file, and corrections are kept", async () => {
  await using talent = await startTalent();
  const { job: { id: jobId } } = await talent.call("save_job", { text: NURSE_ADVERT, minYears: 2 });
  await talent.drop("a.pdf", makePdf(nurse("Ada Abara")));
  const { results: [{ candidateId }] } = await talent.call("import_candidates", { path: "a.pdf", jobId });
  await talent.call("update_candidate", { candidateId, name: "Ada Quill" });
  const before = await talent.call("rank_candidates", { jobId });

  await talent.database.write(async (db) => {
    await db.updateTable("documents").set({ reader_version: 0, content: '{"text": "garbled"}' }).execute();
    await db.updateTable("readings").set({ reading: "{}" }).execute();
    await db.updateTable("features").set({ versions: "older", features: new Uint8Array(3) }).execute();
    await db.updateTable("jobs").set({ versions: "older", advert: '{"title": "garbled", "requirements": []}' })
      .execute();
    await db.deleteFrom("search_index").execute();
  });
  const upgraded = await talent.connect();
  assert.deepEqual((await upgraded.call("rank_candidates", { jobId })).entries, before.entries);
  assert.equal((await upgraded.call("search_candidates", { query: "ventilator quill" })).totalMatches, 1);
  assert.equal((await upgraded.call("search_jobs", { requiredSkillIds: ["ACLS"] })).jobs[0].title, "ICU Nurse");
});
