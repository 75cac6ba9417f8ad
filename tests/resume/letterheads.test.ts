import assert from "node:assert/strict";
import { builtInTaxonomy } from "../../src/domain/build-taxonomy.ts";
import { readResume } from "../../src/domain/resume/read-resume.ts";
import { blanked } from "../../src/domain/resume/spans.ts";
import { read } from "../support/resumes.ts";
import { startTalent } from "../support/talent.ts";

function whose(below, employer = "Sample Hospital") {
  const text = `Imogen Thrale\nFernhill Ltd\nimogen@fernhill.example | 020 7946 0000\n\n${below}\n\n` +
    `Experience\nStaff Nurse, ${employer}\nJanuary 2015 - Present\nGave wound care.`;
  const { name, email } = readResume({ text }, { taxonomy: builtInTaxonomy(), today: "2026-01-01" }).profile;
  return [name, email];
}

Deno.test("the card of a company that the career never mentions is a sender's, if another person follows", () => {
  const hers = ["Imogen Thrale", "imogen@fernhill.example"];
  assert.deepEqual(whose("Sarah Abara"), ["Sarah Abara", undefined]);
  assert.deepEqual(whose("Bram Bellini\nStaff Nurse"), ["Bram Bellini", undefined]);
  assert.deepEqual(whose("Sarah Abara", "Fernhill Ltd"), hers);
  assert.deepEqual(whose("Always Caring"), hers);
});

const CAREER = "\n\nExperience\nStaff Nurse, Sample Hospital\nJanuary 2015 - Present\nGave wound care.";
const DIRECTOR = "Imogen Thrale, Director\nimogen@fernhill.example", BARE = "Imogen Thrale\nimogen@fernhill.example";

function person(top, career = CAREER) {
  const { name, email } = read(top + career).profile;
  return [name, email];
}

Deno.test("a header that names no agency or company is a sender's, if the applicant's own follows", () => {
  const tops = [
    [`${DIRECTOR}\n\nBram Bellini`, "Bram Bellini"],
    [`${DIRECTOR}\n0113 496 0999\n\nBram Bellini\nLeeds`, "Bram Bellini"],
    [`${DIRECTOR}\nBram Bellini\nStaff Nurse`, "Bram Bellini"],
    ["Imogen Thrale | Healthcare Specialist | imogen@fernhill.example\n\nBram Bellini, Staff Nurse", "Bram Bellini"],
    ["Imogen Thrale\nClient Adviser\nimogen@fernhill.example\n{1.8}Bram Bellini", "Bram Bellini"],
    [`${BARE}\n\nSarah Abara`, "Sarah Abara"],
    [`${BARE}\n\nCurriculum Vitae\nName: Bram Bellini`, "Bram Bellini"],
    [`${BARE}\nBram Bellini\nbbellini@example.com`, "Bram Bellini", "bbellini@example.com"],
    ["Imogen Thrale\nithrale@gmail.com\n\nBram Bellini\nbram@example.com", "Bram Bellini", "bram@example.com"],
  ];
  for (const [top, name, email] of tops) assert.deepEqual(person(top), [name, email], top);
  assert.deepEqual(person(`${DIRECTOR}\n\nBram Bellini`, `${CAREER}\n\n${DIRECTOR}`), ["Bram Bellini", undefined]);
});

Deno.test("a name that is withheld is not replaced by the sender's", () => {
  for (const mark of ["Name withheld", "Name: [redacted]", "Anonymised CV", "Confidential candidate", "B.B."]) {
    assert.deepEqual(person(`${DIRECTOR}\n\n${mark}\nStaff Nurse`), [undefined, undefined], mark);
  }
});

Deno.test("a motto, a town, a heading or an employer under someone's own header takes nothing from them", () => {
  const tops = [
    `${BARE}\n\nAlways Caring`,
    `${BARE}\n\nVirginia Beach`,
    `${BARE}\n\nLittle Wendham\nSuffolk`,
    `${BARE}\n\nDesired Post\nStaff Nurse`,
    `${BARE}\n\nJohn Lewis\nSales Assistant\n2010 - 2014`,
    `${BARE}\n\nConfidential`,
    `${BARE}\n\nAssistant Teacher\nSummary\nTeacher's aide of ten years.`,
    `${BARE}\n\nSummary\nCandidate with ten years on surgical wards.`,
    `${BARE}\n\nSkills\nApplicant screening, payroll`,
    `${BARE}\n\nCandidate for the Bachelor of Science in Nursing`,
    `${DIRECTOR}\n\nQuiet Strengths\n• Calm under pressure`,
    `${DIRECTOR}\nM.B.A.`,
  ];
  for (const top of tops) assert.deepEqual(person(top), ["Imogen Thrale", "imogen@fernhill.example"], top);
  assert.equal(person("Imogen Thrale\nithrale@gmail.com\n\nCandidate Profile\nA calm nurse.")[0], "Imogen Thrale");
  const directing = CAREER.replace("Staff Nurse", "Director of Nursing");
  assert.equal(person(`${DIRECTOR}\n\nAlways Caring`, directing)[0], "Imogen Thrale");
});

Deno.test("a consultant's card over a career that has nothing to do with it does not name the applicant", () => {
  const cards = [
    "Imogen Thrale\nSenior Recruitment Consultant\nimogen@fernhill.example",
    "Imogen Thrale\nFernhill Recruitment\nimogen@fernhill.example",
    "Imogen Thrale\nimogen@fernhillstaffing.example | 020 7946 0000",
    "Imogen Thrale\nAccount Manager, Fernhill Ltd\nimogen@fernhill.example",
  ];
  const recruiting = CAREER.replace("Staff Nurse", "Recruitment Consultant");
  for (const card of cards) {
    assert.deepEqual(person(card), [undefined, undefined], card);
    assert.equal(person(card, recruiting)[0], "Imogen Thrale", card);
  }
  for (const own of ["Recruiter\nithrale@gmail.com", "Account Manager\nimogen@fernnet.example"]) {
    assert.equal(person(`Imogen Thrale\n${own}`)[0], "Imogen Thrale", own);
  }
});

const HOME = "Imogen Thrale\nithrale@gmail.com";
const contactsOf = (text, options?) => {
  const { profile: { name, email, phone, location }, warnings } = read(text, options);
  return [name, email, phone, location, ...warnings.map(({ code }) => code)].filter(Boolean);
};

Deno.test("of two people at the head, the applicant is the one whom the document bears out", () => {
  const his = ["Bram Bellini", "bram.bellini@gmail.com"];
  const cases = [
    [`${HOME}\n\nBram Bellini\n\nSummary\nBram is a calm nurse.${CAREER}`, ["Bram Bellini"]],
    [`${HOME}\n\nBram Bellini${CAREER}\n\nBram Bellini - Page 2`, ["Bram Bellini"]],
    [`${HOME}\n\nBram Bellini${CAREER}\n\n${his[1]}`, his],
    [`Imogen Thrale\n020 7946 0000\n\n${his.join("\n")}${CAREER}`, his],
    [`Imogen Thrale\n4 Mill Street, Leeds LS1 4AB\n\n${his.join("\n")}${CAREER}`, his],
    [`${his.join("\n")}\n\n${BARE}\n020 7946 0000${CAREER}`, his],
    [`Bram Bellini\nStaff Nurse\n\n${BARE}${CAREER}`, ["Bram Bellini"]],
    [`${BARE}\n\nSarah Abara${CAREER}\n\nImogen Thrale - Page 2`, ["Imogen Thrale", "imogen@fernhill.example"]],
  ];
  for (const [text, expected] of cases) assert.deepEqual(contactsOf(text), expected, text);
});

Deno.test("where nothing shows whose the head is, the resume has no contacts and a warning", () => {
  const tops = [
    `${BARE}\n020 7946 0000\n\nBram Bellini`,
    `${HOME}\n\nSarah Abara`,
    `${HOME}\n{1.8}Bram Bellini`,
    "Imogen Thrale\tBram Bellini\nithrale@gmail.com\tbbellini@gmail.com",
    `${BARE}\n\nSummary\nSarah is a calm nurse.`,
  ];
  for (const top of tops) assert.deepEqual(contactsOf(top + CAREER), ["unclear_contact"], top);
});

Deno.test("a file's name settles whose the head is, and a correction ends the doubt", async () => {
  await using talent = await startTalent();
  const texts = { "BramBellini_CV.txt": "Bram Bellini", "Thrale resume.txt": "Cleo Castell", "3.txt": "Dara Dorsey" };
  const { results } = await talent.call("import_candidates", {
    documents: Object.entries(texts).map(([filename, name]) => ({ filename, text: `${BARE}\n\n${name}${CAREER}` })),
  });
  assert.equal(results[2].status, "needs_review");
  const shown = async ({ candidateId }) => {
    const { name, email, warnings = [] } = (await talent.call("get_candidate", { candidateId })).candidate;
    return [name, email, ...warnings.map(({ code }) => code)].filter(Boolean);
  };
  assert.deepEqual(await Promise.all(results.map(shown)), [
    ["Bram Bellini"],
    ["Imogen Thrale", "imogen@fernhill.example"],
    ["unclear_contact"],
  ]);
  await talent.call("update_candidate", { candidateId: results[2].candidateId, email: "dara@example.com" });
  assert.deepEqual(await shown(results[2]), ["dara@example.com"]);
});

Deno.test("a file's name does not overrule a plain head", () => {
  const hers = ["Imogen Thrale", "imogen@fernhill.example"];
  for (const filename of ["May Update.pdf", "Grace Period.pdf", "Sarah Abara CV.pdf"]) {
    for (const top of [BARE, BARE.replace("\n", ", RN\n"), BARE.replace("\n", "\nStaff Nurse\n")]) {
      assert.deepEqual(contactsOf(top + CAREER, { filename }), hers, `${filename}: ${top}`);
    }
  }
  assert.deepEqual(contactsOf(DIRECTOR + CAREER, { filename: "May Update.pdf" }), hers);
  assert.deepEqual(contactsOf(DIRECTOR + CAREER, { filename: "Sarah Abara CV.pdf" }), ["unclear_contact"]);
});

Deno.test("a referee, a relative or an addressee at the head gives the applicant nothing of theirs", () => {
  const own = ["Oluwaseun Adeyemi", "seun88@gmail.com"], theirs = "\ndo@fernhill.example\n0113 496 0999";
  const others = [
    "Referee: David Orme",
    "David Orme (referee)",
    "David Orme\nWard Manager and referee",
    "Recommended by David Orme",
    "For the attention of\nDavid Orme",
    "Next of kin: David Orme",
    "Clinical lead: David Orme",
    "c/o David Orme",
    "David Orme\nWard Manager, Fernhill Hospital",
  ];
  for (const other of others) {
    for (const cards of [[other + theirs, own.join("\n")], [own.join("\n"), other + theirs]]) {
      const text = cards.join("\n\n") + CAREER.replace("Sample", "Fernhill");
      assert.deepEqual(contactsOf(text), own, text);
    }
  }
});

Deno.test("a label, a motto or a trade that could speak of someone else takes nothing from the applicant", () => {
  for (const line of ["Next of kin: David Orme", "c/o David Orme", "Town: Market Weighton", "Football Referee"]) {
    assert.deepEqual(person(HOME.replace("\n", `\n${line}\n`)), HOME.split("\n"), line);
  }
  assert.deepEqual(person(`"Care is what I do, on every shift."\n${HOME}\nMarket Weighton`), HOME.split("\n"));
  assert.notEqual(person(`${HOME}\n\nMarket Weighton\nStaff Nurse`)[0], "Market Weighton");
});

Deno.test("a file's name changes nothing that is scored", () => {
  const scored = (text, filename) => {
    const { uses, headline, place, roles, profile, personal } = read(text, { filename });
    const searched = blanked(text, personal);
    assert.ok(!profile.name || !searched.includes(profile.name));
    return { uses, headline, place, roles, words: searched.match(/RN|Nurse/g) };
  };
  const tops = [
    "Imogen Thrale, RN\nStaff Nurse\nLeeds, UK\nimogen@fernhill.example",
    `${BARE}\n\nSarah Abara\nStaff Nurse`,
    `${HOME}\n\nSarah Abara\nStaff Nurse`,
  ];
  for (const text of tops.map((top) => top + CAREER)) {
    for (const filename of ["Sarah Abara.pdf", "Imogen Thrale CV.pdf", "May Update.pdf"]) {
      assert.deepEqual(scored(text, filename), scored(text, "cv.pdf"), `${filename}: ${text}`);
    }
  }
});

Deno.test("where it is in doubt whose the head is, each name is personal wherever it comes again", () => {
  const texts = [
    `${HOME}\n\nSarah Abara${CAREER}\n\nPublications\nSarah Abara and Imogen Thrale. On wounds.`,
    `${BARE}\n\nSummary\nSarah Abara is a calm nurse.${CAREER}`,
    `${BARE}\n\nSummary\nSarah is a calm nurse.${CAREER}`,
  ];
  for (const text of texts) {
    assert.deepEqual(contactsOf(text), ["unclear_contact"]);
    assert.doesNotMatch(blanked(text, read(text).personal), /Sarah|Abara|Imogen|Thrale/);
  }
});
