/** `deno task bench stall`: how long other calls take while the same server imports a folder. */
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { figure, quantile, report, timed } from "./support/figures.ts";
import { Pool } from "./support/pools.ts";
import { saveJobs, topTwenty } from "./support/questions.ts";
import { postgresServer, vacant } from "./support/workplace.ts";
import { inventAdvert } from "./synthetic/adverts.ts";
import { inventResume } from "./synthetic/resumes.ts";

const [SIZE, IMPORTED, IDLE_MS, PAUSE_MS] = [1000, 2000, 2000, 20];

const folder = vacant("inbox");
Deno.mkdirSync(folder);
for (let number = SIZE; number < SIZE + IMPORTED; number++) {
  Deno.writeTextFileSync(join(folder, `${number}.txt`), inventResume(number));
}

/** The times of each call, made one after another for as long as `work` lasts. */
async function during(work: Promise<unknown>, calls: Record<string, () => unknown>): Promise<Map<string, string>> {
  const times = new Map(Object.keys(calls).map((name) => [name, [] as number[]]));
  let isOver = false;
  const ended = work.finally(() => isOver = true);
  while (!isOver) {
    for (const [name, call] of Object.entries(calls)) {
      times.get(name)!.push(await sleep(PAUSE_MS).then(() => timed(call)));
    }
  }
  await ended;
  const summary = (each: number[]) => [0.5, 0.95, 1].map((share) => figure(quantile(each, share))).join(" / ");
  return new Map([...times].map(([name, each]) => [name, summary(each)]));
}

await using postgres = await postgresServer();
const rows = [];
for (const [database, url] of [["SQLite", undefined], ["Postgres", postgres.url]]) {
  const pool = await (await Pool.of(SIZE, url)).copy();
  await using _dropped = { [Symbol.asyncDispose]: () => pool.drop() };
  const [jobId] = await saveJobs(pool, [inventAdvert(0)]);
  await using server = await pool.serve({ RESUME_DIRECTORY: folder });
  const [best] = await topTwenty(server, jobId!);
  const calls = {
    search_jobs: () => server.call("search_jobs"),
    update_candidate: () => server.call("update_candidate", { candidateId: best!.candidateId, note: "Called." }),
    rank_candidates: () => topTwenty(server, jobId!),
  };
  const idle = await during(sleep(IDLE_MS), calls);
  const busy = await during(server.call("import_candidates", { path: "." }), calls);
  rows.push(...Object.keys(calls).map((name) => [database!, name, idle.get(name)!, busy.get(name)!]));
}
report(`Other calls during an import of ${figure(IMPORTED)} files, in ms: median / 95th percentile / slowest`, [
  ["Database", "Call", "Idle", "During the import"],
  ...rows,
]);
