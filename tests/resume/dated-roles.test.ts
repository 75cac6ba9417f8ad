import assert from "node:assert/strict";
import { read } from "../support/resumes.ts";
import { checkRoles as check } from "./check-roles.ts";

const PERIODS = {
  "05-Mar-2018 to 28-Jun-2019": "2018-03 | 2019-06",
  "05-Mar-18 – 28-Jun-19": "2018-03 | 2019-06",
  "05/Mar/2018 - 28/Jun/2019": "2018-03 | 2019-06",
  "5th of March 2018 till 28th of June 2019": "2018-03 | 2019-06",
  "01/03/2018 - 01/06/2019": "2018-03 | 2019-06",
  "03/01/2018 - 06/01/2019": "2018-03 | 2019-06",
  "03 2018 - 06 2019": "2018-03 | 2019-06",
  "2018 March to 2019 June": "2018-03 | 2019-06",
  "2018-Mar – 2019-Jun": "2018-03 | 2019-06",
  "2018 Mar - Jun": "2018-03 | 2018-06",
  "Apirl 2018 - Septmber 2019": "2018-04 | 2019-09",
  "Started: March 2018 | Ended: June 2019": "2018-03 | 2019-06",
  "Date of joining: 03/2018\nDate of leaving: 06/2019": "2018-03 | 2019-06",
  "Between March 2018 and June 2019": "2018-03 | 2019-06",
  "Q2 2018 – Q3 2019": "2018-04 | 2019-09",
  "2018 Q2 to 2019 Q3": "2018-04 | 2019-09",
  "Q2/2018 - Q3/2019": "2018-04 | 2019-09",
  "H2 2018 - H1 2019": "2018-07 | 2019-06",
  "March 2018 onward": "2018-03 | present",
  "March 2018 - still working": "2018-03 | present",
  "March 2018 to this day": "2018-03 | present",
  "March 2018 (ongoing)": "2018-03 | present",
  "2018 March - Present": "2018-03 | present",
  "Joined: March 2018": "2018-03 | present",
};
for (const [written, wanted] of Object.entries(PERIODS)) {
  check(`dates: ${JSON.stringify(written)}`, `Experience\nBuyer, Alder\n${written}\nBought the timber.`, [
    `Buyer | Alder | ${wanted}`,
  ]);
}

Deno.test("where the dates leave it open, a telephone number shows whether the day comes first", () => {
  const start = (phone) =>
    read(`Nora Quill\n${phone}\nExperience\nBuyer, Alder\t04/03/2018 - 09/06/2019`).profile.roles[0].start;
  assert.deepEqual([start("+44 113 496 0000"), start("202-555-0143")], ["2018-03", "2018-04"]);
});

check("a town that looks like a month is none", "Experience\nBuyer, Alder, Augusta 2018 - 2019", [
  "Buyer | Alder | 2018 | 2019",
]);

check(
  "each spell in a job counts, and the time between them does not",
  "Experience\nPicker, Alder (2018 - 2019 & 2014 - 2015)\n\nPorter, Birch\nMay 2010 - May 2011\nMay 2012 - May 2013",
  [
    "Picker | Alder | 2014 | 2015",
    "Picker | Alder | 2018 | 2019",
    "Porter | Birch | 2010-05 | 2011-05",
    "Porter | Birch | 2012-05 | 2013-05",
  ],
);

for (
  const other of [
    "Looking for work",
    "Stay-at-home father",
    "Travelling",
    "Memberships\nGuild of Buyers",
    "Work permit, Canada",
  ]
) {
  check(`no job: ${JSON.stringify(other)}`, `Experience\nBuyer, Alder\n2018 - 2019\n\n${other}\n2020 - 2024`, [
    "Buyer | Alder | 2018 | 2019",
  ]);
}

check(
  "work on someone else's time off is a job",
  "Experience\nTeacher (maternity leave cover), Alder School\t2020 - 2021\nLeave of Absence Specialist, Birch\t2018 - 2019",
  ["Teacher (maternity leave cover) | Alder School | 2020 | 2021", "Leave of Absence Specialist | Birch | 2018 | 2019"],
);

check(
  "years that end a wrapped sentence make no role",
  "Experience\nClerk, Alder\n2020 - 2021\nIndexed all of the planning files that the borough had kept from\n1974 to 2004",
  ["Clerk | Alder | 2020 | 2021"],
);

check(
  "jobs may be told in sentences",
  "Experience\nBetween March 2015 and June 2018 I was employed by Alder Marine Ltd as a welder. Since July 2018 I have been\n" +
    "working for the Birch Trust as a site supervisor, where I look after ten people.\n" +
    "I joined Cedar Foods as a packer in May 2012 and left in June 2014.",
  [
    "Welder | Alder Marine Ltd | 2015-03 | 2018-06",
    "Site supervisor | Birch Trust | 2018-07 | present",
    "Packer | Cedar Foods | 2012-05 | 2014-06",
  ],
);

Deno.test("a course that is named for a job is education", () => {
  const { roles, education } =
    read("Experience\nClerk, Alder\t2020 - 2021\n\nEducation\nData Analyst\nBirchworks\t2018 - 2019").profile;
  assert.deepEqual(roles.map(({ title }) => title), ["Clerk"]);
  assert.deepEqual(education, [{ degree: "Data Analyst", institution: "Birchworks", start: "2018", end: "2019" }]);
});

check(
  "a legal form belongs to its employer",
  "Experience\nEngineer, Daesung Co., Ltd., Seoul\n2017 - 2019\n\nDrewpol Sp. z o.o.\n2013 - 2015\nMagazynier",
  ["Engineer | Daesung Co., Ltd. | 2017 | 2019", "Magazynier | Drewpol Sp. z o.o. | 2013 | 2015"],
);

check(
  "on LinkedIn an employer covers the roles that fill its time, and towns and teams are no employers",
  "Experience\nAlder\n6 years 2 months\nSenior Buyer\nJanuary 2021 - Present (3 years 2 months)\nKettlewell\n" +
    "Buyer\nJune 2018 - December 2020 (2 years 7 months)\nTimber Desk\nClerk\nJanuary 2018 - May 2018 (5 months)\n" +
    "Kettlewell\nBirch\nPorter\n2016 - 2016 (less than a year)",
  [
    "Senior Buyer | Alder | 2021-01 | present",
    "Buyer | Alder | 2018-06 | 2020-12",
    "Clerk | Alder | 2018-01 | 2018-05",
    "Porter | Birch | 2016 | 2016",
  ],
);

check(
  "a LinkedIn page copied from the browser says everything twice",
  "Experience\nAlder logo\nBuyerBuyer\nAlder · Full-timeAlder · Full-time\n" +
    "Jan 2021 - Present · 3 yrs 2 mosJan 2021 to Present · 3 yrs 2 mos\n" +
    "Clerk\nClerk\nBirch · Internship\nBirch · Internship\nJan 2018 - Dec 2020 · 3 yrs\nJan 2018 to Dec 2020 · 3 yrs",
  ["Buyer | Alder | 2021-01 | present", "Clerk | Birch | 2018-01 | 2020-12"],
);

check(
  "Europass puts the town beside the dates, and title and employer on one line",
  "WORK EXPERIENCE\n15/02/2021 – CURRENT Zgierz, Poland\nSALES ASSISTANT ALDER FREIGHT\nBusiness or Sector Transport",
  ["SALES ASSISTANT | ALDER FREIGHT | 2021-02 | present"],
);

check(
  "the labels of Europass are no employers",
  "WORK EXPERIENCE\nALDER – ZGIERZ, POLAND\nACCOUNTANT – 15/02/2021 – CURRENT\nKept the ledgers for both of the branches.\n" +
    "BIRCH FREIGHT – LODZ, POLAND\nBusiness or Sector Transport\nCLERK – 15/03/2019 – 01/12/2020\nCity: Lodz",
  ["ACCOUNTANT | ALDER | 2021-02 | present", "CLERK | BIRCH FREIGHT | 2019-03 | 2020-12"],
);

Deno.test("LinkedIn gives a degree twice before its subject", () => {
  const [{ degree }] =
    read("Education\nAlder University\nBachelor of Science - BS, Botany · (2012 - 2015)").profile.education;
  assert.equal(degree, "Bachelor of Science - BS, Botany");
});

check(
  "the versions of a product are no dates",
  "Experience\nClerk, Alder\t2019 - 2022\n\nSkills\nWindows Server 2008/2012, Alderware",
  ["Clerk | Alder | 2019 | 2022"],
);

check(
  '"for" leads to an employer, and not to the rest of a title',
  "Experience\nSales Clerk for Alder Baking Co.\t2019 - 2022\nDirector for College Relations\t2015 - 2019\nBirch Trust",
  ["Sales Clerk | Alder Baking Co. | 2019 | 2022", "Director for College Relations | Birch Trust | 2015 | 2019"],
);

check(
  "under bare dates the first bullet may give the title, but a duty does not",
  "Experience\n2019 - 2022\n- Buyer at Alder\n- Bought the timber\n\n2015 - 2018\n- Helped the manager with the rota",
  ["Buyer | Alder | 2019 | 2022", " |  | 2015 | 2018"],
);

check(
  "a job of one year may have it after the employer",
  "Experience\nBuyer\nAlder, 2022\n• Bought the timber\n\nBirch (2021)\nPorter\n• Carried the bags",
  ["Buyer | Alder | 2022 | 2022", "Porter | Birch | 2021 | 2021"],
);

Deno.test("a rank in a trade is no degree", () => {
  const levelOf = (entry) => read(`Education\n${entry}, 2018`).degree?.level;
  const ranks = ["Master Plumber", "Master Class in Pastry", "Master Black Belt", "Certified Cloud Associate"];
  assert.deepEqual(ranks.filter(levelOf), []);
  assert.deepEqual(["Master Marketing", "Associate in Nursing"].map(levelOf), ["master", "associate"]);
});

const PORTER = "Experience\nPorter, Alder Hotel\nMar 2018 - May 2021\nCarried bags.\n\n";
for (
  const dated of [
    "Wellbeing Break\n2022 - 2023",
    "Recovering from an accident\n2022 - 2023",
    "Minding two toddlers\n2022 - 2023",
    "Licences gained\nDumper, 2012 - 2022",
    "Clubs\nTreasurer, Alder Harriers, 2012 - 2016",
  ]
) {
  check(`dates that are no work: ${dated.split("\n")[0]}`, PORTER + dated, [
    "Porter | Alder Hotel | 2018-03 | 2021-05",
  ]);
}
check("work that has no title and no employer is still work", `${PORTER}Odd jobs\n2022 - 2023`, [
  "Porter | Alder Hotel | 2018-03 | 2021-05",
  "Odd jobs |  | 2022 | 2023",
]);
check("a scan's letter O in a year", "Experience\nPorter, Alder Hotel\nMar 2O18 - May 2O21", [
  "Porter | Alder Hotel | 2018-03 | 2021-05",
]);

Deno.test("a headline that reads like a heading does not make jobs of the certificates", () => {
  const text = `CLINICAL EXPERIENCE\nSummary\nA calm porter.\nCertifications\nRegistered Nurse\n\n${PORTER}`;
  assert.deepEqual(read(text).profile.roles.map(({ title }) => title), ["Porter"]);
});

for (
  const entry of [
    "Alder Ltd (2019 - 2022)\nLarge road freight company\nPosition: Buyer",
    "Company Name : Alder Ltd\nPosition Title : Buyer\nDuration : 2019 - 2022",
    "Alder Ltd\n2019 - 2022\nSalary: 40,000\nHours per week: 40\nBuyer\nBought the timber.",
    "• From 2019 to 2022: working as Buyer at Alder Ltd",
    "• Worked as a Buyer in Alder Ltd from 2019 to 2022",
  ]
) check(`a form or a formula: ${JSON.stringify(entry)}`, `Experience\n${entry}`, ["Buyer | Alder Ltd | 2019 | 2022"]);

check("a job near the top is no home address", "2019 - 2022 — Alder Ltd, Porto — Architect", [
  "Architect | Alder Ltd | 2019 | 2022",
]);

check("a day is no year", "Experience\nIntern, Alder\n10 May - 28 May 2010", ["Intern | Alder | 2010-05 | 2010-05"]);
check("a name that begins like a month is none", "Experience\nStylist, Studio Nove, 2019 - 2022", [
  "Stylist | Studio Nove | 2019 | 2022",
]);
check(
  "the last word of a sentence is no heading",
  "Experience\nBuyer, Alder, 2019 - 2022\nBought the timber for all Capital\nProjects.\nClerk, Birch, 2015 - 2019",
  ["Buyer | Alder | 2019 | 2022", "Clerk | Birch | 2015 | 2019"],
);
