import assert from "node:assert/strict";
import { emailOf, engineer, nurse, NURSE_ADVERT } from "../support/people.ts";
import { ACCEPT, startTalent } from "../support/talent.ts";

const importSheet = async (talent, text) =>
  (await talent.call("import_candidates", { documents: [{ filename: "export.csv", text }] })).results[0];

Deno.test("a later row that says less does not take the place of one that says more", async () => {
  await using talent = await startTalent();
  const { candidateId } = await importSheet(talent, "Name,Email,Skills\nAda Abara,ada@example.com,Python\n");
  const skills = async () =>
    (await talent.call("get_candidate", { candidateId })).candidate.skills.map((s) => s.displayName);
  await importSheet(talent, "Name,Email,Gender\nAda Abara,ada@example.com,F\n");
  assert.deepEqual(await skills(), ["Python"]);
  await importSheet(talent, "Name,Email,Skills\nAda Abara,ada@example.com,Kubernetes\n");
  assert.deepEqual(await skills(), ["Kubernetes"]);
});

Deno.test("the resume that a merge kept stays the scored one when a row arrives", async () => {
  await using talent = await startTalent({ answer: ACCEPT });
  const [keepId, mergeId] = await talent.importTexts([nurse("Ada Abara"), engineer("Ada Novak")]);
  await talent.call("merge_candidates", { keepId, mergeId });
  assert.equal((await importSheet(talent, `Name,Email\nAda Abara,${emailOf("Ada Abara")}\n`)).candidateId, keepId);
  const { candidate } = await talent.call("get_candidate", { candidateId: keepId });
  assert.equal(candidate.roles[0].title, "Registered Nurse");
});

/** Two records of one person who applied twice, the second taken through `stages` after the first. */
async function appliedTwice(talent, stages) {
  const { job: { id: jobId } } = await talent.call("save_job", { text: NURSE_ADVERT });
  const ids = [];
  for (const [i, name] of ["Ada Abara", "Ada Novak"].entries()) {
    const [candidateId] = await talent.importTexts([nurse(name)], { jobId });
    if (stages[i] === "rejected") await talent.call("reject_candidate", { jobId, candidateId, reason: "Duplicate" });
    else await talent.call("move_candidates", { jobId, candidateIds: [candidateId], stage: stages[i] });
    ids.push(candidateId);
  }
  return { keepId: ids[0], mergeId: ids[1] };
}

for (
  const [stages, standing] of [[["hired", "rejected"], "hired"], [["interview", "rejected"], "rejected"], [[
    "interview",
    "new",
  ], "interview"]]
) {
  Deno.test(`a merge of ${stages.join(" and ")} says that it gives ${standing}, and the funnel agrees`, async () => {
    await using talent = await startTalent({ answer: ACCEPT });
    const { candidate } = await talent.call("merge_candidates", await appliedTwice(talent, stages));
    assert.equal(candidate.applications[0].stage, standing);
    assert.ok(JSON.stringify(talent.questions.at(-1)).includes(`will be at ${standing}`));
    const { rows } = await talent.call("get_report", { kind: "funnel" });
    assert.deepEqual(rows.filter(({ current }) => current > 0).map(({ stage }) => stage), [standing]);
  });
}

Deno.test("a merge keeps the skills that were added to either record", async () => {
  await using talent = await startTalent({ answer: ACCEPT });
  const [keepId, mergeId] = await talent.importTexts([nurse("Ada Abara"), nurse("Ada Novak")]);
  await talent.call("update_candidate", { candidateId: keepId, addSkills: ["Python"] });
  await talent.call("update_candidate", { candidateId: mergeId, addSkills: ["Kubernetes"] });
  await talent.call("merge_candidates", { keepId, mergeId });
  assert.equal((await talent.call("search_candidates", { skillIds: ["Python", "Kubernetes"] })).totalMatches, 1);
});

for (const [stages, told] of [[["rejected", "rejected"], true], [["offer", "rejected"], false]]) {
  Deno.test(`after a merge of ${stages.join(" and ")}, having been told of the first counts: ${told}`, async () => {
    await using talent = await startTalent({ answer: ACCEPT });
    const { keepId, mergeId } = await appliedTwice(talent, stages);
    const [{ id: jobId }] = (await talent.call("search_jobs", {})).jobs;
    await talent.call("update_candidate", { candidateId: keepId, jobId, told: true });
    const { candidate } = await talent.call("merge_candidates", { keepId, mergeId });
    assert.deepEqual(candidate.applications.map((each) => [each.stage, each.told]), [["rejected", told]]);
  });
}

Deno.test("resumes under a header that nothing shows to be an agency's stay different people", async () => {
  await using talent = await startTalent();
  const header = "Imogen Thrale, Director\nimogen@fernhill.example\n0113 496 0999\n\n";
  const under = (name, since) => header + nurse(name, { contact: "Leeds", since });
  const [ada, bram, again] = await talent.importTexts([
    under("Ada Abara", "Jan 2019"),
    under("Bram Bellini", "Jan 2019"),
    under("Ada Abara", "Jan 2018"),
  ]);
  assert.notEqual(ada, bram);
  assert.notEqual(again, bram);
});
