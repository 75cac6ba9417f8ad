/** `deno task bench growth [SIZE...]`: import, search and ranking as the pool grows, on both databases; then paging. */
import { figure, inTurns, median, report, timed } from "./support/figures.ts";
import { importResumes, Pool } from "./support/pools.ts";
import { saveJobs, topTwenty } from "./support/questions.ts";
import { postgresServer } from "./support/workplace.ts";
import { inventAdvert } from "./synthetic/adverts.ts";
import { TRADES } from "./synthetic/wording.ts";

const SIZES = Deno.args.length > 0 ? Deno.args.map(Number) : [1000, 10_000, 100_000];
const [ROUNDS, WARM_UP, IMPORTED] = [11, 300, 1000];

async function questions(pool: Pool): Promise<number[]> {
  const jobs = await saveJobs(pool, Array.from({ length: ROUNDS + 1 }, (_, number) => inventAdvert(number)));
  const began = performance.now();
  await using server = await pool.serve();
  await topTwenty(server, jobs[ROUNDS]!);
  const first = performance.now() - began;
  const times = await inTurns(ROUNDS, {
    search(round) {
      const [one, other] = TRADES[round]!.typicalSkills.map(({ displayName }) => `"${displayName}"`);
      return timed(() => server.call("search_candidates", { query: `${one} AND (${other} OR renewals)`, minYears: 3 }));
    },
    unseen: (round) => timed(() => topTwenty(server, jobs[round]!)),
    again: (round) => timed(() => topTwenty(server, jobs[round]!)),
  });
  return [...Object.values(times).map(median), first, server.peakMegabytes];
}

async function importRate(pool: Pool, size: number): Promise<number> {
  const copy = await pool.copy(), from = size + WARM_UP;
  await using _dropped = { [Symbol.asyncDispose]: () => copy.drop() };
  await using server = await copy.serve();
  await importResumes(server, { from: size, to: from });
  return await timed(() => importResumes(server, { from, to: from + IMPORTED })) / IMPORTED;
}

await using postgres = await postgresServer();
const rows = [];
for (const [database, url] of [["SQLite", undefined], ["Postgres", postgres.url]]) {
  for (const size of SIZES) {
    const pool = await Pool.of(size, url), answered = await questions(pool);
    rows.push([database!, figure(size), await importRate(pool, size), ...answered]);
  }
}
report("Growth, in median ms", [
  [
    "Database",
    "Candidates",
    "Import, each",
    "Search",
    "Rank, new advert",
    "Rank again",
    "Start to first ranking",
    "Peak MB",
  ],
  ...rows,
]);

await import("./paging.ts");
