/** `kill -9` while letters go out. `FAULT_RUNS` sets how many kills, and `FUZZ_SEED` where. */
import assert from "node:assert/strict";
import { assertSound, doom, KEY, kills } from "../support/faults.ts";
import { emailOf, names, nurse, NURSE_ADVERT } from "../support/people.ts";
import { letterSettings, startMailServer } from "../support/receivers.ts";
import { ACCEPT, startTalent } from "../support/talent.ts";

const PEOPLE = names(7);

async function drafted(mail) {
  const talent = await startTalent({ answer: ACCEPT, env: { ...KEY, ...letterSettings(mail) } });
  const jobId = (await talent.call("save_job", { text: NURSE_ADVERT })).job.id;
  const candidateIds = await talent.importTexts(PEOPLE.map((name) => nurse(name)), { jobId });
  await talent.call("reject_candidate", { jobId, candidateIds, reason: "Filled" });
  const { batchId } = await talent.call("draft_messages", { jobId, template: "rejection" });
  await talent.close();
  return { ...talent, jobId, candidateIds, plan: { work: "send_messages", args: { batchId } } };
}

Deno.test("killed while sending, nobody gets two letters, and whoever may have none is shown", async () => {
  await using mail = await startMailServer();
  await using model = await drafted(mail);
  const statements = await doom(model.env, model.plan), seen = new Set();
  for (const kill of kills("letters", statements)) {
    await using talent = await drafted(mail);
    mail.messages.length = 0;
    await doom(talent.env, { ...talent.plan, ...kill });
    // In place of waiting for the dead process's holds to run out.
    await talent.database.write((db) =>
      db.updateTable("messages").set({ held_until: "2000-01-01" }).where("held_until", "is not", null).execute()
    );

    const { attempt, call } = await talent.connect();
    await attempt("send_messages", talent.plan.args);
    const again = await call("draft_messages", { jobId: talent.jobId, template: "rejection" });
    assert.equal(again.count, 0);
    for (const [i, candidateId] of talent.candidateIds.entries()) {
      const { messages: [{ status }], applications: [{ told }] } =
        (await call("get_candidate", { candidateId })).candidate;
      const received = mail.messages.filter(({ to }) => to.includes(emailOf(PEOPLE[i]))).length;
      const facts = JSON.stringify({ kill, status, told, received });
      assert.ok(status === "sent" ? received === 1 && told : status === "unknown" && received <= 1 && !told, facts);
      seen.add(status);
    }
    await assertSound(talent.database);
  }
  assert.ok(seen.has("sent"));
});
