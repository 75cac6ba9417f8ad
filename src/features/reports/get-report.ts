import { z } from "zod";
import { funnelReport, impactReport, type Journey, sourcesReport } from "../../domain/pipeline/reports.ts";
import { FUNNEL } from "../../domain/pipeline/stages.ts";
import { storedJob } from "../jobs/mod.ts";
import { defineTool } from "../shared/app.ts";
import * as field from "../shared/fields.ts";
import { SCOPES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import type { Db } from "../shared/tables.ts";

/** Applications with their histories and self-reported groups, and nothing that says whose they are. */
async function journeys(db: Db, jobId?: string): Promise<Journey[]> {
  const rows = await db.selectFrom("applications as a")
    .innerJoin(
      "stage_changes as c",
      (join) => join.onRef("c.job_id", "=", "a.job_id").onRef("c.candidate_id", "=", "a.candidate_id"),
    )
    .leftJoin("self_reports as s", "s.candidate_id", "a.candidate_id")
    .$if(jobId !== undefined, (query) => query.where("a.job_id", "=", jobId!))
    .select([
      "a.job_id",
      "a.candidate_id",
      "a.stage as present",
      "a.source",
      "s.sex",
      "s.race",
      "s.age",
      "s.disability",
      "c.stage",
      "c.at",
    ])
    .orderBy("c.at").orderBy("c.id").execute();
  return [...Map.groupBy(rows, (row) => `${row.job_id} ${row.candidate_id}`).values()].map((changes) => {
    const { present: stage, source, sex, race, age, disability } = changes[0]!;
    return {
      stage,
      source: source ?? undefined,
      sex: sex ?? undefined,
      race: race ?? undefined,
      age: age ?? undefined,
      disability: disability ?? undefined,
      changes,
    };
  });
}

export const getReport = defineTool({
  name: "get_report",
  title: "Get a report",
  description: "Gives figures on one job or all. funnel: how many reach each stage and how long they stay. sources: " +
    "results by source. impact: selection rates and impact ratios by self-reported sex, race, age and " +
    "disability.",
  toolset: "talent",
  scope: SCOPES.readAudit,
  effect: "read",
  input: z.object({
    kind: z.enum(["funnel", "sources", "impact"]),
    jobId: field.id.optional(),
    selectedAt: z.enum(FUNNEL).optional().describe("For impact: the stage that counts as selected (interview)."),
  }),
  output: z.object({
    kind: shape.text,
    applications: shape.number,
    selectedAt: shape.maybeText,
    rows: z.array(z.record(shape.text, z.unknown())),
  }),
  personal: true,
  untrusted: ["rows[].source", "rows[].group"],
  overflows: ["rows"],
  async run({ kind, jobId, selectedAt = "interview" }, { app }) {
    const { db } = app.database;
    if (jobId) await storedJob(db, jobId);
    const all = await journeys(db, jobId);
    const rows = {
      funnel: () => funnelReport(all, new Date().toISOString()),
      sources: () => sourcesReport(all),
      impact: () => impactReport(all, selectedAt),
    }[kind]();
    return { kind, applications: all.length, selectedAt: kind === "impact" ? selectedAt : undefined, rows };
  },
});
