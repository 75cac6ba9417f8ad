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
  await page.getByLabel("Job for Cleo Castell", { exact: true }).selectOption(jobId);
  await button("Place Cleo Castell").click();
  await button(/^Done with/).click();
  await sees("Nothing is waiting");
  assert.equal((await talent.call("rank_candidates", { jobId })).totalMatches, 3);
});
