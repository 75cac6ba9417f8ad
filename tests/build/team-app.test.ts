import assert from "node:assert/strict";
import { join } from "node:path";
import { partsOf, soon, startBrowser } from "../support/app.ts";
import { startKeycloak } from "../support/keycloak.ts";
import { startPostgres } from "../support/postgres-server.ts";
import { answers, freePort, runProgram, startService } from "../support/programs.ts";
import { install, newUser, scratchFolder } from "../support/shipped.ts";
import { workVacancy } from "../web/vacancy.ts";

const signInAs = (name) => async (page) => {
  await page.locator("#username").fill(name);
  await page.locator("#password").fill(name);
  await page.keyboard.press("Enter");
  await partsOf(page).button("Sign out").waitFor();
};

Deno.test("a team works a vacancy in the installed app, behind Keycloak and on Postgres", async (t) => {
  const port = freePort(), origin = `http://127.0.0.1:${port}`;
  await using root = await scratchFolder();
  const program = await install(root.path);
  await using keycloak = await startKeycloak(`${origin}/mcp`);
  await using postgres = await startPostgres();
  const env = {
    ...await newUser(join(root.path, "home")),
    TALENT_DATABASE_URL: postgres.url,
    TALENT_AUTH_ISSUER: keycloak.issuer,
    TALENT_PUBLIC_URL: `${origin}/mcp`,
    TALENT_HANDLE_SIGNING_KEY: btoa("k".repeat(32)),
    TALENT_WEB_CLIENT_ID: "talent-mcp-web",
  };
  await runProgram(program, { args: ["migrate"], env });
  await using _server = await startService(program, {
    args: ["--http", "--port", String(port)],
    env,
    isReady: () => answers(`${origin}/readyz`),
  });
  await using browser = await startBrowser();
  await using tab = await browser.visit(`${origin}/app`, { issuer: keycloak.issuer, signIn: signInAs("recruiter") });
  const { page } = tab, { button, link, reviewing } = partsOf(page);
  await workVacancy(t, page);

  await t.step("Keycloak renews her token", async () => {
    const stored = () => page.evaluate("JSON.parse(Object.values(sessionStorage)[0]).access_token");
    const before = await stored();
    await page.evaluate(`for (const [key, user] of Object.entries(sessionStorage)) {
      sessionStorage.setItem(key, JSON.stringify({ ...JSON.parse(user), expires_at: 1 }));
    }`);
    await soon(async () => assert.notEqual(await stored(), before));
    await link("Jobs").first().click();

    await link("1 Hired").click();
    await reviewing("Ada Alder");
    await page.getByLabel("Move to").waitFor();
  });

  await t.step("she signs out of Keycloak too, and the viewer who comes next can read and cannot decide", async () => {
    const view = page.url();
    await button("Sign out").click();
    await button("Sign in").click();
    await signInAs("viewer")(page);
    await page.goto(view);
    await reviewing("Ada Alder");
    await button(/^Wound care/).waitFor();
    assert.equal(await page.getByLabel("Move to").or(button(/^(Reject|Overrule)/)).count(), 0);
  });
});
