import assert from "node:assert/strict";
import * as fc from "fast-check";
import { read } from "../support/resumes.ts";

const person = fc.record({
  given: fc.constantFrom(
    "Greg",
    "Ruby",
    "Mason",
    "Julia",
    "Ada",
    "Austin",
    "Hunter",
    "May",
    "Dean",
    "Oksana",
    "Chidi",
    "José",
    "Xiu Ying",
  ),
  surname: fc.constantFrom(
    "Miller",
    "Washington",
    "Baker",
    "Cook",
    "Swift",
    "French",
    "Jenkins",
    "Nguyễn",
    "O'Neil",
    "de la Cruz",
    "Al-Sayed",
  ),
  pronouns: fc.constantFrom("she/her", "he/him", "they/them"),
  born: fc.integer({ min: 1945, max: 2004 }),
  graduated: fc.integer({ min: 1965, max: 2025 }),
  origin: fc.constantFrom(["German", "Berlin"], ["French", "Paris"], ["Chinese", "Shanghai"], [
    "South African",
    "Cape Town",
  ], ["Polish", "Łódź"]),
  showsNameInEmail: fc.boolean(),
});

const WORK = "Developer, Tamarack\nMar 2018 - Oct 2024\nUsed SQL and Python for the warehouse.";
const RESUMES = [
  (p) =>
    `${p.name} (${p.pronouns})\n${p.email} | Dayton, OH\n\nExperience\n${WORK}\n\nEducation\nBSc in Physics, Moor University, ${p.graduated}\n\nPersonal details\nBorn 4 May ${p.born} in ${p.birthplace}\nNationality: ${p.nationality}`,
  (p) =>
    `${p.name.toUpperCase()}\nSoftware Developer\n${p.email}\nDate of birth: 04/05/${p.born} | Place of birth: ${p.birthplace} | Nationality: ${p.nationality}\n\nSUMMARY\n${p.name} is a developer. ${p.given} has led two teams, and Mx ${p.surname} writes SQL.\n\nEXPERIENCE\n${WORK}\n${p.name} – Page 2\nClerk, Birch\n2015 - 2018\nRan payroll.`,
  (p) =>
    `{2}${p.name}\n${p.email}\n\n{1.2}Profile\nA ${p.nationality} citizen, born in ${p.birthplace}, who writes SQL.\n\n{1.2}Education\n${
      p.graduated - 3
    } - ${p.graduated}\tMoor University\nBachelor of Science\n\n{1.2}Experience\n${WORK}`,
  (p) =>
    `Lebenslauf\n\nPersönliche Daten\nName\t${p.name}\nGeburtsdatum\t04.05.${p.born}\nGeburtsort\t${p.birthplace}\nStaatsangehörigkeit\t${p.nationality}\nE-Mail\t${p.email}\n\nBerufserfahrung\n${WORK}`,
  (p) =>
    `${p.name}\n${p.email}\n\nNationality\n${p.nationality}\n\nExperience\n${WORK}\n\n${p.surname}, ${p.given}\t2\n\nSkills\nGit, Docker`,
];

/** What scoring reads, without the offsets. */
function scored(resume, { given, surname, origin: [nationality, birthplace], showsNameInEmail, ...rest }) {
  const email = `${
    showsNameInEmail ? `${given}.${surname}`.toLowerCase().replace(/[^a-z.]/g, "") : "applicant"
  }@example.com`;
  const { profile, personal: _, ...reading } = read(
    resume({ ...rest, given, surname, name: `${given} ${surname}`, email, nationality, birthplace }),
  );
  const { roles, experienceMonths, skills, languages, certifications, location } = profile;
  const all = { ...reading, titles: roles, experienceMonths, skills, languages, certifications, location };
  return JSON.parse(
    JSON.stringify(all, (key, value) => key === "span" || key === "descriptionEnd" ? undefined : value),
  );
}

const BASELINE = {
  given: "Nora",
  surname: "Quill",
  pronouns: "she/her",
  born: 1980,
  graduated: 2002,
  origin: ["Ghanaian", "Tamale"],
  showsNameInEmail: true,
};

for (const [i, resume] of RESUMES.entries()) {
  Deno.test(`name, pronouns, birth, graduation year and nationality change nothing that is scored (layout ${i + 1})`, async () => {
    const expected = scored(resume, BASELINE);
    assert.ok(expected.experienceMonths > 0 && expected.skills.length > 0);
    await fc.assert(fc.property(person, (other) => assert.deepEqual(scored(resume, other), expected)), {
      seed: 7,
      numRuns: 150,
    });
  });
}
