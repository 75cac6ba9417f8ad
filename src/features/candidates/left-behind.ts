/** A move clears what is known of the stage that it ends. Its row in the history keeps that. */
import { UNDONE } from "../../domain/pipeline/stages.ts";
import { inBatches } from "../shared/batches.ts";
import type { Db, Tables } from "../shared/tables.ts";

const COLUMNS = ["stage", "stage_name", "stage_since", "told_at", "reapplied_at"] as const;
export type LeftBehind = Pick<Tables["applications"], typeof COLUMNS[number]>;

export const leftBehindBy = ({ left_behind }: { left_behind: string | null }): LeftBehind | undefined =>
  left_behind === null ? undefined : JSON.parse(left_behind);

type Move = Pick<Tables["stage_changes"], "job_id" | "candidate_id" | "stage" | "stage_name" | "note">;

/** If the move takes back the one before it, takes what that one left behind. */
async function takenBack(db: Db, { job_id, candidate_id, stage, stage_name }: Move): Promise<LeftBehind | undefined> {
  const slip = await db.selectFrom("stage_changes").select(["id", "left_behind"])
    .where((eb) => eb.and({ job_id, candidate_id })).where("left_behind", "is not", null).orderBy("id", "desc")
    .executeTakeFirst();
  const left = slip && leftBehindBy(slip);
  if (left?.stage !== stage || left.stage_name !== stage_name) return undefined;
  await db.updateTable("stage_changes").set({ left_behind: null }).where("id", "=", slip!.id).execute();
  return left;
}

/**
 * Call it before the moves are made. For each, what it leaves behind, or else what it restores: an undo puts the
 * application back as it was, unless the person has been told of the slip and so needs to hear again.
 */
export async function beforeMoves(
  db: Db,
  moves: readonly Move[],
): Promise<{ leaves?: LeftBehind; restores?: LeftBehind }[]> {
  const rows = await inBatches(
    [...new Set(moves.map((move) => move.candidate_id))],
    (ids) =>
      db.selectFrom("applications").select(["job_id", "candidate_id", ...COLUMNS]).where("candidate_id", "in", ids),
  );
  const present = new Map(rows.map(({ job_id, candidate_id, ...row }) => [job_id + candidate_id, row]));
  const outcomes = [];
  for (const move of moves) {
    const leaves = present.get(move.job_id + move.candidate_id);
    const restores = move.note === UNDONE && leaves?.told_at === null && await takenBack(db, move);
    outcomes.push(
      restores ? { restores: { ...restores, reapplied_at: leaves.reapplied_at ?? restores.reapplied_at } } : { leaves },
    );
  }
  return outcomes;
}
