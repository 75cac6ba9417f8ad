/** What a sheet says beyond contacts: stages, experience, links, and the answers to a form. */
import assert from "node:assert/strict";
import * as sheetJs from "@e965/xlsx";
import { nurse, NURSE_ADVERT } from "../support/people.ts";
import { startTalent } from "../support/talent.ts";

async function withSheet(talent, lines) {
  const jobId = (await talent.call("save_job", { text: NURSE_ADVERT })).job.id;
  const documents = [{ filename: "export.csv", text: lines.join("\n") }];
  const { results, sheets: [sheet] } = await talent.call("import_candidates", { documents, jobId });
  const people = [];
  for (const { candidateId } of results) people.push((await talent.call("get_candidate", { candidateId })).candidate);
  return { jobId, sheet, people };
}

Deno.test("people who are out keep how far they came, and an unknown stage keeps its words", async () => {
  await using talent = await startTalent();
  const { jobId, sheet, people } = await withSheet(talent, [
    "Name,Stage,Archive Reason",
    "Ada Abara,Offer,Compensation",
    "Bram Bellini,Offer declined,",
    "Cleo Castell,Parked,",
    "Dara Dorsey,Panel debrief,",
  ]);
  const histories = people.map(({ applications: [{ history }] }) => history);
  assert.deepEqual(histories.map((history) => history.map(({ stage }) => stage)), [
    ["offer", "rejected"],
    ["offer", "withdrawn"],
    ["new"],
    ["new"],
  ]);
  assert.match(histories[0][1].note, /"Offer", "Compensation"/);
  assert.match(histories[2][0].note, /"Parked"/);
  assert.match(sheet.notes.join(), /^Rows 4, 5: each of "Parked", "Panel debrief" is no stage/);
  const offer = (await talent.call("get_report", { kind: "funnel", jobId })).rows.find(({ stage }) =>
    stage === "offer"
  );
  assert.deepEqual([offer.reached, offer.current, offer.medianDaysInStage], [2, 0, undefined]);
});

Deno.test("a length of experience that cannot be read is unknown, and the result says so", async () => {
  await using talent = await startTalent();
  const { sheet, people } = await withSheet(talent, ["Name,Years", "Ada Abara,#DIV/0!", "Bram Bellini,1.5E+01"]);
  assert.deepEqual(people.map(({ experienceMonths }) => experienceMonths), [undefined, 180]);
  assert.match(sheet.notes.join(), /^Row 2: "#DIV\/0!" is no length of experience/);
});

Deno.test("XLS and ODS files are imported, with the address behind a link", async () => {
  await using talent = await startTalent();
  for (const [bookType, name] of [["xls", "Ada"], ["ods", "Bram"]]) {
    const link = { t: "s", v: "Write", l: { Target: `mailto:${name}@example.com` } };
    const book = sheetJs.utils.book_new(sheetJs.utils.aoa_to_sheet([["Name", "Email"], [`${name} Abara`, link]]));
    const documents = [{ filename: `people.${bookType}`, base64: sheetJs.write(book, { bookType, type: "base64" }) }];
    const { results: [{ candidateId }] } = await talent.call("import_candidates", { documents });
    assert.equal(
      (await talent.call("get_candidate", { candidateId })).candidate.email,
      `${name.toLowerCase()}@example.com`,
    );
  }
});

const FORM = [
  "Your name,Your e-mail address,Position,Do you have the right to work in the UK?,Forklift ticket?,Which shifts suit you?",
  'Ada Abara,ada.abara@example.com,Porter,"No, I need a visa",Yes,"Twilights, Weekends"',
  "Bram Bellini,bram@example.com,Porter,Yes,No,No preference",
];

Deno.test("answers are shown and found, also beside a resume, and a question is found only by a yes", async () => {
  await using talent = await startTalent();
  await talent.importTexts([nurse("Ada Abara")]);
  const { people: [ada] } = await withSheet(talent, FORM);
  assert.equal(ada.otherColumns["Which shifts suit you?"], "Twilights, Weekends");
  const found = async (query) => (await talent.call("search_candidates", { query })).candidates.map(({ name }) => name);
  assert.deepEqual(
    [await found("twilights"), await found("forklift"), await found("preference"), await found("porter")],
    [["Ada Abara"], ["Ada Abara"], ["Bram Bellini"], []],
  );
});

Deno.test("a flagged answer shows in the ranking, and moves no score and no stage", async () => {
  await using talent = await startTalent();
  const { jobId } = await withSheet(talent, FORM);
  const ranking = async () => (await talent.call("rank_candidates", { jobId })).entries;
  const before = await ranking();
  const flagAnswers = [{ question: "Right to work", answer: "no" }, { question: "shifts", answer: "No" }];
  await talent.call("save_job", { jobId, flagAnswers });
  await talent.call("save_job", { jobId, status: "open" });
  assert.deepEqual((await talent.call("get_job", { jobId })).job.flagAnswers, flagAnswers);

  const after = await ranking();
  assert.deepEqual(Object.fromEntries(after.map(({ name, flaggedAnswers }) => [name, flaggedAnswers])), {
    "Ada Abara": [{ question: "Do you have the right to work in the UK?", answer: "No, I need a visa" }],
    "Bram Bellini": undefined,
  });
  assert.deepEqual(after.map(({ flaggedAnswers: _, ...entry }) => entry), before);
  await talent.call("save_job", { jobId, flagAnswers: [] });
  assert.deepEqual(await ranking(), before);
});
