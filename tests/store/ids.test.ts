import assert from "node:assert/strict";
import { idFor, serialOf } from "../../src/features/shared/ids.ts";

Deno.test("stored ids never change, and no two serial numbers share one", () => {
  assert.deepEqual([idFor("cand", 1), idFor("job", 1)], ["cand_f3eydh", "job_jmbx4h"]);
  assert.equal(new Set(Array.from({ length: 200_000 }, (_, serial) => idFor("cand", serial))).size, 200_000);
});

Deno.test("an id gives back its serial number", () => {
  for (const serial of [1, 2, 31, 200_000, 2 ** 30 - 1]) assert.equal(serialOf("cand", idFor("cand", serial)), serial);
});
