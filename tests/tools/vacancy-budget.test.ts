import assert from "node:assert/strict";
import { Tiktoken } from "js-tiktoken/lite";
import o200k from "js-tiktoken/ranks/o200k_base";
import { emailOf } from "../support/people.ts";
import { letterSettings, startMailServer, until } from "../support/receivers.ts";
import { ACCEPT, callsOn, startTalent } from "../support/talent.ts";
import { ADVERT, PEOPLE, resumeFiles } from "../support/ward.ts";

const tokenizer = new Tiktoken(o200k);
const tokensIn = (text) => tokenizer.encode(text).length;

Deno.test("an agent takes 120 applicants from advert to hire, with everyone told, in 15 calls and 15,000 tokens", async () => {
  await using mail = await startMailServer();
  await using talent = await startTalent({ answer: ACCEPT, env: letterSettings(mail) });
  for (const [name, content] of resumeFiles()) await talent.drop(name, content);

  // Each call's name and arguments, and one copy of its result.
  const costs = [];
  const { call } = callsOn({
    async callTool(request) {
      const result = await talent.client.callTool(request, { timeout: 300_000 });
      costs.push([request.name, tokensIn(JSON.stringify(request)) + tokensIn(result.content[0].text)]);
      return result;
    },
  });
  async function write(template) {
    const { batchId, skipped } = await call("draft_messages", { jobId, template });
    assert.deepEqual(skipped, []);
    const { sent, queued = 0 } = await call("send_messages", { batchId });
    // On a slow machine the call returns before the last letter has gone.
    const unsent = talent.database.db.selectFrom("messages").select("id").where("status", "!=", "sent");
    await until(async () => !await unsent.executeTakeFirst());
    return sent + queued;
  }

  const { job: { id: jobId } } = await call("save_job", { text: ADVERT });
  const imported = await call("import_candidates", { path: ".", jobId });
  assert.deepEqual([imported.counts.imported, imported.hasMore], [120, false]);
  const { entries } = await call("rank_candidates", { jobId });
  const finalists = entries.slice(0, 4).map(({ candidateId }) => candidateId), [candidateId] = finalists;
  await call("score_candidate_fit", { jobId, candidateId });
  await call("move_candidates", { jobId, candidateIds: finalists, stage: "interview" });
  await call("save_interview", { jobId, candidateId, start: "2099-03-16T14:00-07:00", place: "Ward 4" });
  assert.equal(await write("invitation"), 4);
  await call("move_candidates", { jobId, candidateIds: [candidateId], stage: "hired" });
  await call("update_candidate", { jobId, candidateIds: [candidateId], told: true });
  for (const fromStage of ["interview", "new"]) {
    await call("reject_candidate", { jobId, fromStage, reason: "The post is filled." });
  }
  assert.equal(await write("rejection"), 119);
  const { counts, stages } = await call("get_pipeline", { jobId });

  assert.equal(counts.notTold, 0);
  assert.deepEqual(stages.filter(({ count }) => count).map(({ name, count }) => [name, count]), [["hired", 1], [
    "rejected",
    119,
  ]]);
  const turnedDown = mail.messages.filter(({ headers }) => headers.get("subject").startsWith("Your application"));
  assert.deepEqual(
    turnedDown.flatMap(({ to }) => to).sort(),
    PEOPLE.filter((name) => name !== entries[0].name).map(emailOf).sort(),
  );
  const asked = tokensIn(talent.questions.map(({ message }) => message).join("\n"));
  const tokens = costs.reduce((sum, [, cost]) => sum + cost, asked);
  // deno-lint-ignore no-console
  console.log(
    `${costs.length} calls, ${tokens} tokens (o200k_base): ${
      costs.map((cost) => cost.join(" ")).join(", ")
    }, questions ${asked}`,
  );
  assert.ok(costs.length <= 15 && tokens <= 15_000);
});
