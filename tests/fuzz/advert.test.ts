import * as fc from "fast-check";
import assert from "node:assert/strict";
import { postingInHtml, readPosting } from "../../src/domain/advert/posting.ts";
import { explainFit } from "../../src/domain/score/explain.ts";
import { jobOf, resumeOf, resumeText } from "../score/support.ts";

const options = { seed: Number(Deno.env.get("FUZZ_SEED") ?? 404), numRuns: Number(Deno.env.get("FUZZ_RUNS") ?? 200) };
const SEEDS = [
  "Senior Accountant\nLocation: Austin, TX (hybrid)\nRequirements\n- 5+ years of GAAP, ideally in NetSuite\n- CPA or ACCA\n" +
  "- Bachelor's degree in Finance or equivalent experience\nBenefits\n- 401(k) match",
  "We sell tea.QualificationsExperience with tools such as Torvane, Orlix (preferred) or SQLMust be 18 years of age•C++/C#",
  "岗位职责：1. 财务管理2. 三年以上经验。Ihr Profil: 3 Jahre Erfahrung, Python von Vorteil",
];
const PIECES = [
  "\n",
  " or ",
  ", ",
  "(",
  ")",
  ":",
  "•",
  " - ",
  "/",
  "such as ",
  "99 years",
  "citizens",
  "\0",
  "\ud800",
  "ﬁ",
  "İ",
  "__proto__",
  "constructor",
];
const resume = resumeOf(resumeText({ title: "Accountant", work: "GAAP reports in NetSuite and Torvane." }));

const edits = fc.array(
  fc.tuple(
    fc.nat(),
    fc.nat(12),
    fc.oneof(fc.constantFrom("", ...PIECES), fc.string({ unit: "binary", maxLength: 4 })),
    fc.integer({ min: 1, max: 3 }),
  ),
  { maxLength: 25 },
);
const mutated = (seed, edits) =>
  edits.reduce((text, [at, cut, piece, times]) => {
    const start = at % (text.length + 1);
    return text.slice(0, start) + piece.repeat(times ** 3) + text.slice(start + cut);
  }, seed);

function assertSound(text) {
  const job = jobOf(text), { advert } = job;
  assert.deepEqual(JSON.parse(JSON.stringify(advert)), advert);
  assert.ok(advert.requirements.length <= 75);
  for (const { label, weight, skillIds, phrases = [] } of advert.requirements) {
    assert.ok(label && weight > 0 && skillIds.length + phrases.length > 0);
  }
  const { total } = explainFit(resume, job);
  assert.ok(total >= 0 && total <= 100);
}

Deno.test("a mutated advert is read, stored and scored", async () => {
  await fc.assert(
    fc.property(fc.constantFrom(...SEEDS), edits, (seed, edits) => assertSound(mutated(seed, edits))),
    options,
  );
});

// Quadratic work on any of these would take minutes.
Deno.test("a huge advert of one thing repeated is read", () => {
  for (
    const piece of ["a", "aB", " ", "\n", "(", "1 ", "Java or ", "SQL, ", "A ", "male ", "x: ", "3 years ", "- Go\n"]
  ) {
    assertSound(`Requirements\n${piece.repeat(40_000 / piece.length)}`);
  }
});

Deno.test("any JSON or page gives a posting or nothing", async () => {
  const keys = fc.constantFrom(
    "description",
    "title",
    "text",
    "lists",
    "content",
    "jobLocation",
    "skills",
    "@graph",
    "categories",
  );
  await fc.assert(
    fc.property(
      fc.dictionary(keys, fc.jsonValue({ maxDepth: 2 })),
      fc.constantFrom("JobPosting", "Thing"),
      edits,
      (fields, type, edits) => {
        const json = { ...fields, "@type": type };
        const page = mutated(`<script type="application/ld+json">${JSON.stringify(json)}</script>`, edits.slice(0, 2));
        for (const posting of [readPosting(json), postingInHtml(page)]) {
          assert.ok(
            !posting || typeof posting.html === "string",
          );
        }
      },
    ),
    options,
  );
});
