import { z } from "zod";
import { Page } from "../../toolkit/page.ts";
import { itemsThatFit } from "../../toolkit/paging/overflow.ts";
import { applicationsOf, opinionsOn, reviewTallies } from "../candidates/mod.ts";
import { corrections, correctionsIn, revisedJob } from "../jobs/mod.ts";
import { defineTool } from "../shared/app.ts";
import { clipped } from "../shared/failures.ts";
import * as field from "../shared/fields.ts";
import { SCOPES, SHORTLIST_APP_URI } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import { entryShape, rankingEntry } from "./ranking-entry.ts";
import { rankingOf } from "./ranking.ts";

/** What twenty entries leave of a result. */
const ROOM_FOR_COUNTS = 1600;

export const rankCandidates = defineTool({
  name: "rank_candidates",
  title: "Rank candidates",
  description: "Ranks people for a job, best first, a page at a time, with what each meets and misses. 85 or more " +
    "meets every must-have; 30 or less is another field, or lacks the licence.",
  toolset: "talent",
  scope: SCOPES.readCandidates,
  effect: "read",
  input: z.object({
    jobId: field.id,
    pool: z.enum(["applicants", "all"]).optional().describe("all also finds past applicants to other jobs."),
    stages: z.array(field.stage).min(1).optional().describe("All but rejected and withdrawn, unless given."),
    minTotal: z.number().min(0).max(100).optional(),
    mustMeet: z.array(field.filledLine).max(100).optional().describe("Requirements' labels."),
    query: z.string().optional().describe("As in search_candidates."),
    whatIf: corrections.optional().describe("Tries corrections of save_job, and stores nothing."),
  }),
  output: z.object({
    job: z.object({ id: shape.text, title: shape.text }),
    entries: z.array(entryShape),
    totalMatches: shape.number,
    excludedBy: z.array(z.object({ label: shape.text, count: shape.number })).optional()
      .describe("How many each of mustMeet and minTotal keeps out; without those, how many miss each must-have."),
    profilesToCome: shape.profilesToCome,
    versions: shape.text,
  }),
  personal: true,
  paged: true,
  untrusted: [
    "entries[].name",
    "entries[].knownAs",
    "entries[].title",
    "entries[].file",
    "entries[].opinion",
    "entries[].flaggedAnswers",
  ],
  meta: { ui: { resourceUri: SHORTLIST_APP_URI } },
  async run({ jobId, whatIf, ...selection }, { app, call }) {
    const stored = await rankingOf(app).scoring(jobId);
    const { rules } = stored;
    const tried = whatIf && revisedJob(stored.job, { corrections: correctionsIn(whatIf), rules });
    const scoring = { rules, job: { ...stored.job, ...tried } };
    const { ranked, hasMore, totalMatches, excludedBy, profilesToCome } = await rankingOf(app).rank(scoring, {
      ...selection,
      page: call.page,
      before: tried && stored,
    });
    const ids = ranked.map(({ resume }) => resume.candidateId);

    const opinions = await opinionsOn(app.database.db, ids, jobId);
    const reviews = await reviewTallies(app.database.db, { candidateIds: ids, jobId, caller: call.caller });
    const applications = await applicationsOf(app.database.db, ids);
    const rows = ranked.map((each) => {
      const { candidateId } = each.resume;
      const opinion = tried ? undefined : opinions.find((one) => one.candidateId === candidateId)?.opinion;
      const elsewhere = applications.filter((one) => one.candidateId === candidateId && one.jobId !== jobId);
      return {
        item: rankingEntry(each, { opinion, reviews: reviews.get(candidateId), elsewhere }),
        cursor: each.cursor,
      };
    });
    const job = { id: jobId, title: clipped(scoring.job.advert.title, 200) };
    return {
      job,
      entries: new Page(rows, hasMore),
      totalMatches,
      excludedBy: excludedBy?.slice(0, itemsThatFit(excludedBy, ROOM_FOR_COUNTS)),
      profilesToCome,
      versions: rules.versions,
    };
  },
});
