import type { Stage } from "../../domain/pipeline/stages.ts";
import { parseQuery, QueryError } from "../../domain/search/query.ts";
import { type TermQuery, termQuery } from "../../domain/search/terms.ts";
import type { Taxonomy } from "../../domain/taxonomy.ts";
import type { Database } from "../../toolkit/database/database.ts";
import type { PageRequest } from "../../toolkit/page.ts";
import { refusing } from "../shared/failures.ts";
import type { Tables } from "../shared/tables.ts";
import { normalTags } from "./annotations.ts";
import { SEARCH_INDEXES } from "./search-index.ts";

export interface CandidateFilter {
  terms?: TermQuery;
  /** Any one of these sets of words, all of them in the candidate's place. */
  places?: readonly string[][];
  minMonths?: number;
  tags?: readonly string[];
  jobId?: string;
  stage?: Stage;
}

/** Newest first, which both databases agree on. Gives one row more than the page holds, if there is one. */
export async function candidatesMatching(
  { db, kind }: Database<Tables>,
  filter: CandidateFilter & { page: PageRequest },
) {
  const { terms, places, minMonths, tags = [], jobId, stage, page } = filter;
  let matching = db.selectFrom("candidates");
  if (terms) matching = matching.where("serial", "in", SEARCH_INDEXES[kind].matching(terms));
  if (places) {
    matching = matching.where((eb) =>
      eb.or(places.map((words) => eb.and(words.map((word) => eb("place", "like", `% ${word} %`)))))
    );
  }
  if (minMonths) matching = matching.where("experience_months", ">=", minMonths);
  for (const tag of normalTags(tags)) {
    matching = matching.where("id", "in", db.selectFrom("tags").select("candidate_id").where("tag", "=", tag));
  }
  if (jobId ?? stage) {
    const applicants = db.selectFrom("applications").select("candidate_id").where((eb) =>
      eb.and({ job_id: jobId, stage })
    );
    matching = matching.where("id", "in", applicants);
  }

  const { total } = await matching.select((eb) => eb.fn.countAll<number>().as("total")).executeTakeFirstOrThrow();
  const rows = await matching.select(["id", "serial"])
    .$if(page.after !== undefined, (query) => query.where("serial", "<", Number(page.after![0])))
    .orderBy("serial", "desc").limit(page.size + 1).execute();
  return { total, rows };
}

/** @throws {ToolError} `INVALID_PARAMS`, saying what is wrong with the query. */
export const readQuery = (query: string, taxonomy: Taxonomy): TermQuery =>
  refusing(QueryError, () => termQuery(parseQuery(query), taxonomy));

/** The serial numbers of everyone who answers a query. */
export async function serialsMatching({ db, kind }: Database<Tables>, terms: TermQuery): Promise<Set<number>> {
  const rows = await db.selectFrom("candidates").select("serial").where(
    "serial",
    "in",
    SEARCH_INDEXES[kind].matching(terms),
  ).execute();
  return new Set(rows.map(({ serial }) => serial));
}
