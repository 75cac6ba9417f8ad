import assert from "node:assert/strict";
import { nurse, NURSE_ADVERT, openOffice } from "../support/match.ts";
import { mailSettings, startMailServer, startReceiver, until } from "../support/receivers.ts";
import { startTalent } from "../support/talent.ts";

async function notify(talent, name) {
  const { job: { id: jobId } } = await talent.call("save_job", { text: NURSE_ADVERT });
  const [candidateId] = await talent.importTexts([nurse(name)], { jobId });
  return (await talent.call("send_match_notification", { jobId, candidateId })).record.deliveries;
}

const statusOf = (deliveries) => deliveries.find(({ destination }) => destination !== "log").status;
const retryAfter = (value) => new Response(null, { status: 429, headers: { "Retry-After": value } });

Deno.test("one run of match delivers everything to a webhook that has no secret and takes one message a second", async () => {
  let takenAt = 0;
  await using hook = startReceiver(() =>
    Date.now() - takenAt < 900 ? retryAfter("1") : (takenAt = Date.now(), new Response("ok"))
  );
  const people = ["Ada", "Bea", "Cy", "Di"].flatMap((first) =>
    ["Alder", "Birch", "Cedar"].map((last) => `${first}${last} ${last}`)
  );
  const files = Object.fromEntries(people.map((name) => [`${name}.txt`, nurse(name)]));
  using office = openOffice(files, { env: { NOTIFY_WEBHOOK_URL: hook.url } });
  await office.match();
  assert.equal(new Set(hook.taken.map(({ json }) => json.match.candidateId)).size, 12);
  assert.deepEqual([hook.taken.length, hook.taken[0].headers.get("webhook-signature")], [12, null]);
});

Deno.test("a webhook that asks for an hour's rest gets no other message meanwhile", async () => {
  await using hook = startReceiver(() => retryAfter(new Date(Date.now() + 3_600_000).toUTCString()));
  await using talent = await startTalent({ env: { NOTIFY_WEBHOOK_URL: hook.url } });
  for (const name of ["Ada Alder", "Bea Birch"]) assert.equal(statusOf(await notify(talent, name)), "pending");
  assert.equal(hook.requests.length, 1);
});

Deno.test("a mail server that takes 12 s to accept a message gets it once", async () => {
  await using mail = await startMailServer({ answerAfterMs: 12_000 });
  await using talent = await startTalent({ env: mailSettings(mail) });
  assert.deepEqual([statusOf(await notify(talent, "Ada Alder")), mail.messages.length], ["delivered", 1]);
});

Deno.test("a second process that is asked to send what the first is delivering does not send it again", async () => {
  await using mail = await startMailServer({ answerAfterMs: 2000 });
  await using talent = await startTalent({ env: mailSettings(mail) });
  const other = await talent.connect(), first = notify(talent, "Ada Alder");
  await until(() => mail.messages.length > 0);
  const [{ jobId, candidateId }] = (await other.call("list_notifications")).notifications;
  const { record } = await other.call("send_match_notification", { jobId, candidateId });
  assert.deepEqual([statusOf(record.deliveries), statusOf(await first)], ["delivered", "delivered"]);
  assert.equal(mail.messages.length, 1);
});
