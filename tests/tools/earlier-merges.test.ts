import assert from "node:assert/strict";
import { up as addSpans } from "../../migrations/0010_id_spans.ts";
import { up as addEarlierSpans } from "../../migrations/0012_earlier_spans.ts";
import { names, nurse } from "../support/people.ts";
import { ACCEPT, startTalent } from "../support/talent.ts";

/**
 * Takes steps such as "0>1" (merge 0 into 1) and "1-0" (split 0 off 1), with a reading of every record before and after
 * each. Gives the readings in each person's export, as "step:record".
 */
async function historiesAfter(steps) {
  await using talent = await startTalent({ answer: ACCEPT, env: { TALENT_RATE_LIMIT: "0" } });
  const { call, database } = talent, ids = await talent.importTexts(names(4).map((name) => nurse(name)));
  const readings = new Map(), people = new Set(ids), pause = () => new Promise((resolve) => setTimeout(resolve, 2));
  const changes = {
    "0010": async (db) => {
      await db.schema.dropTable("id_spans").execute();
      await addSpans(db, database.kind);
    },
    "0012": addEarlierSpans,
    "0.1.0": (db) => db.deleteFrom("merges").execute(),
  };
  let count = 0;
  for (const step of ["", ...steps.split(" ")]) {
    if (changes[step]) {
      await database.write(changes[step]);
      continue;
    }
    const [a, b] = [ids[step[0]], ids[step[2]]];
    if (step[1] === ">") {
      await call("merge_candidates", count % 2 ? { mergeId: a, keepId: b } : { keepId: b, mergeId: a });
      people.delete(a);
    } else if (step) {
      const { candidate, newCandidate } = await call("split_candidate", {
        candidateId: a,
        filenames: [...step.slice(2)].map((i) => `${i}.txt`),
      });
      people.add(candidate.id).add(newCandidate.id);
    }
    await pause();
    for (const candidateId of people) {
      await call("get_candidate", { candidateId });
      const { events } = await call("list_audit_events", { candidateId });
      readings.set(events.find(({ tool }) => tool === "get_candidate").at, `${count}:${ids.indexOf(candidateId)}`);
      await pause();
    }
    count++;
  }
  const histories = {};
  for (const candidateId of people) {
    const { auditEvents, originals } = await call("export_candidate", { candidateId });
    histories[originals.map(({ filename }) => filename[0]).sort().join("")] = auditEvents
      .flatMap((event) => event.tool === "get_candidate" ? readings.get(event.at) : []).sort().join(" ");
  }
  return histories;
}

Deno.test("the first of a chain of merges has the history of each record that she was part of", async () => {
  const histories = await historiesAfter("0>1 1>2 0010 0012 2-0");
  assert.equal(histories[0], "0:0 1:1 2:2 3:0");
  assert.equal(histories[3], "0:3 1:3 2:3 3:3");
});

for (
  const steps of [
    "0>1 0010 0012 1-0",
    "0>1 1>2 0010 2-0 0012",
    "0>1 1>2 2>3 0010 3-01 0012 1-0",
    "0>1 1>2 0010 3>2 2-3 0012 2-2",
    "0>1 2>3 1>3 0010 3-01 1-0 0>3 0012",
    "0>1 1>2 2-0 0010 0012",
    "0>1 1>2 2-0 0>3 0012",
  ]
) {
  Deno.test(`histories are the same as if spans had always been kept: ${steps}`, async () => {
    const always = steps.replace(/ 001\d/g, "");
    assert.deepEqual(await historiesAfter(steps), await historiesAfter(always));
  });
}

Deno.test("where a merge did not keep whose id was whose, nobody's history loses a reading", async () => {
  const histories = await historiesAfter("0>1 1>2 0.1.0 0010 0012 2-0");
  for (const reading of ["0:0", "1:1", "2:2"]) assert.ok(histories[0].includes(reading), reading);
  assert.doesNotMatch(histories[0], /:3|3:2/);
});
