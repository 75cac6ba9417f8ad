import assert from "node:assert/strict";
import { findColumns } from "../../src/domain/sheet/columns.ts";
import { readRow } from "../../src/domain/sheet/row.ts";

const read = (cells) => readRow(Object.values(cells), findColumns([Object.keys(cells), Object.values(cells)]).columns);

Deno.test("a name keeps both its parts, whichever of them is headed Name", () => {
  const rows = [
    { Name: "Ada", Surname: "Abara" },
    { Name: "Ada Abara", Surname: "ABARA" },
    { Vorname: "Ada", Name: "Abara" },
  ];
  for (const cells of rows) assert.equal(read(cells).stated.name, "Ada Abara");
});

Deno.test("a status that denies a stage is not that stage", () => {
  const stages = {
    "No offer": "rejected",
    "Not shortlisted": "rejected",
    "Not yet contacted": "new",
    "Offer rejected": "withdrawn",
  };
  for (const [Status, stage] of Object.entries(stages)) assert.equal(read({ Name: "Ada Abara", Status }).stage, stage);
});

Deno.test("yes and no are no ethnic groups", () => {
  const race = (cells) => read({ Name: "Ada Abara", ...cells }).selfReport.race;
  assert.equal(race({ "Hispanic or Latino?": "Yes", Race: "" }), "hispanic or latino");
  assert.equal(race({ "Hispanic or Latino?": "No", Race: "" }), undefined);
  assert.equal(race({ "Hispanic or Latino?": "No", Race: "Asian" }), "asian");
});

Deno.test("an archive reason or mark puts a person out, even at offer, unless it is a hire", () => {
  const rows = [
    [{ Stage: "Offer", "Archive Reason": "Compensation" }, "rejected", "offer"],
    [{ Stage: "On-site interview", "Posting Archive Reason": "Timing" }, "rejected", "interview"],
    [{ Stage: "New lead", "Archive Reason": "Not ready for an offer" }, "rejected"],
    [{ Stage: "Offer", "Archive Reason": "Hired elsewhere" }, "withdrawn", "offer"],
    [{ Stage: "Offer", "Archive Reason": "Hired", Archived: "TRUE" }, "hired"],
    [{ "Profile Archive Reason": "Hired", "Posting Archive Reason": "Position filled" }, "rejected"],
    [{ Stage: "Hired", Archived: "2026-03-01" }, "hired"],
    [{ Stage: "Offer", Archived: "yes" }, "rejected", "offer"],
    [{ Stage: "Offer", Status: "Archived" }, "rejected", "offer"],
    [{ Stage: "Offer", Disqualified: "true" }, "rejected", "offer"],
    [{ Stage: "Offer", Disqualified: "FALSE", "Archive Reason": "None" }, "offer"],
    [{ Stage: "Withdrew", Disqualified: "1" }, "withdrawn"],
    [{ Stage: "Not yet interviewed" }, "new", undefined],
    [{ Stage: "Offer declined" }, "withdrawn", "offer"],
    [{ "Archive Reason": "Turned down the offer" }, "withdrawn", "offer"],
    [{ Stage: "Offer rescinded" }, "rejected", "offer"],
    [{ Stage: "No offer" }, "rejected"],
    [{ Stage: "Interview", Status: "Applied" }, "interview"],
  ];
  for (const [cells, stage, reached] of rows) {
    const row = read({ Name: "Ada Abara", ...cells });
    assert.deepEqual([row.stage, row.reached], [stage, reached], JSON.stringify(cells));
  }
});

Deno.test("experience is read in the unit that the cell or its heading names, or not at all", () => {
  const rows = [
    ["Total experience", "7 months", 7],
    ["Total experience", "2 yrs, 3 mos", 27],
    ["Years", "4y6m", 54],
    ["Years", "2,5", 30],
    ["Years", "1.1E+01", 132],
    ["Years", "10+", 120],
    ["Years", "About five years in theatres", 60],
    ["Years", "3 to 5 years", 36],
    ["Years", "6-12 months", 6],
    ["Years", "6 months - 1 year", 6],
    ["Years", "Less than 1 year", 0],
    ["Years", "None", 0],
    ["Experience (months)", "30", 30],
    ["Total experience (in months)", "30", 30],
    ["Months of experience", "2 years", 24],
    ["Experience", "4 years", 48],
    ["How many years of work experience do you have?", "3", 36],
    ["How many months of experience have you had?", "1", 1],
    ["How many years of experience do you have with SQL?", "3", undefined],
    ...["#DIV/0!", "#VALUE!", "since 2019", "3 weeks", "-2", "1½", "2024-03-05"].map((
      cell,
    ) => ["Years", cell, undefined]),
  ];
  for (const [heading, cell, months] of rows) {
    assert.equal(read({ Name: "Ada Abara", [heading]: cell }).stated.experienceMonths, months, `${heading}: ${cell}`);
  }
  assert.equal(
    read({ Name: "Ada", "Experience (years)": "2", "Experience (months)": "3" }).stated.experienceMonths,
    27,
  );
});

Deno.test("a form's question fills a field only if it is about the applicant and the answers look the part", () => {
  const questions = [
    ["Name of a referee", "Bo Lind", "other"],
    ["Your referee's phone number", "07700 900456", "other"],
    ["Your manager's e-mail address", "bo@example.com", "other"],
    ["Do you have a mobile phone?", "Yes", "other"],
    ["What is your licence number?", "12345678", "other"],
    ["1. Please enter your name (as in your passport) *", "Ada Abara", "name"],
    ["Where should we send our reply?", "ada@example.com", "email"],
    ["On what number can we call you?", "+44 7700 900123", "phone"],
    ["Which town do you live in?", "Leeds", "location"],
    ["What is your current job title?", "Nurse", "title"],
    ["Which skills would you like to learn?", "Dialysis", "other"],
    ["What software do you know well?", "Epic", "skills"],
    ["What languages do you speak?", "French", "languages"],
    ["How did you hear about this job?", "A friend", "source"],
    ["What is your status?", "Hired elsewhere", "other"],
  ];
  const { columns } = findColumns([0, 1].map((at) => questions.map((question) => question[at])));
  assert.deepEqual(columns, questions.map(([heading, , field]) => ({ heading, field })));
});

Deno.test("a contact cell's link gives the address, and another column's does not", () => {
  const { columns } = findColumns([["Name", "Email", "Phone", "Owner"]]);
  const targets = [
    "https://example.com/in/ada",
    "mailto:Ada%40example.com?subject=Hi",
    "tel:+447700900123",
    "mailto:bo@example.com",
  ];
  const links = targets.map((target, column) => ({ column, target })).reverse();
  const { email, phone, links: profiles } = readRow(["Ada", "Write", "Call", "Bo"], columns, links).stated;
  assert.deepEqual([email, phone, profiles], ["ada@example.com", "+447700900123", [targets[0]]]);
});
