import assert from "node:assert/strict";
import * as fc from "fast-check";
import { visibleCopy } from "../../src/toolkit/visible.ts";

Deno.test("a copy of plain values is what a trip through JSON gives", async () => {
  const key = fc.oneof(fc.string(), fc.constantFrom("__proto__", "toJSON", "constructor"));
  const values = fc.anything({ key, withDate: true, withNullPrototype: true, withSet: true });
  await fc.assert(
    fc.property(fc.array(values), (value) => assert.deepEqual(visibleCopy(value), JSON.parse(JSON.stringify(value)))),
    { seed: 20261225, numRuns: 300 },
  );
});

Deno.test("keys and nested strings lose their hidden characters", () => {
  assert.deepEqual(visibleCopy({ "a\u200Bb": [{ c: "d\u001Be" }] }), { ab: [{ c: "de" }] });
});
