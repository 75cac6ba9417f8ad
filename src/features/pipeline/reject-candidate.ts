import { z } from "zod";
import { OPEN_STAGES } from "../../domain/pipeline/stages.ts";
import { ToolError } from "../../toolkit/tool-error.ts";
import type { Question } from "../../toolkit/tool.ts";
import {
  applicationsOf,
  changeStages,
  inQuestion,
  naming,
  storedCandidates,
  theApplication,
} from "../candidates/mod.ts";
import { comingInterviews, interviewsToCancel, storedJob } from "../jobs/mod.ts";
import { defineTool } from "../shared/app.ts";
import { clipped, invalid } from "../shared/failures.ts";
import * as field from "../shared/fields.ts";
import { SCOPES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import type { Db } from "../shared/tables.ts";

/** The question names every one of them, and a person has to be able to read it. */
const MOST_AT_ONCE = 150;

interface RejectionRequest {
  candidateId?: string;
  candidateIds?: string[];
  jobId?: string;
  reason?: string;
}

/** The applications that a request would reject. Those that are rejected already are passed over. */
async function targets(db: Db, { candidateId, candidateIds, jobId }: RejectionRequest) {
  const ids = [...candidateId ? [candidateId] : [], ...candidateIds ?? []];
  if (ids.length === 0) throw invalid("Give candidateId, or candidateIds for several people.");
  if (jobId) await storedJob(db, jobId);
  const people = await storedCandidates(db, ids);
  const applications = Map.groupBy(
    await applicationsOf(db, people.map(({ id }) => id), jobId),
    (each) => each.candidateId,
  );
  const found = people.map(({ id, name }) => {
    const eligible = (applications.get(id) ?? []).filter(({ stage }) => jobId || OPEN_STAGES.includes(stage));
    return {
      name,
      ...theApplication(eligible, { candidateId: id, what: jobId ? "application to this job" : "open application" }),
    };
  }).filter(({ stage }) => stage !== "rejected");
  if (found.length === 0) {
    throw new ToolError("ALREADY_REJECTED", "They are already rejected for this job. Nothing was changed.");
  }
  return found;
}

async function question(request: RejectionRequest, db: Db): Promise<Question> {
  const found = await targets(db, request);
  const byJob = [...Map.groupBy(found, ({ jobId }) => jobId).values()];
  const whoIs = await naming(db, found.map(({ candidateId: id, name }) => ({ id, name })));
  const lines = byJob.flatMap((people) => [
    `Reject ${people.length === 1 ? "this person" : `these ${people.length} people`} for ${
      inQuestion(people[0]!.jobTitle, 120)
    }?`,
    ...people.map(({ candidateId, stage }) => `- ${whoIs(candidateId)}, now at ${stage}`),
  ]);
  const booked = await comingInterviews(db, found);
  if (booked) lines.push(`Interviews still booked, which you will need to cancel: ${booked.length}.`);
  const reason = request.reason ? [`Reason: ${inQuestion(request.reason, 500)}`] : [];
  return {
    message: [...lines, ...reason, "Nobody is written to, and a rejection can be reopened."].join("\n"),
    preview: {
      jobs: byJob.map((people) => ({ jobId: people[0]!.jobId, title: clipped(people[0]!.jobTitle, 120) })),
      candidates: found.map(({ candidateId, name, jobId, stage }) => ({
        candidateId,
        name: name && clipped(name, 60),
        jobId,
        stage,
      })),
      reason: request.reason,
    },
    binding: found.map(({ candidateId, jobId, stage, stageSince }) => [candidateId, jobId, stage, stageSince]),
    asksReason: !request.reason,
  };
}

export const rejectCandidate = defineTool({
  name: "reject_candidate",
  title: "Reject candidates",
  description: "Rejects one or several people for a job, once the user has confirmed. Use it only when the user " +
    "asks, never because of a score. Without jobId it takes each person's only open application. It writes to " +
    "nobody.",
  toolset: "talent",
  scope: SCOPES.reject,
  effect: "destructive",
  input: z.object({
    candidateId: field.id.optional(),
    candidateIds: z.array(field.id).max(MOST_AT_ONCE).optional(),
    jobId: field.id.optional(),
    reason: z.string().trim().max(2000).optional(),
  }),
  output: z.object({
    outcome: z.literal("rejected"),
    rejected: z.array(z.object({ candidateId: shape.text, jobId: shape.text })),
    interviewsToCancel,
  }),
  untrusted: ["preview", "message"],
  confirm: { ask: (request, { db }) => question(request, db) },
  run(request, { call }) {
    return call.write(async (db) => {
      const rejected = (await targets(db, request)).map(({ candidateId, jobId }) => ({ candidateId, jobId }));
      const note = request.reason || call.confirmation?.reason;
      const change = { stage: "rejected", note, at: new Date().toISOString(), actor: call.caller.id } as const;
      await changeStages(db, rejected.map((application) => ({ ...application, ...change })));
      return { outcome: "rejected" as const, rejected, interviewsToCancel: await comingInterviews(db, rejected) };
    });
  },
});
