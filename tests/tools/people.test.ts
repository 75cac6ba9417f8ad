import assert from "node:assert/strict";
import { engineer, ENGINEER_ADVERT, nurse, NURSE_ADVERT, resumeOf } from "../support/people.ts";
import { ACCEPT, startTalent } from "../support/talent.ts";

const AS_OF = { asOf: "2026-06-30" };
const jobOf = async (talent, text) => (await talent.call("save_job", { text })).job.id;
const ranking = async (talent, jobId, more = {}) => (await talent.call("rank_candidates", { jobId, ...more })).entries;
const upload = async (talent, filename, text, more = {}) =>
  (await talent.call("import_candidates", { documents: [{ filename, text }], ...AS_OF, ...more })).results[0];

Deno.test("two documents are one person only by a personal address or link that nothing contradicts", async (t) => {
  const [phone, link] = ["+44 7700 900123", "linkedin.com/in/r-hale"];
  const cases = [
    ["one address", true, "Robert Hale", "rob@example.com", "Bob Hale", `rob@example.com | ${phone}`],
    ["one link", true, "Robert Hale", `rob@example.com | ${link}`, "Robert Hale", link],
    ["a phone and a name", false, "Robert Hale", phone, "Robert Hale", phone],
    [
      "a phone and two addresses",
      false,
      "Robert Hale",
      `a@example.com | ${phone}`,
      "Robert Hale Jr.",
      `b@example.com | ${phone}`,
    ],
    [
      "a link and two addresses",
      false,
      "Robert Hale",
      `a@example.com | ${link}`,
      "Robert Hale",
      `b@example.com | ${link}`,
    ],
    ["an office's mailbox", false, "Robert Hale", "cv@agency.example", "Robert Hale", "cv@agency.example"],
    ["one address and two names", false, "Robert Hale", "hales@example.com", "Mina Hale", "hales@example.com"],
  ];
  for (const [what, isOne, name, contact, otherName, otherContact] of cases) {
    await t.step(what, async () => {
      await using talent = await startTalent();
      const first = await upload(talent, "a.txt", nurse(name, { contact }));
      const second = await upload(talent, "b.txt", engineer(otherName, { contact: otherContact }));
      assert.equal(first.candidateId === second.candidateId, isOne);
      assert.equal(second.status, isOne ? "updated" : "needs_review");
    });
  }
});

Deno.test("one resume in two formats is one person, even without an address", async () => {
  await using talent = await startTalent();
  const text = nurse("Ada Abara", {
    contact: "+44 7700 900123",
    work: "Cared for patients on a busy ward. ".repeat(6),
  });
  const html = `<html><body>${text.split("\n").map((line) => `<p>${line}</p>`).join("")}</body></html>`;
  assert.equal((await upload(talent, "a.txt", text)).candidateId, (await upload(talent, "a.html", html)).candidateId);
});

Deno.test("the resume whose career reaches latest counts, in either order", async () => {
  const until2015 = resumeOf("Ada Abara", { title: "Cashier", work: "Ran a till.", since: "Jan 2010" }).replace(
    "Dec 2024",
    "Dec 2015",
  );
  const stillAtTheTill = until2015.replace("Dec 2015", "Present");
  const since = `${engineer("Ada Abara")}\nCashier, Birch Stores\nJan 2010 - Dec 2015\nRan a till.`;
  for (const old of [until2015, stillAtTheTill]) {
    for (const order of [[old, since], [since, old]]) {
      await using talent = await startTalent();
      const jobId = await jobOf(talent, ENGINEER_ADVERT);
      for (const text of order) await upload(talent, text === old ? "old.txt" : "new.txt", text, { jobId });
      assert.deepEqual((await ranking(talent, jobId)).map(({ file }) => file), ["new.txt"]);
    }
  }
});

Deno.test("a resume for a second job, or for none, leaves the first application as it was", async () => {
  await using talent = await startTalent();
  const [ward, backend] = [await jobOf(talent, NURSE_ADVERT), await jobOf(talent, ENGINEER_ADVERT)];
  const { candidateId } = await upload(talent, "nurse.txt", nurse("Ada Abara"), { jobId: ward });
  const [before] = await ranking(talent, ward);
  await upload(talent, "engineer.txt", engineer("Ada Abara", { since: "Jan 2021" }), { jobId: backend });
  await upload(talent, "other.txt", resumeOf("Ada Abara", { title: "Cashier", since: "Jan 2023" }));

  for (const server of [talent, await talent.connect()]) {
    for (const pool of ["applicants", "all"]) {
      const { entries, totalMatches } = await server.call("rank_candidates", { jobId: ward, pool });
      assert.deepEqual([totalMatches, entries.map(({ file, total }) => [file, total])], [1, [[
        "nurse.txt",
        before.total,
      ]]]);
    }
  }
  assert.equal((await talent.call("score_candidate_fit", { candidateId, jobId: ward })).total, before.total);
  const [second] = await ranking(talent, backend);
  assert.deepEqual([second.file, second.history.map(({ jobId }) => jobId)], ["engineer.txt", [ward]]);
  await upload(talent, "newer.txt", nurse("Ada Abara", { since: "Jan 2020" }), { jobId: ward });
  assert.equal((await ranking(talent, ward))[0].file, "newer.txt");
});

Deno.test("a split gives each person their own resumes and applications, and the decisions stay with the first", async () => {
  await using talent = await startTalent({ answer: ACCEPT });
  const [ward, backend] = [await jobOf(talent, NURSE_ADVERT), await jobOf(talent, ENGINEER_ADVERT)];
  const { candidateId } = await upload(talent, "father.txt", nurse("Robert Hale"), { jobId: ward });
  await talent.call("reject_candidate", { candidateId, jobId: ward });
  const son = engineer("Robert Hale Jr.", { contact: "robert.hale@example.com" });
  for (const jobId of [ward, backend]) await upload(talent, "son.txt", son, { jobId });
  await talent.call("move_candidates", { jobId: backend, candidateIds: [candidateId], stage: "interview" });

  for (const filenames of [["nobody.txt"], ["father.txt", "#2"]]) {
    assert.equal((await talent.attempt("split_candidate", { candidateId, filenames })).error, "INVALID_PARAMS");
  }
  const { newCandidate } = await talent.call("split_candidate", { candidateId, filenames: ["son.txt"] });
  const standing = async (candidateId) => {
    const { candidate } = await talent.call("get_candidate", { candidateId });
    return candidate.applications.map(({ jobId, stage, file }) => [jobId, stage, file]);
  };
  assert.deepEqual(await standing(candidateId), [[ward, "rejected", "father.txt"]]);
  assert.deepEqual(await standing(newCandidate.id), [[ward, "new", "son.txt"], [backend, "interview", "son.txt"]]);
  await talent.call("erase_candidate", { candidateId, reason: "Asked" });
  assert.equal((await upload(talent, "son.txt", son)).candidateId, newCandidate.id);
  assert.deepEqual((await ranking(talent, ward)).map(({ candidateId }) => candidateId), [newCandidate.id]);
});

Deno.test("a file that grows replaces its earlier reading", async (t) => {
  const whole = nurse("Ada Abara");
  const sheet = "Name,Email\nBram Bellini,bram@example.com\nAda Abara,ada@example.com\n";
  const cases = [
    ["a resume", "a.txt", whole.slice(0, 14), whole, 1],
    ["a sheet", "a.csv", sheet.slice(0, -12), sheet, 2],
  ];
  for (const [what, name, part, all, people] of cases) {
    await t.step(what, async () => {
      await using talent = await startTalent();
      const jobId = await jobOf(talent, NURSE_ADVERT);
      for (const content of [part, all]) {
        await talent.drop(name, content);
        await talent.call("import_candidates", { path: ".", jobId });
      }
      const entries = await ranking(talent, jobId);
      assert.equal(entries.length, people);
      const { candidate } = await talent.call("get_candidate", {
        candidateId: entries.find(({ name }) => name === "Ada Abara").candidateId,
      });
      assert.deepEqual([candidate.documents.length, candidate.email.endsWith("@example.com")], [1, true]);
    });
  }
  await t.step("but another file of the same name is another person", async () => {
    await using talent = await startTalent();
    const ids = [await upload(talent, "cv.txt", whole), await upload(talent, "cv.txt", engineer("Bram Bellini"))];
    assert.deepEqual(ids.map(({ status }) => status), ["imported", "imported"]);
  });
});

Deno.test("a phone number is found however it is written", async () => {
  await using talent = await startTalent();
  const [ada, bram] = await talent.importTexts([
    nurse("Ada Abara", { contact: "+44 7700 900123" }),
    nurse("Bram Bellini", { contact: "(303) 555-0142" }),
  ]);
  const found = async (query) => (await talent.call("search_candidates", { query })).candidates.map(({ id }) => id);
  for (
    const query of ["07700 900123", "+447700900123", '"07700900123"', "0044 (0)7700 900123", "nurse 07700-900-123"]
  ) {
    assert.deepEqual(await found(query), [ada], query);
  }
  for (const query of ["3035550142", "(303) 555-0142", "+1 303.555.0142"]) {
    assert.deepEqual(await found(query), [bram], query);
  }
  assert.deepEqual(await found("2019 2024"), [bram, ada]);
});

Deno.test("those who are out are not ranked, exported or announced, and a new resume of theirs is listed", async () => {
  await using talent = await startTalent({ answer: ACCEPT, env: { NOTIFY_SCORE_THRESHOLD: "1" } });
  const jobId = await jobOf(talent, NURSE_ADVERT);
  const [ada, bram, cleo] = await talent.importTexts(
    ["Ada Abara", "Bram Bellini", "Cleo Castell"].map((name) => nurse(name)),
    { jobId },
  );
  for (const candidateId of [ada, bram, cleo]) await talent.call("save_match_result", { jobId, candidateId });
  await talent.call("reject_candidate", { candidateId: ada, jobId });
  await talent.call("move_candidates", { jobId, candidateIds: [bram], stage: "withdrawn" });

  const ids = async (more) => (await ranking(talent, jobId, more)).map(({ candidateId }) => candidateId);
  assert.deepEqual([await ids(), await ids({ pool: "all" }), await ids({ stages: ["rejected"] })], [[cleo], [cleo], [
    ada,
  ]]);
  for (const [asked, name] of [[{}, "Cleo"], [{ stages: ["withdrawn"] }, "Bram"], [{ candidateIds: [ada] }, "Ada"]]) {
    const { uri } = await talent.call("export_shortlist", { jobId, format: "csv", ...asked });
    assert.deepEqual((await talent.client.readResource({ uri })).contents[0].text.match(/Ada|Bram|Cleo/g), [name]);
  }
  assert.deepEqual((await talent.call("watch_directory", { jobId })).awaitingNotification, [cleo]);
  assert.equal(
    (await talent.attempt("send_match_notification", { jobId, candidateId: ada })).error,
    "APPLICATION_ENDED",
  );

  const reapplied = async () =>
    (await talent.call("get_pipeline", { jobId })).reapplied.map(({ candidateId }) => candidateId);
  await upload(talent, "same.txt", nurse("Ada Abara"), { jobId });
  assert.deepEqual(await reapplied(), []);
  assert.match(
    (await upload(talent, "new.txt", nurse("Ada Abara", { since: "Jan 2018" }), { jobId })).message,
    /reapplied/,
  );
  assert.deepEqual(await reapplied(), [ada]);
  await talent.call("move_candidates", { jobId, candidateIds: [ada], stage: "screening" });
  assert.deepEqual(await reapplied(), []);
});

Deno.test("closing lists who is in progress, and a closed job takes nobody until it is reopened", async () => {
  await using talent = await startTalent();
  const advert = { text: NURSE_ADVERT, reference: "icu" };
  const jobId = (await talent.call("save_job", advert)).job.id;
  const [[ada], [bram]] = [
    await talent.importTexts([nurse("Ada Abara")], { jobId }),
    await talent.importTexts([nurse("Bram Bellini")]),
  ];
  const { stillOpen } = await talent.call("save_job", { jobId, status: "closed" });
  assert.deepEqual(stillOpen, [{ candidateId: ada, name: "Ada Abara", stage: "new" }]);
  const refused = {
    save_job: advert,
    import_candidates: { jobId, documents: [{ text: nurse("Cleo Castell") }] },
    watch_directory: { jobId },
    save_match_result: { jobId, candidateId: bram },
    move_candidates: { jobId, candidateIds: [bram], stage: "screening" },
    bulk_score_shortlist: { jobId, candidateIds: [bram] },
  };
  for (const [tool, args] of Object.entries(refused)) {
    const { error, message } = await talent.attempt(tool, args);
    assert.deepEqual([error, /status open/.test(message)], ["JOB_CLOSED", true], tool);
  }
  await talent.call("move_candidates", { jobId, candidateIds: [ada], stage: "hired" });
  await talent.call("save_job", { jobId, status: "open" });
  assert.equal((await talent.call("save_job", advert)).job.id, jobId);
});

Deno.test("a ranking is filtered, tried with other corrections, and follows a person's rulings", async () => {
  await using talent = await startTalent();
  const jobId = await jobOf(talent, NURSE_ADVERT);
  const [ada, bram] = await talent.importTexts([
    nurse("Ada Abara"),
    resumeOf("Bram Bellini", { more: "Certifications\nRN license\n\nSkills\nWound care, Dialysis" }),
  ], { jobId });
  const rank = (more) => talent.call("rank_candidates", { jobId, ...more });
  const ids = async (more) => (await rank(more)).entries.map(({ candidateId }) => candidateId);
  const plain = await rank();
  const [label] = plain.entries[1].missingRequired;
  assert.deepEqual(plain.entries.map(({ missingRequired }) => missingRequired.length), [0, 1]);
  assert.deepEqual(
    [plain.excludedBy, (await rank({ mustMeet: [label] })).excludedBy],
    Array(2).fill([{ label, count: 1 }]),
  );
  assert.deepEqual([
    await ids({ mustMeet: [label] }),
    await ids({ minTotal: plain.entries[0].total }),
    await ids({ query: "dialysis" }),
  ], [[ada], [ada], [bram]]);
  assert.equal((await talent.attempt("rank_candidates", { jobId, mustMeet: ["Juggling"] })).error, "INVALID_PARAMS");

  const tried = await rank({ whatIf: { requiredSkills: ["Dialysis"] } });
  assert.deepEqual(tried.entries.map(({ candidateId, previousRank }) => [candidateId, previousRank]), [[bram, 2], [
    ada,
    1,
  ]]);
  assert.deepEqual(await rank(), plain);

  await talent.call("update_candidate", {
    candidateId: bram,
    jobId,
    verdicts: [{ label, status: "met", note: "Saw the card" }],
  });
  const { requirements, total } = await talent.call("score_candidate_fit", { candidateId: bram, jobId });
  const { status, overriddenBy, detail } = requirements.find((each) => each.label === label);
  assert.deepEqual([status, overriddenBy.startsWith("local:"), detail], ["met", true, "Saw the card"]);
  assert.deepEqual((await rank({ mustMeet: [label] })).entries.map((each) => [each.candidateId, each.total])[0], [
    bram,
    total,
  ]);
  await talent.call("update_candidate", { candidateId: bram, verdicts: [{ label, status: "as_read" }] });
  assert.deepEqual(await rank(), plain);
});

Deno.test("a correction of education keeps its dates, and only a new end awards an unfinished degree", async () => {
  await using talent = await startTalent();
  const jobId = await jobOf(talent, "Accountant\n\nRequirements\n- Master's degree\n- Excel");
  const { candidateId } = await upload(
    talent,
    "jo.txt",
    "Jo Example\njo@example.com\n\nExperience\nAccountant, Elm Ltd, 2019 - 2024\n\nEducation\n" +
      "MSc Accounting, Elm University, 2024 - Present\nBSc Accounting, Oak University, 2018",
  );
  const educationOf = async () => (await talent.call("get_candidate", { candidateId })).candidate.education;
  async function statusAfter(...education) {
    await talent.call("update_candidate", { candidateId, education });
    const { requirements } = await talent.call("score_candidate_fit", { jobId, candidateId });
    return requirements.find(({ label }) => /degree/.test(label)).status;
  }
  const [master, bachelor] = await educationOf(), mended = { ...bachelor, institution: "Fell University" };
  assert.equal(await statusAfter(master, mended), "partial");
  assert.deepEqual(await educationOf(), [{ ...master, start: "2024", end: "present" }, mended]);
  assert.equal(await statusAfter({ degree: master.degree }, mended), "partial");
  assert.equal(await statusAfter({ ...master, end: "2026-05" }, mended), "met");
});
