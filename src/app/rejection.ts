import { OPEN_STAGES } from "../domain/pipeline/stages.ts";
import { applicationsOf, changeStages } from "../store/applications.ts";
import type { Candidate } from "../store/candidates.ts";
import type { Db } from "../store/tables.ts";
import type { Question } from "../toolkit/tool.ts";
import { ToolError } from "../toolkit/tool-error.ts";
import { theApplication } from "./candidates.ts";
import type { Call } from "./desk.ts";
import { clipped, invalid } from "./failures.ts";
import { knownAs } from "./known-as.ts";
import { storedCandidates, storedJob } from "./lookup.ts";

export interface RejectionRequest {
  candidateId?: string;
  candidateIds?: string[];
  jobId?: string;
  reason?: string;
}

/** Outsiders' words in a question are cut and kept on one line, so that they cannot pass for the question itself. */
export const inQuestion = (text: string, length = 60): string =>
  JSON.stringify(clipped(text.replace(/\s+/g, " "), length));

/** Gives the words for each of these people in a question, by their id. */
export async function naming(db: Db, people: readonly Pick<Candidate, "id" | "name">[]) {
  const labels = await knownAs(db, people);
  return (id: string): string => labels.has(id) ? `${inQuestion(labels.get(id)!)} (${id})` : id;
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

export class Rejection {
  async question(request: RejectionRequest, db: Db): Promise<Question> {
    const found = await targets(db, request);
    const byJob = [...Map.groupBy(found, ({ jobId }) => jobId).values()];
    const whoIs = await naming(db, found.map(({ candidateId: id, name }) => ({ id, name })));
    const lines = byJob.flatMap((people) => [
      `Reject ${people.length === 1 ? "this person" : `these ${people.length} people`} for ${
        inQuestion(people[0]!.jobTitle, 120)
      }?`,
      ...people.map(({ candidateId, stage }) => `- ${whoIs(candidateId)}, now at ${stage}`),
    ]);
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
      records: { candidate: found.map(({ candidateId }) => candidateId), job: byJob.map((people) => people[0]!.jobId) },
      asksReason: !request.reason,
    };
  }

  reject(request: RejectionRequest, call: Call) {
    return call.write(async (db) => {
      const rejected = (await targets(db, request)).map(({ candidateId, jobId }) => ({ candidateId, jobId }));
      const note = request.reason || call.confirmation?.reason;
      const change = { stage: "rejected", note, at: new Date().toISOString(), actor: call.caller.id } as const;
      await changeStages(db, rejected.map((application) => ({ ...application, ...change })));
      return { outcome: "rejected" as const, rejected };
    });
  }
}
