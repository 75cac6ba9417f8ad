import { type RawBuilder, sql } from "kysely";
import { stagesCalled, USUAL_STAGES } from "../../domain/pipeline/job-stages.ts";
import { type Stage, STAGES } from "../../domain/pipeline/stages.ts";
import { parseQuery, QueryError } from "../../domain/search/query.ts";
import { type TermQuery, termQuery } from "../../domain/search/terms.ts";
import type { Taxonomy } from "../../domain/taxonomy.ts";
import type { Database } from "../../toolkit/database/database.ts";
import { onceForAllPages, pageAfter, type PageRequest } from "../../toolkit/page.ts";
import { stageMeant, storedStages } from "../jobs/mod.ts";
import { refusing } from "../shared/failures.ts";
import { idFor } from "../shared/ids.ts";
import type { Db, Tables } from "../shared/tables.ts";
import { normalTags } from "./annotations.ts";
import { STAGE_NAME } from "./applications.ts";
import { SEARCH_INDEXES } from "./search-index.ts";

export interface CandidateFilter {
  terms?: TermQuery;
  /** Any one of these sets of words, all of them in the candidate's place. */
  places?: readonly string[][];
  minMonths?: number;
  tags?: readonly string[];
  jobId?: string;
  /** A kind, or a stage's own name. */
  stage?: string;
}

/** Without a job, a name stands for every job's stage of that name. */
async function isAtStage(db: Db, { stage, jobId }: { stage: string; jobId?: string }) {
  if (STAGES.includes(stage as Stage)) return sql<boolean>`applications.stage = ${stage}`;
  const jobs = await db.selectFrom("jobs").select("stages").distinct().where((eb) => eb.and({ id: jobId })).execute();
  const lists = jobs.map(({ stages }) => storedStages(stages));
  const called = lists.flatMap((stages) => stagesCalled(stages, stage) ?? []);
  const stages = called.length > 0 ? called : [stageMeant({ stages: jobId ? lists[0]! : USUAL_STAGES }, stage)];
  return sql<boolean>`${STAGE_NAME} in (${sql.join([...new Set(stages.map(({ name }) => name))])})`;
}

/**
 * The condition on `candidates` for a query, in which each phrase may be in a document, a note or a letter to them. The last
 * two are not in the index: writing one would cost a new reading of the resume.
 */
export async function answering({ db, kind }: Database<Tables>, query: TermQuery): Promise<RawBuilder<boolean>> {
  const noting = (terms: readonly string[]) => {
    const phrase = `% ${terms.join(" ")} %`;
    return db.selectFrom("notes").select("candidate_id").where("words", "like", phrase).unionAll(
      db.selectFrom("messages").select("candidate_id").where("words", "like", phrase)
        .where("status", "not in", ["cancelled", "discarded"]),
    );
  };
  const indexed = (part: TermQuery) => sql<boolean>`candidates.serial in ${SEARCH_INDEXES[kind].matching(part)}`;
  /** Undefined where no note has any of its phrases, so that the index can answer for the whole part. */
  async function withNotes(part: TermQuery): Promise<RawBuilder<boolean> | undefined> {
    if (part.kind === "phrase") {
      const isNoted = await noting(part.terms).limit(1).executeTakeFirst();
      return isNoted && sql`(${indexed(part)} or candidates.id in ${noting(part.terms)})`;
    }
    const parts = part.kind === "not" ? [part.part] : part.parts, noted = await Promise.all(parts.map(withNotes));
    if (!noted.some(Boolean)) return undefined;
    if (part.kind === "not") return sql`(not ${noted[0]})`;
    return sql`(${sql.join(parts.map((each, i) => noted[i] ?? indexed(each)), sql.raw(` ${part.kind} `))})`;
  }
  return await withNotes(query) ?? indexed(query);
}

/** Ids, newest first, which both databases agree on. Gives one more than the page holds, if there is one. */
export async function candidatesMatching(
  database: Database<Tables>,
  { page, ...filter }: CandidateFilter & { page: PageRequest },
): Promise<{ total: number; ids: string[] }> {
  const idsOf = (serials: number[]) => serials.map((serial) => idFor("cand", serial));
  if (page.after) {
    const all = await onceForAllPages(page, "serials", async () => {
      const rows = await (await matching(database, filter)).select("serial").orderBy("serial", "desc").execute();
      return rows.map(({ serial }) => serial);
    });
    const follows = (serial: number) => serial < Number(page.after![0]);
    return { total: all.length, ids: idsOf(pageAfter(all, { size: page.size, follows })) };
  }
  const query = await matching(database, filter);
  const { total } = await query.select((eb) => eb.fn.countAll<number>().as("total")).executeTakeFirstOrThrow();
  const rows = await query.select("serial").orderBy("serial", "desc").limit(page.size + 1).execute();
  return { total, ids: idsOf(rows.map(({ serial }) => serial)) };
}

async function matching(
  database: Database<Tables>,
  { terms, places, minMonths, tags = [], jobId, stage }: CandidateFilter,
) {
  const { db } = database;
  let query = db.selectFrom("candidates");
  if (terms) query = query.where(await answering(database, terms));
  if (places) {
    query = query.where((eb) =>
      eb.or(places.map((words) => eb.and(words.map((word) => eb("place", "like", `% ${word} %`)))))
    );
  }
  if (minMonths) query = query.where("experience_months", ">=", minMonths);
  for (const tag of normalTags(tags)) {
    query = query.where("id", "in", db.selectFrom("tags").select("candidate_id").where("tag", "=", tag));
  }
  if (jobId ?? stage) {
    let applicants = db.selectFrom("applications").select("candidate_id").where((eb) => eb.and({ job_id: jobId }));
    if (stage) applicants = applicants.where(await isAtStage(db, { stage, jobId }));
    query = query.where("id", "in", applicants);
  }
  return query;
}

/** @throws {ToolError} `INVALID_PARAMS`, saying what is wrong with the query. */
export const readQuery = (query: string, taxonomy: Taxonomy): TermQuery =>
  refusing(QueryError, () => termQuery(parseQuery(query), taxonomy));

/** The serial numbers of everyone who answers a query. */
export async function serialsMatching(database: Database<Tables>, terms: TermQuery): Promise<Set<number>> {
  const rows = await database.db.selectFrom("candidates").select("serial").where(await answering(database, terms))
    .execute();
  return new Set(rows.map(({ serial }) => serial));
}
