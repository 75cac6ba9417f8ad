import assert from "node:assert/strict";
import { advertText, fitOf, jobOf, resumeText } from "../score/support.ts";

const advertOf = (line) => jobOf(advertText("Team Member", [line])).advert;
const askedBy = (line) =>
  advertOf(line).requirements.filter(({ importance }) => importance === "required").map(({ label }) => label).sort();

Deno.test("a licence is asked for however the line words it", () => {
  const lines = {
    "State license as a radiologic technologist": ["Radiologic technologist licence"],
    "GDC registered dental hygienist": ["GDC registration", "Registered Dental Hygienist (RDH)"],
    "NMC registration as an adult nurse": ["NMC registration", "Registered Nurse licence"],
    "Registered Midwife (NMC)": ["NMC registration", "Registered Midwife licence"],
    "NMC Registered Nurse": ["NMC registration", "Registered Nurse licence"],
    "Registered with the GPhC as a pharmacist": ["GPhC registration", "Pharmacist licence"],
    "Multistate nursing license": ["Multistate nursing licence"],
    "Registered with the Teaching Council of Ireland": ["Teaching Council registration"],
    "Life and health insurance license": ["Life and Health licence"],
    "Active compact RN license": ["Multistate nursing licence", "Registered Nurse licence"],
    "Ohio or compact RN license": ["Registered Nurse licence"],
    "Current PALS card": ["Pediatric Advanced Life Support (PALS)"],
    "CEN required": ["Certified Emergency Nurse (CEN)"],
    "Bilingual in English and Spanish": ["English", "Spanish"],
  };
  for (const [line, labels] of Object.entries(lines)) assert.deepEqual(askedBy(line), labels, line);
});

Deno.test("a licence that is asked for in one country is not met by another's", () => {
  const job = jobOf(advertText("Team Member", ["Licensed as an RN in the United States"]));
  const statusOf = (held) => fitOf(resumeText({ rest: `Licenses\n${held}` }), job).requirements[0].status;
  assert.deepEqual(["RN, Ohio", "RN", "RN, Philippines"].map(statusOf), ["met", "met", "partial"]);
});

Deno.test("a degree's level and subject are read from the usual short ways to ask", () => {
  const lines = {
    "Educated to degree level": ["bachelor"],
    "Educated to Master's level": ["master"],
    "MD or DO degree": ["doctorate", "Medicine"],
    "Nursing degree or diploma": ["vocational", "Nursing"],
    "Graduate of a practical nursing program": ["vocational", "Nursing"],
    "Graduate of an accredited school of nursing": ["vocational", "Nursing"],
    "Law degree (JD or LLB)": ["bachelor", "Law"],
  };
  for (const [line, wanted] of Object.entries(lines)) {
    const { level, subjects = [] } = advertOf(line).degree;
    assert.deepEqual([[level, ...subjects], askedBy(line)], [wanted, []], line);
  }
});

Deno.test("only an award shows that someone is a graduate of a programme", () => {
  const job = jobOf(advertText("Team Member", ["Graduate of a practical nursing program"]));
  const isMet = (studies) =>
    fitOf(resumeText({ work: "Helped with nursing care.", rest: `Education\n${studies}` }), job).requirements
      .every(({ importance, status }) => importance !== "required" || status === "met");
  const studies = ["Diploma in Practical Nursing, Marlow College, 2019", "Practical Nursing, Marlow College, withdrew"];
  assert.deepEqual(studies.map(isMet), [true, false]);
});
