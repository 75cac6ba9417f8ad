import assert from "node:assert/strict";
import { ALL_SCOPES, SCOPES } from "../../../src/features/shared/scopes.ts";
import { partsOf, soon, startBrowser } from "../../support/app.ts";
import { assertAccessible } from "../../support/chromium.ts";
import { addApplicants, startHttpServer, startTeam } from "../../support/http-server.ts";
import { scratchFolder } from "../../support/shipped.ts";

const ADA = { sub: "ada", scopes: ALL_SCOPES };

Deno.test("the app behind a team's sign-in", async (t) => {
  await using team = await startTeam({ TALENT_WEB_CLIENT_ID: "web" });
  await using browser = await startBrowser();
  const { issuer } = team, server = await team.replica();
  const { jobId, ids } = await addApplicants(await server.connect(), 2);
  const address = (view) => new URL(`app/#${view}`, server.url).href;
  const review = address(`/jobs/${jobId}/review?person=${ids[1]}`);
  const visit = (link) => browser.visit(link, { issuer: issuer.url });

  await t.step("a link leads through sign-in, tokens are renewed, and an ended session loses no draft", async () => {
    Object.assign(issuer, { user: ADA, seconds: 14 });
    await using tab = await visit(review);
    const { page } = tab, { button, sees } = partsOf(page);
    await page.getByLabel("Note").fill("Half a thought");
    assert.equal(page.url(), review);
    await soon(() => assert.ok(issuer.renewals >= 2));
    assert.equal(await button("Sign in").count(), 0);

    issuer.user = undefined;
    await sees("You are signed out");
    await button("Save the note").click();
    await assertAccessible(page);
    Object.assign(issuer, { user: ADA, seconds: 600 });
    await Promise.all([page.waitForEvent("domcontentloaded"), button("Sign in").click()]);
    assert.equal(await page.getByLabel("Note").inputValue(), "Half a thought");
    await button("Save the note").click();
    await page.locator(".notes li").getByText("Half a thought").waitFor();

    await page.getByLabel("Note").fill("For my eyes");
    await button("Sign out").click();
    await page.getByRole("heading", { name: "Talent" }).waitFor();
    assert.equal(issuer.user, undefined);
    assert.doesNotMatch(await page.evaluate("JSON.stringify([sessionStorage, localStorage])"), /access_token/);
    issuer.user = { ...ADA, sub: "bram" };
    await button("Sign in").click();
    await button("Sign out").waitFor();
    await page.goto(review);
    assert.equal(await page.getByLabel("Note").inputValue(), "");
  });

  await t.step("a refusal gives the issuer's reason, and does not go round", async () => {
    issuer.user = undefined;
    await using tab = await visit(review);
    await partsOf(tab.page).sees("Signing in failed: No entry");
  });

  await t.step("a viewer is offered nothing that writes, and is refused nothing", async () => {
    issuer.user = { sub: "vera", scopes: [SCOPES.readJobs, SCOPES.readCandidates] };
    await using tab = await visit(address("/"));
    const { page } = tab, refused = [], offered = new Set();
    page.on("response", (response) => response.status() === 403 && refused.push(response.url()));
    const views = new Set([address("/"), review]);
    // Every kind of view that her links lead to.
    const kindOf = (href) => href.replace(/cand_\w+|[?&](?!view=)\w+=[^&]*/g, "");
    for (const view of views) {
      await page.goto(view);
      await page.waitForTimeout(300);
      await page.locator(".waiting").first().waitFor({ state: "detached" });
      for (const words of await page.locator("button:not(.words):visible").allInnerTexts()) offered.add(words.trim());
      for (const href of await page.locator('a[href^="#"]').evaluateAll((links) => links.map(({ href }) => href))) {
        if (![...views].some((known) => kindOf(known) === kindOf(href))) views.add(href);
      }
    }
    assert.ok(views.size > 8);
    const writes =
      /^(Add|Save|Advance|Move|Reject|Erase|Merge|Split|Hold|Overrule|Correct|New|Close|Mark|Back up|Send)/;
    assert.deepEqual([[...offered].filter((words) => writes.test(words)), refused], [[], []]);
  });
});

Deno.test("--dev serves the app without a sign-in", async () => {
  await using folder = await scratchFolder();
  const env = { TALENT_DATA_DIR: folder.path };
  await using server = await startHttpServer(env, { args: ["--dev"] });
  await using browser = await startBrowser();
  await using tab = await browser.visit(new URL("app#/jobs", server.url).href);
  await partsOf(tab.page).sees(/Nurse/);
  assert.equal(await partsOf(tab.page).button("Sign out").count(), 0);
});
