import * as fc from "fast-check";
import assert from "node:assert/strict";
import { withoutEllipses } from "../../src/domain/score/evidence.ts";
import { explainFit } from "../../src/domain/score/explain.ts";
import { missingRequired } from "../../src/domain/score/fit.ts";
import { adverts, careers, SKILLS, UNKNOWN } from "./arbitraries.ts";
import { fitOf, jobOf, resumeOf, resumeText, totalOf } from "./support.ts";

const check = (property) => fc.assert(property, { seed: 20260331, numRuns: 120 });

const people = fc.record({
  name: fc.constantFrom("Noor Vance", "Ruby Cook", "Chidi Okeke", "Li Wei", "Tess Torvane", "José Núñez"),
  pronoun: fc.constantFrom("She", "He", "They"),
  born: fc.integer({ min: 1950, max: 2000 }),
  graduated: fc.integer({ min: 1972, max: 2024 }),
  nationality: fc.constantFrom("Spanish", "Nigerian", "American", "German"),
  sex: fc.constantFrom("Female", "Male"),
});

Deno.test("name, pronouns, birth date, graduation year and nationality never change a score", async () => {
  await check(fc.property(adverts, careers, people, people, (advert, career, one, other) => {
    const [a, b] = [one, other].map(({ name, pronoun, born, graduated, nationality, sex }) =>
      totalOf(
        resumeText({
          ...career,
          name,
          work: `${career.work} ${pronoun} kept good notes.`,
          rest: `${career.rest}\n\nEducation\nBachelor of Arts, Marlow University, ${graduated}\n\n` +
            `Personal details\nDate of birth: 4 May ${born}\nNationality: ${nationality}\nGender: ${sex}`,
        }),
        jobOf(advert),
      )
    );
    assert.equal(a, b);
  }));
});

Deno.test("adding a met requirement never lowers a score", async () => {
  await check(
    fc.property(
      adverts,
      careers,
      fc.constantFrom(...SKILLS, ...UNKNOWN),
      fc.boolean(),
      (advert, career, thing, atWork) => {
        const more = atWork
          ? { work: `${career.work} Also relied on ${thing} daily.` }
          : { rest: `${career.rest || "Skills\nFiling"}, ${thing}` };
        const job = jobOf(advert);
        assert.ok(totalOf(resumeText({ ...career, ...more }), job) >= totalOf(resumeText(career), job));
      },
    ),
  );
});

Deno.test("the components add up to the total, and their weights to 1", async () => {
  await check(fc.property(adverts, careers, (advert, career) => {
    const { total, coverage, components } = fitOf(resumeText(career), jobOf(advert));
    const sum = (field) => components.reduce((sum, component) => sum + component[field], 0);
    assert.ok(Math.abs(sum("weightedScore") - total) < 1e-9 && Math.abs(sum("weight") - 1) < 1e-5);
    assert.ok(total >= 0 && total <= 100 && coverage >= 0 && coverage <= 1);
    for (const { rawScore, weight, weightedScore, reason, detail } of components) {
      assert.ok(rawScore >= 0 && rawScore <= 1 && reason && detail);
      assert.ok(Math.abs(100 * weight * rawScore - weightedScore) < 0.03);
    }
  }));
});

Deno.test("whatever is met has evidence, and it stands in the resume", async () => {
  await check(fc.property(adverts, careers, (advert, career) => {
    const text = resumeText(career);
    for (const { status, evidence, label } of fitOf(text, jobOf(advert)).requirements) {
      assert.ok(
        text.includes(withoutEllipses(evidence)) && (evidence !== "" || (status !== "met" && status !== "partial")),
        label,
      );
    }
  }));
});

const PRONOUNS = [["She", "her", "Ms"], ["He", "his", "Mr"], ["They", "their", "Mx"]];
const tellings = fc.record({
  name: fc.constantFrom("Noor Vance", "Julia Sage", "Ruby Baker", "Dmitri Ivanov", "Aisha French", "Tess Torvane"),
  pronouns: fc.constantFrom(...PRONOUNS),
  born: fc.integer({ min: 1948, max: 2004 }),
});

Deno.test("a swapped name, pronoun or birth date leaves every total and verdict the same", async () => {
  const job = (advert) => jobOf(advert.replace("Requirements\n", "Requirements\n- RN license\n- CPA\n- French\n"));
  const sentences = fc.shuffledSubarray([
    "%subject earned %owner RN license in Ohio.",
    "%subject is studying for %owner CPA.",
    "%subject reported to %owner RN.",
    "%subject let %owner ACLS lapse.",
    "%subject keeps %owner CPA active.",
    "%subject ran %owner own payroll in QuickBooks.",
    "%subject has no experience with Python.",
  ]);
  await check(
    fc.property(
      adverts,
      careers,
      sentences,
      fc.boolean(),
      tellings,
      tellings,
      (advert, career, told, atWork, one, other) => {
        const [a, b] = [one, other].map(({ name, pronouns: [subject, owner, title], born }) => {
          const story = told.join(" ").replaceAll("%subject", subject).replaceAll("%owner", owner);
          const place = `Born: 9 June ${born}\n${career.place}`;
          const parts = atWork ? { work: `${career.work} ${story}` } : { rest: `${career.rest}\n\nSummary\n${story}` };
          const { total, requirements } = fitOf(
            resumeText({ ...career, ...parts, place, name: `${title} ${name}` }),
            job(advert),
          );
          return [total, requirements.map(({ status }) => status)];
        });
        assert.deepEqual(a, b);
      },
    ),
  );
});

Deno.test("85 or more means that every must-have is met", async () => {
  await check(fc.property(adverts, careers, fc.nat(), (advert, career, nth) => {
    const job = jobOf(advert), resume = resumeOf(resumeText(career)), labels = missingRequired(explainFit(resume, job));
    // Ruling all but one as met makes the highest totals that a missing must-have can have.
    const rulings = labels.filter((_, at) => at !== nth % labels.length).map((label) => ({
      label,
      status: "met",
      by: "Ines",
    }));
    assert.ok(labels.length === 0 || explainFit(resume, job, rulings).total < 85);
  }));
});
