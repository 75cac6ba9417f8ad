import assert from "node:assert/strict";
import { ALL_SCOPES, SCOPES } from "../../src/features/shared/scopes.ts";
import { nurse, NURSE_ADVERT } from "../support/people.ts";
import { letterSettings, startMailServer } from "../support/receivers.ts";
import { ACCEPT, startTalent } from "../support/talent.ts";

const STAND_INS = ["nightowl@example.com", "(303) 555-0142", "scan0042.txt"];
const ANY_STAND_IN = /nightowl|555-0142|scan0042/;

async function vacancy(env = {}) {
  const talent = await startTalent({ answer: ACCEPT, env });
  const { job: { id: jobId } } = await talent.call("save_job", { text: NURSE_ADVERT });
  const texts = {
    "cv.txt": nurse("", { contact: STAND_INS[0] }),
    "resume.txt": nurse("", { contact: STAND_INS[1], since: "Jan 2018" }),
    "agency/scan0042.txt": nurse("", { contact: "", since: "Jan 2017" }),
    "ada.txt": nurse("Ada Abara"),
  };
  for (const [name, text] of Object.entries(texts)) await talent.drop(name, text);
  const { results } = await talent.call("import_candidates", { jobId, files: Object.keys(texts) });
  return { ...talent, jobId, ids: results.map(({ candidateId }) => candidateId) };
}

Deno.test("a person whose name was not read is known by a contact, or else her file, as outsiders' words", async () => {
  await using talent = await vacancy();
  const { call, jobId, ids } = talent;
  for (
    const [tool, list] of [["rank_candidates", "entries"], ["search_candidates", "candidates"], ["get_pipeline", "new"]]
  ) {
    const result = await call(tool, { jobId });
    const standIns = ids.map((id) => result[list].find(({ candidateId }) => candidateId === id).knownAs);
    assert.deepEqual(standIns, [...STAND_INS, undefined], tool);
    assert.ok(result.untrusted.includes(`${list}[].knownAs`), tool);
  }
  const { candidate, untrusted } = await call("get_candidate", { candidateId: ids[0] });
  assert.deepEqual([candidate.name, candidate.knownAs], [undefined, STAND_INS[0]]);
  assert.ok(untrusted.includes("candidate.knownAs"));

  const start = new Date(Date.now() - 2 * 3_600_000).toISOString();
  assert.match((await call("save_interview", { jobId, candidateId: ids[0], start })).ics, /Interview: nightowl@/);
  const today = await call("get_pipeline");
  assert.equal(today.awaitingReview[0].knownAs, STAND_INS[0]);
  assert.ok(today.untrusted.includes("awaitingReview"));

  await call("update_candidate", { candidateId: ids[0], name: "Nora Noakes" });
  assert.equal((await call("get_candidate", { candidateId: ids[0] })).candidate.knownAs, undefined);
});

Deno.test("a blind export has no stand-in for a name", async () => {
  await using talent = await vacancy();
  const exported = async (options) =>
    await Deno.readTextFile((await talent.call("export_shortlist", { jobId: talent.jobId, ...options })).path);
  assert.match(await exported({}), /<b>\d\. nightowl@example\.com<\/b>/);
  for (const format of ["html", "csv"]) assert.doesNotMatch(await exported({ format, blind: true }), ANY_STAND_IN);
});

Deno.test("a caller who may not read people gets no stand-in for a name", async () => {
  await using talent = await vacancy();
  const { jobId, ids } = talent;
  const writer = await talent.connect({ scopes: ALL_SCOPES.filter((scope) => scope !== SCOPES.readCandidates) });
  for (
    const [tool, args] of [
      ["save_interview", { jobId, candidateId: ids[0], start: "2040-01-09T10:00:00Z" }],
      ["update_candidate", { candidateId: ids[0], note: "Called." }],
      ["bulk_score_shortlist", { jobId, candidateIds: ids }],
      ["draft_messages", { jobId, template: "acknowledgement" }],
      ["merge_candidates", { keepId: ids[1], mergeId: ids[2] }],
      ["save_job", { jobId, status: "closed" }],
    ]
  ) assert.doesNotMatch(JSON.stringify(await writer.call(tool, args)), ANY_STAND_IN, tool);
});

Deno.test("nor does a question tell such a caller who anyone is", async () => {
  await using mail = await startMailServer();
  await using talent = await vacancy(letterSettings(mail));
  const { jobId, ids } = talent, asked = [];
  const { batchId } = await talent.call("draft_messages", { jobId, template: "acknowledgement" });
  const scopes = ALL_SCOPES.filter((scope) => scope !== SCOPES.readCandidates);
  const answer = (question) => (asked.push(question), { action: "decline" });
  const [asking, twoStep] = [
    await talent.connect({ scopes, answer }),
    await talent.connect({ scopes, answer: undefined }),
  ];
  const calls = [
    ["merge_candidates", { keepId: ids[3], mergeId: ids[0] }],
    ["reject_candidate", { jobId, fromStage: "new" }],
    ["erase_candidate", { candidateId: ids[3], reason: "Asked to be forgotten." }],
    ["send_messages", { batchId }],
  ];
  for (const [tool, args] of calls) await asking.call(tool, args);
  for (const [tool, args] of calls.slice(0, 2)) asked.push(await twoStep.call(tool, args));
  assert.equal(asked.length, 6);
  assert.match(JSON.stringify(asked), new RegExp(ids[3]));
  assert.doesNotMatch(JSON.stringify(asked), new RegExp(`${ANY_STAND_IN.source}|Ada\\b|Abara`, "i"));
});
