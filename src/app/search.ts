import type { Stage } from "../domain/pipeline/stages.ts";
import { placeAlternatives } from "../domain/search/places.ts";
import { parseQuery, QueryError } from "../domain/search/query.ts";
import { snippet } from "../domain/search/snippet.ts";
import { hasSkill, type TermQuery, termQuery } from "../domain/search/terms.ts";
import type { Taxonomy } from "../domain/taxonomy.ts";
import { tagsOf } from "../store/annotations.ts";
import { stagesIn } from "../store/applications.ts";
import { searchCandidates } from "../store/candidate-search.ts";
import { Page } from "../toolkit/page.ts";
import type { Call, Desk } from "./desk.ts";
import { refusing } from "./failures.ts";
import { skillIdsFor, storedJob } from "./lookup.ts";

export interface CandidateSearch {
  query?: string;
  skillIds?: string[];
  place?: string;
  minYears?: number;
  tags?: string[];
  jobId?: string;
  stage?: Stage;
}

/** @throws {ToolError} `INVALID_PARAMS`, saying what is wrong with the query. */
export const readQuery = (query: string, taxonomy: Taxonomy): TermQuery =>
  refusing(QueryError, () => termQuery(parseQuery(query), taxonomy));

export class Search {
  constructor(private readonly desk: Desk) {}

  async candidates({ query, skillIds = [], place, minYears, ...filter }: CandidateSearch, call: Call) {
    const { database, profiles } = this.desk;
    const edition = await profiles.edition();
    const { taxonomy } = edition;
    const parts = skillIdsFor(skillIds, taxonomy).map((id): TermQuery => ({
      kind: "phrase",
      terms: [hasSkill({ id })],
    }));
    if (query?.trim()) parts.unshift(readQuery(query, taxonomy));
    const terms: TermQuery | undefined = parts.length > 0 ? { kind: "and", parts } : undefined;
    if (filter.jobId) await storedJob(database.db, filter.jobId);

    await profiles.rereadAll(edition);
    const { total, rows } = await searchCandidates(database, {
      ...filter,
      terms,
      places: place?.trim() ? placeAlternatives(place) : undefined,
      minMonths: minYears && Math.ceil(minYears * 12),
      page: call.page,
    });
    const ids = rows.slice(0, call.page.size).map(({ id }) => id);
    const [resumes, tags] = [await profiles.resumes(ids, edition), await tagsOf(database.db, ids)];
    const stages = filter.jobId ? await stagesIn(database.db, filter.jobId, ids) : undefined;
    call.concerns({ candidate: ids, job: filter.jobId });

    const found = ids.flatMap((id) => resumes.get(id) ?? []).map((
      { candidateId: id, serial, text, reading: { profile } },
    ) => ({
      cursor: [serial],
      item: {
        id,
        candidateId: id,
        name: profile.name,
        title: profile.roles.find((role) => role.title)?.title,
        location: profile.location,
        experienceMonths: profile.experienceMonths,
        tags: tags.get(id),
        stage: stages?.get(id),
        snippet: terms && snippet(text, { query: terms, taxonomy }),
      },
    }));
    return { candidates: new Page(found, rows.length > ids.length), totalMatches: total };
  }
}
