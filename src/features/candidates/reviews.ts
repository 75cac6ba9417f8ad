/** What people think of applications, as each caller may read it. */
import { readableReviews, type Reader, type Review, tally } from "../../domain/pipeline/reviews.ts";
import type { Caller } from "../../toolkit/call.ts";
import { inBatches } from "../shared/batches.ts";
import { SCOPES } from "../shared/scopes.ts";
import type { Opinion } from "../shared/shapes.ts";
import type { Db, Tables } from "../shared/tables.ts";
import { describeInterview, interviewsOf } from "./interviews.ts";

/** A caller's id without the issuer, or the `local:`, before it. */
export const userName = (id: string): string => id.replace(/^local:|^[^#]*#/, "");

const readerOf = ({ id, name, email, scopes }: Caller): Reader => ({
  id,
  knownAs: [userName(id), name, email].filter((each) => each !== undefined),
  decides: scopes.has(SCOPES.writeCandidates),
});

/** Every review, in order of time. Not for results: those go through `reviewsFor`. */
export async function storedReviews(db: Db, candidateIds: readonly string[], jobId?: string) {
  const rows = await inBatches(
    candidateIds,
    (ids) =>
      db.selectFrom("reviews").innerJoin("jobs", "jobs.id", "job_id").where("candidate_id", "in", ids)
        .$if(jobId !== undefined, (query) => query.where("job_id", "=", jobId!))
        .selectAll("reviews").select("manager").orderBy("at").orderBy("reviews.id"),
  );
  return rows.map((row) => ({ ...reviewFrom(row), manager: row.manager ?? undefined }));
}

export function reviewFrom(row: Tables["reviews"]): Review {
  return {
    jobId: row.job_id,
    candidateId: row.candidate_id,
    interviewId: row.interview_id ?? undefined,
    reviewerKey: row.reviewer_key,
    reviewer: row.reviewer,
    actor: row.actor,
    verdict: row.verdict,
    comment: row.comment ?? undefined,
    ratings: JSON.parse(row.ratings),
    at: row.at,
  };
}

/** For each application that has reviews: those that the caller may read, and how many more there are. */
export async function reviewsFor(
  db: Db,
  { candidateIds, jobId, caller }: { candidateIds: readonly string[]; jobId?: string; caller: Caller },
) {
  const stored = await storedReviews(db, candidateIds, jobId);
  const reviewed = [...new Set(stored.map(({ candidateId }) => candidateId))];
  const held = (await interviewsOf(db, reviewed)).filter(({ status }) => status !== "cancelled");
  return [...Map.groupBy(stored, (each) => each.jobId + each.candidateId).values()].map((all) => {
    const { jobId, candidateId, manager } = all[0]!;
    const interviews = held.filter((each) => each.jobId === jobId && each.candidateId === candidateId);
    const reviews = readableReviews(all, { reader: readerOf(caller), manager, interviews });
    return { jobId, candidateId, reviews, hidden: all.length - reviews.length };
  });
}

/** By candidate, for a line of a ranking. */
export async function reviewTallies(
  db: Db,
  request: { candidateIds: readonly string[]; jobId: string; caller: Caller },
) {
  return new Map((await reviewsFor(db, request)).map(({ candidateId, reviews, hidden }) => [
    candidateId,
    { ...tally(reviews), hidden: hidden || undefined },
  ]));
}

export function describeReview(review: Review, caller: Caller) {
  const { jobId, candidateId, interviewId, reviewerKey, reviewer, actor, verdict, comment, ratings, at } = review;
  const enteredBy = actor === reviewerKey ? undefined : actor;
  const isOwn = reviewerKey === caller.id;
  return { jobId, candidateId, interviewId, reviewer, enteredBy, isOwn, verdict, comment, ratings, at };
}

/** The opinions of `save_match_result` that still hold: on the person's latest file, and the advert as it stands. */
export async function opinionsOn(db: Db, candidateIds: readonly string[], jobId?: string) {
  const rows = await inBatches(
    candidateIds,
    (ids) =>
      db.selectFrom("match_results as result").innerJoin("jobs", "jobs.id", "job_id").where("candidate_id", "in", ids)
        .select(["job_id", "candidate_id", "opinion", "result.advert_digest as judged", "jobs.advert_digest"])
        .orderBy("at").orderBy("digest").orderBy("entry"),
  );
  // Given the job, SQLite would go through all its results, for every page of a ranking.
  const wanted = rows.filter((row) => jobId === undefined || row.job_id === jobId);
  const latest = new Map(wanted.map((row) => [row.job_id + row.candidate_id, row]));
  return [...latest.values()].filter((row) => row.opinion && row.judged === row.advert_digest).map((row) => ({
    jobId: row.job_id,
    candidateId: row.candidate_id!,
    opinion: JSON.parse(row.opinion!) as Opinion,
  }));
}

/** The part of a person's record that depends on who reads it. */
export async function feedbackOn(db: Db, candidateId: string, caller: Caller) {
  const found = await reviewsFor(db, { candidateIds: [candidateId], caller });
  return {
    reviews: found.flatMap(({ reviews }) => reviews.map((review) => describeReview(review, caller))),
    hiddenReviews: found.filter(({ hidden }) => hidden > 0).map(({ jobId, hidden }) => ({ jobId, count: hidden })),
    opinions: (await opinionsOn(db, [candidateId])).map(({ jobId, opinion }) => ({ jobId, ...opinion })),
    interviews: (await interviewsOf(db, [candidateId])).map(describeInterview),
  };
}
