import assert from "node:assert/strict";
import { SCOPES } from "../../src/features/shared/scopes.ts";
import { PUBLIC_URL, startTeam } from "../support/http-server.ts";

const post = (server, tool, { token, headers, body = "{}" } = {}) =>
  fetch(new URL(`app/api/${tool}`, server.url), {
    method: "POST",
    headers: { "Content-Type": "application/json", ...token && { Authorization: `Bearer ${token}` }, ...headers },
    body,
  });
const outcome = async (response) => [(await response).status, (await (await response).json()).error];

Deno.test("/app stands behind the guards of /mcp", async (t) => {
  await using team = await startTeam({ TALENT_WEB_CLIENT_ID: "web", TALENT_RATE_LIMIT: "30" });
  const [server, token] = [await team.replica(), await team.token()];

  await t.step("says so while the issuer is away, and then lets the page call it and nobody else", async () => {
    team.issuer.down = true;
    assert.deepEqual(await outcome(fetch(new URL("app/sign-in", server.url))), [503, "ISSUER_UNAVAILABLE"]);
    team.issuer.down = false;
    const page = await fetch(new URL("app", server.url));
    assert.match(await page.text(), /main\.js/);
    assert.ok(page.url.endsWith("/app/"));
    assert.ok(page.headers.get("content-security-policy").includes(`connect-src 'self' ${team.issuer.url};`));
  });

  await t.step("token, audience, scope, Origin and type", async () => {
    const tried = (options) => outcome(post(server, "search_jobs", options));
    assert.deepEqual(await tried({ token }), [200, undefined]);
    assert.deepEqual(await tried(), [401, "unauthorized"]);
    for (const claims of [{ aud: "web" }, { aud: PUBLIC_URL, exp: 1 }]) {
      assert.deepEqual(await tried({ token: await team.issuer.token(claims) }), [401, "invalid_token"]);
    }
    assert.deepEqual(await tried({ token: await team.token({ scopes: [SCOPES.reject] }) }), [
      403,
      "INSUFFICIENT_SCOPE",
    ]);
    assert.deepEqual(await tried({ token, headers: { Origin: "https://other.example" } }), [403, "origin_not_allowed"]);
    assert.deepEqual(await tried({ token, headers: { "Content-Type": "text/plain" } }), [
      415,
      "unsupported_media_type",
    ]);
  });

  await t.step("Host and size", async () => {
    const statusOf = async (headers) => {
      using socket = await Deno.connect({ hostname: "127.0.0.1", port: Number(new URL(server.url).port) });
      const head = ["POST /app/api/search_jobs HTTP/1.1", `Authorization: Bearer ${token}`, ...headers];
      await socket.write(new TextEncoder().encode(`${head.join("\r\n")}\r\nContent-Type: application/json\r\n\r\n`));
      const answer = new Uint8Array(12);
      await socket.read(answer);
      return new TextDecoder().decode(answer).slice(-3);
    };
    assert.equal(await statusOf(["Host: other.example", "Content-Length: 0"]), "403");
    assert.equal(await statusOf(["Host: talent.example.com", `Content-Length: ${41 * 2 ** 20}`]), "413");
  });

  await t.step("nothing local is offered or reached", async () => {
    const { tools, backupFile } = await (await post(server, "../session", { token })).json();
    assert.ok(tools.includes("list_applicants") && !backupFile);
    for (const tool of ["backup", "seed", "connect_chat_client"]) {
      assert.ok(!tools.includes(tool));
      assert.match((await outcome(post(server, tool, { token })))[1], /^TOOL_(DISABLED|NOT_FOUND)$/);
    }
  });

  await t.step("the rate limit", async () => {
    const hasty = await team.token({ user: "hasty" });
    const calls = await Promise.all(
      Array.from({ length: 40 }, () => outcome(post(server, "search_jobs", { token: hasty }))),
    );
    assert.deepEqual(new Set(calls.map(([status]) => status)), new Set([200, 429]));
  });
});

Deno.test("without its client, /app names the setting and answers no call", async () => {
  await using team = await startTeam();
  const response = await post(await team.replica(), "search_jobs", { token: await team.token() });
  assert.equal(response.status, 404);
  assert.match(await response.text(), /TALENT_WEB_CLIENT_ID/);
});
