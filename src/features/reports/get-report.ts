import { z } from "zod";
import {
  activityReport,
  funnelReport,
  impactReport,
  isWithin,
  type Period,
  type ReportRow,
  scoringReport,
  sourcesReport,
} from "../../domain/pipeline/reports.ts";
import { daysBefore, FUNNEL } from "../../domain/pipeline/stages.ts";
import { storedJob } from "../jobs/mod.ts";
import { csvOf } from "../ranking/mod.ts";
import { type App, defineTool } from "../shared/app.ts";
import { invalid, quoted } from "../shared/failures.ts";
import * as field from "../shared/fields.ts";
import { SCOPES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import { journeys, withTotals } from "./journeys.ts";

/** The fields of each kind's rows, in order. */
const COLUMNS = {
  activity: ["jobId", "jobTitle", "event", "stage", "stageName", "count"],
  funnel: ["stage", "reached", "current", "conversionRate", "medianDaysInStage"],
  sources: ["source", "applicants", "interviewed", "hired", "hireRate"],
  impact: ["category", "group", "applicants", "selected", "selectionRate", "impactRatio", "smallGroup"],
  scoring: ["category", "group", "applicants", "aboveMedian", "scoringRate", "impactRatio", "smallGroup"],
} as const satisfies Record<string, (keyof ReportRow)[]>;

const row = z.object({
  stage: field.stageKind,
  jobId: shape.text,
  jobTitle: shape.text,
  event: shape.text,
  stageName: shape.text,
  source: shape.text,
  category: shape.text,
  group: shape.text,
  count: shape.number,
  reached: shape.number,
  current: shape.number,
  conversionRate: shape.number,
  medianDaysInStage: shape.number,
  applicants: shape.number,
  interviewed: shape.number,
  hired: shape.number,
  hireRate: shape.number,
  selected: shape.number,
  selectionRate: shape.number,
  aboveMedian: shape.number,
  scoringRate: shape.number,
  impactRatio: shape.number,
  smallGroup: z.boolean(),
}).partial();

const request = z.object({
  kind: z.enum(["activity", "funnel", "sources", "impact", "scoring"]),
  jobId: field.id.optional(),
  since: field.filledLine.optional().describe("An ISO date or time."),
  until: field.filledLine.optional(),
  selectedAt: z.enum(FUNNEL).optional().describe("For impact: the stage that counts as selected (interview)."),
});
type Request = z.output<typeof request>;

function instantOf(given: string, timeOfDay: string): string {
  const time = z.iso.date().safeParse(given).success ? `${given}T${timeOfDay}Z` : given;
  if (z.iso.datetime({ offset: true }).safeParse(time).success) return new Date(time).toISOString();
  throw invalid(
    `${quoted(given)} is neither a date as YYYY-MM-DD nor a time with its offset, as 2026-05-04T09:00:00+02:00.`,
  );
}

function periodOf({ kind, since: from, until: to }: Request, now: string): Period {
  const until = to && instantOf(to, "23:59:59.999");
  const since = from ? instantOf(from, "00:00:00") : kind === "activity" ? daysBefore(until ?? now, 7) : undefined;
  if (since && until && since > until) throw invalid("since is after until.");
  const onClock = (given?: string, instant?: string) => given?.includes("T") ? given : instant;
  return { since, until, onClock: { since: onClock(from, since), until: onClock(to, until) } };
}

async function report(request: Request, app: App) {
  const { kind, jobId, selectedAt = "interview" } = request, { db } = app.database, now = new Date().toISOString();
  const period = periodOf(request, now);
  if (jobId) await storedJob(db, jobId);
  const all = await journeys(db, jobId), begun = all.filter(({ appliedAt }) => isWithin(period, appliedAt));
  const figures: { rows: ReportRow[] } = await {
    activity: () => activityReport(all, period),
    funnel: () => ({ rows: funnelReport(begun, now) }),
    sources: () => ({ rows: sourcesReport(begun) }),
    impact: () => ({ selectedAt, rows: impactReport(begun, selectedAt) }),
    scoring: async () => scoringReport(await withTotals(app, begun)),
  }[kind]();
  return { kind, since: period.since, until: period.until, applications: begun.length, ...figures };
}

const REPORTING = {
  toolset: "talent",
  scope: SCOPES.readAudit,
  effect: "read",
  personal: true,
  input: request,
} as const;

export const getReport = defineTool({
  name: "get_report",
  title: "Get a report",
  description: "Gives figures on one job or all. activity: what happened, by default in the last week. The rest are " +
    "on who applied in the period. funnel: stages reached. impact, scoring: selection rates and rates above the " +
    "median score, by self-reported group.",
  ...REPORTING,
  output: z.object({
    kind: shape.text,
    since: shape.maybeText,
    until: shape.maybeText,
    applications: shape.number,
    selectedAt: shape.maybeText,
    medianScore: shape.maybeNumber,
    rows: z.array(row),
  }),
  untrusted: ["rows[].source", "rows[].group"],
  overflows: ["rows"],
  run: (request, { app }) => report(request, app),
});

export const downloadReport = defineTool({
  name: "download_report",
  title: "Download a report",
  description: "Gives the rows of get_report as a CSV file.",
  ...REPORTING,
  unlisted: true,
  output: z.object({ name: shape.text, base64: shape.text }),
  async run(request, { app }) {
    const columns = COLUMNS[request.kind], { rows } = await report(request, app);
    const cells = rows.map((row) =>
      columns.map((name) => typeof row[name] === "boolean" ? String(row[name]) : row[name] as string | number)
    );
    return {
      name: `${request.kind}-report.csv`,
      base64: Buffer.from(csvOf({ rows: [[...columns], ...cells] })).toString("base64"),
    };
  },
});
