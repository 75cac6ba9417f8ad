import assert from "node:assert/strict";
import { read } from "../support/resumes.ts";
import { checkRoles as check } from "./check-roles.ts";

const FORMS = [
  (title, employer, years) => `${title}, ${employer}, ${years}`,
  (title, employer, years) => `${title}\n${employer}\n${years}`,
  (title, employer, years) => `${employer} | ${title} | ${years}`,
];
const STYLES = [(text) => text, (text) => text.toUpperCase(), (text) => `{1.3}${text}`];

/** Asserts the titles of a resume with one more list, in each form and style, and after each of the known lists. */
function assertTitles([heading, title, employer], wanted) {
  for (const form of FORMS) {
    for (const style of STYLES) {
      const lists = [
        `${style("Experience")}\n${form("Staff Nurse", "Alder Hospital", "2018 - present")}\nGave wound care.`,
        `${style("Education")}\nBSc Nursing, Hill University, 2018`,
        `${style("Skills")}\nWound care, triage`,
      ];
      for (const at of [1, 2, 3]) {
        const text = lists.toSpliced(at, 0, `${style(heading)}\n${form(title, employer, "2008 - 2014")}`).join("\n\n");
        assert.deepEqual(read(`Nora Quill\n\n${text}`).profile.roles.map(({ title }) => title), wanted, text);
      }
    }
  }
}

for (
  const list of [
    ["When I'm not nursing", "Team Leader", "Birch Mountain Rescue"],
    ["Away from the desk", "Sound Engineer", "Birch Radio"],
    ["Beyond the lab", "Team Manager", "Birch Derby"],
    ["Things I love", "Head Chef", "Family cookouts"],
    ["Life", "Race Director", "Birch Triathlon"],
    ["Weekends", "Photographer", "Birch Weddings"],
  ]
) Deno.test(`a pastime is no job: ${list}`, () => assertTitles(list, ["Staff Nurse"]));

for (
  const list of [
    ["How I started", "Waitress", "Birch Pizza"],
    ["Bank and agency", "Care Assistant", "Birch Lodge"],
    ["Overseas", "Registered Nurse", "Birch Medical"],
    ["Beyond the wards", "Teacher", "Birch Primary School"],
  ]
) Deno.test(`a job under the writer's own heading is one: ${list}`, () => assertTitles(list, ["Staff Nurse", list[1]]));

const JOB = "Experience\nPorter, Alder Hotel, 2018 - 2021\n\n", PORTER = "Porter | Alder Hotel | 2018 | 2021";

for (const [employer, title] of [["Beyond Burgers", "Cook"], ["Birch Pools", "Swimming Teacher"]]) {
  check(`an employer is no heading: ${employer}`, `${JOB}${employer}\n${title}, March 2010 - May 2015`, [
    PORTER,
    `${title} | ${employer} | 2010-03 | 2015-05`,
  ]);
}

check(
  "a subject over a course is no heading",
  `${JOB}Education\nBA, Hill University, 2017\n\nNursing\nPractical Nurse, Birch College, 2010 - 2012`,
  [PORTER],
);
