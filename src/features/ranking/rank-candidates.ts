import { z } from "zod";
import { Page } from "../../toolkit/page.ts";
import { defineTool } from "../shared/app.ts";
import { clipped } from "../shared/failures.ts";
import * as field from "../shared/fields.ts";
import { SCOPES, SHORTLIST_APP_URI } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import { resultsWhere } from "./match-results.ts";
import { rankingEntry } from "./ranking-entry.ts";
import { rankingOf } from "./ranking.ts";

export const rankCandidates = defineTool({
  name: "rank_candidates",
  title: "Rank candidates",
  description: "Ranks people for a job, best first, a page at a time, with what each meets and misses. 85 or more " +
    "meets every requirement in a like role; under 40 is another field.",
  toolset: "talent",
  scope: SCOPES.readCandidates,
  effect: "read",
  input: z.object({
    jobId: field.id,
    pool: z.enum(["applicants", "all"]).optional().describe("all also finds past applicants to other jobs."),
  }),
  output: z.object({
    job: z.object({ id: shape.text, title: shape.text }),
    entries: z.array(z.object({
      rank: shape.number,
      candidateId: shape.text,
      name: shape.maybeText,
      total: shape.number,
      coverage: shape.number,
      stage: field.stage.optional(),
      file: shape.text,
      flaggedAnswers: z.array(z.object({ question: shape.text, answer: shape.text })).optional(),
      met: shape.texts,
      partial: shape.texts,
      missing: shape.texts,
    })),
    totalMatches: shape.number,
  }),
  personal: true,
  paged: true,
  untrusted: ["entries[].name", "entries[].title", "entries[].file", "entries[].opinion", "entries[].flaggedAnswers"],
  meta: { ui: { resourceUri: SHORTLIST_APP_URI } },
  async run({ jobId, pool = "applicants" }, { app, call }) {
    const scoring = await rankingOf(app).scoring(jobId);
    const { ranked, hasMore, totalMatches } = await rankingOf(app).rank(scoring, { pool, page: call.page });
    const ids = ranked.map(({ resume }) => resume.candidateId);

    const results = await resultsWhere(app.database.db, { jobId, column: "candidate_id", values: ids });
    const rows = ranked.map((each) => {
      // Only the latest result's: an opinion of a resume that has been replaced is no longer one of the person.
      const latest = results.findLast(({ candidateId }) => candidateId === each.resume.candidateId);
      const opinion = latest?.advertDigest === scoring.job.advertDigest ? latest.opinion : undefined;
      return { item: rankingEntry(each, opinion), cursor: each.cursor };
    });
    const job = { id: jobId, title: clipped(scoring.job.advert.title, 200) };
    return { job, entries: new Page(rows, hasMore), totalMatches, versions: scoring.rules.versions };
  },
});
