import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { type BrowserContextOptions, chromium, type Frame, type Page } from "playwright-core";
import { findProgram } from "./programs.ts";

const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

/** Chromium from `TALENT_TEST_CHROMIUM`, or else from the PATH. */
export async function startChromium() {
  const executablePath = Deno.env.get("TALENT_TEST_CHROMIUM") ?? findProgram("chromium");
  const browser = await chromium.launch({ executablePath, args: QUIET });
  return {
    /** Closing the tab fails the test if the page threw, broke its content policy or asked the network for anything. */
    async open(html: string, options: BrowserContextOptions = {}) {
      const page = await browser.newPage(options);
      const faults: string[] = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      const file = await Deno.makeTempFile({ suffix: ".html" });
      await Deno.writeTextFile(file, html);
      await page.route(({ protocol }) => protocol !== "file:", (route) => {
        faults.push(`Asked for ${route.request().url()}`);
        return route.abort();
      });
      await page.goto(pathToFileURL(file).href);
      return {
        page,
        faults,
        async [Symbol.asyncDispose]() {
          await page.close();
          await Deno.remove(file);
          assert.deepEqual(faults, []);
        },
      };
    },
    [Symbol.asyncDispose]: () => browser.close(),
  };
}

export type Chromium = Awaited<ReturnType<typeof startChromium>>;

export async function assertAccessible(page: Page | Frame): Promise<void> {
  await page.evaluate(axe.source);
  // Preloading would fetch the style sheets, which the content policy forbids.
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ preload: false })");
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`), []);
}
