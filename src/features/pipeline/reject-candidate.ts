import { z } from "zod";
import { OPEN_STAGES } from "../../domain/pipeline/stages.ts";
import { ToolError } from "../../toolkit/tool-error.ts";
import type { Question } from "../../toolkit/tool.ts";
import {
  applicationsOf,
  type Asking,
  candidatesAt,
  changeStages,
  inQuestion,
  naming,
  type StageChange,
  stageInQuestion,
  storedCandidates,
  theApplication,
} from "../candidates/mod.ts";
import { comingInterviews, interviewsToCancel, stageMeant, stagesMeant, storedJob } from "../jobs/mod.ts";
import { defineTool } from "../shared/app.ts";
import { clipped, invalid, quoted } from "../shared/failures.ts";
import * as field from "../shared/fields.ts";
import { SCOPES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import type { Db } from "../shared/tables.ts";
import { presentGrounds } from "./decisions.ts";
import { openedOf } from "./opened.ts";

/** The question names every one of them, and a person has to be able to read it. */
const MOST_AT_ONCE = 150;
/** Of a whole stage it gives the count, and only so many names. */
const NAMED_OF_A_STAGE = 10;

interface RejectionRequest {
  candidateId?: string;
  candidateIds?: string[];
  fromStage?: string;
  jobId?: string;
  stage?: string;
  reason?: string;
}

async function idsIn(db: Db, { candidateId, candidateIds = [], fromStage, jobId, stage }: RejectionRequest) {
  const ids = [...candidateId ? [candidateId] : [], ...candidateIds];
  if ((ids.length === 0) === !fromStage) throw invalid("Give either candidateId, candidateIds or fromStage.");
  if (!jobId && (fromStage ?? stage)) throw invalid("A stage is one job's: give jobId too.");
  if (!jobId) return ids;
  const job = await storedJob(db, jobId);
  if (stage && stageMeant(job, stage).kind !== "rejected") throw invalid(`${quoted(stage)} is no stage of rejection.`);
  if (!fromStage) return ids;
  const found = await candidatesAt(db, jobId, stagesMeant(job, [fromStage]));
  if (found.length > 0) return found;
  throw new ToolError("APPLICATION_NOT_FOUND", `Nobody is at ${quoted(fromStage)}. Nothing was changed.`);
}

/** The applications that a request would reject. Those that are rejected already are passed over. */
async function targets(db: Db, request: RejectionRequest) {
  const { jobId } = request, people = await storedCandidates(db, await idsIn(db, request));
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

function whoWasOpened({ count, unopened, lookedUp }: { count: number; unopened: number; lookedUp: number }): string[] {
  const ofThem = (some: number) => count === 1 ? "this application" : `${some} of them`;
  return [
    ...unopened > 0 ? [`No person has opened ${ofThem(unopened)}.`] : [],
    ...lookedUp > 0
      ? [
        `For ${
          unopened > 0 ? `${lookedUp} more` : ofThem(lookedUp)
        } the record was looked up, but the resume was not opened in the app.`,
      ]
      : [],
    ...unopened + lookedUp === 0 && count > 1 ? ["A person has opened each of them."] : [],
  ];
}

async function question(request: RejectionRequest, { db, caller }: Asking): Promise<Question> {
  const found = await targets(db, request);
  const byJob = [...Map.groupBy(found, ({ jobId }) => jobId).values()];
  const named = request.fromStage ? found.slice(0, NAMED_OF_A_STAGE) : found;
  const opened = [...(await openedOf(db, found)).values()];
  const counts = {
    count: found.length,
    unopened: opened.filter((each) => each === "nothing").length,
    lookedUp: opened.filter((each) => each === "record").length,
  };
  const { whoIs, nameOf } = await naming(named.map(({ candidateId: id, name }) => ({ id, name })), { db, caller });
  const lines = byJob.flatMap((people) => [
    `Reject ${people.length === 1 ? "this person" : `these ${people.length} people`} for ${
      inQuestion(people[0]!.jobTitle, 120)
    }?`,
    ...people.slice(0, named.length).map((each) => `- ${whoIs(each.candidateId)}, now at ${stageInQuestion(each)}`),
  ]);
  if (named.length < found.length) {
    lines.push(`- and ${found.length - named.length} more at ${inQuestion(request.fromStage!)}`);
  }
  const booked = await comingInterviews(db, found);
  if (booked) lines.push(`Interviews still booked, which you will need to cancel: ${booked.length}.`);
  const reason = request.reason ? [`Reason: ${inQuestion(request.reason, 500)}`] : [];
  return {
    message: [...lines, ...whoWasOpened(counts), ...reason, "Nobody is written to, and a rejection can be reopened."]
      .join("\n"),
    preview: {
      jobs: byJob.map((people) => ({ jobId: people[0]!.jobId, title: clipped(people[0]!.jobTitle, 120) })),
      ...counts,
      candidates: named.map(({ candidateId, jobId, stage, stageName }) => ({
        candidateId,
        name: nameOf(candidateId),
        jobId,
        stage,
        stageName: stageName && clipped(stageName, 60),
      })),
      reason: request.reason,
    },
    binding: found.map(({ candidateId, jobId, stage, stageSince }) => [candidateId, jobId, stage, stageSince]),
    records: { candidate: found.map(({ candidateId }) => candidateId) },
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
    fromStage: field.stage.optional().describe("Everyone there, in place of ids."),
    jobId: field.id.optional(),
    stage: field.stage.optional().describe("If the job has several of the kind rejected."),
    reason: z.string().trim().max(2000).optional(),
  }),
  output: z.object({
    outcome: z.literal("rejected"),
    count: shape.number,
    rejected: z.array(z.object({ candidateId: shape.text, jobId: shape.text })).optional().describe(
      "Not for fromStage.",
    ),
    interviewsToCancel,
  }),
  untrusted: ["preview", "message"],
  confirm: { ask: question },
  async run(request, { app, call }) {
    const grounds = new Map<string, StageChange["grounds"]>();
    for (const [jobId, people] of Map.groupBy(await targets(app.database.db, request), ({ jobId }) => jobId)) {
      const candidateIds = people.map(({ candidateId }) => candidateId);
      for (const entry of await presentGrounds({ jobId, candidateIds }, { app, call })) grounds.set(...entry);
    }
    return await call.write(async (db) => {
      const stageName = request.stage && stageMeant(await storedJob(db, request.jobId!), request.stage).name;
      const rejected = (await targets(db, request)).map(({ candidateId, jobId }) => ({ candidateId, jobId }));
      const note = request.reason || call.confirmation?.reason;
      const change = {
        stage: "rejected",
        stageName,
        note,
        at: new Date().toISOString(),
        actor: call.caller.id,
      } as const;
      await changeStages(
        db,
        rejected.map((application) => ({ ...application, ...change, grounds: grounds.get(application.candidateId) })),
      );
      call.concerns({ candidate: rejected.map(({ candidateId }) => candidateId) });
      return {
        outcome: "rejected" as const,
        count: rejected.length,
        rejected: request.fromStage ? undefined : rejected,
        interviewsToCancel: await comingInterviews(db, rejected),
      };
    });
  },
});
