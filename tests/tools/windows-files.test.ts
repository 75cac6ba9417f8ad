import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { nurse, NURSE_ADVERT } from "../support/people.ts";
import { startTalent } from "../support/talent.ts";

/** Makes one of Deno's functions fail as it does on Windows. */
function failing(name, message) {
  const original = Deno[name];
  Deno[name] = () => Promise.reject(new Error(message));
  return { [Symbol.dispose]: () => Deno[name] = original };
}

Deno.test("on a drive that cannot resolve paths, resumes are read and links still cannot lead outside", async () => {
  await using talent = await startTalent();
  await talent.drop("ward/ada.txt", nurse("Ada Abara"));
  await Deno.writeTextFile(join(talent.home, "private.txt"), nurse("Bea Birch"));
  await Deno.symlink(talent.home, join(talent.resumes, "outside"));
  using _ = failing("realPath", "Incorrect function. (os error 1)");
  assert.equal((await talent.call("list_resumes")).files.length, 1);
  assert.match((await talent.call("read_resume", { filePath: "ward/ada.txt" })).text, /Ada Abara/);
  assert.match((await talent.attempt("read_resume", { filePath: "outside/private.txt" })).message, /leads outside/);
});

Deno.test("an export that Excel has open is named as the cause, and no draft is left", async () => {
  await using talent = await startTalent();
  const { job: { id: jobId } } = await talent.call("save_job", { text: NURSE_ADVERT });
  await talent.importTexts([nurse("Ada Abara")], { jobId });
  await talent.call("export_shortlist", { jobId, format: "csv" });
  using _ = failing("rename", "Access is denied. (os error 5): rename 'a' -> 'b'");
  assert.match((await talent.attempt("export_shortlist", { jobId, format: "csv" })).message, /open in another program/);
  assert.equal(readdirSync(talent.results).length, 1);
});
