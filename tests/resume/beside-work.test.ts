import { checkRoles as check } from "./check-roles.ts";

const JOB = "Porter, Alder Hotel, 2018 - 2021\nCarried bags.\n\n", PORTER = "Porter | Alder Hotel | 2018 | 2021";

for (
  const list of [
    "Spare time\nCoach, Birch Rovers, 2010 - 2020",
    "Other Short Courses\nFood Handler, Birch Centre, 2010 - 2011",
    "Boards and Committees\nDirector, Birch Food Bank, 2010 - 2020",
    "Union\nSteward, Local 12, 2010 - 2020",
    "Member, Guild of Porters, 2010 - 2020",
    "Porter of the Year, Birch Group, 2010 - 2011",
  ]
) check(`no work: ${list.split("\n")[0]}`, `Experience\n${JOB}${list}`, [PORTER]);

for (const entry of ["Treasurer, Birch Rowing Club", "Second violin, Birch Players"]) {
  check(`no work under an unknown heading: ${entry}`, `EXPERIENCE\n${JOB}ODDS AND ENDS\n${entry}, 2010 - 2020`, [
    PORTER,
  ]);
}

check("a job under an unknown heading is work", `EXPERIENCE\n${JOB}BEFORE THAT\nCook, Birch Inn, 2010 - 2015`, [
  PORTER,
  "Cook | Birch Inn | 2010 | 2015",
]);

for (const employer of ["Birch Sports", "Community hospital"]) {
  check(`an employer is no heading: ${employer}`, `Experience\n${JOB}${employer}\nCook, March 2010 - May 2015`, [
    PORTER,
    `Cook | ${employer} | 2010-03 | 2015-05`,
  ]);
}

for (
  const line of [
    "Project: Birch Tower (2019 - 2020)",
    "While posted to the annex, from 2019 to 2020 as the Night Supervisor of a team of six",
  ]
) check(`dates within a job are its description: ${line}`, `Experience\n${JOB.trim()}\n${line}`, [PORTER]);

check(
  "a job in a summary and again in full is one",
  "Career Summary\nPorter, Alder Hotel, 2018 - 2021\n\nCareer in Detail\nAlder Hotel (2018 - 2021)\nPorter\nCarried bags.",
  [PORTER],
);

check(
  "the versions in a list of skills are no job",
  `Skills\nExchange Server 2010-2013, Alderware\n\nExperience\n${JOB}`,
  [
    PORTER,
  ],
);

check(
  "what went on beside the jobs, under an unknown heading, is no work",
  `Experience\n${JOB}Evenings and weekends\nHead Coach, Birch Rovers, 2018 - 2020`,
  [PORTER],
);
check(
  "a second job under a heading that speaks of work is one",
  `Experience\n${JOB}Weekend jobs\nCook, Birch Inn, 2018 - 2020`,
  [PORTER, "Cook | Birch Inn | 2018 | 2020"],
);
