import assert from "node:assert/strict";
import { Client as OlderClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { SignJWT, UnsecuredJWT } from "jose";
import { createHttpApp } from "../../src/hosts/mcp/http-app.ts";
import { bearerTokens } from "../../src/hosts/mcp/authenticator.ts";
import { ToolError } from "../../src/toolkit/mod.ts";
import { bodyOf, eventually, mcpRequest } from "../support/http-client.ts";
import { startIssuer } from "../support/issuer.ts";
import { SCOPES } from "../toolkit/library.ts";
import { openLibrary } from "../toolkit/open-library.ts";

const ORIGIN = "https://library.example.com";
const MCP = `${ORIGIN}/mcp`;
const METADATA = `${ORIGIN}/.well-known/oauth-protected-resource/mcp`;
const ADD = { name: "add_book", arguments: { id: "b3", title: "Emma" } };

/** The library behind OAuth. Requests are handed to the app, so the host name above is never looked up. */
async function guarded({ load, callsPerMinute, ...options } = {}) {
  const [issuer, library] = [await startIssuer(), await openLibrary({ load, callsPerMinute })];
  const app = createHttpApp(library.server, {
    authenticator: bearerTokens({ issuer: issuer.url, resource: MCP }),
    ...options,
  });
  return {
    app,
    issuer,
    library,
    token: (claims) => issuer.token({ aud: MCP, scope: SCOPES.join(" "), ...claims }),
    post: (token, { params = { name: "echo" }, method = "tools/call", headers, url = MCP } = {}) =>
      app.fetch(mcpRequest(url, { method, params, token, headers })),
    async [Symbol.asyncDispose]() {
      await app.stop();
      await library[Symbol.asyncDispose]();
      await issuer[Symbol.asyncDispose]();
    },
  };
}

Deno.test("a request without a token is led to the issuer, and leaves no audit row", async () => {
  await using host = await guarded();
  const response = await host.post(undefined, { params: ADD });
  assert.equal(response.status, 401);
  assert.equal(response.headers.get("www-authenticate"), `Bearer resource_metadata="${METADATA}"`);
  const metadata = await (await host.app.fetch(new Request(METADATA))).json();
  assert.deepEqual([metadata.resource, metadata.authorization_servers], [MCP, [host.issuer.url]]);
  assert.deepEqual(metadata.scopes_supported.sort(), SCOPES.toSorted());
  assert.deepEqual(await host.library.events(), []);
});

Deno.test("a token must have the issuer's signature, this audience, a subject, and time left", async () => {
  await using host = await guarded();
  await using stranger = await startIssuer();
  const now = Math.floor(Date.now() / 1000);
  const claims = { iss: host.issuer.url, aud: MCP, sub: "ada", exp: now + 600, scope: "books.read" };
  const tokens = [
    "not-a-token",
    new UnsecuredJWT(claims).encode(),
    await new SignJWT(claims).setProtectedHeader({ alg: "HS256", kid: "key-0" }).sign(new Uint8Array(32)),
    await stranger.token(claims),
    ...await Promise.all(
      [{ iss: stranger.url }, { aud: ORIGIN }, { aud: undefined }, { exp: now - 1 }, { exp: undefined }]
        .concat([{ nbf: now + 600 }, { sub: undefined }, { sub: "" }]).map(host.token),
    ),
  ];
  for (const token of tokens) {
    const response = await host.post(token);
    assert.equal(response.status, 401);
    assert.match(response.headers.get("www-authenticate"), /^Bearer error="invalid_token", .*resource_metadata="/);
  }
  for (const scp of [["books.read"], "openid books.read"]) {
    assert.equal((await host.post(await host.token({ scope: undefined, scp, aud: ["account", MCP] }))).status, 200);
  }
});

Deno.test("a token that was accepted is refused once it expires, and its stream ends", async () => {
  await using host = await guarded();
  await host.post(await host.token());
  const token = await host.token({ exp: Date.now() / 1000 + 2 });
  const params = { notifications: { resourceSubscriptions: ["library://books/b1"] } };
  const stream = await host.post(token, { method: "subscriptions/listen", params });
  assert.match(await stream.text(), /acknowledged/);
  await eventually(async () => (await host.post(token)).status === 401, { ms: 5000 });
  assert.equal(host.library.app.watchers.size, 0);
});

Deno.test("a missing scope is a 403 that names it, audited under the user and the client", async () => {
  await using host = await guarded();
  const token = await host.token({ scope: "books.discard members.read" });
  const fines = { name: "read_member", arguments: { memberId: "m1", includeFines: true } };
  for (const params of [ADD, fines]) {
    const response = await host.post(token, { params });
    assert.equal(response.status, 403);
    const challenge =
      `Bearer error="insufficient_scope", scope="books.write members.read books.discard", resource_metadata="${METADATA}"`;
    assert.equal(response.headers.get("www-authenticate"), challenge);
  }
  const batch = [{ name: "read_member", arguments: { memberId: "m1" } }, ADD]
    .map((params, id) => ({ jsonrpc: "2.0", id, method: "tools/call", params }));
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  // A 403 would make the client send the whole batch again, the calls that were done too.
  const accept = { Accept: "application/json, text/event-stream" };
  const request = new Request(MCP, { method: "POST", headers: { ...headers, ...accept }, body: JSON.stringify(batch) });
  assert.equal((await (await host.app.fetch(request)).text()).match(/INSUFFICIENT_SCOPE/g).length, 1);
  const events = (await host.library.events()).filter(({ outcome }) => outcome !== "ok").map((
    { actor, client, outcome },
  ) => [actor, client, outcome]);
  assert.deepEqual(events, Array(3).fill([`${host.issuer.url}#ada`, "test-client", "refused"]));
});

Deno.test("while the issuer is away nobody new gets in; its return and a new key need no restart", async () => {
  await using host = await guarded();
  const token = await host.token();
  host.issuer.down = true;
  const response = await host.post(token);
  assert.deepEqual([response.status, response.headers.get("retry-after")], [503, "5"]);
  assert.match((await response.json()).error_description, /issuer/);
  host.issuer.down = false;
  assert.equal((await host.post(token)).status, 200);

  await host.issuer.rotate();
  host.issuer.down = true;
  assert.deepEqual([(await host.post(await host.token())).status, (await host.post(token)).status], [503, 200]);
  host.issuer.down = false;
  assert.equal((await host.post(await host.token())).status, 200);
});

Deno.test("Host and Origin are checked without their ports, and the health routes are spared", async () => {
  await using host = await guarded({ allowedHosts: ["Inside"], allowedOrigins: ["https://desk.example.com"] });
  const token = await host.token();
  const status = async (headers) => (await host.post(token, { headers })).status;
  const allowed = [{ Host: "library.example.com:8443" }, { Host: "inside:5000" }, { Origin: ORIGIN }];
  for (const headers of allowed) assert.equal(await status(headers), 200);
  const others = [{ Host: "other.example.com" }, { Origin: "https://other.example.com" }, { Origin: "null" }];
  for (const headers of others) assert.equal(await status(headers), 403);
  const fromPage = await host.post(token, { headers: { Origin: "https://desk.example.com" } });
  assert.equal(fromPage.headers.get("access-control-allow-origin"), "https://desk.example.com");
  for (const path of ["healthz", "readyz"]) {
    assert.equal((await host.app.fetch(new Request(`http://other.example.com/${path}`))).status, 200);
  }
});

Deno.test("without its database the server is alive but not ready, and still refuses", async () => {
  await using host = await guarded({ load: () => Promise.reject(new ToolError("DATABASE_NOT_MIGRATED", "Migrate.")) });
  const [alive, ready] = await Promise.all(
    ["healthz", "readyz"].map((path) => host.app.fetch(new Request(`${ORIGIN}/${path}`))),
  );
  assert.deepEqual([alive.status, ready.status, (await ready.json()).reason], [200, 503, "DATABASE_NOT_MIGRATED"]);
  assert.equal((await host.post(await host.token({ scope: "" }))).status, 403);
});

Deno.test("each user has a rate limit, whichever token they bring", async () => {
  await using host = await guarded({ callsPerMinute: 2 });
  const responses = [];
  for (const sub of ["ada", "ada", "ada", "eve"]) responses.push(await host.post(await host.token({ sub })));
  assert.deepEqual(responses.map((response) => response.status), [200, 200, 429, 200]);
  assert.match(responses[2].headers.get("retry-after"), /^[1-9]\d*$/);
});

Deno.test("a body that is too large or not JSON is refused, and one of several megabytes is not", async () => {
  await using host = await guarded();
  const token = await host.token();
  const echo = (megabytes) =>
    host.post(token, { params: { name: "echo", arguments: { text: "x".repeat(megabytes * 2 ** 20) } } });
  assert.equal((await echo(6)).status, 200);
  const tooLarge = await echo(41);
  assert.equal(tooLarge.status, 413);
  assert.match((await tooLarge.json()).error_description, /40 MB/);
  const broken = new Request(mcpRequest(MCP, { method: "tools/list", token }), { body: "{" });
  assert.equal((await host.app.fetch(broken)).status, 400);
});

Deno.test("an argument that is mirrored in a header must agree with it", async () => {
  await using host = await guarded();
  const token = await host.token();
  const params = { name: "search_books", arguments: { query: "M", branch: "north" } };
  const status = async (branch) => (await host.post(token, { params, headers: { "Mcp-Param-Branch": branch } })).status;
  assert.deepEqual([await status("north"), await status("south")], [200, 400]);
});

Deno.test("the 1.x client is served too", async () => {
  await using host = await guarded();
  const client = new OlderClient({ name: "older", version: "1.0.0" });
  const requestInit = { headers: { Authorization: `Bearer ${await host.token()}` } };
  const fetch = async (url, init) => await host.app.fetch(new Request(url, init));
  await client.connect(new StreamableHTTPClientTransport(new URL(MCP), { fetch, requestInit }));
  await client.listTools();
  const asked = await client.callTool({ name: "discard_book", arguments: { bookId: "b1" } });
  assert.equal(bodyOf(asked).outcome, "confirmation_required");
  await client.close();
});

Deno.test("a stop gives a waiting caller its task's id, frees the lease, and turns new requests away", async () => {
  await using host = await guarded();
  const token = await host.token();
  const [reached, freed] = [Promise.withResolvers(), Promise.withResolvers()];
  host.library.app.beforeShelf = () => (reached.resolve(), freed.promise);
  const waiting = host.post(token, { params: { name: "take_stock", arguments: { shelves: 1 } } });
  await reached.promise;
  await host.app.stop();
  const [task] = await host.library.rows("tasks");
  assert.deepEqual([bodyOf((await (await waiting).json()).result).taskId, task.lease], [task.id, null]);
  assert.equal((await host.post(token)).status, 503);
  freed.resolve();
});
