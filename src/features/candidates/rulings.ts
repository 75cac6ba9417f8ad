import type { Advert } from "../../domain/advert/advert.ts";
import type { RequirementStatus, Ruling } from "../../domain/score/fit.ts";
import { criteriaOf, isSameLabel } from "../../domain/score/verdicts.ts";
import { invalid, quoted, some } from "../shared/failures.ts";
import type { Db } from "../shared/tables.ts";

/** What people have ruled on a job's applications, by candidate. */
export async function rulingsFor(db: Db, jobId: string): Promise<Map<string, Ruling[]>> {
  const rows = await db.selectFrom("rulings").selectAll().where("job_id", "=", jobId).execute();
  return new Map([...Map.groupBy(rows, (row) => row.candidate_id)].map(([id, own]) => [
    id,
    own.map(({ label, status, note, actor }) => ({ label, status, note: note ?? undefined, by: actor })),
  ]));
}

export function rulingsOn(db: Db, candidateId: string) {
  return db.selectFrom("rulings").select(["job_id as jobId", "label", "status", "note", "actor as by", "at"])
    .where("candidate_id", "=", candidateId).orderBy("at").execute();
}

/** A later ruling on a requirement replaces the earlier, and `as_read` takes it back. */
export async function putRuling(
  db: Db,
  { jobId, candidateId, label, status, note, by }: Omit<Ruling, "status"> & {
    jobId: string;
    candidateId: string;
    status: RequirementStatus | "as_read";
  },
): Promise<void> {
  const key = { job_id: jobId, candidate_id: candidateId, label: label.toLowerCase() };
  await db.deleteFrom("rulings").where((eb) => eb.and(key)).execute();
  if (status === "as_read") return;
  await db.insertInto("rulings").values({ ...key, status, note, actor: by, at: new Date().toISOString() }).execute();
}

/** @throws {ToolError} `INVALID_PARAMS`, with the labels that the job has, unless it has each of these. */
export function checkLabels(labels: readonly string[], advert: Advert): void {
  const known = criteriaOf(advert).map(({ label }) => label);
  const unknown = labels.filter((label) => !known.some((each) => isSameLabel(each, label)));
  if (unknown.length === 0) return;
  throw invalid(`The job has no requirement ${some(unknown.map(quoted))}. It has: ${some(known.map(quoted), 60)}.`);
}
