import { funnelReport, impactReport, sourcesReport } from "../domain/pipeline/reports.ts";
import type { Stage } from "../domain/pipeline/stages.ts";
import { journeys } from "../store/applications.ts";
import { formerIds } from "../store/candidates.ts";
import { AuditTrail } from "../toolkit/audit/trail.ts";
import type { Call, Desk } from "./desk.ts";
import { invalid, quoted } from "./failures.ts";
import { storedJob } from "./lookup.ts";

export interface ReportRequest {
  kind: "funnel" | "sources" | "impact";
  jobId?: string;
  selectedAt?: Stage;
}

export class Reports {
  constructor(private readonly desk: Desk) {}

  async report({ kind, jobId, selectedAt = "interview" }: ReportRequest, call: Call) {
    const { db } = this.desk.database;
    if (jobId) await storedJob(db, jobId);
    call.concerns({ job: jobId });
    const all = await journeys(db, jobId);
    const rows = {
      funnel: () => funnelReport(all, new Date().toISOString()),
      sources: () => sourcesReport(all),
      impact: () => impactReport(all, selectedAt),
    }[kind]();
    return { kind, applications: all.length, selectedAt: kind === "impact" ? selectedAt : undefined, rows };
  }

  async auditEvents(
    { candidateId, jobId, actor, since }: Partial<Record<"candidateId" | "jobId" | "actor" | "since", string>>,
    { page }: Call,
  ) {
    if (since !== undefined && !(/^\d{4}-\d\d/.test(since) && Date.parse(since) >= 0)) {
      throw invalid(`since must be a date or time such as 2026-03-01 or 2026-03-01T09:00:00Z, not ${quoted(since)}.`);
    }
    const trail = new AuditTrail(this.desk.database, this.desk.keys);
    const from = since && new Date(since).toISOString();
    const candidate = candidateId && [candidateId, ...await formerIds(this.desk.database.db, candidateId)];
    return { events: await trail.list({ records: { candidate, job: jobId }, actor, since: from, page }) };
  }
}
