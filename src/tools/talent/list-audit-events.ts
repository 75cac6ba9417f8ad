import { z } from "zod";
import { defineTool } from "../define.ts";
import * as field from "../fields.ts";
import { SCOPES } from "../scopes.ts";
import * as shape from "../shapes.ts";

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
      traceId: shape.maybeText,
    })),
  }),
  paged: true,
  run: (args, { app, call }) => app.reports.auditEvents(args, call),
});
