import { z } from "zod";
import { defineTool } from "../define.ts";
import * as field from "../fields.ts";
import { SCOPES } from "../scopes.ts";
import * as shape from "../shapes.ts";

export const sendMatchNotification = defineTool({
  name: "send_match_notification",
  title: "Notify the team of a match",
  description: "Tells the hiring team, never the candidate, of one person's score for a job. Each person and job is " +
    "announced once, however often it is called. A delivery that fails is retried.",
  toolset: "notifications",
  scope: SCOPES.notify,
  effect: "write",
  input: z.object({
    ...field.subject,
    jobId: field.id,
    recipient: field.filledLine.optional().describe(
      "One of the operator's destinations (config://server-info); else all.",
    ),
  }),
  output: z.object({ record: shape.notification, created: z.boolean() }),
  openWorld: true,
  run: (args, { app, call }) => app.outbox.send(args, call),
});
