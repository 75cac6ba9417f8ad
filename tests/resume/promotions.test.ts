import assert from "node:assert/strict";
import { advertText, fitOf, jobOf, requirementOf, resumeText } from "../score/support.ts";
import { checkRoles as check } from "./check-roles.ts";

const SPLIT = ["RN | Alder | 2021 | present", "CNA | Alder | 2015 | 2021"];
for (
  const entry of [
    "RN, Alder\n2015 - Present\n• Promoted from CNA to RN in 2021",
    "RN, Alder\n2015 - Present\nPromoted from CNA (2015-2021) to RN (2021-present).",
    "RN, Alder\n2015 - Present\nJoined as a CNA in 2015. Promoted to RN in 2021.",
    "CNA, Alder\n2015 - Present\nStarted as a CNA and was promoted to RN after six years.",
    "CNA, Alder\n2015 - Present\nPromoted to RN in 2021.",
    "RN, Alder\n2015 - Present\nPromoted to RN from CNA in 2021.",
    "CNA / RN | Alder | 2015 - Present\nPromoted to RN in 2021.",
    "RN (promoted from CNA in 2021), Alder\n2015 - Present",
  ]
) check(`a dated promotion parts an entry: ${JSON.stringify(entry)}`, `Experience\n${entry}`, SPLIT);

for (
  const entry of [
    "RN, Alder\n2015 - Present\n• Promoted from CNA to RN",
    "CNA → RN | Alder | 2015 - Present",
    "Promoted from CNA to RN, Alder, 2015 - Present",
    "Alder, 2015 - Present\nPromoted from CNA to RN",
  ]
) {
  check(`an undated promotion shows in the title: ${JSON.stringify(entry)}`, `Experience\n${entry}`, [
    "RN (promoted from CNA) | Alder | 2015 | present",
  ]);
}

for (
  const line of [
    "Coached a cashier who was promoted to Supervisor in 2019.",
    "Trained five clerks, two promoted to Supervisor in 2020.",
    "Promoted from Cashier to Store Manager in 2015.",
    "Promoted to the Leeds branch in 2019.",
  ]
) {
  check(`no second job: ${line}`, `Experience\nStore Manager, Alder\n2015 - Present\n${line}`, [
    "Store Manager | Alder | 2015 | present",
  ]);
}

check(
  "a promotion from a job that is listed changes nothing",
  "Experience\nRN, Alder\n2018 - Present\nPromoted from CNA after two years.\n\nCNA, Alder\n2016 - 2018",
  ["RN | Alder | 2018 | present", "CNA | Alder | 2016 | 2018"],
);

Deno.test("the years before a promotion do not meet the years in the later job", () => {
  const job = jobOf(advertText("Registered Nurse", ["5 years of experience"]));
  const isMet = (work) =>
    requirementOf(fitOf(resumeText({ title: "Registered Nurse", work }), job), "years").status === "met";
  const works = [
    "Gave care.",
    "Promoted from CNA to RN in 2019.",
    "Promoted from CNA to RN in 2024.",
    "Promoted from CNA to RN.",
  ];
  assert.deepEqual(works.map(isMet), [true, true, false, false]);
});
