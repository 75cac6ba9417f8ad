/** The page moves on by itself after a decision. A step that she has taken meanwhile stands. */
import assert from "node:assert/strict";
import { partsOf, startApp, startBrowser } from "../../support/app.ts";
import { names, nurse, NURSE_ADVERT } from "../../support/people.ts";
import { startTalent } from "../../support/talent.ts";

Deno.test("the app never pulls her back", async (t) => {
  await using agent = await startTalent();
  const { job: { id: jobId } } = await agent.call("save_job", { text: NURSE_ADVERT });
  await agent.importTexts(names(8).map((name) => nurse(name)), { jobId });
  await using app = await startApp({ env: agent.env });
  await using browser = await startBrowser();
  await using tab = await browser.visit(app.link);
  const { page } = tab, { button, heading, sees, reviewing, queued, press } = partsOf(page);
  const fragment = () => page.evaluate(() => location.hash);
  async function openQueue() {
    await page.goto(`${app.origin}/#/jobs/${jobId}/review?stage=new`);
    await button("Reject", page.getByRole("group", { name: "Decision" })).waitFor();
    const queue = await queued();
    await reviewing(queue[0]);
    return queue;
  }
  /** Keeps the next call of `tool` from the server until the result is called. */
  async function holdBack(tool) {
    const { promise, resolve } = Promise.withResolvers();
    await page.route(`**/api/${tool}`, (route) => promise.then(() => route.continue()), { times: 1 });
    return resolve;
  }

  await t.step("in the moment before the browser tells the page of her step", async () => {
    await openQueue();
    await page.evaluate(() => {
      location.hash = "#/today";
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "j", bubbles: true }));
    });
    assert.equal(await fragment(), "#/today");
    await heading("Today").waitFor();
  });

  await t.step("when she has read on before her decision is answered", async () => {
    const [first, second, third] = await openQueue(), answer = await holdBack("move_candidates");
    await press("a");
    for (const name of [second, third]) await press("j").then(() => reviewing(name));
    const reached = await fragment();
    answer();
    await sees(`${first} moved`);
    assert.equal(await fragment(), reached);
  });

  await t.step("when she has left the job before her decision is answered", async () => {
    await page.reload();
    const [first] = await openQueue(), answer = await holdBack("move_candidates");
    await press("a");
    await page.goto(`${app.origin}/#/people`);
    await heading("People").waitFor();
    answer();
    await sees(`${first} moved`);
    assert.equal(await fragment(), "#/people");
  });
});
