import * as fc from "fast-check";
import { advertText } from "./support.ts";

export const SKILLS = [
  "Python",
  "SQL",
  "MySQL",
  "Tableau",
  "Payroll",
  "Triage",
  "QuickBooks",
  "ACLS",
  "Spanish",
  "Teamwork",
];
export const UNKNOWN = ["Torvane", "Orlix Prime", "Quenby Flow cabinet"];
const TITLES = [
  "Data Analyst",
  "Senior Accountant",
  "Registered Nurse",
  "Line Cook",
  "Junior Developer",
  "Zeppelin Wrangler",
];
const PLACES = ["", "Austin, TX", "Dallas, TX", "Leeds, UK"];

/** The same words, together and apart. */
const SENTENCES = [
  "Did plumbing.",
  "Ordered marine paint.",
  "Did plumbing on marine craft.",
  "Raised occupancy.",
  "Reported on occupancy.",
  "Served a 200-bed hospital.",
];

const things = fc.subarray([...SKILLS, ...UNKNOWN]);

export const adverts = fc.record({
  title: fc.constantFrom(...TITLES),
  required: things,
  preferred: things,
  extras: fc.subarray([
    "4+ years of experience",
    "Bachelor's degree or equivalent experience",
    "Experience with Java or Torvane",
    "Experience with marine plumbing",
    "Track record of increasing occupancy",
    "Experience in a hospital setting",
  ]),
  place: fc.constantFrom(...PLACES),
}).map(({ title, required, preferred, extras, place }) =>
  advertText(
    title,
    [...required.map((thing) => `Experience with ${thing}`), ...extras],
    `Preferred\n${preferred.map((thing) => `- ${thing}\n`).join("")}\n${place && `Location: ${place}`}`,
  )
);

/** The arguments of `resumeText`. */
export const careers = fc.record({
  title: fc.constantFrom(...TITLES),
  place: fc.constantFrom(...PLACES),
  dates: fc.integer({ min: 2016, max: 2024 }).map((year) => `Mar ${year} - Feb 2025`),
  work: fc.tuple(fc.subarray(SENTENCES), things).map(([told, used]) =>
    ["Did the daily work.", ...told, ...used.map((thing) => `Relied on ${thing} every week.`)].join(" ")
  ),
  earlier: fc.constantFrom("", ...TITLES.map((title) => `${title}, Oxbow Ltd\nJan 2010 - Dec 2015\nWorked with SQL.`)),
  rest: things.map((listed) => listed.length > 0 ? `Skills\n${listed.join(", ")}` : ""),
});
