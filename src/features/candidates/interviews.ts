import { ENDED_STAGES } from "../../domain/pipeline/stages.ts";
import { inBatches } from "../shared/batches.ts";
import type { Db } from "../shared/tables.ts";

/** Interviews in order of time, with what their application and job have come to. */
export function interviewsIn(db: Db) {
  return db.selectFrom("interviews").innerJoin("jobs", "jobs.id", "interviews.job_id")
    .innerJoin("candidates", "candidates.id", "interviews.candidate_id")
    .innerJoin("applications", (join) =>
      join.onRef("applications.job_id", "=", "interviews.job_id")
        .onRef("applications.candidate_id", "=", "interviews.candidate_id"))
    .selectAll("interviews")
    .select(["candidates.name", "jobs.title", "jobs.status", "applications.stage"])
    .orderBy("starts_at").orderBy("interviews.id");
}

type Row = Awaited<ReturnType<ReturnType<typeof interviewsIn>["execute"]>>[number];
export type Interview = ReturnType<typeof interviewFrom>;

export function interviewFrom(row: Row) {
  // Derived, so that every way of ending an application counts, and an undo brings the interview back.
  const isPointless = (row.status === "closed" || ENDED_STAGES.includes(row.stage)) &&
    row.ends_at > new Date().toISOString();
  return {
    id: row.id,
    jobId: row.job_id,
    jobTitle: row.title,
    candidateId: row.candidate_id,
    name: row.name ?? undefined,
    uid: row.uid,
    sequence: row.sequence,
    startsAt: row.starts_at,
    endsAt: row.ends_at,
    utcOffset: row.utc_offset,
    interviewers: JSON.parse(row.interviewers) as string[],
    place: row.place ?? undefined,
    status: row.cancelled ? "cancelled" as const : isPointless ? "to_cancel" as const : "scheduled" as const,
    updatedAt: row.updated_at,
  };
}

export async function interviewsOf(db: Db, candidateIds: readonly string[]): Promise<Interview[]> {
  const rows = await inBatches(candidateIds, (ids) => interviewsIn(db).where("interviews.candidate_id", "in", ids));
  return rows.map(interviewFrom);
}

/** The date and time on a clock at that offset from UTC. */
export function clockTime(instant: string, utcOffset: string): string {
  const ahead = -Date.parse(`1970-01-01T00:00:00${utcOffset}`);
  return new Date(Date.parse(instant) + ahead).toISOString().slice(0, 19);
}

/** As results give it, with the offset that it was arranged in. */
export function describeInterview(interview: Interview) {
  const { id, jobId, candidateId, startsAt, endsAt, utcOffset, interviewers, place, status } = interview;
  const minutes = (Date.parse(endsAt) - Date.parse(startsAt)) / 60_000;
  return {
    id,
    jobId,
    candidateId,
    start: clockTime(startsAt, utcOffset) + utcOffset,
    minutes,
    interviewers,
    place,
    status,
  };
}
