/** What happens later to people who came by mail: erasure, merging, splitting, and applying again. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { makeEml, senderOf } from "../support/mail.ts";
import { nurse, NURSE_ADVERT } from "../support/people.ts";
import { ACCEPT, startTalent } from "../support/talent.ts";

const ADA = nurse("Ada Abara");
const LETTER = "Dear Ms Reed,\n\nI am writing to apply for the post, and I sail.\n\nYours sincerely,\nAda Abara\n";
const fromAda = (more = {}) =>
  makeEml({ from: senderOf("Ada Abara"), text: "I attach my CV.", files: { "cv.txt": ADA }, ...more });

async function startWithJob() {
  const talent = await startTalent({ answer: ACCEPT }), { call } = talent;
  const jobId = (await call("save_job", { text: NURSE_ADVERT })).job.id;
  return {
    ...talent,
    jobId,
    async take(name, content) {
      await talent.drop(name, content);
      return (await call("import_candidates", { files: [name], jobId })).results;
    },
    erase: (candidateId) => call("erase_candidate", { candidateId, reason: "Asked" }),
    filesOf: async (candidateId) =>
      (await call("get_candidate", { candidateId })).candidate.documents.map(({ filename }) => filename),
    resultFiles: () => [...Deno.readDirSync(talent.results)].map(({ name }) => name).sort(),
    async fileNames() {
      const { db } = talent.database;
      return JSON.stringify([
        await db.selectFrom("documents").select("filename").execute(),
        await db.selectFrom("match_results").select("file").execute(),
      ]);
    },
  };
}

const fromAgency = () =>
  makeEml({
    from: "Imogen Thrale <imogen@fernhill.example>",
    text: "Two nurses for you.",
    files: { "1.txt": ADA, "2.txt": nurse("Bram Bellini"), "abara-reference.pdf": "%PDF-1", "scan.pdf": "%PDF-2" },
  });

Deno.test("an erasure takes her name off a message that also held someone else", async () => {
  await using talent = await startWithJob();
  const [{ candidateId: ada }, { candidateId: bram }] = await talent.take(
    "CVs of Abara, Bellini.eml",
    await fromAgency(),
  );
  const { jobId, results } = talent;
  await talent.call("save_match_result", { jobId, candidateId: bram });
  await talent.call("export_shortlist", { jobId, format: "csv", candidateIds: [bram] });
  const log = () => Deno.readTextFile(join(results, "match_results.jsonl"));
  assert.match(await log(), /Abara/);
  await talent.erase(ada);
  assert.deepEqual(await talent.filesOf(bram), ["(name erased).eml/2.txt"]);
  assert.doesNotMatch(await talent.fileNames(), /abara/i);
  assert.equal(JSON.parse(await log()).file, "(name erased).eml/2.txt");
  assert.deepEqual(talent.resultFiles(), ["match_results.jsonl"]);

  const other = (await talent.call("save_job", { title: "Ward Nurse" })).job.id;
  await talent.call("import_candidates", { path: ".", jobId: other });
  assert.doesNotMatch(await talent.fileNames(), /abara/i);
});

Deno.test("an unreadable attachment with her surname goes with her, and stays away", async () => {
  await using talent = await startWithJob();
  const message = await fromAgency();
  await talent.erase((await talent.take("agency.eml", message))[0].candidateId);
  const again = await talent.take("agency.eml", message);
  assert.deepEqual(again.map(({ file }) => file), ["agency.eml/2.txt", "agency.eml/scan.pdf"]);
  assert.doesNotMatch(await talent.fileNames(), /abara/i);
});

Deno.test("an erasure names and deletes the reports in the results folder that list her, and no other file", async () => {
  await using talent = await startWithJob();
  const [{ candidateId: ada }] = await talent.take("ada.txt", ADA);
  const [{ candidateId: bram }] = await talent.take("bram.txt", nurse("Bram Bellini"));
  for (const format of ["html", "csv", "xlsx"]) {
    for (const [name, candidateIds] of Object.entries({ both: [ada, bram], his: [bram] })) {
      const { path } = await talent.call("export_shortlist", { jobId: talent.jobId, format, candidateIds });
      await Deno.rename(path, join(talent.results, `${name}.${format}`));
    }
  }
  await Deno.writeTextFile(join(talent.results, "mine.csv"), `To do\nRing ${ada}\n`);
  await talent.erase(ada);
  assert.match(talent.questions.at(-1).message, /both\.csv.*both\.html.*both\.xlsx/s);
  assert.deepEqual(talent.resultFiles(), ["his.csv", "his.html", "his.xlsx", "mine.csv"]);
});

Deno.test("an erased person does not return by a changed letter without contacts, or by an old message", async () => {
  await using talent = await startWithJob();
  const [{ candidateId }] = await talent.take("ada.eml", await fromAda());
  assert.equal((await talent.take("cover.txt", LETTER))[0].candidateId, candidateId);
  await talent.erase(candidateId);
  const thanks = await fromAda({ text: "Thank you for considering my application.", files: {} });
  for (const [name, content] of [["cover.txt", `${LETTER}\n`], ["Ada Abara.eml", thanks]]) {
    assert.deepEqual((await talent.take(name, content)).map(({ error }) => error), ["PREVIOUSLY_ERASED"]);
  }
  assert.doesNotMatch(await talent.fileNames(), /abara/i);
});

Deno.test("a merge keeps the rulings of both, and a split takes a message's letter along with its resume", async () => {
  await using talent = await startWithJob();
  const { jobId, call } = talent, other = nurse("Ada Abara", { contact: "abara@example.org" });
  const [{ candidateId: keepId }] = await talent.take("1.eml", await fromAda());
  const second = await fromAda({ from: "abara@example.org", files: { "cv.txt": other } });
  const [{ candidateId: mergeId }] = await talent.take("2.eml", second);
  const rule = (candidateId, status, labels) =>
    call("update_candidate", {
      candidateId,
      jobId,
      verdicts: labels.map((label) => ({ label, status, note: "Seen" })),
    });
  await rule(keepId, "met", ["Wound care"]);
  await rule(mergeId, "not_found", ["Wound care", "Critical care"]);
  await call("merge_candidates", { keepId, mergeId });
  const { rulings } = await call("export_candidate", { candidateId: keepId });
  assert.deepEqual(rulings.map(({ label, status }) => `${label} ${status}`).sort(), [
    "critical care not_found",
    "wound care met",
  ]);

  const { newCandidate } = await call("split_candidate", { candidateId: keepId, filenames: ["2.eml/cv.txt"] });
  assert.deepEqual(await talent.filesOf(keepId), ["1.eml/cv.txt", "1.eml/message.txt"]);
  assert.deepEqual(await talent.filesOf(newCandidate.id), ["2.eml/cv.txt", "2.eml/message.txt"]);
});

Deno.test("an application that a split begins is dated by its message", async () => {
  await using talent = await startWithJob();
  const [{ candidateId }] = await talent.take("1.eml", await fromAda({ date: new Date("2026-06-01") }));
  const files = { "cv.txt": `${ADA}\nHobbies\nSailing\n` };
  await talent.take("2.eml", await fromAda({ files, text: "A newer one.", date: new Date("2026-06-05") }));
  const { newCandidate } = await talent.call("split_candidate", { candidateId, filenames: ["2.eml/cv.txt"] });
  const began = await talent.database.db.selectFrom("applications").select("stage_since")
    .where("candidate_id", "=", newCandidate.id).execute();
  assert.deepEqual(began.map(({ stage_since }) => stage_since), ["2026-06-05T00:00:00.000Z"]);
});

Deno.test("someone rejected who mails the same resume again has reapplied, unless the message is older", async () => {
  await using talent = await startWithJob();
  const { jobId, call } = talent, [{ candidateId }] = await talent.take("1.eml", await fromAda());
  await call("reject_candidate", { candidateId, jobId, reason: "No nights" });
  // A message's date has whole seconds.
  await talent.database.db.updateTable("applications").set({ stage_since: "2026-06-10T00:00:00.000Z" }).execute();
  const reapplied = async () => (await call("get_pipeline", { jobId })).reapplied.length;
  await talent.take("2.eml", await fromAda({ text: "Did my CV arrive?", date: new Date("2026-06-05") }));
  assert.equal(await reapplied(), 0);
  await talent.take("3.eml", await fromAda({ text: "I can work nights now.", date: new Date("2026-06-20") }));
  assert.equal(await reapplied(), 1);
});

Deno.test("a message whose copying paused is one person with one resume and one letter", async () => {
  const resume = `${nurse("Ada Abara", { contact: "Denver" })}${
    "Cared for four patients.\n".repeat(40)
  }ada@example.com`;
  const messages = [
    [await makeEml({ from: "noreply@board.example", text: "A new application.", files: { "cv.txt": resume } }), 2],
    [await fromAda({ text: resume, files: {} }), 1],
  ];
  for (const [whole, documents] of messages) {
    await using talent = await startWithJob();
    const [{ candidateId }] = await talent.take("ada.eml", whole.subarray(0, whole.length - 401));
    assert.equal((await talent.take("ada.eml", whole))[0].candidateId, candidateId);
    assert.equal((await talent.filesOf(candidateId)).length, documents);
  }
});

Deno.test("our own sheet makes no candidate when it comes attached to a message", async () => {
  await using talent = await startWithJob();
  await talent.take("ada.txt", ADA);
  const { path } = await talent.call("export_shortlist", { jobId: talent.jobId, format: "csv" });
  const message = await makeEml({ from: senderOf("Mo Reed"), files: { "cv.csv": await Deno.readFile(path) } });
  assert.deepEqual((await talent.take("list.eml", message)).map(({ error }) => error), ["OWN_EXPORT"]);
});
