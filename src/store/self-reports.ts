import type { SelfReport } from "../domain/sheet/row.ts";
import type { Db } from "./tables.ts";

/** A later answer replaces an earlier one; a missing answer leaves it. */
export async function putSelfReport(db: Db, candidateId: string, report: SelfReport): Promise<void> {
  if (Object.values(report).every((answer) => answer === undefined)) return;
  await db.insertInto("self_reports").values({ candidate_id: candidateId, ...report })
    .onConflict((conflict) => conflict.column("candidate_id").doUpdateSet(report)).execute();
}

export async function selfReportOf(db: Db, candidateId: string): Promise<SelfReport> {
  const row = await db.selectFrom("self_reports").select(["sex", "race", "age", "disability"])
    .where("candidate_id", "=", candidateId).executeTakeFirst();
  return Object.fromEntries(Object.entries(row ?? {}).filter(([, answer]) => answer !== null));
}
