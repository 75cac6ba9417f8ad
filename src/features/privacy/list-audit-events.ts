import { z } from "zod";
import { AuditTrail } from "../../toolkit/audit/trail.ts";
import { eventsAbout } from "../candidates/mod.ts";
import { defineTool } from "../shared/app.ts";
import { invalid, quoted } from "../shared/failures.ts";
import * as field from "../shared/fields.ts";
import { SCOPES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import { hiddenRecords } from "../shared/teams.ts";

export const listAuditEvents = defineTool({
  name: "list_audit_events",
  title: "List audit events",
  description: "Lists who read or changed what, who was refused, and how it was confirmed, newest first. Events hold " +
    "ids, never names.",
  toolset: "talent",
  scope: SCOPES.readAudit,
  effect: "read",
  input: z.object({
    candidateId: field.id.optional(),
    jobId: field.id.optional(),
    actor: z.string().min(1).max(1000).optional(),
    since: field.filledLine.optional().describe("An ISO date or time."),
  }),
  output: z.object({
    events: z.array(z.object({
      at: shape.text,
      actor: shape.text,
      client: shape.maybeText,
      tool: shape.text,
      outcome: shape.text,
      confirmation: shape.maybeText,
      records: z.record(shape.text, shape.texts),
      error: shape.maybeText,
      moreRecords: shape.maybeNumber,
      traceId: shape.maybeText,
    })),
  }),
  paged: true,
  async run({ candidateId, jobId, actor, since }, { app, call }) {
    if (since !== undefined && !(/^\d{4}-\d\d/.test(since) && Date.parse(since) >= 0)) {
      throw invalid(`since must be a date or time such as 2026-03-01 or 2026-03-01T09:00:00Z, not ${quoted(since)}.`);
    }
    const trail = new AuditTrail(app.database, app.keys);
    const from = since && new Date(since).toISOString();
    const person = candidateId ? await eventsAbout(app.database.db, candidateId) : {};
    const [query, isHidden] = [
      { ...person, records: { ...person.records, job: jobId }, actor, since: from },
      await hiddenRecords(app.database.db),
    ];
    const events = await trail.list({ ...query, page: call.page, isHidden });
    return { events };
  },
});

export const verifyAudit = defineTool({
  name: "audit verify",
  title: "Verify the audit trail",
  description: "Checks that no event was changed or removed, and that an earlier head is still part of the trail.",
  toolset: "talent",
  scope: SCOPES.readAudit,
  effect: "read",
  unlisted: true,
  input: z.object({ earlierHead: field.filledLine.optional() }),
  output: z.object({ intact: z.boolean(), events: shape.number, head: shape.maybeText, problem: shape.maybeText }),
  run: ({ earlierHead }, { app }) => new AuditTrail(app.database, app.keys).verify({ earlierHead }),
});
