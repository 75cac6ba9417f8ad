import assert from "node:assert/strict";
import { ENGINEER_ADVERT, nurse, NURSE_ADVERT } from "../support/people.ts";
import { startTalent } from "../support/talent.ts";

// Some models fill in every argument, with an empty value for those that they do not mean.

Deno.test("an empty reference, title or jobId makes no advert overwrite another", async () => {
  await using talent = await startTalent();
  const blanks = { reference: "", title: "", jobId: "", countryCode: "" };
  await talent.call("save_job", { ...blanks, text: NURSE_ADVERT });
  await talent.call("save_job", { ...blanks, text: ENGINEER_ADVERT });
  const { jobs } = await talent.call("search_jobs", { query: "", countryCode: "" });
  assert.deepEqual(jobs.map(({ title }) => title), ["Backend Engineer", "ICU Nurse"]);
});

Deno.test("an empty path imports no folder, and an empty filter hides nothing", async () => {
  await using talent = await startTalent();
  const { job: { id: jobId } } = await talent.call("save_job", { text: NURSE_ADVERT });
  await talent.drop("other job/bram.txt", nurse("Bram Bellini"));
  const [candidateId, ...more] = await talent.importTexts([nurse("Ada Abara")], { jobId, path: "", source: "" });
  assert.deepEqual(more, []);

  assert.equal((await talent.call("get_report", { kind: "sources", jobId: "" })).rows[0].source, "unknown");
  assert.ok((await talent.call("list_audit_events", { actor: "", since: "", candidateId: "" })).events.length > 0);
  await talent.call("save_match_result", { jobId, candidateId, candidateFile: "", digests: [] });
  await talent.call("send_match_notification", { jobId, candidateId, recipient: "" });
  for (const args of [{ files: [], directory: "other job" }, { files: ["other job/bram.txt"], directory: "" }]) {
    assert.equal((await talent.call("batch_process", args)).succeeded, 1);
  }
  assert.equal((await talent.call("update_candidate", { candidateId, email: "" })).candidate.email, undefined);
});
