import assert from "node:assert/strict";
import { putTeamVocabulary } from "../../src/features/shared/rules.ts";
import { makeDocx, makePdf, makeZip, utf8 } from "../support/files.ts";
import { engineer, names, nurse, NURSE_ADVERT } from "../support/people.ts";
import { startTalent } from "../support/talent.ts";

const statuses = ({ results }) => results.map(({ status }) => status);
const importing = (talent, ...texts) =>
  talent.call("import_candidates", { documents: texts.map((text, i) => ({ filename: `${i}.txt`, text })) });

Deno.test("a folder is imported whole, each bad file with its cause, and a second import adds nothing", async () => {
  await using talent = await startTalent();
  const { job } = await talent.call("save_job", { text: NURSE_ADVERT });
  await talent.drop("a.pdf", makePdf(nurse("Ada Abara")));
  await talent.drop("agency/b résumé.txt", makeDocx(nurse("Bram Bellini")));
  await talent.drop("c.zip", makeZip({ "in/c.txt": utf8(nurse("Cleo Castell")), "in/empty.txt": utf8("") }));
  await talent.drop("cut.pdf", makePdf(nurse("Dara Dorsey")).slice(0, 60));
  await talent.drop("locked.pdf", makePdf(nurse("Emil Eklund"), { encrypted: true }));
  await talent.drop("tool.exe", "MZ");
  for (const junk of [".DS_Store", "~$cv.docx", "cv.pdf.crdownload"]) await talent.drop(junk, "junk");

  const first = await talent.call("import_candidates", { path: ".", jobId: job.id });
  assert.deepEqual(first.results.map(({ file, status, error }) => [file, error ?? status]), [
    ["a.pdf", "imported"],
    ["agency/b résumé.txt", "imported"],
    ["c.zip/in/c.txt", "imported"],
    ["c.zip/in/empty.txt", "EXTRACTION_FAILED"],
    ["cut.pdf", "EXTRACTION_FAILED"],
    ["locked.pdf", "EXTRACTION_FAILED"],
    ["tool.exe", "UNSUPPORTED_FILE_TYPE"],
  ]);
  assert.deepEqual(first.results.slice(3, 6).map(({ message }) => /empty|damaged|encrypted/.exec(message)[0]), [
    "empty",
    "damaged",
    "encrypted",
  ]);

  const second = await talent.call("import_candidates", { path: ".", jobId: job.id });
  assert.deepEqual(second.counts, { imported: 0, updated: 0, duplicate: 3, needs_review: 0, failed: 4 });
  assert.equal((await talent.call("rank_candidates", { jobId: job.id })).totalMatches, 3);
});

Deno.test("inline documents get one result each, in order, and a hundred always fit in one reply", async () => {
  await using talent = await startTalent();
  const documents = names(100).map((name, i) => ({
    filename: `${'"long" '.repeat(60)}${i}.txt`,
    text: i % 2 ? "" : nurse(name),
  }));
  const result = await talent.call("import_candidates", { documents });
  assert.deepEqual(statuses(result), documents.map(({ text }) => text ? "imported" : "failed"));
  assert.equal(result.hasMore, false);
  assert.ok(JSON.stringify(result).length <= 40_000);
});

Deno.test("a shared contact with a compatible name is one person, whose newest resume is scored and oldest kept", async () => {
  await using talent = await startTalent();
  const result = await importing(
    talent,
    nurse("Robert Farrow", { contact: "rf@example.com\n+1 303 555 0142" }),
    engineer("Bob Farrow", { contact: "RF@example.com\n(303) 555-0142" }),
    engineer("Bob Farrow", { contact: "RF@example.com\n(303) 555-0142" }),
  );
  assert.deepEqual(statuses(result), ["imported", "updated", "duplicate"]);
  assert.equal(new Set(result.results.map(({ candidateId }) => candidateId)).size, 1);
  const { candidate } = await talent.call("get_candidate", { candidateId: result.results[0].candidateId });
  assert.deepEqual([candidate.roles[0].title, candidate.documents.length], ["Backend Engineer", 2]);
});

Deno.test("a cover letter that follows a resume does not take its place", async () => {
  await using talent = await startTalent();
  const letter =
    "Gita Galvez\ngita.galvez@example.com\n\nDear Hiring Manager,\n\nI am writing to apply for the post. Please find my resume attached.\n\nYours sincerely,\nGita Galvez";
  const { results } = await importing(talent, nurse("Gita Galvez"), letter);
  assert.equal(results[0].candidateId, results[1].candidateId);
  const { candidate } = await talent.call("get_candidate", { candidateId: results[0].candidateId });
  assert.equal(candidate.roles[0].title, "Registered Nurse");
});

Deno.test("a name alone, or an agency's address, only suggests a duplicate", async () => {
  await using talent = await startTalent();
  const agency = { contact: "desk@agency.example" };
  const result = await importing(
    talent,
    nurse("Hugo Hollis"),
    nurse("Hugo Hollis", { contact: "hh@example.org" }),
    nurse("Ines Ibarra", agency),
    nurse("Joao Jansen", agency),
    nurse("", agency),
    engineer("", agency),
  );
  assert.deepEqual(statuses(result), [
    "imported",
    "needs_review",
    "imported",
    "needs_review",
    "needs_review",
    "needs_review",
  ]);
  const ids = result.results.map(({ candidateId }) => candidateId);
  assert.equal(new Set(ids).size, 6);
  const { candidate } = await talent.call("get_candidate", { candidateId: ids[0] });
  assert.deepEqual(candidate.possibleDuplicates, [{ candidateId: ids[1], sharing: ["name"] }]);
});

Deno.test("behind an address that hundreds share, the same name only suggests a duplicate", async () => {
  await using talent = await startTalent();
  const [everyone, agency] = [names(200), { contact: "desk@agency.example" }];
  const ids = [];
  for (const half of [everyone.slice(0, 100), everyone.slice(100)]) {
    ids.push(...await talent.importTexts(half.map((name) => nurse(name, agency))));
  }
  assert.equal(new Set(ids).size, 200);
  const { results: [again] } = await importing(talent, engineer(everyone[191], agency));
  assert.deepEqual([again.status, again.message.includes(ids[191])], ["needs_review", true]);
});

Deno.test("two processes that import the same people at once store each once", async () => {
  await using talent = await startTalent();
  const texts = names(30).map((name) => nurse(name));
  const other = await talent.connect();
  const [these, those] = await Promise.all([talent.importTexts(texts), other.importTexts(texts.toReversed())]);
  assert.deepEqual(these, those.toReversed());
  assert.equal((await talent.call("search_candidates")).totalMatches, 30);
});

Deno.test("an import keeps corrections, and `present` stays the day that it first meant", async () => {
  await using talent = await startTalent();
  const text = nurse("Kira Kovacs").replace("Dec 2024", "Present");
  const [candidateId] = await talent.importTexts([text], { asOf: "2020-12-15" });
  await talent.importTexts([text], { asOf: "2026-01-01" });
  assert.equal((await talent.call("get_candidate", { candidateId })).candidate.experienceMonths, 24);

  await talent.call("update_candidate", { candidateId, location: "Leeds, UK", addSkills: ["Phlebotomy"] });
  await talent.importTexts([nurse("Kira Kovacs", { contact: "kira.kovacs@example.com\nAustin, TX" })]);
  const { candidate } = await talent.call("get_candidate", { candidateId });
  assert.equal(candidate.location, "Leeds, UK");
  assert.ok(candidate.skills.some(({ id }) => id === "phlebotomy"));
});

Deno.test("a dry run says what an import would do, and stores nothing", async () => {
  await using talent = await startTalent();
  const documents = [nurse("Lars Lindgren"), engineer("Lars Lindgren"), nurse("Lars Lindgren")].map((text) => ({
    filename: "cv.txt",
    text,
  }));
  const dry = await talent.call("import_candidates", { documents, dryRun: true });
  assert.equal((await talent.call("search_candidates")).totalMatches, 0);
  assert.deepEqual(statuses(dry), statuses(await talent.call("import_candidates", { documents })));
});

Deno.test("NUL and terminal escapes in a resume and its name reach neither the database nor a result", async () => {
  await using talent = await startTalent();
  const documents = [{
    filename: "a\u0000\u001b[2J.txt",
    text: nurse("Mina Moreau", { work: "Triage\u0000 \u001b[31m\u202eand care." }),
  }];
  const { results: [{ candidateId, file }] } = await talent.call("import_candidates", { documents });
  const { text, untrusted } = await talent.call("get_candidate", { candidateId, includeText: true });
  assert.doesNotMatch((file + text).replaceAll("\n", ""), /\p{C}/u);
  assert.ok(untrusted.includes("text") && text.includes("Triage"));
});

Deno.test("a large import, which another thread parses, stores what small ones do, with the team's vocabulary", async () => {
  const texts = names(45).map((name, i) => nurse(name, { work: i % 2 ? "Ran the Halvorn monitor." : "Wound care." }));
  const vocabulary = { skills: [{ name: "Halvorn monitor", aliases: [] }], roles: [] };
  const stored = async (atOnce) => {
    await using talent = await startTalent();
    await talent.call("search_jobs");
    await talent.database.write((db) => putTeamVocabulary(db, { version: "1", vocabulary }));
    for (let from = 0; from < texts.length; from += atOnce) {
      await importing(talent, ...texts.slice(from, from + atOnce));
    }
    assert.equal((await talent.call("search_candidates", { skillIds: ["Halvorn monitor"] })).totalMatches, 22);
    const { db } = talent.database;
    return [
      await db.selectFrom("readings").selectAll().orderBy("candidate_id").execute(),
      await db.selectFrom("features").selectAll().orderBy("serial").execute(),
    ];
  };
  assert.deepEqual(await stored(45), await stored(15));
});

Deno.test("a table saved as a text file is known by its accented headings, wherever its first 4 KB end", async () => {
  await using talent = await startTalent();
  for (const padding of ["", "x"]) {
    const text = `Prénom;Téléphone;Notes\nAda;0113 496 0001;${padding}\nBo;0113 496 0002;${"é".repeat(3000)}\n`;
    const { results } = await talent.call("import_candidates", {
      documents: [{ filename: "export.txt", text }],
      dryRun: true,
    });
    assert.deepEqual(results.map(({ row }) => row), [2, 3]);
  }
});
