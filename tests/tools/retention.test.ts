import assert from "node:assert/strict";
import { names, nurse, NURSE_ADVERT } from "../support/people.ts";
import { invoking, startTalent } from "../support/talent.ts";

Deno.test("retention erases those past the period, but nobody held, in progress, or active since the preview", async () => {
  await using talent = await startTalent();
  const { job: { id: jobId } } = await talent.call("save_job", { text: NURSE_ADVERT });
  const [expired, held, interviewing, revived, recent] = await talent.importTexts(names(5).map((name) => nurse(name)), {
    jobId,
  });
  await talent.call("update_candidate", { candidateId: held, legalHold: true });
  await talent.call("move_candidates", { jobId, candidateIds: [interviewing], stage: "interview" });
  await talent.database.db.updateTable("candidates").set({ active_at: "2020-01-01T00:00:00.000Z" }).where(
    "id",
    "<>",
    recent,
  ).execute();

  await using app = invoking(talent);
  const { people } = await app.call("retention", { days: 365 });
  assert.deepEqual(people.map(({ id, keptFor }) => [id, keptFor]), [
    [expired, undefined],
    [held, "legal hold"],
    [interviewing, "application in progress"],
    [revived, undefined],
  ]);
  await talent.call("update_candidate", { candidateId: revived, note: "Rang again" });
  assert.equal((await app.call("retention apply", { days: 365, candidateIds: people.map(({ id }) => id) })).count, 1);
  await assert.rejects(talent.call("retention", { days: 365 }), /no tool/);
  assert.deepEqual((await talent.call("search_candidates")).candidates.map(({ id }) => id), [
    recent,
    revived,
    interviewing,
    held,
  ]);
  assert.equal((await talent.call("list_audit_events", { candidateId: expired })).events[0].outcome, "erased");
});
