import assert from "node:assert/strict";
import { engineer, ENGINEER_ADVERT, nurse, NURSE_ADVERT } from "../support/people.ts";
import { ACCEPT, startTalent } from "../support/talent.ts";

async function withApplicants(options = { answer: ACCEPT }) {
  const talent = await startTalent(options);
  const { job: { id: jobId } } = await talent.call("save_job", { text: NURSE_ADVERT });
  const ids = await talent.importTexts([nurse("Ada Abara"), nurse("Bram Bellini"), engineer("Cleo Castell")], {
    jobId,
    source: "Referral",
  });
  const get = async (candidateId) => (await talent.call("get_candidate", { candidateId })).candidate;
  return Object.assign(talent, { jobId, ids, get });
}

Deno.test("move_candidates moves all or nobody, and is no way around confirming a rejection", async () => {
  await using talent = await withApplicants();
  const { jobId, ids } = talent;
  const refused = [
    [{ candidateIds: ids, stage: "rejected" }, "INVALID_PARAMS"],
    [{ candidateIds: ids, stage: "withdrawn" }, "INVALID_PARAMS"],
    [{ candidateIds: [ids[0], "cand_nobody"], stage: "offer" }, "CANDIDATE_NOT_FOUND"],
  ];
  for (const [args, error] of refused) {
    assert.equal((await talent.attempt("move_candidates", { jobId, ...args })).error, error);
  }
  assert.equal(
    (await talent.call("move_candidates", { jobId, candidateIds: [ids[0], ids[0]], stage: "screening", note: "Call" }))
      .moved,
    1,
  );
  assert.equal((await talent.call("move_candidates", { jobId, candidateIds: [ids[0]], stage: "screening" })).moved, 0);
  const { history } = (await talent.get(ids[0])).applications[0];
  assert.deepEqual(history.map(({ stage, note }) => [stage, note]), [["new", undefined], ["screening", "Call"]]);
});

Deno.test("get_pipeline says who is new, stale and not yet told", async () => {
  await using talent = await withApplicants();
  const { jobId, ids } = talent;
  const sheet = "Name,Email,Stage,Date\nDara Dorsey,d@example.com,Interview,2020-01-05\n";
  const { results: [{ candidateId: old }] } = await talent.call("import_candidates", {
    documents: [{ filename: "a.csv", text: sheet }],
    jobId,
  });
  await talent.call("reject_candidate", { candidateIds: ids.slice(1), jobId, reason: "No licence" });
  await talent.call("update_candidate", { candidateId: ids[1], told: true });

  const pipeline = await talent.call("get_pipeline");
  const listed = ["new", "stale", "notTold"].map((list) => pipeline[list].map(({ candidateId }) => candidateId));
  assert.deepEqual(listed, [[ids[0]], [old], [ids[2]]]);
  assert.deepEqual(pipeline.stages.filter(({ count }) => count > 0), [{ name: "new", count: 1 }, {
    name: "interview",
    count: 1,
  }, { name: "rejected", count: 2 }]);

  const { rows: funnel } = await talent.call("get_report", { kind: "funnel", jobId });
  assert.deepEqual(funnel.slice(0, 4).map(({ reached, current }) => [reached, current]), [[4, 1], [1, 0], [1, 1], [
    0,
    0,
  ]]);
  assert.ok(funnel[2].medianDaysInStage > 365);
  const { rows: sources } = await talent.call("get_report", { kind: "sources" });
  assert.deepEqual(sources.map(({ source, applicants, interviewed }) => [source, applicants, interviewed]), [[
    "Referral",
    3,
    0,
  ], ["unknown", 1, 1]]);
});

Deno.test("a rejection in an imported sheet is history, and nobody is waiting to be told of it", async () => {
  await using talent = await withApplicants();
  const { jobId } = talent;
  const documents = [{ filename: "a.csv", text: "Name,Email,Stage\nDara Dorsey,d@example.com,Rejected\n" }];
  const { results: [{ candidateId }] } = await talent.call("import_candidates", { documents, jobId });
  assert.equal((await talent.call("get_pipeline")).counts.notTold, 0);
  await talent.call("move_candidates", { jobId, candidateIds: [candidateId], stage: "offer" });
  assert.equal((await talent.call("get_pipeline")).counts.notTold, 1);
});

Deno.test("without a jobId, a rejection takes the only open application, or lists them", async () => {
  await using talent = await withApplicants();
  const { job: second } = await talent.call("save_job", { text: ENGINEER_ADVERT });
  const [candidateId] = talent.ids;
  await talent.call("move_candidates", { jobId: second.id, candidateIds: [candidateId], stage: "new" });
  const ambiguous = await talent.attempt("reject_candidate", { candidateId });
  assert.deepEqual(ambiguous.applications.map(({ jobId }) => jobId), [talent.jobId, second.id]);
  assert.equal(talent.questions.length, 0);

  await talent.call("move_candidates", { jobId: second.id, candidateIds: [candidateId], stage: "withdrawn" });
  assert.deepEqual((await talent.call("reject_candidate", { candidateId })).rejected, [{
    candidateId,
    jobId: talent.jobId,
  }]);
  assert.match(talent.questions[0].message, /ICU Nurse.*Ada Abara/s);
  assert.equal((await talent.attempt("reject_candidate", { candidateId })).error, "APPLICATION_NOT_FOUND");
});

Deno.test("the largest rejection can be previewed in one result, with every name", async () => {
  await using talent = await withApplicants({});
  const rows = Array.from({ length: 150 }, (_, i) => `${"Long".repeat(30)} Name${i},p${i}@example.com`);
  const documents = [{ filename: "a.csv", text: `Name,Email\n${rows.join("\n")}` }];
  const { results } = await talent.call("import_candidates", { documents, jobId: talent.jobId });
  const args = { candidateIds: results.map(({ candidateId }) => candidateId), jobId: talent.jobId };
  const asked = await talent.call("reject_candidate", args);
  assert.ok(JSON.stringify(asked).length <= 40_000);
  assert.equal(asked.preview.candidates.length, 150);
  assert.equal(
    (await talent.call("reject_candidate", { ...args, confirmationHandle: asked.confirmationHandle })).rejected.length,
    150,
  );
});

Deno.test("update_candidate corrects, tags and notes, and lifting a hold needs the erase scope", async () => {
  await using talent = await withApplicants();
  const [candidateId] = talent.ids;
  const clerk = await talent.connect({ scopes: ["talent.candidates.write"] });
  await clerk.call("update_candidate", {
    candidateId,
    name: "Ada Quill",
    tags: ["A", "b"],
    note: "Call on Monday",
    legalHold: true,
  });
  assert.deepEqual((await clerk.call("update_candidate", { candidateId, tags: ["a"] })).candidate, { id: candidateId });
  const { candidate } = await talent.call("update_candidate", {
    candidateId,
    tags: ["c"],
    removeTags: ["B"],
    email: "",
  });
  assert.deepEqual([candidate.name, candidate.email, candidate.tags], ["Ada Quill", undefined, ["a", "c"]]);
  assert.equal((await talent.get(candidateId)).notes[0].text, "Call on Monday");
  assert.equal((await talent.call("search_candidates", { query: "quill" })).totalMatches, 1);

  assert.equal(
    (await clerk.attempt("update_candidate", { candidateId, legalHold: false })).error,
    "INSUFFICIENT_SCOPE",
  );
  assert.equal(
    (await clerk.attempt("update_candidate", { candidateId, addSkills: ["Zorbing analytics"] })).error,
    "INVALID_PARAMS",
  );
  assert.equal((await talent.call("update_candidate", { candidateId, legalHold: false })).candidate.legalHold, false);
});

Deno.test("a merge asks first, and keeps both histories, both resumes and the legal hold", async () => {
  await using talent = await withApplicants();
  const { jobId, ids: [keepId, mergeId] } = talent;
  await talent.call("move_candidates", { jobId, candidateIds: [mergeId], stage: "interview" });
  await talent.call("update_candidate", {
    candidateId: mergeId,
    note: "Met at a fair",
    tags: ["fair"],
    legalHold: true,
  });

  const refusing = await talent.connect({ answer: () => ({ action: "decline" }) });
  assert.equal((await refusing.call("merge_candidates", { keepId, mergeId })).outcome, "declined");
  assert.equal((await talent.call("rank_candidates", { jobId })).totalMatches, 3);

  assert.equal((await talent.call("merge_candidates", { keepId, mergeId })).outcome, "merged");
  const { name, documents, notes, tags, legalHold, applications: [application, ...more] } = await talent.get(keepId);
  assert.deepEqual([name, documents.length, notes.length, tags, legalHold, more], [
    "Ada Abara",
    2,
    1,
    ["fair"],
    true,
    [],
  ]);
  assert.deepEqual([application.stage, application.history.length], ["interview", 3]);
  assert.equal((await talent.attempt("get_candidate", { candidateId: mergeId })).mergedInto, keepId);
  assert.equal((await talent.call("rank_candidates", { jobId, pool: "all" })).totalMatches, 2);
  assert.deepEqual(await talent.importTexts([nurse("Bram Bellini", { work: "Triage." })]), [keepId]);
});

Deno.test("a person's audit events include those from before a merge, each once", async () => {
  await using talent = await withApplicants();
  const { jobId, ids: [keepId, mergeId] } = talent;
  await talent.call("move_candidates", { jobId, candidateIds: [mergeId], stage: "interview" });
  await talent.call("merge_candidates", { keepId, mergeId });
  const { events } = await talent.call("list_audit_events", { candidateId: keepId });
  const moves = events.filter(({ tool }) => tool === "move_candidates");
  assert.deepEqual(moves.map(({ records }) => records.candidate), [[mergeId]]);
  const { auditEvents } = await talent.call("export_candidate", { candidateId: keepId });
  assert.deepEqual(auditEvents.map(({ tool }) => tool), events.map(({ tool }) => tool));
});

Deno.test("the note of a move is kept for someone who is at that stage already", async () => {
  await using talent = await startTalent();
  const { job: { id: jobId } } = await talent.call("save_job", { text: NURSE_ADVERT });
  const [candidateId] = await talent.importTexts([nurse("Ada Abara")], { jobId });
  for (const note of ["First round", "Second round"]) {
    await talent.call("move_candidates", { jobId, candidateIds: [candidateId], stage: "interview", note });
  }
  const { candidate } = await talent.call("get_candidate", { candidateId });
  assert.equal(candidate.applications[0].history.at(-1).note, "First round");
  assert.deepEqual(candidate.notes.map(({ text }) => text), ["Second round"]);
});

Deno.test("a corrected role that ends before it starts is refused, not counted as no experience", async () => {
  await using talent = await startTalent();
  const [candidateId] = await talent.importTexts([nurse("Ada Abara")]);
  const errorOf = async (start, end) =>
    (await talent.attempt("update_candidate", { candidateId, roles: [{ title: "Nurse", start, end }] })).error;
  for (const dates of [["2024", "2020"], ["2020-05", "2020-04"], ["present", "present"]]) {
    assert.equal(await errorOf(...dates), "INVALID_PARAMS");
  }
  for (const dates of [["2020-05", "2020"], ["2020", "2020-01"], ["2020", "present"], [undefined, "2020"], ["2020"]]) {
    assert.equal(await errorOf(...dates), undefined);
  }
});

Deno.test("a question names someone whose name was not read by their contact or their file", async () => {
  const asked = [];
  await using talent = await startTalent({
    answer: (question) => asked.push(JSON.stringify(question)) && { action: "decline" },
  });
  const { job: { id: jobId } } = await talent.call("save_job", { text: NURSE_ADVERT });
  const documents = [
    { filename: "agency 17.txt", text: "Experience\nICU Nurse, Mercy Hospital\n2015 - 2020" },
    { filename: "list.csv", text: "Email,Source\nwren@example.com,Fair" },
  ];
  const ids = (await talent.call("import_candidates", { jobId, documents })).results.map((each) => each.candidateId);
  await talent.call("reject_candidate", { candidateIds: ids, jobId });
  await talent.call("merge_candidates", { keepId: ids[0], mergeId: ids[1] });
  await talent.call("erase_candidate", { candidateId: ids[0], reason: "Asked" });
  assert.deepEqual(
    asked.map((question) => ["agency 17.txt", "wren@example.com"].map((label) => question.includes(label))),
    [[true, true], [true, true], [true, false]],
  );
});
