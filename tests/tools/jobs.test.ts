import assert from "node:assert/strict";
import { makePdf } from "../support/files.ts";
import { ENGINEER_ADVERT, NURSE_ADVERT } from "../support/people.ts";
import { startTalent } from "../support/talent.ts";

const labels = (job, importance) =>
  job.requirements.filter((each) => each.importance === importance).map((each) => each.label);
const base64 = (bytes) => Buffer.from(bytes).toString("base64");

Deno.test("save_job shows what it understood, and the same advert is one job, also in a race", async () => {
  await using talent = await startTalent();
  const other = await talent.connect();
  const saved = await Promise.all(
    [talent, other, talent, other].map((each) => each.call("save_job", { text: NURSE_ADVERT })),
  );
  assert.equal(new Set(saved.map(({ job }) => job.id)).size, 1);
  assert.equal(saved.filter(({ created }) => created).length, 1);
  const { job } = saved[0];
  assert.equal(job.title, "ICU Nurse");
  assert.ok(labels(job, "required").includes("Ventilator management"));
  assert.deepEqual(labels(job, "preferred"), ["Wound care"]);

  const resaved = await talent.call("save_job", { text: `\ufeff${NURSE_ADVERT.replaceAll("\n", "\r\n")}` });
  assert.equal(resaved.job.id, job.id);
  assert.notEqual((await talent.call("save_job", { text: NURSE_ADVERT, title: "Night Nurse" })).job.id, job.id);
});

Deno.test("the reference of a closed job passes to an advert for another job", async () => {
  await using talent = await startTalent();
  const { job } = await talent.call("save_job", { text: NURSE_ADVERT, reference: "a" });
  assert.equal((await talent.call("save_job", { jobId: job.id, status: "closed" })).job.status, "closed");
  const again = await talent.call("save_job", { text: ENGINEER_ADVERT, reference: "a" });
  assert.notEqual(again.job.id, job.id);
  assert.deepEqual((await talent.call("search_jobs", { status: "closed" })).jobs.map(({ id }) => id), [job.id]);
});

Deno.test("corrections add up, outlast an edit of the advert, and a wrong one changes nothing", async () => {
  await using talent = await startTalent();
  const { job: { id: jobId } } = await talent.call("save_job", { text: ENGINEER_ADVERT });
  await talent.call("save_job", { jobId, preferredSkills: ["Kafka"], weights: { Python: 3, PostgreSQL: 2 } });
  await talent.call("save_job", { jobId, minYears: 4 });
  const wrong = await talent.attempt("save_job", { jobId, minYears: 9, weights: { Juggling: 2 } });
  assert.deepEqual([wrong.error, wrong.code], ["INVALID_PARAMS", -32005]);
  assert.match(wrong.message, /Juggling/);

  const { job } = await talent.call("save_job", { jobId, text: ENGINEER_ADVERT.replace("PostgreSQL", "Redis") });
  assert.deepEqual([labels(job, "required"), labels(job, "preferred"), job.minYears], [
    ["Python", "Redis"],
    ["Kafka"],
    4,
  ]);
  assert.equal(job.requirements.find(({ label }) => label === "Python").weight, 3);
  assert.equal(job.notScored[0].quote, "PostgreSQL");
  assert.match(job.notScored[0].reason, /weight of 2/);
});

Deno.test("save_job takes a PDF, HTML, and schema.org, Greenhouse and Lever postings", async () => {
  await using talent = await startTalent();
  const html = "<p>Join us.</p><h3>Requirements</h3><ul><li>Python</li><li>PostgreSQL</li></ul>";
  const posting = {
    "@context": "https://schema.org",
    "@type": "JobPosting",
    title: "Backend Engineer",
    description: html,
  };
  const forms = [
    { document: { filename: "ad.pdf", base64: base64(makePdf(ENGINEER_ADVERT)) } },
    { text: `<h1>Backend Engineer</h1>${html}` },
    { text: JSON.stringify(posting) },
    { text: `\`\`\`json\n${JSON.stringify(posting, null, 2)}\n\`\`\`` },
    { text: `// exported\n${JSON.stringify({ ...posting, title: "Backend\nEngineer" }).slice(0, -1)},}` },
    {
      text: `<html><head><script type="application/ld+json">${
        JSON.stringify(posting)
      }</script></head><body>Menu</body></html>`,
    },
    {
      text: JSON.stringify({
        id: 1,
        title: "Backend Engineer",
        content: html.replaceAll("<", "&lt;").replaceAll(">", "&gt;"),
      }),
    },
    {
      document: {
        filename: "lever.json",
        text: JSON.stringify({
          text: "Backend Engineer",
          description: "<p>Hi.</p>",
          lists: [{ text: "Requirements", content: "<li>Python</li><li>PostgreSQL</li>" }],
        }),
      },
    },
  ];
  for (const form of forms) {
    const { job } = await talent.call("save_job", form);
    assert.deepEqual(
      [job.title, labels(job, "required")],
      ["Backend Engineer", ["Python", "PostgreSQL"]],
      JSON.stringify(form),
    );
  }
  const cut = await talent.attempt("save_job", { text: JSON.stringify(posting, null, 2).slice(0, -5) });
  assert.match(cut.message, /damaged or incomplete at line 5/);
  assert.ok((await talent.call("save_job", { text: `[Remote] ${ENGINEER_ADVERT}` })).job.id);
  for (const bad of [{}, { text: '{"a": 1}' }, { document: { filename: "ad.pdf", base64: "not base64!" } }]) {
    assert.equal((await talent.attempt("save_job", bad)).error, "INVALID_PARAMS", JSON.stringify(bad));
  }
});

Deno.test("search_jobs filters, and a job saved between pages neither repeats nor hides one", async () => {
  await using talent = await startTalent();
  const ids = [];
  for (let i = 0; i < 5; i++) {
    ids.push((await talent.call("save_job", { text: NURSE_ADVERT, title: `Nurse ${i}` })).job.id);
  }
  const { job: backend } = await talent.call("save_job", { text: ENGINEER_ADVERT, arrangement: "remote" });

  const found = async (args) => (await talent.call("search_jobs", args)).jobs.map(({ id }) => id);
  for (
    const args of [{ query: "backend" }, { requiredSkillIds: ["Postgres"] }, { countryCode: "de" }, {
      arrangement: "remote",
    }]
  ) {
    assert.deepEqual(await found(args), [backend.id], JSON.stringify(args));
  }
  assert.deepEqual(await found({ query: "100%_' or 1=1" }), []);

  const first = await talent.call("search_jobs", { query: "nurses", pageSize: 2 });
  assert.deepEqual([first.totalMatches, first.hasMore], [5, true]);
  await talent.call("save_job", { text: NURSE_ADVERT, title: "Nurse, late" });
  const rest = await talent.pages("search_jobs", { pageHandle: first.nextPageHandle });
  assert.deepEqual([first, ...rest].flatMap(({ jobs }) => jobs.map(({ id }) => id)), ids.toReversed());
  assert.ok(!("nextPageHandle" in rest.at(-1)));
});

Deno.test("get_job serves a job in its own region only, and as a resource", async () => {
  await using talent = await startTalent();
  const { job } = await talent.call("save_job", { text: ENGINEER_ADVERT });
  assert.equal((await talent.call("get_job", { jobId: job.id, region: "de" })).servedRegion, "DE");
  assert.match((await talent.attempt("get_job", { jobId: job.id, region: "US" })).message, /not served/);
  assert.equal((await talent.attempt("get_job", { jobId: "job_nothing" })).error, "JOB_NOT_FOUND");
  const { contents } = await talent.client.readResource({ uri: `talent://jobs/${job.id}` });
  assert.equal(JSON.parse(contents[0].text).job.title, "Backend Engineer");
  await assert.rejects(talent.client.readResource({ uri: "talent://jobs/job_nothing" }), { code: -32602 });
});

Deno.test("extract_skills gives offsets into the text as given, and says which names it lacks", async () => {
  await using talent = await startTalent();
  const text = "😀 Ran k8s\r\nand Airﬂow.";
  const { skills } = await talent.call("extract_skills", { text });
  assert.deepEqual(skills.map(({ mentions: [{ start, end }] }) => text.slice(start, end)), ["k8s", "Airﬂow"]);
  const { skills: [java] } = await talent.call("extract_skills", { text: "Senior Java Developer. Wrote Java daily." });
  assert.deepEqual([java.inJobTitles, java.mentions], [[{ start: 7, end: 11 }], [{ start: 29, end: 33 }]]);
  const named = await talent.call("extract_skills", { names: '["Postgres", "Zorbing analytics"]' });
  assert.deepEqual([named.skills.map(({ id }) => id), named.unrecognisedNames], [["postgresql"], [
    "Zorbing analytics",
  ]]);
});

Deno.test("a posting that is saved again finds its job and leaves the corrections, and another title is another job", async () => {
  await using talent = await startTalent();
  const posting = (title) => JSON.stringify({ "@type": "JobPosting", title, description: "<ul><li>Python</li></ul>" });
  const { job: { id } } = await talent.call("save_job", { text: posting("Eng II (req 4411)") });
  await talent.call("save_job", { jobId: id, title: "Backend Engineer" });
  const { job } = await talent.call("save_job", { text: posting("Eng II (req 4411)") });
  assert.deepEqual([job.id, job.title], [id, "Backend Engineer"]);
  assert.equal((await talent.call("save_job", { text: posting("Data Engineer") })).created, true);
});

Deno.test("a search that is repeated under load shows another process's change at once", async () => {
  await using talent = await startTalent();
  const other = await talent.connect();
  const { job } = await other.call("save_job", { text: NURSE_ADVERT });
  const titles = async () => (await talent.call("search_jobs")).jobs.map(({ title }) => title);
  for (const title of ["Nurse A", "Nurse B", "Nurse C"]) {
    const busy = Promise.all(Array.from({ length: 20 }, titles));
    await other.call("save_job", { jobId: job.id, title });
    assert.deepEqual(await titles(), [title]);
    await busy;
  }
});

Deno.test("a call that names no job changes none, also where a job has only a title", async () => {
  await using talent = await startTalent();
  const { job } = await talent.call("save_job", { title: "Cook" });
  for (const args of [{}, { text: " " }, { status: "closed" }, { minYears: 9 }, { reference: "b", title: "" }]) {
    assert.equal((await talent.attempt("save_job", args)).error, "INVALID_PARAMS");
  }
  assert.deepEqual((await talent.call("save_job", { title: "cook" })).job.id, job.id);
  const { status, minYears } = (await talent.call("get_job", { jobId: job.id })).job;
  assert.deepEqual([status, minYears], ["open", undefined]);
});

Deno.test("a link, a file's name or a whole board is not saved as an advert", async () => {
  await using talent = await startTalent();
  const jobs = ["Cook", "Porter"].map((title) => ({ title, content: "Join us." }));
  const refused = [
    ["https://jobs.example.com/cook?id=7\n", /link/],
    ["C:\\Adverts\\Night cook.docx", /file's name/],
    [JSON.stringify({ jobs }), /2 postings \("Cook", "Porter"\)/],
    [JSON.stringify(jobs), /2 postings/],
  ];
  for (const [text, cause] of refused) {
    const { error, message } = await talent.attempt("save_job", { text });
    assert.equal(error, "INVALID_PARAMS");
    assert.match(message, cause);
  }
  assert.equal((await talent.call("search_jobs", {})).totalMatches, 0);

  for (const text of [JSON.stringify({ jobs: [jobs[0]] }), "Cook\nApply at https://example.com/form.pdf"]) {
    assert.equal((await talent.call("save_job", { text })).job.title, "Cook");
  }
  assert.ok((await talent.call("save_job", { text: "We need a baker. The form is in apply.docx" })).created);
});

Deno.test("save_job and get_job quote the advert, and say what is not scored", async () => {
  await using talent = await startTalent();
  const lines = ["Active Ohio RN license", "BSN in Nursing", "Two years on a ward preferred", "Under 40"];
  const saved = await talent.call("save_job", { text: `Staff Nurse\nRequirements\n- ${lines.join("\n- ")}` });
  for (const { job } of [saved, await talent.call("get_job", { jobId: saved.job.id })]) {
    const [licence] = job.requirements;
    assert.deepEqual([licence.quote, job.degree.quote, job.minYearsQuote, job.notScored[0].quote], lines);
    assert.deepEqual([job.minYears, job.preferredYears], [undefined, 2]);
    assert.match(licence.place, /OH|Ohio/);
  }
});
