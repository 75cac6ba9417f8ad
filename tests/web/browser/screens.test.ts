/** A screen says what is so: of an import, of what could not be judged, and of a ranking that is not yet whole. */
import assert from "node:assert/strict";
import { partsOf, soon, startApp, startBrowser } from "../../support/app.ts";
import { assertAccessible } from "../../support/chromium.ts";
import { ageProfiles } from "../../support/earlier-release.ts";
import { utf8 } from "../../support/files.ts";
import { names } from "../../support/people.ts";
import { startTalent } from "../../support/talent.ts";
import { resume, upload } from "../vacancy.ts";

const ADVERT = `Registered Nurse, North Wing and Garden Annexe, Part-Time Nights

Requirements
- Oregon RN license required
- Wound care
- Must be able to lift 50 pounds
- Must be able to stand for long periods`;

const letter = (name) =>
  "Dear hiring manager,\n\nI am writing to apply for the post on your ward. I have enjoyed many years at the bedside, " +
  `and would be glad to join your team. Please find my resume enclosed.\n\nYours sincerely,\n${name}`;
const text = (name, words) => upload(name, utf8(words));

Deno.test("what the app's screens say", async (t) => {
  await using agent = await startTalent();
  const { job: { id: jobId } } = await agent.call("save_job", { text: ADVERT });
  await using app = await startApp({ env: agent.env });
  await using browser = await startBrowser();
  await using tab = await browser.visit(app.link);
  const { page } = tab, { button, link, heading, region, sees, reviewing, queued, press, choose } = partsOf(page);
  const open = (path) => page.goto(`${app.origin}/#/jobs/${jobId}/${path}`);
  const card = (title) => page.locator(".card", { has: heading(title) });
  const counts = (...figures) =>
    soon(async () => assert.deepEqual(await page.locator("dd.figure").allTextContents(), figures.map(String)));
  const ranked = async () => (await agent.call("rank_candidates", { jobId, pageSize: 25 })).entries;

  await t.step("the criteria say where a licence must be valid, and give each reason not to score once", async () => {
    await open("criteria");
    await sees("Valid in OR");
    assert.deepEqual([await card("Not scored").locator("h3").count(), await card("Not scored").locator("q").count()], [
      1,
      2,
    ]);
    await assertAccessible(page);
    await page.getByLabel("Wording of Registered Nurse licence").fill("RN license");
    await page.getByText("Valid in OR").waitFor({ state: "detached" });
    await button("Discard").click();
  });

  await t.step("a degree is shown as a wish until she sets one", async () => {
    const { job } = await agent.call("save_job", { text: "Clerk\n\nRequirements\n- Excel\n\nNice to have\n- MBA" });
    await page.goto(`${app.origin}/#/jobs/${job.id}/criteria`);
    await page.getByLabel("Degree wished for").selectOption("bachelor");
    await page.getByText("Degree wished for").waitFor({ state: "detached" });
    await button("Discard").click();
  });

  await t.step("letters that sort before their resumes join them", async () => {
    await open("add");
    await choose("Choose files", [
      ...names(12).map((name) => text(`Cover letter - ${name}.txt`, letter(name))),
      ...names(12).map((name) => text(`Resume - ${name}.txt`, resume(name, "Gave injections."))),
    ]);
    await counts(12, 12, 0, 0, 0);
    assert.equal((await ranked()).length, 12);
  });

  await t.step("a doubtful file is not called a duplicate, and no advice names a tool or an id", async () => {
    await choose("Choose files", [
      text(
        "invoice.txt",
        "Invoice 2291\n\nTwelve boxes of gloves were delivered on Monday. Please pay within thirty days.",
      ),
      text(
        "namesake.txt",
        resume(names(1)[0], "Baked bread.", { title: "Baker" }).replace("@example.com", "@example.org"),
      ),
    ]);
    await counts(0, 0, 0, 2, 0);
    const said = await card("What came in").innerText();
    assert.match(said, /Has the same name as another record\./);
    assert.doesNotMatch(said, /duplicate|merge_candidates|cand_/);
  });

  await t.step("the queue tells what is not found from what is partly met or unknown", async () => {
    const documents = [{ filename: "form.csv", text: "Name,Email,Skills\nFay Fir,fay@example.com,Excel\n" }];
    await agent.call("import_candidates", { jobId, documents });
    await open("review");
    assert.match(await link(new RegExp(names(2)[1])).innerText(), /1 not found: Wound care · 1 partly met: Registered/);
    assert.match(await link(/^Fay Fir/).innerText(), /2 unknown:/);
    await link(/^Fay Fir/).click();
    await reviewing("Fay Fir");
    await heading("Too little to judge").waitFor();
  });

  await t.step("a score is rounded down, as in the terminal", async () => {
    const works = ["Gave wound care.", "Gave injections.\n\nSkills\nWound care"], titles = ["Care Assistant", "Nurse"];
    const others = names(16).slice(12).map((name, i) => resume(name, works[i % 2], { title: titles[i >> 1] }));
    await agent.importTexts(others, { jobId });
    await sees("19 people, best first");
    const totals = (await ranked()).map(({ total }) => total);
    assert.ok(totals.some((total) => total % 1 >= 0.5), String(totals));
    const shown = await region("Queue").locator(".score").allTextContents();
    assert.deepEqual(shown, totals.map((total) => `Score ${Math.floor(total)}`));
  });

  await t.step("the Tab key passes the queue in one row, and ticking someone takes Reject all away", async () => {
    await page.getByLabel("Select all shown").focus();
    const stops = [];
    for (let i = 0; i < 3; i++) {
      await press("Tab");
      stops.push(await page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.innerText"));
    }
    assert.deepEqual(stops.map((stop) => stop.split("\n")[0]), ["Select Fay Fir", "Fay Fir", "Move all"]);
    await press("x");
    await button("Reject 1").waitFor();
    assert.equal(await button("Reject all").count(), 0);
  });

  await t.step("a long title keeps the job's bar to one row, and a phone shows the tab that is open", async () => {
    await page.setViewportSize({ width: 1024, height: 700 });
    const [close, setup] = [await button("Close job").boundingBox(), await link("Set-up").boundingBox()];
    assert.ok(close.y < setup.y + setup.height);
    await page.setViewportSize({ width: 390, height: 800 });
    await open("setup");
    await heading("Stages").waitFor();
    const { x, width } = await link("Set-up").boundingBox();
    assert.ok(x + width <= 390);
    await page.setViewportSize({ width: 1440, height: 900 });
  });

  await t.step("every ranking says whom it lacks after an upgrade, and fills by itself", async () => {
    // While a later release is running, this one reads nobody again.
    const later = { versions: "later", first_seen_at: Date.now() + 1, seen_at: Date.now(), lease_ends_at: 0 };
    await agent.database.write((db) => db.insertInto("releases").values(later).execute());
    await ageProfiles(agent);
    for (const path of ["criteria", "compare", "compare?view=side", "share", "review"]) {
      await open(path);
      await page.reload();
      await sees("still lacks up to 19 people");
      assert.doesNotMatch(await page.getByRole("main").innerText(), /has been reviewed|Next: add applicants/, path);
    }
    await agent.importTexts(names(18).slice(16).map((name) => resume(name, "Gave wound care.")), { jobId });
    await sees("2 people, best first");
    assert.equal(await button("Reject all").count(), 0, "it would reject 19 whom she cannot see");
    await agent.database.write((db) => db.deleteFrom("releases").where("versions", "=", "later").execute());
    await soon(async () => assert.equal((await queued()).length, 21));
    assert.equal(await page.getByText("still lacks").count(), 0);
  });

  await t.step("an import that stops half way says how much is left", async () => {
    let calls = 0;
    await page.route("**/api/import_candidates", async (route) => {
      if (++calls === 2) await agent.call("save_job", { jobId, status: "closed" });
      await route.continue();
    });
    await open("add");
    await choose("Choose files", Array.from({ length: 102 }, (_, i) => text(`${i}.txt`, "")));
    await sees("This job is closed. Reopen it first. The import stopped with 51 files to go.");
  });
});
