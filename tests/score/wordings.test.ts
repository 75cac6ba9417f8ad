// An advert's words and a resume's words together, as a recruiter would judge them.
import assert from "node:assert/strict";
import { advertText, fitOf, jobOf, requirementOf, resumeOf, resumeText } from "./support.ts";

/** Each case is a part of a resume, and whether it meets all that the advert demands. */
function meets(name, advert, cases) {
  Deno.test(name, () => {
    const job = jobOf(advert);
    for (const [resume, isMet] of cases) {
      const { requirements } = fitOf(resumeText({ title: "Clerk", ...resume }), job);
      const musts = requirements.filter(({ importance }) => importance === "required");
      assert.ok(musts.length > 0);
      assert.equal(musts.every(({ status }) => status === "met"), isMet, JSON.stringify([resume, musts]));
    }
  });
}

meets("a phrase must be the applicant's own", advertText("Glazier", ["Experience with leaded light restoration"]), [
  [{ work: "Ran our leaded light restoration." }, true],
  [{ work: "Eager to learn leaded light restoration.\nLater took over leaded light restoration." }, true],
  [{ work: "Eager to learn leaded light restoration." }, false],
  [{ work: "Have never done leaded light restoration." }, false],
  [{ work: "Leaded light restoration: no experience yet." }, false],
  [{ work: "Worked with leaded light restoration specialists." }, false],
  [{ work: "Sold glass to customers who use leaded light restoration." }, false],
]);

meets("a recruiter does not have the skills of those hired", advertText("ICU Nurse", ["Critical care"]), [
  [{ title: "Nurse Recruiter", work: "Hired ICU RNs." }, false],
  [{ title: "Nurse Recruiter", work: "Filled night vacancies in the ICU." }, false],
  [{ title: "ICU Nurse Recruiter", work: "Ran job fairs." }, false],
  [{ title: "Charge Nurse", work: "Ran the ICU at night and helped with hiring." }, true],
]);

meets("the bar is a lawyer's licence, in its state", advertText("Attorney", ["Admitted to the Ohio bar"]), [
  [{ title: "Attorney", rest: "Bar Admissions\nOhio, 2014" }, true],
  [{ title: "Attorney", rest: "Summary\nAdmitted in Ohio and Indiana." }, true],
  [{ title: "Attorney", rest: "Licenses\nMember of the Utah Bar" }, false],
  [{ title: "Attorney", rest: "Summary\nSitting the Ohio bar exam in July." }, false],
  [{ title: "Bartender", rest: "Summary\nRan a busy Ohio bar." }, false],
]);

meets("a degree's letters give its subject", advertText("Ward Manager", ["ADN or BSN"]), [
  [{ rest: "Education\nBachelor of Science in Nursing, Elm College" }, true],
  [{ rest: "Education\nBA in Geography, Elm College" }, false],
  [{ rest: "Education\nCloud Solutions Architect Associate, 2020" }, false],
]);

for (
  const demand of [
    "- Looker, or both Python and SQL",
    "- Both Python and SQL, or Looker",
    "1. Experience with Looker; or\n2. Experience with Python and SQL.",
  ]
) {
  meets(`one thing or two others: ${demand}`, `Analyst\n\nRequirements\n${demand}\n`, [
    [{ work: "Reported in Looker." }, true],
    [{ work: "Reported with Python and SQL." }, true],
    [{ work: "Reported with Python." }, false],
    [{ work: "Reported with SQL." }, false],
  ]);
}

Deno.test("a demand that any job could make is shown and not scored", () => {
  for (const quote of ["Knowledge of company policies", "Understanding of business processes"]) {
    const { requirements, notScored } = jobOf(advertText("Glazier", [quote])).advert;
    assert.deepEqual([requirements, notScored.map((one) => one.quote)], [[], [quote]]);
  }
});

Deno.test("what an advert mentions without asking for it", () => {
  const read = (item) => jobOf(advertText("Clerk", ["Data entry", item])).advert;
  assert.equal(read("Willing to stay for at least 2 years").minYears, undefined);
  assert.equal(read("You will work under a director who holds a PhD").degree, undefined);
  assert.deepEqual(read("No payroll is involved").requirements.map(({ label }) => label), ["Data entry"]);
  assert.equal(jobOf("Clerk\nRemote? No\n").advert.arrangement, "onsite");
});

Deno.test("a job told in a sentence may have its two dates apart", () => {
  const text = "Noor Vance\n\nExperience\nIn May 2016 I joined Quillfield as a cook and stayed until April 2018.\n";
  assert.equal(resumeOf(text).reading.profile.experienceMonths, 24);
});

meets("a licence of a relative, or one aimed at, is not held", advertText("Staff Nurse", ["RN licence"]), [
  [{ rest: "Summary\nMy aunt, an RN, drew me to care work." }, false],
  [{ rest: "Objective\nTo qualify as an RN within two years." }, false],
  [{ rest: "Summary\nI am an RN, like my aunt." }, true],
]);

meets("a tradesman's mate has not the years of the trade", advertText("Roofer", ["Four years as a roofer"]), [
  [{ title: "Roofer's Mate" }, false],
  [{ title: "Roofer" }, true],
]);

Deno.test("years that measure something else than work", () => {
  const yearsOf = (item) => jobOf(advertText("Clerk", ["Data entry", item])).advert.minYears;
  const others = ["Free for the full 3-year posting", "No convictions in 5 years", "Visa good for another 2 years"];
  assert.deepEqual(others.map(yearsOf), [undefined, undefined, undefined]);
  assert.deepEqual(["The role is for someone with 3 years in payroll", "2-year experience"].map(yearsOf), [3, 2]);
});

Deno.test("what stands under a waiver or under other vacancies is not asked for", () => {
  for (const heading of ["You need not bring", "What we will never ask for", "See further vacancies"]) {
    const { requirements } = jobOf(advertText("Clerk", ["Data entry"], `${heading}\n- Payroll\n`)).advert;
    assert.deepEqual(requirements.map(({ label }) => label), ["Data entry"], heading);
  }
});

Deno.test("some weeks of remote work do not make a job remote", () => {
  const perks = "Perks\n- Three weeks of fully remote work each winter\n";
  assert.equal(jobOf(advertText("Clerk", ["Data entry"], perks)).advert.arrangement, undefined);
});

Deno.test("a job on the side counts for less than the same job as the main one", () => {
  const job = jobOf("Bookkeeper"), dates = "Mar 2018 - Present";
  const totalWith = (title, second) =>
    fitOf(resumeText({ title, dates, earlier: `${second}, Elm Ltd\n${dates}\n` }), job).total;
  const [main, side, none] = [["Bookkeeper", "Chef"], ["Chef", "Bookkeeper"], ["Chef", "Waiter"]]
    .map(([title, second]) => totalWith(title, second));
  assert.ok(main > side && side > none + 40, `${main} ${side} ${none}`);
});

const importanceOf = (text, label) =>
  jobOf(text).advert.requirements.find((one) => one.label.includes(label))?.importance;

Deno.test("a demand in the form of a negation is still one", () => {
  for (const item of ["Not just Xero but also QuickBooks", "Do not apply unless you know QuickBooks"]) {
    assert.equal(importanceOf(advertText("Bookkeeper", ["Payroll", item]), "QuickBooks"), "required", item);
  }
});

Deno.test("a heading of wishes or of waivers ends the list of demands, however it is put", () => {
  const under = (heading) =>
    importanceOf(advertText("Bookkeeper", ["Payroll"], `${heading}\n- QuickBooks`), "QuickBooks");
  assert.equal(under("Not essential, but handy"), "preferred");
  assert.equal(under("Extra points for"), "preferred");
  assert.equal(under("What we do not care about"), undefined);
});

Deno.test("whom to call, and the legal text after the physical demands, ask for nothing", () => {
  const rest = "Questions go to Jo in HR on 0113 496 0100.\n\nPhysical demands\nMust stand all day.\n" +
    "We are proud of our shops.\nQuillfield hires without regard to age.";
  const { requirements, notScored } = jobOf(advertText("Bookkeeper", ["Payroll"], rest)).advert;
  assert.deepEqual(requirements.filter(({ quote }) => quote).map(({ label }) => label), ["Payroll"]);
  assert.deepEqual(notScored.map(({ quote }) => quote), ["Must stand all day"]);
});

Deno.test("a narrowing word counts only with its skill, and not as an aim", () => {
  const job = jobOf(advertText("Plumber", ["Experience with marine plumbing"]));
  const verdict = (work) => requirementOf(fitOf(resumeText({ title: "Fitter", work }), job), "marine");
  assert.equal(verdict("Did plumbing on marine craft.").status, "met");
  assert.equal(verdict("Sold marine paint.").status, "not_found");
  for (const work of ["Did plumbing.", "Did plumbing.\nLooking for a first marine post."]) {
    assert.deepEqual([verdict(work).status, verdict(work).detail], ["partial", 'Nothing says "marine" of it.']);
  }
});

Deno.test("a demand keeps the kind, the level and the sense that its job gives it", () => {
  const labelOf = (title, line) => jobOf(advertText(title, [line])).advert.requirements.at(-1).label;
  assert.equal(labelOf("Counselor", "Experience with DBT"), "Dialectical behavior therapy (DBT)");
  assert.equal(labelOf("Data Engineer", "Experience with DBT"), "dbt");
  assert.equal(labelOf("Nurse Anesthetist", "Obstetric anesthesia experience"), "Anesthesia + Obstetric");
  assert.equal(labelOf("Teacher", "Secondary mathematics endorsement"), "Mathematics + endorsement");
});

Deno.test("a quantitative field is not any field", () => {
  const job = jobOf(advertText("Data Analyst", ["Bachelor's degree in a quantitative field"]));
  const status = (subject) =>
    requirementOf(
      fitOf(resumeText({ title: "Analyst", rest: `Education\nBA in ${subject}, Elm College, 2012` }), job),
      "degree",
    ).status;
  assert.deepEqual(["Statistics", "Economics", "English Literature"].map(status), ["met", "met", "partial"]);
});

Deno.test("a lead-in that ends by asking something of the reader opens the demands, whatever else it says", () => {
  for (
    const leadIn of [
      "To apply you must have:",
      "To join our team you need:",
      "In return for a good salary, we expect you to have:",
      "Who can apply:",
    ]
  ) {
    const { requirements } = jobOf(`Receptionist\n\n${leadIn}\n- Current first aid certificate`).advert;
    assert.equal(requirements[0]?.importance, "required", leadIn);
  }
});

Deno.test("one product, machine or kind of staff does not stand for another", () => {
  const status = (title, line, work) =>
    fitOf(resumeText({ title, work }), jobOf(advertText(title, [line]))).requirements[0].status;
  for (
    const [title, line, meets, misses] of [
      ["Credit Controller", "Knowledge of Sage 200", "Worked in Sage 200.", "Worked in Sage 50."],
      ["Credit Controller", "Knowledge of Sage", "Worked in Sage 50.", "Worked in Xero."],
      ["Machinist", "5-axis machining experience", "Ran 5-axis machines.", "Ran vertical mills."],
      [
        "Activities Coordinator",
        "Experience supervising volunteers",
        "Supervised ten volunteers.",
        "Supervised staff.",
      ],
    ]
  ) assert.deepEqual([status(title, line, meets), status(title, line, misses)], ["met", "not_found"], line);
});
