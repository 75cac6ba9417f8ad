import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually, mcpRequest } from "../support/http-client.ts";
import { PUBLIC_URL, startTeam } from "../support/http-server.ts";
import { startIssuer } from "../support/issuer.ts";

Deno.test("while the issuer is away under load, no stranger gets in, and its return needs no restart", async () => {
  await using team = await startTeam();
  const warm = await team.replica();
  const known = await team.token();
  await using impostor = await startIssuer();
  const forged = await impostor.token({ iss: team.issuer.url, aud: PUBLIC_URL, scope: "talent.jobs.read" });
  const statusOf = async ({ url }, token) => {
    const response = await fetch(mcpRequest(url, { method: "tools/call", params: { name: "search_jobs" }, token }));
    await response.text();
    return response.status;
  };
  assert.equal(await statusOf(warm, known), 200);

  team.issuer.down = true;
  const cold = await team.replica();
  const lanes = [[warm, known], [warm, forged], [cold, known], [cold, forged]].map(([server, token]) => ({
    statuses: [],
    send: () => statusOf(server, token),
  }));
  let isLoading = true;
  const load = Promise.all([...lanes, ...lanes].map(async ({ statuses, send }) => {
    for (; isLoading; await sleep(10)) statuses.push(await send());
  }));
  const seen = () => lanes.map(({ statuses }) => [...new Set(statuses)].sort());
  try {
    await eventually(() => lanes.every(({ statuses }) => statuses.length >= 50));
    assert.deepEqual(seen(), [[200], [401], [503], [503]]);
    team.issuer.down = false;
    await eventually(() => lanes[2].statuses.includes(200) && lanes[3].statuses.includes(401));
  } finally {
    isLoading = false;
    await load;
  }
  assert.deepEqual(seen(), [[200], [401], [200, 503], [401, 503]]);
});
