import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { makeDocx, makePdf, makeZip } from "../support/files.ts";
import {
  accountant,
  ACCOUNTANT_ADVERT,
  names,
  nurse,
  NURSE_ADVERT,
  openOffice,
  startHttpServer,
} from "../support/match.ts";
import { names as inventedNames } from "../support/people.ts";

const DAMAGED_PDF = "%PDF-1.7\nnot the rest of one";

async function rulesOfNew(test, office, flags) {
  const match = (...more) => office.match([...flags, ...more]);
  const path = (name) => join(office.inbox, name);

  await test.step("the first run reads subfolders, and passes over junk and the advert", async () => {
    office.advert = path("advert.txt");
    office.drop({
      "advert.txt": NURSE_ADVERT,
      "copy of advert.txt": NURSE_ADVERT,
      "ada.pdf": makePdf(nurse("Ada Alder")),
      "agency/gus.docx": makeDocx(accountant("Gus Gorse")),
      "cut off.pdf": DAMAGED_PDF,
      "~$gus.docx": "lock",
      ".DS_Store": "finder",
      "bea.pdf.crdownload": nurse("Bea Birch"),
      "bea.pdf.part": nurse("Bea Birch"),
    });
    const { newFiles, entries, unreadable, notified } = await match();
    assert.deepEqual(entries.map(({ rank, file }) => [rank, file]), [[1, "ada.pdf"], [2, "agency/gus.docx"]]);
    assert.deepEqual(unreadable.map(({ file, error }) => [file, error]), [["cut off.pdf", "EXTRACTION_FAILED"]]);
    assert.deepEqual({ newFiles, notified }, { newFiles: 3, notified: 1 });
  });

  await test.step("a rename is not new, and an unreadable file is still reported", async () => {
    Deno.renameSync(path("ada.pdf"), path("agency/renamed.pdf"));
    const { newFiles, notified, entries, unreadable } = await match();
    assert.deepEqual([newFiles, notified, entries.length, office.saved().length], [0, 0, 2, 2]);
    assert.deepEqual(unreadable.map(({ file }) => file), ["cut off.pdf"]);
  });

  await test.step("an edit is new, an old date hides nothing, and a mended file is tried again", async () => {
    office.drop({
      "agency/gus.docx": makeDocx(`${accountant("Gus Gorse")}Triage\n`),
      "old.txt": nurse("Cy Cedar"),
      "cut off.pdf": makePdf(accountant("Hal Hazel")),
    });
    Deno.utimeSync(path("old.txt"), new Date("2001-01-01"), new Date("2001-01-01"));
    const { newFiles, notified, entries, unreadable } = await match();
    assert.deepEqual(names(entries), ["Ada Alder", "Cy Cedar", "Gus Gorse", "Hal Hazel"]);
    assert.deepEqual({ newFiles, notified, unreadable }, { newFiles: 3, notified: 1, unreadable: [] });
  });

  await test.step("a reset takes every file again, and notifies nobody twice", async () => {
    const { newFiles, notified, entries } = await match("--reset-watch");
    assert.deepEqual([newFiles, notified, entries.length, office.logged().length], [4, 0, 4, 2]);
  });

  await test.step("a changed advert rescores everyone for the same job", async () => {
    const before = await match();
    Deno.removeSync(path("copy of advert.txt"));
    office.drop({ "advert.txt": ACCOUNTANT_ADVERT });
    const { job, newFiles, notified, entries } = await match();
    assert.deepEqual([job.id, job.title], [before.job.id, "Staff Accountant"]);
    assert.deepEqual(names(entries.slice(0, 2)), ["Gus Gorse", "Hal Hazel"]);
    assert.deepEqual({ newFiles, notified }, { newFiles: 4, notified: 2 });
  });

  await test.step("a single run waits for a file that is still growing", async () => {
    const pieces = nurse("Ivy Ironwood").match(/[^]{1,4}/g);
    const grow = async () => {
      for (const piece of pieces) {
        Deno.writeTextFileSync(path("slow.txt"), piece, { append: true });
        await sleep(60);
      }
    };
    const [, { newFiles, unreadable }] = await Promise.all([grow(), match()]);
    assert.deepEqual({ newFiles, unreadable }, { newFiles: 1, unreadable: [] });
    assert.equal(office.saved().filter(({ file }) => file === "slow.txt").length, 1);
  });

  await test.step("an archive is one file, and each resume in it gets a result", async () => {
    office.drop({ "batch.zip": makeZip({ "jo.txt": nurse("Jo Juniper"), "bad.pdf": DAMAGED_PDF }) });
    const [first, second] = [await match(), await match()];
    assert.deepEqual([first.newFiles, second.newFiles], [1, 0]);
    assert.ok(names(first.entries).includes("Jo Juniper"));
    assert.deepEqual(first.unreadable.map(({ file }) => file), ["batch.zip/bad.pdf"]);
    assert.deepEqual(second.unreadable, first.unreadable);
  });
}

Deno.test("what counts as new, with the run's own tools", async (test) => {
  using office = openOffice();
  await rulesOfNew(test, office, []);
});

Deno.test("what counts as new, when the files are uploaded to an HTTP server", async (test) => {
  using office = openOffice();
  await using server = await startHttpServer(office.settings);
  await rulesOfNew(test, office, ["--server", server.url]);
});

Deno.test("an earlier resume's score sends no notification once a later one has replaced it", async () => {
  using office = openOffice({ "ada 2025.txt": nurse("Ada Alder") });
  await office.match([], { NOTIFY_SCORE_THRESHOLD: "101" });
  office.drop({ "ada 2026.txt": accountant("Ada Alder") });
  const { entries } = await office.match();
  assert.deepEqual(entries.map(({ file }) => file), ["ada 2026.txt"]);
  assert.equal((await office.match()).notified, 0);
  assert.deepEqual(office.logged(), []);
});

Deno.test("letters that sort a hundred files before their resumes still join them", async () => {
  const letter = (name) =>
    "Dear hiring manager,\n\nI am writing to apply for the post on your ward. I have enjoyed many years at the bedside, " +
    `and would be glad to join your team. Please find my resume enclosed.\n\nYours sincerely,\n${name}`;
  using office = openOffice(Object.fromEntries(
    inventedNames(60).flatMap((name) => [[`Letter ${name}.txt`, letter(name)], [`Resume ${name}.txt`, nurse(name)]]),
  ));
  const { newFiles, entries } = await office.match();
  assert.deepEqual([newFiles, names(entries)], [120, inventedNames(60).sort()]);
});
