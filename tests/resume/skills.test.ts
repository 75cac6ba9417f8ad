import assert from "node:assert/strict";
import { read, skillId } from "../support/resumes.ts";

const TOP = "Nora Quill\nnora@example.com\n\n";
const role = (body) => `${TOP}Experience\nAssistant, Alder\nJan 2020 - Dec 2021\n${body}`;
const settingOf = (text, name) => read(text).uses.find(({ id }) => id === skillId(name))?.setting;

Deno.test("a skill's setting is the strongest place that names it", () => {
  assert.equal(settingOf(`${role("Wrote Python.")}\n\nSkills\nPython`, "Python"), "role");
  assert.equal(settingOf(`${TOP}Summary\nI write Python daily.\n\nSkills\nPython`, "Python"), "prose");
  assert.equal(settingOf(`${TOP}Skills\nPython`, "Python"), "list");
});

Deno.test("a run of keywords is a list even inside a role, and a sentence is not", () => {
  assert.equal(settingOf(role("Docker, Kafka, Python, Terraform"), "Python"), "list");
  assert.equal(settingOf(role("Filed papers.\nKeywords: Docker, Zorblat, Kafka, Python, Terraform"), "Python"), "list");
  assert.equal(settingOf(role("Built the shop with Docker, Kafka, Python, Redis and Terraform."), "Python"), "role");
  assert.equal(
    settingOf(
      role("Built the shop and all of its services for the northern region with\nDocker, Kafka, Python, Redis."),
      "Python",
    ),
    "role",
  );
});

Deno.test("months and last use come from the dated roles, and repeats add nothing", () => {
  const text = (again) => `${role(`Wrote Python.${again}`)}\n\nClerk, Birch\nJul 2019 - Jun 2020\nWrote Python.`;
  const python = (again) => read(text(again)).profile.skills.find(({ id }) => id === skillId("Python"));
  assert.deepEqual(python(""), { id: skillId("Python"), displayName: "Python", months: 30, lastUsed: "2021-12" });
  assert.deepEqual(python(" Wrote more Python.".repeat(20)), python(""));
});

Deno.test("a held title names its skills, and an employer's name does not", () => {
  const text = `${TOP}Experience\nJava Developer, Oracle\n2019 - 2021\n\nRegistered Nurse, Salesforce\n2015 - 2018`;
  assert.deepEqual(["Java", "RN", "Oracle", "Salesforce"].map((name) => settingOf(text, name)), [
    "role",
    "role",
    undefined,
    undefined,
  ]);
});

Deno.test("contacts, personal details and referees name no skill", () => {
  const { profile } = read(
    "Ruby Swift\npython@example.com | GitHub: github.com/java\nNationality: German\n\nEducation\nBA, Moor College\n\n" +
      "References\nJulia Jenkins, Payroll Manager",
  );
  assert.deepEqual([profile.skills, profile.languages], [[], []]);
});

Deno.test("someone named Ruby can still know Ruby", () => {
  assert.equal(settingOf("Ruby Swift\nrs@example.com\n\nSkills\nRuby, SQL", "Ruby"), "list");
});

Deno.test("letters after the name are a licence and a degree", () => {
  const text = "Nora Quill, RN, BSN\nnora@example.com\n\nSkills\nTriage";
  assert.ok(settingOf(text, "RN"));
  assert.equal(read(text).degree.level, "bachelor");
});

Deno.test("a certificate that is expired, planned or a colleague's is not held", () => {
  const held = (line) => read(`${TOP}Certifications\n${line}`).uses.map(({ id }) => id);
  for (
    const line of [
      "ACLS (expired)",
      "ACLS - in progress",
      "Studying for the ACLS exam",
      "ACLS, expires 03/2021",
      "ACLS\tExpired 2019",
    ]
  ) {
    assert.deepEqual(held(`BLS\n${line}`), [skillId("BLS")], line);
  }
  assert.deepEqual(held("BLS, ACLS (lapsed)"), [skillId("BLS")]);
  assert.deepEqual(held("BLS, expires 03/2027"), [skillId("BLS")]);
  assert.equal(settingOf(role("Bathed patients under the supervision of a Registered Nurse."), "RN"), undefined);
  assert.equal(settingOf(role("Drew up the rota for twelve registered nurses."), "RN"), undefined);
  assert.equal(settingOf(role("Assisted RNs with dressings."), "RN"), undefined);
  assert.equal(settingOf(`${TOP}Objective\nSeeking a position as a Registered Nurse once I pass.`, "RN"), undefined);
});

Deno.test("certifications keep the resume's words, without the lapsed ones", () => {
  const { profile } = read(
    `${TOP}Certifications\n• Moor County Hedge Layer Award, 2021\n• BLS (expires 2028)\n• ACLS (expired)`,
  );
  assert.deepEqual(profile.certifications, ["Moor County Hedge Layer Award", "BLS"]);
});

Deno.test("languages are named in English, whatever the resume's language", () => {
  assert.deepEqual(read(`${TOP}Sprachen\nDeutsch (Muttersprache), Englisch (C1)`).profile.languages, [
    "German",
    "English",
  ]);
});

Deno.test("past the last line that is told apart, skills, languages and certificates are still read", () => {
  const { profile } = read(`Nora Quill\n\n${"Notes\n".repeat(5200)}I hold a PMP. I speak French well and use Tableau.`);
  const names = profile.skills.map(({ displayName }) => displayName);
  assert.deepEqual(names, ["Project Management Professional", "French", "Tableau"]);
});
