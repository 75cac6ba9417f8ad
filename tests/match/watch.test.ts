import assert from "node:assert/strict";
import { join } from "node:path";
import { accountant, ACCOUNTANT_ADVERT, names, nurse, openOffice, startHttpServer } from "../support/match.ts";
import { invoking } from "../support/talent.ts";
import { eventually } from "../support/http-client.ts";

Deno.test("a watch scores what arrives, follows the advert, and outlasts a folder that is away", async () => {
  using office = openOffice({ "gus.txt": accountant("Gus Gorse") });
  await using run = office.watch(["--report", join(office.inbox, "shortlist.html")]);
  const pass = (number) => run.until(() => run.passes()[number - 1]);
  assert.deepEqual(names((await pass(1)).entries), ["Gus Gorse"]);

  office.drop({ "ada.txt": nurse("Ada Alder") });
  const second = await pass(2);
  assert.deepEqual([second.newFiles, second.notified, second.entries[0].name], [1, 1, "Ada Alder"]);
  assert.match(Deno.readTextFileSync(join(office.inbox, "shortlist.html")), /Ada Alder/);

  Deno.writeTextFileSync(office.advert, ACCOUNTANT_ADVERT);
  const third = await pass(3);
  assert.deepEqual([third.job.id, third.newFiles, third.entries[0].name], [second.job.id, 2, "Gus Gorse"]);

  const away = join(office.root, "away");
  Deno.renameSync(office.inbox, away);
  await run.until(() => run.stderr.includes("DIRECTORY_NOT_FOUND"));
  Deno.writeTextFileSync(join(away, "hal.txt"), accountant("Hal Hazel"));
  Deno.renameSync(away, office.inbox);
  await run.until(() => run.passes().at(-1).entries.length === 3);

  const { code, stderr } = await run.stop("SIGINT");
  assert.equal(code, 0);
  assert.equal(stderr.match(/DIRECTORY_NOT_FOUND/g).length, 1);
  assert.equal(office.saved().length, 5);
});

Deno.test("a watch outlasts a server that restarts", async () => {
  using office = openOffice({ "ada.txt": nurse("Ada Alder") });
  await using first = await startHttpServer(office.settings);
  await using run = office.watch(["--server", first.url]);
  await run.until(() => run.passes().length === 1);

  await first.stop("SIGKILL");
  office.drop({ "bea.txt": nurse("Bea Birch") });
  await run.until(() => run.stderr.includes("SERVER_UNAVAILABLE"));
  await using _second = await startHttpServer(office.settings, { port: first.port });
  await run.until(() => run.passes().at(-1).entries.length === 2);
  assert.deepEqual(names(office.saved()), ["Ada Alder", "Bea Birch"]);
  assert.equal(office.logged().length, 2);
});

Deno.test("under a watch, someone who is out leaves the report, and closing the job ends the run", async () => {
  using office = openOffice({ "ada.txt": nurse("Ada Alder"), "bea.txt": nurse("Bea Birch") });
  const report = join(office.root, "shortlist.html");
  await using run = office.watch(["--report", report]);
  const { job: { id: jobId }, entries } = await run.until(() => run.passes()[0]);
  await using colleague = invoking({ env: office.settings });
  await colleague.call("erase_candidate", { candidateId: entries[0].candidateId, reason: "Asked" });
  await eventually(() => !Deno.readTextFileSync(report).includes(entries[0].name));

  await colleague.call("save_job", { jobId, status: "closed" });
  for (const { code, stderr } of [await run.ended(), await office.start().ended()]) {
    assert.deepEqual([code, /To reopen.*JOB_CLOSED/.test(stderr)], [1, true], stderr);
  }
});
