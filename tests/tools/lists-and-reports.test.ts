import assert from "node:assert/strict";
import { engineer, ENGINEER_ADVERT, names, nurse, NURSE_ADVERT } from "../support/people.ts";
import { ACCEPT, invoking, startTalent } from "../support/talent.ts";

async function withJob() {
  const talent = await startTalent({ answer: ACCEPT });
  const { job: { id: jobId } } = await talent.call("save_job", { text: NURSE_ADVERT });
  const sheet = async (lines, to = jobId) => {
    const documents = [{ filename: "a.csv", text: lines.join("\n") }];
    return (await talent.call("import_candidates", { jobId: to, documents })).results.map(({ candidateId }) =>
      candidateId
    );
  };
  return Object.assign(talent, { jobId, sheet });
}

Deno.test("each list of get_pipeline pages to its end, with nobody twice", async () => {
  await using talent = await withJob();
  const { job: other } = await talent.call("save_job", { text: ENGINEER_ADVERT });
  const rows = names(23).map((name, i) => `${name},p${i}@example.com,${i < 9 ? "2020-01-05" : ""}`);
  const ids = await talent.sheet(["Name,Email,Date", ...rows]);
  await talent.sheet(["Name,Email,Date", ...rows], other.id);
  await talent.call("reject_candidate", { jobId: other.id, candidateIds: ids.slice(-3) });
  const pages = await talent.pages("get_pipeline", { pageSize: 5 });
  for (const [list, count] of Object.entries({ new: 43, stale: 18, notTold: 3 })) {
    const listed = pages.flatMap((page) => page[list]).map(({ candidateId, jobId }) => candidateId + jobId);
    assert.deepEqual([listed.length, new Set(listed).size, pages[0].counts[list]], [count, count, count], list);
  }
});

Deno.test("notes are searched together with resumes, and move no score", async () => {
  await using talent = await withJob();
  const { jobId } = talent;
  const [ada, bram, cleo] = await talent.importTexts([
    nurse("Ada Abara"),
    nurse("Bram Bellini"),
    engineer("Cleo Castell"),
  ], { jobId });
  await talent.call("update_candidate", { candidateId: ada, note: "Prefers night shifts; moving to Zürich." });
  await talent.call("update_candidate", { candidateId: cleo, note: "Shifts at night are out." });
  const queries = {
    "zurich": [ada],
    '"night shifts"': [ada],
    "night AND ventilator": [ada],
    "NOT night": [bram],
    "zurich OR python": [ada, cleo],
  };
  for (const [query, expected] of Object.entries(queries)) {
    const { candidates } = await talent.call("search_candidates", { query });
    const { entries } = await talent.call("rank_candidates", { jobId, query });
    for (const found of [candidates, entries]) {
      assert.deepEqual(found.map(({ candidateId }) => candidateId).sort(), expected.toSorted(), query);
    }
  }
  assert.match((await talent.call("search_candidates", { query: "zurich" })).candidates[0].snippet, /^Note: .*Zürich/);
  const { entries: [first, second] } = await talent.call("rank_candidates", { jobId });
  assert.equal(first.total, second.total);
});

Deno.test("reports take any dates, and activity leaves out imported history and undone moves", async () => {
  await using talent = await withJob();
  await using app = invoking(talent);
  const { jobId } = talent, report = (args) => talent.call("get_report", { jobId, ...args });
  const [ada, bram, cleo] = await talent.sheet([
    "Name,Email,Date,Stage,Source",
    "Ada Abara,a@example.com,2020-01-31,,=SUM(1)",
    "Bram Bellini,b@example.com,2020-02-01,,Fair",
    "Cleo Castell,c@example.com,,,Fair",
    "Dara Dorsey,d@example.com,,Hired,Fair",
  ]);
  await talent.call("move_candidates", { jobId, candidateIds: [ada, cleo], stage: "interview" });
  await talent.call("move_candidates", { jobId, candidateIds: [cleo], stage: "new", note: "Undone" });
  await talent.call("reject_candidate", { jobId, candidateId: bram });
  await talent.call("update_candidate", { candidateId: bram, told: true });

  const happened = async (period) =>
    (await report({ kind: "activity", ...period })).rows.map(({ event, stage, count }) => `${stage ?? event} ${count}`);
  assert.deepEqual(await happened({}), ["applied 2", "interview 1", "rejected 1", "told 1"]);
  assert.deepEqual(await happened({ since: "2020-01-01", until: "2020-01-31" }), ["applied 1"]);
  const funnel = await report({ kind: "funnel", since: "2020-01-31", until: "2020-02-01" });
  assert.deepEqual(funnel.rows.map(({ reached }) => reached), [2, 1, 1, 0, 0, 0, 1]);
  assert.equal((await report({ kind: "sources", until: "2020-02-01T00:30:00+01:00" })).applications, 1);
  for (
    const period of [{ since: "last week" }, { until: "2020-02-30" }, { since: "2021-01-01", until: "2020-01-01" }]
  ) {
    assert.equal((await talent.attempt("get_report", { kind: "funnel", ...period })).error, "INVALID_PARAMS");
  }
  const { base64 } = await app.call("download_report", { kind: "sources" });
  assert.match(Buffer.from(base64, "base64").toString(), /source,applicants.*\r\nFair,3,1,1,0.3333\r\n'=SUM\(1\),1,/);
});

Deno.test("a later move does not take back that someone was told, and a source is one in any case", async () => {
  await using talent = await withJob();
  const { call, jobId } = talent;
  const candidateIds = await talent.sheet([
    "Name,Email,Date,Source",
    ...["Indeed", "indeed", "Indeed"].map((source, i) => `${names(3)[i]},p${i}@example.com,2020-01-01,${source}`),
  ]);
  await call("move_candidates", { jobId, candidateIds, stage: "offer" });
  await call("update_candidate", { candidateIds, told: true });
  await call("move_candidates", { jobId, candidateIds: candidateIds.slice(1), stage: "hired" });
  const rows = async (kind) => (await call("get_report", { kind })).rows;
  assert.equal((await rows("activity")).find(({ event }) => event === "told").count, 3);
  assert.deepEqual((await rows("sources")).map(({ source, applicants }) => [source, applicants]), [["Indeed", 3]]);
});

Deno.test("a sheet's date is that date in every time zone", async () => {
  await using talent = await withJob();
  const { call, jobId } = talent;
  const [candidateId] = await talent.sheet(["Name,Email,Date,Stage", "Ada Abara,a@example.com,2020-02-01,Rejected"]);
  for (const offset of ["-10:00", "Z", "+13:00"]) {
    const counts = [];
    for (const day of ["2020-01-31", "2020-02-01", "2020-02-02"]) {
      const period = { since: `${day}T00:00:00${offset}`, until: `${day}T23:59:59.999${offset}` };
      counts.push((await call("get_report", { kind: "sources", ...period })).applications);
    }
    assert.deepEqual(counts, [0, 1, 0], offset);
  }
  const { explanation } = await call("get_decision", { jobId, candidateId, timeZone: "America/Denver" });
  assert.match(explanation, /On 1 February 2020/);
});

Deno.test("an explanation dates a decision on the user's clock", async () => {
  await using talent = await withJob();
  const { call, jobId } = talent, [candidateId] = await talent.importTexts([nurse("Ada Abara")], { jobId });
  await call("reject_candidate", { jobId, candidateId });
  await talent.database.db.updateTable("stage_changes").set({ at: "2021-01-01T00:02:00.000Z" }).execute();
  const { explanation } = await call("get_decision", { jobId, candidateId, timeZone: "America/Denver" });
  assert.match(explanation, /On 31 December 2020/);
});

Deno.test("a duplicate's applying is no move, and ends no stay", async () => {
  await using talent = await withJob();
  const { call } = talent, daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);
  const [keepId, ...duplicates] = await talent.sheet([
    "Name,Email,Date,Stage",
    `Ada Abara,a@example.com,${daysAgo(10)},Interview`,
    `Ada Abara,ada@example.net,${daysAgo(3)},`,
    `Ada Abara,ada@example.org,${daysAgo(4)},New`,
    `Ada Abara,abara@example.org,${daysAgo(2)},Interview`,
  ]);
  for (const mergeId of duplicates) await call("merge_candidates", { keepId, mergeId });
  const rows = async (kind) => (await call("get_report", { kind })).rows;
  assert.deepEqual(await rows("activity"), []);
  assert.ok((await rows("funnel")).find(({ stage }) => stage === "interview").medianDaysInStage >= 10);
});

Deno.test("a stay does not go on after its job is closed", async () => {
  await using talent = await withJob();
  const { call, jobId } = talent;
  await talent.sheet(["Name,Email,Date,Stage", "Ada Abara,a@example.com,2020-01-06,Interview"]);
  const stay = async () =>
    (await call("get_report", { kind: "funnel" })).rows.find(({ stage }) => stage === "interview").medianDaysInStage;
  assert.ok(await stay() > 365);
  await call("save_job", { jobId, status: "closed" });
  assert.equal(await stay(), undefined);
});

Deno.test("an undo puts an application back as it was, so nobody gets a second letter", async () => {
  await using talent = await withJob();
  const { call, jobId } = talent, [candidateId] = await talent.importTexts([nurse("Ada Abara")], { jobId });
  const move = (stage, note) => call("move_candidates", { jobId, candidateIds: [candidateId], stage, note });
  const draft = () => call("draft_messages", { jobId, template: "rejection", candidateIds: [candidateId] });
  await call("reject_candidate", { jobId, candidateId, reason: "Filled" });
  await call("update_candidate", { batchId: (await draft()).batchId, told: true });
  await talent.importTexts([nurse("Ada Abara", { work: "Wound care." })], { jobId });
  const before = await call("get_pipeline");
  assert.deepEqual(before.counts, { new: 0, stale: 0, notTold: 0, reapplied: 1 });

  await move("screening");
  await move("offer");
  await move("screening", "Undone");
  await call("reject_candidate", { jobId, candidateId, reason: "Undone" });
  assert.deepEqual(await call("get_pipeline"), before);
  assert.equal((await draft()).skipped[0].reason, "already_written");

  // Once she has heard of the slip, she has to hear of its undoing.
  await move("offer");
  await call("update_candidate", { candidateId, told: true });
  await call("reject_candidate", { jobId, candidateId, reason: "Undone" });
  assert.equal((await draft()).count, 1);
});

Deno.test("the scoring rate is each group's share above the median of everyone, unknowns included", async () => {
  await using talent = await withJob();
  const { jobId } = talent, people = names(8), email = (i) => `p${i}@example.com`;
  await talent.importTexts(people.map((name, i) => (i < 4 ? nurse : engineer)(name, { contact: email(i) })), { jobId });
  const sexes = ["Female", "Female", "Male", "", "Female", "Male", "Male", "Male"];
  await talent.sheet(["Name,Email,Sex", ...people.map((name, i) => `${name},${email(i)},${sexes[i]}`)]);
  const { rows, medianScore } = await talent.call("get_report", { kind: "scoring", jobId });
  const { entries } = await talent.call("rank_candidates", { jobId });
  assert.ok(Math.abs(medianScore - (entries[3].total + entries[4].total) / 2) < 0.001);
  assert.deepEqual(
    rows.filter(({ category }) => category === "sex").map((
      row,
    ) => [row.group, row.applicants, row.scoringRate, row.impactRatio]),
    [
      ["male", 4, 0.25, 0.375],
      ["female", 3, 0.6667, 1],
      ["unknown", 1, undefined, undefined],
    ],
  );
});
