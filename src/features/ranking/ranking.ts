import pLimit from "p-limit";
import type { Stage } from "../../domain/pipeline/stages.ts";
import { explainFit, totalFit } from "../../domain/score/explain.ts";
import type { Fit } from "../../domain/score/fit.ts";
import { RankingPool } from "../../domain/score/pool.ts";
import type { Answer } from "../../domain/sheet/answers.ts";
import type { Cursor, PageRequest } from "../../toolkit/page.ts";
import { ToolError } from "../../toolkit/tool-error.ts";
import {
  applicantSerials,
  type CandidateResume,
  featuresSince,
  flaggedAnswersOf,
  profilesOf,
  stagesIn,
} from "../candidates/mod.ts";
import { currentJob, type StoredJob, storedJob } from "../jobs/mod.ts";
import { type App, perApp } from "../shared/app.ts";
import { digestOf } from "../shared/digests.ts";
import { idFor } from "../shared/ids.ts";
import { currentRules, type Rules } from "../shared/rules.ts";

/** A job and the rules that it is scored with, fixed for the length of one call. */
export interface Scoring {
  job: StoredJob;
  rules: Rules;
}

export interface Scored {
  resume: CandidateResume;
  fit: Fit;
}

export interface Ranked extends Scored {
  rank: number;
  flaggedAnswers?: Answer[];
  stage?: Stage;
  cursor: Cursor;
}

const LOAD_BATCH = 5000;

/** Scores and orders candidates. Their features are held in memory, and caught up with the database on every call. */
class Ranking {
  #loaded?: { rules: Rules; pool: RankingPool; revision: number };
  readonly #oneAtATime = pLimit(1);

  constructor(private readonly app: App) {}

  async scoring(jobId: string): Promise<Scoring> {
    const rules = await currentRules(this.app);
    return { job: currentJob(await storedJob(this.app.database.db, jobId), rules), rules };
  }

  /** The fit, with its evidence, of each of these candidates who exists. */
  async score(candidateIds: readonly string[], { job: { advert }, rules }: Scoring): Promise<Map<string, Scored>> {
    const resumes = await profilesOf(this.app).resumes(candidateIds, rules);
    const job = { advert, taxonomy: rules.taxonomy };
    return new Map([...resumes].map(([id, resume]) => [id, { resume, fit: explainFit(resume, job) }]));
  }

  /** The totals of `score`, without the work of explaining them. */
  async totals(candidateIds: readonly string[], { job: { advert }, rules }: Scoring): Promise<Map<string, number>> {
    const resumes = await profilesOf(this.app).resumes(candidateIds, rules);
    return new Map([...resumes].map(([id, resume]) => [id, totalFit(resume, { advert, taxonomy: rules.taxonomy })]));
  }

  /** One page of the ranking: of the job's applicants, of everyone, or of the candidates with these serial numbers. */
  async rank(scoring: Scoring, { pool: who, page }: { pool: "applicants" | "all" | number[]; page: PageRequest }) {
    const { db } = this.app.database;
    const { job, rules } = scoring;
    // A place in one order means nothing in another: going on from it would repeat some people and skip others.
    const order = digestOf(`${job.advertDigest} ${rules.versions}`).slice(0, 12);
    if (page.after && page.after[0] !== order) {
      throw new ToolError(
        "PAGE_HANDLE_INVALID",
        "The job or its scoring has changed since the first page. Call again without pageHandle, for the new order.",
      );
    }
    // Applicants first: whoever has applied is then sure to be in the pool.
    const among = who === "all" ? undefined : who === "applicants" ? await applicantSerials(db, job.id) : who;
    const pool = await this.#pool(rules);
    const [lastRank = 0, ...after] = page.after?.slice(1).map(Number) ?? [];
    const idsOf = (serials: number[]) => serials.map((serial) => idFor("cand", serial));
    const against = { advert: job.advert, taxonomy: rules.taxonomy };
    const best = await pool.rank(against, {
      among,
      after: page.after && after,
      limit: page.size + 1,
      exact: async (serials) => {
        const resumes = await profilesOf(this.app).resumes(idsOf(serials), rules);
        return new Map([...resumes.values()].map((resume) => [resume.serial, totalFit(resume, against)]));
      },
    });

    const shown = best.slice(0, page.size);
    const ids = idsOf(shown.map(({ key }) => key));
    const [scored, stages] = [await this.score(ids, scoring), await stagesIn(db, job.id, ids)];
    const flagged = await flaggedAnswersOf(db, { candidateIds: ids, flags: job.corrections.flagAnswers });
    const ranked = shown.flatMap(({ cursor }, i): Ranked[] => {
      const [id, rank] = [ids[i]!, lastRank + i + 1];
      return scored.has(id)
        ? [{
          ...scored.get(id)!,
          rank,
          stage: stages.get(id),
          flaggedAnswers: flagged.get(id),
          cursor: [order, rank, ...cursor],
        }]
        : [];
    });
    return { ranked, hasMore: best.length > page.size, totalMatches: among?.length ?? pool.size };
  }

  #pool(rules: Rules): Promise<RankingPool> {
    return this.#oneAtATime(async () => {
      await profilesOf(this.app).rereadAll(rules);
      if (this.#loaded?.rules !== rules) this.#loaded = { rules, pool: new RankingPool(), revision: 0 };
      const loaded = this.#loaded;
      for (let isBehind = true; isBehind;) {
        const changes = await featuresSince(this.app.database.db, { revision: loaded.revision, limit: LOAD_BATCH });
        for (const { serial, revision, versions, features } of changes) {
          // Features of other rules cannot be read. They come again, under a new revision, once they are reread.
          if (features && versions === rules.versions) loaded.pool.set(serial, features);
          else loaded.pool.delete(serial);
          loaded.revision = revision;
        }
        isBehind = changes.length === LOAD_BATCH;
      }
      return loaded.pool;
    });
  }
}

export const rankingOf = perApp((app) => new Ranking(app));
