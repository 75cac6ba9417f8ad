import assert from "node:assert/strict";
import { ALL_SCOPES, SCOPES } from "../../src/features/shared/scopes.ts";
import { readSettings } from "../../src/hosts/settings.ts";
import { createLocalApp } from "../../src/hosts/web/local.ts";
import { createTalentServer } from "../../src/hosts/wiring.ts";
import { soon, startApp } from "../support/app.ts";
import { makePdf } from "../support/files.ts";
import { scratchFolder } from "../support/shipped.ts";
import { startTalent } from "../support/talent.ts";
import { ADVERT, resume } from "./vacancy.ts";

const ORIGIN = "http://127.0.0.1:5417";

/** The app's routes with no socket, beside an agent's server on the same database. */
async function signedIn({ scopes = ALL_SCOPES } = {}) {
  const agent = await startTalent();
  const server = createTalentServer(readSettings(agent.env));
  const caller = { id: "local:robin", client: "app", scopes: new Set(scopes), remote: false };
  const app = createLocalApp(server, { port: 5417, caller });
  const send = (path, body, headers) =>
    app.fetch(new Request(ORIGIN + path, { method: "POST", body: JSON.stringify(body), headers }));
  const token = app.link.split("#token=")[1], traded = await send("/credential", { token });
  const authorization = `Bearer ${(await traded.json()).credential}`;
  const post = (path, body = {}, headers = {}) => send(path, body, { authorization, ...headers });
  const call = async (tool, args) => await (await post(`/api/${tool}`, args)).json();
  const { job: { id: jobId } } = await agent.call("save_job", { text: ADVERT });
  return {
    ...{ agent, app, token, traded, send, post, call, jobId },
    async [Symbol.asyncDispose]() {
      await server.close();
      await agent[Symbol.asyncDispose]();
    },
  };
}

Deno.test("the link works once, sets no cookie, and only its credential opens the tools", async () => {
  await using web = await signedIn();
  assert.equal(web.traded.headers.get("set-cookie"), null);
  for (const body of [{ token: web.token }, {}, null]) assert.equal((await web.send("/credential", body)).status, 401);
  for (const path of ["/api/search_jobs", "/session"]) {
    for (const headers of [{}, { authorization: `Bearer ${web.token}` }, { authorization: "Bearer undefined" }]) {
      assert.equal((await web.send(path, {}, headers)).status, 401);
    }
    const response = await web.post(path, {}, { origin: ORIGIN });
    assert.deepEqual([response.status, response.headers.get("cache-control")], [200, "no-store"]);
  }
});

Deno.test("another origin, port or host name is refused, even with the credential", async () => {
  await using web = await signedIn();
  const others = [
    ...["https://example.com", "http://127.0.0.1:5418", "http://localhost:5417", "null"].map((origin) => ({ origin })),
    ...["example.com:5417", "127.0.0.1:5418"].map((host) => ({ host })),
  ];
  for (const headers of others) {
    const response = await web.post("/api/search_jobs", {}, headers);
    assert.deepEqual([response.status, response.headers.get("access-control-allow-origin")], [403, null]);
  }
});

Deno.test("the page comes with a policy that allows nothing inline, from elsewhere or around it", async () => {
  await using web = await signedIn();
  const get = (path) => web.app.fetch(new Request(ORIGIN + path));
  const policy = (await get("/")).headers.get("content-security-policy");
  for (const part of ["default-src 'none'", "frame-ancestors 'none'", "connect-src 'self';"]) {
    assert.ok(policy.includes(part), part);
  }
  assert.doesNotMatch(policy, /unsafe-inline|'unsafe-eval|https?:|\*/);
  for (const path of ["/main.js", "/pdf/pdf.worker.min.mjs"]) {
    assert.match((await get(path)).headers.get("content-type"), /javascript/);
  }
  for (const path of ["/main.tsx", "/..%2Fmain.ts", "/constructor"]) assert.equal((await get(path)).status, 404);
});

Deno.test("scopes hold, the page is told what it may call, and bad requests get a reason", async () => {
  await using web = await signedIn({ scopes: [SCOPES.readJobs] });
  assert.equal((await web.post("/api/list_applicants", { jobId: web.jobId })).status, 403);
  const { tools } = await (await web.post("/session")).json();
  assert.deepEqual(["get_job", "save_job", "get_resume"].filter((tool) => tools.includes(tool)), ["get_job"]);
  assert.equal((await web.post("/api/no_such_tool")).status, 404);
  for (const body of [[], { jobId: {} }]) assert.equal((await web.call("get_job", body)).error, "INVALID_PARAMS");
});

Deno.test("a rejection waits for its confirmation, and is audited as hers", async () => {
  await using web = await signedIn();
  const { agent, call, jobId } = web, [candidateId] = await agent.importTexts([resume("Ada Alder", "")], { jobId });
  const stage = async () => (await agent.call("get_candidate", { candidateId })).candidate.applications[0].stage;
  const args = { jobId, candidateId, reason: "No licence" },
    { confirmationHandle } = await call("reject_candidate", args);
  assert.equal(await stage(), "new");
  assert.equal((await call("reject_candidate", { ...args, confirmationHandle })).outcome, "rejected");
  assert.equal(await stage(), "rejected");
  const event = (await call("list_audit_events", { candidateId })).events.find(({ outcome }) => outcome === "rejected");
  assert.deepEqual([event.actor, event.client, event.confirmation], ["local:robin", "app", "user_confirmed"]);
});

Deno.test("an agent's change is news, its reading is not, and a move that it has overtaken changes nothing", async () => {
  await using web = await signedIn();
  const { agent, call, jobId } = web;
  const [ada, ben] = await agent.importTexts([resume("Ada Alder", ""), resume("Ben Birch", "")], { jobId });
  const { cursor: after } = await call("get_changes", {});
  await agent.call("rank_candidates", { jobId });
  assert.equal((await call("get_changes", { after })).changed, false);
  await agent.call("move_candidates", { jobId, candidateIds: [ada], stage: "offer" });
  assert.equal((await call("get_changes", { after })).changed, true);

  const move = { jobId, candidateIds: [ada, ben], stage: "screening", ifStages: { [ada]: "new", [ben]: "new" } };
  assert.equal((await call("move_candidates", move)).error, "STAGE_CHANGED");
  const { counts } = await call("count_applications", { jobIds: [jobId] });
  assert.deepEqual(counts.map(({ stage }) => stage).sort(), ["new", "offer"]);
});

Deno.test("the queue's filters cover everyone, and forgive how a name is typed", async () => {
  await using web = await signedIn();
  const { agent, call, jobId } = web;
  const [siobhan] = await agent.importTexts([
    resume("Siobhán O’Brien", "Gave wound care. Holds ACLS."),
    resume("José de la Cruz", "Baked bread.", { title: "Baker" }),
    "Una Dated\nuna@example.com\n\nSkills\nWound care",
  ], { jobId });
  await agent.importTexts([resume("Pat Past", "Gave wound care.")]);
  await agent.call("update_candidate", { candidateId: siobhan, tags: ["Nights"] });
  const found = async (filter) =>
    (await call("list_applicants", { jobId, ...filter })).entries.map(({ name }) => name.split(" ")[0]);
  const filters = {
    "Siobhán": [...["obrien", "O'Brien, Siobhan", "brien sio"].map((query) => ({ query })), { tags: ["nights"] }, {
      mustMeet: ["Advanced Cardiac Life Support (ACLS)"],
    }],
    "José": [{ query: "delacruz jose" }, { query: "bread" }],
    Una: [{ poorlyRead: true }],
    Pat: [{ pool: "past" }],
  };
  for (const [name, own] of Object.entries(filters)) {
    for (const filter of own) assert.deepEqual(await found(filter), [name], JSON.stringify(filter));
  }
  assert.ok(!(await found({ minTotal: 40 })).includes("José"));
  const { poorlyRead, tags } = await call("describe_applicants", { jobId });
  assert.deepEqual({ poorlyRead, tags }, { poorlyRead: 1, tags: ["nights"] });
  assert.equal((await agent.call("search_candidates", { query: "obrien" })).totalMatches, 1);
});

Deno.test("only a PDF or a picture is sent as it is, and nothing that names the person in blind review", async () => {
  await using web = await signedIn();
  const { agent, call, jobId } = web,
    base64 = Buffer.from(makePdf(resume("Ada Alder", "Gave wound care."))).toString("base64");
  const documents = [{ filename: "ada.pdf", base64 }, {
    filename: "ben.html",
    text: `<html><body><pre>${resume("Ben Birch", "")}</pre></body></html>`,
  }];
  const [ada, ben] = (await agent.call("import_candidates", { jobId, documents })).results.map(({ candidateId }) =>
    candidateId
  );
  assert.deepEqual((await call("get_resume", { candidateId: ada, jobId })).original, {
    mimeType: "application/pdf",
    base64,
  });
  assert.equal((await call("get_resume", { candidateId: ben })).original, undefined);
  const blind = await call("get_resume", { candidateId: ada, jobId, blind: true });
  assert.match(blind.text, /wound care/);
  assert.doesNotMatch(JSON.stringify(blind), /alder|base64/i);
});

Deno.test("a long import is a task that the page can follow, and its result is not cut", async () => {
  await using web = await signedIn();
  const rows = Array.from({ length: 600 }, (_, i) => `Pat Sample,pat${i}@example.com`);
  const args = { jobId: web.jobId, documents: [{ filename: "board.csv", text: ["Name,Email", ...rows].join("\n") }] };
  const { taskId } = await (await web.post("/api/import_candidates", args, { prefer: "respond-async" })).json();
  await soon(async () => assert.equal((await web.call("get_task", { taskId })).result.results.length, 600));
});

Deno.test("open prints its link and nothing else, and the demo leaves her own data alone", async () => {
  await using data = await scratchFolder();
  await using app = await startApp({ args: ["--demo"], env: { TALENT_DATA_DIR: data.path } });
  assert.match(app.link, /^http:\/\/127\.0\.0\.1:\d+\/#token=[\w-]{43}$/);
  const { printed, code } = await app.stop();
  assert.deepEqual([printed, code], [`${app.link}\n`, 0]);
  assert.deepEqual([...Deno.readDirSync(data.path)], []);
});

Deno.test("open goes on serving where no browser can be started", async () => {
  await using data = await scratchFolder();
  await using app = await startApp({ opensBrowser: true, env: { TALENT_DATA_DIR: data.path, PATH: data.path } });
  assert.match(await (await fetch(app.origin)).text(), /<title>Talent/);
  assert.equal((await app.stop()).code, 0);
});
