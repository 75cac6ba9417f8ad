import type { Stage } from "../../domain/pipeline/stages.ts";
import { ToolError } from "../../toolkit/tool-error.ts";
import { clockTime, type Interview, interviewsOf } from "../candidates/mod.ts";
import { inBatches } from "../shared/batches.ts";
import { quoted } from "../shared/failures.ts";
import type { Db, Tables } from "../shared/tables.ts";

export type Letter = Tables["messages"];
export type Status = Letter["status"];

export const letters = (db: Db) => db.selectFrom("messages").selectAll("messages").orderBy("messages.id");

/** @throws {ToolError} `BATCH_NOT_FOUND` */
export async function storedBatch(db: Db, batchId: string): Promise<Letter[]> {
  const batch = await letters(db).where("batch_id", "=", batchId).where("status", "!=", "discarded").execute();
  if (batch.length > 0) return batch;
  throw new ToolError(
    "BATCH_NOT_FOUND",
    `There is no batch ${quoted(batchId)}, or newer drafts have replaced it. Nothing was sent. Use draft_messages.`,
  );
}

export async function changeLetters(db: Db, which: readonly Pick<Letter, "id">[], change: Partial<Letter>) {
  const values = { ...change.status && { at: new Date().toISOString(), problem: null }, ...change };
  await inBatches(which.map(({ id }) => id), (ids) => db.updateTable("messages").set(values).where("id", "in", ids));
}

/** An applicant as their record stands now. A stage and the time at which it was reached make one decision. */
export interface Recipient {
  name: string | null;
  address?: string;
  stage: Stage;
  stageSince: string;
  toldAt: string | null;
  /** Their next one. */
  interview?: { interviewTime: string; interviewPlace?: string };
  /** Those about this decision that have gone, may have gone, or are about to. */
  letters: Pick<Letter, "id" | "status" | "address">[];
  /** All that they were sent gave another time or place than their next interview's, so it no longer counts. */
  hasNewInterview: boolean;
}

/** On the clock that it was arranged by, and with the month in words, which reads the same in every country. */
function inWords({ startsAt, utcOffset, place }: Interview): Recipient["interview"] {
  const clock = clockTime(startsAt, utcOffset), zone = utcOffset.replace(/^(?:Z|.00:00)$/, "");
  const day = new Date(`${clock}Z`).toLocaleDateString("en-US", { dateStyle: "full", timeZone: "UTC" });
  return { interviewTime: `${day} at ${clock.slice(11, 16)} (UTC${zone})`, interviewPlace: place };
}

export async function recipientsOf(db: Db, jobId: string, ids: readonly string[]): Promise<Map<string, Recipient>> {
  const rows = await inBatches(
    ids,
    (batch) =>
      db.selectFrom("applications").where("job_id", "=", jobId).where("applications.candidate_id", "in", batch)
        .innerJoin("candidates", "candidates.id", "applications.candidate_id")
        .innerJoin("readings", "readings.candidate_id", "candidates.id")
        .select(["candidates.id", "name", "reading", "stage", "stage_since as stageSince", "told_at as toldAt"]),
  );
  const written = await inBatches(
    ids,
    (batch) =>
      db.selectFrom("messages").where("job_id", "=", jobId).where("candidate_id", "in", batch)
        .where("status", "in", ["queued", "sending", "sent", "told", "unknown"])
        .select(["id", "candidate_id", "status", "address", "stage", "stage_since", "interview"]),
  );
  const theirs = Map.groupBy(written, (letter) => letter.candidate_id);
  const now = new Date().toISOString();
  const coming = (await interviewsOf(db, ids))
    .filter((each) => each.jobId === jobId && each.status === "scheduled" && each.startsAt > now);
  const next = new Map(coming.toReversed().map((each) => [each.candidateId, inWords(each)]));
  return new Map(rows.map(({ id, reading, ...row }) => {
    const interview = next.get(id);
    const all = (theirs.get(id) ?? []).filter((one) => one.stage === row.stage && one.stage_since === row.stageSince);
    const letters = all.filter((one) => !one.interview || !interview || one.interview === JSON.stringify(interview));
    const hasNewInterview = all.length > 0 && letters.length === 0;
    return [id, { ...row, interview, address: JSON.parse(reading).profile.email, letters, hasNewInterview }];
  }));
}

/** Only someone who says that the person was not told after all, and that it went astray, frees a decision again. */
export function isWrittenTo({ letters, toldAt, address }: Recipient): boolean {
  const wentAstray = ({ status, address: to }: Recipient["letters"][number]) =>
    toldAt === null && (status === "told" || (status === "sent" && to !== address));
  return !letters.every(wentAstray);
}

/** The drafts of someone's letters in the results folder. */
export async function draftFilesOf(db: Db, candidateId: string): Promise<string[]> {
  const rows = await db.selectFrom("messages").select("file").where("candidate_id", "=", candidateId).execute();
  return rows.flatMap(({ file }) => file ?? []);
}

/** What was waiting when a backup was made may have gone out since. */
export async function doubtQueuedLetters(db: Db): Promise<void> {
  await db.updateTable("messages").where("status", "in", ["queued", "sending"])
    .set({ status: "unknown", problem: "It was waiting when the backup was made, and may have been sent since." })
    .execute();
}
