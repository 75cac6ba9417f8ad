import { startApp, startBrowser } from "../../support/app.ts";
import { scratchFolder } from "../../support/shipped.ts";
import { workVacancy } from "../vacancy.ts";

Deno.test("a recruiter works a vacancy in the app, run from source", async (t) => {
  await using data = await scratchFolder();
  await using app = await startApp({ env: { TALENT_DATA_DIR: data.path } });
  await using browser = await startBrowser();
  await using tab = await browser.visit(app.link);
  await workVacancy(t, tab.page);
});
