import assert from "node:assert/strict";
import { makeXlsx, utf8 } from "../support/files.ts";
import { names, nurse, NURSE_ADVERT } from "../support/people.ts";
import { startTalent } from "../support/talent.ts";

const upload = (bytes, filename = "export.csv") => [{ filename, base64: Buffer.from(bytes).toString("base64") }];
const csv = (rows, separator = ",") => rows.map((row) => row.map((cell) => `"${cell}"`).join(separator)).join("\r\n");

const INDEED = [
  [
    "name",
    "email",
    "phone",
    "status",
    "candidate location",
    "relevant experience",
    "job title",
    "date",
    "interest level",
    "source",
  ],
  [
    "Zoë Abara",
    "zoe@example.com",
    "'+1 303 555 0101",
    "Interviewing",
    "Denver, CO",
    "ICU Nurse",
    "Night Nurse",
    "1/13/2026",
    "Yes",
    "Indeed",
  ],
  ["Bram Bellini", "bram@example.com", "", "Awaiting Review", "", "", "Night Nurse", "2/1/2026", "", "Referral"],
];

async function imported(talent, args) {
  const { results } = await talent.call("import_candidates", args);
  return await Promise.all(
    results.map(async ({ candidateId }) => (await talent.call("get_candidate", { candidateId })).candidate),
  );
}

Deno.test("an export gives people with their stage, date, source and unknown columns", async () => {
  await using talent = await startTalent();
  const { job } = await talent.call("save_job", { text: NURSE_ADVERT });
  const [zoe, bram] = await imported(talent, { documents: upload(utf8(csv(INDEED))), jobId: job.id });
  assert.deepEqual([zoe.name, zoe.phone, zoe.location], ["Zoë Abara", "+1 303 555 0101", "Denver, CO"]);
  assert.equal(zoe.otherColumns["interest level"], "Yes");
  assert.deepEqual(bram.roles, [], "the job applied for is not a role that was held");
  const applied = [zoe, bram].map((
    { applications: [{ stage, source, appliedAt }] },
  ) => [stage, source, appliedAt.slice(0, 10)]);
  assert.deepEqual(applied, [["interview", "Indeed", "2026-01-13"], ["new", "Referral", "2026-02-01"]]);
});

Deno.test("the same rows are duplicates, however the sheet was saved", async () => {
  await using talent = await startTalent();
  await talent.call("import_candidates", { documents: upload(utf8(csv(INDEED))) });
  const shouting = [INDEED[0].map((heading) => heading.toUpperCase()), ...INDEED.slice(1)];
  const titled = [["Candidates for Night Nurse"], [], INDEED[0], INDEED[1], [], INDEED[2], ["Total", "", "2"], ["---"]];
  const isoDates = INDEED.map((row) =>
    row.map((cell) => ({ "1/13/2026": "2026-01-13", "2/1/2026": "1 Feb 2026" })[cell] ?? cell)
  );
  const forms = [
    upload(Buffer.from(csv(INDEED, ";"), "latin1")),
    upload(Buffer.from(`\ufeff${csv(INDEED, "\t")}`, "utf16le")),
    upload(Buffer.from(`\ufeff${csv(INDEED, "\t")}`, "utf16le"), "Unicode text from Excel.txt"),
    upload(utf8(csv(shouting))),
    upload(utf8(csv(titled))),
    upload(utf8(csv(isoDates))),
    upload(utf8(csv(INDEED.map((row) => row.toReversed())))),
    upload(makeXlsx(titled), "export.xlsx"),
  ];
  for (const [i, documents] of forms.entries()) {
    const { results } = await talent.call("import_candidates", { documents });
    assert.deepEqual(results.map(({ status }) => status), ["duplicate", "duplicate"], `form ${i}`);
  }
});

Deno.test("a dry run shows the columns, and the caller can correct them", async () => {
  await using talent = await startTalent();
  const documents = upload(utf8("Who,Email,Applied\nCleo Castell,cleo@example.com,03/04/2026\n"));
  const { sheets: [sheet] } = await talent.call("import_candidates", { documents, dryRun: true });
  assert.deepEqual(sheet.columns.map(({ field }) => field), ["other", "email", "appliedAt"]);
  assert.match(sheet.notes[0], /03\/04\/2026.*dayFirst/);
  assert.equal(
    (await talent.attempt("import_candidates", { documents, columns: { Who: "person" } })).error,
    "INVALID_PARAMS",
  );

  const { job } = await talent.call("save_job", { text: NURSE_ADVERT });
  const [cleo] = await imported(talent, { documents, columns: { who: "name" }, dayFirst: true, jobId: job.id });
  assert.deepEqual([cleo.name, cleo.applications[0].appliedAt.slice(0, 10)], ["Cleo Castell", "2026-04-03"]);
});

Deno.test("a sheet that lists no people, and a row that names nobody, say so", async () => {
  await using talent = await startTalent();
  const messages = async (text) =>
    (await talent.call("import_candidates", { documents: upload(utf8(text)) })).results.map((each) => each.message);
  assert.match((await messages("Item,Price\nPen,2\n"))[0], /No column/);
  assert.match((await messages("Name,Email\n"))[0], /no rows/);
  assert.match((await messages("Name,Email,Skills\nDara Dorsey,,Triage\n,,Triage\n"))[1], /Row 3 names nobody/);
});

Deno.test("a row and a resume are one candidate, in either order, and the resume is what is scored", async () => {
  await using talent = await startTalent();
  const sheet = (name, url) =>
    upload(utf8(`First Name,Last Name,Profile URL,Phone Number\n${name},${url},303 555 01${name.length}\n`));
  const [before] = await imported(talent, { documents: sheet("Emil,Eklund", "https://www.linkedin.com/in/emil-e/") });
  const ids = await talent.importTexts([
    nurse("Emil Eklund", { contact: "linkedin.com/in/Emil-E" }),
    nurse("Fara Farrow-Li", { contact: "linkedin.com/in/fara" }),
  ]);
  const [after] = await imported(talent, {
    documents: sheet("Fara,Farrow-Li", "https://uk.linkedin.com/in/fara?trk=x"),
  });
  assert.deepEqual([before.id, after.id], ids);
  for (const candidateId of ids) {
    const { candidate } = await talent.call("get_candidate", { candidateId });
    assert.equal(candidate.roles[0].title, "Registered Nurse");
    assert.match(candidate.phone, /^303 555/);
  }
});

Deno.test("a sheet's stage changes no application that exists, and Lever's Hired is no rejection", async () => {
  await using talent = await startTalent();
  const { job } = await talent.call("save_job", { text: NURSE_ADVERT });
  await talent.importTexts([nurse("Gita Galvez")], { jobId: job.id });
  const rows =
    "Candidate Name,Email,Profile Archive Reason\nGita Galvez,gita.galvez@example.com,Underqualified\nHugo Hollis,h@example.com,Hired\n";
  const people = await imported(talent, { documents: upload(utf8(rows)), jobId: job.id });
  assert.deepEqual(people.map(({ applications }) => applications[0].stage), ["new", "hired"]);
});

Deno.test("sex, race, age and disability reach the reports and the person's own export, and nothing else", async () => {
  await using talent = await startTalent();
  const { job } = await talent.call("save_job", { text: NURSE_ADVERT });
  const rows = [
    ["Name", "Email", "Gender", "Race/Ethnicity", "Date of birth", "Disability status", "Veteran status", "Stage"],
    ["Ines Ibarra", "i@example.com", "F", "Samoan", "1961-07-09", "Dyslexia", "Marine", "Interview"],
    ["Kira Kovacs", "k@example.com", "Female", "Samoan", "", "", "", "New"],
    ["Joao Jansen", "j@example.com", "Male", "White", "", "", "", "Offer"],
    ["Lars Lindgren", "l@example.com", "Prefer not to say", "", "", "", "", "New"],
  ];
  const columns = { "Race/Ethnicity": "skills" };
  const [ines] = await imported(talent, { documents: upload(utf8(csv(rows))), jobId: job.id, columns });
  assert.doesNotMatch(
    JSON.stringify(await talent.call("get_candidate", { candidateId: ines.id, includeText: true })),
    /samoan|1961|dyslexia|marine/i,
  );
  assert.equal(
    (await talent.call("search_candidates", { query: "samoan OR dyslexia OR female OR 1961" })).totalMatches,
    0,
  );

  const exported = await talent.call("export_candidate", { candidateId: ines.id });
  assert.deepEqual(exported.selfReported, { sex: "female", race: "samoan", age: "1961-07-09", disability: "dyslexia" });
  const { contents: [{ blob }] } = await talent.client.readResource({ uri: exported.originals[0].uri });
  assert.deepEqual(JSON.parse(atob(blob)), { Name: "Ines Ibarra", Email: "i@example.com", Stage: "Interview" });

  const { rows: report } = await talent.call("get_report", { kind: "impact", jobId: job.id });
  assert.deepEqual(
    report.filter(({ category }) => category === "sex").map((
      row,
    ) => [row.group, row.applicants, row.selectionRate, row.impactRatio]),
    [["female", 2, 0.5, 0.5], ["male", 1, 1, 1], ["unknown", 1, undefined, undefined]],
  );
  assert.ok(report.some(({ category, group }) => category === "sex_and_race" && group === "female, samoan"));
});

Deno.test("a sheet may be larger than a resume", async () => {
  await using talent = await startTalent();
  const padding = "x".repeat(1024 * 1024);
  const rows = names(26).map((name) => `${name},${padding}`).join("\n");
  await talent.drop("big.csv", `Name,Padding\n${rows}`);
  await talent.drop("big.txt", rows);
  const { counts, results } = await talent.call("import_candidates", { path: ".", columns: { Padding: "ignore" } });
  assert.equal(counts.imported, 26);
  assert.match(results.at(-1).message, /25 MB/);
});

Deno.test("someone with more columns than a result can hold is still shown, and the cut is named", async () => {
  await using talent = await startTalent();
  const headings = Array.from({ length: 900 }, (_, i) => `Question number ${i} about the things that we asked`);
  const text = `Name,Email,${headings}\nAda Abara,ada@example.com,${headings.map(() => "an answer")}\n`;
  const { results: [{ candidateId }] } = await talent.call("import_candidates", {
    documents: [{ filename: "a.csv", text }],
  });
  const result = await talent.call("get_candidate", { candidateId });
  assert.equal(result.candidate.name, "Ada Abara");
  assert.deepEqual(result.truncated, ["candidate.otherColumns"]);
  assert.ok(JSON.stringify(result).length <= 40_000);
});

Deno.test("a later page of an import is audited with the people on it, not with all of them again", async () => {
  await using talent = await startTalent();
  await talent.drop(`${"long name ".repeat(20)}.csv`, `Name\n${names(200).join("\n")}\n`);
  const pages = await talent.pages("import_candidates", { path: "." });
  const { events: [{ records, moreRecords = 0 }] } = await talent.call("list_audit_events");
  assert.equal(pages.length, 2);
  assert.equal(records.candidate.length + moreRecords, pages[1].results.length);
});

Deno.test("a choice for a heading that the sheet lacks is pointed out", async () => {
  await using talent = await startTalent();
  const documents = [{ filename: "a.csv", text: "Name,Group,Remarks\nAda Abara,x,y\n" }];
  const columns = { Gruop: "race", "remarks ": "notes" };
  const { sheets: [{ notes }] } = await talent.call("import_candidates", { documents, columns, dryRun: true });
  assert.deepEqual(notes, ['columns names "Gruop", which this sheet does not have.']);
});

Deno.test("a sheet gives its stage and source to the resumes of the same import, however many come before it", async () => {
  await using talent = await startTalent();
  const { job: { id: jobId } } = await talent.call("save_job", { text: NURSE_ADVERT });
  const documents = [
    ...names(55).map((name) => ({ filename: `${name}.txt`, text: nurse(name) })),
    { filename: "export.csv", text: "Name,Email,Stage,Source\nAda Abara,ada.abara@example.com,Interview,Referral\n" },
  ];
  const { results: [{ candidateId }] } = await talent.call("import_candidates", { documents, jobId });
  const [{ stage, source, history }] = (await talent.call("get_candidate", { candidateId })).candidate.applications;
  assert.deepEqual([stage, source, history.length], ["interview", "Referral", 1]);
});

Deno.test("the impact report has age and disability where anyone gave them", async () => {
  await using talent = await startTalent();
  const { job: { id: jobId } } = await talent.call("save_job", { text: NURSE_ADVERT });
  const ages = ["39", "25-34", "under 40", "14/03/1999", "40", "55+", "1961-07-02", "35-44", "30+", "yes"];
  const rows = names(10).map((name, i) => `${name},${ages[i]},${i < 3 ? "Yes" : "No"},2026-01-05`);
  const text = `Name,Age,Disability,Date\n${rows.join("\n")}\n`;
  await talent.call("import_candidates", { documents: [{ filename: "a.csv", text }], jobId });
  const report = await talent.call("get_report", { kind: "impact" });
  const groups = (wanted) =>
    Object.fromEntries(
      report.rows.filter(({ category }) => category === wanted).map((row) => [row.group, row.applicants]),
    );
  assert.deepEqual(groups("age"), { "under 40": 4, "40 and over": 3, unknown: 3 });
  assert.deepEqual(groups("disability"), { no: 7, yes: 3, unknown: 0 });
});

Deno.test("an export of several jobs is pointed out, as a jobId would take all its rows", async () => {
  await using talent = await startTalent();
  const notes = async (...jobs) => {
    const rows = [["Candidate Name", "Posting Title"], ...names(jobs.length).map((name, i) => [name, jobs[i]])];
    return (await talent.call("import_candidates", { documents: upload(csv(rows)), dryRun: true })).sheets[0].notes;
  };
  assert.deepEqual(await notes("Cook", "cook ", "", "-"), []);
  assert.match((await notes("Cook", "Porter", "Cook")).join(), /2 jobs: "Cook", "Porter"/);
});

Deno.test("a sheet saved as text is one under title rows too, and a resume with a table of contacts is none", async () => {
  await using talent = await startTalent();
  const table = "Name\tEmail\nAda Abara\tada@example.com\n \nBram Bellini\tbram@example.com\n";
  const resume = "Curriculum Vitae\nName\tEmail\nCleo Castell\tcleo@example.com\n\nExperience\nNurse\t2019 - 2024\n";
  const { results } = await talent.call("import_candidates", {
    documents: [
      { filename: "list.txt", text: `Applicants\nMarch 2026\n\n${table}` },
      { filename: "cv.txt", text: resume },
      { filename: "ours.csv", text: "NAME,RANK,JUDGED (%),SCORE\nDara Dorsey,1,100,80\n" },
    ],
  });
  assert.deepEqual(results.map(({ file, row, error }) => [file, row, error]), [
    ["list.txt", 5, undefined],
    ["list.txt", 7, undefined],
    ["cv.txt", undefined, undefined],
    ["ours.csv", undefined, "OWN_EXPORT"],
  ]);
});
