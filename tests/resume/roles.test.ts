import assert from "node:assert/strict";
import { read } from "../support/resumes.ts";

const TOP = "Nora Quill\nnora@example.com\n\n";
const rolesOf = (text) =>
  read(TOP + text).profile.roles.map(({ title, employer, start, end }) => [title, employer, start, end].join(" | "));

const TWO_ROLES = [
  "Payroll Analyst | Brightwater | 2020-03 | present",
  "Billing Clerk | Oakline Foods | 2016-09 | 2020-02",
];
const ENTRIES = [
  { T: "Payroll Analyst", E: "Brightwater", P: "Austin, TX", D: "Mar 2020 – Present" },
  { T: "Billing Clerk", E: "Oakline Foods", P: "Leeds, UK", D: "Sep 2016 – Feb 2020" },
];
const ARRANGEMENTS = [
  "T, E\nD",
  "T at E (D)",
  "T @ E\tD",
  "T | E | P | D",
  "E | T\nD | P",
  "E — T\nD",
  "E, T\tP\tD",
  "E, P, T\nD",
  "E, P\tD\nT",
  "E\tP\nT\tD",
  "• E\tP\nT\tD",
  "T\tD\nE\tP",
  "T\nE\nD\tP",
  "T\nE - P\nD",
  "T\nD\nE, P",
  "E\nT\nP\nD",
  "E\nD\nT",
  "D\tT, E, P.",
  "D\tE\tP\nT",
  "D\tT\nE · P",
  "D\nT\nE",
  "D\nE, P\nT",
  "D: T, E",
  "[ D ]\tT\nE",
  "T / E / P\nD",
  "T, E, P — D",
  "E (P) – T (D)",
  "Employer: E\nPosition: T\nDates: D",
  "Dates\tD\nOccupation or position held\tT\nMain activities\tKept the books in order.\nName and address of employer\tE, P",
  "### T\n**E** | *D*",
];
const DESCRIPTIONS = {
  "bullets": "\n• Ran the weekly figures for four sites\n• Answered questions from the branch\nManagers\n\n",
  "sentences and no gap": "\nRan the weekly figures and answered questions from the branches.\n",
  "only a gap": "\n\n",
  "nothing": "\n",
};

for (const [between, description] of Object.entries(DESCRIPTIONS)) {
  Deno.test(`reads title, employer and dates in any arrangement, with ${between} between the roles`, () => {
    const wrong = ARRANGEMENTS.flatMap((arrangement) => {
      const text = ENTRIES.map((entry) => arrangement.replace(/\b[TEPD]\b/g, (key) => entry[key]) + description).join(
        "",
      );
      const roles = rolesOf(`Experience\n${text}`);
      return roles.join() === TWO_ROLES.join() ? [] : [{ arrangement, roles }];
    });
    assert.deepEqual(wrong, []);
  });
}

const CASES = {
  "German": [
    "Beruflicher Werdegang\nseit 04/2019\tNordlicht GmbH, Kiel\nVertriebsleiterin\n04/2015 – 03/2019\tSachbearbeiterin bei Hansa Druck",
    ["Vertriebsleiterin | Nordlicht GmbH | 2019-04 | present", "Sachbearbeiterin | Hansa Druck | 2015-04 | 2019-03"],
  ],
  "French": [
    "EXPÉRIENCES PROFESSIONNELLES\nDe janv. 2018 à août 2021\tChargée de clientèle chez Vertuo, Lyon",
    ["Chargée de clientèle | Vertuo | 2018-01 | 2021-08"],
  ],
  "Spanish": [
    "Experiencia laboral\nIngeniera en sistemas\nGrupo Almendro, Madrid\nmarzo de 2017 - actualidad",
    ["Ingeniera en sistemas | Grupo Almendro | 2017-03 | present"],
  ],
  "Chinese": [
    "工作经历 Work Experience\n2019.07-至今 青禾科技有限公司 产品经理\n负责需求分析。\n2016年3月-2019年6月\n远山贸易\n销售专员",
    ["产品经理 | 青禾科技有限公司 | 2019-07 | present", "销售专员 | 远山贸易 | 2016-03 | 2019-06"],
  ],
  "Chinese labels": [
    "工作经验\n时间：2015/03—2017/08\n单位：远山贸易 职位：仓库管理",
    ["仓库管理 | 远山贸易 | 2015-03 | 2017-08"],
  ],
  "several titles under one employer": [
    "Experience\nHalden Group\t2015 – 2022\nStore Manager\t2018 – 2022\n• Ran the shop\nCashier\t2015 – 2018\n• Ran the till",
    ["Store Manager | Halden Group | 2018 | 2022", "Cashier | Halden Group | 2015 | 2018"],
  ],
  "a networking site's export": [
    "Experience\nHalden\n7 years 2 months\nStore Manager\nMay 2018 - Present (4 years)\nDenver, Colorado, United States\n\nCashier\nMarch 2015 - May 2018 (3 years 3 months)",
    ["Store Manager | Halden | 2018-05 | present", "Cashier | Halden | 2015-03 | 2018-05"],
  ],
  "a title with a comma": [
    "Experience\nDirector, Northern Region\tJan 2020 – Dec 2021\nTessel\tBoston, MA",
    ["Director, Northern Region | Tessel | 2020-01 | 2021-12"],
  ],
  "a title that wraps": [
    "Experience\nVice President of Sales &\nPartnerships\nTessel Inc.\n2019 - 2021",
    ["Vice President of Sales & Partnerships | Tessel Inc. | 2019 | 2021"],
  ],
  "a title that no list has": [
    "Experience\nCheese Affineur\nMoor Dairy Ltd\n2019 - 2021\nTurned the wheels every day.",
    ["Cheese Affineur | Moor Dairy Ltd | 2019 | 2021"],
  ],
  "an employer in capitals before the title": [
    "Experience\nWREN PARTNERS office manager\n2010-2012",
    ["office manager | WREN PARTNERS | 2010 | 2012"],
  ],
  "dates that wrap in a side column": [
    "Experience\nJan 2019 –\tWelder\nDec 2020\tIronside Ltd\nMade gates and railings to order.",
    ["Welder | Ironside Ltd | 2019-01 | 2020-12"],
  ],
  "dates beside the first bullet": [
    "Experience\nTessel, Research Intern\tBoston, MA\n• Measured the drift of the sensors\tMay 2022 – Aug 2022",
    ["Research Intern | Tessel | 2022-05 | 2022-08"],
  ],
  "dates one above the other": [
    "Experience\nCurrent\tWelder, Ironside\nJul 2018\tMade gates to order.\n\nApril 2012\tFitter, Moor Ltd\nJanuary 2011\tFitted the gates on site.",
    ["Welder | Ironside | 2018-07 | present", "Fitter | Moor Ltd | 2011-01 | 2012-04"],
  ],
  "a description on the title's line": [
    "Experience\n2015 - 2016\nTruck Driver Hauled timber from the forest to the mill every day.",
    ["Truck Driver |  | 2015 | 2016"],
  ],
  "a sentence": [
    "Experience\nWorked as a Welder at Ironside from May 2019 to June 2021\n\nWorked with Moor Ltd as Fitter, 2015 - 2018",
    ["Welder | Ironside | 2019-05 | 2021-06", "Fitter | Moor Ltd | 2015 | 2018"],
  ],
  "an address under the employer": [
    "Experience\n2002 – 2004\tInternship\nHalden\n20, Rue des Ormes, 1049 Brussels (Belgium)",
    ["Internship | Halden | 2002 | 2004"],
  ],
  "arrangements that change": [
    "Experience\nElm Hospital\t2019 - 2021\nStaff Nurse\nCharge Nurse, Oak Clinic, 2015 to 2019\nRN II, Emergency Department\nMoor General (2012 - 2015)",
    [
      "Staff Nurse | Elm Hospital | 2019 | 2021",
      "Charge Nurse | Oak Clinic | 2015 | 2019",
      "RN II, Emergency Department | Moor General | 2012 | 2015",
    ],
  ],
  "a heading in the first cell": ["EXPERIENCE\tWelder, Ironside\t2019 – 2021", ["Welder | Ironside | 2019 | 2021"]],
  "one date": ["Experience\nIntern, Tessel\tSummer 2018", ["Intern | Tessel | 2018 | 2018"]],
  "no dates": ["Experience\nWelder, Ironside\nMade gates.", ["Welder | Ironside |  | "]],
  "no heading": ["Welder, Ironside\n2019 - 2021\nMade gates.", ["Welder | Ironside | 2019 | 2021"]],
  "a heading of the writer's own": [
    "{1.3}Education\nBSc Physics, Moor University\t2010 - 2013\n{1.3}Where I have been\nWelder, Ironside\t2019 - 2021",
    ["Welder | Ironside | 2019 | 2021"],
  ],
  "a heading with an icon": [
    "• Experience\nWelder, Ironside\t2019 - 2021\n\n• Projects\nLead Maker, Gate\t2022 - 2023",
    [
      "Welder | Ironside | 2019 | 2021",
    ],
  ],
  "an anonymised resume": [
    "Experience\nMay 2013\nto\nJune 2014\nCompany Name City , State Pastry Chef\nBaked bread.\nCook 01/2010 to Current Company Name ï¼\u200b City , State\nMade soup.\nBaker Company Name City , State",
    ["Pastry Chef |  | 2013-05 | 2014-06", "Cook |  | 2010-01 | present", "Baker |  |  | "],
  ],
  "a label within a role": [
    "EXPERIENCE\nWelder, Ironside\t2019 - 2021\nProjects:\n• The town hall's gates\nFitter, Moor Ltd\t2015 - 2019",
    ["Welder | Ironside | 2019 | 2021", "Fitter | Moor Ltd | 2015 | 2019"],
  ],
  "years within a description": [
    "Experience\nWelder, Ironside\t2019 - 2021\n• Led the 2019-2020 refit of the yard\nWon a prize as best welder in 2020\nTop Yard honours from 2019-2020 in Leeds",
    ["Welder | Ironside | 2019 | 2021"],
  ],
  "study and leave among the roles": [
    "Experience\nParental leave\t2021 - 2022\nBSc in Physics, Moor University\t2015 - 2018\nWelder, Ironside\t2012 - 2015",
    ["Welder | Ironside | 2012 | 2015"],
  ],
};

for (const [kind, [text, roles]] of Object.entries(CASES)) {
  Deno.test(`reads roles: ${kind}`, () => assert.deepEqual(rolesOf(text), roles));
}

const monthsOf = (text, options) => read(`${TOP}Experience\n${text}`, options).profile.experienceMonths;

Deno.test("experience counts both ends of a range, and a shared month once", () => {
  assert.equal(monthsOf("Cook, Alder\nMar 2021 - Feb 2022"), 12);
  assert.equal(monthsOf("Cook, Alder\nMar 2021 - Feb 2022\n\nBaker, Birch\nSep 2021 - Aug 2022"), 18);
  assert.equal(monthsOf("Cook, Alder\n2015 - 2019"), 48);
});

Deno.test("experience leaves out gaps, study, unpaid work beside paid, and the future", () => {
  const study =
    "\n\nEducation\nBA in History, Moor College\n09/2010 - 06/2013\n\nVolunteering\nCoach, Elm Club\n2001 - 2009";
  assert.equal(monthsOf(`Cook, Alder\n01/2014 - 12/2014\n\nChef, Birch\n01/2018 - 06/2018${study}`), 18);
  assert.equal(monthsOf("Cook, Alder\nJan 2026 - Dec 2030"), 6);
});

Deno.test("present is the argument, else a file date that follows every start, else today", () => {
  const role = "Cook, Alder\nJan 2024 to date";
  assert.equal(monthsOf(role, { asOf: "2024-03-01", date: "2025-01-10" }), 3);
  assert.equal(monthsOf(role, { date: "2025-01-10" }), 13);
  assert.equal(monthsOf(role, { date: "2019-05-01" }), 30);
});

Deno.test("the title under the name is the headline", () => {
  const { headline } = read("Nora Quill\nSenior Accountant | nora@example.com\n\nSkills\nPayroll");
  assert.equal(headline.seniority, "senior");
  assert.ok(headline.families.length > 0);
  assert.equal(read(`${TOP}Skills\nPayroll`).headline, undefined);
});
