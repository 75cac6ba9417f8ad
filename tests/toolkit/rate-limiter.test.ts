import assert from "node:assert/strict";
import { RateLimiter } from "../../src/toolkit/mod.ts";

Deno.test("each caller gets a minute's calls at once, and then more as time passes", () => {
  let now = 1000;
  const limiter = new RateLimiter(7, { now: () => now });
  assert.deepEqual(Array.from({ length: 9 }, () => limiter.take("ada")), [0, 0, 0, 0, 0, 0, 0, 9, 9]);
  assert.equal(limiter.take("eve"), 0);
  now += 9000;
  assert.deepEqual([limiter.take("ada"), limiter.take("ada")], [0, 9]);
  now += 3_600_000;
  assert.deepEqual([limiter.take("ada", 7), limiter.take("ada")], [0, 9], "idle time is not saved up");
  assert.equal(new RateLimiter(0).take("ada", 1e6), 0);
});
