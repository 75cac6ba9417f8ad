import assert from "node:assert/strict";
import { createHttpApp } from "../../src/hosts/mcp/http-app.ts";
import { bearerTokens } from "../../src/hosts/mcp/authenticator.ts";
import { readSettings } from "../../src/hosts/settings.ts";
import { createTalentServer } from "../../src/hosts/wiring.ts";
import { connectOverHttp } from "../support/http-client.ts";
import { addApplicants, PUBLIC_URL, startTeam } from "../support/http-server.ts";

const TOOL = "reject_candidate";

Deno.test("a rejection needs its own, fresh, unspent confirmation", async (t) => {
  await using team = await startTeam();
  const closers = [];
  await using _ = { [Symbol.asyncDispose]: () => Promise.all(closers.map((close) => close())) };
  /** Each client has a replica to itself. */
  const connect = async ({ options, ...client }) => {
    const server = createTalentServer(readSettings(team.env), options);
    const app = createHttpApp(server, {
      authenticator: bearerTokens({ issuer: team.issuer.url, resource: PUBLIC_URL }),
    });
    const fetch = async (url, init) => await app.fetch(new Request(url, init));
    closers.push(() => server.close());
    return await connectOverHttp(PUBLIC_URL, { ...client, fetch, token: await team.token(client) });
  };

  for (const asks of [true, false]) {
    const way = asks ? "a question" : "two steps";
    const [ada, again, eve] = [await connect({ asks }), await connect({ asks }), await connect({ asks, user: "eve" })];
    const { jobId, ids } = await addApplicants(ada, 3);
    const move = (stage) => ada.call("move_candidates", { jobId, candidateIds: ids, stage });
    const rejected = async () => (await ada.call("search_candidates", { jobId, stage: "rejected" })).totalMatches;
    const args = { candidateIds: ids.slice(0, 2), jobId, reason: "The post is filled." };
    const ask = async ({ send }) => {
      const result = await send(TOOL, args);
      return result.requestState ?? result.structuredContent.confirmationHandle;
    };
    const agree = (client, state, changes = {}) =>
      asks
        ? client.answer(TOOL, { ...args, ...changes }, state)
        : client.call(TOOL, { ...args, ...changes, confirmationHandle: state });

    await t.step(`by ${way}: forged, expired, foreign, altered and outdated ones write nothing`, async () => {
      await move("new");
      const state = await ask(ada);
      const attempts = [
        await agree(ada, [...state].reverse().join("")),
        await agree(ada, await ask(await connect({ asks, options: { confirmationLifetimeMs: -1 } }))),
        await agree(eve, state),
        await agree(ada, state, { candidateIds: ids }),
        await agree(ada, state, { reason: "Too old." }),
        await move("interview").then(() => agree(ada, state)),
      ];
      assert.deepEqual(attempts.map((result) => result.error), Array(6).fill("CONFIRMATION_INVALID"));
      assert.equal(await rejected(), 0);
      const { events } = await ada.call("list_audit_events", { candidateId: ids[0], pageSize: 100 });
      const refusals = events.slice(0, events.findIndex(({ tool }) => tool === "import_candidates"));
      assert.equal(refusals.filter(({ outcome }) => outcome === "refused").length, 6);
    });

    await t.step(`by ${way}: of racing retries one writes, and a replay cannot undo a reopening`, async () => {
      const state = await ask(ada);
      const results = await Promise.all([ada, again, ada, again].map((client) => agree(client, state)));
      const outcomes = results.map((result) => result.confirmation ?? result.error).sort();
      assert.deepEqual(outcomes, [
        ...Array(3).fill("CONFIRMATION_INVALID"),
        asks ? "user_confirmed" : "client_asserted",
      ]);
      assert.equal(await rejected(), 2);
      assert.equal((await agree(ada, state)).error, "CONFIRMATION_INVALID");
      await move("interview");
      assert.equal((await agree(ada, state)).error, "CONFIRMATION_INVALID");
      assert.equal(await rejected(), 0);
    });
  }
});
