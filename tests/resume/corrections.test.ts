import assert from "node:assert/strict";
import { applyCorrections } from "../../src/domain/resume/corrections.ts";
import { read, skillId, taxonomy } from "../support/resumes.ts";

const reading = read(
  "Nora Quill\nnora@example.com | Austin, TX\n\nExperience\nDeveloper, Alder\nJan 2020 - Dec 2021\nWrote Python.\n\n" +
    "Clerk, Birch\nJan 2018 - Dec 2018\nRan payroll.\n\nCertifications\nBLS\n\nLanguages\nFrench",
);
const correct = (corrections) => applyCorrections(reading, corrections, taxonomy);
const skillOf = ({ profile }, name) => profile.skills.find(({ id }) => id === skillId(name));

Deno.test("no correction changes nothing, and none changes the reading that it was given", () => {
  const before = structuredClone(reading);
  assert.deepEqual(correct({}), before);
  correct({ name: "", roles: [], education: [], location: "Leeds", addSkills: ["BLS"], removeSkills: ["Python"] });
  assert.deepEqual(reading, before);
});

Deno.test("a field is replaced, or cleared by an empty string", () => {
  const { profile, place } = correct({ name: "Nora Quill-Ames", email: "", location: "Leeds, UK" });
  assert.deepEqual([profile.name, "email" in profile, place], ["Nora Quill-Ames", false, {
    city: "Leeds",
    countryCode: "GB",
  }]);
  assert.equal("place" in correct({ location: "" }), false);
});

Deno.test("corrected roles keep their skills, with new months", () => {
  const corrected = correct({ roles: [{ title: "Cook" }, { ...reading.profile.roles[0], start: "2019-01" }] });
  assert.equal(corrected.profile.experienceMonths, 36);
  assert.equal(skillOf(corrected, "Python").months, 36);
  assert.equal(skillOf(corrected, "Payroll").months, undefined);
  assert.deepEqual(correct({ roles: [] }).warnings.map(({ code }) => code), ["no_dated_roles"]);
});

Deno.test("corrected education sets the degree", () => {
  assert.deepEqual(correct({ education: [{ degree: "MS Physics" }] }).degree, { level: "master" });
});

Deno.test("skills follow added and removed names, certifications and languages", () => {
  const corrected = correct({
    addSkills: ["k8s"],
    removeSkills: ["Python"],
    certifications: ["ACLS"],
    languages: ["German"],
  });
  const names = ["Kubernetes", "ACLS", "German", "Python", "BLS", "French"];
  assert.deepEqual(names.filter((name) => skillOf(corrected, name)), ["Kubernetes", "ACLS", "German"]);
});

Deno.test("a correction gives unpaid work no months", () => {
  const unpaid = read("Nora Quill\n\nVolunteering\nDriver, Birch Trust, 2010 - 2020");
  const roles = unpaid.profile.roles.map((role) => ({ ...role, employer: "Birch Hospice" }));
  assert.equal(applyCorrections(unpaid, { roles }, taxonomy).profile.experienceMonths, undefined);
});
