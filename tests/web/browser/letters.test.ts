import assert from "node:assert/strict";
import { partsOf, startApp, startBrowser } from "../../support/app.ts";
import { assertAccessible } from "../../support/chromium.ts";
import { emailOf, nurse, NURSE_ADVERT } from "../../support/people.ts";
import { letterSettings, startMailServer } from "../../support/receivers.ts";
import { ACCEPT, startTalent } from "../../support/talent.ts";

Deno.test("a batch that an agent left waits on Today, and she rewords, sends and follows it", async () => {
  await using mail = await startMailServer();
  await using talent = await startTalent({ answer: ACCEPT, env: letterSettings(mail) });
  const people = ["Ada Abara", "Bram Bellini", "Cleo Castell", "Dara Dorsey"];
  const jobId = (await talent.call("save_job", { text: NURSE_ADVERT })).job.id;
  const candidateIds = await talent.importTexts(people.map((name) => nurse(name)), { jobId });
  await talent.call("update_candidate", { candidateId: candidateIds[3], email: "" });
  await talent.call("reject_candidate", { jobId, candidateIds, reason: "Filled" });
  await talent.call("draft_messages", { jobId, template: "rejection" });
  await talent.close();
  mail.unknownUsers.add(emailOf("Cleo Castell"));

  await using app = await startApp({ env: talent.env });
  await using browser = await startBrowser();
  await using tab = await browser.visit(app.link);
  const { page } = tab, { button, link, dialog, sees } = partsOf(page);
  await sees("Letters that wait for you");
  await link("Rejection: ICU Nurse").click();
  await sees("Dara Dorsey: No e-mail address");
  await button("Next").click();
  await sees("Dear Bram,");

  await button("Change the words").click();
  await dialog.getByLabel("Letter").fill("Hello {{name}}");
  await button("Save the template").click();
  await sees('"{{name}}" cannot be filled in', dialog);
  await dialog.getByLabel("Letter").fill("Hello {{firstName}}, <b>not this time</b>.");
  await button("Save the template").click();
  await sees("Hello Bram, <b>not this time</b>.");

  await button("Blind review").click();
  await button("Check and send 3 letters").click();
  await sees(/^Candidate \w+$/, dialog);
  assert.doesNotMatch(await page.content(), /\b(Ada|Bram|Cleo|Dara)\b|(?<!hiring)@example/);
  await button("Cancel", dialog).click();
  await button("Blind review").click();

  await button("Send 3 letters").click();
  await sees("A letter cannot be recalled", dialog);
  assert.deepEqual(
    await dialog.getByRole("listitem").allInnerTexts(),
    people.slice(0, 3).map((name) => `${name} ${emailOf(name)}`),
  );
  await assertAccessible(page);
  const { promise: accepted, resolve: accept } = Promise.withResolvers();
  mail.hooks.data = () => accepted;
  assert.equal(mail.messages.length, 0);
  await button("Send", dialog).click();
  await sees("Working…", dialog);
  accept();
  await sees("2 letters sent · 1 refused");
  assert.deepEqual(mail.messages.flatMap(({ to }) => to).sort(), people.slice(0, 2).map(emailOf));
  assert.match(mail.messages[0].raw, /not this time/);
  await sees(`${emailOf("Cleo Castell")} · Refused`);
  await button("Mark told").click();
  await sees("1 marked as told");
  await sees("2 sent");
});
