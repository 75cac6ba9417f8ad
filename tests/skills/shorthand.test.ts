import assert from "node:assert/strict";
import { verdictOn } from "../score/judged.ts";

/** Each case is a skill, a job title and one of that job's duties. */
function judgedAs(name, status, cases) {
  Deno.test(name, () => {
    const wrong = cases.filter(([skill, title, work]) => verdictOn(skill, { title, work }).status !== status);
    assert.deepEqual(wrong, []);
  });
}

judgedAs("a carer's shorthand shows the skill", "met", [
  ["Medication administration", "Staff Nurse", "Completed drug rounds for a bay of 8"],
  ["Medication administration", "ICU Nurse", "Titrated levo and propofol to MAP goals"],
  ["Vital signs", "Staff Nurse", "Did four-hourly obs"],
  ["Vital signs", "Staff Nurse", "Escalated on NEWS2"],
  ["Phlebotomy", "Staff Nurse", "Took bloods from septic patients"],
  ["Ventilator management", "Respiratory Therapist", "Did vent checks every four hours"],
  ["Blood transfusion", "ICU Nurse", "Hung PRBCs and platelets"],
  ["Urinary catheterization", "Emergency Nurse", "Placed Foleys"],
  ["Triage", "Emergency Nurse", "Assigned ESI levels to arrivals"],
  ["Perioperative care", "Scrub Nurse", "Did the swab counts"],
  ["Patient transfers", "Care Assistant", "Hoisted residents with a second carer"],
  ["Emergency resuscitation", "ICU Nurse", "Ran codes and gave wound care"],
]);

judgedAs("other trades' shorthand shows the skill", "met", [
  ["Month-end close", "Accountant", "Closed the books in five days"],
  ["Journal entries", "Accountant", "Booked JEs for rent"],
  ["Blueprint reading", "Electrician", "Worked from prints"],
  ["Rough carpentry", "Carpenter", "Framed walls and roofs"],
  ["Hours of service", "Truck Driver", "Kept e-logs with no violations"],
  ["Order picking", "Warehouse Associate", "Pulled and packed for next-day shipping"],
  ["Kitchen management", "Sous Chef", "Ran the pass on weekends"],
  ["Elementary education", "Teacher", "Taught 3rd grade for six years"],
  ["Cold calling", "Account Executive", "Made 80 dials a day"],
  ["Minute taking", "Secretary", "Minuted board meetings"],
  ["Code review", "Software Engineer", "Reviewed PRs for two teams"],
]);

judgedAs("words that only look like shorthand show nothing", "not_found", [
  ["Emergency resuscitation", "Software Engineer", "Ran code on the cluster"],
  ["Triage", "Support Engineer", "Triaged connectivity issues"],
  ["Pain management", "Product Manager", "Assessed pain points with buyers"],
  ["Charge nursing", "Clerk", "Worked as charge entry clerk"],
  ["Personal care", "Cashier", "Sold towels at Bed Bath and Beyond"],
  ["Machine operation", "Data Scientist", "Ran machine learning experiments"],
  ["People management", "Clerk", "Managed employee files"],
  ["Carpentry", "Consultant", "Built decks for the board"],
  ["Food safety", "Clerk", "Temped for a law firm"],
  ["Lead generation", "Data Engineer", "Built pipelines for billing data"],
]);
