import assert from "node:assert/strict";
import { makeDocx, makePdf, makeXlsx } from "../support/files.ts";
import { engineer, nurse, NURSE_ADVERT } from "../support/people.ts";
import { startTalent } from "../support/talent.ts";

Deno.test("a vacancy goes from advert, spreadsheet and folder to a hire, a rejection, an export and an erasure", async () => {
  await using talent = await startTalent({
    answer: () => ({ action: "accept", content: { confirm: true, reason: "Post filled" } }),
  });
  const { call } = talent;
  const { job: { id: jobId } } = await call("save_job", { text: NURSE_ADVERT });
  await talent.drop(
    "board.xlsx",
    makeXlsx([
      ["First Name", "Last Name", "Email", "Source", "Title"],
      ["Ada", "Abara", "ada.abara@example.com", "Job board", ""],
      ["Dara", "Dorsey", "dara@example.com", "Job board", "Cashier"],
    ]),
  );
  await talent.drop(
    "cvs/1.pdf",
    makePdf(nurse("Ada Abara", { work: "Intensive care, ventilator management and wound care." })),
  );
  await talent.drop("cvs/2.docx", makeDocx(nurse("Bram Bellini", { work: "Ward rounds." })));
  await talent.drop("cvs/3.txt", engineer("Cleo Castell"));

  assert.equal((await call("import_candidates", { path: "board.xlsx", jobId })).counts.imported, 2);
  const { counts } = await call("import_candidates", { path: "cvs", jobId, source: "E-mail" });
  assert.deepEqual([counts.imported, counts.updated], [2, 1]);

  const { entries } = await call("rank_candidates", { jobId });
  assert.deepEqual(entries.slice(0, 2).map(({ name }) => name), ["Ada Abara", "Bram Bellini"]);
  const [ada, bram, ...others] = entries.map(({ candidateId }) => candidateId);
  for (const stage of ["screening", "interview", "offer", "hired"]) {
    await call("move_candidates", { jobId, candidateIds: [ada], stage });
  }

  const rejection = await call("reject_candidate", { jobId, candidateIds: [bram, ...others] });
  assert.deepEqual([rejection.outcome, rejection.confirmation, talent.questions.length], [
    "rejected",
    "user_confirmed",
    1,
  ]);
  assert.equal((await call("move_candidates", { jobId, candidateIds: [bram], stage: "screening" })).reopened, 1);
  const { candidate: { applications: [{ history }] } } = await call("get_candidate", { candidateId: bram });
  assert.deepEqual(history.map(({ stage, note }) => note ?? stage), ["new", "Post filled", "screening"]);
  assert.equal((await call("get_pipeline", { jobId })).counts.notTold, 2);

  const { path } = await call("export_shortlist", { jobId, format: "csv", top: 2 });
  assert.match(await Deno.readTextFile(path), /Ada Abara.*Bram Bellini/s);
  assert.match((await call("export_candidate", { candidateId: bram })).text, /Ward rounds/);
  assert.equal((await call("erase_candidate", { candidateId: bram, reason: "He asked" })).outcome, "erased");
  await assert.rejects(Deno.stat(path), Deno.errors.NotFound);
  assert.equal((await call("save_job", { jobId, status: "closed" })).job.status, "closed");

  const { rows } = await call("get_report", { kind: "sources", jobId });
  assert.deepEqual(rows.map(({ source, applicants, hired }) => [source, applicants, hired]), [["Job board", 2, 1], [
    "E-mail",
    1,
    0,
  ]]);
  const events = (await talent.pages("list_audit_events")).flatMap((page) => page.events);
  assert.deepEqual(events.filter(({ confirmation }) => confirmation).map(({ outcome }) => outcome), [
    "erased",
    "rejected",
  ]);
  assert.doesNotMatch(JSON.stringify(events), /Abara|Bellini|\.pdf|Post filled|He asked/);
});
