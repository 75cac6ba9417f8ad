import * as fc from "fast-check";
import assert from "node:assert/strict";
import { explainFit, totalFit } from "../../src/domain/score/explain.ts";
import { packFeatures } from "../../src/domain/score/features.ts";
import { REQUIREMENT_STATUSES } from "../../src/domain/score/fit.ts";
import { criteriaOf } from "../../src/domain/score/verdicts.ts";
import { RankingPool } from "../../src/domain/score/pool.ts";
import { adverts, careers } from "./arbitraries.ts";
import { advertText, jobOf, resumeOf, resumeText, taxonomy } from "./support.ts";

const resumes = (await fc.sample(careers, { seed: 7, numRuns: 120 })).map((career) => resumeOf(resumeText(career)));
const features = resumes.map((resume) => packFeatures(resume, taxonomy));
const keys = [...resumes.keys()];
const PHRASES = jobOf(advertText("Data Analyst", ["SQL", "Experience with Torvane", "Experience with Orlix Prime"]));

function poolOf(keys) {
  const pool = new RankingPool();
  for (const key of keys) pool.set(key, features[key]);
  return pool;
}

const loading = (asked = []) => (keys) => {
  asked.push(...keys);
  return Promise.resolve(new Map(keys.map((key) => [key, resumes[key]])));
};

async function allPages(poolFor, job, limit) {
  const entries = [];
  let pages = 0;
  do {
    entries.push(...await poolFor().rank(job, { limit, after: entries.at(-1)?.cursor, resumes: loading() }));
  } while (entries.length === ++pages * limit);
  return entries;
}

Deno.test("the order equals scoring each one, across pages and across replicas", async () => {
  await fc.assert(
    fc.asyncProperty(adverts, fc.integer({ min: 3, max: 50 }), fc.boolean(), async (advert, limit, isOneReplica) => {
      const job = jobOf(advert), pool = poolOf(keys);
      const entries = await allPages(() => isOneReplica ? pool : poolOf(keys.toReversed()), job, limit);
      const totals = resumes.map((resume) => explainFit(resume, job).total);
      assert.deepEqual(entries.map(({ total }) => total), totals.toSorted((a, b) => b - a));
      assert.deepEqual(entries.map(({ key }) => totals[key]), entries.map(({ total }) => total));
      assert.equal(new Set(entries.map(({ key }) => key)).size, keys.length);
    }),
    { seed: 11, numRuns: 20 },
  );
});

Deno.test("ties break by content, whatever the keys", async () => {
  const job = jobOf(advertText("Line Cook", ["Food safety"]));
  const texts = ["soups", "sauces", "salads", "bread"].map((food) =>
    resumeText({ title: "Line Cook", work: `Weighed ${food}.` })
  );
  const [forwards, backwards] = await Promise.all([texts, texts.toReversed()].map(async (ordered) => {
    const pool = new RankingPool();
    ordered.forEach((text, key) => pool.set(key, packFeatures(resumeOf(text), taxonomy)));
    return (await pool.rank(job, { limit: 9, resumes: assert.fail })).map(({ key }) => ordered[key]);
  }));
  assert.deepEqual(forwards, backwards);
});

Deno.test("a name leaves no trace in the features", () => {
  const [a, b] = ["Noor Vance", "Piet Okafor"].map((name) =>
    packFeatures(resumeOf(resumeText({ name, title: "Line Cook" })), taxonomy)
  );
  assert.deepEqual(a, b);
});

Deno.test("text is asked for only near the page, and once until the candidate changes", async () => {
  const pool = poolOf(keys), asked = [], options = { limit: 3, resumes: loading(asked) };
  const [first] = await pool.rank(PHRASES, options);
  assert.ok(asked.includes(first.key) && asked.length < 15, String(asked.length));
  asked.length = 0;
  await pool.rank(PHRASES, options);
  assert.deepEqual(asked, []);
  pool.set(first.key, features[first.key]);
  await pool.rank(PHRASES, options);
  assert.ok(asked.includes(first.key));
});

Deno.test("only the given keys are ranked, each once", async () => {
  const page = await poolOf(keys).rank(PHRASES, { among: [5, 9, 5, 999], limit: 9, resumes: loading() });
  assert.deepEqual(page.map(({ key }) => key).sort(), [5, 9]);
});

Deno.test("someone erased during a ranking is left out", async () => {
  const pool = poolOf(keys), [gone, ...rest] = await poolOf(keys).rank(PHRASES, { limit: 4, resumes: loading() });
  const erasing = (keys) => {
    pool.delete(gone.key);
    return loading()(keys.filter((key) => key !== gone.key));
  };
  assert.deepEqual(await pool.rank(PHRASES, { limit: 3, resumes: erasing }), rest);
});

Deno.test("many replacements and deletions leave the rest intact", async () => {
  const pool = poolOf(keys), kept = keys.filter((key) => key % 3 === 0);
  await allPages(() => pool, PHRASES, 50);
  for (let round = 0; round < 5; round++) for (const key of keys) pool.set(key, features[key]);
  for (const key of keys) if (key % 3 !== 0) pool.delete(key);
  assert.equal(pool.size, kept.length);
  assert.deepEqual(await allPages(() => pool, PHRASES, 25), await allPages(() => poolOf(kept), PHRASES, 25));
});

Deno.test("features may lie anywhere in a buffer, and other bytes are refused", () => {
  const pool = new RankingPool(), shifted = new Uint8Array([0, ...features[0]]).subarray(1);
  pool.set(1, shifted);
  assert.throws(() => pool.set(2, shifted.subarray(0, -4)), RangeError);
  assert.throws(() => pool.set(2, new Uint8Array(3)), RangeError);
  assert.equal(pool.size, 1);
});

Deno.test("a pool that changes between rankings ranks as a fresh one does", async () => {
  const changes = fc.array(fc.tuple(fc.nat(9), fc.option(fc.nat(keys.length - 1))), { minLength: 20, maxLength: 40 });
  await fc.assert(
    fc.asyncProperty(changes, async (changes) => {
      const pool = new RankingPool(), held = new Map();
      const load = (keys) => Promise.resolve(new Map(keys.map((key) => [key, resumes[held.get(key)]])));
      for (const [key, resume] of changes) {
        if (resume === null) pool.delete(key), held.delete(key);
        else pool.set(key, features[resume]), held.set(key, resume);
        const page = await pool.rank(PHRASES, { limit: 10, resumes: load });
        assert.deepEqual(
          new Map(page.map(({ key, total }) => [key, total])),
          new Map([...held].map(([key, one]) => [key, totalFit(resumes[one], PHRASES)])),
        );
      }
    }),
    { seed: 3, numRuns: 10 },
  );
});

Deno.test("a resume's packed features change nothing in its explanation", () => {
  const fits = resumes.map((resume) => explainFit(resume, PHRASES));
  assert.deepEqual(resumes.map((resume, key) => explainFit({ ...resume, features: features[key] }, PHRASES)), fits);
  const statuses = fits.map(({ requirements }) => requirements.find(({ label }) => /Torvane/.test(label)).status);
  assert.ok(statuses.includes("met") && statuses.includes("not_found"));
});

Deno.test("with rulings, the order, the ranks and the filters equal scoring each one", async () => {
  const ruled = fc.array(fc.tuple(fc.nat(keys.length - 1), fc.nat(), fc.constantFrom(...REQUIREMENT_STATUSES)));
  await fc.assert(
    fc.asyncProperty(
      adverts,
      ruled,
      fc.array(fc.nat(), { maxLength: 2 }),
      fc.nat(70),
      async (text, ruled, picks, minTotal) => {
        const job = jobOf(text), labels = criteriaOf(job.advert).map(({ label }) => label), pool = poolOf(keys);
        fc.pre(labels.length > 0);
        const labelAt = (at) => labels[at % labels.length], mustMeet = [...new Set(picks.map(labelAt))];
        const rulings = new Map(ruled.map(([key, at, status]) => [key, [{ label: labelAt(at), status, by: "Ines" }]]));
        const fits = keys.map((key) => explainFit(resumes[key], job, rulings.get(key)));
        const applicants = { rulings, resumes: loading() };

        const sifted = await pool.sift(job, { ...applicants, mustMeet, minTotal });
        const meets = (label) => (fit) => fit.requirements.find((one) => one.label === label).status === "met";
        const filters = [...mustMeet.map(meets), (fit) => fit.total >= minTotal];
        assert.deepEqual(
          new Set(sifted.kept),
          new Set(keys.filter((key) => filters.every((passes) => passes(fits[key])))),
        );
        assert.deepEqual(
          sifted.excludedBy.map(({ count }) => count),
          filters.map((passes) => fits.filter((fit) => !passes(fit)).length),
        );

        const ranks = await poolOf(keys).ranksOf(job, [3, 40, 77], applicants);
        const order = await pool.rank(job, { ...applicants, limit: keys.length });
        assert.deepEqual(order.map(({ total }) => total), fits.map(({ total }) => total).sort((a, b) => b - a));
        assert.deepEqual([3, 40, 77].map((key) => order[ranks.get(key) - 1].key), [3, 40, 77]);

        const unruled = await pool.rank(job, { resumes: loading(), limit: keys.length });
        assert.ok(unruled.every(({ key, total }) => total === totalFit(resumes[key], job)));
      },
    ),
    { seed: 5, numRuns: 15 },
  );
});

Deno.test("a filter on a skill reads no text, and other weights read none again", async () => {
  const pool = poolOf(keys), asked = [];
  await pool.sift(PHRASES, { mustMeet: ["sql"], resumes: assert.fail });
  await pool.sift(PHRASES, { mustMeet: ["Torvane"], resumes: loading(asked) });
  assert.ok(asked.length > 0 && asked.length < keys.length);
  const reweighted = { taxonomy, advert: { ...PHRASES.advert, weights: { role_similarity: 5 } } };
  await pool.sift(reweighted, { mustMeet: ["Torvane"], resumes: assert.fail });
  await assert.rejects(pool.sift(PHRASES, { mustMeet: ["Juggling"], resumes: assert.fail }), RangeError);
});
