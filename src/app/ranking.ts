import { explainFit, totalFit } from "../domain/score/explain.ts";
import type { Fit } from "../domain/score/fit.ts";
import { RankingPool } from "../domain/score/pool.ts";
import type { Stage } from "../domain/pipeline/stages.ts";
import { applicantSerials, stagesIn } from "../store/applications.ts";
import type { CandidateResume } from "../store/candidates.ts";
import { idFor } from "../store/ids.ts";
import type { StoredJob } from "../store/jobs.ts";
import { featuresSince } from "../store/profiles.ts";
import type { Cursor, PageRequest } from "../toolkit/page.ts";
import { ToolError } from "../toolkit/tool-error.ts";
import type { Desk } from "./desk.ts";
import { digestOf } from "./digests.ts";
import type { Edition } from "./edition.ts";
import { currentJob, storedJob } from "./lookup.ts";

/** A job and the edition that it is scored with, fixed for the length of one call. */
export interface Scoring {
  job: StoredJob;
  edition: Edition;
}

export interface Scored {
  resume: CandidateResume;
  fit: Fit;
}

export interface Ranked extends Scored {
  rank: number;
  stage?: Stage;
  cursor: Cursor;
}

const LOAD_BATCH = 5000;

/** Scores and orders candidates. Their features are held in memory, and caught up with the database on every call. */
export class Ranking {
  #loaded?: { edition: Edition; pool: RankingPool; revision: number };
  #catchingUp: Promise<unknown> = Promise.resolve();

  constructor(private readonly desk: Desk) {}

  async scoring(jobId: string): Promise<Scoring> {
    const edition = await this.desk.profiles.edition();
    return { job: currentJob(await storedJob(this.desk.database.db, jobId), edition), edition };
  }

  /** The fit, with its evidence, of each of these candidates who exists. */
  async score(candidateIds: readonly string[], { job: { advert }, edition }: Scoring): Promise<Map<string, Scored>> {
    const resumes = await this.desk.profiles.resumes(candidateIds, edition);
    const job = { advert, taxonomy: edition.taxonomy };
    return new Map([...resumes].map(([id, resume]) => [id, { resume, fit: explainFit(resume, job) }]));
  }

  /** The totals of `score`, without the work of explaining them. */
  async totals(candidateIds: readonly string[], { job: { advert }, edition }: Scoring): Promise<Map<string, number>> {
    const resumes = await this.desk.profiles.resumes(candidateIds, edition);
    return new Map([...resumes].map(([id, resume]) => [id, totalFit(resume, { advert, taxonomy: edition.taxonomy })]));
  }

  /** One page of the ranking: of the job's applicants, of everyone, or of the candidates with these serial numbers. */
  async rank(scoring: Scoring, { pool: who, page }: { pool: "applicants" | "all" | number[]; page: PageRequest }) {
    const { db } = this.desk.database;
    const { job, edition } = scoring;
    // A place in one order means nothing in another: going on from it would repeat some people and skip others.
    const order = digestOf(`${job.advertDigest} ${edition.versions}`).slice(0, 12);
    if (page.after && page.after[0] !== order) {
      throw new ToolError(
        "PAGE_HANDLE_INVALID",
        "The job or its scoring has changed since the first page. Call again without pageHandle, for the new order.",
      );
    }
    // Applicants first: whoever has applied is then sure to be in the pool.
    const among = who === "all" ? undefined : who === "applicants" ? await applicantSerials(db, job.id) : who;
    const pool = await this.#pool(edition);
    const [lastRank = 0, ...after] = page.after?.slice(1).map(Number) ?? [];
    const idsOf = (serials: number[]) => serials.map((serial) => idFor("cand", serial));
    const against = { advert: job.advert, taxonomy: edition.taxonomy };
    const best = await pool.rank(against, {
      among,
      after: page.after && after,
      limit: page.size + 1,
      exact: async (serials) => {
        const resumes = await this.desk.profiles.resumes(idsOf(serials), edition);
        return new Map([...resumes.values()].map((resume) => [resume.serial, totalFit(resume, against)]));
      },
    });

    const shown = best.slice(0, page.size);
    const ids = idsOf(shown.map(({ key }) => key));
    const [scored, stages] = [await this.score(ids, scoring), await stagesIn(db, job.id, ids)];
    const ranked = shown.flatMap(({ cursor }, i): Ranked[] => {
      const [id, rank] = [ids[i]!, lastRank + i + 1];
      return scored.has(id)
        ? [{ ...scored.get(id)!, rank, stage: stages.get(id), cursor: [order, rank, ...cursor] }]
        : [];
    });
    return { ranked, hasMore: best.length > page.size, totalMatches: among?.length ?? pool.size };
  }

  #pool(edition: Edition): Promise<RankingPool> {
    const caughtUp = this.#catchingUp.then(async () => {
      await this.desk.profiles.rereadAll(edition);
      if (this.#loaded?.edition !== edition) this.#loaded = { edition, pool: new RankingPool(), revision: 0 };
      const loaded = this.#loaded;
      for (let isBehind = true; isBehind;) {
        const changes = await featuresSince(this.desk.database.db, { revision: loaded.revision, limit: LOAD_BATCH });
        for (const { serial, revision, versions, features } of changes) {
          // Features of another edition cannot be read. They come again, under a new revision, once they are reread.
          if (features && versions === edition.versions) loaded.pool.set(serial, features);
          else loaded.pool.delete(serial);
          loaded.revision = revision;
        }
        isBehind = changes.length === LOAD_BATCH;
      }
      return loaded.pool;
    });
    this.#catchingUp = caughtUp.catch(() => {});
    return caughtUp;
  }
}
