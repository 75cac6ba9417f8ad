import assert from "node:assert/strict";
import { createHmac } from "node:crypto";
import { accountant, nurse, NURSE_ADVERT, openOffice } from "../support/match.ts";
import { freePort } from "../support/programs.ts";
import {
  mailSettings,
  startMailServer,
  startReceiver,
  until,
  WEBHOOK_SECRET,
  webhookSettings,
} from "../support/receivers.ts";
import { startTalent } from "../support/talent.ts";

/** The arguments of a notification about one nurse who has applied. */
async function applied(talent, name = "Ada Alder") {
  const { job: { id: jobId } } = await talent.call("save_job", { text: NURSE_ADVERT });
  const documents = [{ filename: "resume.txt", text: nurse(name) }];
  const { results: [{ candidateId }] } = await talent.call("import_candidates", { jobId, documents });
  return { jobId, candidateId };
}

const statuses = ({ deliveries }) =>
  Object.fromEntries(deliveries.map(({ destination, status }) => [destination, status]));

Deno.test("a webhook gets one signed message with the server's own score", async () => {
  await using hook = startReceiver();
  await using talent = await startTalent({ env: webhookSettings(hook) });
  const match = await applied(talent);
  const sent = await Promise.all([1, 2, 3].map(() => talent.call("send_match_notification", match)));
  assert.equal(sent.filter(({ created }) => created).length, 1);
  assert.deepEqual(statuses(sent[0].record), { log: "delivered", webhook: "delivered" });

  assert.equal(hook.requests.length, 1);
  const [{ headers, body, json }] = hook.requests;
  const signed = `${headers.get("webhook-id")}.${headers.get("webhook-timestamp")}.${body}`;
  assert.equal(
    headers.get("webhook-signature"),
    `v1,${createHmac("sha256", WEBHOOK_SECRET).update(signed).digest("base64")}`,
  );
  const { total } = await talent.call("score_candidate_fit", match);
  assert.equal(json.text, `Ada Alder scores ${total} of 100 for Registered Nurse`);
  assert.equal(json.attachments[0].content.body[0].text, json.text);
  assert.deepEqual([json.match.candidateId, json.match.total], [match.candidateId, total]);
});

Deno.test("a running server retries by itself after an outage, under the same key", async () => {
  await using hook = startReceiver(() => new Response(null, { status: 503 }));
  await using talent = await startTalent({ env: webhookSettings(hook) });
  const { record } = await talent.call("send_match_notification", await applied(talent));
  assert.deepEqual(statuses(record), { log: "delivered", webhook: "pending" });

  hook.answer = () => new Response("ok");
  await until(() => hook.taken.length > 0);
  await until(async () =>
    statuses((await talent.call("list_notifications", {})).notifications[0]).webhook === "delivered"
  );
  assert.equal(hook.taken.length, 1);
  assert.equal(new Set(hook.requests.map(({ headers }) => headers.get("idempotency-key"))).size, 1);
});

Deno.test("a redirect is not followed", async () => {
  await using elsewhere = startReceiver();
  await using hook = startReceiver(() => Response.redirect(elsewhere.url, 307));
  await using talent = await startTalent({ env: webhookSettings(hook) });
  const { record } = await talent.call("send_match_notification", await applied(talent));
  assert.deepEqual([statuses(record).webhook, elsewhere.requests], ["pending", []]);
});

Deno.test("a slow, failing destination is not waited for once for each person", async () => {
  await using hook = startReceiver(() =>
    new Promise((resolve) => setTimeout(resolve, 2500, new Response(null, { status: 504 })))
  );
  await using talent = await startTalent({ env: webhookSettings(hook) });
  const matches = [await applied(talent), await applied(talent, "Bea Birch"), await applied(talent, "Cy Cedar")];
  const sent = await Promise.all(matches.map((match) => talent.call("send_match_notification", match)));
  for (const { record } of sent) assert.deepEqual(statuses(record), { log: "delivered", webhook: "pending" });
  assert.equal(hook.requests.length, 1);
});

Deno.test("each address gets one e-mail, and a full mailbox holds up no other", async () => {
  await using mail = await startMailServer({ password: "p@ss" });
  const url = mail.url.replace("//", "//talent:p%40ss@");
  await using talent = await startTalent({ env: mailSettings({ url }, "one@example.com, two@example.com") });
  const match = await applied(talent);
  mail.refused.add("one@example.com");
  const { record } = await talent.call("send_match_notification", match);
  assert.deepEqual(statuses(record), {
    log: "delivered",
    "one@example.com": "pending",
    "two@example.com": "delivered",
  });

  mail.refused.clear();
  await talent.call("send_match_notification", match);
  assert.deepEqual(mail.messages.map(({ to }) => to), [["two@example.com"], ["one@example.com"]]);
  assert.match(mail.messages[0].headers.get("subject"), /^Ada Alder scores [\d.]+ of 100 for Registered Nurse$/);
});

Deno.test("an agent chooses among the operator's destinations, and can name no other", async () => {
  await using mail = await startMailServer();
  await using hook = startReceiver();
  await using talent = await startTalent({ env: { ...mailSettings(mail), ...webhookSettings(hook) } });
  const match = await applied(talent);
  for (const recipient of ["stranger@example.com", `${hook.url}/other`]) {
    assert.equal((await talent.attempt("send_match_notification", { ...match, recipient })).error, "INVALID_PARAMS");
  }
  assert.deepEqual((await talent.call("list_notifications", {})).notifications, []);

  await talent.call("send_match_notification", { ...match, recipient: "email" });
  assert.deepEqual([mail.messages.length, hook.requests.length], [1, 0]);
});

Deno.test("a name stays text in chat and in mail headers", async () => {
  await using mail = await startMailServer();
  await using hook = startReceiver();
  await using talent = await startTalent({ env: { ...mailSettings(mail), ...webhookSettings(hook) } });
  const match = await applied(talent);
  await talent.call("update_candidate", {
    candidateId: match.candidateId,
    name: "<!channel> [a](b)\r\nBcc: x@example.com",
  });
  await talent.call("send_match_notification", match);
  assert.match(hook.taken[0].json.text, /^&lt;!channel&gt; \[a\] \(b\)/);
  assert.deepEqual([mail.messages[0].to, mail.messages[0].headers.get("bcc")], [["recruiter@example.com"], null]);
});

Deno.test("what an outage holds back is delivered by the next run, once, and a reset sends nothing again", async () => {
  const port = freePort();
  await using hook = startReceiver(() => new Response(null, { status: 500 }));
  const env = { ...webhookSettings(hook), ...mailSettings({ url: `smtp://127.0.0.1:${port}` }) };
  using office = openOffice({ "ada.txt": nurse("Ada Alder"), "gus.txt": accountant("Gus Gorse") }, { env });
  const { notified, stderr } = await office.match();
  assert.equal(notified, 1);
  assert.match(
    stderr,
    /1 notification for recruiter@example.com not delivered yet.*\n1 notification for webhook .*HTTP 500/,
  );

  await using mail = await startMailServer({ port });
  hook.answer = () => new Response("ok");
  for (const flags of [[], ["--reset-watch"]]) {
    assert.equal((await office.match(flags)).notified, 0);
    assert.deepEqual([hook.taken.length, mail.messages.length, office.logged().length], [1, 1, 1]);
  }
});

Deno.test("a score exactly at the threshold notifies, and one below it does not", async () => {
  using office = openOffice({ "gus.txt": accountant("Gus Gorse") });
  const { entries: [{ total }] } = await office.match();
  const at = async (threshold) => (await office.match([], { NOTIFY_SCORE_THRESHOLD: String(threshold) })).notified;
  assert.deepEqual([await at(Math.floor(total) + 1), await at(Math.floor(total))], [0, 1]);
});

Deno.test("news of someone whose name was not read says which file is theirs", async () => {
  await using hook = startReceiver();
  await using talent = await startTalent({ env: webhookSettings(hook) });
  const { job: { id: jobId } } = await talent.call("save_job", { text: NURSE_ADVERT });
  const documents = [{ filename: "agency 17.txt", text: "Experience\nICU Nurse, Mercy Hospital\n2015 - 2020" }];
  const { results: [{ candidateId }] } = await talent.call("import_candidates", { jobId, documents });
  await talent.call("send_match_notification", { jobId, candidateId });
  assert.match(hook.requests[0].json.text, /^agency 17\.txt scores /);
  assert.equal(hook.requests[0].json.match.name, undefined);
});
