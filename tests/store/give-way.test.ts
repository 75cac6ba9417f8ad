import assert from "node:assert/strict";
import { giveWay } from "../../src/features/shared/batches.ts";

const IDLE = { isAnswering: () => false };

Deno.test("work that keeps giving way lets a socket be served, and goes on in the order of waiting", async () => {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  using _client = await Deno.connect({ hostname: "127.0.0.1", port: listener.addr.port });
  let isServed = false;
  const served = listener.accept().then((socket) => (isServed = true, socket.close()));
  for (let turns = 0; !isServed && turns < 100_000; turns++) await giveWay(IDLE);
  assert.ok(isServed);
  await served;

  const order = [];
  await Promise.all([1, 2, 3].map((piece) => giveWay(IDLE).then(() => order.push(piece))));
  assert.deepEqual(order, [1, 2, 3]);
});

Deno.test("it waits for a query that is under way, and not for ever", async () => {
  let asked = 0;
  await giveWay({ isAnswering: () => ++asked < 2 });
  assert.equal(asked, 2);
  await giveWay({ isAnswering: () => true });
});
