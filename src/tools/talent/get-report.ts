import { z } from "zod";
import { FUNNEL } from "../../domain/pipeline/stages.ts";
import { defineTool } from "../define.ts";
import * as field from "../fields.ts";
import { SCOPES } from "../scopes.ts";
import * as shape from "../shapes.ts";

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
  output: z.object({ kind: shape.text, applications: shape.number, rows: z.array(z.record(shape.text, z.unknown())) }),
  personal: true,
  untrusted: ["rows[].source", "rows[].group"],
  overflows: ["rows"],
  run: (args, { app, call }) => app.reports.report(args, call),
});
