import assert from "node:assert/strict";
import { join } from "node:path";
import { makePdf } from "../support/files.ts";
import { engineer, nurse, NURSE_ADVERT } from "../support/people.ts";
import { startTalent } from "../support/talent.ts";

const filesOf = (list) => list.map(({ file }) => file);

Deno.test("files are listed, read, searched and processed in a batch, and nothing is stored", async () => {
  await using talent = await startTalent();
  await talent.drop("a.pdf", makePdf(nurse("Ada Abara")));
  await talent.drop("sub folder/é.txt", engineer("Bram Bellini", { work: "Ran k8s." }));
  await talent.drop("empty.txt", "");
  await talent.drop("server.key", "secret");

  const listed = await talent.call("list_resumes");
  assert.deepEqual([filesOf(listed.files), filesOf(listed.skipped)], [["a.pdf", "empty.txt", "sub folder/é.txt"], [
    "server.key",
  ]]);
  assert.equal(
    (await talent.call("read_resume", { filePath: join(talent.resumes, "a.pdf") })).profile.name,
    "Ada Abara",
  );
  const { contents } = await talent.client.readResource({ uri: `resume://${encodeURI("sub folder/é.txt")}` });
  assert.match(contents[0].text, /Bram Bellini/);

  const { matches, unreadable } = await talent.call("search_resumes", { query: "kubernetes" });
  assert.deepEqual([filesOf(matches), filesOf(unreadable)], [["sub folder/é.txt"], ["empty.txt", "server.key"]]);
  assert.match(matches[0].snippet, /Ran k8s/);

  const batch = await talent.call("batch_process", { files: ["empty.txt", "a.pdf", "gone.pdf", "server.key"] });
  assert.deepEqual([batch.processed, batch.succeeded, batch.failed], [4, 1, 3]);
  assert.deepEqual(batch.results.map(({ error }) => error), [
    "EXTRACTION_FAILED",
    undefined,
    "RESUME_NOT_FOUND",
    "UNSUPPORTED_FILE_TYPE",
  ]);
  assert.equal((await talent.call("search_candidates")).totalMatches, 0);
});

Deno.test("each kind of failure has its code", async () => {
  await using talent = await startTalent({ env: { ALLOWED_EXTENSIONS: "TXT" } });
  await talent.drop("empty.txt", "");
  await talent.drop("a.pdf", makePdf(nurse("Ada Abara")));
  const code = async (name, args, client = talent) => (await client.attempt(name, args)).code;
  assert.equal(await code("list_resumes", { directory: "nowhere" }), -32001);
  assert.equal(await code("read_resume", { filePath: "gone.txt" }), -32002);
  assert.equal(await code("read_resume", { filePath: "a.pdf" }), -32003);
  assert.equal(await code("read_resume", { filePath: "empty.txt" }), -32004);
  assert.equal(await code("read_resume", {}), -32005);

  const unset = await talent.connect({ env: { RESUME_DIRECTORY: "" } });
  for (
    const [name, args] of [["read_resume", { filePath: join(talent.resumes, "empty.txt") }], ["import_candidates", {
      files: ["a"],
    }]]
  ) {
    const { error, message } = await unset.attempt(name, args);
    assert.ok(error === "DIRECTORY_NOT_FOUND" && message.includes("RESUME_DIRECTORY"));
  }
});

Deno.test("no path, `..` or link leads out of the resume folder", async () => {
  await using talent = await startTalent();
  const { job: { id: jobId } } = await talent.call("save_job", { text: NURSE_ADVERT });
  const outside = join(talent.home, "resumes-private");
  await Deno.mkdir(outside);
  await Deno.writeTextFile(join(outside, "cv.txt"), nurse("Secret Person"));
  await Deno.symlink(outside, join(talent.resumes, "door"));
  await Deno.symlink(join(outside, "cv.txt"), join(talent.resumes, "link.txt"));
  await Deno.symlink(talent.resumes, join(talent.resumes, "loop"));

  const results = [];
  for (
    const path of [
      "../resumes-private/cv.txt",
      join(outside, "cv.txt"),
      "door/cv.txt",
      "door/none.txt",
      "link.txt",
      "a\0.txt",
    ]
  ) {
    const refusals = [
      await talent.attempt("read_resume", { filePath: path }),
      await talent.attempt("import_candidates", { path }),
      await talent.attempt("save_match_result", { candidateFile: path, jobId }),
      await talent.attempt("send_match_notification", { candidateFile: path, jobId }),
      (await talent.call("import_candidates", { files: [path] })).results[0],
      (await talent.call("batch_process", { files: [path] })).results[0],
    ];
    for (const { message } of refusals) assert.match(message, /outside/, path);
    await assert.rejects(talent.client.readResource({ uri: `resume://${encodeURIComponent(path)}` }));
    results.push(refusals);
  }
  for (
    const [name, args] of [["list_resumes"], ["watch_directory"], ["batch_process"], ["search_resumes", {
      query: "nurse",
    }]]
  ) {
    results.push(await talent.call(name, args));
    assert.match((await talent.attempt(name, { ...args, directory: "door" })).message, /outside/);
  }
  results.push(await talent.call("import_candidates", { path: "." }));
  assert.ok(!JSON.stringify(results).includes("Secret") && !JSON.stringify(results).includes(talent.home));
});

Deno.test("no link leads out of the results folder", async () => {
  await using talent = await startTalent();
  const { job: { id: jobId } } = await talent.call("save_job", { text: NURSE_ADVERT });
  const [candidateId] = await talent.importTexts([nurse("Ada Abara")], { jobId });
  const victim = join(talent.home, "victim.txt");
  await Deno.writeTextFile(victim, "untouched\n");
  await Deno.mkdir(talent.results);
  for (const name of ["match_results.jsonl", "notifications.log", `shortlist-${jobId}.csv`]) {
    await Deno.symlink(victim, join(talent.results, name));
  }

  assert.equal((await talent.attempt("save_match_result", { candidateId, jobId })).error, "RESULTS_NOT_WRITABLE");
  assert.equal(
    (await talent.call("send_match_notification", { candidateId, jobId })).record.deliveries[0].status,
    "pending",
  );
  await talent.call("export_shortlist", { jobId, format: "csv" });
  assert.equal(await Deno.readTextFile(victim), "untouched\n");
});

Deno.test("a long resume comes in pages that join up to its text", async () => {
  await using talent = await startTalent();
  const text = nurse("Ada Abara", { more: Array.from({ length: 4000 }, (_, i) => `Line ${i} of "notes".`).join("\n") });
  await talent.drop("long.txt", text);
  const pages = await talent.pages("read_resume", { filePath: "long.txt" });
  assert.ok(pages.length > 2 && pages.every((page) => JSON.stringify(page).length <= 40_000));
  assert.equal(pages.map((page) => page.text).join(""), text);
});

Deno.test("a saved result has the server's own total, with the caller's score beside it, and makes the file seen", async () => {
  await using talent = await startTalent();
  const { job: { id: jobId } } = await talent.call("save_job", { text: NURSE_ADVERT });
  await talent.drop("cv.txt", engineer("Ada Abara"));
  await talent.drop("empty.txt", "");
  const newFiles = async () => filesOf((await talent.call("watch_directory", { jobId })).newFiles);
  await talent.call("import_candidates", { files: ["cv.txt"], jobId });
  assert.deepEqual(await newFiles(), ["cv.txt", "empty.txt"]);

  const { record } = await talent.call("save_match_result", {
    candidateFile: "cv.txt",
    jobId,
    score: 99,
    gaps: ["None"],
  });
  assert.ok(record.total < 40);
  assert.deepEqual(record.opinion, { score: 99, gaps: ["None"] });
  assert.equal((await talent.attempt("save_match_result", { candidateFile: "empty.txt", jobId })).code, -32004);
  assert.deepEqual(await newFiles(), []);
  assert.equal(
    (await talent.call("send_match_notification", { candidateFile: "cv.txt", jobId })).record.total,
    record.total,
  );
});
