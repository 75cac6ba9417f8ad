import assert from "node:assert/strict";
import { importing, letterBy, page, upload } from "../support/bundles.ts";
import { makeDocx, makePdf } from "../support/files.ts";
import { emailOf, engineer, nurse, NURSE_ADVERT } from "../support/people.ts";
import { startTalent } from "../support/talent.ts";

Deno.test("a letter in one file with the resume is searched, and moves no score", async () => {
  await using talent = await startTalent();
  const jobId = (await talent.call("save_job", { text: NURSE_ADVERT })).job.id;
  const { people } = await importing(talent, [
    upload("plain.pdf", makePdf([page(nurse("Ada Abara"))])),
    upload("before.pdf", makePdf([page(letterBy("Bram Bellini"), 10), page(nurse("Bram Bellini"))])),
    upload("after.pdf", makePdf([page(nurse("Cleo Castell")), page(letterBy("Cleo Castell"), 10)])),
    upload("before.docx", makeDocx(`${letterBy("Dara Dorsey")}\n\n${nurse("Dara Dorsey")}`)),
    upload("unsigned.txt", `Cover letter\nI am skilled in wound care.\n\n${nurse("Emil Eklund")}`),
  ], { jobId });
  const names = ["Ada Abara", "Bram Bellini", "Cleo Castell", "Dara Dorsey", "Emil Eklund"];
  assert.deepEqual(
    people.map(({ name, email, location }) => [name, email, location]),
    names.map((name) => [name, emailOf(name), undefined]),
  );
  const { entries: ranking } = await talent.call("rank_candidates", { jobId });
  assert.equal(new Set(ranking.map(({ total }) => total)).size, 1);
  assert.equal((await talent.call("search_candidates", { query: "catamaran" })).candidates.length, 3);
});

Deno.test("a letter without contacts joins the resume that it came with, unless two people could have written it", async () => {
  await using talent = await startTalent();
  const jobId = (await talent.call("save_job", { text: NURSE_ADVERT })).job.id;
  const { people } = await importing(talent, [
    upload("1.docx", makeDocx(letterBy("Ada Abara"))),
    upload("2.txt", nurse("Ada Abara")),
    upload("Bellini cover letter.txt", "Dear Sir,\n\nI would like to apply."),
    upload("Bellini_CV.txt", nurse("Bram Bellini")),
    upload("3.txt", nurse("Cleo Castell")),
    upload("4.txt", engineer("Cleo Castell", { contact: "cc@example.net" })),
    upload("5.txt", letterBy("Cleo Castell")),
    upload("6.txt", nurse("Dara Dorsey")),
  ], { jobId });
  assert.deepEqual(
    people.map(({ documents }) => documents.map(({ kind, filename }) => `${kind} ${filename}`).join(", ")),
    [
      "resume 2.txt, letter 1.docx",
      "resume Bellini_CV.txt, letter Bellini cover letter.txt",
      "resume 3.txt",
      "resume 4.txt",
      "resume 6.txt",
      "letter 5.txt",
    ],
  );
  assert.equal(people[0].location, undefined);
  const later = await importing(talent, [upload("7.txt", letterBy("Dara Dorsey"))], { jobId });
  assert.equal(later.people[0].id, people[4].id);
});
