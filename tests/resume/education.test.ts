import assert from "node:assert/strict";
import { applyCorrections } from "../../src/domain/resume/corrections.ts";
import { findDegrees } from "../../src/domain/resume/degrees.ts";
import { read, taxonomy } from "../support/resumes.ts";

const TOP = "Nora Quill\nnora@example.com\n\n";

const LEVELS = {
  "Bachelor’s or Master's degree": ["bachelor", "master"],
  "BS/MS in Physics, or a Ph.D.": ["bachelor", "master", "doctorate"],
  "High school diploma or GED": ["secondary", "secondary"],
  "Associates degree, ADN": ["associate", "associate"],
  "Ausbildung zur Bürokauffrau, Abitur": ["vocational", "secondary"],
  "BTS, puis diplôme d'ingénieur": ["associate", "master"],
  "Grado en Derecho y Máster en Finanzas": ["bachelor", "master"],
  "本科及以上, 博士优先": ["bachelor", "doctorate"],
  "MS Office, a Scrum Master in Boston, MA in 2019, a sales associate in retail": [],
  "Works with Master Data, MS Teams, MS Excel/MS Word, and offices in Boston, MA, MD and PA": [],
};

Deno.test("finds degrees in five languages, and not in words that look like them", () => {
  for (const [text, levels] of Object.entries(LEVELS)) {
    assert.deepEqual(findDegrees(text).map(({ level }) => level), levels, text);
  }
});

const ENTRIES = {
  "Moor University\t2012 – 2015\nBSc in Physics\n\nElm College\t2015 – 2016\nMSc in Optics": [
    "BSc in Physics | bachelor | Moor University | 2012 | 2015",
    "MSc in Optics | master | Elm College | 2015 | 2016",
  ],
  "Bachelor of Arts, History\nMoor University, Austin, TX\nMay 2014\nGPA: 3.6": [
    "Bachelor of Arts, History | bachelor | Moor University |  | 2014-05",
  ],
  "High School Diploma Elm High School": ["High School Diploma | secondary | Elm High School |  | "],
  "MS Physics, Caltech, 2011": ["MS Physics | master | Caltech |  | 2011"],
  "PhD\tMoor University, Optics\t2018 – 2023": ["PhD | doctorate | Moor University | 2018 | 2023"],
  "Associate : Nursing , 2009 Elm College ï¼\u200b City , State": [
    "Associate : Nursing | associate | Elm College |  | 2009",
  ],
  "2013.09-2016.06 远山大学 新闻学 硕士\n2014年11月参加首届地区新闻院系研究生论坛": [
    "硕士 | master | 远山大学 | 2013-09 | 2016-06",
  ],
};

Deno.test("reads degree, school and dates in any order", () => {
  for (const [text, wanted] of Object.entries(ENTRIES)) {
    const { education } = read(`${TOP}Education\n${text}`).profile;
    assert.deepEqual(
      education.map((one) => [one.degree, one.level, one.institution, one.start, one.end].join(" | ")),
      wanted,
    );
  }
});

Deno.test("the highest degree is one that was awarded", () => {
  const levelOf = (text) => read(TOP + text).degree?.level;
  assert.equal(levelOf("Education\nMBA, Elm College (not completed)\nBA in History, Moor University"), "bachelor");
  assert.equal(levelOf("Education\n60 credit hours toward a Bachelor's degree, Elm College"), undefined);
  assert.equal(levelOf("Education\nBS in Accounting, Elm College\nCPA Candidate"), "bachelor");
  const bachelor = "\n\nBA in History, Moor University, 2020";
  assert.equal(levelOf(`Education\nMBA, Elm College, expected 2028${bachelor}`), "bachelor");
  assert.equal(levelOf(`Education\nMBA, Elm College\nExpected graduation: May 2028${bachelor}`), "bachelor");
  assert.equal(levelOf("Summary\nCurrently pursuing an MBA."), undefined);
  assert.equal(levelOf("Experience\nRecruiter, Alder\t2019 - 2021\nHired PhD chemists."), undefined);
});

const aboveBachelor = (text, options) =>
  read(`${TOP}Education\n${text}\n\nBA in History, Moor University, 2020`, options);

Deno.test("a degree that is under way or was given up is not held", () => {
  for (
    const text of [
      "MSc Optics, Elm College, 2025 - Present",
      "MSc Optics, Elm College, 09/2025 - 09/2026",
      "MSc Optics, Elm College, Class of 2028",
      "MSc Optics, Elm College (ongoing)",
      "MSc student, Elm College",
      "Master of Science : Optics Current Elm College",
      "MSc Optics, Elm College, 2021 (withdrew)",
      "MSc Optics, Elm College, 2026\nExpected: December 2026",
      "MSc Optics, Elm College\n40 of 180 credits",
      "MSc Optics, Elm College\nI am currently enrolled",
      "Working on my MSc at Elm College",
      "Mini MBA, Elm College, 2022",
      "MSc Optics, Elm College, 27 units earned",
      "MSc Optics, Elm College, 2021 (did not continue)",
      "MSc Optics, Elm College - thesis not submitted",
      "Waitlisted for the MSc in Optics at Elm College",
    ]
  ) assert.equal(aboveBachelor(text).degree.level, "bachelor", text);
});

Deno.test("words of studying take no degree from someone who has it", () => {
  for (
    const text of [
      "MSc Optics, Elm College, 2025 - 2026",
      "MSc Student Affairs, Elm College, 2022",
      "Master of Arts in Current Affairs, Elm College, 2022",
      "MSc Optics, Elm College, 2022\nFirst year project: a quiet laser",
      "MSc Optics, Elm College, completed Dec 2022, a term earlier than expected",
      "M.Ed., Elm College (2022), principal's credential in progress",
      "MSc Optics, Elm College, 2022; moved to Oak College, PhD not finished",
      "MSc Optics, Fairmount Central, 2022\nSome college in law, no degree",
      "MAcc, Elm College, 2022\nCompleted 150 credit hours",
      "PhD Optics, Elm College, 2023 - Present\nMSc Optics, Elm College, 2021 - 2022",
    ]
  ) assert.equal(aboveBachelor(text).degree.level, "master", text);
});

Deno.test("a template's old date puts no degree in the future", () => {
  assert.equal(aboveBachelor("MSc Optics, Elm College, 2021 - 2022", { date: "2013-04-01" }).degree.level, "master");
  assert.equal(aboveBachelor("MSc Optics, Elm College, 2021 - 2023", { date: "2022-04-01" }).degree.level, "bachelor");
});

Deno.test("outside the studies, a degree counts only as the applicant's own", () => {
  const levelOf = (text) => read(`${TOP}Summary\n${text}`).degree?.level;
  for (const text of ["MBA student with a sales past.", "Lectured to MSc students.", "I hope to begin an MBA."]) {
    assert.equal(levelOf(text), undefined, text);
  }
  for (const text of ["MBA graduate with a sales past.", "Seeking a post to use my MBA."]) {
    assert.equal(levelOf(text), "master", text);
  }
});

Deno.test("correcting one entry awards no unfinished degree, and correcting its end does", () => {
  const reading = aboveBachelor("MSc Optics, Elm College (ongoing)"), [master, bachelor] = reading.profile.education;
  const levelAfter = (...education) => applyCorrections(reading, { education }, taxonomy).degree.level;
  assert.equal(levelAfter(master, { ...bachelor, institution: "Fell University" }), "bachelor");
  assert.equal(levelAfter({ ...master, end: "2026-05" }, bachelor), "master");
});

Deno.test("what is said of one degree or course leaves another held", () => {
  for (
    const text of [
      "Education\nBSN, Moor University, 2018; MSN in progress",
      "Education\nBSN (2018), MSN (expected 2028), Moor University",
      "Education\nBSN, Moor University, 2018\nPursuing CCRN",
      "Education\nBSN, Moor University\nWound care course, 2026 - Present",
      "Summary\nBSN-prepared nurse pursuing an MSN.",
      "Summary\nA calm candidate with a BSN, working towards CCRN.",
    ]
  ) assert.equal(read(TOP + text).degree?.level, "bachelor", text);
  assert.equal(read(`${TOP}Education\nBSN, 2016; MSN, 2019, Moor University`).degree.level, "master");
});
