import assert from "node:assert/strict";
import { localCaller } from "../../src/hosts/local-caller.ts";
import { openApp } from "../../src/hosts/open-app.ts";
import { readSettings } from "../../src/hosts/settings.ts";
import { NURSE_ADVERT, names, nurse } from "../support/people.ts";
import { startTalent } from "../support/talent.ts";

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

  const settings = readSettings(talent.env);
  const app = await openApp(settings);
  try {
    const past = await app.privacy.pastRetention(app.desk.database.db, 365);
    assert.deepEqual(past.map(({ id, keptFor }) => [id, keptFor]), [
      [expired, undefined],
      [held, "legal hold"],
      [interviewing, "application in progress"],
      [revived, undefined],
    ]);
    await talent.call("update_candidate", { candidateId: revived, note: "Rang again" });
    const call = commandCall(app.desk, { command: "retention", caller: localCaller(settings), outcome: "erased" });
    assert.equal(await app.privacy.eraseExpired({ ids: past.map(({ id }) => id), days: 365 }, call), 1);
  } finally {
    await app.close();
  }
  assert.deepEqual((await talent.call("search_candidates")).candidates.map(({ id }) => id), [
    recent,
    revived,
    interviewing,
    held,
  ]);
  assert.equal((await talent.call("list_audit_events", { candidateId: expired })).events[0].outcome, "erased");
});
