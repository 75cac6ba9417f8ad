import assert from "node:assert/strict";
import { join } from "node:path";
import * as fc from "fast-check";
import { talentMcp } from "../support/faults.ts";
import { placesWithMark } from "../support/marked-person.ts";
import { ENGINEER_ADVERT, nurse, NURSE_ADVERT } from "../support/people.ts";
import { ACCEPT, invoking, startTalent } from "../support/talent.ts";

const STAGES = ["screening", "offer", "interview"], VERDICTS = ["met", "not_found", "met"];

/** People who have all applied to one job, each with one of everything, in words that hold their surname. */
async function applicants(names = ["Ada Abara", "Ysolde Quillfeather"]) {
  const talent = await startTalent({ answer: ACCEPT, env: { TALENT_RATE_LIMIT: "0", NOTIFY_SCORE_THRESHOLD: "0" } }),
    { call } = talent;
  const jobId = (await call("save_job", { text: NURSE_ADVERT })).job.id;
  await call("save_template", { name: "hello", subject: "Hello", body: "We have your application." });
  const add = async (name, i = 0) => {
    const word = name.split(" ")[1].toLowerCase();
    await talent.drop(`${word}.txt`, nurse(name));
    const { results: [{ candidateId }] } = await call("import_candidates", {
      jobId,
      files: [`${word}.txt`],
      source: word,
    });
    const application = { jobId, candidateId }, candidateIds = [candidateId];
    await call("move_candidates", { jobId, candidateIds, stage: STAGES[i % 3], note: word });
    await call("update_candidate", { candidateId, note: `Of ${word}`, tags: [word, "nights"], location: word });
    const verdicts = [{ label: "Wound care", status: VERDICTS[i % 3], note: word }];
    await call("update_candidate", { ...application, note: `For the job, ${word}`, verdicts });
    await call("save_interview", { ...application, start: `2099-01-0${i % 9 + 1}T10:00:00Z`, place: word });
    await call("save_review", { ...application, verdict: "yes", comment: word });
    await call("draft_messages", { jobId, candidateIds, template: "hello" });
    await call("save_match_result", { ...application, summary: word });
    await call("send_match_notification", application);
    return candidateId;
  };
  const ids = [];
  for (const [i, name] of names.entries()) ids.push(await add(name, i));
  return Object.assign(talent, {
    jobId,
    ids,
    add,
    merge: (keepId, mergeId) => call("merge_candidates", { keepId, mergeId }),
    split: (candidateId, ...filenames) => call("split_candidate", { candidateId, filenames }),
    /** All that is held on someone, whatever their id. */
    async held(candidateId) {
      const { candidate, corrections, rulings, decisions, selfReported, matchResults, notifications } = await call(
        "export_candidate",
        { candidateId },
      );
      const { activeAt: _, ...record } = candidate;
      const all = {
        ...record,
        corrections,
        rulings,
        decisions,
        selfReported,
        matchResults,
        notified: notifications.length,
      };
      return JSON.parse(JSON.stringify(all).replaceAll(candidateId, "ID"));
    },
  });
}

for (const [kept, named] of [[0, 0], [0, 1], [1, 0], [1, 1]]) {
  Deno.test(`a split gives both back what they had, when ${kept} was kept and ${named} is named`, async () => {
    await using talent = await applicants();
    const { ids, held } = talent, before = await Promise.all(ids.map(held));
    await talent.merge(ids[kept], ids[1 - kept]);
    const { candidate, newCandidate, summary } = await talent.split(ids[kept], before[named].documents[0].filename);
    assert.deepEqual(await held(newCandidate.id), before[named]);
    assert.deepEqual(await held(candidate.id), before[1 - named]);
    assert.deepEqual([newCandidate.id, candidate.id], [ids[named], ids[1 - named]]);
    assert.match(summary, /Nothing was added/);
  });
}

Deno.test("what was made after a merge stays, unless only the other had applied, and the split says so", async () => {
  await using talent = await applicants();
  const { call, jobId, ids: [ada, ysolde], held } = talent;
  const other = (await call("save_job", { text: ENGINEER_ADVERT })).job.id;
  await call("import_candidates", { jobId: other, files: ["quillfeather.txt"] });
  const before = await held(ysolde);
  await talent.merge(ada, ysolde);
  await call("move_candidates", { jobId, candidateIds: [ada], stage: "hired" });
  await call("move_candidates", { jobId: other, candidateIds: [ada], stage: "screening" });
  await call("save_review", { jobId, candidateId: ada, verdict: "no", comment: "Later" });
  await call("update_candidate", { candidateId: ada, note: "Later", tags: ["later"], removeTags: ["nights"] });
  const verdicts = [{ label: "Wound care", status: "as_read" }];
  await call("update_candidate", { candidateId: ada, jobId, verdicts, phone: "555 0100" });

  const { newCandidate: { id }, summary } = await talent.split(ada, "quillfeather.txt");
  assert.ok(summary.includes(`stay with ${ada}: 1 stage change, 1 review, 1 note, 1 tag, 1 correction.`), summary);
  assert.ok(summary.includes(`went to ${id}: 1 stage change.`), summary);
  const [stayed, left] = [await held(ada), await held(id)];
  const stages = ({ applications }) => applications.map(({ stage }) => stage);
  assert.deepEqual([stages(stayed), stages(left)], [["hired"], ["offer", "screening"]]);
  for (const part of ["reviews", "notes", "tags", "rulings", "corrections", "interviews", "messages"]) {
    assert.deepEqual(left[part], before[part], part);
  }
  assert.deepEqual(
    [stayed.reviews.map(({ comment }) => comment), stayed.tags, stayed.rulings, stayed.corrections],
    [["Later"], ["abara", "later"], [], { location: "abara", phone: "555 0100" }],
  );
  assert.doesNotMatch(JSON.stringify(stayed), /quillfeather/i);
});

Deno.test("three who were merged in any order are parted in any order", async () => {
  await using talent = await applicants([]);
  const order = fc.shuffledSubarray([0, 1, 2], { minLength: 3 });
  const rounds = await fc.sample(fc.tuple(order, fc.boolean(), order), { seed: 1, numRuns: 5 });
  for (const [round, [[a, b, c], isPairKept, [first, second, last]]] of rounds.entries()) {
    const ids = [];
    for (const [i, name] of ["Ada Abar", "Bram Bellin", "Cleo Castel"].entries()) {
      ids.push(await talent.add(name + "aeiou"[round], i));
    }
    const before = await Promise.all(ids.map(talent.held)), fileOf = (i) => before[i].documents[0].filename;
    await talent.merge(ids[a], ids[b]);
    const { candidate: { id } } = await (isPairKept ? talent.merge(ids[a], ids[c]) : talent.merge(ids[c], ids[a]));
    const pair = await talent.split(id, fileOf(first), fileOf(second));
    const single = await talent.split(pair.newCandidate.id, fileOf(first));
    assert.deepEqual(
      [single.newCandidate.id, single.candidate.id, pair.candidate.id],
      [first, second, last].map((i) => ids[i]),
    );
    assert.deepEqual(await Promise.all(ids.map(talent.held)), before);
  }
});

Deno.test("a merge is undone with the last resume of a record, and until then nothing shared moves", async () => {
  await using talent = await applicants();
  const { call, jobId, ids: [ada, ysolde], held } = talent;
  const documents = [{ filename: "newer.txt", text: nurse("Ada Abara", { more: "Hobbies\nSailing" }) }];
  await call("import_candidates", { jobId, documents });
  const before = await held(ysolde);
  await talent.merge(ysolde, ada);
  const { newCandidate, summary } = await talent.split(ysolde, "abara.txt");
  assert.match(summary, /merge is not undone/);
  const { reviews, applications } = await held(newCandidate.id);
  assert.deepEqual([reviews, applications.map(({ stage }) => stage)], [[], ["new"]]);
  await talent.split(ysolde, "newer.txt");
  assert.deepEqual(await held(ysolde), before);
});

Deno.test("a split does not bring back a stage that the job has lost", async () => {
  await using talent = await applicants();
  const { call, jobId, ids: [ada, ysolde] } = talent;
  await call("save_job", {
    jobId,
    stages: [{ name: "Phone call", kind: "screening" }, { name: "offer", kind: "offer" }],
  });
  await talent.merge(ysolde, ada);
  await call("save_job", {
    jobId,
    stages: [{ name: "Video call", kind: "screening" }, { name: "offer", kind: "offer" }],
  });
  const { newCandidate } = await talent.split(ysolde, "abara.txt");
  assert.equal((await talent.held(newCandidate.id)).applications[0].stageName, "Video call");
});

for (
  const [kept, named] of [[0, "quillfeather.txt"], [1, "quillfeather.txt"], [0, "abara.txt"], [1, "abara.txt"], [0]]
) {
  Deno.test(`an erasure leaves nothing after a merge into ${kept} and a split of ${named ?? "nothing"}`, async () => {
    await using talent = await applicants(["Ada Abara", "Ysolde Quillfeather", "Cleo Castell"]);
    const { call, ids } = talent;
    await talent.merge(ids[kept], ids[1 - kept]);
    await talent.merge(ids[kept], ids[2]);
    if (named) await talent.split(ids[kept], ...named === "abara.txt" ? [named, "castell.txt"] : [named]);
    const candidateId = ids[named ? 1 : kept];
    await call("erase_candidate", { candidateId, reason: "Asked" });
    assert.deepEqual(await placesWithMark(talent), []);
  });
}

Deno.test("an export has a review that was replaced after a merge, unless the caller may not read reviews", async () => {
  await using talent = await applicants();
  const { jobId, ids: [candidateId] } = talent;
  await talent.merge(...talent.ids);
  await talent.call("save_review", { jobId, candidateId, verdict: "no", comment: "Later" });
  const comments = async ({ call }) =>
    (await call("export_candidate", { candidateId })).mergedRecords.flatMap(({ reviews }) =>
      reviews.map((each) => each.comment)
    );
  assert.deepEqual(await comments(talent), ["abara", "quillfeather"]);
  await using reader = invoking(talent, { id: "local:reader", scopes: ["talent.candidates.read"] });
  assert.deepEqual(await comments(reader), []);
});

Deno.test("an export has what a merge set aside", async () => {
  await using talent = await applicants();
  await talent.merge(...talent.ids);
  const { mergedRecords } = await talent.call("export_candidate", { candidateId: talent.ids[0] });
  assert.deepEqual(
    mergedRecords.map((
      { applications, rulings, corrections },
    ) => [applications[0].stage, rulings[0].status, corrections]),
    [["screening", "met", { location: "abara" }], ["offer", "not_found", { location: "quillfeather" }]],
  );
});

for (const kept of [0, 1]) {
  Deno.test(`a backup of a merge into ${kept} does not bring back the one who was split off and erased`, async () => {
    await using talent = await applicants();
    const { ids, ids: [ada, ysolde] } = talent, file = join(talent.home, "talent.backup");
    const before = await talent.held(ada);
    await talent.merge(ids[kept], ids[1 - kept]);
    await using app = invoking(talent);
    await app.call("backup", { file });
    await talent.split(ids[kept], "quillfeather.txt");
    await talent.call("erase_candidate", { candidateId: ysolde, reason: "Asked" });

    await using restored = await startTalent();
    const { code, stderr } = await talentMcp(["restore", file], { env: restored.env });
    assert.equal(code, 0, stderr);
    const exported = await restored.call("export_candidate", { candidateId: ada });
    assert.doesNotMatch(JSON.stringify(exported), /quillfeather/i);
    assert.deepEqual([exported.candidate.notes, exported.formerIds], [before.notes, []]);
    assert.match((await restored.attempt("get_candidate", { candidateId: ysolde })).message, /There is no candidate/);
    assert.deepEqual(await placesWithMark({ ...restored, results: restored.resumes }), []);
  });
}

for (const named of ["abara.txt", "quillfeather.txt"]) {
  Deno.test(`after a split of ${named}, each one's history is their own and that of the merged record`, async () => {
    await using talent = await applicants();
    const { call, jobId, ids: [ada, ysolde] } = talent;
    await call("score_candidate_fit", { jobId, candidateId: ada });
    await call("get_decision", { jobId, candidateId: ysolde });
    await talent.merge(ada, ysolde);
    await call("get_candidate", { candidateId: ada });
    await talent.split(ada, named);
    await call("score_candidate_fit", { jobId, candidateId: ada });
    const readings = (events) => events.map(({ tool }) => tool).filter((tool) => /^(get|score)_/.test(tool));
    const expected = [["score_candidate_fit", "get_candidate", "score_candidate_fit"], [
      "get_candidate",
      "get_decision",
    ]];
    for (const [i, candidateId] of [ada, ysolde].entries()) {
      assert.deepEqual(readings((await call("export_candidate", { candidateId })).auditEvents), expected[i]);
      assert.deepEqual(readings((await call("list_audit_events", { candidateId })).events), expected[i]);
    }
  });

  Deno.test(`after a split of ${named}, answers go to whom the page showed, unless it showed both as one`, async () => {
    await using talent = await applicants();
    const { call, jobId, ids: [ada, ysolde] } = talent;
    const page = async () => {
      const html = await Deno.readTextFile((await call("export_shortlist", { jobId })).path);
      return { jobMark: /"mark":"(\w+)"/.exec(html)[1], madeAt: /"madeAt":"([^"]+)"/.exec(html)[1] };
    };
    const ofTwo = await page();
    await talent.merge(ada, ysolde);
    const ofOne = await page();
    await talent.split(ada, named);
    const answer = async (from, comments) => {
      const answers = Object.entries(comments)
        .map(([candidateId, comment]) => ({ candidateId, comment, verdict: "yes", at: "2099-01-01T00:00:00.000Z" }));
      const text = JSON.stringify({ talentMcpAnswers: 1, jobId, ...from, reviewer: "Dana", answers });
      return (await call("save_review", { document: { filename: "answers.json", text } })).answers;
    };
    assert.deepEqual((await answer(ofOne, { [ada]: "Either" })).skipped, [{ candidateId: ada, reason: "split" }]);
    await answer(ofTwo, { [ada]: "Ada Abara", [ysolde]: "Ysolde Quillfeather" });
    for (const id of [ada, ysolde]) {
      const { name, reviews } = await talent.held(id);
      assert.equal(reviews.at(-1).comment, name);
    }
  });

  Deno.test(`after a split of ${named}, an erasure finds a copy of a page that showed both as one`, async () => {
    await using talent = await applicants();
    const { call, jobId, ids: [ada, ysolde] } = talent;
    await talent.merge(ada, ysolde);
    await call("update_candidate", { candidateId: ada, name: "Ysolde Quillfeather" });
    await Deno.copyFile((await call("export_shortlist", { jobId })).path, join(talent.results, "copy.html"));
    await call("update_candidate", { candidateId: ada, name: "Ada Abara" });
    await talent.split(ada, named);
    await new Promise((resolve) => setTimeout(resolve, 20));
    const { path } = await call("export_shortlist", { jobId, candidateIds: [ada], format: "csv" });
    await call("erase_candidate", { candidateId: ysolde, reason: "Asked" });
    assert.match(await Deno.readTextFile(path), /Ada Abara/);
    assert.deepEqual(await placesWithMark(talent), []);
  });
}

Deno.test("of two whom an import joined, the id stays with the one who had it alone", async () => {
  await using talent = await applicants(["Ada Abara"]);
  const { call, jobId, ids: [ada] } = talent;
  await call("get_decision", { jobId, candidateId: ada });
  const documents = [{ filename: "other.txt", text: nurse("Ada Abara", { more: "Hobbies\nSailing" }) }];
  await call("import_candidates", { jobId, documents });
  await call("get_candidate", { candidateId: ada });
  const { candidate, newCandidate } = await talent.split(ada, "abara.txt");
  assert.equal(newCandidate.id, ada);
  const { auditEvents, originals, formerIds } = await call("export_candidate", { candidateId: candidate.id });
  assert.deepEqual([originals.map(({ filename }) => filename), formerIds], [["other.txt"], []]);
  assert.deepEqual(auditEvents.map(({ tool }) => tool), ["split_candidate", "get_candidate", "import_candidates"]);
  assert.deepEqual((await talent.held(ada)).notes.map(({ text }) => text), ["Of abara", "For the job, abara"]);
  const { entries } = await call("rank_candidates", { jobId });
  assert.deepEqual(entries.map(({ candidateId }) => candidateId).sort(), [ada, candidate.id].sort());
});

Deno.test("what someone reported of themselves goes with their row", async () => {
  await using talent = await applicants(["Ada Abara"]);
  const text = "Name,Email,Race\nAda Abara,ada.abara@example.com,Asian";
  await talent.call("import_candidates", { documents: [{ filename: "row.csv", text }] });
  const { candidate, newCandidate } = await talent.split(talent.ids[0], "row.csv");
  const [stayed, left] = [await talent.held(candidate.id), await talent.held(newCandidate.id)];
  assert.deepEqual([stayed.selfReported, left.selfReported], [{}, { race: "asian" }]);
});

Deno.test("what two did between merges is theirs again when a third is split off", async () => {
  await using talent = await applicants(["Ada Abara", "Bram Bellini", "Cleo Castell"]);
  const { call, jobId, ids: [ada, bram, cleo], held } = talent;
  await talent.merge(ada, bram);
  await call("move_candidates", { jobId, candidateIds: [ada], stage: "withdrawn" });
  await call("save_review", { jobId, candidateId: ada, verdict: "no", comment: "Between" });
  await call("update_candidate", { candidateId: ada, note: "Between", tags: ["between"], removeTags: ["bellini"] });
  await call("move_candidates", { jobId, candidateIds: [cleo], stage: "hired" });
  const before = [await held(ada), await held(cleo)];
  await talent.merge(ada, cleo);
  const { newCandidate } = await talent.split(ada, "castell.txt");
  assert.deepEqual([await held(ada), await held(newCandidate.id)], before);
});
