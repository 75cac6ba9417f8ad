/** `deno task bench million [DISTINCT]`: the top 20 of 1,000,000 on Postgres, beside the same of 100,000. */
import { poolOfCopies } from "./support/copies.ts";
import { figure, inTurns, median, report, spread, timed } from "./support/figures.ts";
import { saveJobs, topTwenty } from "./support/questions.ts";
import { postgresServer } from "./support/workplace.ts";
import { inventAdvert } from "./synthetic/adverts.ts";

const DISTINCT = Number(Deno.args[0] ?? 10_000), ADVERTS = 11;
const adverts = Array.from({ length: ADVERTS + 1 }, (_, number) => inventAdvert(number));

await using postgres = await postgresServer();
await using servers = new AsyncDisposableStack();

async function ready(size: number) {
  const pool = await poolOfCopies(size, { distinct: DISTINCT, serverUrl: postgres.url });
  const jobs = await saveJobs(pool, adverts), server = servers.use(await pool.serve());
  const rank = (round: number) => timed(() => topTwenty(server, jobs[round]!));
  return { size, server, rank, first: await rank(ADVERTS) };
}

const pools = { small: await ready(100_000), large: await ready(1_000_000) };
const times = await inTurns(ADVERTS, { small: pools.small.rank, large: pools.large.rank });

report(`Top 20 for a new advert on Postgres, among copies of ${figure(DISTINCT)} profiles`, [
  ["Candidates", "Median ms (range)", "Ratio", "First ranking of a process, ms", "Peak MB"],
  ...(["small", "large"] as const).map((name) => [
    pools[name].size,
    spread(times[name]),
    median(times[name]) / median(times.small),
    pools[name].first,
    pools[name].server.peakMegabytes,
  ]),
]);
