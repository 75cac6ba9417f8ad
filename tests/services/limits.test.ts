/** Every limit, through one real server. Past the cap on memory it would die, and the client gives up after a minute. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { pdfBomb, withBomb } from "../support/bombs.ts";
import { KEY, startStdioServer, tempFolder } from "../support/faults.ts";
import { makeDocx, makeOdt, makePdf, makeXlsx, makeZip, utf8, WORD_NAMESPACES } from "../support/files.ts";
import { eventually } from "../support/http-client.ts";
import { nurse } from "../support/people.ts";
import { findProgram } from "../support/programs.ts";

const MB = 1024 * 1024;
/** Of writable memory, whether touched or only set aside, for the server and for each of its children. */
const MEMORY_CAP = 2048 * MB;

const BODY = { part: "word/document.xml", start: `<w:document ${WORD_NAMESPACES}><w:body>`, filler: " " };
const SHEET = { part: "xl/worksheets/sheet1.xml", start: "<worksheet><sheetData>", filler: " " };
const PICTURE = {
  picture: { width: 200, height: 200, pixels: Uint8Array.from({ length: 40_000 }, (_, at) => at % 251) },
};
const LIED = /100 MB|damaged/;

/** A name, what makes the content, what the refusal says, and a size to which the file is stretched with a hole. */
const FILES = [
  ["over 25 MB.pdf", () => makePdf("Ada"), /25 MB/, 25 * MB + 1],
  ["a huge.pdf", () => makePdf("Ada"), /25 MB/, 3000 * MB],
  ["201 pages.pdf", () => makePdf(Array(201).fill([])), /200 pages/],
  ["11 scanned pages.pdf", () => makePdf(Array(11).fill([PICTURE])), /10 pages/],
  ["3 GB of nothing.pdf", () => pdfBomb(" "), /limit of/],
  ["3 GB of drawing.pdf", () => pdfBomb("0 0 1 1 re f\n"), /limit of/],
  ["3 GB.docx", () => withBomb(makeDocx("Ada"), BODY), /100 MB/],
  ["3 GB, said to be small.docx", () => withBomb(makeDocx("Ada"), { ...BODY, declared: 5000 }), LIED],
  ["3 GB.odt", () => withBomb(makeOdt(""), { part: "content.xml" }), /100 MB/],
  ["3 GB.xlsx", () => withBomb(makeXlsx([["Name"]]), SHEET), /limit of/],
  ["3 GB.zip", () => withBomb(makeZip({}), { part: "a.txt" }), /25 MB/],
  ["3 GB, said to be small.zip", () => withBomb(makeZip({}), { part: "a.txt", declared: 5000 }), /25 MB|damaged/],
  ["over 2 GB.zip", () => makeZip({ "a.txt": "Ada" }), /2 GB/, 2048 * MB + 1],
  ["20,001 files.zip", () => makeZip(Object.fromEntries(Array(20_001).keys().map((n) => [`${n}.txt`, "a"]))), /20,000/],
  ["one endless line.txt", () => utf8("a".repeat(24 * MB)), /1,000,000 characters/],
  ["one endless paragraph.docx", () => makeDocx("a".repeat(20 * MB)), /1,000,000 characters/],
  ["one endless cell.csv", () => utf8(`Name,Notes\nAda Alder,${"a".repeat(24 * MB)}`), /1,000,000 characters/],
  ["200,001 rows.csv", () => utf8(`Name,Email\n${"Ada,ada@example.com\n".repeat(200_001)}`), /200,000 rows/],
  ["deep.docx", () => makeDocx({ xml: "<w:sdt>".repeat(1_000_000) }), /nested/],
  ["deep.html", () => utf8("<div>".repeat(1_000_000)), /nested/],
  ["deep.rtf", () => utf8(`{\\rtf1${"{".repeat(1_000_000)}`), /nested/],
  ["deep.json", () => utf8(`{"basics":{"name":${"[".repeat(400_000)}${"]".repeat(400_000)}}}`), /nested|empty/],
];

const document = (text) => ({ filename: "a.txt", text });
const CALLS = [
  ["101 documents", "import_candidates", () => ({ documents: Array(101).fill(document("Ada")) }), /100/],
  ["10,001 ids", "bulk_score_shortlist", () => ({ jobId: "a", candidateIds: Array(10_001).fill("a") }), /10,?000/],
  ["an endless advert", "save_job", () => ({ text: "Nurse ".repeat(4 * MB) }), /1,000,000 characters/],
  ["an endless text", "extract_skills", () => ({ text: "Excel ".repeat(5 * MB) }), /\d{3}/],
  ["an endless query", "search_candidates", () => ({ query: "a ".repeat(5 * MB) }), /2,?000/],
  ["a deep query", "search_candidates", () => ({ query: "(".repeat(1000) }), /12 levels/],
  ["a deep list, sent as text", "search_candidates", () => ({ tags: "[".repeat(MB) + "]".repeat(MB) }), /tags/],
  ["an endless handle", "search_jobs", () => ({ pageHandle: "a".repeat(30 * MB) }), /andle/],
];

Deno.test("past a limit comes a refusal that names it, and the server lives on", async (t) => {
  await using folder = await tempFolder();
  const inbox = join(folder.path, "inbox");
  await Deno.mkdir(inbox);
  await using server = await startStdioServer({ ...KEY, TALENT_DATA_DIR: folder.path, RESUME_DIRECTORY: inbox }, {
    under: [findProgram("prlimit"), `--data=${MEMORY_CAP}`],
  });
  const step = (name, work) =>
    t.step(name, async () => {
      await work().catch((cause) => Promise.reject(new Error(`${cause.message}\n${server.log()}`, { cause })));
      const resume = {
        filename: "a.pdf",
        base64: Buffer.from(makePdf(nurse("Ada Alder", { work: name }))).toString("base64"),
      };
      assert.equal((await server.call("import_candidates", { documents: [resume] })).counts.failed, 0);
    });

  for (const [name, make, message, size] of FILES) {
    await step(name, async () => {
      await Deno.writeFile(join(inbox, name), make());
      if (size) await Deno.truncate(join(inbox, name), size);
      let answer = await server.attempt("import_candidates", { files: [name] });
      const { taskId } = answer;
      if (taskId) answer = await eventually(async () => (await server.call("get_task", { taskId })).result);
      assert.deepEqual(answer.results?.map(({ status }) => status), ["failed"], answer.message);
      assert.match(answer.results[0].message, message);
    });
  }

  for (const [name, tool, make, message] of CALLS) {
    await step(name, async () => {
      const answer = await server.attempt(tool, make());
      assert.match(answer.error, /INVALID|EXTRACTION_FAILED/);
      assert.match(answer.message, message);
    });
  }

  await step("a request over 40 MB", async () => {
    await assert.rejects(server.call("import_candidates", { documents: [document("a".repeat(41 * MB))] }), /40 MB/);
  });
  assert.equal(server.log(), "");
});
