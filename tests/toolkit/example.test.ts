import assert from "node:assert/strict";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { bodyOf, REVISION, YES } from "../support/http-client.ts";

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

Deno.test("the example in the docs refuses without its scope, and with it asks and then writes", async () => {
  const directory = await Deno.makeTempDir();
  const program = join(directory, "hotel.ts");
  await Deno.writeTextFile(
    program,
    /```ts\r?\n(.*?)```/s.exec(await Deno.readTextFile(inRepository("docs/toolkit.md")))[1],
  );
  const questions = [];
  const cancelTwice = async (scope) => {
    const client = new Client({ name: "test-client", version: "1.0.0" }, {
      capabilities: { elicitation: { form: {} } },
      versionNegotiation: { mode: { pin: REVISION } },
    });
    client.setRequestHandler("elicitation/create", ({ params }) => (questions.push(params.message), YES));
    const args = ["run", "-A", "--config", inRepository("deno.json"), program, scope];
    await client.connect(new StdioClientTransport({ command: Deno.execPath(), args, env: Deno.env.toObject() }));
    const cancel = async () => bodyOf(await client.callTool({ name: "cancel_booking", arguments: { id: "b1" } }));
    const results = [await cancel(), await cancel()];
    await client.close();
    return results.map((result) => result.outcome ?? result.error);
  };
  assert.deepEqual(await cancelTwice("hotel.bookings.read"), ["INSUFFICIENT_SCOPE", "INSUFFICIENT_SCOPE"]);
  assert.deepEqual(await cancelTwice("hotel.bookings.cancel"), ["cancelled", "BOOKING_NOT_FOUND"]);
  assert.deepEqual(questions, ["Free room 12?"]);
  await Deno.remove(directory, { recursive: true });
});
