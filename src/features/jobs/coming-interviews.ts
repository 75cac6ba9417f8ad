import { z } from "zod";
import * as shape from "../shared/shapes.ts";
import type { Db } from "../shared/tables.ts";

export const interviewsToCancel = z.array(
  z.object({ interviewId: shape.text, jobId: shape.text, candidateId: shape.text, start: shape.text }),
).optional().describe("Still in people's calendars: cancel each with save_interview.");

/** The interviews still to come for these applications, or whole jobs. Undefined if there are none. */
export async function comingInterviews(db: Db, ending: readonly { jobId: string; candidateId?: string }[]) {
  const keys = new Set(ending.map(({ jobId, candidateId = "" }) => jobId + candidateId));
  const coming = await db.selectFrom("interviews").where("cancelled", "=", 0)
    .where("ends_at", ">", new Date().toISOString()).orderBy("starts_at")
    .select(["id as interviewId", "job_id as jobId", "candidate_id as candidateId", "starts_at as start"]).execute();
  const found = coming.filter(({ jobId, candidateId }) => keys.has(jobId) || keys.has(jobId + candidateId));
  return found.length > 0 ? found : undefined;
}
