import * as fc from "fast-check";
import { zipSync } from "fflate";
import assert from "node:assert/strict";
import { utf8 } from "../support/files.ts";
import { fuzzing } from "../support/fuzz.ts";
import { emailOf, engineer, ENGINEER_ADVERT, nurse, NURSE_ADVERT } from "../support/people.ts";
import { ACCEPT, startTalent } from "../support/talent.ts";

const letter = (signer, { head = "", says = "I sail a catamaran." } = {}) =>
  `${head}Dear Ms Reed,\n\nI would like to apply. ${says}${signer ? `\n\nYours sincerely,\n${signer}` : ""}`;
const file = (filename, text) => ({ filename, text });

const ADA = file("ada.txt", nurse("Ada Abara")), FROM_ADA = file("letter.txt", letter("Ada Abara"));
const OTHER_ADA = file("other.txt", engineer("Ada Abara", { contact: "aa@example.net" }));

async function withJob(options) {
  const talent = await startTalent(options);
  const jobId = (await talent.call("save_job", { text: NURSE_ADVERT })).job.id;
  const send = async (documents, more = { jobId }) =>
    (await talent.call("import_candidates", { documents, asOf: "2026-06-30", ...more })).results;
  return { ...talent, jobId, send };
}

/** Everyone in the pool, as the names of their files. */
async function people(talent) {
  const all = [];
  for (const { id } of (await talent.call("search_candidates", {})).candidates) {
    const { candidate } = await talent.call("get_candidate", { candidateId: id });
    all.push(candidate.documents.map(({ filename }) => filename).sort().join(" + "));
  }
  return all.sort();
}

Deno.test("a letter that came before its resume joins it, and leaves no second application", async () => {
  await using talent = await withJob();
  const { jobId } = talent, [early] = await talent.send([FROM_ADA]);
  const [planned] = await talent.send([ADA], { jobId, dryRun: true }), [resume] = await talent.send([ADA]);
  for (const { status, message } of [planned, resume]) assert.deepEqual([status, message], ["imported", undefined]);
  assert.deepEqual(await people(talent), ["ada.txt + letter.txt"]);
  const { entries } = await talent.call("rank_candidates", { jobId });
  assert.deepEqual(entries.map(({ candidateId }) => candidateId), [resume.candidateId]);
  const found = await talent.call("search_candidates", { query: "catamaran" });
  assert.deepEqual(found.candidates.map(({ id }) => id), [resume.candidateId]);
  const gone = await talent.attempt("get_candidate", { candidateId: early.candidateId });
  assert.match(gone.message, new RegExp(`merged into ${resume.candidateId}`));
});

Deno.test("a namesake takes a letter out of the first resume's record, whose stage stays", async () => {
  await using talent = await withJob();
  const { jobId } = talent, [{ candidateId }] = await talent.send([ADA, FROM_ADA]);
  await talent.call("move_candidates", { jobId, candidateIds: [candidateId], stage: "interview" });
  const [namesake] = await talent.send([OTHER_ADA]);
  assert.match(namesake.message, /record of its own/);
  assert.deepEqual(await people(talent), ["ada.txt", "letter.txt", "other.txt"]);
  const { entries } = await talent.call("rank_candidates", { jobId });
  assert.deepEqual(entries.map((each) => [each.candidateId === candidateId, each.stage]).sort(), [
    [false, "new"],
    [false, "new"],
    [true, "interview"],
  ]);
  const found = await talent.call("search_candidates", { query: "catamaran" });
  assert.deepEqual(found.candidates.map(({ id }) => id === candidateId), [false]);
});

Deno.test("a letter joins no resume that came for another job, or for none", async () => {
  await using talent = await withJob();
  const other = (await talent.call("save_job", { text: ENGINEER_ADVERT })).job.id;
  await talent.send([FROM_ADA]);
  await talent.send([ADA], { jobId: other });
  await talent.send([OTHER_ADA], {});
  assert.deepEqual(await people(talent), ["ada.txt", "letter.txt", "other.txt"]);
});

Deno.test("what a recruiter decided about a letter stands", async () => {
  const decisions = {
    async rejected(talent, candidateId) {
      await talent.call("reject_candidate", { jobId: talent.jobId, candidateId, reason: "No resume." });
      const [{ message }] = await talent.send([ADA]);
      assert.match(message, new RegExp(`same name as ${candidateId}`));
      return ["ada.txt", "letter.txt"];
    },
    async split(talent) {
      const { jobId } = talent, [{ candidateId }] = await talent.send([ADA]);
      await talent.call("move_candidates", { jobId, candidateIds: [candidateId], stage: "interview" });
      await talent.call("split_candidate", { candidateId, filenames: ["letter.txt"] });
      await talent.send([ADA]);
      const { entries } = await talent.call("rank_candidates", { jobId, stages: ["interview"] });
      assert.deepEqual(entries.map((each) => each.candidateId), [candidateId]);
      return ["ada.txt", "letter.txt"];
    },
    async merged(talent, keepId) {
      const [{ candidateId: mergeId }] = await talent.send([ADA, OTHER_ADA]);
      await talent.call("merge_candidates", { keepId, mergeId });
      await talent.send([file("third.txt", nurse("Ada Abara", { contact: "abara@example.org" }))]);
      return ["ada.txt + letter.txt", "other.txt", "third.txt"];
    },
  };
  for (const [name, decide] of Object.entries(decisions)) {
    await using talent = await withJob({ answer: ACCEPT });
    const expected = await decide(talent, (await talent.send([FROM_ADA]))[0].candidateId);
    assert.deepEqual(await people(talent), expected, name);
  }
});

Deno.test("two archives of one name each keep their unsigned letter", async () => {
  await using talent = await withJob();
  for (const name of ["Ada Abara", "Bram Bellini"]) {
    const bytes = zipSync({ "cv.txt": utf8(nurse(name)), "letter.txt": utf8(letter("", { says: `I am ${name}.` })) });
    await talent.send([{ filename: "my.zip", base64: Buffer.from(bytes).toString("base64") }]);
  }
  assert.deepEqual(await people(talent), Array(2).fill("my.zip/cv.txt + my.zip/letter.txt"));
});

Deno.test("the number that a browser gives a download ties no letter to a resume", async () => {
  await using talent = await withJob();
  await talent.send([file("resume (1).txt", nurse("Ada Abara")), file("letter (1).txt", letter(""))]);
  assert.deepEqual(await people(talent), ["letter (1).txt", "resume (1).txt"]);
});

const NAMES = ["Ada Abara", "Ada Abara", "Ada Bellini", "Bram Bellini"];

const files = fc.array(
  fc.record({
    author: fc.nat(NAMES.length - 1),
    kind: fc.constantFrom("resume", "resume", "resume", "signed", "signed", "first name", "unsigned", "with address"),
    folder: fc.constantFrom("", "", "a/", "b/"),
    isNamed: fc.boolean(),
  }),
  { minLength: 3, maxLength: 8 },
).map((all) =>
  all.map(({ author, kind, folder, isNamed }, i) => {
    const name = NAMES[author], contact = emailOf(`${name} ${author}`), says = `I have ${i + 2} boats.`;
    const text = {
      "resume": nurse(name, { contact, work: `Cared for ${i + 2} patients.` }),
      "signed": letter(name, { says }),
      "first name": letter(name.split(" ")[0], { says }),
      "unsigned": letter("", { says }),
      "with address": letter(name, { says, head: `${name}\n${contact}\n\n` }),
    }[kind];
    const stem = `${kind === "resume" ? "cv" : "letter"} ${isNamed ? `no${author}` : `file${i}`}`;
    return { ...file(`${folder}${stem}${"_".repeat(i)}.txt`, text), author, kind };
  })
);

Deno.test("resumes and letters give the same people in any order and any batches", async () => {
  const cases = files.chain((all) =>
    fc.record({
      all: fc.constant(all),
      order: fc.shuffledSubarray(all, { minLength: all.length }),
      cuts: fc.array(fc.boolean(), { minLength: all.length, maxLength: all.length }),
      hasJob: fc.boolean(),
    })
  );
  await fc.assert(
    fc.asyncProperty(cases, async ({ all, order, cuts, hasJob }) => {
      const outcome = async (batches) => {
        await using talent = await withJob();
        for (const batch of batches) {
          await talent.send(batch.map(({ filename, text }) => file(filename, text)), hasJob ? undefined : {});
        }
        const found = await people(talent), { entries } = await talent.call("rank_candidates", { jobId: talent.jobId });
        assert.equal(entries.length, hasJob ? found.length : 0);
        return found;
      };
      const batches = [];
      for (const [i, each] of order.entries()) cuts[i] || i === 0 ? batches.push([each]) : batches.at(-1).push(each);
      const together = await outcome([all]);
      assert.deepEqual(await outcome(batches), together);
      for (const person of together) {
        const own = all.filter(({ filename }) => person.split(" + ").includes(filename));
        const known = own.filter(({ kind }) => kind === "resume" || kind === "with address");
        assert.ok(new Set(known.map(({ author }) => author)).size <= 1, person);
        const named = own.filter(({ kind }) => kind !== "unsigned" && kind !== "first name");
        assert.ok(new Set(named.map(({ author }) => NAMES[author])).size <= 1, person);
      }
    }),
    fuzzing(30),
  );
});
