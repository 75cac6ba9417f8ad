/** Whether anyone has looked at an application. Readings write only to the audit trail, so that is where it is kept. */
import type { Opened } from "../../domain/pipeline/decision.ts";
import { toolkitDb } from "../../toolkit/database/tables.ts";
import type { Application } from "../candidates/mod.ts";
import { inBatches } from "../shared/batches.ts";
import type { Db } from "../shared/tables.ts";

/** Only the app calls these, to put a resume before a person. */
const SHOWS_RESUME = ["get_resume", "get_original"];
/** These are about one candidate, but an assistant may call them unwatched. A list or a ranking opens nobody. */
const READS_RECORD = ["get_candidate", "score_candidate_fit"];

/** By candidate id. A reading from before they applied was for some other job. */
export async function openedOf(
  db: Db,
  applications: readonly Pick<Application, "candidateId" | "appliedAt">[],
): Promise<Map<string, Opened>> {
  const rows = await inBatches(
    applications,
    (batch) =>
      toolkitDb(db).selectFrom("audit_records").innerJoin("audit_events", "audit_events.seq", "audit_records.seq")
        .where("record_id", "in", batch.map(({ candidateId }) => candidateId)).where("outcome", "=", "ok")
        .where("tool", "in", [...SHOWS_RESUME, ...READS_RECORD]).groupBy(["record_id", "tool"])
        .select((eb) => ["record_id", "tool", eb.fn.max("at").as("at")]),
  );
  const readings = Map.groupBy(rows, (row) => row.record_id);
  return new Map(applications.map(({ candidateId, appliedAt }) => {
    const own = readings.get(candidateId)?.filter(({ at }) => at >= appliedAt) ?? [];
    return [
      candidateId,
      own.some(({ tool }) => SHOWS_RESUME.includes(tool)) ? "resume" : own[0] ? "record" : "nothing",
    ];
  }));
}
