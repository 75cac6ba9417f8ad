import assert from "node:assert/strict";
import { getToolUiResourceUri, RESOURCE_MIME_TYPE } from "@modelcontextprotocol/ext-apps/app-bridge";
import { startTalent } from "../../support/talent.ts";
import { openChat } from "../../support/chat-host.ts";
import { assertAccessible, startChromium } from "../../support/chromium.ts";

const ADVERT = `Intensive Care Nurse

Requirements
- Critical care
- Ventilator management
- BLS

Preferred
- Wound care`;

const resumeOf = (name: string, work: string) => ({
  filename: `${name}.txt`,
  text: `${name}\n${name.replace(" ", ".")}@example.com\n\nExperience\n` +
    `ICU Nurse, Larkspur General, Jan 2018 - Dec 2023\n- ${work}\n\nCertifications\nBLS`,
});

// Everyone here is fictional.
const RESUMES = [
  resumeOf("Imogen Quillfeather", "Imogen led critical care, wound care and ventilator management <img src=x>"),
  resumeOf("Tobias Brandvold", "Gave critical care at night"),
  {
    filename: "cook.txt",
    text: "Marisol Thistlewood\n\nExperience\nLine Cook, Tansy Diner, 2019 - 2023\n- Ran the grill",
  },
];

Deno.test("the shortlist as an MCP App", { sanitizeOps: false, sanitizeResources: false }, async (t) => {
  await using chromium = await startChromium();
  await using talent = await startTalent();
  const { client } = talent;
  const { job } = await talent.call("save_job", { text: ADVERT });
  await talent.call("import_candidates", { documents: RESUMES, jobId: job.id });
  const ranking = await client.callTool({ name: "rank_candidates", arguments: { jobId: job.id, pageSize: 2 } });

  const { tools } = await client.listTools();
  const uri = getToolUiResourceUri(tools.find(({ name }) => name === "rank_candidates"));
  const { contents: [{ text: html, mimeType }] } = await client.readResource({ uri });
  assert.equal(mimeType, RESOURCE_MIME_TYPE);

  const settled = (app, rank = 1) => app.waitForSelector(`main:has([aria-busy="false"]) #rank-${rank}`);

  await t.step("it fetches the evidence, and pages on without losing the reader's choices", async () => {
    await using chat = await openChat(chromium, { html, client });
    const { app } = chat;
    await chat.bridge.sendToolResult(ranking);
    await settled(app);
    assert.deepEqual(await app.locator("h2").allInnerTexts(), ["Imogen Quillfeather", "Tobias Brandvold"]);
    await app.getByRole("button", { name: "Evidence for Imogen" }).click();
    assert.match(await app.innerText("#rank-1"), /3 of 3 must-haves met[^]+ventilator management <img src=x>/);
    await app.getByLabel("Compare Tobias").check();
    await app.getByRole("button", { name: "Hide names" }).click();
    await app.getByText("Show more people").click();
    await settled(app, 3);
    assert.match(await app.innerText("#rank-1"), /\[…\] led critical care/);
    assert.doesNotMatch(await app.innerText("body"), /Imogen|Marisol|Show more/);
    assert.equal(await app.locator("img").count(), 0);
    await app.getByRole("link", { name: "Side by side" }).click();
    assert.deepEqual(await app.locator(".comparison thead b").allInnerTexts(), ["Candidate 2"]);
  });

  await t.step("it follows the host's theme, and asks for no more room than it is offered", async () => {
    const hostContext = { theme: "dark", containerDimensions: { maxHeight: 600, width: 760 } };
    await using chat = await openChat(chromium, { html, client, hostContext });
    const { app, bridge, page } = chat;
    await bridge.sendToolResult(ranking);
    await settled(app);
    await app.getByText("Open all evidence").click();
    await page.waitForSelector('iframe[height="600"]');
    assert.equal(await app.evaluate("getComputedStyle(document.body).backgroundColor"), "rgb(17, 20, 23)");
    await assertAccessible(app);
    await bridge.sendHostContextChange({
      theme: "light",
      styles: { variables: { "--color-background-secondary": "#fafafa" } },
    });
    await app.waitForSelector('[data-theme="light"]');
    assert.equal(await app.evaluate("getComputedStyle(document.body).backgroundColor"), "rgb(250, 250, 250)");
    await app.getByRole("link", { name: "Grid" }).click();
    assert.equal(await app.locator(".grid tbody tr").count(), 2);
  });

  await t.step("a host that refuses is asked once, and the ranking stays", async () => {
    await using chat = await openChat(chromium, { html, client });
    const { app, bridge } = chat;
    let refusals = 0;
    bridge.oncalltool = (params) =>
      refusals++ === 0 ? Promise.reject(new Error("Not allowed")) : client.callTool(params);
    await bridge.sendToolResult(ranking);
    await settled(app);
    assert.equal(refusals, 1);
    assert.match(
      await app.innerText("main"),
      /Tobias Brandvold[^]+Ventilator[^]+could not be loaded here/i,
    );
    await app.getByText("Try again").click();
    await app.getByRole("button", { name: "Evidence for Tobias" }).click();
    await app.waitForSelector("#rank-2 q");
  });

  await t.step("a host that passes on only text and no calls still gets a ranking, or the tool's error", async () => {
    await using chat = await openChat(chromium, { html });
    const { app, bridge } = chat;
    await bridge.sendToolResult({ content: ranking.content });
    await settled(app);
    await app.getByText("Show more people").click();
    await app.getByText("No more could be loaded").waitFor();
    const failure = await client.callTool({ name: "rank_candidates", arguments: { jobId: "job_none" } });
    await bridge.sendToolResult(failure);
    await app.getByText(JSON.parse(failure.content[0].text).message).waitFor();
  });
});
