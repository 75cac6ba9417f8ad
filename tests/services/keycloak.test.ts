import assert from "node:assert/strict";
import { Client, StreamableHTTPClientTransport, UnauthorizedError } from "@modelcontextprotocol/client";
import { decodeJwt } from "jose";
import postgres from "postgres";
import { ROOT } from "../../deploy/build/project.ts";
import { ALL_SCOPES, SCOPES } from "../../src/features/shared/scopes.ts";
import { freshPostgres } from "../support/database.ts";
import { logIn, startKeycloak } from "../support/keycloak.ts";
import { answers, freePort, startService } from "../support/programs.ts";
import { scratchFolder } from "../support/shipped.ts";

const CLIENT_ID = "talent-mcp-client";
const CALLBACK = "http://localhost:33418/callback";

/** A real MCP client that knows only the server's URL and its own id, and a user who logs in when it asks. */
async function signIn(url: URL, username: string, { asksForAll = true } = {}) {
  const kept: Record<string, unknown> = {};
  const authProvider = {
    redirectUrl: CALLBACK,
    clientMetadata: { redirect_uris: [CALLBACK], token_endpoint_auth_method: "none" },
    clientInformation: () => ({ client_id: CLIENT_ID }),
    tokens: () => kept.tokens,
    saveTokens: (tokens) => void (kept.tokens = tokens),
    codeVerifier: () => kept.verifier,
    saveCodeVerifier: (verifier) => void (kept.verifier = verifier),
    discoveryState: () => kept.discovery,
    saveDiscoveryState: (discovery) => void (kept.discovery = discovery),
    redirectToAuthorization: (page) => void (kept.page = page),
  };
  const newClient = () =>
    new Client({ name: "keycloak-test", version: "1.0.0" }, {
      capabilities: { elicitation: { form: {} } },
      versionNegotiation: { mode: "auto" },
    });
  const first = new StreamableHTTPClientTransport(url, { authProvider });
  await assert.rejects(newClient().connect(first), UnauthorizedError);
  const page = kept.page as URL;
  if (asksForAll) page.searchParams.set("scope", ALL_SCOPES.join(" "));
  await first.finishAuth((await logIn(page, { username, password: username })).searchParams);

  const client = newClient();
  client.setRequestHandler("elicitation/create", () => ({ action: "accept", content: { confirm: true } }));
  const transport = new StreamableHTTPClientTransport(url, { authProvider });
  await client.connect(transport);
  const token: string = kept.tokens.access_token;
  const claims = decodeJwt(token);
  return {
    page,
    token,
    claims,
    scopes: claims.scope.split(" ").filter((scope) => ALL_SCOPES.includes(scope)).sort(),
    /** Logs in at the page that the client last asked for. */
    async stepUp() {
      await transport.finishAuth((await logIn(kept.page, { username, password: username })).searchParams);
    },
    call: async (name: string, args = {}) => (await client.callTool({ name, arguments: args })).structuredContent,
    [Symbol.asyncDispose]: () => client.close(),
  };
}

Deno.test("from an MCP client, through Keycloak, to Postgres", async (t) => {
  const url = new URL(`http://127.0.0.1:${freePort()}/mcp`);
  await using database = await freshPostgres();
  await using folder = await scratchFolder();
  await using keycloak = await startKeycloak(url.href);
  await using _server = await startService(Deno.execPath(), {
    args: ["run", "--allow-all", "src/main.ts", "--http", "--port", url.port],
    cwd: ROOT,
    env: {
      TALENT_DATA_DIR: folder.path,
      TALENT_DATABASE_URL: database.url,
      TALENT_MIGRATE_AND_SEED: "true",
      TALENT_AUTH_ISSUER: keycloak.issuer,
      TALENT_PUBLIC_URL: url.href,
      TALENT_HANDLE_SIGNING_KEY: btoa("k".repeat(32)),
    },
    isReady: () => answers(`${url.origin}/readyz`),
  });
  const sql = postgres(database.url, { max: 1 });
  await using _sql = { [Symbol.asyncDispose]: () => sql.end() };
  const rejected = async () => [...await sql`select candidate_id from applications where stage = 'rejected'`];

  await using viewer = await signIn(url, "viewer");
  const jobId = (await viewer.call("search_jobs")).jobs[0].id;
  const { candidateId } = (await viewer.call("rank_candidates", { jobId })).entries.at(-1);
  const rejection = { candidateId, jobId, reason: "No licence" };

  await t.step("a viewer who asks for every scope gets two, and cannot reject", async () => {
    assert.ok(viewer.page.searchParams.get("scope")!.includes(SCOPES.reject));
    assert.deepEqual(viewer.scopes, [SCOPES.readCandidates, SCOPES.readJobs]);
    const response = await fetch(url, {
      method: "POST",
      headers: {
        authorization: `Bearer ${viewer.token}`,
        accept: "application/json, text/event-stream",
        "content-type": "application/json",
      },
      body: JSON.stringify({
        jsonrpc: "2.0",
        id: 1,
        method: "tools/call",
        params: { name: "reject_candidate", arguments: rejection },
      }),
    });
    assert.equal((await response.json()).error, "insufficient_scope");
    assert.equal(response.status, 403);
    await assert.rejects(viewer.call("reject_candidate", rejection));
    assert.deepEqual(await rejected(), []);
  });

  await t.step("a hiring manager reads and reviews, under their name, and can do nothing else", async () => {
    await using manager = await signIn(url, "manager");
    assert.deepEqual(manager.scopes, [SCOPES.readCandidates, SCOPES.readJobs, SCOPES.writeReviews]);
    const { review } = await manager.call("save_review", { jobId, candidateId, verdict: "no" });
    assert.equal(review.reviewer, "Sample Manager");
    await assert.rejects(manager.call("move_candidates", { jobId, candidateIds: [candidateId], stage: "offer" }));
  });

  await t.step("a recruiter rejects after a step-up, and the audit trail has their Keycloak id", async () => {
    await using greedy = await signIn(url, "recruiter");
    const withheld = ALL_SCOPES.filter((scope) => /erase|audit|jobs\.all/.test(scope));
    assert.deepEqual(ALL_SCOPES.filter((scope) => !greedy.scopes.includes(scope)), withheld);

    await using recruiter = await signIn(url, "recruiter", { asksForAll: false });
    await assert.rejects(recruiter.call("reject_candidate", rejection), UnauthorizedError);
    await recruiter.stepUp();
    assert.ok((await recruiter.call("search_jobs")).success, "the step-up keeps the earlier scopes");
    assert.equal((await recruiter.call("reject_candidate", rejection)).confirmation, "user_confirmed");
    assert.deepEqual(await rejected(), [{ candidate_id: candidateId }]);

    await using admin = await signIn(url, "admin");
    assert.deepEqual(admin.scopes, ALL_SCOPES.toSorted());
    const { events } = await admin.call("list_audit_events", { candidateId });
    const { actor, client } = events.find((event) => event.outcome === "rejected");
    assert.deepEqual({ actor, client }, { actor: `${keycloak.issuer}#${recruiter.claims.sub}`, client: CLIENT_ID });
  });

  await t.step("the login needs the password, PKCE, and a callback on the user's computer", async () => {
    const user = { username: "viewer", password: "viewer" };
    await assert.rejects(logIn(viewer.page, { ...user, password: "wrong" }), /did not let viewer in/);
    const [withoutPkce, elsewhere] = [new URL(viewer.page), new URL(viewer.page)];
    for (const name of ["code_challenge", "code_challenge_method"]) withoutPkce.searchParams.delete(name);
    await assert.rejects(logIn(withoutPkce, user), /code_challenge/);
    elsewhere.searchParams.set("redirect_uri", "http://example.com/callback");
    await assert.rejects(logIn(elsewhere, user), /HTTP 400/);
  });

  await t.step("a script's own credentials only read", async () => {
    const response = await fetch(`${keycloak.issuer}/protocol/openid-connect/token`, {
      method: "POST",
      headers: { authorization: `Basic ${btoa("talent-mcp-script:script")}` },
      body: new URLSearchParams({ grant_type: "client_credentials", scope: ALL_SCOPES.join(" ") }),
    });
    const { aud, scope } = decodeJwt((await response.json()).access_token);
    assert.deepEqual([aud, scope.split(" ").sort()], [url.href, viewer.scopes]);
  });
});
