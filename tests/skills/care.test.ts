import assert from "node:assert/strict";
import { advertText, fitOf, jobOf, resumeText } from "../score/support.ts";

const did = (work) => ({ work });
const holds = (credential) => ({ rest: `Licenses and Certifications\n${credential}` });
const workedAs = (heading) => ({ earlier: `${heading}\nJan 2012 - Feb 2018\n- Worked nights` });

/** Each case is a job, a line of its advert, a resume that meets it, and one that only comes near. */
function toldApart(name, cases) {
  Deno.test(name, () => {
    const wrong = cases.flatMap(([title, ask, meets, nearly]) => {
      const job = jobOf(advertText(title, [ask]));
      const labels = job.advert.requirements.filter(({ quote }) => quote?.includes(ask)).map(({ label }) => label);
      const isMet = (resume) =>
        fitOf(resumeText({ title, ...resume }), job).requirements
          .every(({ label, status }) => !labels.includes(label) || status === "met");
      return isMet(meets) && !isMet(nearly) ? [] : [`${ask}: ${labels}`];
    });
    assert.deepEqual(wrong, []);
  });
}
const ofDuties = (table) =>
  table.trim().split("\n").map((row) => row.split(" | ")).map(([job, ask, a, b]) => [job, ask, did(a), did(b)]);

toldApart(
  "a practitioner's own words meet a particular skill, and the broad one does not",
  ofDuties(`
ICU Nurse | Experience titrating vasoactive infusions | Weaned Levophed to MAP goals | Titrated insulin for DKA
ICU Nurse | Experience with mechanical circulatory support | Managed HeartMate drivelines | Cared for cardiac patients
Oncology Nurse | Experience accessing implanted ports | Accessed ports with Huber needles | Changed PICC dressings
Psychiatric Nurse | Competent in depot injections | Gave long-acting injectables | Gave insulin injections
Midwife | Competent in perineal suturing | Repair second-degree tears | Sutured scalp wounds
Director of Nursing | Experience with state surveys | Cleared every F-tag | Sent out patient surveys
Certified Nursing Assistant | Able to use mechanical lifts | Did two-person Hoyer transfers | Used a gait belt
Surgical Technologist | Experience with robotic surgery | Draped the da Vinci Xi | Scrubbed lap choles
Respiratory Therapist | Experience with high-frequency ventilation | Managed babies on HFOV | Did vent checks
Sonographer | Experience in obstetric ultrasound | Did dating and anatomy scans | Did abdominal ultrasound
Occupational Therapist | Experience of cognitive assessments | Administered the MoCA | Did kitchen assessments
Medical Laboratory Scientist | Experience with antibody identification | Worked up alloantibodies | Crossmatched units
Pharmacy Technician | Experience with chemotherapy compounding | Mixed chemo for the clinic | Batched TPNs
Dental Hygienist | Experience with periodontal therapy | Did four quads of SRP | Did prophys
Care Assistant | Experience of safeguarding referrals | Raised safeguarding alerts | Completed safeguarding training
`),
);

toldApart(
  "a colleague's job, or a word of another trade, shows no care",
  ofDuties(`
Registered Nurse | Experience in discharge planning | Planned discharges | Paged the discharge planner
Registered Nurse | Phlebotomy experience | Collected blood from 20 patients | Worked alongside phlebotomists
Registered Nurse | Experience with MDS | Completed Care Area Assessments | Proned patients with ARDS and sepsis
Registered Nurse | Experience administering chemotherapy | Hung carboplatin | Treated side effects of chemotherapy
Registered Nurse | Experience in critical care transport | Flew with the air ambulance | Sewed hems
`),
);

toldApart("a credential is known by its long form, and no other grade meets it", [
  ["Hospice Nurse", "CHPN certification", holds("Certified Hospice and Palliative Nurse"), holds("CCRN")],
  ["MRI Technologist", "ARRT (MR) certification", holds("RT(R)(MR)"), holds("ARRT (R)(CT)")],
  ["Care Assistant", "NVQ Level 3 in Care", holds("Level 3 Diploma in Adult Care"), holds("NVQ Level 2 in Care")],
  ["Care Assistant", "NVQ Level 2 in Care", holds("Level 3 Diploma in Adult Care"), holds("Care Certificate")],
  ["Midwife", "NIPE qualification", holds("Examination of the Newborn"), did("Recorded Apgar scores")],
]);

toldApart("an employer's name gives the setting", [
  [
    "Pharmacy Technician",
    "Hospital pharmacy experience",
    workedAs("Pharmacy Technician, Harlow Valley Hospital"),
    workedAs("Pharmacy Technician, Harlow Valley Drugstore"),
  ],
  [
    "Care Assistant",
    "Experience in adult care",
    workedAs("Carer, Withy Gardens Care Home"),
    workedAs("Cook, Withy Gardens Care Home"),
  ],
]);
