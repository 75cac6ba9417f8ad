/** What one record holds, in a form that can be kept through a merge and given back by a split. */
import { standingOf } from "../../domain/pipeline/stages.ts";
import type { Corrections } from "../../domain/resume/corrections.ts";
import type { SelfReport } from "../../domain/sheet/row.ts";
import { ownName, stagesIncluding } from "../jobs/mod.ts";
import { inBatches } from "../shared/batches.ts";
import type { Db, Tables } from "../shared/tables.ts";
import { seeingAll } from "../shared/teams.ts";
import { addTags, putSelfReport, selfReportOf, tagsOf } from "./annotations.ts";
import { changeCandidate, combinedCorrections, formerIds, storedCandidate } from "./candidates.ts";

/** No merge drops a row of these, so their keys are enough. */
export const KEPT_BY_KEY = ["stage_changes", "interviews", "notes", "messages"] as const;

export type ApplicationRow = Tables["applications"];
type Key = { id: number | string; job_id: string | null };

/** Stored as JSON in `merges`: a migration that changes one of these tables has to change that too. */
export interface Holdings extends Record<typeof KEPT_BY_KEY[number], Key[]> {
  /** Its own id first, then those that it had before. */
  ids: string[];
  documents: Pick<Tables["documents"], "id" | "kind">[];
  applications: ApplicationRow[];
  rulings: Tables["rulings"][];
  reviews: Tables["reviews"][];
  notifications: Tables["notifications"][];
  results: Pick<Tables["match_results"], "job_id" | "digest" | "entry">[];
  tags: string[];
  corrections: Corrections;
  selfReport: SelfReport;
}

export const noHoldings = (): Holdings => ({
  ...{ ids: [], documents: [], applications: [], rulings: [], reviews: [], notifications: [], results: [], tags: [] },
  ...{ stage_changes: [], interviews: [], notes: [], messages: [], corrections: {}, selfReport: {} },
});

/** Whoever asks, since a note may be about another team's job that the person never applied to. */
export const holdingsOf = (db: Db, id: string): Promise<Holdings> => seeingAll(() => readHoldings(db, id));

async function readHoldings(db: Db, id: string): Promise<Holdings> {
  const keys = (table: typeof KEPT_BY_KEY[number]) =>
    db.selectFrom(table).select(["id", "job_id"]).where("candidate_id", "=", id).execute();
  return {
    ids: [id, ...await formerIds(db, id)],
    documents: await db.selectFrom("documents").select(["id", "kind"]).where("candidate_id", "=", id).execute(),
    applications: await db.selectFrom("applications").selectAll().where("candidate_id", "=", id).execute(),
    rulings: await db.selectFrom("rulings").selectAll().where("candidate_id", "=", id).execute(),
    reviews: await db.selectFrom("reviews").selectAll().where("candidate_id", "=", id).execute(),
    notifications: await db.selectFrom("notifications").selectAll().where("candidate_id", "=", id).execute(),
    results: await db.selectFrom("match_results").select(["job_id", "digest", "entry"]).where("candidate_id", "=", id)
      .execute(),
    stage_changes: await keys("stage_changes"),
    interviews: await keys("interviews"),
    notes: await keys("notes"),
    messages: await keys("messages"),
    tags: (await tagsOf(db, [id])).get(id) ?? [],
    corrections: (await storedCandidate(db, id)).corrections,
    selfReport: await selfReportOf(db, id),
  };
}

/** One person's applications to one job as one. Ties go to the first. */
export function asOneApplication(rows: readonly ApplicationRow[], standing?: ApplicationRow): ApplicationRow {
  standing ??= standingOf(rows.map((row) => ({ row, stage: row.stage, stageSince: row.stage_since }))).row;
  const { applied_at, source } = rows.reduce((a, b) => b.applied_at < a.applied_at ? b : a);
  const told_at = rows.find((row) => row.stage === standing.stage && row.told_at !== null)?.told_at ?? null;
  return { ...standing, document_id: rows[0]!.document_id, applied_at, told_at, source: source ?? standing.source };
}

export const standAlike = (a: ApplicationRow, b: ApplicationRow): boolean =>
  a.job_id === b.job_id && a.stage === b.stage && a.stage_since === b.stage_since;

export const reviewKey = ({ job_id, reviewer_key, interview_id }: Tables["reviews"]): string =>
  JSON.stringify([job_id, reviewer_key, interview_id]);

async function putApplications(db: Db, id: string, { records, now }: Giving): Promise<void> {
  for (const [jobId, rows] of Map.groupBy(records.flatMap((each) => each.applications), (row) => row.job_id)) {
    const row = asOneApplication(rows, rows.find((row) => now.applications.some((each) => standAlike(each, row))));
    // The job's stages may have been renamed or removed meanwhile.
    const ofKind = (await stagesIncluding(db, jobId, [row.stage])).filter(({ kind }) => kind === row.stage);
    const stage = ofKind.find(({ name }) => name === (row.stage_name ?? row.stage)) ?? ofKind[0]!;
    await db.insertInto("applications").values({ ...row, candidate_id: id, stage_name: ownName(stage) ?? null })
      .execute();
  }
}

interface Giving {
  /** Where two have what only one can keep, the earlier one's counts. */
  records: readonly Holdings[];
  /** What the merged record holds. */
  now: Holdings;
}

/** Makes a candidate hold what these records do, in place of their applications, rulings, reviews and tags. */
export async function giveHoldings(db: Db, id: string, { records, now }: Giving): Promise<void> {
  const all = <Row>(rows: (each: Holdings) => Row[]) => records.flatMap(rows), own = { candidate_id: id };
  for (const table of ["applications", "rulings", "reviews", "tags", "self_reports"] as const) {
    await db.deleteFrom(table).where("candidate_id", "=", id).execute();
  }
  await putApplications(db, id, { records, now });
  for (const table of [...KEPT_BY_KEY, "notifications"] as const) {
    const keys = all<Key>((each) => each[table]).map(({ id }) => id);
    const held = keys.filter((key) => now[table].some((row) => row.id === key));
    await inBatches(held, (batch) => db.updateTable(table).set(own).where("id", "in", batch));
  }
  const reviews = all((each) => each.reviews), isHeld = (id: number) => now.reviews.some((row) => row.id === id);
  // One that a later review replaced comes back only to someone who does not get the later one.
  const standing = reviews.filter((row) =>
    isHeld(row.id) || !reviews.some((other) => other.id > row.id && reviewKey(other) === reviewKey(row))
  );
  const copies = {
    reviews: standing,
    rulings: all((each) => each.rulings),
    notifications: all((e) => e.notifications),
  };
  for (const table of ["reviews", "rulings", "notifications"] as const) {
    for (const row of copies[table]) {
      await db.insertInto(table).values({ ...row, ...own }).onConflict((conflict) => conflict.doNothing()).execute();
    }
  }
  for (const key of all((each) => each.results)) {
    await db.updateTable("match_results").set(own).where((eb) => eb.and(key)).execute();
  }
  await inBatches(all((each) => each.ids), (ids) => db.updateTable("merged_ids").set(own).where("id", "in", ids));
  await addTags(db, [{ candidateId: id, tags: all((each) => each.tags) }]);
  const lastFirst = records.toReversed();
  await putSelfReport(db, id, Object.assign({}, ...lastFirst.map((each) => each.selfReport)));
  await changeCandidate(db, { id, corrections: lastFirst.map((each) => each.corrections).reduce(combinedCorrections) });
}
