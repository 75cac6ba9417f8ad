/** One vacancy, from advert to hire, as a recruiter works it in the browser. Every way of serving the app runs it. */
import assert from "node:assert/strict";
import { partsOf, soon } from "../support/app.ts";
import { makeDocx, makePdf, makeZip, utf8 } from "../support/files.ts";
import { assertAccessible } from "../support/chromium.ts";

export const ADVERT = `Registered Nurse
Location: Portland, OR

Requirements
- Wound care
- Medication administration
- ACLS

Nice to have
- Spanish`;

export const resume = (name, work, { title = "Registered Nurse", more = "" } = {}) =>
  `${name}\n${name.normalize("NFD").replace(/\W/g, "").toLowerCase()}@example.com\nPortland, OR\n\nExperience\n` +
  `${title}, Sample Hospital\nJanuary 2018 - June 2024\n${work}\n${more}`;

export const upload = (name, bytes) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });

const EVERYTHING = "Gave wound care on a surgical ward.\nIn charge of medication administration.";
const FILES = [
  upload("ada.pdf", makePdf(resume("Ada Alder", EVERYTHING, { more: "\nCertifications\nACLS\n\nLanguages\nSpanish" }))),
  upload("ben.docx", makeDocx(resume("Ben Birch", EVERYTHING))),
  upload(
    "agency.zip",
    makeZip({
      "cy.txt": resume("Cy Cedar", "Gave wound care."),
      "di.txt": resume("Di Dogwood", "Baked bread.", { title: "Baker" }),
      "ed.txt": resume("Ed Elm", "Drove a van.", { title: "Delivery Driver" }),
    }),
  ),
  upload("broken.pdf", utf8("%PDF-1.4 and no more")),
];

export async function workVacancy(t, page) {
  const { button, link, heading, region, dialog, sees, reviewing, queued, press, choose, saved } = partsOf(page);
  const step = (name, work) => t.step(name, async () => (await work(), await assertAccessible(page)));

  await step("starts from a pasted advert, whose words are marked beside what was understood", async () => {
    await page.getByLabel("The advert, with").fill(ADVERT);
    await page.reload();
    await button("Read the advert").click();
    await heading("Registered Nurse").waitFor();
    assert.deepEqual(await page.locator("mark").allTextContents(), [
      "Registered Nurse",
      "Wound care",
      "Medication administration",
      "ACLS",
      "Spanish",
    ]);
  });

  await step("imports files and a ZIP, and says what could not be read", async () => {
    await link("Add applicants").first().click();
    await choose("Choose files", FILES);
    await sees("broken.pdf");
    await soon(async () =>
      assert.deepEqual(await page.locator("dd.figure").allTextContents(), ["5", "0", "0", "0", "1"])
    );
  });

  await step("shows what a change of criteria would do, before it is saved", async () => {
    await link("Criteria").click();
    await soon(async () => assert.match(await page.locator(".excluding li").first().textContent(), /ACLS.*4/));
    await button(/^To wishes: .*ACLS/).click();
    await heading("The top ten, if you save").waitFor();
    await soon(async () => assert.doesNotMatch(await page.locator(".excluding").textContent(), /ACLS/));
    await page.reload();
    await button("Save the criteria").click();
    await sees("The criteria are saved");
    await heading("The top ten").waitFor();
    assert.equal(await page.locator("mark").count(), 5, "every requirement still has its quote");
  });

  await step("shows the best one's PDF as it looks, and goes to a criterion's quote in it", async () => {
    await link("Review").click();
    await reviewing("Ada Alder");
    await page.locator(".pdf-pages [data-drawn]").waitFor();
    await button(/^Wound care/).click();
    await soon(async () =>
      assert.match(await page.evaluate("String([...CSS.highlights.get('current')][0])"), /wound care on a surgical/)
    );
  });

  await step("decides with one key and goes on, and undoes that", async () => {
    await press("a");
    await reviewing("Ben Birch");
    await link("Screening 1").waitFor();
    await press("u");
    await reviewing("Ada Alder");
    await link("New 5").waitFor();
    await press("3");
    await reviewing("Ben Birch");
    await link("Interview 1").waitFor();
  });

  await step("keeps a half-written note through a reload and Back, and no key acts while she types", async () => {
    await press("n");
    await page.keyboard.type("Can start in March, after ");
    await page.reload();
    await link(/^Cy Cedar/).click();
    await reviewing("Cy Cedar");
    assert.equal(await page.getByLabel("Note").inputValue(), "");
    await page.goBack();
    await reviewing("Ben Birch");
    assert.equal(await page.getByLabel("Note").inputValue(), "Can start in March, after ");
    await button("Save the note").click();
    await page.locator(".notes li").getByText("Can start in March").waitFor();
    await link("New 4").waitFor();
  });

  await step("overrules a verdict, and the score follows", async () => {
    const score = async () => Number((await page.locator(".summary .score").textContent()).match(/\d+/));
    const before = await score();
    await button(/^Overrule .*ACLS/).click();
    await page.getByLabel("How you know").fill("Saw the card");
    await button("Save the ruling").click();
    await sees("Ruled by");
    assert.ok(await score() > before);
  });

  await step("rejects one with a reason, and then several at once", async () => {
    await link(/^Cy Cedar/).click();
    await reviewing("Cy Cedar");
    await press("r");
    await sees("Resume does not show: Medication administration", dialog);
    await assertAccessible(page);
    await press("Enter");
    await link("Rejected 1").waitFor();
    for (const name of ["Di Dogwood", "Ed Elm"]) await page.getByLabel(`Select ${name}`).check();
    await button("Reject 2").click();
    await page.getByLabel("Or in your own words").fill("Not a nurse");
    await button("Reject", dialog).click();
    await link("Rejected 3").click();
    await soon(async () => assert.deepEqual((await queued()).sort(), ["Cy Cedar", "Di Dogwood", "Ed Elm"]));
    await link(/^Ed Elm/).click();
    await link("Activity").click();
    await sees("Not a nurse", region("Person"));
  });

  await step("compares her picks, and exports only them", async () => {
    await link(/^Everyone/).click();
    await link("Compare").click();
    for (const name of ["Ada Alder", "Ben Birch"]) await page.getByLabel(`Select ${name}`).check();
    await link("Side by side").click();
    await sees("Saw the card");
    await assertAccessible(page);
    await link("Share").click();
    const csv = await saved(button("CSV"));
    assert.deepEqual(csv.match(/Ada Alder|Ben Birch|Cy Cedar/g), ["Ada Alder", "Ben Birch"]);
    assert.match(await saved(button("A page with the evidence")), /Ben Birch/);
  });

  await step("hires, and sees on Today who has not been told", async () => {
    await link("Today").click();
    await link("1 Interview").click();
    await reviewing("Ada Alder");
    await page.getByLabel("Move to").selectOption("Hired");
    await link("Hired 1").waitFor();
    await link("Today").click();
    await button("Mark told: Cy Cedar").click();
    await button("Mark told: Cy Cedar").waitFor({ state: "detached" });
    await button("Mark told: Ed Elm").waitFor();
  });

  await step("turns the last one down, writes to all who have not heard, and everyone has been told", async () => {
    await link("1 New").click();
    await reviewing("Ben Birch");
    await press("r");
    await page.getByLabel("Or in your own words").fill("The post is filled");
    await button("Reject", dialog).click();
    await link("Rejected 4").waitFor();
    await link("Letters").click();
    await sees("Dear Ben,");
    const drafts = await saved(button("Download 3 drafts"));
    assert.deepEqual([...new Set(drafts.match(/\w+ \w+(?= cand_)/g))].map((name) => name.split(" ")[1]), [
      "Birch",
      "Dogwood",
      "Elm",
    ]);
    await assertAccessible(page);
    await link("Today").click();
    await link("Rejection: Registered Nurse").click();
    await button("Mark all told").click();
    await button("I have sent them").click();
    await sees("3 marked as told");
    await link("Today").click();
    await sees("Everyone has been told.");
  });
}
