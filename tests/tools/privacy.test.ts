import assert from "node:assert/strict";
import { join } from "node:path";
import { sql } from "kysely";
import { AuditTrail } from "../../src/toolkit/audit/trail.ts";
import { generatedKey } from "../../src/hosts/data-folder.ts";
import { makeZip } from "../support/files.ts";
import { HER_RESUME, placesWithMark, withHerEverywhere } from "../support/marked-person.ts";
import { NURSE_ADVERT } from "../support/people.ts";
import { ACCEPT, startTalent } from "../support/talent.ts";

Deno.test("export_candidate gives everything held on a person, and nothing of anyone else", async () => {
  await using talent = await withHerEverywhere();
  const pages = await talent.pages("export_candidate", { candidateId: talent.candidateId });
  const all = JSON.stringify(pages);
  for (
    const held of [
      "Quillfeathershire",
      "yq@quillfeather",
      "quillfeatherish",
      "Quillfeathering",
      "rang",
      "is strong",
      "moved away",
      "reject_candidate",
    ]
  ) {
    assert.ok(all.includes(held), held);
  }
  assert.ok(!talent.others.some((id) => all.includes(id)) && !all.includes("Zed Other"));
  const { contents: [{ blob }] } = await talent.client.readResource({ uri: pages[0].originals[0].uri });
  assert.equal(atob(blob), HER_RESUME);
});

Deno.test("an erasure leaves no byte of the person, and everyone else and the audit trail whole", async () => {
  await using talent = await withHerEverywhere();
  const { candidateId, jobId, env, database } = talent;
  if (database.kind === "sqlite") {
    await Deno.mkdir(join(env.TALENT_DATA_DIR, "backups"));
    await sql`vacuum into ${join(env.TALENT_DATA_DIR, "backups", "before.db")}`.execute(database.db);
  }
  assert.ok((await placesWithMark(talent)).length >= 5);

  const erased = await talent.call("erase_candidate", { candidateId, reason: "Quillfeather asked for it" });
  assert.deepEqual([erased.outcome, erased.confirmation], ["erased", "user_confirmed"]);
  assert.match(erased.notReached.join(), /resume folder.*backups.*shared/);
  assert.deepEqual(await placesWithMark(talent), []);

  assert.equal((await talent.call("rank_candidates", { jobId, pool: "all" })).totalMatches, 41);
  assert.equal((await talent.call("search_candidates", { query: "ventilator" })).totalMatches, 40);
  for (const log of ["match_results.jsonl", "notifications.log"]) {
    assert.match(await Deno.readTextFile(join(talent.results, log)), /^[^\n]*Ada Abara[^\n]*\n$/);
  }
  assert.ok((await new AuditTrail(database, [await generatedKey(env.TALENT_DATA_DIR)]).verify()).intact);
  const { events } = await talent.call("list_audit_events", { candidateId });
  assert.deepEqual([events[0].tool, events[0].outcome], ["erase_candidate", "erased"]);
});

Deno.test("the folder does not bring an erased person back, until she is readmitted", async () => {
  await using talent = await withHerEverywhere();
  const { candidateId, jobId } = talent;
  await talent.call("erase_candidate", { candidateId, reason: "Asked" });
  const { newFiles } = await talent.call("watch_directory", { jobId, includeSeen: true });
  assert.deepEqual(newFiles.map(({ file }) => file), ["export.csv"]);
  assert.equal((await talent.call("import_candidates", { path: ".", jobId })).skippedAsErased, 2);
  assert.deepEqual(await placesWithMark(talent), []);

  await talent.drop("again.txt", `${HER_RESUME}\nLanguages\nWelsh`);
  const { results: [again] } = await talent.call("import_candidates", { path: "again.txt", jobId, readmit: true });
  assert.ok(again.status === "imported" && again.candidateId !== candidateId);
});

Deno.test("a later export of the same application does not bring an erased person back", async () => {
  await using talent = await startTalent({ answer: ACCEPT });
  const exported = (status, date) => {
    const text = `Name,Email,Status,Date\nYsolde Quillfeather,yq@example.com,${status},${date}\n`;
    return talent.call("import_candidates", { documents: [{ filename: "export.csv", text }] });
  };
  const { results: [{ candidateId }] } = await exported("Awaiting Review", "1/13/2026");
  await talent.call("erase_candidate", { candidateId, reason: "Asked" });
  const later = await exported("Rejected", "2026-01-13");
  assert.deepEqual([later.skippedAsErased, later.results], [1, []]);
});

Deno.test("a legal hold blocks erasure, also one that is set while the question is open", async () => {
  const hold = (legalHold) => talent.call("update_candidate", { candidateId, legalHold });
  await using talent = await startTalent({ answer: () => hold(true).then(ACCEPT) });
  const [candidateId] = await talent.importTexts([HER_RESUME]);
  const erase = (client = talent) => client.attempt("erase_candidate", { candidateId, reason: "Asked" });
  assert.equal((await erase()).error, "CONFIRMATION_INVALID");
  assert.equal((await erase()).error, "LEGAL_HOLD");
  await hold(false);
  assert.equal((await erase(await talent.connect({ answer: undefined }))).error, "CONFIRMATION_UNAVAILABLE");
  assert.equal((await talent.call("get_candidate", { candidateId })).candidate.name, "Ysolde Quillfeather");
});

Deno.test("an erasure without the results folder says so, and the next start with it finishes the work", async () => {
  await using talent = await withHerEverywhere();
  const terminal = await talent.connect({ env: { RESULTS_DIRECTORY: undefined } });
  const { notReached } = await terminal.call("erase_candidate", { candidateId: talent.candidateId, reason: "Asked" });
  assert.match(notReached.join(), /RESULTS_DIRECTORY/);
  await (await talent.connect()).call("search_jobs");
  assert.deepEqual(await placesWithMark(talent), []);
});

Deno.test("an archive that held only the erased person leaves no name, and is not new again", async () => {
  await using talent = await startTalent({ answer: ACCEPT });
  const { job: { id: jobId } } = await talent.call("save_job", { text: NURSE_ADVERT });
  await Deno.mkdir(talent.results);
  await talent.drop("Quillfeather.zip", makeZip({ "cv.txt": HER_RESUME, "licence.pdf": "%PDF-1.7 cut short" }));
  const { results } = await talent.call("import_candidates", { path: ".", jobId });
  await talent.call("erase_candidate", {
    candidateId: results.find((each) => each.candidateId).candidateId,
    reason: "Asked",
  });
  assert.deepEqual(await placesWithMark(talent), []);
  assert.deepEqual((await talent.call("watch_directory", { jobId })).newFiles, []);
});

Deno.test("once an erased person has applied with the same file again, the folder's copy counts too", async () => {
  await using talent = await startTalent({ answer: ACCEPT });
  const [erased] = await talent.importTexts([HER_RESUME]);
  await talent.call("erase_candidate", { candidateId: erased, reason: "Asked" });
  const [candidateId] = await talent.importTexts([HER_RESUME], { readmit: true });
  await talent.drop("cv.txt", HER_RESUME);
  const { results } = await talent.call("import_candidates", { path: "." });
  assert.deepEqual(results, [{ file: "cv.txt", status: "duplicate", candidateId }]);
});

Deno.test("wherever a result repeats a sheet's words, the field is marked untrusted", async () => {
  await using talent = await startTalent();
  const documents = [{ filename: "a.csv", text: "Name,Tags,Obey me\nAda Abara,obey me,x\n" }];
  assert.ok((await talent.call("import_candidates", { documents })).untrusted.includes("sheets"));
  assert.ok((await talent.call("search_candidates")).untrusted.includes("candidates[].tags"));
});
