import assert from "node:assert/strict";
import * as fc from "fast-check";
import stringWidth from "string-width";
import { escaped } from "../../src/hosts/cli/match-output.ts";
import { Screen } from "../../src/hosts/cli/match-screen.ts";

const awkward = [
  "\x1b[2J",
  "\x1b]0;title\x07",
  "\x9b31m",
  "\r",
  "\n",
  "\t",
  "\u202e",
  "山田 太郎",
  "👩‍⚕️",
  "e\u0301",
  "x".repeat(90),
  " ",
  "Ada",
];
const text = fc.array(fc.constantFrom(...awkward), { maxLength: 8 }).map((pieces) => pieces.join(""));
const texts = fc.array(text, { maxLength: 4 });
const entry = fc.record({
  name: text,
  file: text,
  total: fc.integer({ min: 0, max: 100 }),
  met: texts,
  partial: texts,
  missing: texts,
  warnings: texts,
  opinion: fc.record({ by: text, summary: text, gaps: texts }),
});
const outcome = fc.record({
  job: fc.record({ title: text, requirements: fc.constant([]) }),
  entries: fc.array(entry, { maxLength: 3 }).map((entries) =>
    entries.map((each, i) => ({ ...each, rank: i + 9, candidateId: `c${i}` }))
  ),
  unreadable: fc.array(fc.record({ file: text, message: text }), { maxLength: 2 }),
  scored: fc.array(fc.record({ candidateId: fc.constantFrom("c0", "c9"), file: text, total: fc.constant(5) })),
}).map((fields) => ({ ...fields, totalMatches: 40, newFiles: 1, notified: 0 }));

Deno.test("whatever the names hold, each line fits the width and has no control character", async () => {
  await fc.assert(
    fc.property(outcome, fc.integer({ min: 24, max: 120 }), (shown, width) => {
      const screen = new Screen({ width, hasColour: false });
      const page = `${screen.shortlist(shown, { detailed: 2 })}\n${
        screen.update(shown, { time: "09:00:00", before: [] })
      }`;
      for (const line of page.split("\n")) {
        assert.ok(stringWidth(line) <= width, line);
        assert.doesNotMatch(line, /[\p{Cc}\u202e]/u);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

Deno.test("JSON holds no control character either, and reads back unchanged", () => {
  const json = escaped(JSON.stringify(awkward));
  assert.doesNotMatch(json, /[\p{Cc}\u202e]/u);
  assert.deepEqual(JSON.parse(json), awkward);
});
