import assert from "node:assert/strict";
import { dayOrderOf, readDay } from "../../src/domain/sheet/dates.ts";

Deno.test("a day is read however it is spelled", () => {
  const spellings = [
    "2026-04-21",
    "2026-04-21T09:30:00Z",
    "2026/4/21",
    "20260421",
    "2026年4月21日",
    "4/21/2026",
    "4/21/26 9:30 AM",
    "21/04/2026",
    "21.04.2026",
    "21-Apr-26",
    "April 21, 2026",
    "Tuesday, 21st April 2026",
    "21 avril 2026",
    "46133",
  ];
  for (const cell of spellings) assert.equal(readDay(cell), "2026-04-21", cell);
});

Deno.test("a date that could be two is read only when its column or the caller says which", () => {
  assert.equal(readDay("03/04/2026"), undefined);
  assert.equal(readDay("1/1/2026"), "2026-01-01");
  assert.equal(readDay("03/04/2026", dayOrderOf(["03/04/2026", "25/04/2026"])), "2026-04-03");
  assert.equal(readDay("03/04/2026", dayOrderOf(["03/04/2026", "04/25/2026"])), "2026-03-04");
  for (const cell of ["2026-02-30", "soon", "31/31/2026"]) assert.equal(readDay(cell), undefined, cell);
});

Deno.test("a year that nobody applied in is no date, and an hour is no year", () => {
  for (const cell of ["5 Jan 20265", "5 Jan 202", "1900-01-01", "1970-01-01", "Jan 5 10:30"]) {
    assert.equal(readDay(cell), undefined, cell);
  }
  assert.equal(readDay("Mon Jan 5 10:30:00 2026"), "2026-01-05");
});
