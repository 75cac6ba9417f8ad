import assert from "node:assert/strict";
import { partsOf, soon, startApp, startBrowser } from "../../support/app.ts";
import { emailOf, engineer, names, nurse, NURSE_ADVERT } from "../../support/people.ts";
import { startTalent } from "../../support/talent.ts";
import { assertAccessible } from "../../support/chromium.ts";

Deno.test("a recruiter names her stages, clears one, explains a decision and reads the reports", async (t) => {
  await using talent = await startTalent();
  const { job: { id: jobId } } = await talent.call("save_job", { text: NURSE_ADVERT });
  await talent.importTexts(names(12).map((name, i) => (i < 5 ? nurse : engineer)(name)), {
    jobId,
    source: "=Job fair",
  });
  const text = [
    "Name,Email,Sex",
    ...names(12).map((name, i) => `${name},${emailOf(name)},${i % 2 ? "Male" : "Female"}`),
  ].join("\n");
  await talent.call("import_candidates", { jobId, documents: [{ filename: "a.csv", text }] });
  await using app = await startApp({ env: talent.env });
  await using browser = await startBrowser();
  await using tab = await browser.visit(app.link);
  const { page } = tab, { button, link, region, dialog, sees, press, queued, reviewing, saved } = partsOf(page);
  const step = (name, work) => t.step(name, async () => (await work(), await assertAccessible(page)));

  await step("lists everyone who is waiting", async () => {
    await button("Show more: New applicants").click();
    await soon(async () => assert.equal(await page.getByText(/^today$/).count(), 12));
  });

  await step("names the stages", async () => {
    await link("ICU Nurse").click();
    await region("Person").getByText("Alder Group").nth(1).waitFor();
    await link("Set-up").click();
    await page.getByLabel("Name of stage 1").fill("Applied");
    await button("Add a stage").click();
    await page.getByLabel("Name of stage 4").fill("Shadow shift");
    await button("Remove stage 2").click();
    await button("Save the stages").click();
    await sees("The stages are saved.");
    await page.getByLabel("Openings").fill("2");
    await button("Save the details").click();
    await sees("2 openings");
  });

  await step("moves by the keys of her own stages, and asks before a whole stage is rejected", async () => {
    await link("Review").click();
    await link("Applied 12").waitFor();
    const [first, second] = await soon(async () => (assert.equal((await queued()).length, 12), queued()));
    await reviewing(first);
    await press("3");
    await link("Shadow shift 1").waitFor();
    await reviewing(second);
    await region("Person").getByText("Alder Group").nth(1).waitFor();
    await button("Reject all").click();
    await button("Continue").click();
    await sees("Reject 11 people?", dialog);
    await sees("No person has opened 10 of these resumes.", dialog);
  });

  await step("shows the decision as it stood, with its explanation", async () => {
    await button("Reject", dialog).click();
    await link("Rejected 11").click();
    await link("Decisions").click();
    await page.getByText("The criteria as they stood").click();
    await sees("The resume had been opened");
    assert.match(await saved(button("Save as text")), /Not enough relevant experience.*Ventilator management: met/s);
  });

  await step("reports what happened", async () => {
    await link("Reports").click();
    await page.getByRole("row", { name: "Moved to Shadow shift 1" }).waitFor();
    await link("Sources").click();
    assert.match(await saved(button("Save as CSV")), /\n'=Job fair,12,1,0,0/);
    await link("Funnel").click();
    await page.getByRole("row", { name: /^Rejected 11/ }).waitFor();
  });

  await step("gives the scoring rates, for any dates", async () => {
    await link("Scoring rates").click();
    await page.getByLabel("To", { exact: true }).fill("2020-01-01");
    await sees("There is nothing to report");
    await page.getByLabel("To", { exact: true }).fill("");
    await page.getByRole("row", { name: /^Male 33% 6 2 0.667 Under four fifths/ }).waitFor();
  });
});
