import assert from "node:assert/strict";
import { judged, verdictOn } from "./judged.ts";
import { fitOf, jobOf, requirementOf } from "./support.ts";

const as = (title, work) => ({ title, work });

judged("a deed counts in any tense, with other verbs and with words before its object", "met", /^$/, [
  ["Phlebotomy", as("Staff Nurse", "Take bloods each morning.")],
  ["Clinical student supervision", as("Staff Nurse", "Supervise second-year student nurses on placement.")],
  ["Urinary catheterization", as("Staff Nurse", "Inserted IVs, NG tubes and Foleys.")],
  ["Invoice processing", as("Accounts Clerk", "Process about 1,500 invoices a month.")],
  ["Records management", as("Office Clerk", "Keep the personnel records.")],
  ["Hazmat endorsement", { rest: "Licenses\nCDL-A with hazmat and tanker endorsements" }],
  ["Lesson planning", as("Teacher", "Planned and delivered Year 4 lessons.")],
  ["Staff training", as("Store Manager", "Recruit, train and mentor team members.")],
  ["Travel arrangements", as("Office Administrator", "Arranges business travel for the partners.")],
  ["Contract negotiation", as("Buyer", "Wrote, negotiated and finalized supplier contracts.")],
]);

Deno.test("words that only look like a verb and its object are no deed", () => {
  for (
    const [skill, resume] of [
      ["Sales training", as("Sales Representative", "Trained on sales software.")],
      ["System testing", as("Test Engineer", "Stocked cables, test systems, and probes.")],
      ["Project accounting", as("Accountant", "Helped with accounting department projects.")],
      ["Phlebotomy", as("Staff Nurse", "Hope to take bloods next year.")],
    ]
  ) assert.notEqual(verdictOn(skill, resume).status, "met", resume.work);
});

judged("a tool's name before a noun is no employer's", "met", /^$/, [
  ["Epic EHR", as("Staff Nurse", "Gave wound care.\nUnit super user for Epic flowsheets")],
]);

const inJob = (skill, heading) => {
  const job = jobOf(`Nurse\n\nRequirements\n- Experience in ${skill}`);
  const text = `Noor Vance\nnoor@example.com\n\nExperience\n${heading}\nMar 2018 - Feb 2025\nWorked nights.\n`;
  return requirementOf(fitOf(text, job), skill).status;
};

Deno.test("an employer's name shows the kind of workplace, for those who do its work", () => {
  assert.equal(inJob("Long-term care", "Nurse Aide, Cypress Glen Nursing Home"), "met");
  assert.equal(inJob("Acute care", "Staff Nurse, Soarbank General Hospital"), "met");
  assert.equal(inJob("Long-term care", "Cook, Cypress Glen Nursing Home"), "not_found");
  assert.equal(inJob("Acute care", "Outpatient Clinic Nurse, Soarbank General Hospital"), "not_found");
});
