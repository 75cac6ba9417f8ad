import assert from "node:assert/strict";
import { join } from "node:path";
import { partsOf, startApp, startBrowser } from "../../support/app.ts";
import { makePdf, makePicture } from "../../support/files.ts";
import { NURSE_ADVERT } from "../../support/people.ts";
import { findProgram, runProgram } from "../../support/programs.ts";
import { startTalent } from "../../support/talent.ts";

const typed = (page) =>
  Array.from({ length: 20 }, (_, i) => ({ text: `Page ${page}, paper ${i} on the care of patients`, y: 70 + 14 * i }));

Deno.test("a late scanned page prints unseen, and a page that prints only its text says so", async () => {
  await using talent = await startTalent();
  const jobId = (await talent.call("save_job", { text: NURSE_ADVERT })).job.id;
  const scan = [{ picture: await makePicture("Certificate in wound care") }, { text: "Scanned copy", y: 770 }];
  const pdf = makePdf([...Array.from({ length: 11 }, (_, i) => typed(i + 1)), scan]);
  const documents = [{ filename: "long.pdf", base64: Buffer.from(pdf).toString("base64") }];
  const [{ candidateId }] = (await talent.call("import_candidates", { jobId, documents })).results;
  await using app = await startApp({ env: talent.env });
  await using browser = await startBrowser();
  await using tab = await browser.visit(app.link);
  const { page } = tab, path = join(talent.home, "person.pdf");
  await page.goto(`${app.origin}/#/jobs/${jobId}/review?person=${candidateId}`);
  await partsOf(page).sees("Scanned copy");
  await page.locator(".pdf-pages > :last-child[data-drawn]").waitFor();
  await page.pdf({ path, preferCSSPageSize: true });

  const sheets = (await runProgram(findProgram("pdftotext"), { args: [path, "-"] })).split("\f").slice(0, -1);
  const isCut = sheets.slice(-12).map((text) => /pictures are left out/.test(text));
  assert.deepEqual(isCut, [...Array(8).fill(false), true, true, true, false]);
  assert.match(sheets.at(-2), /Page 11, paper 19/);
  const pictures = await runProgram(findProgram("pdfimages"), { args: ["-list", "-f", String(sheets.length), path] });
  assert.match(pictures, /^\s*\d+\s+\d+ image/m);
});
