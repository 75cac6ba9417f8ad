import assert from "node:assert/strict";
import { builtInTaxonomy } from "../../src/domain/build-taxonomy.ts";

const taxonomy = builtInTaxonomy();
const shownBy = (text) =>
  taxonomy.mentions(text).flatMap(({ skill }) => [skill, ...taxonomy.implied(skill)]).map((one) => one.displayName);

/** Each case is a skill, a text that does not show it, and one that does. */
function tellsApart(name, cases) {
  Deno.test(name, () => {
    const faults = cases.flatMap(([skill, without, showing]) => [
      ...shownBy(without).includes(skill) ? [`${skill} found in: ${without}`] : [],
      ...shownBy(showing).includes(skill) ? [] : [`${skill} missed in: ${showing}`],
    ]);
    assert.deepEqual(faults, []);
  });
}

tellsApart("words that only happen to stand together are no skill", [
  ["Shipping and receiving", "Wrapped the goods in tissue", "Ran goods inwards"],
  ["Model training", "Printed and distributed training handouts", "Ran distributed model training on GPUs"],
  ["Merchandise planning", "Led long-range planning for the county", "Led assortment planning"],
  ["Prescribing", "Gave residents their prescribed medications", "Holds prescriptive authority"],
  ["Journalism", "Built a new reporting system", "Did news reporting"],
  ["Progressive web apps", "Trained each service worker", "Used React and service workers"],
  ["Unit turnover", "Helped make ready the yearly accounts", "Building maintenance and make-ready of flats"],
  ["Social care", "Filed Affordable Care Act forms", "Assessed needs under the Care Act 2014"],
]);

tellsApart("a thing, a place or a person is not the work", [
  ["Insurance placement", "Phoned insurance carriers about bills", "Prepared carrier submissions"],
  ["Project governance", "Sat on the steering committee", "Wrote project charters"],
  ["Small group instruction", "Receptionist at a learning center", "Gave small group instruction"],
  ["General contracting", "Sent samples to the general contractor", "Ten years of general contracting"],
  ["Pipefitting", "Drew piping in AutoCAD Civil 3D", "Pipe threading and steamfitting"],
  ["Nursing", "Worked as a nursing assistant", "Gave nursing care on a busy ward"],
  ["Medication administration", "Wrote to the Food and Drug Administration", "Did the morning med pass"],
]);

tellsApart("a word of two trades goes by the trade around it", [
  ["Message queues", "Wrote the messaging for Python courses", "Built message brokers"],
  ["Janitorial work", "Opened custodial accounts", "Did custodial work at night"],
  ["Food manufacturing", "Ran food production in a hotel kitchen", "Food production on a packaging line"],
  ["Heavy equipment operation", "Managed plant operations", "Operated heavy machinery"],
  ["Assembly language", "Assembler, Python Pumps Ltd", "Wrote x86 assembly"],
  ["Physician orders", "Set up standing orders for savers", "Gave IV fluids under standing orders"],
  ["Ventilator management", "Fitted mechanical ventilation in flats", "ICU care with mechanical ventilation"],
  ["Sonography", "Checked bearings by ultrasound", "Did ultrasound and mammography"],
  ["Counseling", "Handled employee relations, counseling and exit interviews", "Gave counseling and group therapy"],
]);

tellsApart("a short form stands for what its field means by it", [
  ["CI/CD", "Tracked CI savings from kaizen events", "Jenkins, CI, Docker"],
  ["C++", "Payroll lead, CPP, with SQL", "Wrote C++"],
  ["Court filing", "Nursed in SNF, ECF and hospice", "Filed through CM/ECF"],
  ["Exploratory data analysis", "Ran EDA tools in Linux", "Did exploratory analysis"],
  ["K-9 handling", "Taught Spanish, K-9", "Served as a K-9 handler"],
  ["Magnetic resonance imaging", "Kept leases in Yardi and MRI", "Ran MRI and CT scans"],
  ["Advanced Life Support (ALS)", "Cared for patients with ALS and Parkinson's disease", "Holds BLS and ALS"],
]);

tellsApart("a lesser or a neighbouring credential is not the one asked for", [
  ["Certified Coding Specialist (CCS)", "Certified Coding Associate", "Certified Coding Specialist"],
  ["Certified Emergency Nurse (CEN)", "Holds CPEN", "Certified Emergency Nurse"],
  ["Lactation Consultant certification (IBCLC)", "Certified Lactation Counselor", "Holds IBCLC"],
  ["Advanced Trauma Life Support (ATLS)", "Holds ATCN", "Holds ATLS"],
  ["Advanced Emergency Medical Technician (AEMT)", "Holds EMT-B", "Holds AEMT"],
  ["Emergency Medical Technician (EMT)", "Holds BLS", "Holds AEMT"],
  ["Registered Dental Assistant (RDA)", "Certified Dental Assistant", "Registered Dental Assistant"],
  ["Certified Safety Professional", "Associate Safety Professional", "Certified Safety Professional"],
  ["LEED accreditation", "Built three LEED schools", "LEED AP"],
  ["Security clearance", "Public trust clearance", "DV cleared"],
]);

tellsApart("different things are not one skill", [
  ["Baseball", "Coached softball", "Coached baseball"],
  ["Epic EHR", "Helped patients sign in to MyChart", "Charted in EpicCare"],
  ["Urinary catheterization", "Gave catheter care", "Did catheter insertion"],
  ["Wonderware", "Programmed WinCC", "Programmed Wonderware"],
]);

tellsApart("a skill implies only what its holder must have", [
  ["Speech-language pathology", "Did dysphagia management on the ward", "Gave aphasia therapy"],
  ["Pharmacy", "Dispensed medications to residents", "Filled prescriptions"],
  ["Auditing", "Prepared audit schedules", "Did substantive testing"],
]);
