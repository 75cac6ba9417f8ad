import assert from "node:assert/strict";
import { join } from "node:path";
import { readMcpConfig } from "../../src/hosts/match/mcp-config.ts";
import { ALL_SCOPES, SCOPES } from "../../src/features/shared/scopes.ts";
import { startIssuer } from "../support/issuer.ts";
import { makePdf } from "../support/files.ts";
import { accountant, nurse, openOffice, startHttpServer, stdioServer } from "../support/match.ts";
import { freePort } from "../support/programs.ts";
import { startReceiver, webhookSettings } from "../support/receivers.ts";

const FILES = {
  "ada.pdf": makePdf(nurse("Ada Alder")),
  "agency/gus.txt": accountant("Gus Gorse"),
  "empty.pdf": "",
  "song.mp3": "ID3",
};

Deno.test("own tools, two stdio servers and an HTTP server all give the same result", async () => {
  await using hook = startReceiver();
  using own = openOffice(FILES);
  const expected = await own.match();
  assert.deepEqual([expected.entries.length, expected.unreadable.length, expected.notified], [2, 2, 1]);

  using split = openOffice(FILES);
  const flags = split.config({
    files: stdioServer("talent,resumes"),
    news: stdioServer("notifications", webhookSettings(hook)),
    retired: { command: "no-such-program", disabled: true },
  });
  assert.deepEqual(await split.match(flags), expected);
  assert.deepEqual(hook.taken.map(({ json }) => json.match.name), ["Ada Alder"]);
  assert.equal(split.saved().length, 2);

  using remote = openOffice(FILES);
  await using server = await startHttpServer({ TALENT_DATA_DIR: join(remote.root, "server") });
  // A development server starts with sample data, so it hands out other ids.
  const withoutIds = (result) => JSON.stringify(result).replace(/"(?:cand|job)_\w+"/g, "");
  assert.equal(withoutIds(await remote.match(["--server", server.url])), withoutIds(expected));
  const again = await remote.match(remote.config({ far: { url: server.url } }));
  assert.equal(withoutIds(again), withoutIds({ ...expected, newFiles: 0, notified: 0 }));
});

Deno.test("without a server for notifications the run says so, and a later run sends them", async () => {
  using office = openOffice(FILES);
  const { notified, stderr } = await office.match(office.config({ files: stdioServer("talent,resumes") }));
  assert.equal(notified, 0);
  assert.match(stderr, /Notifications not sent: 1/);
  assert.equal((await office.match()).notified, 1);
});

Deno.test("a missing tool and a server that will not start are named", async () => {
  using office = openOffice(FILES);
  const lacking = await office.start(office.config({ files: stdioServer("talent") })).ended();
  assert.equal(lacking.code, 1);
  assert.match(lacking.stderr, /No server offers watch_directory, save_match_result/);

  const broken = await office.start(
    office.config({ files: stdioServer("talent,resumes"), typo: { command: "no-such-program" } }),
  ).ended();
  assert.equal(broken.code, 1);
  assert.match(broken.stderr, /"typo".*SERVER_UNAVAILABLE/);

  const away = await office.start(["--server", `http://127.0.0.1:${freePort()}`]).ended();
  assert.equal(away.code, 1);
  assert.match(away.stderr, /SERVER_UNAVAILABLE/);
});

Deno.test("the token from the environment is sent as a bearer token, and a rate limit is waited out", async () => {
  using office = openOffice(FILES);
  await using server = await startHttpServer({ TALENT_DATA_DIR: join(office.root, "server") });
  let isLimited = false;
  await using gate = startReceiver(({ headers, body, json }) => {
    if (headers.get("authorization") !== "Bearer open-sesame") return new Response(null, { status: 401 });
    if (json.params?.name === "import_candidates" && (isLimited = !isLimited)) {
      return new Response(null, { status: 429, headers: { "retry-after": "1" } });
    }
    return fetch(server.url, { method: "POST", headers, body });
  });

  const refused = await office.start(["--server", gate.url], { TALENT_TOKEN: "expired-token" }).ended();
  assert.equal(refused.code, 1);
  assert.match(refused.stderr, /Set TALENT_TOKEN.*UNAUTHORIZED/);
  assert.doesNotMatch(refused.stderr, /expired-token/);

  const run = () => office.match(["--server", gate.url], { TALENT_TOKEN: "open-sesame" });
  assert.equal((await run()).entries.length, 2);

  gate.requests.length = 0;
  await run();
  const called = gate.requests.filter(({ json }) => json.method === "tools/call").map(({ json }) => json.params.name);
  assert.deepEqual(called, ["save_job", "watch_directory", "rank_candidates"]);
});

Deno.test("behind OAuth, a token that may not notify still gets the ranking, and one that may not write is told so", async () => {
  using office = openOffice(FILES);
  await using issuer = await startIssuer();
  const port = freePort();
  const url = `http://127.0.0.1:${port}/mcp`;
  await using _server = await startHttpServer({
    ...office.settings,
    TALENT_HANDLE_SIGNING_KEY: btoa("k".repeat(32)),
    TALENT_AUTH_ISSUER: issuer.url,
    TALENT_PUBLIC_URL: url,
  }, { port });
  const without = async (scope) => ({
    TALENT_TOKEN: await issuer.token({ aud: url, scope: ALL_SCOPES.filter((each) => each !== scope).join(" ") }),
  });

  const refused = await office.start(["--server", url], await without(SCOPES.writeJobs)).ended();
  assert.equal(refused.code, 1);
  assert.match(refused.stderr, /talent\.jobs\.write|save_job/);

  const silent = await office.match(["--server", url], await without(SCOPES.notify));
  assert.deepEqual([silent.entries.length, silent.notified], [2, 0]);
  assert.match(silent.stderr, /Notifications not sent: 1/);

  assert.equal(
    (await office.match(["--server", url, "--report", "list.html"], await without(SCOPES.erase))).notified,
    1,
  );
  assert.match(Deno.readTextFileSync(join(office.root, "list.html")), /Ada Alder/);
});

Deno.test("a child gets the settings, then its own env, then the flags, and never the run's keys", async () => {
  using office = openOffice();
  const [, path] = office.config({
    a: { command: "${BIN}/talent", env: { NOTIFY_SCORE_THRESHOLD: 90, RESUME_DIRECTORY: "/file", X: "${UNSET:-x}" } },
  });
  const variables = {
    BIN: "/opt",
    TALENT_DATA_DIR: "/data",
    NOTIFY_SCORE_THRESHOLD: "1",
    TALENT_TOKEN: "t",
    ANTHROPIC_API_KEY: "k",
  };
  const [{ command, env }] = await readMcpConfig(path, { variables, overrides: { RESUME_DIRECTORY: "/flag" } });
  assert.equal(command, "/opt/talent");
  assert.deepEqual(env, { TALENT_DATA_DIR: "/data", NOTIFY_SCORE_THRESHOLD: "90", RESUME_DIRECTORY: "/flag", X: "x" });
});

Deno.test("a configuration that cannot be used is explained without being quoted", async () => {
  using office = openOffice();
  const path = join(office.root, "mcp.json");
  for (
    const [text, reason] of [
      ['{"mcpServers": hunter2', /not valid JSON\.$/],
      ["{}", /lists no server/],
      ['{"mcpServers": {"a": {}}}', /"a" needs a "command"/],
      ['{"mcpServers": {"a": {"command": "x", "args": "hunter2"}}}', /mcpServers\.a\.args/],
      ['\ufeff{"mcpServers": {"a": {"command": "${NOPE}"}}}', /variable NOPE/],
    ]
  ) {
    Deno.writeTextFileSync(path, text);
    await assert.rejects(
      readMcpConfig(path, { variables: {} }),
      ({ message }) => reason.test(message) && !message.includes("hunter2"),
    );
  }
});
