import assert from "node:assert/strict";
import { join } from "node:path";
import { PRODUCT } from "../support/match.ts";
import { nurse, NURSE_ADVERT } from "../support/people.ts";
import { startTalent } from "../support/talent.ts";

/** Runs the command line with no terminal. */
async function shell({ env }, args, more = {}) {
  const { code, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: [...PRODUCT, ...args],
    env: { ...env, ...more },
  }).output();
  return { code, out: new TextDecoder().decode(stdout), error: new TextDecoder().decode(stderr) };
}

Deno.test("wrong usage ends with 2 and says where to look; a failed call ends with 1", async () => {
  await using talent = await startTalent();
  for (
    const args of [["frobnicate"], ["--htp"], ["--toolsets", "all"], ["call", "no_tool"], ["call", "get_job", "{"], [
      "audit",
    ], ["seed", "now"]]
  ) {
    const { code, error } = await shell(talent, args);
    assert.ok(code === 2 && error.includes("--help"), args.join(" "));
  }
  const { code, out } = await shell(talent, ["call", "get_job", '{"jobId": "none"}']);
  assert.deepEqual([code, JSON.parse(out).error], [1, "JOB_NOT_FOUND"]);
  assert.match((await shell(talent, ["match", "--help"])).out, /Examples/);
});

Deno.test("seed adds jobs and candidates once, and leaves a closed sample closed", async () => {
  await using talent = await startTalent();
  assert.match((await shell(talent, ["seed"])).out, /Added \d\d sample jobs and \d\d fictional candidates/);
  const { jobs, totalMatches } = await talent.call("search_jobs");
  await talent.call("save_job", { jobId: jobs[0].id, status: "closed" });
  assert.match((await shell(talent, ["seed"])).out, /Nothing was added/);
  assert.equal((await talent.call("search_jobs", { status: "open" })).totalMatches, totalMatches - 1);
});

Deno.test("without a terminal, call and retention change nothing that needs asking", async () => {
  await using talent = await startTalent();
  const { job: { id: jobId } } = await talent.call("save_job", { text: NURSE_ADVERT });
  const [candidateId] = await talent.importTexts([nurse("Ada Abara")], { jobId });
  const rejection = await shell(talent, ["call", "reject_candidate", JSON.stringify({ candidateId, reason: "No" })]);
  assert.equal(JSON.parse(rejection.out).error, "CONFIRMATION_UNAVAILABLE");
  assert.equal((await shell(talent, ["retention", "--apply"], { TALENT_RETENTION_DAYS: "0" })).code, 1);
  assert.equal((await talent.call("get_candidate", { candidateId })).candidate.applications[0].stage, "new");
});

Deno.test("audit verify prints the head, and finds an edited row and a cut end", async () => {
  await using talent = await startTalent();
  for (const title of ["Nurse", "Cook", "Driver"]) await talent.call("save_job", { title });
  const head = /Head: (\S+)/.exec((await shell(talent, ["audit", "verify"])).out)[1];
  for (const table of ["audit_records", "audit_events"]) {
    await talent.database.db.deleteFrom(table).where("seq", "=", 3).execute();
  }
  assert.match((await shell(talent, ["audit", "verify", "--head", head])).out, /cut off/);
  await talent.database.db.updateTable("audit_events").set({ actor: "someone else" }).where("seq", "=", 2).execute();
  const { code, out } = await shell(talent, ["audit", "verify"]);
  assert.ok(code === 1 && out.includes("Event 2"));
});

Deno.test("an imported vocabulary reaches stored profiles, jobs and a running server, and corrections are kept", async () => {
  await using talent = await startTalent();
  const { job: { id: jobId } } = await talent.call("save_job", { title: "Nurse", requiredSkills: ["Halvorn KX"] });
  const [candidateId] = await talent.importTexts([nurse("Ada Abara", { work: "Ran the Bluebox daily." })], { jobId });
  await talent.call("update_candidate", { candidateId, addSkills: ["Phlebotomy"] });
  const met = async () => (await talent.call("rank_candidates", { jobId })).entries[0].met;
  assert.deepEqual(await met(), []);

  const path = join(talent.home, "our skills.csv");
  await Deno.writeTextFile(path, "\ufeffSkill;Aliases\r\nHalvorn KX;Bluebox\r\n");
  assert.match((await shell(talent, ["taxonomy", "import", path])).out, /1 skill .*1 advert and 1 profile/s);
  assert.deepEqual(await met(), ["Halvorn KX"]);
  assert.equal((await talent.call("search_candidates", { skillIds: ["Halvorn KX", "Phlebotomy"] })).totalMatches, 1);
  assert.match((await shell(talent, ["taxonomy", "import", join(talent.home, "none.csv")])).error, /no file or folder/);
});
