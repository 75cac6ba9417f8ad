import assert from "node:assert/strict";
import { withoutOthers } from "../../src/domain/pipeline/without-others.ts";
import { filesHolding } from "../support/earlier-release.ts";
import { engineer, nurse, NURSE_ADVERT } from "../support/people.ts";
import { ACCEPT, invoking, startTalent } from "../support/talent.ts";

async function withApplicants() {
  const talent = await startTalent({ answer: ACCEPT });
  const { job: { id: jobId } } = await talent.call("save_job", { text: NURSE_ADVERT });
  const work = "Intensive care. Ventilator management on the Quillfeather ward.";
  const ids = await talent.importTexts(
    [nurse("Ada Abara", { work }), nurse("Bram Bellini"), engineer("Cleo Castell")],
    { jobId },
  );
  const record = (candidateId) => talent.call("get_decision", { candidateId, jobId });
  return Object.assign(talent, { jobId, ids, record });
}

Deno.test("a decision keeps its criteria, quotes and rulings, whatever changes later", async () => {
  await using talent = await withApplicants();
  const { jobId, ids: [candidateId], record } = talent;
  assert.deepEqual((await record(candidateId)).decisions, []);
  await talent.call("update_candidate", {
    candidateId,
    jobId,
    verdicts: [{ label: "Critical care", status: "not_found", note: "Lapsed" }],
  });
  const fit = await talent.call("score_candidate_fit", { candidateId, jobId });
  await talent.call("reject_candidate", { candidateId, jobId, reason: "Bram Bellini has more ICU time than Ada" });
  const before = await record(candidateId), [decision] = before.decisions;
  assert.deepEqual(decision.requirements.map(({ quote: _, ...verdict }) => verdict), fit.requirements);
  assert.deepEqual([decision.total, decision.stage, decision.confirmation], [fit.total, "rejected", "user_confirmed"]);
  assert.equal(decision.requirements.find(({ overriddenBy }) => overriddenBy === decision.actor).readAs, "met");
  assert.match(
    before.explanation,
    /not to take your application further.*\[another person\] has more ICU time than Ada/,
  );
  assert.match(before.explanation, /member of staff decided this: "Lapsed".*Your resume says: "[^"]*Quillfeather/s);
  assert.doesNotMatch(before.explanation, /Bram|Bellini|Cleo|rank|cand_|local:/i);
  assert.ok(before.explanation.includes(`gave ${Math.floor(fit.total)} points`));

  await talent.call("update_candidate", {
    candidateId,
    jobId,
    verdicts: [{ label: "Critical care", status: "as_read" }],
  });
  await talent.call("save_job", { jobId, title: "Baker", requiredSkills: ["Baking"] });
  await talent.importTexts([nurse("Ada Abara", { work: "Baking." })], { jobId });
  assert.deepEqual(await record(candidateId), before);

  await talent.call("move_candidates", { jobId, candidateIds: [candidateId], stage: "interview" });
  const after = await record(candidateId);
  assert.deepEqual(after.decisions.map(({ jobTitle }) => jobTitle), ["ICU Nurse", "Baker"]);
  assert.match(after.explanation, /forward to an interview/);
});

Deno.test("other people are taken out of a reason, and ordinary words are not", () => {
  const people = { own: "Ada Young", others: ["Will Young", "Zoë O'Brien", "Mary-Jane Hill"] };
  const cases = {
    "We chose Will Young; Ada Young will hear from us": "We chose [another person]; Ada Young will hear from us",
    "weaker than zoe o'brien": "weaker than [another person]",
    "Hill's ICU years count for more": "[another person]'s ICU years count for more",
    "See cand_0a1b2c or mj@example.com.": "See [another person] or [another person].",
    "Lives up the hill": "Lives up the hill",
  };
  for (const [reason, expected] of Object.entries(cases)) assert.equal(withoutOthers(reason, people), expected);
});

Deno.test("decisions are exported, follow a merge, quote no other person after a split, and are erased", async () => {
  await using talent = await withApplicants();
  const { jobId, ids: [ada, bram], record } = talent;
  await talent.call("move_candidates", { jobId, candidateIds: [ada], stage: "offer" });
  const { decisions } = await record(ada);
  assert.deepEqual((await talent.call("export_candidate", { candidateId: ada })).decisions, decisions);
  await talent.call("merge_candidates", { keepId: bram, mergeId: ada });
  assert.deepEqual((await record(bram)).decisions, decisions);

  const { newCandidate } = await talent.call("split_candidate", { candidateId: bram, filenames: ["0.txt"] });
  assert.deepEqual((await record(newCandidate.id)).decisions, decisions);
  assert.deepEqual((await record(bram)).decisions, []);

  const keepId = newCandidate.id;
  await talent.call("merge_candidates", { keepId, mergeId: bram });
  await talent.call("move_candidates", { jobId, candidateIds: [keepId], stage: "hired" });
  const { newCandidate: again, candidate: rest } = await talent.call("split_candidate", {
    candidateId: keepId,
    filenames: ["0.txt"],
  });
  const [[offer], [hire]] = [(await record(again.id)).decisions, (await record(rest.id)).decisions];
  assert.deepEqual([offer.file, hire.requirements], ["0.txt", undefined]);
  assert.match(hire.noSnapshot, /another person's/);

  await talent.call("erase_candidate", { candidateId: again.id, reason: "Asked" });
  assert.deepEqual(filesHolding(talent.env.TALENT_DATA_DIR, /Quillfeather/i), []);
});

Deno.test("a whole stage is rejected after one question, which counts those whom nobody has opened", async () => {
  await using talent = await withApplicants();
  await using app = invoking(talent);
  const { jobId, ids: [ada, bram, cleo], record } = talent;
  const text = ["Name,Email", ...Array.from({ length: 200 }, (_, i) => `Person Number${i},p${i}@example.com`)].join(
    "\n",
  );
  await talent.call("import_candidates", { jobId, documents: [{ filename: "a.csv", text }] });
  await talent.call("move_candidates", { jobId, candidateIds: [ada], stage: "interview" });
  await talent.call("rank_candidates", { jobId });
  await app.call("get_resume", { candidateId: bram, jobId });
  await talent.call("get_candidate", { candidateId: cleo });

  const refused = [{ minTotal: 40 }, { candidateId: ada }, { jobId: undefined }, { stage: "offer" }, {
    fromStage: "nowhere",
  }];
  for (const args of refused) {
    assert.equal(
      (await talent.attempt("reject_candidate", { jobId, fromStage: "new", ...args })).error,
      "INVALID_PARAMS",
    );
  }
  assert.equal(
    (await talent.attempt("move_candidates", { jobId, fromStage: "new", stage: "withdrawn" })).error,
    "INVALID_PARAMS",
  );

  const result = await talent.call("reject_candidate", { jobId, fromStage: "new", reason: "The post is filled" });
  assert.deepEqual([result.count, talent.questions.length], [202, 1]);
  assert.match(
    talent.questions[0].message,
    /these 202 people.*192 more.*No person has opened 200 of them.\nFor 1 more/s,
  );
  assert.ok(JSON.stringify(result).length < 200);
  assert.deepEqual([(await record(bram)).decisions[0].opened, (await record(cleo)).decisions[0].opened], [
    "resume",
    "record",
  ]);
  const { events } = await talent.call("list_audit_events", { candidateId: cleo });
  assert.ok(events.some(({ tool, outcome }) => tool === "reject_candidate" && outcome === "rejected"));

  const moved = await talent.call("move_candidates", { jobId, fromStage: "rejected", stage: "screening" });
  assert.deepEqual([moved.moved, moved.reopened], [202, 202]);
});

Deno.test("someone who applies while the question is open is not rejected with the stage", async () => {
  await using talent = await withApplicants();
  const { jobId } = talent, { call, attempt } = await talent.connect({ answer: undefined });
  const { confirmationHandle, preview } = await call("reject_candidate", { jobId, fromStage: "new" });
  assert.deepEqual([preview.count, preview.unopened], [3, 3]);
  await talent.importTexts([nurse("Dara Dorsey")], { jobId });
  assert.equal((await attempt("reject_candidate", { jobId, fromStage: "new", confirmationHandle })).success, false);
  assert.equal((await call("get_pipeline", { jobId })).counts.new, 4);
});
