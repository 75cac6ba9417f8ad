import { daysBefore, daysBetween, OPEN_STAGES, type Stage, STAGES, STAGES_TO_TELL } from "../domain/pipeline/stages.ts";
import { addNotes } from "../store/annotations.ts";
import { type ApplicationFilter, changeStages, countByStage, longestWaiting, stagesIn } from "../store/applications.ts";
import type { Call, Desk } from "./desk.ts";
import { invalid } from "./failures.ts";
import { storedCandidates, storedJob } from "./lookup.ts";

export interface Move {
  jobId: string;
  candidateIds: string[];
  stage: Stage;
  note?: string;
}

const STALE_AFTER_DAYS = 7;
/** A day's work. The counts say how many more there are, and search_candidates lists them all. */
const SHOWN_IN_EACH_LIST = 25;

export class Pipeline {
  constructor(private readonly desk: Desk) {}

  async move({ jobId, candidateIds, stage, note }: Move, call: Call) {
    if (stage === "rejected") {
      throw invalid("Only reject_candidate rejects, as it asks a person first. Nothing was changed.");
    }
    // Otherwise a bulk withdrawal would be a bulk rejection that nobody confirmed.
    if (stage === "withdrawn" && new Set(candidateIds).size > 1) {
      throw invalid("A withdrawal is one person's decision: give one candidate in each call. Nothing was changed.");
    }
    return await call.write(async (db) => {
      await storedJob(db, jobId);
      const ids = (await storedCandidates(db, candidateIds)).map(({ id }) => id);
      const stages = await stagesIn(db, jobId, ids);
      const moving = ids.filter((id) => stages.get(id) !== stage);
      const change = { jobId, stage, note, at: new Date().toISOString(), actor: call.caller.id };
      await changeStages(db, moving.map((candidateId) => ({ ...change, candidateId })));
      if (note) {
        // Those who are there already get no entry in their history that could hold it.
        const written = { jobId, text: note, at: change.at, author: change.actor };
        await addNotes(
          db,
          ids.filter((id) => stages.get(id) === stage).map((candidateId) => ({ ...written, candidateId })),
        );
      }
      call.concerns({ candidate: ids, job: jobId });
      const reopened = moving.filter((id) => stages.get(id) === "rejected").length;
      return { moved: moving.length, reopened, unchanged: ids.length - moving.length, stage };
    });
  }

  /** Without a job: all open jobs, and also the closed ones for those who have not been told. */
  async overview(
    { jobId, staleAfterDays = STALE_AFTER_DAYS }: { jobId?: string; staleAfterDays?: number },
    call: Call,
  ) {
    const { db } = this.desk.database;
    if (jobId) await storedJob(db, jobId);
    const now = new Date().toISOString();
    const jobs = { jobId, openJobsOnly: !jobId };
    const waiting = async (filter: ApplicationFilter) => {
      const rows = await longestWaiting(db, { ...filter, limit: SHOWN_IN_EACH_LIST });
      call.concerns({ candidate: rows.map(({ candidateId }) => candidateId), job: jobId });
      return {
        count: [...(await countByStage(db, filter)).values()].reduce((a, b) => a + b, 0),
        rows: rows.map(({ name, ...row }) => ({
          ...row,
          name: name ?? undefined,
          days: Math.floor(daysBetween(row.since, now)),
        })),
      };
    };
    const counts = await countByStage(db, jobs);
    const fresh = await waiting({ ...jobs, stages: ["new"] });
    const stale = await waiting({ ...jobs, stages: OPEN_STAGES, unchangedSince: daysBefore(now, staleAfterDays) });
    const notTold = await waiting({ jobId, stages: STAGES_TO_TELL, notTold: true });
    return {
      stages: STAGES.map((name) => ({ name, count: counts.get(name) ?? 0 })),
      counts: { new: fresh.count, stale: stale.count, notTold: notTold.count },
      new: fresh.rows,
      stale: stale.rows,
      notTold: notTold.rows,
    };
  }
}
