import assert from "node:assert/strict";
import { SCOPE_OF_THE_TASK } from "../../src/toolkit/access.ts";
import { LISTED_TOOLS } from "../../src/features/registry.ts";
import { resourcesFor } from "../../src/features/resources.ts";
import { ALL_SCOPES } from "../../src/features/shared/scopes.ts";
import { mcpRequest } from "../support/http-client.ts";
import { startTeam } from "../support/http-server.ts";
import { startTalent } from "../support/talent.ts";

const TASK_SCOPES = LISTED_TOOLS.filter((tool) => tool.isTask).map((tool) => tool.scope);
const RESOURCES = resourcesFor(() => ({}));

const GUARDED = [
  ...LISTED_TOOLS.map(({ name, scope }) => ({
    audited: name,
    needs: scope === SCOPE_OF_THE_TASK ? TASK_SCOPES : [scope],
    request: { method: "tools/call", params: { name } },
  })),
  ...RESOURCES.filter(({ scope }) => scope).map(({ name, scope, uri }) => ({
    audited: `resources/read ${name}`,
    needs: [scope],
    request: { method: "resources/read", params: { uri: uri.replace(/\{.*?\}/g, "1") } },
  })),
];

const allBut = (needs) => ALL_SCOPES.filter((scope) => !needs.includes(scope));

async function assertAllAudited({ db }) {
  const rows = await db.selectFrom("audit_events").selectAll().where("error", "=", "INSUFFICIENT_SCOPE").execute();
  assert.deepEqual(rows.map((row) => row.tool).sort(), GUARDED.map((item) => item.audited).sort());
}

Deno.test("only a page without data needs no scope, and every scope is a known one", () => {
  assert.deepEqual(RESOURCES.filter(({ scope }) => !scope).map(({ uri }) => uri), ["ui://talent/shortlist.html"]);
  assert.deepEqual(new Set([...GUARDED.flatMap((item) => item.needs), "talent.jobs.all"]), new Set(ALL_SCOPES));
});

Deno.test("over HTTP, every tool and resource is refused without a token, and with every scope but its own", async () => {
  await using team = await startTeam();
  const { url } = await team.replica();
  const send = async (request, scopes) => {
    const response = await fetch(mcpRequest(url, { ...request, token: scopes && await team.token({ scopes }) }));
    await response.body.cancel();
    return response;
  };
  for (const { audited, needs, request } of GUARDED) {
    assert.equal((await send(request)).status, 401, audited);
    const refused = await send(request, allBut(needs));
    assert.equal(refused.status, 403, audited);
    assert.ok(
      refused.headers.get("www-authenticate").includes(`error="insufficient_scope", scope="${needs[0]} `),
      audited,
    );
    assert.ok(![401, 403].includes((await send(request, needs)).status), `${audited} needs no other scope`);
  }
  await assertAllAudited(team.database);
});

Deno.test("a first login is for daily work, and a step-up keeps the scopes already held", async () => {
  await using team = await startTeam();
  const { url } = await team.replica();
  const challenged = async (token) => {
    const response = await fetch(mcpRequest(url, { method: "tools/call", params: { name: "erase_candidate" }, token }));
    await response.body.cancel();
    return / scope="(.*?)"/.exec(response.headers.get("www-authenticate"))[1].replaceAll("talent.", "");
  };
  for (const token of [undefined, "expired"]) {
    assert.equal(await challenged(token), "jobs.read jobs.write candidates.read candidates.write");
  }
  assert.equal(
    await challenged(await team.token({ scopes: ["profile", "talent.jobs.read"] })),
    "candidates.erase jobs.read",
  );
});

Deno.test("tokens as Entra ID writes them are accepted, for the audiences in TALENT_AUTH_AUDIENCE alone", async () => {
  const aud = "6e74172b-be56-4843-9ff4-e66a39bb12e3";
  await using team = await startTeam({ TALENT_AUTH_AUDIENCE: `api://talent, ${aud}` });
  const { url } = await team.replica();
  const status = async (claims) => {
    const token = await team.issuer.token(claims);
    const response = await fetch(mcpRequest(url, { method: "tools/call", params: { name: "search_jobs" }, token }));
    await response.body.cancel();
    return response.status;
  };
  assert.equal(await status({ aud, roles: ["talent.jobs.read"] }), 200);
  assert.equal(await status({ aud, scp: "talent.jobs.read" }), 200);
  assert.equal(await status({ aud, scp: "access_as_user", roles: ["talent.audit.read"] }), 403);
  assert.equal(await status({ aud: team.env.TALENT_PUBLIC_URL, roles: ["talent.jobs.read"] }), 401);
});

Deno.test("for a local client, every tool and resource is refused with every scope but its own", async () => {
  await using talent = await startTalent();
  for (const group of Map.groupBy(GUARDED, ({ needs }) => needs.join()).values()) {
    const { attempt, client } = await talent.connect({ scopes: allBut(group[0].needs) });
    for (const { needs: [scope], request: { params } } of group) {
      const refusal = params.uri
        ? (await client.readResource(params).catch((error) => error)).data
        : await attempt(params.name);
      assert.deepEqual([refusal.error, refusal.scope], ["INSUFFICIENT_SCOPE", scope]);
    }
  }
  await assertAllAudited(talent.database);
});

Deno.test("a read-only server, or one with a single toolset, neither lists nor runs the other tools", async () => {
  await using talent = await startTalent();
  const limits = [
    [{ readOnly: true }, (tool) => tool.effect === "read"],
    [{ toolsets: ["resumes"] }, (tool) => tool.toolset === "resumes"],
  ];
  for (const [settings, isServed] of limits) {
    const { attempt, client } = await talent.connect({ settings });
    const listed = (await client.listTools()).tools.map(({ name }) => name);
    assert.deepEqual(listed, LISTED_TOOLS.filter(isServed).map(({ name }) => name));
    for (const { name } of LISTED_TOOLS.filter((tool) => !isServed(tool))) {
      assert.equal((await attempt(name)).error, "TOOL_DISABLED");
    }
  }
});
