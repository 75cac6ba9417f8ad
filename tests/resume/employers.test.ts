import assert from "node:assert/strict";
import { read } from "../support/resumes.ts";
import { checkRoles as check } from "./check-roles.ts";

for (
  const [heading, wanted] of [
    ["Theatre Nurse  Alder Health Care", "Theatre Nurse | Alder Health Care"],
    ["Alder Hospital  Staff Nurse", "Staff Nurse | Alder Hospital"],
    ["Senior Software  Engineer, Alder", "Senior Software Engineer | Alder"],
    ["Alder Hospital Staff Nurse", "Staff Nurse | Alder Hospital"],
    ["Staff Nurse Alder General Infirmary", "Staff Nurse | Alder General Infirmary"],
    ["Staff Nurse (Alder Health)", "Staff Nurse | Alder Health"],
    ["Staff Nurse (Mental Health)", "Staff Nurse (Mental Health) | "],
    ["Travel Nurse, Host Healthcare", "Travel Nurse | Host Healthcare"],
    ["Pilot Point Foods\nBuyer", "Buyer | Pilot Point Foods"],
    ["Medic, Ohio Army National Guard", "Medic | Ohio Army National Guard"],
    ["Case Manager\nAlder at Home Hospice", "Case Manager | Alder at Home Hospice"],
    ["Carer\nThe Villas at Alder Creek", "Carer | The Villas at Alder Creek"],
    ["Hospital at Home Nurse, Alder Trust", "Hospital at Home Nurse | Alder Trust"],
    ["Nurse, ICU at Alder Hospital", "Nurse, ICU | Alder Hospital"],
    ["Cashier at Home Depot", "Cashier | Home Depot"],
    ["Practice Nurse, Alder Surgery, Wexby", "Practice Nurse | Alder Surgery"],
    ["Staff Nurse, General Surgery, Aldera", "Staff Nurse, General Surgery | Aldera"],
    ["Staff Nurse, Ward 7, Aldera, Wexby", "Staff Nurse, Ward 7 | Aldera"],
    ["Nurse Practitioner, Urgent Care | Aldera", "Nurse Practitioner, Urgent Care | Aldera"],
    ["Staff Nurse, Bank, Alder Lodge", "Staff Nurse, Bank | Alder Lodge"],
    ["Staff Nurse\nCritical Care\nAldera", "Staff Nurse | Aldera"],
    ["Nurse – Coronary Care\nAlder Specialist Hospital", "Nurse – Coronary Care | Alder Specialist Hospital"],
    ["Alder, Birch & Cole LLP\nAuditor", "Auditor | Alder, Birch & Cole LLP"],
    ["Associate, Tax, Birch & Cole LLP", "Associate, Tax | Birch & Cole LLP"],
    ["FOREMAN\tALDER ELECTRIC CO.", "FOREMAN | ALDER ELECTRIC CO."],
    ["ST. ALDER MANOR\nNurse Aide", "Nurse Aide | ST. ALDER MANOR"],
    ["Medical Assistant\nAlder Medicine, P.A. - Orlando, FL", "Medical Assistant | Alder Medicine"],
    ["MA | Aldera | Boston, MA", "MA | Aldera"],
    ["Aldera\nJunior Sister", "Junior Sister | Aldera"],
    ["Aldera\nNight Sister", "Night Sister | Aldera"],
    ["L.P.N., Aldera", "L.P.N. | Aldera"],
    ["Staff Nurse, HCA", "Staff Nurse | HCA"],
    ["Present Position: Staff Nurse, Aldera", "Staff Nurse | Aldera"],
  ]
) check(`title and employer: ${heading}`, `Experience\n${heading}\t2020 - 2024`, [`${wanted} | 2020 | 2024`]);

check(
  "a job that has only initials is kept within another's dates",
  "Experience\n2020 - 2024: Physical Therapist Assistant, Alder Clinic\n2021 - 2023: PTA (per diem), Birch Home Health",
  ["Physical Therapist Assistant | Alder Clinic | 2020 | 2024", "PTA (per diem) | Birch Home Health | 2021 | 2023"],
);

check(
  "the last title under an employer does not take the next employer",
  "Experience\nALDER HOSPITAL\nA large teaching hospital in the north\nNurse III, 2020 - 2024\nNurse II, 2017 - 2020\n\n" +
    "BIRCH HOMECARE, Tampa, FL\nField RN, 2015 - 2017",
  [
    "Nurse III | ALDER HOSPITAL | 2020 | 2024",
    "Nurse II | ALDER HOSPITAL | 2017 | 2020",
    "Field RN | BIRCH HOMECARE | 2015 | 2017",
  ],
);

check(
  "stacked titles share the employer under them",
  "Experience\nCharge Nurse, 2020 - 2024\nStaff Nurse, 2017 - 2020\nAlder Hospital, Leeds\n• Gave care",
  ["Charge Nurse | Alder Hospital | 2020 | 2024", "Staff Nurse | Alder Hospital | 2017 | 2020"],
);

check("under an employer, a bullet may be the title", "Experience\nAlder Lodge (2012 - 2015)\n- Care Assistant", [
  "Care Assistant | Alder Lodge | 2012 | 2015",
]);

for (
  const entry of [
    "Birch Rehabilitation, Edison, NJ\t2020 - 2021\n\nLevel II Fieldwork Student",
    "Birch Hospital, Edison, NJ\t2020 - 2021\n\nLevel II Fieldwork",
    "Medical Assistant Extern (unpaid, 160 hours), Birch Clinic\t2018 - 2019",
    "Contract 1: Travel RN, Birch Hospital (2020 - 2021)",
  ]
) {
  check(`no further job: ${entry}`, `Experience\nTravel Nurse, Alder Staffing\t2020 - 2024\n\n${entry}`, [
    "Travel Nurse | Alder Staffing | 2020 | 2024",
  ]);
}

Deno.test("a salaried training post is a job, at a learner's rank", () => {
  const { roles } = read("Nora Quill\n\nExperience\nStudent Health Visitor, Alder NHS Trust, 2020 - 2021");
  assert.deepEqual(roles.map(({ seniority }) => seniority), ["intern"]);
});

for (
  const [letters, title, wanted] of [
    ["RMA", "Home Manager", "Registered Managers Award"],
    ["RMA", "Medical Assistant", "Certified Medical Assistant"],
    ["RMA", "ICU Nurse", "Certified Medical Assistant"],
    ["CMA", "Controller", "Certified Management Accountant"],
    ["CMA", "Medical Assistant", "Certified Medical Assistant"],
    ["CCM", "Staff Nurse", "Certified Case Manager (CCM)"],
    ["CCM", "Construction Manager", "Certified Construction Manager"],
  ]
) {
  Deno.test(`${letters} after a name is read by the job: ${title}`, () => {
    const { profile } = read(
      `Nora Quill, ${letters}\nnora@example.com\n\nExperience\n${title}, Alder Ltd, 2019 - 2024`,
    );
    assert.deepEqual(profile.certifications, [wanted]);
  });
}
