import { z } from "zod";
import { ENDED_STAGES } from "../../domain/pipeline/stages.ts";
import { ToolError } from "../../toolkit/tool-error.ts";
import { candidateMeant, candidateNotFound, stagesIn, storedCandidate } from "../candidates/mod.ts";
import { rankingOf } from "../ranking/mod.ts";
import { defineTool } from "../shared/app.ts";
import * as field from "../shared/fields.ts";
import { SCOPES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import { addNotification, notificationsWhere, queueDeliveries } from "./notifications.ts";
import { outboxOf } from "./outbox.ts";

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
  async run({ jobId, recipient, ...subject }, { app, call }) {
    const outbox = outboxOf(app);
    const destinations = outbox.chosen(recipient);
    const scoring = await rankingOf(app).scoring(jobId);
    const candidateId = await candidateMeant(subject, app);
    const total = (await rankingOf(app).score([candidateId], scoring)).get(candidateId)?.fit.total;
    if (total === undefined) throw candidateNotFound([candidateId]);

    const { id, created } = await call.write(async (db) => {
      await storedCandidate(db, candidateId);
      const [earlier] = await notificationsWhere(db, { jobId, candidateId });
      const stage = (await stagesIn(db, jobId, [candidateId])).get(candidateId);
      if (!earlier && stage && ENDED_STAGES.includes(stage)) {
        throw new ToolError(
          "APPLICATION_ENDED",
          `${candidateId} is ${stage} for this job, and nothing was sent. move_candidates reopens the application.`,
        );
      }
      const id = earlier?.id ?? await addNotification(db, { jobId, candidateId, total });
      if (!earlier || recipient) await queueDeliveries(db, id, destinations);
      return { id, created: !earlier };
    });
    await outbox.deliver({ notificationId: id });
    const [record] = await notificationsWhere(app.database.db, { id });
    if (!record) throw candidateNotFound([candidateId]);
    // The scope to send is not the scope to read.
    return { record: { ...record, name: undefined }, created };
  },
});
