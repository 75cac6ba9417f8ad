import assert from "node:assert/strict";
import { findDegrees } from "../../src/domain/resume/degrees.ts";
import { read } from "../support/resumes.ts";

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
