import { type ExpressionBuilder, sql } from "kysely";
import type { Db, Tables } from "../features/shared/tables.ts";

/** Everyone's id in the audit trail when there is no login. */
export const DEV_USER = "dev";

const cameOtherwise = (id: string) =>
  sql<boolean>`coalesce((select actor from audit_records join audit_events using (seq)
    where record_id = ${sql.ref(id)} order by seq limit 1), '') <> ${DEV_USER}`;

const hasNoSample = ({ not, exists, selectFrom }: ExpressionBuilder<Tables, "candidates">) =>
  not(exists(
    selectFrom("documents").select("id").whereRef("candidate_id", "=", "candidates.id").where("source", "=", "sample"),
  ));

/** Whether a person or a job is neither a sample nor was added under `--dev`. It reads any release's schema. */
export async function isInRealUse(db: Db): Promise<boolean> {
  const people = db.selectFrom("candidates").select("id").where(hasNoSample).where(cameOtherwise("candidates.id"));
  const jobs = db.selectFrom("jobs").select("id").where(sql`coalesce(reference, '')`, "not like", "sample-%")
    .where(cameOtherwise("jobs.id"));
  return await people.unionAll(jobs).limit(1).executeTakeFirst() !== undefined;
}
