import assert from "node:assert/strict";
import { TOOLS } from "../../src/features/registry.ts";
import { ALL_SCOPES, SCOPES } from "../../src/features/shared/scopes.ts";
import { inputSchemaOf } from "../../src/toolkit/schemas.ts";
import { connectOverHttp } from "../support/http-client.ts";
import { PUBLIC_URL, startTeam } from "../support/http-server.ts";
import { nurse, NURSE_ADVERT } from "../support/people.ts";
import { ACCEPT, invoking, startTalent } from "../support/talent.ts";

const ORDINARY = ALL_SCOPES.filter((scope) => scope !== SCOPES.allJobs);
const SECRET_ADVERT = NURSE_ADVERT.replace("ICU Nurse", "Zanzibar Nurse");
const PHONE = "+1 303 555 0142";

/** An open job with two applicants. With `secret`, also a team's job, to which one of them and one other have applied. */
async function office({ secret }) {
  const talent = await startTalent({ answer: ACCEPT });
  const { call } = talent;
  const open = (await call("save_job", { text: NURSE_ADVERT })).job.id;
  await talent.drop("ada.txt", nurse("Ada Abara", { contact: `ada@example.com\n${PHONE}` }));
  await talent.drop("bram.txt", nurse("Bram Bellini"));
  const [ada, bram] = (await call("import_candidates", { path: ".", jobId: open })).results.map(({ candidateId }) =>
    candidateId
  );
  if (!secret) return { ...talent, open, ada, bram };

  const jobId = (await call("save_job", { text: SECRET_ADVERT, team: ["maya"], reference: "zanzibar" })).job.id;
  await talent.drop("zanzibar/zed.txt", nurse("Zed Zanzibar", { contact: `zed@example.com\n${PHONE}` }));
  await talent.drop("zanzibar/bram.txt", nurse("Bram Bellini", { since: "Jan 2010", work: "Zanzibar ward." }));
  await talent.drop("zanzibar/cut.pdf", "%PDF-1");
  const zed = (await call("import_candidates", { path: "zanzibar", jobId })).results.at(-1).candidateId;
  const sheet = {
    filename: "sheet.csv",
    text: "Name,Email,Notes\nBram Bellini,bram.bellini@example.com,Zanzibar remark",
  };
  await call("import_candidates", { jobId, documents: [sheet] });
  for (const candidateId of [zed, bram]) {
    await call("update_candidate", { candidateId, jobId, note: "Zanzibar note", source: "Zanzibar fair" });
    await call("save_match_result", { candidateId, jobId, summary: "Zanzibar opinion" });
    await call("send_match_notification", { candidateId, jobId });
    await call("save_review", { candidateId, jobId, verdict: "yes", comment: "Zanzibar review" });
    for (const days of [-2, 0, 2]) {
      const start = new Date(Date.now() + days * 86_400_000).toISOString();
      await call("save_interview", { candidateId, jobId, start, place: "Zanzibar room" });
    }
  }
  await call("update_candidate", { candidateId: zed, tags: ["zanzibar"] });
  await call("move_candidates", { jobId, candidateIds: [bram], stage: "interview", note: "Zanzibar move" });
  await call("reject_candidate", { candidateId: zed, jobId, reason: "Zanzibar reason" });
  const batchIds = [];
  for (const template of ["invitation", "rejection"]) {
    batchIds.push((await call("draft_messages", { jobId, template })).batchId);
  }
  const { db } = talent.database;
  const { id } = await db.selectFrom("documents").select("id").where("candidate_id", "=", zed).executeTakeFirst();
  await db.insertInto("waiting_mail")
    .values({ id: "waiting-0", document_id: id, subject: "Zanzibar mail", sent_at: new Date().toISOString() })
    .execute();
  return { ...talent, open, ada, bram, jobId, zed, batchIds };
}

const as = (talent, user, scopes = ORDINARY) =>
  invoking(talent, { id: `https://issuer.example#${user}`, scopes, remote: true });
const replyOf = (caller, tool, args) =>
  caller.call(tool, args).catch(({ label, message }) => ({ error: label, message }));

/** A value for an argument, from its schema, with these ids wherever an id goes. */
function example(name, schema, ids) {
  if (schema.type === "array") return [example(name.replace(/s$/, ""), schema.items, ids)];
  if (/^(?:candidate|keep|merge)Id$/.test(name)) return name === "mergeId" ? ids.other : ids.candidate;
  const known = {
    jobId: ids.job,
    stage: "screening",
    template: "rejection",
    start: "2030-01-01T10:00:00Z",
    filePath: ids.file,
    query: "nurse",
  };
  return known[name] ?? schema.enum?.[0] ??
    { string: "x", integer: schema.minimum ?? 1, number: 0, boolean: true, object: {} }[schema.type];
}

/** The required arguments alone, and with each mix of those that name a job, a person or a pool. */
function callsOf(tool, ids) {
  const { properties } = inputSchemaOf(tool);
  const valueOf = (name) => [name, example(name, properties[name], ids)];
  const required = Object.keys(tool.input.shape).filter((name) => !tool.input.shape[name].safeParse(undefined).success);
  const choices = [
    ...["jobId", "candidateId", "candidateIds"].filter((name) => properties[name] && !required.includes(name)).map((
      name,
    ) => [valueOf(name)]),
    ...["pool", "kind"].map((name) => properties[name]?.enum?.map((value) => [name, value]) ?? []),
  ];
  return choices.reduce(
    (
      calls,
      entries,
    ) => [...calls, ...entries.flatMap(([name, value]) => calls.map((args) => ({ ...args, [name]: value })))],
    [Object.fromEntries(required.map(valueOf))],
  );
}

const REMOTE = TOOLS.filter(({ localOnly }) => !localOnly);

Deno.test("every reading tool tells an outsider just what it would if the team's job had never existed", async () => {
  await using plain = await office({ secret: false });
  await using guarded = await office({ secret: true });
  await using before = as(plain, "otto");
  await using after = as(guarded, "otto");
  const timeless = (reply) =>
    JSON.stringify(reply).replace(
      /\d{4}-\d\d-\d\dT[\d:.]+Z|"(?:revision|cursor|\w*[dD]ays|base64|nextPageHandle)":[^,}]+/g,
      "",
    );
  const own = { job: guarded.open, candidate: guarded.bram, file: "bram.txt" };
  const theirs = { job: guarded.jobId, candidate: guarded.zed, file: "zanzibar/zed.txt" };
  let compared = 0;
  for (const tool of REMOTE.filter(({ effect }) => effect === "read")) {
    for (
      const args of [own, theirs, { ...own, job: theirs.job }, { ...own, candidate: theirs.candidate }].flatMap((ids) =>
        callsOf(tool, ids)
      )
    ) {
      const [expected, actual] = [await replyOf(before, tool.name, args), await replyOf(after, tool.name, args)];
      const what = `${tool.name} ${JSON.stringify(args)}`;
      // These give the audit trail, which has the visible person's further events, and how long it is.
      if (!["list_audit_events", "export_candidate", "audit verify"].includes(tool.name)) {
        assert.equal(timeless(actual), timeless(expected), what);
      } else if (!actual.error) {
        assert.doesNotMatch(
          JSON.stringify(actual),
          new RegExp(`zanzibar|${theirs.job}|${theirs.candidate}`, "i"),
          what,
        );
      }
      compared += Number(!actual.error);
    }
  }
  assert.ok(compared > 100, `${compared} calls succeeded`);
});

Deno.test("no writing tool lets an outsider change or learn anything of the team's job", async () => {
  await using talent = await office({ secret: true });
  await using outsider = as(talent, "otto");
  await using member = as(talent, "maya");
  const { jobId, zed, bram, ada, open } = talent;
  const state = async () => [
    await member.call("get_job", { jobId }),
    await member.call("rank_candidates", { jobId, stages: ["new", "screening", "interview", "rejected"] }),
    await member.call("get_candidate", { candidateId: zed }),
  ];
  const before = await state();
  assert.equal(before[1].entries.length, 2);
  for (const tool of REMOTE.filter(({ effect }) => effect !== "read")) {
    for (
      const ids of [{ job: jobId, candidate: zed }, { job: jobId, candidate: bram }, { job: open, candidate: zed }]
    ) {
      for (
        const args of callsOf(tool, { ...ids, other: ada }).filter((args) =>
          [jobId, zed].some((id) => JSON.stringify(args).includes(id))
        )
      ) {
        assert.doesNotMatch(JSON.stringify(await replyOf(outsider, tool.name, args)), /zanzibar/i, tool.name);
      }
    }
  }
  for (
    const [tool, args] of [["erase_candidate", { candidateId: bram, reason: "x" }], ["merge_candidates", {
      keepId: ada,
      mergeId: bram,
    }]]
  ) {
    assert.equal((await replyOf(outsider, tool, args)).error, "INSUFFICIENT_SCOPE");
  }
  assert.equal(
    (await replyOf(outsider, "save_job", { text: NURSE_ADVERT, reference: "zanzibar" })).error,
    "INVALID_PARAMS",
  );
  await outsider.call("update_candidate", { candidateId: bram, phone: "+1 720 555 0100" });
  assert.deepEqual(await state(), before);
});

Deno.test("to an outsider, the team's batches, interviews and waiting mail are as ids that do not exist", async () => {
  await using plain = await office({ secret: false });
  await using talent = await office({ secret: true });
  await using before = as(plain, "otto");
  await using outsider = as(talent, "otto");
  await using member = as(talent, "maya");
  const { jobId, open, bram, zed, batchIds } = talent;
  const state = async () => [
    await member.call("get_candidate", { candidateId: bram }),
    await member.call("get_candidate", { candidateId: zed }),
    await member.call("list_batches", { jobId }),
    await member.call("list_waiting_mail"),
  ];
  const untouched = await state(), { interviews } = untouched[0].candidate;
  assert.deepEqual([interviews.length, untouched[2].batches.length, untouched[3].count], [3, 2, 1]);
  const calls = [
    ...batchIds.flatMap((batchId) => [
      ["send_messages", { batchId }],
      ["download_drafts", { batchId }],
      ["update_candidate", { batchId, told: true }],
      ["settle_messages", { batchId, told: true }],
      ["settle_messages", { batchId, told: false }],
    ]),
    ...[jobId, open].map((jobId) => ({ jobId, candidateId: bram, interviewId: interviews[2].id })).flatMap((ids) => [
      ["save_interview", { ...ids, cancel: true }],
      ["save_review", { ...ids, verdict: "no" }],
    ]),
    ["place_mail", { ids: ["waiting-0"], jobId: open }],
    ["place_mail", { ids: ["waiting-0"] }],
  ];
  for (const [tool, args] of calls) {
    assert.deepEqual(await replyOf(outsider, tool, args), await replyOf(before, tool, args), tool);
  }
  assert.deepEqual(await state(), untouched);
});

Deno.test("an outsider's import hints at nobody of another team, and makes no second record", async () => {
  await using talent = await office({ secret: true });
  await using outsider = as(talent, "otto");
  const upload = async (text, more) =>
    (await outsider.call("import_candidates", { documents: [{ filename: "a.txt", text }], ...more })).results[0];
  const [namesake, zed] = [
    nurse("Zed Zanzibar", { contact: "z@example.org" }),
    nurse("Zed Zanzibar", { contact: "zed@example.com" }),
  ];
  for (const text of [namesake, zed]) {
    assert.deepEqual(await upload(text, { dryRun: true }), { file: "a.txt", status: "imported" });
  }
  assert.deepEqual(await upload(zed), { file: "a.txt", status: "imported", candidateId: talent.zed });
  const { candidate } = await outsider.call("get_candidate", { candidateId: talent.zed });
  assert.deepEqual([candidate.applications, candidate.notes], [[], []]);
});

Deno.test("a note on a team's job finds a shared person only for that team", async () => {
  await using talent = await office({ secret: true });
  await talent.call("update_candidate", { candidateId: talent.bram, jobId: talent.jobId, note: "Keeps bees" });
  await talent.call("update_candidate", { candidateId: talent.ada, note: "Afraid of bees" });
  for (const [user, count] of Object.entries({ maya: 2, otto: 1 })) {
    await using caller = as(talent, user);
    assert.equal((await caller.call("search_candidates", { query: "bees" })).totalMatches, count);
    assert.equal((await caller.call("rank_candidates", { jobId: talent.open, query: "bees" })).totalMatches, count);
  }
});

Deno.test("a token is a member by its subject or verified address, in tools, resources and stored results", async () => {
  await using team = await startTeam();
  const replica = await team.replica();
  const admin = await replica.connect();
  const { job: { id: jobId } } = await admin.call("save_job", {
    text: SECRET_ADVERT,
    team: ["maya", "Noor@Example.com"],
  });
  const { results: [{ candidateId }] } = await admin.call("import_candidates", {
    jobId,
    documents: [{ text: nurse("Zed Zanzibar") }],
  });
  const connect = async (claims, options) =>
    await connectOverHttp(replica.url, {
      ...options,
      token: await team.issuer.token({ aud: PUBLIC_URL, scope: ORDINARY.join(" "), ...claims }),
    });
  const uris = [
    `talent://jobs/${jobId}`,
    `talent://candidates/${candidateId}`,
    `talent://originals/${candidateId}/1`,
    `talent://shortlists/${jobId}/top-5.csv`,
  ];
  const tokens = [
    [{ sub: "maya" }, true],
    [{ sub: "7", email: "noor@example.com", email_verified: true }, true],
    [{ sub: "8", email: "noor@example.com", email_verified: false }, false],
    [{ sub: "otto" }, false],
  ];
  for (const [claims, sees] of tokens) {
    await using user = await connect(claims);
    const reads = await Promise.allSettled(uris.map((uri) => user.client.readResource({ uri })));
    assert.deepEqual(
      [
        (await user.call("search_jobs")).totalMatches === 1,
        ...reads.map(({ status }) => status === "fulfilled"),
      ],
      Array(5).fill(sees),
      claims.sub,
    );
  }

  await using maya = await connect({ sub: "maya" });
  await maya.call("update_candidate", { candidateId, note: "Long. ".repeat(800) });
  for (let i = 0; i < 9; i++) await maya.call("update_candidate", { candidateId, note: `${i} `.repeat(2400) });
  const { nextPageHandle: pageHandle } = await maya.call("export_candidate", { candidateId });
  assert.equal((await maya.call("export_candidate", { pageHandle })).success, true);
  await admin.call("save_job", { jobId, team: ["noor@example.com"] });
  assert.equal((await maya.call("export_candidate", { pageHandle })).error, "RESULT_NOT_FOUND");
});

Deno.test("the app learns colleagues' names from their tokens", async () => {
  await using team = await startTeam({ TALENT_WEB_CLIENT_ID: "app" });
  const { url } = await team.replica();
  const namesKnownTo = async (sub, name) => {
    const token = await team.issuer.token({ aud: PUBLIC_URL, scope: SCOPES.readJobs, sub, name });
    const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
    return (await (await fetch(new URL("/app/session", url), { method: "POST", headers })).json()).colleagues;
  };
  await namesKnownTo("7", "Maya Moss");
  assert.deepEqual(await namesKnownTo("8", "Noor Nash"), {
    [`${team.issuer.url}#7`]: "Maya Moss",
    [`${team.issuer.url}#8`]: "Noor Nash",
  });
});
