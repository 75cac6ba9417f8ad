import assert from "node:assert/strict";
import { join } from "node:path";
import { SCOPES } from "../../src/features/shared/scopes.ts";
import { nurse, NURSE_ADVERT } from "../support/people.ts";
import { startTalent } from "../support/talent.ts";

async function withFolder(files) {
  const talent = await startTalent();
  const { job: { id: jobId } } = await talent.call("save_job", { text: NURSE_ADVERT });
  for (const [name, content] of Object.entries(files)) await talent.drop(name, content);
  await talent.call("import_candidates", { path: ".", jobId });
  const page = async () => await Deno.readTextFile((await talent.call("export_shortlist", { jobId })).path);
  return { ...talent, jobId, page };
}

Deno.test("our own exports are no resumes, whatever they are called", async () => {
  await using talent = await withFolder({ "ada.txt": nurse("Ada Abara") });
  const { jobId } = talent;
  for (const format of ["html", "csv", "xlsx"]) {
    for (const blind of [false, true]) {
      await talent.drop(
        `cv ${blind}.${format}`,
        await Deno.readFile((await talent.call("export_shortlist", { jobId, format, blind })).path),
      );
    }
  }
  await talent.drop("ranking.json", JSON.stringify(await talent.call("rank_candidates", { jobId }), null, 2));
  const { results } = await talent.call("import_candidates", { path: ".", jobId });
  assert.deepEqual(results.map(({ status, error }) => error ?? status), ["duplicate", ...Array(7).fill("OWN_EXPORT")]);
  assert.deepEqual((await talent.call("watch_directory", { jobId })).unreadable, []);
  assert.doesNotMatch(await talent.page(), /cv true/);
});

Deno.test("the page names files as they are now: not those that are gone, and renamed ones by their new names", async () => {
  await using talent = await withFolder({
    "ada.txt": nurse("Ada Abara"),
    "gone.pdf": "%PDF-1 a",
    "mended.pdf": "%PDF-1 b",
    "moved.pdf": "%PDF-1 c",
  });
  const [{ jobId }, at] = [talent, (name) => join(talent.resumes, name)];
  await talent.call("import_candidates", { documents: [{ filename: "upload.pdf", text: "%PDF-1 d" }], jobId });
  await Deno.remove(at("gone.pdf"));
  await talent.drop("mended.pdf", nurse("Bram Bellini"));
  await Deno.rename(at("moved.pdf"), at("scan.pdf"));
  await Deno.rename(at("ada.txt"), at("abara.txt"));
  const { renamedFiles } = await talent.call("watch_directory", { jobId });
  await talent.call("import_candidates", { files: renamedFiles, jobId });
  assert.deepEqual([...new Set((await talent.page()).match(/\b\w+\.(?:pdf|txt)\b/g))].sort(), [
    "abara.txt",
    "scan.pdf",
    "upload.pdf",
  ]);
});

Deno.test("polling a folder in which nothing happens adds no audit rows", async () => {
  await using talent = await withFolder({ "ada.txt": nurse("Ada Abara"), "cut.pdf": "%PDF-1" });
  const polls = async () =>
    (await talent.call("list_audit_events")).events.filter(({ tool }) => tool === "watch_directory").length;
  for (let i = 0; i < 3; i++) await talent.call("watch_directory", { jobId: talent.jobId });
  assert.equal(await polls(), 1);
  await talent.drop("bram.txt", nurse("Bram Bellini"));
  await talent.call("watch_directory", { jobId: talent.jobId });
  assert.equal(await polls(), 2);
});

Deno.test("a caller who may only write learns no name from the folder", async () => {
  await using talent = await withFolder({
    "Ada Abara.txt": nurse("Ada Abara"),
    "Bram Bellini.wps": "?",
    "Cleo Castell.csv": "Name\nCleo Castell",
  });
  const writer = await talent.connect({ scopes: [SCOPES.writeCandidates] });
  for (const dryRun of [true, false]) {
    const result = await writer.call("import_candidates", { path: ".", dryRun });
    assert.deepEqual([result.results.length, /Abara|Bellini|Castell/.test(JSON.stringify(result))], [3, false]);
  }
});
