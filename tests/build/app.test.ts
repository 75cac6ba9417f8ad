import { join } from "node:path";
import { startApp, startBrowser } from "../support/app.ts";
import { install, newUser, scratchFolder } from "../support/shipped.ts";
import { workVacancy } from "../web/vacancy.ts";

Deno.test("a recruiter works a vacancy in the installed app", async (t) => {
  await using root = await scratchFolder();
  const env = { ...await newUser(join(root.path, "home")), TALENT_DATA_DIR: join(root.path, "data") };
  await using app = await startApp({ command: [await install(root.path)], env });
  await using browser = await startBrowser();
  await using tab = await browser.visit(app.link);
  await workVacancy(t, tab.page);
});
