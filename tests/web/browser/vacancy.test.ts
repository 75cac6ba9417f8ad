import assert from "node:assert/strict";
import { partsOf, soon, startApp, startBrowser } from "../../support/app.ts";
import { emailOf } from "../../support/people.ts";
import { letterSettings, startMailServer } from "../../support/receivers.ts";
import { scratchFolder } from "../../support/shipped.ts";
import { ADVERT, PEOPLE, resumeFiles } from "../../support/ward.ts";
import { upload, workVacancy } from "../vacancy.ts";

Deno.test("a recruiter works a vacancy in the app, run from source", async (t) => {
  await using data = await scratchFolder();
  await using app = await startApp({ env: { TALENT_DATA_DIR: data.path } });
  await using browser = await startBrowser();
  await using tab = await browser.visit(app.link);
  await workVacancy(t, tab.page);
});

Deno.test("a recruiter takes 120 applicants from advert to hire, with everyone told", async () => {
  await using data = await scratchFolder();
  await using mail = await startMailServer();
  await using app = await startApp({ env: { TALENT_DATA_DIR: data.path, ...letterSettings(mail) } });
  await using browser = await startBrowser();
  await using tab = await browser.visit(app.link);
  const { page } = tab, { button, link, dialog, sees, reviewing, queued, press, choose } = partsOf(page);
  page.setDefaultTimeout(120_000);

  await page.getByLabel("The advert, with").fill(ADVERT);
  await button("Read the advert").click();
  await link("Add applicants").first().click();
  await choose("Choose files", resumeFiles().map(([name, content]) => upload(name, content)));
  await page.locator("dd.figure").getByText("120", { exact: true }).waitFor();

  await link("Review").click();
  await link("New 120").waitFor();
  const finalists = await soon(async () => (assert.ok((await queued()).length > 4), (await queued()).slice(0, 4)));
  for (const [i, name] of finalists.entries()) {
    await reviewing(name);
    await press("3");
    await link(`Interview ${i + 1}`).waitFor();
  }
  await link("Interview 4").click();
  await reviewing(finalists[0]);
  await page.getByLabel("Move to").selectOption("Hired");
  await link("Hired 1").waitFor();

  for (const [stage, count, rejected] of [["Interview", 3, 3], ["New", 116, 119]]) {
    await link(`${stage} ${count}`).click();
    await sees(`${count} people, best first`);
    await button("Reject all").click();
    await page.getByLabel("Or in your own words").fill("The post is filled");
    await button("Continue").click();
    await sees(`Reject ${count} people?`, dialog);
    await button("Reject", dialog).click();
    await link(`Rejected ${rejected}`).waitFor();
  }

  await link("Letters").click();
  await button("Check and send 119 letters").click();
  await button("Send", dialog).click();
  await sees(/119 (letters )?sent/);
  assert.deepEqual(
    mail.messages.flatMap(({ to }) => to).sort(),
    PEOPLE.filter((name) => name !== finalists[0]).map(emailOf).sort(),
  );
  await link("Today").click();
  await sees("Everyone has been told.");
});
