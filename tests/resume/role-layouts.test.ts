import assert from "node:assert/strict";
import { read, skillId } from "../support/resumes.ts";
import { checkRoles as check } from "./check-roles.ts";

check(
  'in Spanish "en" leads to the employer, unless the title takes a subject',
  "Experiencia\nDependiente en Almacenes Río\t2020 - 2022\nTécnico en Electrónica, Voltia\t2017 - 2019",
  ["Dependiente | Almacenes Río | 2020 | 2022", "Técnico en Electrónica | Voltia | 2017 | 2019"],
);

check(
  "an employer with dates of its own is no role, and a department under it is no employer",
  "Experience\nKestrel\t2015 - 2022\nDirector, Finance\t2019 - 2022\n• Closed the books\nAuditor\t2015 - 2019",
  ["Director, Finance | Kestrel | 2019 | 2022", "Auditor | Kestrel | 2015 | 2019"],
);

check(
  "a sentence about the employer may stand before the title",
  "Career Highlights & Experience\nAlder LLP\t2012 - 2016\nA regional firm that serves family businesses.\n{1}Tax Advisor",
  ["Tax Advisor | Alder LLP | 2012 | 2016"],
);

check(
  "a title may open the paragraph that describes it",
  "Experience\nAlder Bank\n2012-2016\tHead Teller. Balanced the vault and trained the new staff each spring.\n\n" +
    "Birch College\n2008-2012\tAssoc. Professor",
  ["Head Teller | Alder Bank | 2012 | 2016", "Assoc. Professor | Birch College | 2008 | 2012"],
);

check(
  "a role may be a sentence",
  "Working Experience\n1. Working as a Welder with Alder Marine from May 2019 to till date.",
  ["Welder | Alder Marine | 2019-05 | present"],
);

check(
  "a timeline has an arrow between its dates",
  "Where I've worked\nNow\tDesigner @ Alder\n↑\nMay 2020\t• Drew the app\n\nApr 2020\tIntern @ Birch\n↑\nJan 2019\t• Drew icons",
  ["Designer | Alder | 2020-05 | present", "Intern | Birch | 2019-01 | 2020-04"],
);

check(
  "a short job has one date, two months or quarters",
  "Jobs\nIntern, Alder\nSummer 2021 (3 months)\n\n• Tutor, Birch\t(Dec’20)\n\nPorter, Cedar\tJuly and August 2019\n\n" +
    "Clerk, Damson\tQ3 2017 – Q1 2018",
  [
    "Intern | Alder | 2021 | 2021",
    "Tutor | Birch | 2020-12 | 2020-12",
    "Porter | Cedar | 2019-07 | 2019-08",
    "Clerk | Damson | 2017-07 | 2018-03",
  ],
);

check(
  "a form gives each end of the dates a field",
  "Experience\nCompany: Alder\nTitle: Driver\nStart Date: 04/2018\nEnd Date: Present",
  ["Driver | Alder | 2018-04 | present"],
);

check("a label with only dates after it was left in from the template", "Experience\nJob Title\t2019 - 2021\nAlder", [
  "Job Title | Alder | 2019 | 2021",
]);

check("a doctorate listed as work is a role", "Research Experience\nPhD Candidate, Alder University\t2019 - 2023", [
  "PhD Candidate | Alder University | 2019 | 2023",
]);

check("Chinese brackets part the employer from the title", "工作经历\n【青禾出行】产品经理 2021.4 - 至今", [
  "产品经理 | 青禾出行 | 2021-04 | present",
]);

Deno.test("in plain text, skills that follow the contacts are not taken for personal details", () => {
  const { skills } = read("Contact\nnora@example.com\nBest Skills\nPayroll").profile;
  assert.deepEqual(skills.map(({ id }) => id), [skillId("Payroll")]);
});

check("headings may be numbered", "02 EMPLOYMENT\n2018 - 2019\tVisualiser at Alder", [
  "Visualiser | Alder | 2018 | 2019",
]);

check(
  "a list of posts may give one date at the start or the end of an item",
  "Experience\n• Visiting Fellow, Alder Bank, Summer 2016.\n• Won a prize for the best paper, 2015.\n2014 : Équipier, Birch",
  ["Visiting Fellow | Alder Bank | 2016 | 2016", "Équipier | Birch | 2014 | 2014"],
);

check(
  "the lower half of stacked or wrapped dates is neither a role nor an employer",
  "Experience\nMay 2021\tTester, Alder\nJune 2019\tLed the engineer rota\n\nJan 2012 –\tPlanner\nAug 2015\tBirch",
  ["Tester | Alder | 2019-06 | 2021-05", "Planner | Birch | 2012-01 | 2015-08"],
);

check(
  "an employer may be joined to its town, follow an article or be nobody",
  "Experience\nPacker\nAlder Supply-Dallas, TX\n2020 - 2022\n\nBauleiter bei der Birke AG\n2018 - 2020\n\n" +
    "Web Designer\nFreelance\n2016 - 2018",
  [
    "Packer | Alder Supply | 2020 | 2022",
    "Bauleiter | Birke AG | 2018 | 2020",
    "Web Designer | Freelance | 2016 | 2018",
  ],
);

Deno.test("a bold heading of the writer's own ends the personal details, and a bold label does not", () => {
  const { skills } =
    read("{1.5}Contact\nnora@example.com\n\n{1}Nationality\nGerman\n\n{1}Back Office\nPayroll").profile;
  assert.deepEqual(skills.map(({ id }) => id), [skillId("Payroll")]);
});

check(
  "bare years stand one above the other, on either side and in either order",
  "Experience\nNow\tBuyer\n2022\tAlder\n\n2022\tStock Clerk\n2018\tBirch\n\nPorter\t2015\nCedar\t2018\n\n" +
    "From 2012\tDamson\nto 2015\tCleaner",
  [
    "Buyer | Alder | 2022 | present",
    "Stock Clerk | Birch | 2018 | 2022",
    "Porter | Cedar | 2015 | 2018",
    "Cleaner | Damson | 2012 | 2015",
  ],
);

check(
  "short jobs with a year each are not one range",
  "Experience\n2021\tIntern, Alder\n2020\tTutor, Birch",
  ["Intern | Alder | 2021 | 2021", "Tutor | Birch | 2020 | 2020"],
);

check(
  "a table has a column for each year, and a first row that is no role",
  "Employment\nFrom\tTo\tPosition\tEmployer\n2019\tnow\tBuyer\tAlder\n2015\t2019\tPorter\tBirch",
  ["Buyer | Alder | 2019 | present", "Porter | Birch | 2015 | 2019"],
);

check(
  "plain text has dot leaders, and ranges that wrap in a margin",
  "Work\n2021/06 -   Alder Drives\n2023/02     Working Student\n\nBarback ........ 2018-2020\nBirch",
  ["Working Student | Alder Drives | 2021-06 | 2023-02", "Barback | Birch | 2018 | 2020"],
);

check(
  "several roles share a line",
  "Experience\nBuyer, Alder (2019–2022); Clerk, Birch (2016–2019)\n\n2012-2016 Porter, Cedar | 2010-2012 Cleaner, Damson",
  [
    "Buyer | Alder | 2019 | 2022",
    "Clerk | Birch | 2016 | 2019",
    "Porter | Cedar | 2012 | 2016",
    "Cleaner | Damson | 2010 | 2012",
  ],
);

check(
  "a title wraps in type of its own",
  "Experience\n{1.2}Alder\n{1.1}Staff Engineer & Payments Platform\n{1.1}Infrastructure Team Lead\n2021 - 2024",
  ["Staff Engineer & Payments Platform Infrastructure Team Lead | Alder | 2021 | 2024"],
);

check(
  "places, hours and gaps may stand between a title and its dates",
  "Experience\nCellar Manager\n\nAlder\n\nDublin\nFull-time\n2019 - 2022\nBought the wine for all three of the bars.\n\n" +
    "Barback\n\nBirch\n\nLondon\nPart-time\n2015 - 2019",
  ["Cellar Manager | Alder | 2019 | 2022", "Barback | Birch | 2015 | 2019"],
);

check(
  "dates may come last, under the description",
  "Work\nSurveyor\nAlder\nMeasured the sites for all of the new roads.\n2021 - 2024\n\n" +
    "Chainman\nBirch\nCarried the staff and kept the field books.\n2018 - 2021",
  ["Surveyor | Alder | 2021 | 2024", "Chainman | Birch | 2018 | 2021"],
);

check(
  "a title that no list has stands where the others do, also under a heading that no list has",
  "My story so far\nAlder | Buyer\t2019 - 2022\nBirch | Roustabout\t2015 - 2019",
  ["Buyer | Alder | 2019 | 2022", "Roustabout | Birch | 2015 | 2019"],
);

check(
  "a later title shows where the first one stands",
  "Experience\nAlder | Roustabout\t2019 - 2022\nBirch | Buyer\t2015 - 2019",
  ["Roustabout | Alder | 2019 | 2022", "Buyer | Birch | 2015 | 2019"],
);

check(
  "what a label calls description is neither title nor employer",
  "Berufserfahrung\n2016 - 2020\tAlder AG als Zerspaner\nSchwerpunkte: Drehen, Fräsen",
  ["Zerspaner | Alder AG | 2016 | 2020"],
);

check(
  "headings in the margin may be of the writer's own making",
  "Offshore Experience\tRoustabout, Alder\t2019 - 2022\nEducation\tDiploma, Birch College, 2016 - 2019",
  ["Roustabout | Alder | 2019 | 2022"],
);

check(
  "years within a duty make no role, and a role that is printed twice is one",
  "Experience\nBuyer, Alder\t2019 - 2022\n• Kept the old Windows XP/2000/2003 Server\n" +
    "• Social Committee member for the 2020-2021 season, which took in the summer fair and the winter ball\n" +
    "Buyer, Alder\t2019 - 2022",
  ["Buyer | Alder | 2019 | 2022"],
);

check(
  "a small L stands for a bar, and a slash for a dash",
  "Experience\nStorekeeper\nAlder l Casablanca, Morocco l 2016 - 2020\n\n2012 / 2015\nPorter, Birch",
  ["Storekeeper | Alder | 2016 | 2020", "Porter | Birch | 2012 | 2015"],
);

check(
  "a word that shares its ending with the next is part of the title",
  "Berufserfahrung\nGesundheits- und Krankenpfleger\t2014 - 2020\t• Pflege\nKlinikum Alder",
  ["Gesundheits- und Krankenpfleger | Klinikum Alder | 2014 | 2020"],
);

check(
  "an employer in bold is not passed over for a town that stands nearer to the dates",
  "Experience\n{1}Alder\nSurveyor\nLittle Wendham\n2019 - 2022",
  ["Surveyor | Alder | 2019 | 2022"],
);

check(
  "the last word of a title that fills its line may stand under it",
  "Experience\nAlder\t2019 - 2022\nStaff Reliability Engineer & Platform Infrastructure Team\nLead",
  ["Staff Reliability Engineer & Platform Infrastructure Team Lead | Alder | 2019 | 2022"],
);
