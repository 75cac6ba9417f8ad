/**
 * `deno task bench ranking [SIZE] [DISTINCT]`: the top 20 of a whole pool through the installed server, beside FTS5's
 * bm25(). With DISTINCT, only so many resumes are imported, and both sides hold copies of them.
 */
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { readAdvert } from "../src/domain/advert/read-advert.ts";
import { builtInTaxonomy } from "../src/domain/build-taxonomy.ts";
import { totalFit } from "../src/domain/score/explain.ts";
import { wordsOf } from "../src/domain/text/words.ts";
import { digestOf } from "../src/features/shared/digests.ts";
import { poolOfCopies } from "./support/copies.ts";
import { figure, inTurns, median, report, spread, timed } from "./support/figures.ts";
import { Pool } from "./support/pools.ts";
import { saveJobs, topTwenty } from "./support/questions.ts";
import { FOLDER } from "./support/workplace.ts";
import { inventAdvert } from "./synthetic/adverts.ts";
import { inventResume } from "./synthetic/resumes.ts";

const SIZE = Number(Deno.args[0] ?? 100_000), DISTINCT = Number(Deno.args[1] ?? SIZE);
const [ADVERTS, STARTS, CHECKED] = [11, 5, 3];

/** The same resumes in a plain FTS5 table, asked in this process: the peer pays for no protocol and shows no one. */
function fullTextSearch(): (advert: string) => unknown {
  const file = new DatabaseSync(join(FOLDER, `fts5-${SIZE}-${DISTINCT}.db`));
  if (!file.prepare("select 1 from sqlite_schema").get()) {
    file.exec("begin; create virtual table resumes using fts5(text, content='')");
    const insert = file.prepare("insert into resumes (rowid, text) values (?, ?)");
    const texts = Array.from({ length: DISTINCT }, (_, number) => inventResume(number));
    for (let number = 0; number < SIZE; number++) insert.run(number, texts[number % DISTINCT]!);
    file.exec("insert into resumes (resumes) values ('optimize'); commit");
  }
  file.exec("pragma cache_size = -400000");
  const search = file.prepare("select rowid from resumes where resumes match ? order by bm25(resumes) limit 20");
  return (advert) => search.all([...new Set(wordsOf(advert).map(({ text }) => `"${text}"`))].join(" OR "));
}

/** Far fewer words than the whole advert, and so a harder peer. */
const requirementsOf = (advert: string): string =>
  readAdvert(advert, { taxonomy: builtInTaxonomy() }).requirements.map(({ label }) => label).join(" ");

/** Everyone's total for each advert, from the stored text, with no index and no shortcut. */
function scoreEachOne({ env }: Pool, adverts: string[]): Map<string, number>[] {
  const taxonomy = builtInTaxonomy();
  const jobs = adverts.map((text) => ({ advert: readAdvert(text, { taxonomy }), taxonomy }));
  const totals = jobs.map(() => new Map<string, number>());
  using file = new DatabaseSync(join(env.TALENT_DATA_DIR!, "talent.db"));
  const everyone = file.prepare(
    "select candidate_id, reading, content from readings join documents using (candidate_id)",
  );
  const originals = new Map<string, number[]>();
  for (const row of everyone.iterate()) {
    const text = JSON.parse(String(row.content)).text, digest = digestOf(text);
    const resume = originals.has(digest) ? undefined : { reading: JSON.parse(String(row.reading)), text };
    if (resume) originals.set(digest, jobs.map((job) => totalFit(resume, job)));
    originals.get(digest)!.forEach((total, i) => totals[i]!.set(String(row.candidate_id), total));
  }
  return totals;
}

const pool = DISTINCT < SIZE ? await poolOfCopies(SIZE, { distinct: DISTINCT }) : await Pool.of(SIZE);
const search = fullTextSearch();
const adverts = Array.from({ length: ADVERTS + 1 }, (_, number) => inventAdvert(number));
const requirements = adverts.map(requirementsOf);
const jobs = await saveJobs(pool, adverts);

const first: number[] = [];
for (let start = 0; start < STARTS; start++) {
  const began = performance.now();
  await using server = await pool.serve();
  await topTwenty(server, jobs[start]!);
  first.push(performance.now() - began);
}

await using server = await pool.serve();
await topTwenty(server, jobs[ADVERTS]!);
search(requirements[ADVERTS]!);
const { unseen, again, peer } = await inTurns(ADVERTS, {
  unseen: (round) => timed(() => topTwenty(server, jobs[round]!)),
  again: (round) => timed(() => topTwenty(server, jobs[round]!)),
  peer: (round) => timed(() => search(requirements[round]!)),
});

for (const [i, totals] of scoreEachOne(pool, adverts.slice(0, CHECKED)).entries()) {
  const best = [...totals.values()].sort((a, b) => b - a).slice(0, 20), shown = await topTwenty(server, jobs[i]!);
  const isEqual = new Set(shown.map(({ candidateId }) => candidateId)).size === best.length &&
    shown.every(({ candidateId, total }, rank) => total === best[rank] && total === totals.get(candidateId));
  if (!isEqual) throw new Error(`The ranking for advert ${i} differs from scoring each one.`);
}

report(`Top 20 of ${figure(SIZE)}: equal to scoring each one, for ${CHECKED} adverts`, [
  ["", "Median (range)", "Times as fast as FTS5"],
  ["An advert not asked before, ms", spread(unseen), median(peer) / median(unseen)],
  ["The same advert again, ms", spread(again), median(peer) / median(again)],
  ["FTS5 bm25() with only the requirements' words, ms", spread(peer), 1],
  ["Start of the process to the first ranking, ms", spread(first), ""],
  ["Peak memory, MB", server.peakMegabytes, ""],
]);
