import assert from "node:assert/strict";
import { giveWay } from "../../src/app/give-way.ts";

Deno.test("work that keeps giving way lets a socket be served, and goes on in the order of waiting", async () => {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  using _client = await Deno.connect({ hostname: "127.0.0.1", port: listener.addr.port });
  let isServed = false;
  const served = listener.accept().then((socket) => (isServed = true, socket.close()));
  for (let turns = 0; !isServed && turns < 100_000; turns++) await giveWay();
  assert.ok(isServed);
  await served;

  const order = [];
  await Promise.all([1, 2, 3].map((piece) => giveWay().then(() => order.push(piece))));
  assert.deepEqual(order, [1, 2, 3]);
});
