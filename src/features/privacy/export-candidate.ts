import { z } from "zod";
import type { Review } from "../../domain/pipeline/reviews.ts";
import { type AuditEvent, AuditTrail } from "../../toolkit/audit/trail.ts";
import type { Caller } from "../../toolkit/call.ts";
import type { Cursor } from "../../toolkit/page.ts";
import {
  describeCandidate,
  describeReview,
  documentsOf,
  eventsAbout,
  feedbackOn,
  formerIds,
  type LeftBehind,
  leftBehindBy,
  mergedRecordsOf,
  reviewFrom,
  reviewsFor,
  rulingsOn,
  selfReportOf,
  storedCandidate,
} from "../candidates/mod.ts";
import { notificationsWhere } from "../notifications/mod.ts";
import { decisionShape, decisionsOn, flattened } from "../pipeline/mod.ts";
import { resultsWhere } from "../ranking/mod.ts";
import { type App, defineTool } from "../shared/app.ts";
import * as field from "../shared/fields.ts";
import { SCOPES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import type { Db } from "../shared/tables.ts";

async function auditEventsOf(app: App, candidateId: string) {
  const person = await eventsAbout(app.database.db, candidateId);
  const trail = new AuditTrail(app.database, app.keys);
  const events: Pick<AuditEvent, "at" | "tool" | "outcome">[] = [];
  for (let after: Cursor | undefined, hasMore = true; hasMore;) {
    const page = await trail.list({ ...person, page: { size: 500, after } });
    // Who acted, and who else was concerned, is other people's data.
    events.push(...page.rows.map(({ item: { at, tool, outcome } }) => ({ at, tool, outcome })));
    [after, hasMore] = [page.rows.at(-1)?.cursor, page.hasMore];
  }
  return events;
}

const datesOf = (row: LeftBehind & { job_id: string }) => ({
  jobId: row.job_id,
  stage: row.stage,
  stageName: row.stage_name ?? undefined,
  stageSince: row.stage_since,
  toldAt: row.told_at ?? undefined,
  reappliedAt: row.reapplied_at ?? undefined,
});

async function datesAtEachStage(db: Db, candidateId: string) {
  const moves = await db.selectFrom("stage_changes").select(["job_id", "left_behind"])
    .where("candidate_id", "=", candidateId).where("left_behind", "is not", null).orderBy("id").execute();
  const present = await db.selectFrom("applications").selectAll().where("candidate_id", "=", candidateId).orderBy(
    "job_id",
  ).execute();
  return [...moves.map((move) => ({ ...move, ...leftBehindBy(move)! })), ...present].map(datesOf);
}

/** What each merged record held, some of which has since been replaced. A review is as hidden as the one that stands. */
async function beforeMerges(db: Db, candidateId: string, caller: Caller) {
  const readable = (await reviewsFor(db, { candidateIds: [candidateId], caller })).flatMap(({ reviews }) => reviews);
  const isReadable = ({ jobId, reviewerKey, interviewId }: Review) =>
    readable.some((each) =>
      each.jobId === jobId && each.reviewerKey === reviewerKey && each.interviewId === interviewId
    );
  return (await mergedRecordsOf(db, candidateId)).map((record) => ({
    applications: record.applications.map((row) => ({
      ...datesOf(row),
      source: row.source,
      appliedAt: row.applied_at,
    })),
    rulings: record.rulings.map(({ job_id: jobId, label, status, note, actor: by, at }) => ({
      jobId,
      label,
      status,
      note,
      by,
      at,
    })),
    reviews: record.reviews.map(reviewFrom).filter(isReadable).map((review) => describeReview(review, caller)),
    notifications: record.notifications.map(({ job_id: jobId, total, at }) => ({ jobId, total, at })),
    tags: record.tags,
    corrections: record.corrections,
    selfReported: record.selfReport,
  }));
}

export const exportCandidate = defineTool({
  name: "export_candidate",
  title: "Export a person's data",
  description: "Gives everything held on one person, for when they ask to see it: profile, texts, links to their " +
    "files, history, notes, scores and audit events.",
  toolset: "talent",
  scope: SCOPES.readCandidates,
  effect: "read",
  input: z.object({ candidateId: field.id }),
  output: z.object({
    candidate: shape.candidate.extend(shape.feedback),
    corrections: z.record(shape.text, z.unknown()),
    activeAt: shape.text.describe("The retention period runs from here."),
    formerIds: shape.texts,
    applicationDates: z.array(
      z.object({
        jobId: shape.text,
        ...shape.stage,
        stageSince: shape.text,
        toldAt: shape.maybeText,
        reappliedAt: shape.maybeText,
      }),
    ),
    mergedRecords: z.array(z.record(shape.text, z.unknown())),
    rulings: z.array(
      z.object({
        jobId: shape.text,
        label: shape.text,
        status: shape.text,
        note: shape.text.nullable(),
        by: shape.text,
        at: shape.text,
      }),
    ),
    decisions: z.array(decisionShape),
    selfReported: z.record(shape.text, shape.maybeText),
    matchResults: z.array(
      z.object({
        jobId: shape.text,
        file: shape.text,
        total: shape.maybeNumber,
        versions: shape.maybeText,
        opinion: shape.opinion.optional(),
        at: shape.text,
      }),
    ),
    notifications: z.array(shape.notification.extend({ name: shape.maybeText })),
    waitingMail: z.array(z.object({ subject: shape.text.nullable(), sentAt: shape.text })),
    originals: z.array(
      z.object({
        filename: shape.text,
        uri: shape.text,
        asOf: shape.maybeText,
        stated: z.record(shape.text, z.unknown()),
      }),
    ),
    text: shape.text,
    auditEvents: z.array(z.object({ at: shape.text, tool: shape.text, outcome: shape.text })),
  }),
  personal: true,
  // Each export adds to the audit events that the next would list, so later pages come from the first.
  costly: true,
  untrusted: [
    ...shape.CANDIDATE_UNTRUSTED,
    ...shape.FEEDBACK_LISTS,
    "corrections",
    "mergedRecords",
    "rulings",
    "decisions",
    "selfReported",
    "matchResults",
    "notifications[].name",
    "waitingMail",
    "originals",
    "text",
  ],
  overflows: [
    ...shape.CANDIDATE_LISTS,
    ...shape.FEEDBACK_LISTS,
    "applicationDates",
    "mergedRecords",
    "decisions",
    "matchResults",
    "notifications",
    "originals",
    "text",
    "auditEvents",
  ],
  async run({ candidateId }, { app, call }) {
    const { db } = app.database;
    const { candidate } = await describeCandidate(app, candidateId);
    const [stored, earlierIds] = [await documentsOf(db, [candidateId]), await formerIds(db, candidateId)];
    const { corrections, activeAt } = await storedCandidate(db, candidateId);
    const results = await resultsWhere(db, { column: "candidate_id", values: [candidateId] });
    return {
      candidate: { ...candidate, ...await feedbackOn(db, candidateId, call.caller) },
      corrections: { ...corrections },
      activeAt,
      formerIds: earlierIds,
      applicationDates: await datesAtEachStage(db, candidateId),
      mergedRecords: await beforeMerges(db, candidateId, call.caller),
      rulings: await rulingsOn(db, candidateId),
      decisions: (await decisionsOn(db, candidateId)).map(flattened),
      selfReported: await selfReportOf(db, candidateId),
      matchResults: results.map(({ jobId, file, total, versions, opinion, at }) => ({
        jobId,
        file,
        total,
        versions,
        opinion,
        at,
      })),
      notifications: await notificationsWhere(db, { candidateId }),
      waitingMail: await db.selectFrom("waiting_mail").innerJoin("documents", "documents.id", "document_id")
        .where("candidate_id", "=", candidateId).select(["subject", "sent_at as sentAt"]).execute(),
      originals: stored.map(({ filename, asOf, stated }, i) => ({
        filename,
        asOf,
        stated,
        uri: `talent://originals/${candidateId}/${i + 1}`,
      })),
      text: stored.map(({ filename, content }) => `=== ${filename} ===\n${content.text}`).join("\n\n"),
      auditEvents: await auditEventsOf(app, candidateId),
    };
  },
});
