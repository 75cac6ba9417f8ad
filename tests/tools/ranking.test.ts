import assert from "node:assert/strict";
import { engineer, ENGINEER_ADVERT, names, nurse, NURSE_ADVERT } from "../support/people.ts";
import { startTalent } from "../support/talent.ts";

const idsOf = ({ entries }) => entries.map(({ candidateId }) => candidateId);

Deno.test("a ranking puts a full match at 85 or more and another field under 40, and quotes the resume", async () => {
  await using talent = await startTalent();
  const { job: { id: jobId } } = await talent.call("save_job", { text: NURSE_ADVERT });
  const texts = [
    engineer("Ada Abara"),
    nurse("Bram Bellini", { work: "Ward rounds.", more: "" }),
    nurse("Cleo Castell"),
  ];
  const ids = await talent.importTexts(texts, { jobId });
  const ranking = await talent.call("rank_candidates", { jobId });
  assert.deepEqual(idsOf(ranking), ids.toReversed());
  assert.ok(ranking.entries[0].total >= 85 && ranking.entries[2].total < 40);
  assert.ok(ranking.entries[1].missing.includes("Ventilator management"));

  const fit = await talent.call("score_candidate_fit", { candidateId: ids[2], jobId });
  assert.equal(fit.total, ranking.entries[0].total);
  assert.match(fit.versions, /parser \d+.*scorer \d+, taxonomy \S+/);
  assert.match(
    fit.requirements.find(({ label }) => label === "Ventilator management").evidence,
    /ventilator management/,
  );
});

Deno.test("pages of a ranking equal scoring each one, and an applicant who arrives between them displaces nobody", async () => {
  await using talent = await startTalent();
  const { job: { id: jobId } } = await talent.call("save_job", {
    text: `${NURSE_ADVERT}- Experience with the Halvorn KX monitor\n`,
  });
  const work = [
    "Ventilator management.",
    "Ran the Halvorn KX monitor.",
    "Wound care.",
    "Halvorn pumps, a KX monitor.",
  ];
  const ids = await talent.importTexts(
    names(23).map((name, i) => nurse(name, { work: work[i % 4], since: `Jan ${2012 + i % 3}` })),
    { jobId },
  );

  const first = await talent.call("rank_candidates", { jobId, pageSize: 5 });
  await talent.importTexts([nurse("Zed Best", { work: `Intensive care. ${work.join(" ")}`, since: "Jan 2005" })], {
    jobId,
  });
  const entries = [first, ...await talent.pages("rank_candidates", { pageHandle: first.nextPageHandle })].flatMap((
    page,
  ) => page.entries);
  assert.deepEqual(idsOf({ entries }).sort(), ids.toSorted());
  assert.deepEqual(entries.map(({ rank }) => rank), ids.map((_, i) => i + 1));
  const totals = [];
  for (const { candidateId } of entries) {
    totals.push((await talent.call("score_candidate_fit", { candidateId, jobId })).total);
  }
  assert.deepEqual(entries.map(({ total }) => total), totals.toSorted((a, b) => b - a));
});

Deno.test("the whole pool rediscovers past applicants, and another process's write shows on the next call", async () => {
  await using talent = await startTalent();
  const other = await talent.connect();
  const { job: old } = await talent.call("save_job", { text: NURSE_ADVERT });
  const { job: { id: jobId } } = await talent.call("save_job", { text: ENGINEER_ADVERT });
  const [past, novice] = await talent.importTexts([
    engineer("Dara Dorsey"),
    engineer("Emil Eklund", { work: "Wrote reports." }),
  ], { jobId: old.id });
  assert.deepEqual(idsOf(await talent.call("rank_candidates", { jobId })), []);
  assert.deepEqual(idsOf(await talent.call("rank_candidates", { jobId, pool: "all" })), [past, novice]);

  await other.call("update_candidate", { candidateId: past, removeSkills: ["Python", "PostgreSQL"] });
  await other.call("update_candidate", { candidateId: novice, addSkills: ["Python"] });
  assert.deepEqual(idsOf(await talent.call("rank_candidates", { jobId, pool: "all" })), [novice, past]);
});

Deno.test("twenty entries fit in one result, however much the job asks for", async () => {
  await using talent = await startTalent();
  const requiredSkills = Array.from(
    { length: 60 },
    (_, i) => `operating the rather elaborate Halvorn model ${i} analyser`,
  );
  const { job: { id: jobId } } = await talent.call("save_job", { title: "Nurse", requiredSkills });
  const documents = names(21).map((name) => ({ filename: `${"x".repeat(400)}.txt`, text: nurse(name) }));
  await talent.call("import_candidates", { documents, jobId });
  const page = await talent.call("rank_candidates", { jobId });
  assert.equal(page.entries.length, 20);
  assert.ok(JSON.stringify(page).length <= 40_000 && page.entries[0].unlisted > 0);
});

Deno.test("bulk_score_shortlist scores those it finds, lists the rest, and moves nobody back", async () => {
  await using talent = await startTalent();
  const { job: { id: jobId } } = await talent.call("save_job", { text: NURSE_ADVERT });
  const [weak, strong] = await talent.importTexts([engineer("Fara Farrow"), nurse("Gita Galvez")]);
  await talent.call("move_candidates", { jobId, candidateIds: [strong], stage: "offer" });
  const result = await talent.call("bulk_score_shortlist", { jobId, candidateIds: [weak, "cand_nobody", strong] });
  assert.deepEqual([idsOf(result), result.unmatchedCandidateIds, result.requestedCount, result.scoredCount], [
    [strong, weak],
    ["cand_nobody"],
    3,
    2,
  ]);
  assert.deepEqual((await talent.call("rank_candidates", { jobId })).entries.map(({ stage }) => stage), [
    "offer",
    "new",
  ]);
});

Deno.test("export_shortlist gives a link that any process can read, and a file in the results folder", async () => {
  await using talent = await startTalent();
  const { job: { id: jobId } } = await talent.call("save_job", { text: NURSE_ADVERT });
  const files = { "cv.txt": nurse("Hugo Hollis"), "1.txt": "", "cv.wps": "?", "other job/cv.numbers": "?" };
  for (const [name, content] of Object.entries(files)) await talent.drop(name, content);
  await talent.call("import_candidates", { files: ["cv.txt", "1.txt"], jobId });
  const { content, structuredContent: { path } } = await talent.client.callTool({
    name: "export_shortlist",
    arguments: { jobId, format: "html" },
  });
  const { uri } = content.find(({ type }) => type === "resource_link");
  const { contents: [{ text }] } = await (await talent.connect()).client.readResource({ uri });
  for (const page of [text, await Deno.readTextFile(path)]) {
    assert.ok(
      ["Hugo Hollis", "1.txt", "cv.wps"].every((text) => page.includes(text)) && !page.includes("cv.numbers"),
    );
  }

  const blind = await talent.call("export_shortlist", { jobId, format: "csv", blind: true });
  assert.doesNotMatch(await Deno.readTextFile(blind.path), /hollis/i);
});

Deno.test("an opinion is shown until the resume that it is about is replaced", async () => {
  await using talent = await startTalent();
  const { job: { id: jobId } } = await talent.call("save_job", { text: NURSE_ADVERT });
  const [candidateId] = await talent.importTexts([engineer("Ines Ibarra")], { jobId });
  await talent.call("save_match_result", { candidateId, jobId, score: 12, summary: "No nurse" });
  const opinion = async () => (await talent.call("rank_candidates", { jobId })).entries[0].opinion;
  assert.deepEqual(await opinion(), { score: 12, summary: "No nurse" });
  await talent.importTexts([nurse("Ines Ibarra")], { jobId });
  assert.equal(await opinion(), undefined);
});

Deno.test("a ranking is not continued once its job is corrected, but is once it is closed", async () => {
  await using talent = await startTalent();
  const { job: { id: jobId } } = await talent.call("save_job", { text: NURSE_ADVERT });
  const ids = await talent.importTexts([nurse("Ada Abara"), engineer("Bram Bellini")], { jobId });
  const { nextPageHandle: pageHandle } = await talent.call("rank_candidates", { jobId, pageSize: 1 });
  await talent.call("save_job", { jobId, status: "closed" });
  assert.deepEqual(idsOf(await talent.call("rank_candidates", { pageHandle })), [ids[1]]);

  await talent.call("save_job", { jobId, text: ENGINEER_ADVERT });
  const { error, message } = await talent.attempt("rank_candidates", { pageHandle });
  assert.equal(error, "PAGE_HANDLE_INVALID");
  assert.match(message, /has changed since the first page/);
});
