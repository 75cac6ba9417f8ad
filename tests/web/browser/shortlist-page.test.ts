import assert from "node:assert/strict";
import { isOwnText } from "../../../src/domain/own-export.ts";
import { exported, HOSTILE, inventedShortlist, shortlistSaying } from "../../export/shortlists.ts";
import { assertAccessible, startChromium } from "../../support/chromium.ts";

const ranksIn = async (page) => (await page.locator(".rank").allInnerTexts()).map(Number);
const overflowOf = (page) =>
  page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth");
const press = (page, name) => page.getByRole("button", { name }).click();
const turnTo = async (page, name) => {
  await page.getByRole("link", { name }).click();
  await page.locator("[aria-current]", { hasText: name }).waitFor();
};
/** The classes of whatever hides a part of its text, or reaches past the sheet. */
const cutOff = (page) =>
  page.evaluate(`[...document.querySelectorAll("#shortlist *:not(.unseen, svg *)")].filter((each) =>
    each.getBoundingClientRect().right > innerWidth + 1 || (getComputedStyle(each).overflow !== "visible" &&
      (each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 1))
  ).slice(0, 3).map((each) => each.outerHTML.slice(0, 80))`);

Deno.test("the exported page in Chromium", { sanitizeOps: false, sanitizeResources: false }, async (t) => {
  await using chromium = await startChromium();
  const html = await exported(inventedShortlist({ requirements: 10 }));

  await t.step("names its date and filter, and sorts and filters the ranking and the grid together", async () => {
    await using tab = await chromium.open(html, { locale: "en-GB", timezoneId: "UTC" });
    const { page } = tab;
    assert.match(await page.innerText("header"), /The best 6 of 16 people · Stage: interview · 14 Mar 2026/);
    const shows = async (ranks) => {
      for (const name of ["Grid", "Ranking"]) {
        await turnTo(page, name);
        assert.deepEqual(await ranksIn(page), ranks);
      }
    };
    await page.getByLabel("Sort by").selectOption("Years worked");
    await shows([6, 5, 4, 3, 2, 1]);
    await page.getByLabel("Sort by").selectOption("Name");
    await shows([6, 1, 4, 5, 2, 3]);
    await page.getByLabel("Sort by").selectOption("Score");
    await page.getByRole("combobox", { name: "Show" }).selectOption("Score 70 or more");
    await page.getByLabel("Must meet").selectOption("Critical care");
    await shows([1, 2]);
    assert.match(await page.getByRole("status").innerText(), /^Showing 2 of 6/);
    await page.getByRole("searchbox").fill("zoe");
    await page.getByText("Nobody here fits").waitFor();
    await page.getByLabel("Must meet").selectOption("Anything");
    await shows([3]);
  });

  await t.step("compares, hides names everywhere, and loses nothing to reload or Back", async () => {
    await using tab = await chromium.open(html);
    const { page } = tab;
    await page.getByLabel("Compare Imogen").check();
    await page.getByLabel("Compare Kwabena").check();
    await page.getByLabel("Sort by").selectOption("Years worked");
    await press(page, "Open all evidence");
    await turnTo(page, "Side by side");
    await page.reload();
    assert.deepEqual(await page.locator("thead b").allInnerTexts(), ["Imogen Quillfeather", "Kwabena Nakashima"]);
    assert.match(await page.locator("tr", { hasText: "BLS" }).innerText(), /Imogen Quillfeather kept up BLS/);
    await page.goBack();
    await page.waitForSelector(".evidence");
    assert.deepEqual([await ranksIn(page), await page.locator("input:checked").count()], [[6, 5, 4, 3, 2, 1], 2]);
    await press(page, "Hide names");
    for (const name of ["Side by side", "Grid", "Ranking"]) {
      await turnTo(page, name);
      if (name === "Grid") await page.locator("tbody .status").first().click();
      const seen = await page.innerHTML("#shortlist");
      assert.doesNotMatch(seen, /Imogen|Nakashima|example\.com|555|Larkspur|Pflugerville|Farquhar|\.pdf/);
    }
    assert.match(await page.innerText("main"), /\[…\] kept up BLS/);
    await page.getByRole("searchbox").fill("Imogen");
    await page.getByText("Nobody here fits").waitFor();
  });

  await t.step("tells rejected from interview, and lifts no score into the next band", async () => {
    const shortlist = inventedShortlist();
    shortlist.entries[0].total = 84.9;
    await using tab = await chromium.open(await exported(shortlist));
    assert.match(await tab.page.innerText(".score"), /\b84$/);
    const colourOf = (stage) =>
      tab.page.getByText(stage, { exact: true }).evaluate((badge) => getComputedStyle(badge).color);
    assert.notEqual(await colourOf("Rejected"), await colourOf("Interview"));
  });

  await t.step("works by keyboard", async () => {
    await using tab = await chromium.open(html);
    const { page } = tab;
    await turnTo(page, "Grid");
    for (const key of ["Tab", "Tab", "ArrowDown", "ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
    assert.match(await page.innerText(".quoted"), /Tobias Okonkwo-Hale · Critical care\s+Tobias/);
    for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    await page.waitForSelector("#rank-2:focus .evidence");
  });

  for (const [colorScheme, width] of [["light", 1280], ["dark", 320]] as const) {
    await t.step(`is accessible and fits: ${colorScheme}, ${width} pixels`, async () => {
      await using tab = await chromium.open(html, { colorScheme, viewport: { width, height: 900 } });
      await press(tab.page, "Evidence for Kwabena");
      for (const name of ["Ranking", "Grid", "Side by side"]) {
        await turnTo(tab.page, name);
        await assertAccessible(tab.page);
        assert.equal(await overflowOf(tab.page), 0);
      }
      assert.deepEqual(await cutOff(tab.page), []);
    });
  }

  await t.step("is readable with scripts off", async () => {
    await using tab = await chromium.open(html, { javaScriptEnabled: false });
    await tab.page.click("summary");
    assert.match(await tab.page.innerText("body"), /2026-03-14[^]+1\. Imogen[^]+Met: BLS[^]+kept up BLS[^]+6\. Anselm/);
  });

  await t.step("keeps hostile text as text, and its policy would stop any that got through", async () => {
    await using tab = await chromium.open(await exported(shortlistSaying(HOSTILE + "W".repeat(300))));
    const { page, faults } = tab;
    await press(page, "Open all evidence");
    for (const place of ["h1", "header p", "h2", "q", "footer li"]) {
      assert.ok((await page.innerText(place)).includes(HOSTILE), place);
    }
    assert.deepEqual([await page.locator("img, #shortlist script").count(), await overflowOf(page), faults], [
      0,
      0,
      [],
    ]);
    const refusal = page.waitForEvent("console", (message) => message.text().includes("script-src"));
    await page.evaluate(
      `document.body.append(Object.assign(document.createElement("script"), { text: "document.title = 'run'" }))`,
    );
    await refusal;
    faults.length = 0;
    assert.match(await page.title(), /^Shortlist/);
  });

  await t.step("holds 200 people and 40 requirements, and prints them whole, signed as our own", async () => {
    const large = await exported(inventedShortlist({ people: 200, requirements: 40 }));
    await using tab = await chromium.open(large, { colorScheme: "dark", viewport: { width: 710, height: 900 } });
    const { page } = tab;
    await page.getByLabel("Sort by").selectOption("months");
    assert.equal(await page.innerText(".rank"), "200");
    await page.emulateMedia({ media: "print" });
    assert.equal(await page.locator("nav:visible, button:visible, select:visible").count(), 0);
    assert.equal(await page.evaluate("getComputedStyle(document.body).color"), "rgb(25, 32, 42)");
    assert.deepEqual(await cutOff(page), []);
    assert.ok(isOwnText(large) && isOwnText(await page.innerText("footer")));
    // The grid is printed on a sheet that is turned.
    await page.setViewportSize({ width: 1030, height: 710 });
    await page.evaluate("location.hash = '#/?view=grid'");
    await page.waitForSelector(".grid");
    assert.equal(await page.locator(".grid .status").count(), 8000);
    assert.deepEqual(await cutOff(page), []);
  });

  await t.step("says so when nobody was ranked", async () => {
    await using tab = await chromium.open(await exported(inventedShortlist({ people: 0 })));
    assert.match(await tab.page.innerText("body"), /Nobody has been ranked[^]+Wendeline Farquhar\.pdf is locked/);
    await assertAccessible(tab.page);
  });
});
