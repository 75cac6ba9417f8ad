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
  assert.equal((await talent.call("get_candidate", { candidateId: bram })).candidate.name, "Bram Bellini");
});

const careerUnder = (header, ...roles) => `${header}\n\nExperience\n${roles.join("\nCared for patients.\n\n")}\n`;
const AT_ALDER = "Staff Nurse, Alder Hospital\nMar 2016 - Present";
const AT_BIRCH = "Staff Nurse, Birch Hospital\nJun 2018 - Present";
const LONG_AGO = "Cashier, Corner Foods\n2008 - 2012";

Deno.test("careers that contradict each other outweigh a company's address, in one import or in two", async () => {
  const bare = "Imogen Thrale\nimogen@fernhill.example", titled = bare.replace("\n", ", Director\n");
  const unnamed = [AT_ALDER, AT_BIRCH].map((role) => role.replace(/\w+ Hospital/, "Confidential"));
  const pairs = [
    [bare, AT_ALDER, AT_BIRCH],
    [bare, ...unnamed],
    [titled, AT_ALDER, LONG_AGO],
    [bare, AT_ALDER, LONG_AGO],
    [bare, AT_ALDER, "Staff Nurse, Alder Hospital\n2009 - 2013"],
    [bare, AT_ALDER, "Staff Nurse, Alder Hospital\nMay 2021 - Present"],
    [bare, AT_ALDER, "\nEducation\nBSc Nursing, Hill University, 2025"],
    [bare, AT_ALDER, "Director, Fernhill Ltd\n2001 - 2012"],
  ];
  for (const [header, ...roles] of pairs) {
    const texts = roles.map((role) => careerUnder(header, role));
    await using together = await startTalent();
    assert.equal(new Set(await together.importTexts(texts)).size, 2);
    await using apart = await startTalent();
    const [first] = await apart.importTexts([texts[0]]);
    const { results: [second] } = await apart.call("import_candidates", {
      documents: [{ filename: "second.txt", text: texts[1] }],
    });
    assert.equal(second.status, "needs_review");
    assert.ok(second.candidateId !== first && second.message.includes(first));
  }
});

Deno.test("one person's resumes are joined though the career was rewritten", async () => {
  const work = "Ada Abara\nada@fernhill.example", home = "Ada Abara\nada.abara@gmail.com";
  const study = "\nEducation\nBSc Nursing, Hill University, 2015";
  const pairs = [
    ...["ada.abara@gmail.com", "ada@abara.example", "aa41@student.hill.ac.uk", "aa41@hill.edu"].map((address) =>
      [LONG_AGO, AT_ALDER].map((role) => careerUnder(`Ada Abara\n${address}`, role))
    ),
    [careerUnder(work, LONG_AGO), careerUnder(work, AT_ALDER, LONG_AGO)],
    [careerUnder(work, "Ward Sister"), careerUnder(work, AT_ALDER)],
    [careerUnder(work, AT_ALDER), careerUnder(work, AT_BIRCH, "RN, Alder Hospital NHS Trust\n2016 - 2018")],
    [careerUnder(work, AT_ALDER), careerUnder(work, "Staff Nurse\n2016 - Present")],
    [careerUnder(work, AT_ALDER) + study, careerUnder(work, AT_BIRCH) + study],
    [careerUnder(home, AT_ALDER), careerUnder(home, "Violinist, Hill Quartet\n2015 - Present")],
  ];
  for (const texts of pairs) {
    await using talent = await startTalent();
    assert.equal(new Set(await talent.importTexts(texts)).size, 1, texts[1]);
  }
});
