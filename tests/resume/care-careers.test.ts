import assert from "node:assert/strict";
import { read } from "../support/resumes.ts";
import { checkRoles as check } from "./check-roles.ts";

const JOB = "Experience\nStaff Nurse, Alder Hospital, 2020 - 2024\n",
  NURSE = "Staff Nurse | Alder Hospital | 2020 | 2024";

for (
  const entry of [
    "Medical-Surgical, Birch Hospital (135 hours)",
    "Psychiatric Nursing, Birch Clinic, 90 hrs",
    "Level II Fieldwork, Birch Hospital",
    "SRNA, Birch Hospital",
    "Return to Practice programme, Hill University",
  ]
) check(`a placement is no job: ${entry}`, `${JOB}\n${entry}\t2018 - 2019`, [NURSE]);

check(
  "the hours of a pay period make no placement",
  `${JOB}\nFloat Pool, Birch Hospital\t2018 - 2019\t72 hours per pay period`,
  [
    NURSE,
    "Float Pool | Birch Hospital | 2018 | 2019",
  ],
);

for (
  const lines of [
    "Available: July 2026 - December 2026\nGrade: Band 6 Nurse",
    "NMC registration\t11F0000E\t2011 - present\nALS provider\tBirch Council\t2024 - 2028",
    "Licensure and Board Certification\nRegistered Nurse, Ohio, RN000111, 2010 - present",
  ]
) check(`no job: ${lines.split("\n")[0]}`, `${lines}\n\n${JOB}`, [NURSE]);

check(
  "assignments under a label are a part of the job",
  "EXPERIENCE\nTravel ICU Nurse, Alder Staffing\t2020 - 2024\n\nAssignments:\n• Birch Hospital, Portland, OR - MICU (2020 - 2022)",
  ["Travel ICU Nurse | Alder Staffing | 2020 | 2024"],
);

check(
  "a label over assignments is no employer",
  "Experience\nAgency Nurse, Alder Nursing Services, 2020 - 2024\nLong lines at:\nBirch Hospital (A&E), 2020 - 2022",
  ["Agency Nurse | Alder Nursing Services | 2020 | 2024"],
);

check(
  "a band is no employer, and a secondment no further job",
  "Experience\nAlder Hospital\nCharge Nurse, Band 7\t2016 - 2021\nSecondment to Site Team\t2019 - 2020\n\n" +
    "Birch Hospital\nStaff Nurse, Band 5\t2011 - 2016",
  ["Charge Nurse | Alder Hospital | 2016 | 2021", "Staff Nurse | Birch Hospital | 2011 | 2016"],
);

check(
  "a unit between an employer and its titles is no job",
  "Experience\nAlder Hospital, Honolulu, HI\t2017 - 2024\nLabor & Delivery\nCharge Nurse (2020 - 2024)\nStaff Nurse (2017 - 2020)",
  ["Charge Nurse | Alder Hospital | 2020 | 2024", "Staff Nurse | Alder Hospital | 2017 | 2020"],
);

for (
  const entry of [
    "Alder Hospital (Staff Nurse), 2020 - 2024",
    "Staff Nurse, Alder Hospital, Albany, NY (2020 - 2024, 32 hrs/wk)",
    "Facility: Alder Hospital\nTitle: Staff Nurse\nDates: 2020 - 2024",
    "Alder Hospital\nStaff Nurse | 2020 - 2024 | Nights, FT",
  ]
) check(`title and employer: ${JSON.stringify(entry)}`, `Experience\n${entry}`, [NURSE]);

Deno.test("the head of a table of licences is none of them", () => {
  const table = "Licenses\nType\tState\tNumber\tExpires\nRegistered Nurse\tOhio\t000111\t03/2028";
  assert.deepEqual(read(`Nora Quill\n\n${table}`).profile.certifications, ["Registered Nurse Ohio 000111"]);
});

Deno.test("the first column of such a table is not the applicant's name", () => {
  assert.equal(
    read("Nora Quill\nnora@example.com\n\nCertifications\nName\tIssued\nBLS\t01/2025").profile.name,
    "Nora Quill",
  );
});

check(
  "the last assignment is not the next job's employer",
  "Experience\nTravel RN, Alder Staffing\t2022 - 2024\n- Birch Hospital, Portland, ME\t2023 - 2024\nCath Lab RN, Cedar Health\t2016 - 2021",
  ["Travel RN | Alder Staffing | 2022 | 2024", "Cath Lab RN | Cedar Health | 2016 | 2021"],
);

Deno.test("a PIN after the council's initials is a registration", () => {
  assert.ok(read("Nora Quill\nnora@example.com\nNMC 11F0000E").profile.certifications.includes("NMC registration"));
});
