import assert from "node:assert/strict";
import { withoutEllipses } from "../../src/domain/score/evidence.ts";
import { explainFit } from "../../src/domain/score/explain.ts";
import { applyCorrections } from "../../src/domain/resume/corrections.ts";
import { readResume } from "../../src/domain/resume/read-resume.ts";
import {
  advertText,
  componentOf,
  fitOf,
  jobOf,
  requirementOf,
  resumeOf,
  resumeText,
  taxonomy,
  totalOf,
} from "./support.ts";

const ADVERT = advertText(
  "Senior Accountant",
  ["5+ years of experience", "Bachelor's degree", "Month-end close", "Accounts payable", "NetSuite"],
  "Nice to have\n- CPA\n- Power BI\n- Spanish\n- Payroll\n- SQL\n\nResponsibilities\n- Prepare budgets and forecasts\n\nLocation: Denver, CO",
);
const WORK = "Ran the month-end close and accounts payable in NetSuite.";
const DEGREE = "Education\nBachelor of Science, Marlow University, 2014";

Deno.test("meeting every requirement in a like role gives 85, with no place and nothing that is preferred", () => {
  for (const title of ["Senior Accountant", "Staff Accountant", "Accounting Manager"]) {
    const total = totalOf(resumeText({ title, work: WORK, rest: DEGREE }), jobOf(ADVERT));
    assert.ok(total >= 85, `${title}: ${total}`);
  }
});

Deno.test("another field stays under 40, whatever else it has", () => {
  const advert = advertText(
    "Senior Accountant",
    ["Bachelor's degree", "Microsoft Word", "Teamwork"],
    "Location: Denver, CO",
  );
  const chef = resumeText({
    title: "Head Chef",
    place: "Denver, CO",
    work: "Teamwork; menus in Microsoft Word.",
    rest: DEGREE,
  });
  const fit = fitOf(chef, jobOf(advert));
  assert.ok(fit.total < 40, String(fit.total));
  assert.equal(componentOf(fit, "role_similarity").reason, "other_field");
  assert.match(componentOf(fit, "skill_overlap").detail, /other work/);
});

Deno.test("what the advert does not ask about has no weight", () => {
  const fit = fitOf(resumeText({ title: "Accountant", work: WORK }), jobOf(advertText("Accountant", ["NetSuite"])));
  assert.deepEqual(fit.components.filter(({ weight }) => weight > 0).map(({ name }) => name), [
    "skill_overlap",
    "role_similarity",
  ]);
  assert.deepEqual([fit.total, fit.coverage], [100, 1]);
});

Deno.test("an advert that asks for nothing gives nothing", () => {
  const fit = fitOf(resumeText({ title: "Accountant", work: WORK }), jobOf(""));
  assert.deepEqual([fit.total, fit.coverage, fit.requirements], [0, 0, []]);
});

Deno.test("what a resume leaves out is unknown, and lowers the coverage", () => {
  const fit = fitOf(resumeText({ title: "Senior Accountant", work: WORK }), jobOf(ADVERT));
  const location = componentOf(fit, "location_compatibility");
  assert.deepEqual([location.known, location.reason], [false, "unknown"]);
  assert.ok(location.weightedScore > 0);
  assert.equal(requirementOf(fit, "Bachelor").status, "unknown");
  assert.equal(requirementOf(fit, "Payroll").status, "not_found");
  assert.ok(fit.coverage > 0.8 && fit.coverage < 1 - location.weight);
});

Deno.test("a resume with nothing in it is unknown throughout", () => {
  const fit = fitOf("Noor Vance\nnoor@example.com", jobOf(ADVERT));
  assert.equal(fit.coverage, 0);
  assert.ok(fit.total < 25);
  assert.ok(fit.requirements.every(({ status }) => status === "unknown"));
});

Deno.test("evidence is the resume's own words, short, and free of personal details", () => {
  const work = `${"Kept the ledgers tidy and ".repeat(10)}ran accounts payable ${
    "for the northern offices and ".repeat(10)
  }more.`;
  const text = resumeText({
    name: "Noor Vance, CPA",
    place: "Denver, CO",
    title: "Senior Accountant",
    work,
    rest: DEGREE,
  });
  const fit = fitOf(text, jobOf(ADVERT));
  const quotes = [...fit.components, ...fit.requirements].map(({ evidence }) => evidence).filter(Boolean);
  for (const quote of quotes) {
    assert.ok(text.includes(withoutEllipses(quote)) && quote.length <= 220 && !/Noor|example/.test(quote), quote);
  }
  assert.match(requirementOf(fit, "Accounts payable").evidence, /^…\w+ .*ran accounts payable for .*\w…$/);
  assert.equal(componentOf(fit, "location_compatibility").evidence, "Denver, CO");
  assert.match(componentOf(fit, "role_similarity").evidence, /Senior Accountant/);
});

Deno.test("too few years with a skill are partial, and say so", () => {
  const resume = resumeText({ title: "Accountant", dates: "Mar 2023 - Feb 2025", work: WORK });
  const { status, detail } = requirementOf(
    fitOf(resume, jobOf(advertText("Accountant", ["4 years of NetSuite"]))),
    "NetSuite",
  );
  assert.equal(status, "partial");
  assert.match(detail, /2 years of the 4 years/);
});

Deno.test("experience stands in for a degree only where the advert says so", () => {
  const resume = resumeText({ title: "Accountant", work: WORK, rest: "Education\nHigh School Diploma, 2010" });
  const status = (asked) => requirementOf(fitOf(resume, jobOf(advertText("Accountant", [asked]))), "Bachelor").status;
  assert.deepEqual([status("Bachelor's degree or equivalent experience"), status("Bachelor's degree")], [
    "met",
    "not_found",
  ]);
});

Deno.test("over-qualification costs points on request", () => {
  const resume = resumeText({ title: "Chief Accountant", work: WORK }),
    advert = advertText("Junior Accountant", ["NetSuite"]);
  assert.ok(totalOf(resume, jobOf(advert, { penaliseOverqualified: true })) < totalOf(resume, jobOf(advert)));
});

Deno.test("weights move the score, for a component and for a requirement", () => {
  const resume = resumeText({ title: "Accountant", work: WORK }),
    advert = advertText("Accountant", ["NetSuite", "Payroll"]);
  assert.equal(totalOf(resume, jobOf(advert, { weights: { role_similarity: 0 } })), 50);
  assert.equal(totalOf(resume, jobOf(advert, { weights: { role_similarity: 0, NetSuite: 3 } })), 75);
});

Deno.test("a skill that a person added counts, and is marked as theirs", () => {
  const { text, reading } = resumeOf(resumeText({ title: "Accountant", work: WORK }));
  const corrected = applyCorrections(reading, { addSkills: ["Payroll"] }, taxonomy);
  const { status, detail } = requirementOf(explainFit({ text, reading: corrected }, jobOf(ADVERT)), "Payroll");
  assert.deepEqual([status, detail], ["met", "Added by a person."]);
});

Deno.test("the day of import does not move the score of a finished career", () => {
  const text = resumeText({ title: "Accountant", work: WORK });
  const importedOn = (today) => explainFit({ text, reading: readResume({ text }, { taxonomy, today }) }, jobOf(ADVERT));
  assert.deepEqual(importedOn("2025-03-01"), importedOn("2040-01-01"));
});

Deno.test("a title that no family has is compared by its words", () => {
  const job = jobOf(advertText("Zeppelin Wrangler", ["Forklift operation"]));
  const [same, other] = ["Zeppelin Wrangler", "Accountant"].map((title) =>
    totalOf(resumeText({ title, work: "Forklift operation." }), job)
  );
  assert.ok(same >= 85 && other < same, `${same} ${other}`);
});

Deno.test("a licence is shown by its own line, and a quotation runs past an abbreviation", () => {
  const resume = resumeText({
    title: "Registered Nurse",
    work: "Did triage at St. Anne.",
    rest: "Licences\nActive RN license, Texas",
  });
  const fit = fitOf(resume, jobOf(advertText("Registered Nurse", ["RN license", "Triage"])));
  assert.deepEqual(fit.requirements.map(({ evidence }) => evidence), [
    "Active RN license, Texas",
    "Did triage at St. Anne.",
  ]);
});

Deno.test("a quote is the whole sentence, also where it wraps over two lines", () => {
  const sentence =
    "Took over the month-end close for three subsidiaries and brought it down\nfrom nine days to four in NetSuite.";
  const fit = fitOf(
    resumeText({ title: "Accountant", work: `Kept the books. ${sentence} Trained two clerks.` }),
    jobOf(ADVERT),
  );
  assert.equal(requirementOf(fit, "NetSuite").evidence, sentence);
});

Deno.test("a person's ruling outranks the reader's, moves the total and says whose it is", () => {
  const resume = resumeOf(resumeText({ title: "Senior Accountant", work: WORK, rest: DEGREE })), job = jobOf(ADVERT);
  const read = explainFit(resume, job), ruling = { note: "Asked on the phone.", by: "Ines" };
  const raised = explainFit(resume, job, [{ ...ruling, label: "payroll", status: "met" }]);
  assert.deepEqual(requirementOf(raised, "Payroll"), {
    label: "Payroll",
    importance: "preferred",
    status: "met",
    evidence: "",
    detail: "Asked on the phone.",
    overriddenBy: "Ines",
    readAs: "not_found",
  });
  assert.ok(raised.total > read.total);
  for (const { label } of read.requirements.filter(({ importance }) => importance === "required")) {
    const lowered = explainFit(resume, job, [{ ...ruling, label, status: "not_found" }]);
    assert.ok(lowered.total < Math.min(85, read.total), label);
  }
  assert.deepEqual(explainFit(resume, job, [{ ...ruling, label: "Juggling", status: "met" }]), read);
  assert.deepEqual(explainFit(resume, job), read);
});
