import assert from "node:assert/strict";
import { criteriaOf } from "../../src/domain/score/verdicts.ts";
import { itemsOf, rowsOf } from "../../src/domain/text/vocabulary-table.ts";
import LINES_OF_WORK from "../../src/vocabulary/mentions/lines-of-work.ts";
import { jobWith, judged, studied, verdictOn } from "./judged.ts";
import { advertText, fitOf, jobOf, requirementOf, resumeText, taxonomy } from "./support.ts";

Deno.test("the years asked for depend on the degree held", () => {
  const yearsByDegree = [{ level: "master", minYears: 2 }, { level: "bachelor", minYears: 5 }];
  const job = jobWith("Chemist", { minYears: 8, yearsByDegree });
  const statuses = ["PhD Chemistry", "MSc Chemistry", "BSc Chemistry", "High School Diploma"].map((degree) =>
    fitOf(resumeText({ title: "Chemist", dates: "Mar 2022 - Feb 2025", ...studied(degree) }), job).requirements[0]
      .status
  );
  assert.deepEqual(statuses, ["met", "met", "partial", "partial"]);
  assert.equal(criteriaOf(job.advert)[0].label, "2 to 8 years of experience, by degree");
});

Deno.test("a ceiling counts only the years in such work", () => {
  const job = jobWith("Chemist", { maxYears: 3 });
  const [within, changed, over] = [
    { dates: "Mar 2023 - Feb 2025" },
    { dates: "Mar 2023 - Feb 2025", earlier: "Line Cook, Oxbow Ltd\nMar 2016 - Feb 2023" },
    { dates: "Mar 2010 - Feb 2025" },
  ].map((career) => fitOf(resumeText({ title: "Chemist", ...career }), job));
  assert.deepEqual([within, changed, over].map((fit) => fit.requirements[0].status), ["met", "met", "not_found"]);
  assert.ok(over.total < within.total);
});

Deno.test("years as an assistant to a role are not years in it", () => {
  const job = jobOf(advertText("Electrician", ["3 years of experience"]));
  const status = (title) =>
    fitOf(resumeText({ title }), job).requirements.find(({ label }) => /years/.test(label)).status;
  assert.deepEqual(["Electrician", "Electrician's Helper"].map(status), ["met", "partial"]);
});

Deno.test("years that are asked for in a skill are met only with that skill", () => {
  const job = jobOf(advertText("Registered Nurse", ["2 years of ICU experience"]));
  const years = (resume) => requirementOf(fitOf(resumeText({ title: "Staff Nurse", ...resume }), job), "years");
  assert.equal(years({ work: "Cared for ICU patients." }).status, "met");
  assert.equal(years({ title: "Critical Care Nurse" }).status, "met");
  const { status, detail } = years({ work: "Gave medicines on a surgical ward." });
  assert.deepEqual([status, /Critical care/.test(detail)], ["partial", true]);
});

Deno.test("a word of the advert's title that only describes another job gives no years", () => {
  const job = jobOf(advertText("Pilot", ["3 years of experience"]));
  assert.notEqual(requirementOf(fitOf(resumeText({ title: "Pilot Coordinator" }), job), "years").status, "met");
});

Deno.test("years under a title that may be other work need the skills to show them", () => {
  const job = jobOf(advertText("Lantern Specialist", ["3 years of experience", "Soldering"]));
  const status = (resume) => requirementOf(fitOf(resumeText(resume), job), "years").status;
  assert.equal(status({ title: "Lantern Specialist" }), "met");
  assert.equal(status({ title: "Bench Hand", work: "Did the soldering of lamps." }), "met");
  const bare = jobOf(advertText("Lantern Specialist", ["3 years of experience"]));
  assert.equal(requirementOf(fitOf(resumeText({ title: "Line Cook" }), bare), "years").status, "unknown");
});

judged("a title shows the work that it names", "met", /^$|Implied/, [
  ["Account management", { title: "National Account Manager" }],
  ["Production planning", { title: "Production Planner" }],
  ["Teaching", { title: "Substitute Teacher" }],
  ["Software development", { title: "Senior Software Engineer" }],
  ["Administrative support", { title: "Administrative Assistant" }],
  ["Perioperative care", { title: "OR Nurse" }],
  ["Financial analysis", { title: "Financial Analyst" }],
]);

Deno.test("the title of a helper, or of another trade, does not", () => {
  for (
    const [skill, title] of [["Teaching", "Teacher Aide"], ["Nursing", "Student Nurse"], [
      "Engineering",
      "Sound Engineer",
    ]]
  ) {
    assert.notEqual(verdictOn(skill, { title }).status, "met", title);
  }
});

Deno.test("years in a broad line of work are met by a title in it", () => {
  for (
    const [title, work, held] of [
      ["Registered Nurse", "nursing", "Ward Sister"],
      ["Registered Nurse", "patient care", "Staff Nurse"],
      ["Accountant", "accounting", "Financial Controller"],
      ["Sales Representative", "sales", "Account Executive"],
      ["Software Engineer", "software development", "Java Developer"],
      ["Chef", "culinary", "Sous Chef"],
    ]
  ) {
    const { requirements } = fitOf(
      resumeText({ title: held }),
      jobOf(advertText(title, [`3 years of ${work} experience`])),
    );
    assert.deepEqual(requirements.filter(({ label, status }) => status !== "met" && !/licence/.test(label)), [], held);
  }
});

judged("a job's very work is unknown where its family has other jobs too", "unknown", /Such a job/, [
  ["Critical care", { title: "Step-down Nurse" }],
]);

Deno.test("the lines of work name skills, fields and families that exist", () => {
  const known = new Set(taxonomy.families.flatMap(({ displayName, field }) => [displayName, field]));
  for (const { cells: [skill, jobs, except] } of rowsOf(LINES_OF_WORK)) {
    assert.deepEqual([taxonomy.skill(skill)?.displayName, taxonomy.skill(skill)?.kind], [skill, "skill"]);
    assert.deepEqual([...itemsOf(jobs), ...itemsOf(except)].filter((name) => !known.has(name)), []);
  }
});

Deno.test("a skill that only some do in a job has no years from jobs that do not name it", () => {
  const job = jobOf(advertText("Forklift Driver", ["2 years of forklift operation"]));
  const earlier = "Warehouse Associate, Oxbow Ltd\nMar 2018 - Feb 2024\nPacked parcels.";
  const resume = resumeText({
    title: "Forklift Driver",
    dates: "Sep 2024 - Feb 2025",
    work: "Forklift operation.",
    earlier,
  });
  assert.equal(requirementOf(fitOf(resume, job), "Forklift").status, "partial");
});

Deno.test("a title that is only a rank takes the kind of business that its job names", () => {
  const job = jobOf(advertText("Restaurant Manager", ["3 years of experience", "Food cost control"]));
  const status = (work) =>
    requirementOf(fitOf(resumeText({ title: "General Manager", work: `${work}\nFood cost control.` }), job), "3 years")
      .status;
  assert.equal(status("Ran a 110-seat bistro."), "met");
  assert.equal(status("Ran a 110-room hotel."), "partial");
  assert.notEqual(status("Ran a hotel with a bistro."), "met");
});
