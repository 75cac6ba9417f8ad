import assert from "node:assert/strict";
import { makeDocx, makePdf } from "../support/files.ts";
import { emailOf, engineer, nurse, NURSE_ADVERT } from "../support/people.ts";
import { ACCEPT, invoking, startTalent } from "../support/talent.ts";

const page = (text, size = 16) =>
  text.split("\n").map((line, i) => ({ text: line, y: 60 + i * 18, size: i === 0 ? size : 10 })).filter(({ text }) =>
    text
  );
const upload = (filename, bytes) => ({ filename, base64: Buffer.from(bytes).toString("base64") });
const letterBy = (name) =>
  `Jo Reed\nAlder Hospital\njo.reed@alder.example\nBoulder, CO\n\nDear Ms Reed,\n\nI am skilled in wound care.\n` +
  `I sail a catamaran.\n\nYours sincerely,\n${name}`;

async function importing(talent, documents, options = {}) {
  const { results } = await talent.call("import_candidates", { documents, asOf: "2026-06-30", ...options });
  const people = [];
  for (const candidateId of new Set(results.map((result) => result.candidateId))) {
    people.push((await talent.call("get_candidate", { candidateId })).candidate);
  }
  return { results, people };
}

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

Deno.test("several people in one PDF each get their own pages, and nobody else's", async () => {
  await using talent = await startTalent({ answer: ACCEPT });
  await using app = invoking(talent);
  const bundle = upload(
    "export.pdf",
    makePdf([
      page("Applicants\nAda Abara\nBram Bellini\nCleo Castell"),
      page(nurse("Ada Abara")),
      page("Education\nBachelor of Science in Nursing, Hill University, 2018", 10),
      [],
      page(letterBy("Bram Bellini"), 10),
      page(engineer("Bram Bellini")),
      page(nurse("Cleo Castell", { contact: "Denver, CO" })),
    ]),
  );
  const { results, people } = await importing(talent, [bundle]);
  assert.deepEqual(
    results.map(({ file }, i) => [file, people[i].name, people[i].education.length]),
    [
      ["export.pdf/pages 2-4.pdf", "Ada Abara", 1],
      ["export.pdf/pages 5-6.pdf", "Bram Bellini", 0],
      ["export.pdf/page 7.pdf", "Cleo Castell", 0],
    ],
  );
  await talent.drop(
    "his.pdf",
    Buffer.from((await app.call("get_original", { candidateId: people[1].id, number: 1 })).base64, "base64"),
  );
  const { text } = await talent.call("read_resume", { filePath: "his.pdf" });
  assert.match(text, /catamaran[^]*PostgreSQL/);
  assert.doesNotMatch(text, /Abara|Castell/);

  await talent.call("erase_candidate", { candidateId: people[0].id, reason: "She asked." });
  const again = await talent.call("import_candidates", { documents: [bundle] });
  assert.deepEqual([again.counts.duplicate, again.counts.imported, again.skippedAsErased], [2, 0, 1]);
});

Deno.test("resumes from one template are told apart, even with no name set as a title", async () => {
  await using talent = await startTalent();
  const names = ["Ada Abara", "Bram Bellini", "Cleo Castell"];
  const { people } = await importing(talent, [upload("all.pdf", makePdf(names.map((name) => page(nurse(name), 10))))]);
  assert.deepEqual(
    people.map(({ name, experienceMonths }) => [name, experienceMonths]),
    names.map((name) => [name, 72]),
  );
});

Deno.test("one person's long resume stays whole", async () => {
  await using talent = await startTalent();
  const role = "Registered Nurse\nJan 2010 - Dec 2014\nCared for patients.\n\nEducation\nBSN, Hill University, 2009";
  const laterPages = [
    `Ada Abara\n${emailOf("Ada Abara")}\n\nExperience\n${role}`,
    "Supervisor: Jo Reed\njo.reed@alder.example\n\nVolunteer experience\nNurse, Red Tent\n2010 - 2012",
    `Morgan Stanley\n${role}`,
    `References\nJo Reed\njo.reed@alder.example\n303 555 0101\n\nEducation\nBSN, Hill University, 2009`,
    "Jo Reed\nWard Manager, Alder Group\njo.reed@alder.example\n303 555 0101",
    "Jo Reed\njo.reed@alder.example\n\nTo whom it may concern,\nI managed Ada from 2019 to 2024.\n\nSincerely,\nJo Reed",
  ];
  for (const later of laterPages) {
    const documents = [upload("cv.pdf", makePdf([page(nurse("Ada Abara")), page(later)]))];
    const { results } = await talent.call("import_candidates", { documents, dryRun: true });
    assert.deepEqual(results.map(({ file }) => file), ["cv.pdf"], later);
  }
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

Deno.test("a person's PDF does not carry what another's page draws from resources that they share", async () => {
  const drawn = (name) =>
    `BT /F 10 Tf 14 TL 50 700 Td ${nurse(name).split("\n").map((line) => `(${line}) '`).join(" ")} ET`;
  const stream = (entries, data) => `<<${entries}/Length ${data.length}>>\nstream\n${data}\nendstream`;
  const form = (name) => stream("/Subtype/Form/BBox[0 0 612 792]/Resources<</Font<</F 6 0 R>>>>", drawn(name));
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    "<</Type/Pages/Kids[3 0 R 4 0 R]/Count 2>>",
    ...[7, 8].map((own) => `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources 5 0 R/Contents ${own} 0 R>>`),
    "<</XObject<</A 9 0 R/B 10 0 R>>>>",
    "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    ...["/A Do", "/B Do"].map((data) => stream("", data)),
    ...["Ada Abara", "Bram Bellini"].map(form),
  ];
  const pdf = `%PDF-1.4\n${
    objects.map((each, i) => `${i + 1} 0 obj\n${each}\nendobj\n`).join("")
  }trailer<</Root 1 0 R>>`;
  await using talent = await startTalent();
  await using app = invoking(talent);
  const { people } = await importing(talent, [upload("merged.pdf", pdf)]);
  assert.deepEqual(people.map(({ name }) => name), ["Ada Abara", "Bram Bellini"]);
  const { base64 } = await app.call("get_original", { candidateId: people[0].id, number: 1 });
  assert.equal(atob(base64).match(/\/Subtype ?\/Form/g).length, 1);
});
