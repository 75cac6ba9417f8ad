import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import * as fc from "fast-check";
import { findColumns } from "../../src/domain/sheet/columns.ts";
import { readDay } from "../../src/domain/sheet/dates.ts";
import { readRow } from "../../src/domain/sheet/row.ts";
import { assertSound, KEY } from "../support/faults.ts";
import { fuzzing, mutated } from "../support/fuzz.ts";
import { NURSE_ADVERT } from "../support/people.ts";
import { startTalent } from "../support/talent.ts";

const HEADINGS = "Name,Email,Phone,Location,Current Title,Company,Skills,Tags,Stage,Date,Profile URL,Gender,Notes";
const ROW =
  "Ada Alder,ada@example.com,'+1 303 555 0142,Denver,Nurse,Alder Group,ACLS; triage,night,Interview,1/13/2026," +
  "https://example.com/in/ada,female,Can start in May";
const SAMPLES = [
  `${HEADINGS}\n${ROW}\n`,
  'Report\nFirst Name;Last Name;E-mail;Source\nZoë;O\'Neil;zoe@example.com;"A ""fair"""\n',
];
const MARKS = [...",;\t\n\r\"'=@/-0 \0", "__proto__", "constructor", ",,,", "\ufeff", "\ud800", "99999", "Name,"];

async function importer() {
  const talent = await startTalent({ env: KEY });
  const jobId = (await talent.call("save_job", { text: NURSE_ADVERT })).job.id;
  async function check(text) {
    const base64 = Buffer.from(text).toString("base64");
    const { results } = await talent.call("import_candidates", { documents: [{ filename: "a.csv", base64 }], jobId });
    for (const { status, candidateId, error, message } of results) {
      if (status !== "failed") await talent.call("score_candidate_fit", { candidateId, jobId });
      else assert.match(error, /^(?:EXTRACTION_FAILED|UNSUPPORTED_FILE_TYPE)$/, message);
    }
  }
  return { ...talent, check };
}

Deno.test("each row of a mutated sheet is imported or refused, and the database stays sound", async () => {
  await using talent = await importer();
  await fc.assert(fc.asyncProperty(mutated(SAMPLES, MARKS), talent.check), fuzzing(60));
  await assertSound(talent.database);
});

Deno.test("a cell too long for an index, in any column, fails no import", async () => {
  await using talent = await importer();
  const noise = createHash("shake256", { outputLength: 6000 }).update("noise").digest("base64").replace(/[^a-z]/g, "");
  const cells = ROW.split(",");
  for (const [i, cell] of cells.entries()) {
    for (const long of [noise + noise.toUpperCase() + cell, `${cell}${noise}${[...noise].reverse().join("")}`]) {
      await talent.check(`${HEADINGS}\n${cells.with(i, long)}`);
    }
  }
});

Deno.test("a mutated date is a day of the calendar, or nothing", () => {
  const dates = mutated(["1/13/2026", "2026-04-11", "46000", "11 Apr 2026", "2026年4月11日"], [..."0139/.- "]);
  const isSound = (cell, order) => {
    const day = readDay(cell, order);
    return day === undefined || new Date(day).toISOString().slice(0, 10) === day;
  };
  return fc.assert(fc.property(dates, fc.constantFrom(undefined, "day-first", "month-first"), isSound), fuzzing(500));
});

Deno.test("long runs of one mark in a heading or a cell are read, where quadratic time would never end", () => {
  const { columns } = findColumns([HEADINGS.split(",")]);
  for (const mark of ["a", " ", "1", "(", "a@", ";", "'", "aB", ".", "\n", "a "]) {
    const run = `a${mark.repeat(300_000 / mark.length)}!`;
    assert.equal(findColumns([["Name", run]]).columns.length, 2);
    assert.ok(readRow(columns.map(() => run), columns).text.length > 0);
    assert.equal(readDay(run), undefined);
  }
});
