import assert from "node:assert/strict";
import { entries } from "../../src/domain/resume/wording.ts";
import { DEPARTMENTS } from "../../src/vocabulary/mentions/skill-clauses.ts";
import { atWork, judged, skills, summary, under, verdictOn } from "./judged.ts";
import { taxonomy } from "./support.ts";

const asNurse = (work) => ({ title: "Staff Nurse", work });

judged("handling the things of some work is not doing it", "unknown", /nothing says/, [
  ["Wound care", atWork("Ordered wound care supplies.")],
  ["Phlebotomy", atWork("Escorted visitors to the phlebotomy room.")],
]);

judged("working in its room is", "met", /^$/, [
  ["Wound care", atWork("Ran the wound care clinic.")],
  ["Wound care", atWork("Ordered dressings and staffed the wound care clinic.")],
]);

judged("a skill that is still to be learnt is not met", "partial", /studied/, [
  ["Terraform", under("Currently learning")("Pulumix, Terraform")],
  ["Terraform", under("Currently learning:")("- Ansible\n- Terraform")],
  ["Terraform", skills("Linux, Terraform (learning)")],
  ["Terraform", skills("Linux\nLearning: Terraform")],
  ["Suturing", under("Training")("Suturing workshop booked for June 2026")],
  ["Driving licence", under("Other")("Provisional UK driving licence")],
]);

judged("nor is one that is an aim, was left out or was left to others", "not_found", /aim|not held|someone else/, [
  ["Terraform", summary("Open to learning Terraform.")],
  ["Critical care", summary("New graduate seeking a position in critical care.")],
  ["Labor and delivery", summary("To cross-train into labor and delivery after four years on a ward.")],
  ["MRI", summary("CT technologist looking for an employer who will cross-train me in MRI.")],
  ["Payroll", summary("Keen to gain my first experience of weekly payroll.")],
  ["Payroll", summary("Looking for a first payroll role in a small firm.")],
  ["Wound care", atWork("Shadowed district nurses giving wound care.")],
  ["Terraform", skills("Linux\nLearning goals: Ansible, Terraform")],
  ["Terraform", atWork("Wrote shell scripts rather than Terraform.")],
  ["Wound care", atWork("Gave all bedside care except wound care.")],
  ["Payroll", atWork("Kept the books; payroll was outsourced.")],
]);

judged("what is being learnt or sought ends with its line, its gap or its clause", "met", /^$|listed|outside/, [
  ["Wound care", summary("Seeking a position in a hospice where my wound care can help.")],
  ["Payroll", summary("Payroll clerk looking for a new role.")],
  ["MongoDB", skills("No SQL, MongoDB, Python")],
  ["Salesforce", atWork("Set up sales desks for clients including Oxbow, using Salesforce.")],
  ["PyTorch", skills("Machine Learning: PyTorch")],
  ["Terraform", skills("Currently learning: Ansible\nTerraform, Linux")],
  ["Terraform", skills("Currently learning\nAnsible\n\nTerraform, Linux")],
]);

judged("a unit that things or people only go to, or come from, is not where one worked", "unknown", /nothing says/, [
  ["Payroll", atWork("Sent timesheets to payroll.")],
  ["Physical therapy", atWork("Walked residents to physical therapy.")],
  ["Critical care", asNurse("Cared for patients stepping down from the ICU.")],
  ["Critical care", asNurse("Prevented ICU readmissions.")],
  ["Emergency care", asNurse("Reduced emergency room visits by 30%.")],
  ["Hospice care", atWork("Made hospice referrals.")],
  ["Home health care", atWork("Arranged home health for those going home.")],
  ["Dialysis", asNurse("Drove people to their dialysis appointments.")],
]);

judged("nor is one that came before or after one's own care, or that one only cleaned", "unknown", /nothing says/, [
  ["Critical care", asNurse("Took post-ICU patients on the ward.")],
  ["Welding", { title: "Metal Finisher", work: "Painted frames after welding." }],
  ["Dialysis", asNurse("Held medications before dialysis.")],
  ["Emergency care", asNurse("Kept clients out of the emergency room.")],
  ["Critical care", summary("My father's stay in the ICU led me to nursing.")],
  ["Critical care", { title: "Housekeeper", work: "Mopped floors in the ICU." }],
  ["Emergency care", { title: "Security Guard", work: "Patrolled the emergency department." }],
]);

judged("work that was passed on is someone else's", "not_found", /someone else|client/, [
  ["Wound care", atWork("Referred wound care to the nurse.")],
  ["Critical care", asNurse("Transferred patients to the ICU.")],
  ["Hospice care", atWork("Discharged patients to home, rehab or hospice.")],
  ["Individualized Education Programs (IEP)", atWork("Followed IEPs written by the class teacher.")],
  ["Graphic design", atWork("Outsourced graphic design.")],
  ["Plumbing", atWork("Hired contractors for plumbing and roofing.")],
  ["Salesforce", atWork("Sold against Salesforce and HubSpot.")],
  ["Terraform", atWork("Wrote the API while the platform team handled Terraform.")],
  ["Salesforce", atWork("Sold desks. Customers included Salesforce and Oracle.")],
]);

judged("going to a unit oneself, or doing its work, is met", "met", /^$/, [
  ["Critical care", asNurse("Floated to the ICU twice a week.")],
  ["Critical care", asNurse("Transferred to the ICU in 2020.")],
  ["Critical care", asNurse("Promoted from the ward to ICU.")],
  ["Critical care", asNurse("Gave total care to ICU patients.")],
  ["Critical care", asNurse("Admitted and stabilised patients in the ICU.")],
  ["Critical care", { title: "Shift Supervisor", work: "Cared for patients in a 24-bed ICU." }],
  ["Dialysis", asNurse("Connected patients to dialysis and monitored them.")],
  ["Payroll", atWork("Looked after payroll.")],
  ["Dialysis", asNurse("Assessed patients before and after dialysis.")],
  ["Payroll", atWork("Submitted payroll to ADP every week.")],
  ["Payroll", atWork("Answered all questions related to payroll.")],
  ["Payroll", atWork("Did everything from filing to payroll.")],
  ["Salesforce", atWork("Moved our leads to Salesforce.")],
  ["Excel", atWork("Taught staff basic Excel.")],
]);

judged("a pastime, a society or a talk shows no skill", "unknown", /nothing says/, [
  ["Carpentry", under("Interests")("Running, carpentry")],
  ["Ergonomics", under("Memberships")("Marlow Ergonomics Society")],
  ["Machine learning", atWork("Attended a machine learning conference.")],
  ["Kubernetes", atWork("Wrote copy for a Kubernetes startup.")],
  ["Epic", atWork("Charted on paper before the unit moved to Epic.")],
]);

judged("a move that is only wished for is not found", "not_found", /an aim|not held/, [
  ["Critical care", summary("Ward nurse ready to make the move to ICU.")],
  ["Critical care", summary("Ward nurse eager to transition to critical care.")],
  ["Critical care", summary("Career goal: ICU nursing.")],
  ["Medication administration", atWork("Gave reminders (no medication administration).")],
  ["Ventilator management", asNurse("The unit did not take ventilator patients.")],
  ["Payroll", atWork("No payroll duties.")],
  ["Labor and delivery", asNurse("Covered postpartum only, not L&D.")],
  ["Epic", summary("Used Cerner for years and would pick up Epic quickly.")],
  ["Mandarin", under("Languages")("English only; no Mandarin")],
  ["Kubernetes", atWork("Chose plain servers over Kubernetes.")],
  ["Epic", atWork("Charted on paper, as the unit did not have Epic.")],
]);

judged("a duty names a skill with its words turned round", "met", /^$/, [
  ["Patient education", { title: "Staff Nurse", work: "Educated all new patients on their medicines." }],
  ["Project management", { title: "Project Coordinator", work: "Oversaw up to 12 concurrent projects." }],
  ["Variance analysis", { title: "Financial Analyst", work: "Closed the books, analyzing variances each month." }],
  ["Staff supervision", atWork("Led 3 supervisors and 45 associates.")],
  ["Staff supervision", atWork("Oversaw a night crew of up to 12 welders.")],
  ["Staff training", { title: "HR Generalist", work: "Trained 37 new employees each quarter." }],
  ["Accounts receivable", atWork("Managed accounts receivable.")],
]);

Deno.test("but only with the verb's whole object, and not as an aim or a denial", () => {
  for (
    const [skill, work] of [
      ["Office management", "Oversaw the office supplies."],
      ["Office management", "Oversaw office and kitchen supplies."],
      ["Account management", "Managed accounts receivable."],
      ["People management", "Managed 40 servers and 12 suppliers."],
      ["Network administration", "Managed a network of volunteers."],
      ["Project management", "Hoped to oversee several projects."],
    ]
  ) assert.notEqual(verdictOn(skill, { title: "Administrative Assistant", work }).status, "met", work);
});

Deno.test("one word of another trade, in passing, leaves the skill unknown", () => {
  const status = (work, more) => verdictOn("Construction", { title: "Fashion Designer", work, ...more }).status;
  const passing = "Checked each sample for fit and construction.";
  assert.notEqual(status(passing), "met");
  assert.equal(status(passing, skills("Construction, site supervision, formwork")), "met");
  assert.equal(
    verdictOn("Welding", { title: "Fashion Designer", work: "Also did the welding of displays." }).status,
    "met",
  );
});

Deno.test("an everyday word is a skill only where the rest of the resume bears it out", () => {
  const status = (resume) => verdictOn("Computer networking", resume).status;
  assert.notEqual(status({ title: "Publicist", ...skills("Excel, Word, networking, newsletters") }), "met");
  assert.equal(status({ title: "Network Engineer", ...skills("Excel, DNS, networking, firewalls") }), "met");
});

Deno.test("a beginner meets a requirement, unless it is for mastery", () => {
  for (const words of ["Basic Excel", "Excel (beginner)", "Limited knowledge of Excel"]) {
    const status = (quote) => verdictOn("Excel", skills(words), { quote }).status;
    assert.deepEqual(["Excel", "Some familiarity with Excel", "Advanced Excel"].map(status), ["met", "met", "partial"]);
  }
  const resume = { ...skills("Basic Excel"), work: "Built forecasts in Excel." };
  assert.equal(verdictOn("Excel", resume, { quote: "Advanced Excel" }).status, "met");
});

Deno.test("each department is a skill's own name", () => {
  assert.deepEqual(entries(DEPARTMENTS).filter((name) => taxonomy.skill(name)?.displayName !== name), []);
});
