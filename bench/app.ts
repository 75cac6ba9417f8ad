/** `deno task bench app [SIZE]`: the installed app in Chromium, on one job with 10,000 applicants. */
import { partsOf, startApp, startBrowser } from "../tests/support/app.ts";
import { figure, quantile, report, spread } from "./support/figures.ts";
import { importResumes, Pool } from "./support/pools.ts";
import { installed } from "./support/workplace.ts";
import { inventAdvert } from "./synthetic/adverts.ts";

const SIZE = Number(Deno.args[0] ?? 10_000);
const [LOADS, PEOPLE] = [7, 20];

async function fill(pool: Pool): Promise<string> {
  await using server = await pool.serve();
  const { job } = await server.call<{ job: { id: string } }>("save_job", { text: inventAdvert(0) });
  const { totalMatches } = await server.call<{ totalMatches: number }>("search_candidates", { pageSize: 1 });
  await importResumes(server, { from: totalMatches, to: SIZE, jobId: job.id });
  return job.id;
}

const pool = new Pool(`talent_bench_app_${SIZE}`), jobId = await fill(pool);
await using app = await startApp({ command: [await installed()], env: (await pool.copy()).env });
await using browser = await startBrowser();
await using tab = await browser.visit(app.link);
const { page } = tab, { button, press } = partsOf(page);

// Timed inside the page: from the key or click, or from the start of loading, to the frame that shows the answer.
await page.addInitScript(`
  let began = 0;
  for (const type of ["keydown", "click"]) addEventListener(type, (event) => began = event.timeStamp, true);
  window.textOf = (selector) => document.querySelector(selector)?.textContent;
  window.until = (isShown) => new Promise((resolve) => {
    const look = () => isShown() ? resolve(performance.now() - began) : requestAnimationFrame(look);
    look();
  });
  window.loaded = until(() => textOf(".queue li") && textOf(".verdicts") && textOf(".marked-text"));
`);

async function untilChanged(selector: string, act: () => Promise<void>): Promise<number> {
  await page.evaluate(`{
    const [selector, before] = [${JSON.stringify(selector)}, textOf(${JSON.stringify(selector)})];
    window.changed = until(() => ![before, undefined].includes(textOf(selector)));
    0;
  }`);
  await act();
  const took = await page.evaluate<number>("changed");
  // She reads before she presses the next key.
  await page.waitForTimeout(500);
  return took;
}

const times = { loads: [] as number[], next: [] as number[], decisions: [] as number[], whatIfs: [] as number[] };
for (let round = 0; round < LOADS; round++) {
  await page.goto("about:blank");
  await page.goto(`${app.origin}/#/jobs/${jobId}/review`);
  times.loads.push(await page.evaluate<number>("loaded"));
}
for (let round = 0; round < PEOPLE; round++) times.next.push(await untilChanged(".marked-text", () => press("j")));
for (let round = 0; round < PEOPLE; round++) times.decisions.push(await untilChanged(".marked-text", () => press("a")));

await page.goto(`${app.origin}/#/jobs/${jobId}/criteria`);
await page.locator(".excluding").waitFor();
const mustHaves = await button(/^To wishes/).count();
for (let round = 0; round < mustHaves; round++) {
  times.whatIfs.push(await untilChanged(".card:has(.top-ten) h2", () => button(/^To wishes/).nth(round).click()));
  await untilChanged(".card:has(.top-ten) h2", () => button("Discard").click());
}

const row = (name: string, values: number[]) => [name, spread(values), quantile(values, 0.9)];
report(`The app, with ${figure(SIZE)} applicants to one job`, [
  ["Milliseconds", "Median (range)", "90th percentile"],
  ["The review screen, first after the start", times.loads[0]!, ""],
  row("The review screen, from a new page", times.loads.slice(1)),
  row("The next person, with their resume", times.next),
  row("A decision, and then the next person", times.decisions),
  row("A what-if that was not asked before", times.whatIfs),
]);
