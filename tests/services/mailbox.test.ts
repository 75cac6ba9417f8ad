import assert from "node:assert/strict";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import * as fc from "fast-check";
import { Imap } from "../../src/features/intake/mailbox/imap.ts";
import { makeCertificate, REMOTE_HOST } from "../support/certificate.ts";
import { PASSWORD, startDovecot } from "../support/dovecot.ts";
import { makePdf } from "../support/files.ts";
import { makeEml, senderOf } from "../support/mail.ts";
import { launch, nurse as fullResume, openOffice } from "../support/match.ts";
import { ENGINEER_ADVERT, names, nurse, NURSE_ADVERT } from "../support/people.ts";
import { ACCEPT, invoking, startTalent } from "../support/talent.ts";

const application = (name, subject = "Application for ICU nurse", resume = nurse(name)) =>
  makeEml({ from: senderOf(name), subject, text: "My CV is attached.", files: { "cv.txt": resume } });

async function startWithJob(url, options = {}) {
  const talent = await startTalent({ env: { TALENT_MAILBOX_URL: url }, ...options });
  const jobId = (await talent.call("save_job", { text: NURSE_ADVERT })).job.id;
  const applicants = async (id = jobId) =>
    (await talent.call("rank_candidates", { jobId: id, pageSize: 100 })).entries.map(({ name }) => name).sort();
  return { ...talent, jobId, applicants };
}

Deno.test("new mail goes to the job that it names, the rest waits, and the mailbox stays as it was", async () => {
  await using server = await startDovecot();
  await using talent = await startWithJob(server.url(), { answer: ACCEPT });
  await using app = invoking(talent);
  const other = (await talent.call("save_job", { text: ENGINEER_ADVERT, reference: "ENG-204" })).job.id;
  assert.deepEqual((await talent.call("check_mailbox")).results, []);
  for (
    const message of [
      application("Ada Abara"),
      application("Bram Bellini", "Ref eng204"),
      application("Cleo Castell", "Hello from Cleo"),
      application("Dara Dorsey", "Any work?"),
      makeEml({
        from: "news@weekly.example",
        list: { id: "weekly.example" },
        subject: "ICU nurse news",
        text: "CV tips",
      }),
      makeEml({ from: senderOf("Jo Reed"), subject: "Automatic reply: ICU Nurse", text: "I am away." }),
      makeEml({
        from: senderOf("Emil Eklund"),
        files: { "cv.pdf": makePdf(nurse("Emil Eklund"), { encrypted: true }) },
      }),
    ]
  ) await server.deliver(await message);

  const { counts, waiting, ignored, remaining } = await talent.call("check_mailbox");
  assert.deepEqual([counts.imported, counts.failed, waiting, ignored, remaining], [4, 1, 2, 2, 0]);
  assert.deepEqual([await talent.applicants(), await talent.applicants(other)], [["Ada Abara"], ["Bram Bellini"]]);
  assert.deepEqual((await talent.call("check_mailbox")).results, []);
  assert.deepEqual(server.flags(), Array(7).fill(""));

  const { applications, unread } = await app.call("list_waiting_mail");
  const [cleo, dara] = applications.toSorted((a, b) => a.name.localeCompare(b.name));
  assert.deepEqual([cleo.subject, dara.name, unread.length], ["Hello from Cleo", "Dara Dorsey", 1]);
  assert.match(unread[0].problem, /password/);
  assert.match(JSON.stringify(await talent.call("export_candidate", { candidateId: dara.candidateId })), /Any work/);
  await app.call("place_mail", { ids: [cleo.id, unread[0].id], jobId: talent.jobId });
  const { candidate } = await talent.call("get_candidate", { candidateId: cleo.candidateId });
  assert.deepEqual(candidate.applications.map(({ appliedAt }) => appliedAt), ["2026-06-01T09:15:00.000Z"]);
  await talent.call("erase_candidate", { candidateId: dara.candidateId, reason: "She asked." });
  assert.equal((await app.call("list_waiting_mail")).count, 0);

  await server.deliver(await application("Fara Farrow", "Backend Engineer"));
  await server.renumber();
  const after = await talent.call("check_mailbox", { jobId: talent.jobId });
  assert.deepEqual([after.results.length, after.ignored], [1, 0]);
  assert.deepEqual(await talent.applicants(), ["Ada Abara", "Cleo Castell", "Fara Farrow"]);
});

Deno.test("a caller who may only write learns no name from the mailbox", async () => {
  await using server = await startDovecot();
  await using talent = await startWithJob(server.url());
  await using writer = invoking(talent, { scopes: ["talent.candidates.write"] });
  const files = { "Ada Abara.txt": nurse("Ada Abara"), "Ada Abara.pdf": "%PDF-1" };
  await server.deliver(await makeEml({ from: senderOf("Ada Abara"), subject: "Ada Abara", files }));
  const result = await writer.call("check_mailbox");
  assert.deepEqual([result.counts.imported, /Abara/i.test(JSON.stringify(result))], [1, false]);
});

Deno.test("a message for another team's job goes there, unseen by whoever checks", async () => {
  await using server = await startDovecot();
  await using talent = await startWithJob(server.url());
  const secret = (await talent.call("save_job", { text: ENGINEER_ADVERT, team: ["jo"] })).job.id;
  const scopes = ["talent.jobs.read", "talent.candidates.read", "talent.candidates.write"];
  await using outsider = invoking(talent, { remote: true, id: "https://issuer.example#al", scopes });
  await server.deliver(await application("Ada Abara", "Backend Engineer"));
  await server.deliver(await makeEml({ from: senderOf("Ada Abara"), subject: "Thanks", text: "See you on Monday." }));
  assert.deepEqual((await outsider.call("check_mailbox", { jobId: talent.jobId })).results, []);
  assert.deepEqual([await talent.applicants(), await talent.applicants(secret)], [[], ["Ada Abara"]]);
  assert.equal((await outsider.call("search_candidates", { query: "Abara" })).totalMatches, 0);
});

Deno.test("dropped connections and two replicas lose no message and double none", async () => {
  await using server = await startDovecot();
  const everyone = names(12), cuts = await fc.sample(fc.integer({ min: 200, max: 4000 }), { numRuns: 8, seed: 1 });
  for (const name of everyone) await server.deliver(await application(name, "Hello"));
  const relay = createServer((near) => {
    let left = cuts.pop() ?? Infinity;
    const far = connect(server.port, "127.0.0.1"), end = () => [near, far].forEach((socket) => socket.destroy());
    near.on("error", end).on("close", end).pipe(far).on("error", end).on("data", (data) => {
      if ((left -= data.length) > 0) near.write(data);
      else near.end(data.subarray(0, left - 1));
    }).on("end", () => near.end());
  });
  await new Promise((resolve) => relay.listen(0, "127.0.0.1", resolve));
  await using talent = await startWithJob(server.url({ at: relay.address().port }));
  await using app = invoking(talent);
  const replicas = [talent, await talent.connect()], errors = new Set();
  try {
    for (let isCut = true; isCut;) {
      isCut = cuts.length > 0;
      for (const { error } of await Promise.all(replicas.map((each) => each.attempt("check_mailbox")))) {
        errors.add(error);
      }
    }
  } finally {
    relay.close();
  }
  assert.deepEqual([...errors].sort(), ["MAILBOX_UNAVAILABLE", undefined]);
  assert.deepEqual((await app.call("list_waiting_mail")).applications.map(({ name }) => name).sort(), everyone.sort());
});

Deno.test("match --mailbox --watch scores and notifies once for each message, however it is killed", async () => {
  await using server = await startDovecot();
  using office = openOffice({}, { env: { TALENT_MAILBOX_URL: server.url(), NOTIFY_SCORE_THRESHOLD: "0" } });
  const start = () =>
    launch(["match", "--job-description", office.advert, "--mailbox", "--watch", "--interval", "0.2", "--json"], {
      env: office.settings,
    });
  const everyone = names(17), waiting = [...everyone];
  const deliver = async (name) => await server.deliver(await application(name, "Hello", fullResume(name)));
  for (const delay of await fc.sample(fc.noBias(fc.nat(900)), { numRuns: 4, seed: 1 })) {
    await using doomed = start();
    await doomed.until(() => doomed.passes().length > 0);
    for (const name of waiting.splice(0, 4)) await deliver(name);
    await sleep(delay);
  }
  await using watch = start();
  await watch.until(() => watch.passes().length > 0);
  await deliver(waiting[0]);
  await watch.until(() => watch.passes().at(-1).entries.length === everyone.length);
  const { code, stdout, stderr } = await watch.stop();
  assert.equal(code, 0);
  assert.deepEqual(office.saved().map(({ name }) => name).sort(), everyone.sort());
  assert.equal(office.logged().length, everyone.length);
  assert.ok(!(stdout + stderr).includes("Zq7"));
});

Deno.test("doctor tests the login, and the password goes only where the certificate is good", async (t) => {
  await using certificate = await makeCertificate();
  await using secure = await startDovecot({ certificate });
  await using plain = await startDovecot();
  using office = openOffice();
  const tls = { scheme: "imaps", host: REMOTE_HOST, at: secure.tlsPort }, trust = { DENO_CERT: certificate.authority };
  const cases = [
    ["TLS", secure.url(tls), trust, /ok +Mailbox +INBOX of jobs@example.org .* 0 messages/],
    ["STARTTLS", secure.url({ host: REMOTE_HOST }), trust, /ok +Mailbox/],
    ["an unknown authority", secure.url(tls), {}, /problem +Mailbox .*certificate/],
    ["another name", secure.url({ ...tls, host: "127.0.0.1" }), trust, /problem +Mailbox .*certificate/],
    ["no encryption", plain.url({ host: REMOTE_HOST }), {}, /problem +Mailbox .*no encryption/],
    ["a missing folder", secure.url({ folder: "Jobs" }), {}, /problem +Mailbox .*no such folder/],
    ["a wrong password", secure.url({ password: "wrongZq7" }), {}, /problem +Mailbox .*refused the login/],
    ["a raw password", `imaps://jobs:${PASSWORD}@127.0.0.1/`, {}, /problem +Settings .*%2F/],
  ];
  for (const [name, url, env, expected] of cases) {
    await t.step(name, async () => {
      const variables = { ...office.settings, ...env, TALENT_MAILBOX_URL: url, TALENT_LOG_LEVEL: "debug" };
      const { stdout, stderr } = await launch(["doctor"], { env: variables }).ended();
      assert.match(stdout, expected);
      assert.ok(!(stdout + stderr).includes("Zq7"));
    });
  }
  assert.doesNotMatch(plain.log(), /Login: /);
});

Deno.test("a check that runs out of time counts the messages that are left, and the next goes on", async () => {
  await using server = await startDovecot();
  await using talent = await startWithJob(server.url());
  for (const name of names(3)) await server.deliver(await application(name));
  // Each message takes half a minute by the clock.
  const [now, read] = [Date.now, Imap.prototype.read];
  let late = 0;
  using cleanup = new DisposableStack();
  Date.now = () => now() + late;
  Imap.prototype.read = function (...args) {
    late += 30_000;
    return read.apply(this, args);
  };
  cleanup.defer(() => void ([Date.now, Imap.prototype.read] = [now, read]));

  const checks = [];
  for (let i = 0; i < 4; i++) checks.push(await talent.call("check_mailbox"));
  assert.deepEqual(checks.map(({ counts, remaining }) => [counts.imported, remaining]), [[1, 2], [1, 1], [1, 0], [
    0,
    0,
  ]]);
  assert.deepEqual(await talent.applicants(), names(3));
});
