import assert from "node:assert/strict";
import { entries } from "../../src/domain/resume/wording.ts";
import { SECTORS } from "../../src/vocabulary/mentions/positions.ts";
import { judged, summary, verdictOn } from "./judged.ts";
import { taxonomy } from "./support.ts";

const as = (title, work) => ({ title, work });

judged("a skill that names other people is theirs, even in one's own field", "unknown", /nothing says/, [
  ["Wound care", as("Nursing Assistant", "Reported skin changes to the wound care nurse.")],
  ["Triage", as("Staff Nurse", "Passed urgent calls to the triage nurse.")],
  ["React", as("Backend Developer", "Provided endpoints for the React team.")],
  ["Marketing", as("Copywriter", "Drafted speeches for the director of marketing.")],
  ["Wound care", as("Staff Nurse", "Held residents still while the nurse performed wound care.")],
  ["Ventilator management", as("Staff Nurse", "Respiratory therapists managed the ventilators.")],
  ["Menu development", as("Cook", "Covered the grill while the chefs worked on menu development.")],
  ["Critical care", as("Staff Nurse", "Stabilised patients until an ICU bed opened.")],
  ["Payroll", as("Accounts Clerk", "Forwarded timesheets to payroll.")],
]);

judged("one that the work only touched, far from the writer's trade, is in doubt", "unknown", /nothing says/, [
  ["Cisco", as("Event Planner", "Organised offsites for Cisco.")],
  ["Tableau", as("Mailroom Clerk", "Opened invoices from Tableau and other suppliers.")],
  ["Translation", as("Receptionist", "Emailed leaflets to an agency for translation.")],
  ["Airway management", as("Sound Engineer", "Ran the desk for a keynote on airway management.")],
  ["Welding", as("Cleaner", "Swept the welding bays.")],
  ["Prenatal care", as("Bank Teller", "Explained loans so that mothers could afford prenatal care.")],
  ["Accounts payable", as("Chef", "Resolved invoice holds with accounts payable.")],
]);

judged("the same words count where the job or other skills bear them out", "met", /^$/, [
  ["Welding", as("Welder", "Set up the welding bays.")],
  ["Welding", as("Labourer", "Did brazing and plasma cutting.\nPrepared frames for welding.")],
  ["Accounts payable", as("Bookkeeper", "Helped the controller with accounts payable.")],
  ["Critical care", as("Clinical Coordinator", "Cared for patients in a 24-bed ICU.")],
]);

judged("a skill that the sentence claims needs nothing else", "met", /^$|outside/, [
  ["Payroll", as("Chef", "Responsible for rotas and payroll.")],
  ["Welding", as("Cleaner", "Stayed late to learn the trade and to do welding.")],
  ["Tableau", as("Chef", "Tracked waste in Tableau.")],
  ["Kubernetes", as("Analyst", "Migrated 40 services from ECS to Kubernetes.")],
  ["Data entry", as("Chef", "Saved a day a week by entering data at night.")],
  ["Marketing", as("Chef", "Promoted to marketing manager in 2021.")],
  ["Critical care", as("Staff Nurse", "Moved from step-down to the ICU in 2021.")],
  ["Oil and gas", as("Accountant", "Closed the books for an oil and gas company.")],
  ["Welding", summary("Driver with five years of welding experience.")],
]);

Deno.test("every sector is a skill of the vocabulary", () => {
  assert.deepEqual(entries(SECTORS).filter((name) => taxonomy.skill(name)?.displayName !== name), []);
});

Deno.test("a colleague of her own trade still does his own work", () => {
  const met = [
    ["Charge nursing", "Dialysis Nurse", "Ran treatments under the direction of the charge nurse."],
    ["Computed tomography", "X-ray Technologist", "Wheeled patients to and from the CT suite."],
    ["Primary care", "Nurse Practitioner", "Wrote summaries for each patient's primary care provider."],
    ["Hospice care", "Nurse Case Manager", "Sent hospice and home health referrals at discharge."],
  ].filter(([skill, title, work]) => verdictOn(skill, { title, work }).status === "met");
  assert.deepEqual(met, []);
});
