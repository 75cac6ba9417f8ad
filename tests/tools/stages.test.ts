import assert from "node:assert/strict";
import { names, nurse, NURSE_ADVERT } from "../support/people.ts";
import { ACCEPT, startTalent } from "../support/talent.ts";

const stagesOf = (kinds) => Object.entries(kinds).map(([name, kind]) => ({ name, kind }));
const OWN = {
  "Applied": "new",
  "Phone call": "screening",
  "Interview": "interview",
  "Second interview": "interview",
  "Shadow shift": "interview",
  "Offer made": "offer",
  "Not this time": "rejected",
};

async function withOwnStages() {
  const talent = await startTalent({ answer: ACCEPT });
  const { job } = await talent.call("save_job", {
    text: NURSE_ADVERT,
    stages: stagesOf(OWN),
    manager: "Dee Ward",
    openings: 2,
  });
  const jobId = job.id, ids = await talent.importTexts(names(4).map((name) => nurse(name)), { jobId });
  const at = async (candidateId) => {
    const [{ stage, stageName }] = (await talent.call("get_candidate", { candidateId })).candidate.applications;
    return `${stageName} (${stage})`;
  };
  const move = (candidateId, stage) => talent.call("move_candidates", { jobId, candidateIds: [candidateId], stage });
  return Object.assign(talent, { job, jobId, ids, at, move });
}

Deno.test("a job keeps its own stages, manager and openings, and gains the endings that it lacks", async () => {
  await using talent = await withOwnStages();
  const { jobId } = talent;
  await talent.call("save_job", { jobId, minYears: 2 });
  const { job } = await talent.call("get_job", { jobId });
  assert.deepEqual(job.stages.slice(-4).map(({ name }) => name), ["Offer made", "hired", "withdrawn", "Not this time"]);
  assert.deepEqual([job.manager, job.openings], ["Dee Ward", 2]);
  for (
    const stages of [{ "Call": "screening", "call": "interview" }, { "Rejected": "screening" }, {
      "Applied": "rejected",
    }]
  ) {
    assert.equal((await talent.attempt("save_job", { jobId, stages: stagesOf(stages) })).error, "INVALID_PARAMS");
  }
  assert.equal((await talent.call("save_job", { jobId, stages: [], manager: "" })).job.stages, undefined);
  assert.equal(await talent.at(talent.ids[0]), "undefined (new)");
});

Deno.test("every stage argument takes a job's own name or a kind", async () => {
  await using talent = await withOwnStages();
  const { jobId, ids, at, move } = talent;
  await move(ids[0], "interview");
  await move(ids[1], "second INTERVIEW");
  await talent.call("reject_candidate", { jobId, candidateId: ids[2], reason: "No licence" });
  assert.deepEqual(await Promise.all(ids.map(at)), [
    "Interview (interview)",
    "Second interview (interview)",
    "Not this time (rejected)",
    "Applied (new)",
  ]);
  assert.equal((await move(ids[1], "interview")).moved, 0, "A kind never moves someone back within that kind.");

  for (
    const [stage, count] of Object.entries({ "interview": 2, "Interview": 1, "Second interview": 1, "Shadow shift": 0 })
  ) {
    assert.equal((await talent.call("rank_candidates", { jobId, stages: [stage] })).totalMatches, count, stage);
    assert.equal((await talent.call("search_candidates", { jobId, stage })).totalMatches, count, stage);
    assert.equal((await talent.call("search_candidates", { stage })).totalMatches, count, stage);
  }
  const { uri } = await talent.call("export_shortlist", { jobId, stages: ["Second interview"], format: "csv" });
  const { contents: [{ text }] } = await talent.client.readResource({ uri });
  assert.deepEqual(text.match(/Ada Abara|Bram Abara|Second interview/g), ["Bram Abara", "Second interview"]);
  const { stages } = await talent.call("get_pipeline", { jobId });
  assert.deepEqual(stages[3], { name: "Second interview", kind: "interview", count: 1 });

  const refusal = (stage) => talent.attempt("move_candidates", { jobId, candidateIds: [ids[3]], stage });
  assert.match((await refusal("Third interview")).message, /no stage "Third interview".*"Shadow shift"/);
  assert.match((await refusal("Not this time")).message, /Only reject_candidate rejects/);
  assert.equal((await talent.attempt("search_candidates", { stage: "Third interview" })).error, "INVALID_PARAMS");
});

Deno.test("renaming or removing stages loses nobody, and history keeps the old names", async () => {
  await using talent = await withOwnStages();
  const { jobId, ids, at, move } = talent;
  for (const [i, stage] of ["Phone call", "Interview", "Second interview", "Shadow shift"].entries()) {
    await move(ids[i], stage);
  }

  await talent.call("save_job", {
    jobId,
    stages: stagesOf({ "Second interview": "interview", "Trial day": "interview" }),
  });
  assert.deepEqual(await Promise.all(ids.map(at)), [
    "undefined (screening)",
    "Second interview (interview)",
    "Second interview (interview)",
    "Trial day (interview)",
  ]);
  const traded = [["Trial day", "Second interview"], ["Second interview", "Trial day"]];
  await talent.call("save_job", { jobId, stages: traded.map(([name, was]) => ({ name, was, kind: "interview" })) });
  assert.deepEqual([await at(ids[2]), await at(ids[3])], ["Trial day (interview)", "Second interview (interview)"]);

  await move(ids[0], "offer");
  const { stages } = await talent.call("get_pipeline", { jobId });
  assert.equal(stages.reduce((sum, { count }) => sum + count, 0), 4);
  const { candidate } = await talent.call("get_candidate", { candidateId: ids[3] });
  assert.deepEqual(candidate.applications[0].history.map(({ stageName }) => stageName), ["Applied", "Shadow shift"]);
});

Deno.test("a sheet's words find the job's own stages", async () => {
  await using talent = await withOwnStages();
  const rows = {
    "second interview,": "Second interview (interview)",
    "Shadow Shift,Active": "Shadow shift (interview)",
    "Shadow shift,Rejected": "Not this time (rejected)",
    "Not this time,": "Not this time (rejected)",
    "Phone screen,": "Phone call (screening)",
    "Hired,Rejected": "Not this time (rejected)",
  };
  const text = [
    "Name,Email,Stage,Status",
    ...Object.keys(rows).map((row, i) => `${names(30)[20 + i]},p${i}@example.com,${row}`),
  ].join("\n");
  const { results, sheets } = await talent.call("import_candidates", {
    jobId: talent.jobId,
    documents: [{ filename: "a.csv", text }],
  });
  assert.deepEqual(await Promise.all(results.map(({ candidateId }) => talent.at(candidateId))), Object.values(rows));
  assert.deepEqual(sheets[0].notes, []);
  const { candidate } = await talent.call("get_candidate", { candidateId: results[2].candidateId });
  assert.deepEqual(candidate.applications[0].history.map(({ stageName }) => stageName), [
    "Shadow shift",
    "Not this time",
  ]);
});
