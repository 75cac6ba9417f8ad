import { z } from "zod";
import { placeAlternatives } from "../../domain/search/places.ts";
import { snippet } from "../../domain/search/snippet.ts";
import { hasSkill, type TermQuery } from "../../domain/search/terms.ts";
import { Page } from "../../toolkit/page.ts";
import { storedJob } from "../jobs/mod.ts";
import { defineTool } from "../shared/app.ts";
import * as field from "../shared/fields.ts";
import { currentRules, skillIdsFor } from "../shared/rules.ts";
import { SCOPES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import { noteTextsOf, tagsOf } from "./annotations.ts";
import { applicationsTo } from "./applications.ts";
import { resumesOf } from "./candidates.ts";
import { standInFor } from "./naming.ts";
import { rereadingOf } from "./rereading.ts";
import { candidatesMatching, readQuery } from "./search.ts";

export const searchCandidates = defineTool({
  name: "search_candidates",
  title: "Search candidates",
  description:
    "Finds stored people by resumes, notes and filters, newest first, with snippets. To order people by fit, " +
    "use rank_candidates.",
  toolset: "talent",
  scope: SCOPES.readCandidates,
  effect: "read",
  input: z.object({
    query: field.query.optional(),
    skillIds: z.array(field.id).max(50).optional().describe("Skills that they all have, by id or name."),
    place: field.line.optional().describe("A city, region or country."),
    minYears: z.number().min(0).max(100).optional(),
    tags: z.array(field.line).max(20).optional(),
    jobId: field.id.optional().describe("Only this job's applicants."),
    stage: field.stage.optional(),
  }),
  output: z.object({
    candidates: z.array(z.object({
      id: shape.text,
      candidateId: shape.text,
      stage: field.stageKind.optional(),
      stageName: shape.maybeText,
      tags: shape.texts.optional(),
      ...shape.named,
      title: shape.maybeText,
      location: shape.maybeText,
      experienceMonths: shape.maybeNumber,
      snippet: shape.maybeText,
    })),
    totalMatches: shape.number,
    profilesToCome: shape.profilesToCome,
  }),
  personal: true,
  paged: true,
  untrusted: [
    "candidates[].name",
    "candidates[].knownAs",
    "candidates[].title",
    "candidates[].location",
    "candidates[].snippet",
    "candidates[].tags",
  ],
  async run({ query, skillIds = [], place, minYears, ...filter }, { app, call }) {
    const { database } = app;
    const rules = await currentRules(app);
    const { taxonomy } = rules;
    const parts = skillIdsFor(skillIds, taxonomy).map((id): TermQuery => ({
      kind: "phrase",
      terms: [hasSkill({ id })],
    }));
    if (query?.trim()) parts.unshift(readQuery(query, taxonomy));
    const terms: TermQuery | undefined = parts.length > 0 ? { kind: "and", parts } : undefined;
    if (filter.jobId) await storedJob(database.db, filter.jobId);

    // Until someone is read again, they are found and shown as the earlier rules read them.
    const profilesToCome = await rereadingOf(app).toCome(rules, filter.jobId) || undefined;
    const { total, ids: upcoming } = await candidatesMatching(database, {
      ...filter,
      terms,
      places: place?.trim() ? placeAlternatives(place) : undefined,
      minMonths: minYears && Math.ceil(minYears * 12),
      page: call.page,
    });
    const ids = upcoming.slice(0, call.page.size);
    const [resumes, tags] = [
      new Map((await resumesOf(database.db, ids)).map((resume) => [resume.candidateId, resume])),
      await tagsOf(database.db, ids),
    ];
    const applications = filter.jobId ? await applicationsTo(database.db, filter.jobId, ids) : undefined;

    const notes = terms ? await noteTextsOf(database.db, ids) : undefined;
    const snippetOf = (id: string, text: string, query: TermQuery) => {
      const noted = () => snippet(notes?.get(id) ?? "", { query, taxonomy })?.replace(/^/, "Note: ");
      return snippet(text, { query, taxonomy }) ?? noted();
    };

    const found = ids.flatMap((id) => resumes.get(id) ?? []).map((
      { candidateId: id, serial, text, reading: { profile } },
    ) => ({
      cursor: [serial],
      item: {
        id,
        candidateId: id,
        name: profile.name,
        knownAs: standInFor(resumes.get(id)!),
        title: profile.roles.find((role) => role.title)?.title,
        location: profile.location,
        experienceMonths: profile.experienceMonths,
        tags: tags.get(id),
        stage: applications?.get(id)?.stage,
        stageName: applications?.get(id)?.stageName,
        snippet: terms && snippetOf(id, text, terms),
      },
    }));
    return { candidates: new Page(found, upcoming.length > ids.length), totalMatches: total, profilesToCome };
  },
});
