// A ranking passes over most people and most of each text. These tests hold that against doing all the work.
import * as fc from "fast-check";
import assert from "node:assert/strict";
import { totalFit } from "../../src/domain/score/explain.ts";
import { FeatureStore } from "../../src/domain/score/feature-store.ts";
import { packFeatures } from "../../src/domain/score/features.ts";
import { COMPONENT_NAMES } from "../../src/domain/score/fit.ts";
import { JobTotals } from "../../src/domain/score/job-totals.ts";
import { PhraseSearch } from "../../src/domain/score/phrase-search.ts";
import { phraseTerms, visitText } from "../../src/domain/score/terms.ts";
import { advertText, jobOf, resumeOf, taxonomy } from "./support.ts";

const TITLES = [
  ...["Registered Nurse", "Nursing Assistant", "Nurse Recruiter", "Charge Nurse", "Paralegal", "Senior Accountant"],
  ...["Bookkeeper", "Accounting Intern", "Data Analyst", "Junior Developer", "Line Cook", "Manager", "Assistant"],
  ...["Zeppelin Wrangler", "Senior Zeppelin Wrangler", "Cook and Bookkeeper", "Quenby Fettler"],
];
const THINGS = ["RN licence", "Triage", "Patient care", "Wound care", "Payroll", "GAAP", "SQL", "CPA", "Torvane"];
const titles = fc.constantFrom(...TITLES), things = fc.oneof(fc.subarray(THINGS), fc.constant(THINGS));

const careers = fc.record({
  headline: fc.option(titles, { freq: 2, nil: "" }),
  roles: fc.array(fc.tuple(titles, fc.option(fc.constantFrom(2025, 2025, 2024, 2012)), fc.nat(9)), { maxLength: 4 }),
  used: things,
}).map(({ headline, roles, used }) => {
  const held = roles.map(([title, end, years]) =>
    `${title}, Oxbow Ltd\n${end ? `Jan ${end - years} - Feb ${end}\n` : ""}Used ${used.join(", ")} daily.`
  );
  return `Kim Vale\n${headline}\nkim@example.com\nAustin, TX\n\nExperience\n${held.join("\n\n")}\n\n` +
    `Education\nBachelor of Science\n\nSkills\n${used.join(", ")}`;
});
const resumes = (await fc.sample(careers, { seed: 2, numRuns: 150 })).map((text) => resumeOf(text));
const features = resumes.map((resume) => packFeatures(resume, taxonomy));

function storeOf(keys) {
  const store = new FeatureStore();
  for (const key of keys) store.set(key, features[key]);
  return store;
}

Deno.test("nobody is passed over who reaches the total that is asked for", async () => {
  const store = storeOf(resumes.keys());
  const extras = fc.subarray(["3+ years of experience", "Bachelor's degree", "An active RN licence is required"]);
  const weights = fc.dictionary(fc.constantFrom(...COMPONENT_NAMES), fc.integer({ min: 1, max: 100 }), { maxKeys: 2 });
  await fc.assert(
    fc.asyncProperty(titles, things, extras, weights, fc.boolean(), (title, asked, extras, weights, ignoresTitles) => {
      const { advert } = jobOf(advertText(title, [...asked.map((thing) => `Experience with ${thing}`), ...extras]));
      const job = {
        taxonomy,
        advert: { ...advert, weights: { ...ignoresTitles && { role_similarity: 0 }, ...weights } },
      };
      const known = new JobTotals(job, store);
      resumes.forEach((resume, key) => {
        const total = Math.round(100 * totalFit({ ...resume, features: features[key] }, job));
        assert.deepEqual(known.mayReach(total, [key]), [key], resume.text);
      });
    }),
    { seed: 17, numRuns: 150 },
  );
});

Deno.test("people in other work are passed over, whatever their skills", () => {
  const known = new JobTotals(jobOf(advertText("Electrician", ["Experience with SQL"])), storeOf(resumes.keys()));
  assert.ok(known.mayReach(8000).length < resumes.length / 10);
});

Deno.test("a title stays while anyone holds it, and nothing of it is left afterwards", () => {
  const store = storeOf(resumes.keys()), job = jobOf(advertText("Registered Nurse", ["Triage"]));
  const kept = [...resumes.keys()].filter((key) => key % 9 > 0);
  const reaching = (store) => new Set(new JobTotals(job, store).mayReach(7000).map((position) => store.keys[position]));
  for (const key of resumes.keys()) if (!kept.includes(key)) store.delete(key);
  assert.deepEqual(reaching(store), reaching(storeOf(kept)));
  for (const key of kept) store.delete(key);
  assert.ok(![...store.titles.titles, ...store.titles.careers].some(Boolean));
});

Deno.test("reading only some clauses finds the phrases that reading every clause finds", async () => {
  const words = fc.constantFrom(
    ..."study Studies studied organise organization ORGANISED plan planning café cafe ﬁling filing Ｔorvane torvane"
      .split(" "),
    ..."C++ c# .NET asp.net node.js r 9001 2019 no not without experience of the and ties tied passes 焊".split(" "),
  );
  const gaps = fc.constantFrom(
    " ",
    " ",
    " ",
    ", ",
    ". ",
    ".",
    "\n",
    "\n\n",
    " • ",
    "-",
    "_",
    ";",
    `${" ".repeat(20)}, `,
  );
  const texts = fc.array(fc.tuple(words, gaps), { maxLength: 40, size: "max" }).map((parts) => parts.flat().join(""));
  const phrases = fc.array(words, { minLength: 1, maxLength: 3 }).map((words) => phraseTerms(words.join(" ")));
  await fc.assert(
    fc.asyncProperty(texts, phrases, (text, phrase) => {
      const search = new PhraseSearch([phrase], { questions: [], taxonomy }), [inWhole, inClauses] = [[], []];
      const into = (found) => (term, start, end) => search.terms.has(term) && found.push([term, start, end]);
      visitText({ text, offset: 0 }, into(inWhole));
      for (const clause of search.clausesOf({ text, reading: { personal: [] } })) visitText(clause, into(inClauses));
      assert.deepEqual(inClauses, inWhole);
    }),
    { seed: 4, numRuns: 2000 },
  );
});
