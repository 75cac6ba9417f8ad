import assert from "node:assert/strict";
import { partsOf, soon, startApp, startBrowser } from "../../support/app.ts";
import { startDovecot } from "../../support/dovecot.ts";
import { makePdf } from "../../support/files.ts";
import { makeEml, senderOf } from "../../support/mail.ts";
import { engineer, nurse, NURSE_ADVERT } from "../../support/people.ts";
import { startTalent } from "../../support/talent.ts";

const application = (name, subject, resume) =>
  makeEml({ from: senderOf(name), subject, text: "My CV is attached.", files: { "cv.pdf": makePdf(resume) } });

Deno.test("a message that is delivered appears, ranked, in the open app, and one with no job waits", async () => {
  await using server = await startDovecot();
  await using talent = await startTalent({ env: { TALENT_MAILBOX_URL: server.url() } });
  const jobId = (await talent.call("save_job", { text: NURSE_ADVERT })).job.id;
  await talent.importTexts([engineer("Bram Bellini")], { jobId });
  await talent.call("save_job", {
    text: "Licensed Practical Nurse, Long-Term Care (Nights and Weekends)\n\nRequirements\n- Wound care",
  });
  await using app = await startApp({ env: talent.env });
  await using browser = await startBrowser();
  await using tab = await browser.visit(app.link);
  const { page } = tab, { button, link, queued, sees } = partsOf(page);
  await page.goto(`${app.origin}/#/jobs/${jobId}/review`);
  await soon(async () => assert.deepEqual(await queued(), ["Bram Bellini"]));

  await server.deliver(await application("Cleo Castell", "Any work?", nurse("Cleo Castell")));
  await server.deliver(await makeEml({ from: senderOf("Jo Reed"), text: "I would like to apply." }));
  await server.deliver(await application("Ada Abara", "ICU Nurse", nurse("Ada Abara")));
  await sees("Ada Abara");
  assert.deepEqual(await queued(), ["Ada Abara", "Bram Bellini"]);

  await link("Today").click();
  await link("2 messages to look at").click();
  await button("Place Cleo Castell").waitFor();
  await page.getByRole("option", { name: /Long-Term Care/ }).waitFor({ state: "attached" });
  await page.setViewportSize({ width: 390, height: 800 });
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 390, "a long title fits a phone");
  await page.getByLabel("Job for Cleo Castell", { exact: true }).selectOption(jobId);
  await button("Place Cleo Castell").click();
  await button(/^Done with/).click();
  await sees("Nothing is waiting");
  assert.equal((await talent.call("rank_candidates", { jobId })).totalMatches, 3);
});

Deno.test("a mailbox that refuses the login does not look empty", async () => {
  await using server = await startDovecot();
  await using talent = await startTalent({ env: { TALENT_MAILBOX_URL: server.url({ password: "wrong" }) } });
  await using app = await startApp({ env: talent.env });
  await using browser = await startBrowser();
  await using tab = await browser.visit(app.link);
  const { page } = tab, { link, sees } = partsOf(page);
  await link("Mailbox").click();
  await sees("New mail is not coming in. 127.0.0.1 refused the login.");
  await page.locator(".waiting").waitFor({ state: "detached" });
  assert.equal(await page.getByText("Nothing is waiting").count(), 0);
});

Deno.test("the app counts what is left of a long check, and tries again by the kind of fault", async (t) => {
  await using server = await startDovecot();
  await using talent = await startTalent({ env: { TALENT_MAILBOX_URL: server.url() } });
  await using app = await startApp({ env: talent.env });
  await using browser = await startBrowser();
  await using tab = await browser.visit(app.link);
  const { page } = tab, { link, sees } = partsOf(page);
  await link("Mailbox").click();
  await sees(/checked /);

  // From here the test answers each check, and moves the page's clock.
  const checks = [];
  await page.route("**/api/check_mailbox", (route) => void checks.push(route));
  const answer = async (json) => {
    await soon(() => assert.equal(checks.length, 1));
    await checks.pop().fulfill({ status: json.error ? 400 : 200, json });
  };
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.reload();
  /** Preact runs effects from timers. */
  const shows = (text) =>
    soon(async () => {
      await page.clock.runFor(20);
      assert.match(await page.locator("body").innerText(), text);
    });

  await t.step("shows the count until the check ends", async () => {
    await shows(/checking…/);
    await answer({ remaining: 120 });
    await shows(/120 messages still to read/);
    await answer({ remaining: 1 });
    await shows(/1 message still to read/);
    await answer({ error: "MAILBOX_UNAVAILABLE", message: "It broke off." });
    await shows(/New mail is not coming in. It broke off./);
    assert.doesNotMatch(await page.locator("body").innerText(), /still to read/);
  });

  await t.step("tries again 20 seconds after a lost connection", async () => {
    await page.clock.fastForward(20_000);
    await answer({ remaining: 0 });
    await shows(/checked .*Nothing is waiting/s);
  });

  await t.step("rests for five minutes after a refused login", async () => {
    await page.clock.fastForward(20_000);
    await answer({ error: "MAILBOX_REFUSED", message: "It refused the login." });
    await shows(/It refused the login/);
    await page.clock.fastForward(4 * 60_000);
    await shows(/It refused the login/);
    assert.doesNotMatch(await page.locator("body").innerText(), /checking…/);
    assert.equal(checks.length, 0);
    await page.clock.fastForward(60_000);
    await answer({ remaining: 0 });
    await shows(/checked /);
  });
});
