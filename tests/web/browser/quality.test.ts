/** What must hold however the app is used: with an agent beside it, without its server, blind, on a phone and on paper. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { SCOPES } from "../../../src/features/shared/scopes.ts";
import { partsOf, soon, startApp, startBrowser } from "../../support/app.ts";
import { makePdf, makeScan, utf8 } from "../../support/files.ts";
import { findProgram, freePort, runProgram } from "../../support/programs.ts";
import { newUser } from "../../support/shipped.ts";
import { ACCEPT, startTalent } from "../../support/talent.ts";
import { assertAccessible } from "../../support/chromium.ts";
import { ADVERT, resume, upload } from "../vacancy.ts";

const MARKUP = '<img src=x onerror="document.title=1"><script>document.title=1</script>';
const CROWD = Array.from({ length: 60 }, (_, i) => `Pat ${"BCDFGHJKLM"[i % 10]}${"aeiouy"[Math.floor(i / 10)]}rnell`);
const inline = (filename, bytes) => ({ filename, base64: Buffer.from(bytes).toString("base64") });

Deno.test("the app, beside an agent", async (t) => {
  await using agent = await startTalent({ answer: ACCEPT });
  const { job: { id: jobId } } = await agent.call("save_job", { text: ADVERT });
  const documents = [
    inline(
      "Ada Alder.pdf",
      makePdf(resume("Ada Alder", "Gave wound care.\nHolds ACLS.\nDid medication administration.")),
    ),
  ];
  const [{ candidateId: ada }] = (await agent.call("import_candidates", { jobId, documents })).results;
  const [ben] = await agent.importTexts([resume("Ben Birch", `Gave wound care. Holds ACLS. ${MARKUP}`)], { jobId });
  await agent.importTexts(CROWD.map((name) => resume(name, "Drove a van.", { title: "Delivery Driver" })), { jobId });

  const own = { ...await newUser(join(agent.home, "user")), ...agent.env };
  const { denoDir } = JSON.parse(await runProgram(Deno.execPath(), { args: ["info", "--json"] }));
  const options = { args: ["--port", String(freePort())], env: { ...own, DENO_DIR: denoDir } };
  await using app = await startApp(options);
  await using browser = await startBrowser();
  await using tab = await browser.visit(app.link);
  const { page } = tab,
    { button, link, heading, region, dialog, sees, reviewing, queued, press, choose, saved } = partsOf(page);
  const open = (path) => page.goto(`${app.origin}/#${path.startsWith("/") ? "" : `/jobs/${jobId}/`}${path}`);
  const candidate = async (candidateId) => (await agent.call("get_candidate", { candidateId })).candidate;

  await t.step("shows what the agent changes without a reload, and markup as text", async () => {
    await open(`review?person=${ben}`);
    await sees(MARKUP, region("Person"));
    await agent.call("update_candidate", { candidateId: ben, note: `Ben called. ${MARKUP}`, tags: ["nights"] });
    await sees("Ben called.");
    assert.equal(await page.locator("main :is(img, script)").count(), 0);
  });

  await t.step("pages on by key, and searches past the first page", async () => {
    await soon(async () => assert.equal((await queued()).length, 25));
    await region("Queue").getByRole("link").nth(21).click();
    await soon(async () => assert.equal((await queued()).length, 62));
    const last = (await queued()).at(-1);
    await press("/");
    await page.keyboard.type(last.split(" ").reverse().join(" "));
    await press("Enter");
    await reviewing(last);
    assert.deepEqual(await queued(), [last]);
  });

  await t.step("overwrites no decision that someone else made first", async () => {
    await open(`review?person=${ada}`);
    await reviewing("Ada Alder");
    await press("r");
    await agent.call("move_candidates", { jobId, candidateIds: [ada], stage: "interview" });
    await button("Reject", dialog).click();
    await sees("Someone else has just moved Ada Alder", dialog);
    await sees("Someone else has just moved Ada Alder to Interview");
    await press("Escape");
    assert.equal((await candidate(ada)).applications[0].stage, "interview");
  });

  await t.step("hides names, contacts and the original in blind review, which stays on", async () => {
    await button("Blind review").click();
    await page.reload();
    const views = ["", "&view=profile", "&view=activity", "&view=data"].flatMap((view) =>
      [ada, ben].map((id) => `review?list=all&person=${id}${view}`)
    );
    for (
      const path of [
        ...views,
        "compare?list=all",
        "compare?list=all&view=side",
        "criteria",
        "share",
        "/today",
        "/people?q=wound",
      ]
    ) {
      await open(path);
      await sees(/^Candidate \w+$/);
      await page.locator(".waiting").first().waitFor({ state: "detached" });
      assert.doesNotMatch(await page.content(), /\b(Ada|Ben|Alder|Birch)\b|example\.com|<canvas/, path);
    }
    await button("Blind review").click();
  });

  await t.step("shows a sheet's columns before importing it, and takes her correction", async () => {
    await open("add");
    await choose("Choose files", upload("board.csv", utf8("Name,Email,Good at\nFay Fir,fay@example.com,Wound care\n")));
    await page.getByLabel("Good at").selectOption("Skills");
    await assertAccessible(page);
    await button("Import 1 row").click();
    await heading("What came in").waitFor();
    const { candidates: [{ id }] } = await agent.call("search_candidates", { query: "Fir" });
    assert.deepEqual((await candidate(id)).skills.map(({ displayName }) => displayName), ["Wound care"]);
  });

  await t.step("imports what lands in a watched folder, and sets a scan apart for a second look", async () => {
    await button("Watch resumes").click();
    await open("review");
    await agent.drop("gil.pdf", await makeScan(resume("Gil Ginkgo", "Gave wound care.")));
    await link(/^Second look/).click();
    await link(/^Gil Ginkgo/).click();
    await page.locator(".pdf-pages [data-drawn]").waitFor();
    await button(/^Wound care/).click();
    await soon(async () => assert.match(await page.locator("mark.current").first().textContent(), /wound care/));
    await open("add");
    await button("Stop watching").click();
  });

  await t.step("takes dropped files, and watches a folder that she chooses", async () => {
    // The system's own folder dialog cannot be driven, so the browser's private folder stands in for her choice.
    await page.addInitScript("window.showDirectoryPicker = () => navigator.storage.getDirectory()");
    await page.reload();
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "hal.txt"));
      return transfer;
    }, resume("Hal Hazel", "Gave wound care."));
    await page.locator(".drop-zone").dispatchEvent("drop", { dataTransfer });
    await button("Choose a folder to watch").click();
    await page.evaluate(async (text) => {
      const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle("May", { create: true });
      const file = await (await folder.getFileHandle("ivy.txt", { create: true })).createWritable();
      await file.write(text);
      await file.close();
    }, resume("Ivy Ilex", "Gave wound care."));
    await link("Review").click();
    await page.reload();
    for (const name of [/^Hal Hazel/, /^Ivy Ilex/]) await link(name).waitFor();
    await open("add");
    await button("Stop watching").click();
  });

  await t.step("fits a phone, is readable in the dark, and has nothing for axe to find", async () => {
    const paths = [
      ...["/today", "/jobs", "/jobs/new", "/people", `/people/${ada}`, "/audit", "/settings", "criteria", "add"],
      ...["review?stage=interview", "review?stage=offer", "compare?stage=interview", "share?stage=interview"],
      ...["", "profile", "activity", "data"].map((view) => `review?stage=interview&person=${ada}&view=${view}`),
      `compare?view=side&pick=${ada}&pick=${ben}`,
    ];
    await page.emulateMedia({ colorScheme: "dark" });
    await page.setViewportSize({ width: 390, height: 800 });
    for (const path of paths) {
      await open(path);
      await page.locator("h1").waitFor();
      await page.locator(".waiting").first().waitFor({ state: "detached" });
      await assertAccessible(page);
      assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 390, path);
    }
    await open(`/people/${ada}`);
    await page.getByRole("button", { name: "Text", pressed: true }).waitFor();
    await page.emulateMedia({ colorScheme: "light" });
    await page.setViewportSize({ width: 1440, height: 900 });
  });

  await t.step("prints a whole list, dated and with its filter", async () => {
    await open("share?q=van");
    await heading("60 people").waitFor();
    const path = join(agent.home, "list.pdf");
    await page.pdf({ path, preferCSSPageSize: true });
    const text = await runProgram(findProgram("pdftotext"), { args: [path, "-"] });
    assert.deepEqual(CROWD.filter((name) => !text.includes(name)), []);
    assert.match(text, new RegExp(`Stage: New · found by “van” · .*${new Date().getFullYear()}`));
  });

  await t.step("prints a person's verdicts under her name, and then every page of her resume", async () => {
    const papers = Array.from({ length: 450 }, (_, i) => `Paper ${i} on the care of patients`).join("\n");
    const documents = [inline("long.pdf", makePdf(resume("Lena Larch", "Gave wound care.", { more: papers })))];
    const [{ candidateId }] = (await agent.call("import_candidates", { jobId, documents })).results;
    await open(`review?person=${candidateId}`);
    await sees("Paper 449");
    await page.locator(".pdf-pages [data-drawn]").nth(7).waitFor();
    const path = join(agent.home, "person.pdf");
    await page.pdf({ path, preferCSSPageSize: true });
    const sheets = (await runProgram(findProgram("pdftotext"), { args: [path, "-"] })).trimEnd().split("\f");
    assert.match(sheets[0], /Lena Larch.*Must-haves/s);
    assert.equal(sheets.length, 1 + await page.locator(".pdf-pages > div").count());
    assert.match(sheets.at(-1), /Paper 449/);
  });

  await t.step("shows someone whose name was not read by her address, but not in blind review", async () => {
    const [id] = await agent.importTexts([resume("", "Gave wound care.").replace("@", "nightowl@")], { jobId });
    await agent.call("reject_candidate", { jobId, candidateIds: [id], reason: "Filled" });
    for (const words of [/^nightowl@example\.com$/, /^Candidate \w+$/]) {
      for (const path of ["/today", "/people", "review?stage=rejected", "compare?stage=rejected", "letters"]) {
        await open(path);
        await page.reload();
        await sees(words);
        assert.equal(/nightowl/.test(await page.content()), words.test("nightowl@example.com"), path);
      }
      await button("Blind review").click();
    }
  });

  await t.step("corrects, exports, holds and erases a person", async () => {
    await open(`/people/${ben}?view=profile`);
    await button("Correct the contact details").click();
    await dialog.getByLabel("Phone").fill("503 555 0100");
    await page.reload();
    await button("Correct the contact details").click();
    await soon(async () => assert.equal(await dialog.getByLabel("Phone").inputValue(), "503 555 0100"));
    await button("Save", dialog).click();
    await sees("555 0100");
    await button("Correct the education").click();
    await button("Add a course").click();
    await dialog.getByLabel("Degree of course").last().fill("MSc Nursing");
    await dialog.getByLabel("To of course").last().fill("2024");
    await button("Save", dialog).click();
    await sees("MSc Nursing");
    assert.deepEqual((await agent.call("get_candidate", { candidateId: ben })).candidate.education.at(-1), {
      degree: "MSc Nursing",
      level: "master",
      end: "2024",
    });
    await page.getByLabel("Note", { exact: true }).fill("About Ben");
    await link("Data and privacy").click();
    assert.equal(JSON.parse(await saved(button("Export their data"))).candidate.name, "Ben Birch");
    await button("Put on legal hold").click();
    await button("Erase").waitFor({ state: "detached" });
    await button("Lift the legal hold").click();
    await button("Erase").click();
    await dialog.getByLabel("Why").fill("His request");
    await button("Continue").click();
    await sees("Ben Birch", dialog);
    await button("Erase", dialog).click();
    await heading("They are erased").waitFor();
    await press("Escape");
    assert.equal((await agent.attempt("get_candidate", { candidateId: ben })).error, "CANDIDATE_NOT_FOUND");
    assert.doesNotMatch(await page.evaluate("JSON.stringify(localStorage)"), /Ben/);
  });

  await t.step("merges two records, and splits them again", async () => {
    const [other] = await agent.importTexts([resume("Ada Oak", "Gave wound care.")]);
    await open(`/people/${ada}?view=data`);
    await button("Merge with another").click();
    await dialog.getByRole("textbox").fill(other);
    await button("Continue").click();
    await button("Merge", dialog).click();
    await button("Not this person").last().click();
    await button("Make it a separate person").click();
    await button("Open").click();
    await reviewing("Ada Oak");
  });

  await t.step("backs up, and connects a chat client", async () => {
    await open("/settings");
    await button("Back up now").click();
    await sees("are backed up in");
    assert.ok(Deno.statSync(join(own.HOME, "talent.backup")).size > 0);
    await button("Cursor").click();
    await button("Connect", dialog).click();
    await sees("Restart Cursor");
    const { mcpServers } = JSON.parse(await Deno.readTextFile(join(own.HOME, ".cursor", "mcp.json")));
    assert.equal(mcpServers.talent.env.TALENT_DATA_DIR, agent.env.TALENT_DATA_DIR);
  });

  await t.step("says when the server is gone, and keeps her note for when it is back", async () => {
    const path = `review?stage=interview&person=${ada}`;
    await open(path);
    await reviewing("Ada Alder");
    await page.getByLabel("Note").fill("Second interview on Friday");
    await app.stop("SIGKILL");
    await button("Save the note").click();
    await sees("The server is not answering");
    await using again = await startApp(options);
    await sees("This page is not signed in");
    await page.goto(again.link);
    await heading("Today").waitFor();
    await open(path);
    await button("Save the note").click();
    await soon(async () => assert.equal((await candidate(ada)).notes.at(-1).text, "Second interview on Friday"));
  });

  await t.step("shows a viewer no button that she cannot use", async () => {
    await using viewer = await startApp({
      env: { ...agent.env, TALENT_SCOPES: `${SCOPES.readJobs},${SCOPES.readCandidates}` },
    });
    await using tab = await browser.visit(viewer.link);
    const changing =
      /reject|move|overrule|add|tag|note|close job|new job|erase|merge|hold|correct|remove|told|back up|audit|to wishes/i;
    for (
      const path of [
        "criteria",
        ...["", "profile", "activity", "data"].map((view) => `review?person=${ada}&pick=${ada}&view=${view}`),
      ]
    ) {
      await tab.page.goto(`${viewer.origin}/#/jobs/${jobId}/${path}`);
      await partsOf(tab.page).sees("Ada Alder");
      const controls = (await tab.page.locator("body").ariaSnapshot()).match(
        /- (button|combobox|link|textbox) "[^"]*"/g,
      );
      assert.deepEqual(
        controls.filter((control) => changing.test(control) && !/stage|Rejected|Holds|Any tag/.test(control)),
        [],
        path,
      );
    }
  });
});
