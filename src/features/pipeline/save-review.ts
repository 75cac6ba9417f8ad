import { z } from "zod";
import { type Answers, foldedName, type Rating, type Review } from "../../domain/pipeline/reviews.ts";
import { criteriaOf, isSameLabel } from "../../domain/score/verdicts.ts";
import type { Caller } from "../../toolkit/call.ts";
import {
  applicationsOf,
  candidatesById,
  checkLabels,
  describeReview,
  markActive,
  mergedInto,
  stagesIn,
  stoodForTwo,
  storedCandidate,
  storedReviews,
  theApplication,
  userName,
} from "../candidates/mod.ts";
import { jobMark, jobsWhere, type StoredJob, storedJob } from "../jobs/mod.ts";
import { defineTool } from "../shared/app.ts";
import { invalid, quoted } from "../shared/failures.ts";
import * as field from "../shared/fields.ts";
import { ID_PATTERNS, takeNumbers } from "../shared/ids.ts";
import { SCOPES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import type { Db } from "../shared/tables.ts";
import { ratings, readAnswers, refusedAnswers, verdict } from "./answers.ts";
import { storedInterview } from "./save-interview.ts";

/** A review that is passed on is kept under the name, so it can never replace one that somebody saved as their own. */
function authorOf({ id, name, email }: Caller, passedOnFor?: string) {
  return passedOnFor
    ? { actor: id, reviewerKey: `name:${foldedName(passedOnFor)}`, reviewer: passedOnFor }
    : { actor: id, reviewerKey: id, reviewer: name ?? email ?? userName(id) };
}

/** Under the job's own spelling of each label, and each once. */
function ratingsFor({ advert }: StoredJob, given: readonly Rating[] = []): Rating[] {
  const labels = criteriaOf(advert).map(({ label }) => label);
  const spelt = given.map(({ label, rating }) => ({
    label: labels.find((each) => isSameLabel(each, label)) ?? label,
    rating,
  }));
  return [...new Map(spelt.map((each) => [each.label, each])).values()];
}

/** It replaces the reviewer's earlier one on the same interview, or on none. */
async function putReview(db: Db, review: Review): Promise<void> {
  const { jobId, candidateId, interviewId = null, reviewerKey, reviewer, actor, verdict, comment, at } = review;
  const key = { job_id: jobId, candidate_id: candidateId, reviewer_key: reviewerKey, interview_id: interviewId };
  await db.deleteFrom("reviews").where((eb) => eb.and(key)).execute();
  const [id, ratings] = [await takeNumbers(db, "entry"), JSON.stringify(review.ratings)];
  await db.insertInto("reviews").values({ ...key, id, reviewer, actor, verdict, comment: comment || null, ratings, at })
    .execute();
  await markActive(db, [candidateId]);
}

const skipReason = z.enum(["erased", "no_application", "split"]);

async function saveAnswers(db: Db, file: Answers, caller: Caller) {
  const { jobId } = file, [job] = await jobsWhere(db, { id: jobId });
  if (!job || jobMark(job) !== file.jobMark) {
    throw refusedAnswers("These answers are for a job that is not here: the page came from another installation.");
  }
  // Only those who keep the records may speak for others. For anyone else they are their own answers.
  const author = authorOf(caller, caller.scopes.has(SCOPES.writeCandidates) ? file.reviewer : undefined);
  const outcome = { jobId, reviewer: author.reviewer, saved: 0, unchanged: 0 };
  const skipped: { candidateId: string; reason: z.output<typeof skipReason> }[] = [];
  // The latest first, as two people on the page may since have become one.
  for (const { ratings, ...answer } of file.answers.toSorted((a, b) => b.at.localeCompare(a.at))) {
    const candidateId = await mergedInto(db, answer.candidateId) ?? answer.candidateId;
    if (!(await stagesIn(db, jobId, [candidateId])).has(candidateId)) {
      const isOnFile = (await candidatesById(db, [candidateId])).has(candidateId);
      skipped.push({ candidateId, reason: isOnFile ? "no_application" : "erased" });
      continue;
    }
    if (await stoodForTwo(db, answer.candidateId, [answer.at, file.madeAt ?? answer.at])) {
      skipped.push({ candidateId, reason: "split" });
      continue;
    }
    const isKnown = (await storedReviews(db, [candidateId], jobId))
      .some(({ reviewerKey, interviewId, at }) =>
        reviewerKey === author.reviewerKey && !interviewId && at >= answer.at
      );
    if (!isKnown) await putReview(db, { ...answer, ...author, jobId, candidateId, ratings: ratingsFor(job, ratings) });
    outcome[isKnown ? "unchanged" : "saved"]++;
  }
  return { ...outcome, skipped };
}

export const saveReview = defineTool({
  name: "save_review",
  title: "Save a review",
  description: "Saves the user's verdict on an application, never your own. It does not change the score. " +
    "Colleagues' reviews show once the user's is in.",
  toolset: "talent",
  scope: SCOPES.writeReviews,
  effect: "write",
  input: z.object({
    jobId: field.id.optional(),
    candidateId: field.id.optional(),
    verdict: verdict.optional(),
    comment: field.paragraph.optional(),
    ratings: ratings.optional(),
    interviewId: field.id.optional(),
    reviewer: field.filledLine.optional().describe("Whose it is, if passed on."),
    document: field.inlineDocument.optional().describe("Or answers saved from an exported page."),
  }),
  output: z.object({
    review: shape.review.optional(),
    answers: z.object({
      jobId: shape.text,
      reviewer: shape.text,
      saved: shape.number,
      unchanged: shape.number,
      skipped: z.array(z.object({ candidateId: shape.text, reason: skipReason })),
    }).optional(),
  }),
  untrusted: ["answers.reviewer"],
  async run({ document, jobId, ...given }, { call }) {
    const { caller } = call;
    if (document) {
      if (Object.values(given).some((value) => value !== undefined)) {
        throw invalid("document holds whole reviews, and goes with no other argument but jobId.");
      }
      const file = await readAnswers(document);
      if (jobId && jobId !== file.jobId) {
        throw refusedAnswers(`These answers are for another job, ${quoted(file.jobId)}.`);
      }
      call.concerns({
        candidate: file.answers.map(({ candidateId }) => candidateId).filter((id) => ID_PATTERNS.candidate.test(id)),
      });
      return { answers: await call.write((db) => saveAnswers(db, file, caller)) };
    }

    const { candidateId, verdict, comment, ratings = [], interviewId, reviewer } = given;
    if (!jobId || !candidateId || !verdict) throw invalid("Give jobId, candidateId and verdict, or else document.");
    if (reviewer) call.require(SCOPES.writeCandidates);
    return await call.write(async (db) => {
      const job = await storedJob(db, jobId);
      await storedCandidate(db, candidateId);
      theApplication(await applicationsOf(db, [candidateId], jobId), { candidateId, what: "application to this job" });
      if (interviewId) await storedInterview(db, { interviewId, jobId, candidateId });
      checkLabels(ratings.map(({ label }) => label), job.advert);
      const review = {
        ...{ jobId, candidateId, interviewId, verdict, ...authorOf(caller, reviewer) },
        comment: comment || undefined,
        ratings: ratingsFor(job, ratings),
        at: new Date().toISOString(),
      };
      await putReview(db, review);
      return { review: describeReview(review, caller) };
    });
  },
});
