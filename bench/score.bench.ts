// deno bench -A bench/score.bench.ts
// The pool is seeded and synthetic. POOL_SIZE sets its size (100,000); the peer is SQLite FTS5 on the same resumes.
import { DatabaseSync } from "node:sqlite";
import { readAdvert } from "../src/domain/advert/read-advert.ts";
import { builtInTaxonomy } from "../src/domain/build-taxonomy.ts";
import { explainFit } from "../src/domain/score/explain.ts";
import { packFeatures } from "../src/domain/score/features.ts";
import { RankingPool } from "../src/domain/score/pool.ts";
import { readResume } from "../src/domain/resume/read-resume.ts";
import { wordsOf } from "../src/domain/text/words.ts";

const POOL_SIZE = Number(Deno.env.get("POOL_SIZE") ?? 100_000);
/** Reading a resume takes far longer than ranking it, so the pool repeats this many different ones. */
const DIFFERENT = 5000;
const ADVERT = `Senior Accountant
Location: Denver, CO
Responsibilities
- Own the month-end close, journal entries and account reconciliations
- Prepare financial statements, budgets and variance analysis, and support the annual audit
Requirements
- Bachelor's degree in accounting or finance, and 5+ years of experience
- Sound knowledge of GAAP, accounts payable and accounts receivable
- An ERP system such as NetSuite, SAP or QuickBooks, and advanced Excel
- Experience with the Torvane consolidation suite
- Clear communication and attention to detail
Preferred
- CPA, payroll, SQL, and experience with Orlix`;

const taxonomy = builtInTaxonomy();
let seed = 1;
const below = (limit: number) => (seed = seed * 48_271 % 0x7fffffff) % limit;
const pick = <Item>(items: readonly Item[]) => items[below(items.length)]!;

function inventResume(): string {
  const family = pick(taxonomy.families);
  const skill = () =>
    pick(below(3) > 0 && family.typicalSkills.length > 0 ? family.typicalSkills : taxonomy.skills).displayName;
  const duty = () =>
    `- ${pick(["Led", "Improved", "Took over", "Taught"])} ${skill()} and ${skill()} for a team of ${below(30) + 2}.`;
  let year = 2026;
  const roles = Array.from({ length: 2 + below(4) }, () => {
    const { displayName } = below(3) > 0 ? family : taxonomy.family(pick([family.id, ...family.neighbours]))!;
    const end = year, start = year -= 1 + below(4);
    return `${displayName}, Example Ltd\nMar ${start} - Feb ${end}\n${Array.from({ length: 5 }, duty).join("\n")}`;
  });
  return `Sam Example\nsam@example.com\n${pick(["Denver, CO", "Austin, TX", "Leeds, UK"])}\n\nExperience\n${
    roles.join("\n\n")
  }\n\n` +
    `Education\n${pick(["Bachelor of Arts", "Master of Science", "High School Diploma"])}\n\n` +
    `Skills\n${Array.from({ length: 12 }, skill).join(", ")}${
      pick(["", "", ", Orlix", ", Torvane consolidation suite"])
    }`;
}

const resumes = Array.from({ length: DIFFERENT }, inventResume)
  .map((text) => ({ text, reading: readResume({ text }, { taxonomy, today: "2026-03-31" }) }));
const features = resumes.map((resume) => packFeatures(resume, taxonomy));
const job = { advert: readAdvert(ADVERT, { taxonomy }), taxonomy };
const load = (keys: number[]) => Promise.resolve(new Map(keys.map((key) => [key, resumes[key % DIFFERENT]!])));

function poolOf(size: number): RankingPool {
  const pool = new RankingPool();
  for (let key = 0; key < size; key++) pool.set(key, features[key % DIFFERENT]!);
  return pool;
}
const small = poolOf(500), large = poolOf(POOL_SIZE);

const database = new DatabaseSync(":memory:");
database.exec("create virtual table resumes using fts5(text, content=''); begin");
const insert = database.prepare("insert into resumes (rowid, text) values (?, ?)");
for (let key = 0; key < POOL_SIZE; key++) insert.run(key, resumes[key % DIFFERENT]!.text);
database.exec("commit");
const search = database.prepare("select rowid from resumes where resumes match ? order by bm25(resumes) limit 20");
const query = [...new Set(wordsOf(ADVERT).map(({ text }) => `"${text}"`))].join(" OR ");

Deno.bench("read an advert", () => void readAdvert(ADVERT, { taxonomy }));
Deno.bench("pack one resume's features", () => void packFeatures(resumes[below(DIFFERENT)]!, taxonomy));
Deno.bench("explain one score", () => void explainFit(resumes[below(DIFFERENT)]!, job));
Deno.bench("score 500 candidates and take the top 20", async (timer) => {
  // Setting them again makes the pool forget their totals.
  for (let key = 0; key < 500; key++) small.set(key, features[key]!);
  timer.start();
  await small.rank(job, { limit: 20, resumes: load });
  timer.end();
});

const group = `top 20 of ${POOL_SIZE}`;
Deno.bench(
  "the pool, for a job that it has ranked before",
  { group, baseline: true },
  async () => void await large.rank(job, { limit: 20, resumes: load }),
);
Deno.bench("the pool, for a job that it has not seen", { group }, async () => {
  await large.rank({ advert: { ...job.advert, title: `${job.advert.title} ${below(1e9)}` }, taxonomy }, {
    limit: 20,
    resumes: load,
  });
});
Deno.bench(
  "filling the pool, then ranking",
  { group },
  async () => void await poolOf(POOL_SIZE).rank(job, { limit: 20, resumes: load }),
);
Deno.bench("SQLite FTS5 bm25() with the advert's words", { group }, () => void search.all(query));
