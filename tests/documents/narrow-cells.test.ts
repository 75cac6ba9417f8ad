import assert from "node:assert/strict";
import { inReadingOrder } from "../../src/documents/layout/reading-order.ts";
import type { Word } from "../../src/documents/layout/word.ts";

/** Words half as wide a letter as they are high, with typed spaces of `gap` times their size. */
function cell(text: string, { x = 50, y = 100, size = 10, gap = 0.25 } = {}): Word[] {
  return text.split(" ").map((word, index) => {
    const left = x, right = left + word.length * size / 2;
    x = right + gap * size;
    return { text: word, left, right, baseline: y, size, bold: false, space: index ? "typed" : "none" };
  });
}

const linesOf = (...cells: Word[][]) =>
  inReadingOrder([{ words: cells.flat(), height: 800 }]).map(({ text }) => text).filter(Boolean);

Deno.test("cells that nearly touch are parted where another row shows the edge", () => {
  const lines = linesOf(
    cell("Head of Sales"),
    cell("Alder and Sons", { x: 114 }),
    cell("Cook to be", { y: 130 }),
    cell("Birch Bay Inn", { x: 114, y: 130 }),
  );
  assert.deepEqual(lines, ["Head of Sales\tAlder and Sons", "Cook to be\tBirch Bay Inn"]);
});

Deno.test("a widely justified title or name is one cell", () => {
  assert.deepEqual(linesOf(cell("Deputy Ward Manager", { gap: 1.6 })), ["Deputy Ward Manager"]);
  assert.deepEqual(linesOf(cell("Ana Reyes", { size: 24, gap: 3 })), ["Ana Reyes"]);
});

Deno.test("a cell that breaks off after a month or a conjunction goes on below", () => {
  const lines = linesOf(
    cell("September"),
    cell("2021", { y: 112 }),
    cell("Health and", { x: 200 }),
    cell("Safety Officer", { x: 200, y: 112 }),
    cell("Alder", { x: 450 }),
  );
  assert.deepEqual(lines, ["September 2021\tHealth and Safety Officer\tAlder"]);
});

Deno.test("dates in a margin stay with their entries when they have slipped by a line", () => {
  const jobs = ["Buyer", "Clerk", "Cook", "Porter"],
    dates = ["03.20 – 01.22", "03.17 – 01.20", "03.15 – 01.17", "03.12 – 01.15"];
  const lines = linesOf(
    ...dates.map((text, at) => cell(text, { y: 112 + at * 60 })),
    ...jobs.map((text, at) => cell(text, { x: 200, y: 100 + at * 60 })),
  );
  assert.deepEqual(lines, jobs.flatMap((job, at) => [job, dates[at]]));
});
