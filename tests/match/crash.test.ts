import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { accountant, names, nurse, openOffice, PRODUCT } from "../support/match.ts";
import { mailSettings, startMailServer, startReceiver, webhookSettings } from "../support/receivers.ts";

const RELAY = fileURLToPath(new URL("../support/relay.ts", import.meta.url));

const NURSE_OF_STEP = {
  save_job: "Ada Alder",
  watch_directory: "Bea Birch",
  import_candidates: "Cy Cedar",
  save_match_result: "Di Dogwood",
  send_match_notification: "Ed Elm",
  rank_candidates: "Flo Fir",
};

/** Delivery is at least once, so a person may come twice, but only under one key. */
function peopleByKey(deliveries) {
  return [...new Map(deliveries).values()].sort();
}

Deno.test("killed after each step, the run still scores every resume once and delivers every notification", async () => {
  await using hook = startReceiver();
  await using mail = await startMailServer();
  using office = openOffice({ "gus.txt": accountant("Gus Gorse") }, {
    env: { ...webhookSettings(hook), ...mailSettings(mail) },
  });

  for (const [tool, name] of Object.entries(NURSE_OF_STEP)) {
    office.drop({ [`${name}.txt`]: nurse(name) });
    const relayed = { command: Deno.execPath(), args: ["run", "-A", RELAY, tool, ...PRODUCT, "--stdio"] };
    await using run = office.watch(office.config({ relayed }));
    await run.until(() => run.stderr.includes(`cut after ${tool}`));
    await run.stop("SIGKILL");
  }
  const { entries } = await office.match();

  const nurses = Object.values(NURSE_OF_STEP);
  assert.deepEqual(names(entries), [...nurses, "Gus Gorse"]);
  assert.deepEqual(names(office.saved()), [...nurses, "Gus Gorse"]);
  assert.deepEqual(office.logged().map((line) => nurses.find((name) => line.includes(name))).sort(), nurses);
  assert.deepEqual(peopleByKey(hook.taken.map(({ json: { match } }) => [match.idempotencyKey, match.name])), nurses);
  const mailed = mail.messages.map((
    { headers },
  ) => [headers.get("message-id"), headers.get("subject").split(" scores")[0]]);
  assert.deepEqual(peopleByKey(mailed), nurses);
});

Deno.test("killed in the middle of a delivery, the next run delivers it under the same key", async () => {
  const killed = Promise.withResolvers();
  await using hook = startReceiver(() => killed.promise.then(() => new Response(null, { status: 500 })));
  using office = openOffice({ "ada.txt": nurse("Ada Alder") }, { env: webhookSettings(hook) });
  await using run = office.watch();
  await run.until(() => hook.requests.length === 1).finally(() => run.stop("SIGKILL")).finally(killed.resolve);

  hook.answer = () => new Response("ok");
  assert.equal((await office.match()).newFiles, 0);
  assert.equal(hook.taken.length, 1);
  assert.equal(hook.taken[0].headers.get("idempotency-key"), hook.requests[0].headers.get("idempotency-key"));
  assert.equal(office.logged().length, 1);
});

const many = (count) =>
  Array.from({ length: count }, (_, i) => `Pat ${"BCDFGHJKLMNPRSTV"[i % 16]}a${"bcdfghjklmnprstv"[i >> 4]}son`);

for (const signal of ["SIGKILL", "SIGINT"]) {
  Deno.test(`after ${signal} part of the way through a large folder, the next run does the rest and no more`, async () => {
    const people = many(250);
    const resumes = people.map((name, i) => [`${name}.txt`, i % 50 === 0 ? nurse(name) : accountant(name)]);
    using office = openOffice(Object.fromEntries(resumes));
    await using run = office.watch();
    await run.until(() => office.saved().length > 0);
    const { code } = await run.stop(signal);

    const before = office.saved();
    if (signal === "SIGINT") {
      assert.equal(code, 0);
      assert.equal(office.logged().length, before.filter(({ total }) => total >= 70).length);
    }
    const { entries, newFiles } = await office.match();
    if (signal === "SIGINT") assert.equal(newFiles, people.length - before.length);
    assert.deepEqual(names(entries), people.toSorted());
    assert.deepEqual(names(office.saved()), people.toSorted());
    assert.equal(office.logged().length, 5);
  });
}
