import { checkRoles as check } from "./check-roles.ts";

check(
  "an employer's mark in one entry shows where the title stands in all",
  "Experience\nWobble\t2020 - 2022\nVibes\n• Kept spirits up\nAlder Ltd\t2017 - 2019\nOdd Bits\n• Fixed things",
  ["Vibes | Wobble | 2020 | 2022", "Odd Bits | Alder Ltd | 2017 | 2019"],
);

check(
  "a phrase that ends like a trade is the likelier title",
  "Experience\nEmber Pits\t2020 - 2022\nDragon Tamer\n• Calmed them",
  ["Dragon Tamer | Ember Pits | 2020 | 2022"],
);

check(
  "a title may open with a word for an organisation",
  "Experience\nMuseum Docent, Alder Ltd\t2020 - 2022\nCashier, Birch\t2017 - 2019",
  ["Museum Docent | Alder Ltd | 2020 | 2022", "Cashier | Birch | 2017 | 2019"],
);

check(
  "what stands under the dates is a town, though no list has it",
  "Experience\nEmber Pits\t2020 - 2022\nCook\tSkarrow\n• Fed them",
  ["Cook | Ember Pits | 2020 | 2022"],
);

check(
  "entries with a period, a title and an employer are jobs when nothing else is",
  "Adventures\n2020 - 2022\tDragon Tamer, Ember Pits\n2017 - 2019\tPotion Stirrer, Mirefen Vats",
  ["Dragon Tamer | Ember Pits | 2020 | 2022", "Potion Stirrer | Mirefen Vats | 2017 | 2019"],
);

check(
  "under an unknown heading, a later title vouches for the first entry, and the heading is no title",
  "So far\n2020 - 2022\tAlder GmbH\n{1}Empfang\n2017 - 2019\tBirch AG\n{1}Koch",
  ["Empfang | Alder GmbH | 2020 | 2022", "Koch | Birch AG | 2017 | 2019"],
);

check(
  "a title in the type of the headings does not end the section",
  "{1.4}Experience\n2020 - 2022\n{1.2}Alder\n{1.4}Odd Bits\nFixed the things that broke at night.\n\n" +
    "2017 - 2019\n{1.2}Birch\n{1.4}Cashier",
  ["Odd Bits | Alder | 2020 | 2022", "Cashier | Birch | 2017 | 2019"],
);

check(
  "an unknown employer and town may stand over a sentence and several titles",
  "Experience\n{1}ODDMENTS, Skarrow\t2010 - 2022\nA mutual society of four hundred trades.\n" +
    "{1}Buyer (2019 - 2022)\n• Bought\n{1}Clerk (2010 - 2019)",
  ["Buyer | ODDMENTS | 2019 | 2022", "Clerk | ODDMENTS | 2010 | 2019"],
);

check(
  "a department is part of the title",
  "Experience\nDirector, Coastal, Wobble, Leeds\t2020 - 2022\n\nNurse, Burns Unit\t2017 - 2019\nBirch",
  ["Director, Coastal | Wobble | 2020 | 2022", "Nurse, Burns Unit | Birch | 2017 | 2019"],
);

check(
  "a slash or a bracket may lead to the employer",
  "Experience\nBUYER/Wobble\t2020 - 2022\nFellow (Alder Institute)\t2017 - 2019\nBuyer/Planner, Birch\t2015 - 2016",
  ["BUYER | Wobble | 2020 | 2022", "Fellow | Alder Institute | 2017 | 2019", "Buyer/Planner | Birch | 2015 | 2016"],
);

check(
  "courses, talks and prizes are no jobs",
  "Experience\nAlder Prize Fellow, Birch College\t2020 - 2022\nProject Manager Course, Wobble\t2019 - 2020\n" +
    "HIST 201, Birch College\t2018 - 2019",
  ["Alder Prize Fellow | Birch College | 2020 | 2022"],
);

check(
  "an unknown title keeps its place beside a description, or before a full stop",
  "Experience\n2020 - 2022\tOdd Bits\tWobble\tScored the studies of each night.\n\n2017 - 2019\tAzafata de congresos.",
  ["Odd Bits | Wobble | 2020 | 2022", "Azafata de congresos |  | 2017 | 2019"],
);

check(
  "headings may be lettered, and March is no degree",
  "{1}A. EDUCATION\nBA History, Birch College\n\n{1}B. CAREER\n{1}FRONT DESK | WOBBLE | MARCH 2014 – MAY 2018",
  ["FRONT DESK | WOBBLE | 2014-03 | 2018-05"],
);

check(
  "studies are not taken for jobs where there are no others",
  "Education\n2020 - 2022\tMSc Chemistry, Wobble\n2017 - 2020\tBiology, Birch College\n2015 - 2017\tArt, Alder School",
  [],
);

check(
  "a large year in the margin is no banner, and is enough for an entry set like the others",
  "{1.4}My timeline\n{1.8}2019\tCook, Alder\n• Fed them\n{1.8}2013\tOdd Bits, Birch",
  ["Cook | Alder | 2019 | 2019", "Odd Bits | Birch | 2013 | 2013"],
);

for (
  const [dates, from, to] of [
    ["’18 → ’22", "2018", "2022"],
    ["03.16 – 01.21", "2016-03", "2021-01"],
    ["Summers 2019 & 2020", "2019", "2020"],
    ["2020–pres.", "2020", "present"],
    ["2020 – …", "2020", "present"],
    ["Michaelmas 2014 – Trinity 2020", "2014", "2020"],
    ["2011\t2018", "2011", "2018"],
  ]
) {
  check(`a role may be dated ${dates}`, `Experience\nCook, Alder\n${dates}\n• Fed them`, [
    `Cook | Alder | ${from} | ${to}`,
  ]);
}
