import { z } from "zod";
import { candidatesById, changeStages, stagesIn } from "../candidates/mod.ts";
import { jobClosed } from "../jobs/mod.ts";
import { type Call, defineTool } from "../shared/app.ts";
import { batches, giveWay } from "../shared/batches.ts";
import * as field from "../shared/fields.ts";
import { mayReadCandidates, SCOPES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import { rankingOf } from "./ranking.ts";

const BULK_BATCH = 100;

function addApplications(
  ids: string[],
  { jobId, call, checkpoint }: { jobId: string; call: Call; checkpoint: number },
): Promise<string[]> {
  return call.write(async (db) => {
    const [existing, stages] = [[...(await candidatesById(db, ids)).keys()], await stagesIn(db, jobId, ids)];
    const change = {
      jobId,
      stage: "new",
      at: new Date().toISOString(),
      actor: call.caller.id,
      source: "shortlist",
    } as const;
    await changeStages(
      db,
      existing.filter((id) => !stages.has(id)).map((candidateId) => ({ ...change, candidateId })),
    );
    call.checkpoint(checkpoint);
    return existing;
  });
}

export const bulkScoreShortlist = defineTool({
  name: "bulk_score_shortlist",
  title: "Score a shortlist",
  description: "Scores up to 10,000 given people against a job, best first, and gives an application to those who " +
    "have none. Long runs become a task.",
  toolset: "talent",
  scope: SCOPES.writeCandidates,
  effect: "write",
  input: z.object({ jobId: field.id, candidateIds: z.array(field.id).min(1).max(10_000) }),
  output: z.object({
    entries: z.array(
      z.object({
        rank: shape.number,
        candidateId: shape.text,
        name: shape.maybeText,
        total: shape.number,
        coverage: shape.number,
      }),
    ),
    unmatchedCandidateIds: shape.texts,
    requestedCount: shape.number,
    scoredCount: shape.number,
  }),
  untrusted: ["entries[].name"],
  overflows: ["entries", "unmatchedCandidateIds"],
  isTask: () => true,
  async run({ jobId, candidateIds }, { app, call }) {
    const scoring = await rankingOf(app).scoring(jobId);
    if (scoring.job.status === "closed") {
      const goOn = await call.ask(
        `The job ${JSON.stringify(scoring.job.advert.title)} is closed. Add to its shortlist all the same?`,
      );
      if (!goOn) throw jobClosed(scoring.job);
    }

    const ids = [...new Set(candidateIds)];
    const listed = Number(call.resumed ?? 0);
    const entries: { candidateId: string; name?: string; total: number; coverage: number }[] = [];
    let done = 0;
    for (const batch of batches(ids, BULK_BATCH)) {
      call.signal.throwIfAborted();
      done += batch.length;
      if (done > listed) await addApplications(batch, { jobId, call, checkpoint: done });
      for (const [candidateId, { resume, fit: { total, coverage } }] of await rankingOf(app).score(batch, scoring)) {
        entries.push({
          candidateId,
          name: mayReadCandidates(call.caller) ? resume.reading.profile.name : undefined,
          total,
          coverage,
        });
      }
      call.progress(done, ids.length);
      await giveWay(app.database);
    }

    // Someone may have been erased while this ran.
    const scored = await candidatesById(app.database.db, entries.map(({ candidateId }) => candidateId));
    entries.sort((a, b) => b.total - a.total || (a.candidateId < b.candidateId ? -1 : 1));
    return {
      entries: entries.filter(({ candidateId }) => scored.has(candidateId)).map((entry, i) => ({
        rank: i + 1,
        ...entry,
      })),
      unmatchedCandidateIds: ids.filter((id) => !scored.has(id)),
      requestedCount: candidateIds.length,
      scoredCount: scored.size,
    };
  },
});
