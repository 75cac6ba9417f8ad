import pLimit from "p-limit";
import { ENDED_STAGES, type Stage } from "../../domain/pipeline/stages.ts";
import { explainFit, totalFit } from "../../domain/score/explain.ts";
import type { Fit, Job, Ruling } from "../../domain/score/fit.ts";
import { type Applicants, RankingPool } from "../../domain/score/pool.ts";
import { criteriaOf } from "../../domain/score/verdicts.ts";
import type { Answer } from "../../domain/sheet/answers.ts";
import { type Cursor, onceForAllPages, type PageRequest } from "../../toolkit/page.ts";
import { ToolError } from "../../toolkit/tool-error.ts";
import {
  applicantsOf,
  applicationsTo,
  type CandidateResume,
  checkLabels,
  featuresSince,
  flaggedAnswersOf,
  profilesOf,
  readQuery,
  rereadingOf,
  rulingsFor,
  serialsMatching,
} from "../candidates/mod.ts";
import { currentJob, stagesMeant, type StoredJob, storedJob } from "../jobs/mod.ts";
import { type App, perApp } from "../shared/app.ts";
import { giveWay } from "../shared/batches.ts";
import { digestOf } from "../shared/digests.ts";
import { idFor } from "../shared/ids.ts";
import { currentRules, type Rules } from "../shared/rules.ts";
import { hiddenPeople } from "../shared/teams.ts";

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
  /** By the job as it is stored, where it was ranked with other corrections. */
  previousRank?: number;
  flaggedAnswers?: Answer[];
  stage?: Stage;
  stageName?: string;
  cursor: Cursor;
}

/** Whom to rank. Every filter that is given must hold. */
export interface Selection {
  /** `all` adds everyone who has not applied. */
  pool?: "applicants" | "all";
  /** Names or kinds. Without it: all but those who are rejected or have withdrawn. */
  stages?: readonly string[];
  /** Serial numbers. */
  among?: Iterable<number>;
  query?: string;
  minTotal?: number;
  mustMeet?: readonly string[];
}

interface Loaded {
  rules: Rules;
  pool: RankingPool;
  /** The keys of the resumes that only some application is scored on. */
  otherKeys: Set<number>;
  revision: number;
}

/** The rows of a larger batch outlive the quick garbage collections, and a large pool then takes 100 MB more to load. */
const LOAD_BATCH = 250;

const against = ({ job: { advert }, rules: { taxonomy } }: Scoring): Job => ({ advert, taxonomy });

/** Scores and orders candidates. Their features are held in memory, and caught up with the database on every call. */
class Ranking {
  #loaded?: Loaded;
  readonly #oneAtATime = pLimit(1);

  constructor(private readonly app: App) {}

  async scoring(jobId: string): Promise<Scoring> {
    const rules = await currentRules(this.app);
    return { job: currentJob(await storedJob(this.app.database.db, jobId), rules), rules };
  }

  /** Does the slow part of a first ranking ahead of it. */
  async prepare(): Promise<void> {
    const rules = await currentRules(this.app);
    // A taxonomy is indexed when it is first asked for something.
    void rules.taxonomy.meanings;
    await this.#pool(rules);
  }

  /** The fit, with its evidence, of each of these candidates who exists. */
  async score(candidateIds: readonly string[], scoring: Scoring): Promise<Map<string, Scored>> {
    return await this.#forEach(
      candidateIds,
      scoring,
      (resume, ...rest) => ({ resume, fit: explainFit(resume, ...rest) }),
    );
  }

  /** The totals of `score`, without the work of explaining them. */
  totals(candidateIds: readonly string[], scoring: Scoring): Promise<Map<string, number>> {
    return this.#forEach(candidateIds, scoring, totalFit);
  }

  async #forEach<Result>(
    ids: readonly string[],
    scoring: Scoring,
    score: (resume: CandidateResume, job: Job, rulings?: Ruling[]) => Result,
  ): Promise<Map<string, Result>> {
    const resumes = await profilesOf(this.app).resumes(ids, scoring.rules, scoring.job.id);
    const rulings = await rulingsFor(this.app.database.db, scoring.job.id);
    return new Map([...resumes].map(([id, resume]) => [id, score(resume, against(scoring), rulings.get(id))]));
  }

  /**
   * One page of a ranking. `excludedBy` counts those whom each filter keeps out; on a first page of applicants with no
   * such filter, those who do not meet each must-have.
   *
   * @param request.before The job as it is stored, when `scoring` tries out other corrections.
   */
  async rank(scoring: Scoring, request: Selection & { page: PageRequest; before?: Scoring }) {
    const [{ job, rules }, { page, before, minTotal, mustMeet = [] }] = [scoring, request];
    checkLabels(mustMeet, job.advert);
    // A place in one order means nothing in another: going on from it would repeat some people and skip others.
    const order = digestOf(`${job.advertDigest} ${rules.versions}`).slice(0, 12);
    if (page.after && page.after[0] !== order) {
      throw new ToolError(
        "PAGE_HANDLE_INVALID",
        "The job or its scoring has changed since the first page. Call again without pageHandle, for the new order.",
      );
    }
    const isFiltered = minTotal !== undefined || mustMeet.length > 0;
    const mustHaves = criteriaOf(job.advert).filter(({ importance }) => importance === "required").map(({ label }) =>
      label
    );
    const filters = isFiltered
      ? { minTotal, mustMeet }
      : request.pool !== "all" && !page.after && { mustMeet: mustHaves };
    const choose = async () => {
      const chosen = await this.#select(scoring, request);
      const sifted = filters
        ? await chosen.pool.sift(against(scoring), { ...chosen.applicants, ...filters })
        : undefined;
      return { ...chosen, sifted };
    };
    let chosen = await onceForAllPages(page, order, choose);
    // Profiles that are read again in the background join with no call to show for it.
    if (page.shared && chosen.profilesToCome) chosen = await choose();
    const { pool, applicants, count, idOf, profilesToCome, sifted } = chosen;
    const kept = isFiltered ? sifted!.kept : undefined;

    const [lastRank = 0, ...after] = page.after?.slice(1).map(Number) ?? [];
    const best = await pool.rank(against(scoring), {
      ...applicants,
      among: kept ?? applicants.among,
      after: page.after && after,
      limit: page.size + 1,
    });
    const shown = best.slice(0, page.size);
    const previous = before &&
      await pool.ranksOf(against(before), shown.map(({ key }) => key), {
        ...applicants,
        among: kept ?? applicants.among,
      });
    const ids = shown.map(({ key }) => idOf(key));
    const [scored, applied] = [await this.score(ids, scoring), await applicationsTo(this.app.database.db, job.id, ids)];
    const flagged = await flaggedAnswersOf(this.app.database.db, {
      candidateIds: ids,
      flags: job.corrections.flagAnswers,
    });
    const ranked = shown.flatMap(({ key, cursor }, i): Ranked[] => {
      const [id, rank] = [ids[i]!, lastRank + i + 1];
      const place = {
        rank,
        previousRank: previous?.get(key),
        stage: applied.get(id)?.stage,
        stageName: applied.get(id)?.stageName,
        flaggedAnswers: flagged.get(id),
        cursor: [order, rank, ...cursor],
      };
      return scored.has(id) ? [{ ...scored.get(id)!, ...place }] : [];
    });
    const excludedBy = sifted?.excludedBy.filter(({ count }) => isFiltered || count > 0).sort((a, b) =>
      b.count - a.count
    );
    return {
      ranked,
      hasMore: best.length > page.size,
      totalMatches: kept?.length ?? count,
      excludedBy,
      profilesToCome,
    };
  }

  /** Turns a selection of people into one of the pool's keys, each standing for the resume that counts for this job. */
  async #select({ job, rules }: Scoring, { pool: who, stages, among, query }: Selection) {
    const { database, database: { db } } = this.app;
    const profilesToCome = await rereadingOf(this.app).toCome(rules, who === "all" && !among ? undefined : job.id) ||
      undefined;
    // Applicants first: whoever has applied is then sure to be in the pool.
    const applied = await applicantsOf(db, job.id);
    const { pool, otherKeys } = await this.#pool(rules);
    const found = query?.trim() ? await serialsMatching(database, readQuery(query, rules.taxonomy)) : undefined;
    const allowed = among && found ? found.intersection(new Set(among)) : found ?? (among && new Set(among));
    const wanted = stages ? stagesMeant(job, stages) : job.stages.filter(({ kind }) => !ENDED_STAGES.includes(kind));
    const names = new Set(wanted.map(({ name }) => name));
    const chosen = applied.filter(({ serial, stageName }) => names.has(stageName) && (allowed?.has(serial) ?? true));
    const [keys, serials] = [chosen.map(({ key }) => key), new Map(chosen.map(({ key, serial }) => [key, serial]))];
    const idOf = (key: number) => idFor("cand", serials.get(key) ?? key);

    const ruled = await rulingsFor(db, job.id);
    const applicants: Applicants = {
      among: keys,
      rulings: new Map(
        ruled.size === 0 ? [] : keys.flatMap((key) => ruled.has(idOf(key)) ? [[key, ruled.get(idOf(key))!]] : []),
      ),
      resumes: async (keys) => {
        const resumes = await profilesOf(this.app).resumes(keys.map(idOf), rules, job.id);
        return new Map([...resumes.values()].map((resume) => [resume.key, resume]));
      },
    };
    // The pool holds no profile that other rules read, so one ranking never mixes two versions.
    const ready = (keys: number[]) => keys.filter((key) => pool.has(key)).length;
    if (who !== "all") return { pool, applicants, idOf, profilesToCome, count: ready(keys) };

    // Applicants are there under their own keys, and another team's people not at all.
    const apart = new Set([...applied, ...await hiddenPeople(db)].map(({ serial }) => serial));
    if (allowed) {
      const all = [...keys, ...allowed.difference(apart)];
      return { pool, applicants: { ...applicants, among: all }, idOf, profilesToCome, count: ready(all) };
    }
    // Listing everyone would cost more than ranking them.
    const isLeftOut = (key: number) => (key < 0 || apart.has(key)) && !serials.has(key);
    const count = pool.size - otherKeys.size - ready([...apart]) + ready(keys);
    return { pool, applicants: { ...applicants, among: undefined, isLeftOut }, idOf, profilesToCome, count };
  }

  #pool(rules: Rules): Promise<Loaded> {
    return this.#oneAtATime(async () => {
      if (this.#loaded?.rules !== rules) {
        this.#loaded = { rules, pool: new RankingPool(), otherKeys: new Set(), revision: 0 };
      }
      const loaded = this.#loaded;
      for (let isBehind = true; isBehind;) {
        const changes = await featuresSince(this.app.database.db, { revision: loaded.revision, limit: LOAD_BATCH });
        for (const { serial, revision, versions, features } of changes) {
          // Features of other rules cannot be read. They come again, under a new revision, once they are reread.
          const isUsable = features && versions === rules.versions;
          if (isUsable) loaded.pool.set(serial, features);
          else loaded.pool.delete(serial);
          if (serial < 0) loaded.otherKeys[isUsable ? "add" : "delete"](serial);
          loaded.revision = revision;
        }
        isBehind = changes.length === LOAD_BATCH;
        // SQLite answers in this thread, so no other call would run until all is loaded.
        if (isBehind && this.app.database.kind === "sqlite") await giveWay(this.app.database);
      }
      return loaded;
    });
  }
}

export const rankingOf = perApp((app) => new Ranking(app));
