import assert from "node:assert/strict";
import { assertAccessible, startChromium } from "../views/chromium.ts";
import { exported, HOSTILE, inventedShortlist, shortlistSaying } from "../views/shortlists.ts";

const ranksIn = async (page, section = ".person") =>
  (await page.locator(`${section} .rank:visible`).allInnerTexts()).map(Number);
const overflowOf = (page) =>
  page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth");

Deno.test("the shortlist page in Chromium", { sanitizeOps: false, sanitizeResources: false }, async (t) => {
  await using chromium = await startChromium();
  const html = await exported(inventedShortlist({ requirements: 10 }));

  await t.step("sorts and filters the ranking and the grid together", async () => {
    await using tab = await chromium.open(html);
    const { page } = tab;
    const shows = async (ranks) =>
      assert.deepEqual([await ranksIn(page), await ranksIn(page, "#grid")], [ranks, ranks]);
    await page.getByLabel("Sort by").selectOption("Years worked");
    await shows([6, 5, 4, 3, 2, 1]);
    await page.getByLabel("Sort by").selectOption("Name");
    await shows([6, 1, 4, 5, 2, 3]);
    await page.getByLabel("Sort by").selectOption("Score");
    await page.locator("#show").selectOption("Score 70 or more");
    await shows([1, 2, 3]);
    await page.getByLabel("Must meet").selectOption("Critical care");
    await shows([1, 2]);
    assert.equal(await page.getByRole("status").innerText(), "Showing 2 of 6");
    await page.locator("#search").fill("zoe");
    await shows([]);
    assert.ok(await page.getByText("Nobody here fits").isVisible());
    await page.getByLabel("Must meet").selectOption("Anything");
    await shows([3]);
  });

  await t.step("compares people, and hides names everywhere on request", async () => {
    await using tab = await chromium.open(html);
    const { page } = tab;
    await page.check("#pick-1");
    await page.check("#pick-4");
    assert.deepEqual(await page.locator("#comparison thead th").allInnerTexts(), [
      "Candidate",
      "Imogen Quillfeather",
      "Kwabena Nakashima",
    ]);
    assert.match(
      await page.locator("#comparison tr", { hasText: "BLS" }).innerText(),
      /Imogen Quillfeather kept up BLS/,
    );
    await page.getByText("Open all evidence").click();
    await page.locator("#grid tbody td.first").first().click();
    await page.getByRole("switch").check();
    const seen = await page.innerText("body") + await page.locator("body").ariaSnapshot();
    assert.doesNotMatch(seen, /Imogen|Nakashima|example\.com|555|Larkspur|Pflugerville|Farquhar|\.pdf/);
    assert.match(seen, /\[…\] kept up BLS/);
    await page.locator("#search").fill("Imogen");
    assert.deepEqual(await ranksIn(page), []);
  });

  await t.step("rounds a score down, as the terminal does", async () => {
    const shortlist = inventedShortlist({ requirements: 10 });
    shortlist.entries[0].total = 84.9;
    await using tab = await chromium.open(await exported(shortlist));
    assert.match(await tab.page.locator(".person .total").first().innerText(), /^84\s+Good$/);
  });

  await t.step("works by keyboard", async () => {
    await using tab = await chromium.open(html);
    const { page } = tab;
    await page.focus("#open-6");
    for (const key of ["Tab", "ArrowDown", "ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
    assert.match(await page.innerText("#cell-evidence"), /^Tobias Okonkwo-Hale · Critical care\s+Met\s+Tobias/);
    await page.keyboard.press("Tab");
    assert.equal(await page.locator(":focus").innerText(), "Compare the first three");
    for (const key of ["Shift+Tab", "Enter"]) await page.keyboard.press(key);
    assert.ok(await page.locator("#person-2:focus details[open]").isVisible());
  });

  for (const [colorScheme, width] of [["light", 1280], ["dark", 1280], ["light", 320]] as const) {
    await t.step(`is accessible and fits: ${colorScheme}, ${width} pixels`, async () => {
      await using tab = await chromium.open(html, { colorScheme, viewport: { width, height: 900 } });
      for (const control of ["#pick-top", "#open-3", "#open-4"]) await tab.page.click(control);
      await assertAccessible(tab.page);
      assert.equal(await overflowOf(tab.page), 0);
    });
  }

  await t.step("is readable with scripts off", async () => {
    await using tab = await chromium.open(html, { javaScriptEnabled: false });
    const { page } = tab;
    assert.deepEqual(await ranksIn(page, "#grid"), [1, 2, 3, 4, 5, 6]);
    assert.equal(await page.locator("button:visible, select:visible").count(), 0);
    await page.click("#open-1");
    await page.getByRole("switch").check();
    assert.match(await page.innerText("#person-1"), /Candidate 1[^]+\[…\] kept up BLS/);
  });

  await t.step("keeps hostile text as text, and its policy would stop any that got through", async () => {
    await using tab = await chromium.open(await exported(shortlistSaying(HOSTILE + "W".repeat(300))));
    const { page, faults } = tab;
    for (const control of ["#pick-top", "#expand", "#grid tbody td.first"]) await page.click(control);
    for (const place of ["h1", "#name-1", "blockquote", "#comparison thead", "#cell-evidence", ".files"]) {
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

  await t.step("holds 200 people and 40 requirements, and prints them within the sheet", async () => {
    const large = await exported(inventedShortlist({ people: 200, requirements: 40 }));
    await using tab = await chromium.open(large, { colorScheme: "dark", viewport: { width: 710, height: 900 } });
    const { page } = tab;
    assert.equal(await page.locator("#grid .mark").count(), 8000);
    await page.locator("#sort").selectOption("months");
    assert.equal(await page.innerText(".person .rank"), "200");
    await page.emulateMedia({ media: "print" });
    assert.equal(await page.locator("nav:visible, button:visible, #comparison:visible").count(), 0);
    assert.equal(await page.evaluate("getComputedStyle(document.body).color"), "rgb(26, 32, 39)");
    assert.equal(await overflowOf(page), 0);
  });

  await t.step("says so when nobody was ranked", async () => {
    await using tab = await chromium.open(await exported(inventedShortlist({ people: 0 })));
    assert.match(await tab.page.innerText("main"), /Nobody has been ranked[^]+Wendeline Farquhar\.pdf is locked/);
    await assertAccessible(tab.page);
  });
});
