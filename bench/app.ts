/** `deno task bench app [SIZE]`: the installed app in Chromium, on one job with 10,000 applicants. Linux only. */
import { partsOf, startApp, startBrowser } from "../tests/support/app.ts";
import { figure, report, spread } from "./support/figures.ts";
import { importResumes, Pool } from "./support/pools.ts";
import { installed } from "./support/workplace.ts";
import { inventAdvert } from "./synthetic/adverts.ts";

const SIZE = Number(Deno.args[0] ?? 10_000);
const [LOADS, PEOPLE] = [6, 12];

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
const { page } = tab, { button, link, press } = partsOf(page);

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

const devTools = await page.context().newCDPSession(page);

/** Of the server's thread and the page's together. A busy machine stretches the clock, but hardly this. */
async function processorMs(): Promise<number> {
  const { metrics } = await devTools.send("Performance.getMetrics");
  const serverNs = Number((await Deno.readTextFile(`/proc/${app.pid}/schedstat`)).split(" ")[0]);
  return serverNs / 1e6 + metrics.find(({ name }) => name === "ThreadTime")!.value * 1000;
}

interface Timing {
  clock: number;
  processor: number;
}

/** `answer` names the page's promise of the clock time. */
async function timing(answer: string, act: () => Promise<unknown>): Promise<Timing> {
  // A reload starts the page's count again, so it has to stand at nothing before every step.
  await devTools.send("Performance.disable");
  await devTools.send("Performance.enable");
  const before = await processorMs();
  await act();
  const took = { clock: await page.evaluate<number>(answer), processor: await processorMs() - before };
  // She reads before she presses the next key.
  await page.waitForTimeout(1500);
  return took;
}

async function untilChanged(selector: string, act: () => Promise<void>): Promise<Timing> {
  await page.evaluate(`{
    const [selector, before] = [${JSON.stringify(selector)}, textOf(${JSON.stringify(selector)})];
    window.changed = until(() => ![before, undefined].includes(textOf(selector)));
    0;
  }`);
  return await timing("changed", act);
}

const [loads, next, decisions, whatIfs]: [Timing[], Timing[], Timing[], Timing[]] = [[], [], [], []];
for (let round = 0; round < LOADS; round++) {
  await page.evaluate(`history.replaceState(null, "", "#/jobs/${jobId}/review")`);
  loads.push(await timing("loaded", () => page.reload()));
}
for (let round = 0; round < PEOPLE; round++) next.push(await untilChanged(".marked-text", () => press("j")));
for (let round = 0; round < PEOPLE; round++) decisions.push(await untilChanged(".marked-text", () => press("a")));

const criteria = await untilChanged(".excluding", () => link("Criteria").click());
const [toWishes, heading] = [button(/^To wishes/), ".card:has(.top-ten) h2"];
for (const each of await toWishes.all()) {
  whatIfs.push(await untilChanged(heading, () => each.click()));
  await untilChanged(heading, () => button("Discard").click());
}

const row = (name: string, timings: Timing[]) => [
  name,
  spread(timings.map(({ clock }) => clock)),
  spread(timings.map(({ processor }) => processor)),
];
report(`The app, with ${figure(SIZE)} applicants to one job`, [
  ["Milliseconds: median (range)", "Clock", "Processor"],
  row("The review screen, first after the start", loads.slice(0, 1)),
  row("The review screen, reloaded", loads.slice(1)),
  row("The next person, with their resume", next),
  row("A decision, and then the next person", decisions),
  row("The criteria screen, first after the start", [criteria]),
  row("A what-if that was not asked before", whatIfs),
]);
