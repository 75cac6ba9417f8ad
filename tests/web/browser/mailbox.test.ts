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
