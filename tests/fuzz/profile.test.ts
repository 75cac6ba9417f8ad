import assert from "node:assert/strict";
import * as fc from "fast-check";
import { applyCorrections } from "../../src/domain/resume/corrections.ts";
import { findDates } from "../../src/domain/resume/dates.ts";
import { read, taxonomy } from "../support/resumes.ts";

const RUNS = { seed: Number(Deno.env.get("FUZZ_SEED") ?? 11), numRuns: Number(Deno.env.get("FUZZ_RUNS") ?? 300) };
const DATE = /^\d{4}(?:-(?:0[1-9]|1[0-2]))?$/;

const DATES = [
  "Mar '19 – Present",
  "01.03.2019 bis 30.11.2021",
  "2019年3月至今",
  "Jun - Aug 2019",
  "2015-19",
  "Jan 2019 –\tCook\nDec 2020",
];
const RESUMES = [
  "{2}Nora Quill, RN\nnora@example.com | (937) 555-0142 | Dayton, OH\n\nEXPERIENCE\nStaff Nurse, Elm Hospital\tMar 2019 – Present\n• Triage, wound care\n\nEDUCATION\nBSN, Moor University, 2018\n\nCertifications\nBLS (expires 2028)\n\nReferences\nPiet Claassen, piet@example.org",
  "个人简历\n姓名：林晓雨 性别：女\n电话：13800055501\n工作经历\n2019.07-至今 青禾科技有限公司 产品经理\n教育背景\n2015-2019 远山大学 本科",
  "Name\tIlse Brandt\nGeboren am 12.03.1988 in Kiel\nwww.example.com\nBerufserfahrung\nseit 04/2019\tKöchin bei Hansa GmbH\nCook 01/2010 to Current Company Name City , State",
];
const PIECES = [
  "\n",
  "\t",
  " ",
  "-",
  "–",
  "/",
  ".",
  ",",
  ":",
  "(",
  ")",
  "[",
  "*",
  "\\",
  "@",
  "•",
  "\0",
  "\ud83d",
  "İ",
  "ﬃ",
  "年",
  "13",
  "2020",
  "Present",
  "Skills\n",
];

/** A seed text with stretches cut out, repeated or replaced. */
function mutated(seeds) {
  const edit = fc.tuple(fc.nat(400), fc.nat(12), fc.option(fc.constantFrom("", ...PIECES)));
  return fc.tuple(fc.constantFrom(...seeds), fc.array(edit, { maxLength: 12 })).map(([seed, edits]) =>
    edits.reduce((text, [place, length, piece]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + (piece ?? text.slice(at, at + length).repeat(3)) + text.slice(at + length);
    }, seed)
  );
}

function assertInOrder(spans, text) {
  spans.reduce((reached, { start, end }) => (assert.ok(reached <= start && start < end && end <= text.length), end), 0);
}

Deno.test("dates from damaged text are well formed, in order and never backwards", async () => {
  await fc.assert(
    fc.property(mutated(DATES), (text) => {
      const found = findDates(text);
      assertInOrder(found, text);
      for (const { from, to = from } of found) {
        assert.match(from, DATE);
        assert.ok(to === "present" || (DATE.test(to) && from.slice(0, to.length) <= to));
      }
    }),
    RUNS,
  );
});

function assertSound(text) {
  const reading = read(text), { profile } = reading;
  assert.deepEqual(JSON.parse(JSON.stringify(reading)), reading);
  assert.deepEqual(applyCorrections(reading, {}, taxonomy), reading);
  assertInOrder(reading.personal, text);
  assert.equal(reading.roles.length, profile.roles.length);
  for (const { span } of [...reading.roles, ...reading.uses]) assertInOrder([span], text);
  for (const { period } of reading.roles) assert.ok(!period || period.from <= period.to);
  for (const { months = 0 } of profile.skills) assert.ok(months <= (profile.experienceMonths ?? 0));
  assert.ok(JSON.stringify(profile).length < 40_000);
}

Deno.test("a damaged resume gives a sound reading", () => fc.assert(fc.property(mutated(RESUMES), assertSound), RUNS));

Deno.test("a very long line, or very many, give a sound reading of bounded size", () => {
  for (const piece of ["a", " ", "1 ", "a@b.", "Cook, Alder 2019-2020\n", "Python, "]) {
    assertSound(`Nora Quill\nExperience\n${piece.repeat(100_000 / piece.length)}`);
  }
});
