import { batches } from "../store/batches.ts";
import { changeStages, stagesIn } from "../store/applications.ts";
import { candidatesById } from "../store/candidates.ts";
import { resultsWhere } from "../store/match-results.ts";
import { Page } from "../toolkit/page.ts";
import { ToolError } from "../toolkit/tool-error.ts";
import type { Call, Desk } from "./desk.ts";
import { clipped } from "./failures.ts";
import { giveWay } from "./give-way.ts";
import { candidateNotFound, storedCandidate } from "./lookup.ts";
import type { Ranking } from "./ranking.ts";
import { rankingEntry } from "./ranking-entry.ts";

const BULK_BATCH = 100;

/** Scores as the tools give them. */
export class Scores {
  constructor(private readonly desk: Desk, private readonly ranking: Ranking) {}

  async one({ candidateId, jobId }: { candidateId: string; jobId: string }, call: Call) {
    const scoring = await this.ranking.scoring(jobId);
    await storedCandidate(this.desk.database.db, candidateId);
    const scored = (await this.ranking.score([candidateId], scoring)).get(candidateId);
    if (!scored) throw candidateNotFound([candidateId]);
    call.concerns({ candidate: candidateId, job: jobId });
    const { profile: { name }, warnings } = scored.resume.reading;
    return { candidateId, jobId, name, ...scored.fit, warnings, versions: scoring.edition.versions };
  }

  async ranked({ jobId, pool = "applicants" }: { jobId: string; pool?: "applicants" | "all" }, call: Call) {
    const scoring = await this.ranking.scoring(jobId);
    const { ranked, hasMore, totalMatches } = await this.ranking.rank(scoring, { pool, page: call.page });
    const ids = ranked.map(({ resume }) => resume.candidateId);
    call.concerns({ candidate: ids, job: jobId });

    const results = await resultsWhere(this.desk.database.db, { jobId, column: "candidate_id", values: ids });
    const rows = ranked.map((each) => {
      // Only the latest result's: an opinion of a resume that has been replaced is no longer one of the person.
      const latest = results.findLast(({ candidateId }) => candidateId === each.resume.candidateId);
      const opinion = latest?.advertDigest === scoring.job.advertDigest ? latest.opinion : undefined;
      return { item: rankingEntry(each, opinion), cursor: each.cursor };
    });
    const job = { id: jobId, title: clipped(scoring.job.advert.title, 200) };
    return { job, entries: new Page(rows, hasMore), totalMatches, versions: scoring.edition.versions };
  }

  /** Puts the candidates on the job's list, where they are not on it yet, and scores each. */
  async bulk({ jobId, candidateIds }: { jobId: string; candidateIds: string[] }, call: Call) {
    const scoring = await this.ranking.scoring(jobId);
    if (scoring.job.status === "closed") {
      const goOn = await call.ask(
        `The job ${JSON.stringify(scoring.job.advert.title)} is closed. Add to its shortlist all the same?`,
      );
      if (goOn === false) {
        throw new ToolError("JOB_CLOSED", "Nothing was changed. To reopen the job, use save_job with status open.");
      }
    }

    const ids = [...new Set(candidateIds)];
    const listed = Number(call.resumed ?? 0);
    const entries: { candidateId: string; name?: string; total: number; coverage: number }[] = [];
    let done = 0;
    for (const batch of batches(ids, BULK_BATCH)) {
      call.signal.throwIfAborted();
      done += batch.length;
      if (done > listed) await this.#shortlist(batch, { jobId, call, checkpoint: done });
      for (const [candidateId, { resume, fit: { total, coverage } }] of await this.ranking.score(batch, scoring)) {
        entries.push({ candidateId, name: resume.reading.profile.name, total, coverage });
      }
      call.progress(done, ids.length);
      await giveWay(this.desk.database);
    }

    const scored = new Set(entries.map(({ candidateId }) => candidateId));
    entries.sort((a, b) => b.total - a.total || (a.candidateId < b.candidateId ? -1 : 1));
    return {
      entries: entries.map((entry, i) => ({ rank: i + 1, ...entry })),
      unmatchedCandidateIds: ids.filter((id) => !scored.has(id)),
      requestedCount: candidateIds.length,
      scoredCount: entries.length,
    };
  }

  #shortlist(
    ids: string[],
    { jobId, call, checkpoint }: { jobId: string; call: Call; checkpoint: number },
  ): Promise<void> {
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
      call.concerns({ candidate: existing, job: jobId });
      call.checkpoint(checkpoint);
    });
  }
}
