/** The app's queue: the ranking under her filters, and what there is to filter by. */
import { z } from "zod";
import { STAGES } from "../../domain/pipeline/stages.ts";
import { missingRequired, REQUIREMENT_STATUSES } from "../../domain/score/fit.ts";
import { criteriaOf } from "../../domain/score/verdicts.ts";
import { onceForAllPages, Page } from "../../toolkit/page.ts";
import { poorlyReadSerials, reviewTallies, selectedSerials, STAGE_NAME, standInFor } from "../candidates/mod.ts";
import { defineTool } from "../shared/app.ts";
import * as field from "../shared/fields.ts";
import { APP_READS_CANDIDATES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import { rankingOf } from "./ranking.ts";

const criteria = z.array(z.object({ label: shape.text, importance: shape.importance }));

export const listApplicants = defineTool({
  name: "list_applicants",
  title: "List applicants",
  description: "Ranks those people who pass every filter, with their status on each criterion.",
  ...APP_READS_CANDIDATES,
  input: z.object({
    jobId: field.id,
    pool: z.enum(["applicants", "past", "all"]).default("applicants"),
    stages: z.array(field.line).max(50).optional(),
    candidateIds: z.array(field.id).max(1000).optional(),
    query: field.query.optional(),
    tags: z.array(field.line).max(20).optional(),
    poorlyRead: z.boolean().optional(),
    minTotal: z.number().min(0).max(100).optional(),
    mustMeet: z.array(z.string().max(400)).max(100).optional(),
  }),
  output: z.object({
    entries: z.array(z.object({
      rank: shape.number,
      candidateId: shape.text,
      ...shape.named,
      title: shape.maybeText,
      total: shape.number,
      stage: shape.maybeText,
      statuses: z.record(shape.text, z.enum(REQUIREMENT_STATUSES)),
      missingRequired: shape.texts,
      warnings: shape.texts,
      reviews: shape.reviewTally.optional(),
      flaggedAnswers: z.array(z.object({ question: shape.text, answer: shape.text })).optional(),
    })),
    totalMatches: shape.number,
    profilesToCome: shape.profilesToCome,
    criteria,
  }),
  paged: true,
  async run({ minTotal, mustMeet, ...selection }, { app, call }) {
    const scoring = await rankingOf(app).scoring(selection.jobId);
    const among = await onceForAllPages(call.page, "selected", () => selectedSerials(app, selection));
    const { ranked, hasMore, totalMatches, profilesToCome } = await rankingOf(app).rank(scoring, {
      pool: "all",
      stages: STAGES,
      among,
      minTotal,
      mustMeet,
      page: call.page,
    });
    const candidateIds = ranked.map(({ resume }) => resume.candidateId);
    const reviews = await reviewTallies(app.database.db, { candidateIds, jobId: selection.jobId, caller: call.caller });
    const rows = ranked.map((
      { rank, stage, stageName, fit, cursor, flaggedAnswers, resume, resume: { candidateId, reading } },
    ) => ({
      cursor,
      item: {
        ...{ rank, candidateId, flaggedAnswers },
        stage: stageName ?? stage,
        name: reading.profile.name,
        knownAs: standInFor(resume),
        title: reading.profile.roles.find((role) => role.title)?.title,
        total: fit.total,
        reviews: reviews.get(candidateId),
        statuses: Object.fromEntries(fit.requirements.map(({ label, status }) => [label, status])),
        missingRequired: missingRequired(fit),
        warnings: reading.warnings.map(({ code }) => code),
      },
    }));
    return { entries: new Page(rows, hasMore), totalMatches, profilesToCome, criteria: criteriaOf(scoring.job.advert) };
  },
});

export const describeApplicants = defineTool({
  name: "describe_applicants",
  title: "Describe a job's applicants",
  description: "Gives a job's criteria, its applicants' tags, and how many are at each stage or were read poorly.",
  ...APP_READS_CANDIDATES,
  input: z.object({ jobId: field.id }),
  output: z.object({
    stages: z.array(z.object({ stage: shape.text, count: shape.number })),
    poorlyRead: shape.number,
    tags: shape.texts,
    criteria,
  }),
  async run({ jobId }, { app }) {
    const { job } = await rankingOf(app).scoring(jobId);
    const applications = app.database.db.selectFrom("applications").where("job_id", "=", jobId);
    const tags = await app.database.db.selectFrom("tags").where(
      "candidate_id",
      "in",
      applications.select("candidate_id"),
    )
      .select("tag").distinct().orderBy("tag").execute();
    const isAnyPoor = (await poorlyReadSerials(app)).size > 0;
    return {
      stages: await applications.select((eb) => [STAGE_NAME.as("stage"), eb.fn.countAll<number>().as("count")]).groupBy(
        STAGE_NAME,
      )
        .execute(),
      poorlyRead: isAnyPoor ? (await selectedSerials(app, { jobId, pool: "applicants", poorlyRead: true })).length : 0,
      tags: tags.map(({ tag }) => tag),
      criteria: criteriaOf(job.advert),
    };
  },
});

export const countApplications = defineTool({
  name: "count_applications",
  title: "Count applications",
  description: "Gives how many people are at each stage of these jobs.",
  ...APP_READS_CANDIDATES,
  input: z.object({ jobIds: z.array(field.id).min(1).max(1000) }),
  output: z.object({ counts: z.array(z.object({ jobId: shape.text, ...shape.stage, count: shape.number })) }),
  async run({ jobIds }, { app }) {
    const rows = await app.database.db.selectFrom("applications").where("job_id", "in", jobIds).groupBy([
      "job_id",
      "stage",
      "stage_name",
    ])
      .select((eb) => ["job_id as jobId", "stage", "stage_name", eb.fn.countAll<number>().as("count")]).execute();
    return { counts: rows.map(({ stage_name, ...row }) => ({ ...row, stageName: stage_name ?? undefined })) };
  },
});
