import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { emailOf, names, nurse, NURSE_ADVERT } from "../support/people.ts";
import { ACCEPT, invoking, startTalent } from "../support/talent.ts";

const tomorrow = () => new Date(Date.now() + 86_400_000).toISOString().slice(0, 10);
const ADA = nurse("Ada Abara");
const erase = (talent, candidateId) => talent.call("erase_candidate", { candidateId, reason: "Asked" });
const upload = async (talent, text, more = {}) =>
  (await talent.call("import_candidates", {
    documents: [{ filename: text.startsWith("Name,") ? "a.csv" : "a.txt", text }],
    ...more,
  })).results[0];
const stored = async ({ database }, table) => JSON.stringify(await database.db.selectFrom(table).selectAll().execute());

Deno.test("an erased person stays out of changed files and rows, until one is dated later or she is readmitted", async () => {
  await using talent = await startTalent({ answer: ACCEPT });
  const [ada] = await talent.importTexts([ADA, nurse("Bram Bellini", { contact: "desk@agency.example" })]);
  await erase(talent, ada);
  const row = (day) => `Name,Email,Applied\nA. Abara,${emailOf("Ada Abara").toUpperCase()},${day}\n`;
  for (const text of [ADA, `${ADA} `, row("2020-01-01"), row("")]) {
    assert.equal((await upload(talent, text)).error, "PREVIOUSLY_ERASED");
  }
  assert.equal((await upload(talent, nurse("Ada Abara", { contact: "namesake@example.com" }))).status, "imported");
  const { candidateId } = await upload(talent, row(tomorrow()));
  await erase(talent, candidateId);
  assert.ok((await upload(talent, ADA, { readmit: true })).candidateId);
  assert.equal((await upload(talent, `${ADA}\nWound care`)).status, "updated");
});

Deno.test("a watch reads an erased person's changed file once, and her name leaves the unreadable files", async () => {
  await using talent = await startTalent({ answer: ACCEPT });
  const { job: { id: jobId } } = await talent.call("save_job", { text: NURSE_ADVERT });
  const files = {
    "1.txt": ADA,
    "2.txt": nurse("Bram Bellini"),
    "AbaraAda_scan.pdf": "%PDF-1.4 cut",
    "ada-abara.wps": "?",
    "Nevada Abarat.pdf": "%PDF-1.5 cut",
  };
  for (const [name, content] of Object.entries(files)) await talent.drop(name, content);
  const { results } = await talent.call("import_candidates", { path: ".", jobId });
  const { name } = await talent.call("export_shortlist", { jobId });
  const [twin] = await talent.importTexts([nurse("Ada Abara", { contact: "other@example.com" })]);
  await erase(talent, results.find(({ file }) => file === "1.txt").candidateId);
  assert.ok([name, twin].every((word) => talent.questions.at(-1).message.includes(word)));

  await talent.drop("1.txt", `${ADA}\n`);
  await talent.call("import_candidates", { path: ".", jobId });
  const { newFiles, unreadable } = await talent.call("watch_directory", { jobId });
  assert.deepEqual([newFiles.map(({ file }) => file), unreadable.map(({ file }) => file)], [["2.txt"], [
    "Nevada Abarat.pdf",
  ]]);
  const page = await Deno.readTextFile((await talent.call("export_shortlist", { jobId })).path);
  assert.doesNotMatch(page + await stored(talent, "match_results"), /AbaraAda|ada-abara/);
});

Deno.test("erased people stay out after the signing key has been replaced", async () => {
  const [old, next] = ["the first key, of 32 bytes or so.", "the second key, of 32 bytes or so"].map(btoa);
  await using talent = await startTalent({ answer: ACCEPT, env: { TALENT_HANDLE_SIGNING_KEY: old } });
  await erase(talent, (await talent.importTexts([ADA]))[0]);
  await (await talent.connect({ env: { TALENT_HANDLE_SIGNING_KEY: `${next},${old}` } })).call("search_jobs");
  const later = await talent.connect({ env: { TALENT_HANDLE_SIGNING_KEY: next } });
  assert.equal((await upload(later, `${ADA} `)).error, "PREVIOUSLY_ERASED");
});

Deno.test("an erasure lets a colleague's import go on, and takes her out of its arguments and its result", async () => {
  await using talent = await startTalent({ answer: ACCEPT });
  const documents = names(100).map((name) => ({ filename: `${name}.txt`, text: nurse(name) }));
  const sheet = `Name,Email\n${
    Array.from({ length: 3000 }, (_, i) => `Row Person${i},row${i}@example.com`).join("\n")
  }`;
  await using colleague = invoking(talent, { id: "local:colleague" });
  const importing = colleague.call("import_candidates", {
    documents: [...documents.slice(0, 99), { filename: "rows.csv", text: sheet }],
  });
  const first = () =>
    talent.database.db.selectFrom("candidates").select("id").where("name", "=", "Ada Abara").executeTakeFirst();
  while (!await first()) await new Promise((resolve) => setTimeout(resolve, 5));
  await erase(talent, (await first()).id);
  const waiting = await stored(talent, "task_arguments");
  assert.deepEqual([waiting.includes("Bram Abara"), waiting.includes("Ada Abara")], [true, false]);

  let result = await importing;
  for (const { taskId } = result; taskId && !result.counts;) {
    result = (await colleague.call("get_task", { taskId })).result ?? result;
  }
  assert.deepEqual([result.counts.imported, result.skippedAsErased, JSON.stringify(result).includes("Ada Abara")], [
    3098,
    1,
    false,
  ]);
});

Deno.test("an erasure deletes what an interrupted backup left, and leaves a nameless notice beside the backup", async () => {
  await using talent = await startTalent({ answer: ACCEPT });
  const [ada] = await talent.importTexts([ADA]);
  await using operator = invoking(talent);
  const [file, draft] = [join(talent.home, "monday"), join(talent.home, `.monday.${crypto.randomUUID()}.part`)];
  await operator.call("backup", { file });
  await Deno.copyFile(file, draft);
  await erase(talent, ada);
  assert.equal(existsSync(draft), false);
  assert.doesNotMatch(await Deno.readTextFile(`${file}.erasures.jsonl`), /abara|example/i);
});
