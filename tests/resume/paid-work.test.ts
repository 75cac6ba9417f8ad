import assert from "node:assert/strict";
import { read } from "../support/resumes.ts";
import { checkRoles as check } from "./check-roles.ts";

const JOB = "Experience\nClerk, Alder Bank, 2022 - 2024\nFiled papers.\n", CLERK = "Clerk | Alder Bank | 2022 | 2024";

for (
  const entry of [
    "Treasurer, Birch Chess Club",
    "Social Chair, Birch Sorority",
    "Secretary, Birch University Film Society",
    "Prefect, Birch High School",
    "Student Nurse, Birch Hospital",
    "Nursing Student, Birch Hospital",
    "Pediatric Rotation, Birch Hospital",
    "Obstetrics (90 hours), Birch Hospital",
  ]
) check(`no job, even among the jobs: ${entry}`, `${JOB}\n${entry}, 2015 - 2018`, [CLERK]);

for (
  const [title, employer] of [
    ["Head Coach", "Birch Tennis Club"],
    ["Secretary", "Birch Cancer Society"],
    ["Treasurer", "Birch Building Society"],
    ["Team Member", "Birch Fitness Club"],
    ["Bartender", "Birch Students' Union"],
    ["Student Nurse Extern", "Birch Hospital"],
    ["Cashier (20 hours)", "Birch Stores"],
  ]
) {
  check(`a job: ${title}, ${employer}`, `${JOB}\n${title}, ${employer}, 2015 - 2018`, [
    CLERK,
    `${title} | ${employer} | 2015 | 2018`,
  ]);
}

for (
  const heading of [
    "Student Societies",
    "Athletic Experience",
    "Awards, Clubs and Other Things",
    "Skills\nExcel\n\nUniversity Projects",
    "Summary\nKeen and tidy.\n\nSporting Achievements",
  ]
) check(`no job under ${JSON.stringify(heading)}`, `${JOB}\n${heading}\nDesigner, Birch Review, 2015 - 2018`, [CLERK]);

for (const heading of ["Community Nursing", "Clinical Training"]) {
  check(`a job under ${heading}`, `${JOB}\n${heading}\nNurse, Birch Hospital, 2015 - 2018`, [
    CLERK,
    "Nurse | Birch Hospital | 2015 | 2018",
  ]);
}

check("dated lines under a label are no jobs", `${JOB}Clinical Rotations:\nICU, Birch Hospital, 2020 - 2021`, [CLERK]);

check(
  "jobs go on after another list",
  `${JOB}\nSports\nCaptain, Birch Rovers, 2010 - 2015\n\nSummer Jobs\nLifeguard, Cedar Pool, 2016 - 2018`,
  [CLERK, "Lifeguard | Cedar Pool | 2016 | 2018"],
);

check(
  "a phrase over duties does not end the jobs",
  `${JOB}\nTeam Leadership\nTrained six clerks.\n\nCook, Birch Inn, 2016 - 2018`,
  [CLERK, "Cook | Birch Inn | 2016 | 2018"],
);

check(
  "a travel nurse's assignments are part of the job",
  "Experience\nTravel Nurse, Alder Staffing, 2020 - 2023\n\nBirch Hospital, Phoenix, AZ, Feb 2020 - Aug 2021\nStep-down\n\n" +
    "Staff Nurse, Cedar Hospital, 2016 - 2020",
  ["Travel Nurse | Alder Staffing | 2020 | 2023", "Staff Nurse | Cedar Hospital | 2016 | 2020"],
);

check(
  "a project under the studies is no job, also where there is no other",
  "Education\nBSc Computing, Moor University, 2021 - 2025\nFirst class\n\nFinal Year Project\nLead Developer, Campus Map, 2024 - 2025",
  [],
);

Deno.test("unpaid work is listed where it stands for a job, and adds no months", () => {
  const monthsOf = (text) => {
    const { roles, experienceMonths } = read(`Nora Quill\n\n${text}, Birch Trust, 2010 - 2020`).profile;
    assert.equal(roles.at(-1).employer, "Birch Trust");
    return experienceMonths;
  };
  for (const title of ["Volunteer", "Volunteer Tutor", "Tutor (unpaid)", "Library Volunteer"]) {
    assert.equal(monthsOf(`${JOB}\n${title}`), 24, title);
  }
  assert.equal(monthsOf(`${JOB}\nVolunteer Coordinator`), 144);
  assert.equal(monthsOf("Volunteering\nDriver"), undefined);
});

Deno.test("a post counts alike whatever sex or faith its words show", () => {
  const career = (entry, heading) => {
    const { roles, profile } = read(`Ana Example\n\n${heading}\n${entry}\n2010 - 2017`);
    return [roles.map(({ families }) => families), profile.experienceMonths];
  };
  const alike = [
    ["Experience", "Chairman, Elm Rotary Club", "Chairwoman, Elm Rotary Club"],
    ["Experience", "Manager, Elm Bistro", "Manageress, Elm Bistro"],
    ["Experience", "Treasurer, Elm Scouts", "Treasurer, Elm Girl Guides"],
    ["Other things", "Director, Elm Church", "Director, Elm Mosque", "Director, Elm Synagogue"],
  ];
  for (const [heading, first, ...others] of alike) {
    for (const other of others) assert.deepEqual(career(other, heading), career(first, heading), other);
  }
});
