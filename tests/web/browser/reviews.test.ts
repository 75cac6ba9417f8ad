import assert from "node:assert/strict";
import ICAL from "ical.js";
import { SCOPES } from "../../../src/features/shared/scopes.ts";
import { partsOf, soon, startApp, startBrowser } from "../../support/app.ts";
import { assertAccessible, startChromium } from "../../support/chromium.ts";
import { nurse, NURSE_ADVERT } from "../../support/people.ts";
import { ACCEPT, startTalent } from "../../support/talent.ts";

const MARKUP = '<img src=x onerror="document.title=1">';
const eventIn = (ics) => new ICAL.Event(new ICAL.Component(ICAL.parse(ics)).getFirstSubcomponent("vevent"));

Deno.test("interviews and reviews, in the app and on the exported page", async (t) => {
  await using agent = await startTalent({ answer: ACCEPT, env: { USER: "rita" } });
  const { job: { id: jobId } } = await agent.call("save_job", { text: NURSE_ADVERT, manager: "dana" });
  const [ada, bram] = await agent.importTexts([nurse("Ada Abara"), nurse("Bram Bellini", { work: "Triage." })], {
    jobId,
  });
  const summary = "Ada Abara has run a busy unit.";
  await agent.call("save_match_result", { jobId, candidateId: ada, by: "a model", score: 90, summary });
  const record = async (candidateId) => (await agent.call("get_candidate", { candidateId })).candidate;

  await using app = await startApp({ env: agent.env });
  await using browser = await startBrowser();
  await using tab = await browser.visit(app.link, { timezoneId: "America/Denver" });
  const { page } = tab, { button, link, heading, region, dialog, sees, reviewing, choose, saved } = partsOf(page);
  const open = (path) => page.goto(`${app.origin}/#${path.startsWith("/") ? "" : `/jobs/${jobId}/`}${path}`);

  await t.step("she books an interview on her own clock, and moves it into summer time", async () => {
    await open(`review?person=${bram}`);
    await link("Interviews").click();
    await button("Book an interview").click();
    await dialog.getByLabel("Start (America/Denver)").fill("2031-03-07T09:30");
    await dialog.getByLabel("Place or link").fill(`Room 4, ${MARKUP}`);
    await assertAccessible(page);
    const booked = eventIn(await saved(button("Book", dialog)));
    await sees(`60 minutes · dana · Room 4, ${MARKUP}`);
    await button("Change").click();
    await dialog.getByLabel("Start").fill("2031-03-10T09:30");
    const ics = await saved(button("Save", dialog)), moved = eventIn(ics);
    assert.deepEqual([booked, moved].map(({ startDate, sequence }) => `${sequence} ${startDate}`), [
      "0 2031-03-07T16:30:00Z",
      "1 2031-03-10T15:30:00Z",
    ]);
    assert.equal(moved.uid, booked.uid);
    assert.equal(await saved(button("Calendar file")), ics);
  });

  await t.step("a change of place keeps the clock that a colleague arranged it by", async () => {
    const [{ id: interviewId }] = (await record(bram)).interviews, start = "2031-03-10T11:30:00-04:00";
    await agent.call("save_interview", { jobId, candidateId: bram, interviewId, start, place: "Lobby" });
    await sees("Lobby");
    await button("Change").click();
    await dialog.getByLabel("Place or link").fill("Room 5");
    await saved(button("Save", dialog));
    assert.deepEqual((await record(bram)).interviews.map((each) => [each.start, each.place]), [[start, "Room 5"]]);
  });

  await t.step("Today shows the day's interviews, missing feedback, and what a rejection left", async () => {
    for (const start of [new Date(), new Date(Date.now() - 3 * 86_400_000)]) {
      await agent.call("save_interview", {
        jobId,
        candidateId: ada,
        start: start.toISOString(),
        interviewers: ["dana"],
      });
    }
    await button("Reject", page.getByRole("group", { name: "Decision" })).click();
    await button("Reject", dialog).click();
    await sees("1 interview that you still have to cancel");
    await open("/today");
    const card = (title) => page.locator(".card", { has: heading(title) });
    await sees("Ada Abara", card("Interviews today"));
    await sees("1 review to come", card("Waiting for feedback"));
    await assertAccessible(page);
    await button("Cancel", card("Interviews to cancel")).click();
    assert.match(await saved(button("Call it off")), /METHOD:CANCEL/);
    await card("Interviews to cancel").waitFor({ state: "detached" });
    await link("Ada Abara", card("Interviews today")).click();
    await reviewing("Ada Abara");
    await sees(summary, region("Reviews"));
  });

  await t.step(
    "a manager answers on a blind page, which keeps it over a reload, and she drops the file in",
    async () => {
      await using chromium = await startChromium();
      const html = await Deno.readTextFile((await agent.call("export_shortlist", { jobId, blind: true })).path);
      assert.doesNotMatch(html, /Abara/);
      await using sheet = await chromium.open(html, { viewport: { width: 320, height: 800 } });
      const parts = partsOf(sheet.page), form = sheet.page.getByRole("group", { name: "Your review of Candidate 1" });
      await parts.sees("has run a busy unit");
      const [choice, room] = [await form.getByText("Strong no").boundingBox(), await form.boundingBox()];
      assert.ok(choice.x + choice.width <= room.x + room.width + 1, "every verdict fits a phone");
      await form.getByLabel("Strong no").check();
      await form.getByLabel("Comment").fill(`Too few nights. ${MARKUP}`);
      await form.getByText("Rate the requirements").click();
      await form.getByLabel("Rating for Wound care").selectOption("2");
      await sheet.page.getByLabel("Your name").fill("Lee Osei");
      await assertAccessible(sheet.page);
      await sheet.page.reload();
      const buffer = Buffer.from(await parts.saved(parts.button("Save my answers")));
      const file = { name: "answers.json", mimeType: "application/json", buffer };

      await open("share");
      await choose("Choose the answers", file);
      await sees("Lee Osei: 1 review saved.");
      await choose("Choose the answers", { ...file, buffer: Buffer.from("Dear Rita") });
      await sees("This is not a file of answers.", dialog);
      await open("add");
      await choose("Choose files", file);
      await sees("Lee Osei: 0 reviews saved, 1 already here.");
      const [{ reviewer, verdict, ratings }, ...more] = (await record(ada)).reviews;
      assert.deepEqual([reviewer, verdict, ratings, more], ["Lee Osei", "strong_no", [{
        label: "Wound care",
        rating: 2,
      }], []]);
      await open(`review?person=${ada}`);
      await sees(`Too few nights. ${MARKUP}`, region("Reviews"));
      await sees("Strong no", region("Queue"));
    },
  );

  await t.step("an answer about a record that was then split is left out, and she is shown whose it was", async () => {
    const [keepId, mergeId] = await agent.importTexts([nurse("Fay Fenn"), nurse("Gil Gray")], { jobId });
    await agent.call("merge_candidates", { keepId, mergeId });
    const { path } = await agent.call("export_shortlist", { jobId, candidateIds: [keepId, bram] });
    await using chromium = await startChromium();
    await using sheet = await chromium.open(await Deno.readTextFile(path));
    for (const choice of await sheet.page.getByLabel("Strong yes").all()) await choice.check();
    await sheet.page.getByLabel("Your name").fill("Sam Ward");
    const parts = partsOf(sheet.page), buffer = Buffer.from(await parts.saved(parts.button("Save my answers")));
    await agent.call("split_candidate", { candidateId: keepId, filenames: ["#2"] });

    await open("share");
    await choose("Choose the answers", { name: "answers.json", mimeType: "application/json", buffer });
    await sees("Sam Ward: 1 review saved, 1 left out.", dialog);
    await sees("split into two people", dialog);
    await assertAccessible(page);
    await link("Fay Fenn", dialog).click();
    await heading("Fay Fenn").waitFor();
  });

  await t.step("the audit trail starts at her own midnight", async () => {
    const asked = page.waitForRequest((request) => request.url().endsWith("/list_audit_events"));
    await open("/audit?since=2026-07-01");
    assert.equal((await asked).postDataJSON().since, "2026-07-01T00:00:00-06:00");
    await sees("Split candidate");
  });

  await t.step("a manager in the app has no button to decide with, and reads a colleague after answering", async () => {
    const TALENT_SCOPES = [SCOPES.readJobs, SCOPES.readCandidates, SCOPES.writeReviews].join();
    await using own = await startApp({ env: { ...agent.env, USER: "dana", TALENT_SCOPES } });
    await using tab = await browser.visit(own.link);
    const { page } = tab, { button, region, sees } = partsOf(page), reviews = region("Reviews");
    for (
      const path of [
        "/today",
        ...["share", "criteria", `review?person=${ada}&view=interviews`].map((each) => `/jobs/${jobId}/${each}`),
      ]
    ) {
      await page.goto(`${own.origin}/#${path}`);
      await sees("Ada Abara");
      const buttons = (await page.getByRole("main").ariaSnapshot()).match(/- button "[^"]*"/g) ?? [];
      assert.deepEqual(
        buttons.filter((each) => /reject|move|overrule|book|change|cancel|answers|close job|told/i.test(each)),
        [],
      );
    }
    await sees("1 review by colleagues will show once yours is in.", reviews);
    assert.doesNotMatch(await page.content(), /Too few nights/);
    await reviews.getByLabel("Yes", { exact: true }).check();
    await reviews.getByLabel("Comment").fill("Calm under pressure.");
    await page.reload();
    await button("Save the review").waitFor();
    await assertAccessible(page);
    await button("Save the review").click();
    await sees("Too few nights.", reviews);
    await soon(async () => assert.equal((await record(ada)).reviews.at(-1).comment, "Calm under pressure."));
    await button("Change yours").waitFor();
  });

  await t.step("splitting off the first resume leaves her on the record that she was reading", async () => {
    const documents = ["Cleo Castell", "Dara Dorsey"].map((name) => ({ filename: `${name}.txt`, text: nurse(name) }));
    const [keepId, mergeId] = (await agent.call("import_candidates", { documents })).results.map((r) => r.candidateId);
    await agent.call("merge_candidates", { keepId, mergeId });
    await open(`/people/${keepId}?view=data`);
    await button("Not this person").first().click();
    await button("Make it a separate person", dialog).click();
    await page.waitForURL(new RegExp(mergeId));
    await heading("Dara Dorsey").waitFor();
  });

  await t.step("a sheet's date is that date on her clock too", async () => {
    const documents = [{ filename: "a.csv", text: "Name,Email,Date\nEmil Eklund,emil@example.com,2020-02-01" }];
    const [{ candidateId }] = (await agent.call("import_candidates", { documents, jobId })).results;
    await open(`/people/${candidateId}?view=activity`);
    await sees("Applied Feb 1, 2020");
    await open("/reports?kind=sources&since=2020-02-01&until=2020-02-01");
    await sees("1 application made from Feb 1, 2020 to Feb 1, 2020");
  });
});
