import { inBatches } from "../shared/batches.ts";
import type { Db } from "../shared/tables.ts";
import { hiddenPeople, isRestricted, seeingAll } from "../shared/teams.ts";
import type { ImportRun } from "./admit.ts";
import type { Placement } from "./placement.ts";
import { madeUpId } from "./results.ts";

const DUPLICATE_HINT = /^Has the same [^.]* as (cand_\w+)\.[^.]*\.\s*/;

const withoutHint = (message: string | undefined, hidden: ReadonlySet<string>): string | undefined =>
  message?.replace(DUPLICATE_HINT, (hint, id) => hidden.has(id) ? "" : hint) || undefined;

/**
 * One person has one record, whichever team they applied to first. So an import looks among everyone, and then tells an
 * outsider only what they would have been told had the other teams' people not been there.
 */
export async function placeAmongAll(
  db: Db,
  { run, dryRun = false }: { run: Pick<ImportRun, "job">; dryRun?: boolean },
  place: () => Promise<Placement[]>,
): Promise<Placement[]> {
  if (!isRestricted()) return await place();
  const hidden = new Set((await hiddenPeople(db)).map(({ id }) => id));
  const placements = await seeingAll(place);
  const met = placements.flatMap((each) =>
    "candidateId" in each && hidden.has(each.candidateId) ? [each.candidateId] : []
  );
  if (!run.job && !dryRun) {
    await inBatches(met, (ids) => db.updateTable("candidates").set({ is_shared: 1 }).where("id", "in", ids));
  }
  return placements.map((each) => {
    if (!("candidateId" in each)) return each;
    const isNewToThem = hidden.has(each.candidateId);
    const message = withoutHint(each.message, hidden);
    const status = isNewToThem || each.status === "needs_review"
      ? (message ? "needs_review" : "imported")
      : each.status;
    return { ...each, status, message, candidateId: isNewToThem && dryRun ? madeUpId() : each.candidateId };
  });
}

/** For what came by itself: the caller did not bring these people, so they learn nothing of those whom they may not see. */
export async function withoutOtherTeams(db: Db, placements: readonly Placement[]): Promise<Placement[]> {
  const hidden = new Set((await hiddenPeople(db)).map(({ id }) => id));
  return placements.flatMap((each) => {
    if (!("candidateId" in each)) return [each];
    const message = withoutHint(each.message, hidden);
    return hidden.has(each.candidateId) ? [] : [{ ...each, message } as Placement];
  });
}
