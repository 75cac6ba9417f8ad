import assert from "node:assert/strict";
import { AdvertError } from "../../src/domain/advert/advert.ts";
import { advertText, jobOf } from "../score/support.ts";

const TEXT = advertText(
  "Senior Data Analyst",
  ["3 years of SQL", "Tableau", "Bachelor's degree"],
  "Preferred\n- Python\n\nLocation: Austin, TX",
);
const read = (corrections, text = TEXT) => jobOf(text, corrections).advert;
const listed = (corrections, text?) =>
  read(corrections, text).requirements.map(({ label, importance }) => `${importance} ${label}`);

Deno.test("a list replaces its own kind, and takes its items out of the other", () => {
  assert.deepEqual(listed({ requiredSkills: ["python", "k8s"] }), ["required Python", "required Kubernetes"]);
  assert.deepEqual(listed({ preferredSkills: ["Tableau"] }), ["required SQL", "preferred Tableau"]);
  assert.deepEqual(listed({ requiredSkills: [] }), ["preferred Python"]);
});

Deno.test("an item may be a choice, a phrase, or come with years", () => {
  const [choice, phrase, timed, certificate] = read({
    requiredSkills: ["Java, Kotlin or Torvane", "Orlix payroll module", "5+ years of Python", "ACLS certification"],
  }, "").requirements;
  assert.deepEqual([choice.skillIds, choice.phrases], [["java", "kotlin"], ["Torvane"]]);
  assert.deepEqual([phrase.kind, phrase.phrases], ["phrase", ["Orlix payroll module"]]);
  assert.deepEqual([timed.label, timed.minYears], ["Python", 5]);
  assert.equal(certificate.kind, "certificate");
});

Deno.test("a label that is sent back keeps its years", () => {
  assert.equal(read({ requiredSkills: ["SQL"] }).requirements[0].minYears, 3);
});

Deno.test("requirements are removed by label or alias", () => {
  assert.deepEqual(listed({ removeRequirements: ["tableau", "Structured Query Language", "gone already"] }), [
    "preferred Python",
  ]);
});

Deno.test("fields are set and cleared", () => {
  const { title, familyIds, minYears, degree, place, arrangement } = read({
    title: "Accountant",
    minYears: 1,
    degree: "master",
    location: "Leeds, UK (hybrid)",
  });
  assert.deepEqual([title, familyIds, minYears, degree.level, place.countryCode, arrangement], [
    "Accountant",
    ["accountant"],
    1,
    "master",
    "GB",
    "hybrid",
  ]);
  assert.deepEqual(Object.keys(read({ minYears: 0, seniority: "", degree: "", location: "" })), [
    "title",
    "familyIds",
    "requirements",
  ]);
  assert.deepEqual(read({ countryCode: "de" }).place, { countryCode: "DE" });
});

Deno.test("a bad correction says what is wrong", () => {
  for (
    const [corrections, message] of [
      [{ weights: { charm: 2 } }, /neither a component/],
      [{ weights: { SQL: -1 } }, /from 0 to/],
      [{ weights: { skill_overlap: NaN } }, /from 0 to/],
      [{
        weights: {
          skill_overlap: 0,
          role_similarity: 0,
          experience: 0,
          qualifications: 0,
          seniority_distance: 0,
          location_compatibility: 0,
        },
      }, /above 0/],
      [{ minYears: 200 }, /minYears/],
      [{ countryCode: "Germany" }, /two letters/],
      [{ requiredSkills: ["???"] }, /no word/],
    ]
  ) assert.throws(() => read(corrections), (error) => error instanceof AdvertError && message.test(error.message));
});

Deno.test("a label that is sent back keeps its quote, and a new one has none", () => {
  const { requirements } = read({ requiredSkills: ["Tableau", "Rust"] });
  assert.deepEqual(requirements.map(({ quote }) => quote), ["Tableau", undefined, "Python"]);
});

Deno.test("a correction outlasts a change in the label that it names", () => {
  const text = advertText("Analyst", ["Two of Java, Rust, Kotlin", "Experience with the Torvane Duplex oven", "SQL"]);
  assert.deepEqual(listed({ removeRequirements: ["Java, Rust or Kotlin", "Torvane Duplex"] }, text), ["required SQL"]);
  assert.equal(read({ weights: { "Java or Rust": 7 } }, text).requirements[0].weight, 7);
  assert.equal(listed({ removeRequirements: ["Java"] }, text).length, 3);
});
