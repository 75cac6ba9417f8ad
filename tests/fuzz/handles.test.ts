import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Handles } from "../../src/toolkit/handles.ts";
import { fuzzing, mutated } from "../support/fuzz.ts";
import { nurse, NURSE_ADVERT } from "../support/people.ts";
import { startTalent } from "../support/talent.ts";

const MARKS = [..."AQgw-_=+/. \n\0é", "\ud800", "%00"];

Deno.test("any content comes back from its handle, and nothing from a mutated one", async () => {
  const handles = new Handles([new Uint8Array(32).fill(1), new Uint8Array(32).fill(2)]);
  const binding = { purpose: "page", tool: "search", user: "ada" };
  const seal = (content) => handles.seal(content, { ...binding, lifetimeMs: 3_600_000 });
  await fc.assert(
    fc.asyncProperty(fc.json({ maxDepth: 2 }), async (json) => {
      const { content } = await handles.open(await seal(JSON.parse(json)), binding);
      assert.equal(JSON.stringify(content), JSON.stringify(JSON.parse(json)));
    }),
    fuzzing(100),
  );
  // Three lengths, for the three ways in which base64 can end.
  const genuine = await Promise.all(["a", "ab", "abc"].map(seal));
  await fc.assert(
    fc.asyncProperty(mutated(genuine, MARKS), async (handle) => {
      assert.equal((await handles.open(handle, binding)).valid, genuine.includes(handle));
    }),
    fuzzing(500),
  );
});

Deno.test("through the tools, a mutated handle turns no page and rejects nobody", async () => {
  await using talent = await startTalent();
  const jobId = (await talent.call("save_job", { text: NURSE_ADVERT })).job.id;
  const [candidateId] = await talent.importTexts([nurse("Ada Alder"), nurse("Bo Birch")], { jobId });
  const rejection = { candidateId, jobId, reason: "The post is filled." };
  const { nextPageHandle } = await talent.call("rank_candidates", { jobId, pageSize: 1 });
  const { confirmationHandle } = await talent.call("reject_candidate", rejection);

  const genuine = [nextPageHandle, confirmationHandle];
  const forged = mutated(genuine, MARKS).filter((handle) => handle.trim() && !genuine.includes(handle.trim()));
  await fc.assert(
    fc.asyncProperty(forged, async (handle) => {
      assert.equal((await talent.attempt("rank_candidates", { pageHandle: handle })).error, "PAGE_HANDLE_INVALID");
      const { error } = await talent.attempt("reject_candidate", { ...rejection, confirmationHandle: handle });
      assert.equal(error, "CONFIRMATION_INVALID");
      assert.equal((await talent.attempt("get_task", { taskId: handle })).error, "TASK_NOT_FOUND");
    }),
    fuzzing(60),
  );
  assert.equal((await talent.call("reject_candidate", { ...rejection, confirmationHandle })).outcome, "rejected");
});
