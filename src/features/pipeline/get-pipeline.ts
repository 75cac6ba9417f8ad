import { z } from "zod";
import { USUAL_STAGES } from "../../domain/pipeline/job-stages.ts";
import { daysBefore, daysBetween, OPEN_STAGES, STAGES_TO_TELL } from "../../domain/pipeline/stages.ts";
import { onceForAllPages, Page } from "../../toolkit/page.ts";
import {
  type ApplicationFilter,
  candidatesById,
  countByStage,
  countByStageName,
  longestWaiting,
  standInsFor,
} from "../candidates/mod.ts";
import { storedJob } from "../jobs/mod.ts";
import { defineTool } from "../shared/app.ts";
import * as field from "../shared/fields.ts";
import { SCOPES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import { agenda, AGENDA_LISTS, agendaShape, timeZone } from "./agenda.ts";

const waiting = z.array(
  z.object({
    candidateId: shape.text,
    ...shape.named,
    jobId: shape.text,
    jobTitle: shape.text,
    ...shape.stage,
    since: shape.text,
    days: shape.number,
  }),
);

const STALE_AFTER_DAYS = 7;

export const getPipeline = defineTool({
  name: "get_pipeline",
  title: "What needs me today?",
  description: "Answers what needs the recruiter today, for one job or all open ones: the count at each stage, and " +
    "pages of those who are new, stale, not yet told of an offer or rejection, or rejected and back with a new resume. Also today's interviews and overdue reviews.",
  toolset: "talent",
  scope: SCOPES.readCandidates,
  effect: "read",
  input: z.object({
    jobId: field.id.optional(),
    staleAfterDays: z.int().min(0).max(3650).optional().describe("7 unless given."),
    timeZone,
  }),
  output: z.object({
    stages: z.array(z.object({ name: shape.text, kind: field.stageKind.optional(), count: shape.number })),
    counts: z.object({ new: shape.number, stale: shape.number, notTold: shape.number, reapplied: shape.number }),
    new: waiting,
    stale: waiting,
    notTold: waiting,
    reapplied: waiting,
    ...agendaShape,
  }),
  personal: true,
  untrusted: [
    ...["new", "stale", "notTold", "reapplied"].flatMap((list) => [`${list}[].name`, `${list}[].knownAs`]),
    ...AGENDA_LISTS,
  ],
  paged: true,
  async run({ jobId, timeZone, staleAfterDays = STALE_AFTER_DAYS }, { app, call: { page } }) {
    // Without a job: all open jobs, and also the closed ones for those who have not been told.
    const { db } = app.database;
    const stages = jobId ? (await storedJob(db, jobId)).stages : USUAL_STAGES;
    const now = new Date().toISOString();
    const jobs = { jobId, openJobsOnly: !jobId };
    const listOf = async (list: string, filter: ApplicationFilter) => {
      const byStage = await onceForAllPages(page, `count ${list}`, () => countByStage(db, filter));
      const rows = await longestWaiting(db, { filter, page, list });
      const people = await candidatesById(db, rows.map(({ candidateId }) => candidateId));
      const standIns = await standInsFor(db, [...people.values()]);
      return {
        count: [...byStage.values()].reduce((a, b) => a + b, 0),
        rows: Page.of(
          rows.map(({ stageName, serial, jobSerial, ...row }) => ({
            cursor: [row.since, serial, jobSerial],
            item: {
              ...row,
              stageName: stageName ?? undefined,
              name: people.get(row.candidateId)?.name,
              knownAs: standIns.get(row.candidateId),
              days: Math.floor(daysBetween(row.since, now)),
            },
          })),
          page.size,
        ),
      };
    };
    const counts = await onceForAllPages<Map<string, number>>(
      page,
      "stages",
      () => (jobId ? countByStageName : countByStage)(db, jobs),
    );
    const fresh = await listOf("new", { ...jobs, stages: ["new"] });
    const stale = await listOf("stale", {
      ...jobs,
      stages: OPEN_STAGES,
      unchangedSince: daysBefore(now, staleAfterDays),
    });
    const notTold = await listOf("notTold", { jobId, stages: STAGES_TO_TELL, notTold: true });
    const reapplied = await listOf("reapplied", { ...jobs, reapplied: true });
    return {
      stages: stages.map(({ name, kind }) => ({
        name,
        kind: name === kind ? undefined : kind,
        count: counts.get(name) ?? 0,
      })),
      counts: { new: fresh.count, stale: stale.count, notTold: notTold.count, reapplied: reapplied.count },
      new: fresh.rows,
      stale: stale.rows,
      notTold: notTold.rows,
      reapplied: reapplied.rows,
      ...await agenda(db, { jobId, timeZone, page }),
    };
  },
});
