/** `talent-mcp open` as a process, and its page in Chromium. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { ROOT } from "../../deploy/build/project.ts";
import { findProgram } from "./programs.ts";

const FROM_SOURCE = [Deno.execPath(), "run", "-A", "--no-check", join(ROOT, "src", "main.ts")];
const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

/** Resolves once the app has printed its link. `stop` gives all that it printed. */
export async function startApp({ command = FROM_SOURCE, args = ["--port", "0"], env = {}, opensBrowser = false } = {}) {
  const child = new Deno.Command(command[0], {
    args: [...command.slice(1), "open", ...opensBrowser ? [] : ["--no-browser"], ...args],
    env,
    stdin: "null",
    stdout: "piped",
  }).spawn();
  const [first, whole] = child.stdout.pipeThrough(new TextDecoderStream()).tee();
  const link = (await first.getReader().read()).value?.trim();
  assert.ok(link, "The app ended without a link.");
  let stopped;
  const stop = (signal = "SIGTERM") =>
    stopped ??= (async () => {
      child.kill(signal);
      return { printed: (await Array.fromAsync(whole)).join(""), ...await child.status };
    })();
  return { pid: child.pid, link, origin: new URL(link).origin, stop, [Symbol.asyncDispose]: () => stop() };
}

export async function startBrowser() {
  const executablePath = Deno.env.get("TALENT_TEST_CHROMIUM") ?? findProgram("chromium");
  const browser = await chromium.launch({ executablePath, args: QUIET });
  return {
    /** Closing it fails the test if the page threw, broke its content policy or asked another origin for anything. */
    async visit(link, { issuer, signIn, ...options } = {}) {
      const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, locale: "en-US", ...options });
      const [page, faults, { origin }] = [await context.newPage(), [], new URL(link)];
      context.on("weberror", (error) => faults.push(error.error().stack));
      // A refused call is logged too, and is the page's to handle.
      context.on(
        "console",
        (line) => line.type() === "error" && !/^Failed to load/.test(line.text()) && faults.push(line.text()),
      );
      const known = [origin, issuer && new URL(issuer).origin];
      context.on("request", (request) => known.includes(new URL(request.url()).origin) || faults.push(request.url()));
      page.setDefaultTimeout(60_000);
      await page.goto(link, { waitUntil: "commit" });
      await signIn?.(page);
      await page.getByRole("main").waitFor();
      return {
        page,
        async [Symbol.asyncDispose]() {
          await context.close();
          assert.deepEqual(faults, []);
        },
      };
    },
    [Symbol.asyncDispose]: () => browser.close(),
  };
}

/** Short ways to find things as a person does: by role and by words. */
export function partsOf(page) {
  const role = (kind) => (name, within = page) => within.getByRole(kind, { name, exact: typeof name === "string" });
  const [button, link, heading, region] = ["button", "link", "heading", "region"].map(role);
  return {
    ...{ button, link, heading, region },
    dialog: page.getByRole("dialog"),
    sees: (text, within = page) => within.getByText(text).first().waitFor(),
    /** Waits until this person is the one under review. */
    reviewing: (name) => heading(name, region("Person")).waitFor(),
    queued: () => region("Queue").locator("li b").allTextContents(),
    press: (key) => page.keyboard.press(key),
    /** Gives files to the button that asks for them. */
    async choose(words, files) {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(words).click()]);
      await chooser.setFiles(files);
    },
    async saved(trigger) {
      const [download] = await Promise.all([page.waitForEvent("download"), trigger.click()]);
      return await Deno.readTextFile(await download.path());
    },
  };
}

/** Tries `check` until it passes, as the page catches up with the server in its own time. */
export async function soon(check) {
  for (const end = Date.now() + 30_000;; await new Promise((resolve) => setTimeout(resolve, 50))) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}
