import type { StoredJob } from "../jobs/mod.ts";
import { inBatches } from "../shared/batches.ts";
import type { Opinion } from "../shared/shapes.ts";
import type { Db } from "../shared/tables.ts";

/** A file that came in for a job, or one part of an archive or sheet that did. */
export interface InboxEntry {
  digest: string;
  entry: string;
  file: string;
  candidateId?: string;
  error?: string;
  message?: string;
  /** See `Tables`. */
  folder?: string;
}

export interface MatchResult extends InboxEntry {
  jobId: string;
  /** Absent until the result is saved. */
  advertDigest?: string;
  total?: number;
  versions?: string;
  opinion?: Opinion;
  at: string;
}

/** Files that are left out on purpose. Their results make them count as seen, and no list shows them. */
export const UNLISTED_ERRORS = ["PREVIOUSLY_ERASED", "OWN_EXPORT", "NOT_AN_APPLICATION"];

type Job = Pick<StoredJob, "id" | "advertDigest">;

/** With `keepSaved`, an entry that already has a candidate is left as it is. */
export async function putResults(db: Db, results: readonly MatchResult[], { keepSaved = false } = {}): Promise<void> {
  const distinct = new Map(results.toReversed().map((result) => [`${result.digest} ${result.entry}`, result]));
  const columns = [
    "file",
    "candidate_id",
    "error",
    "message",
    "advert_digest",
    "total",
    "versions",
    "opinion",
    "at",
    "folder",
  ] as const;
  await inBatches([...distinct.values()], (batch) =>
    db.insertInto("match_results").values(batch.map((result) => ({
      job_id: result.jobId,
      digest: result.digest,
      entry: result.entry,
      file: result.file,
      candidate_id: result.candidateId ?? null,
      error: result.error ?? null,
      message: result.message ?? null,
      advert_digest: result.advertDigest ?? null,
      total: result.total ?? null,
      versions: result.versions ?? null,
      opinion: result.opinion ? JSON.stringify(result.opinion) : null,
      at: result.at,
      folder: result.folder ?? null,
    }))).onConflict((conflict) => {
      const update = conflict.columns(["job_id", "digest", "entry"])
        .doUpdateSet(({ ref }) => Object.fromEntries(columns.map((column) => [column, ref(`excluded.${column}`)])));
      return keepSaved ? update.where("match_results.candidate_id", "is", null) : update;
    }));
}

export async function resultsWhere(
  db: Db,
  { jobId, column, values, failed = false }: {
    jobId?: string;
    column: "digest" | "candidate_id";
    values: readonly string[];
    failed?: boolean;
  },
): Promise<MatchResult[]> {
  const rows = await inBatches(values, (batch) =>
    db.selectFrom("match_results").selectAll().where(column, "in", batch)
      .$if(failed, (query) => query.where("error", "not in", UNLISTED_ERRORS))
      .$if(jobId !== undefined, (query) => query.where("job_id", "=", jobId!)).orderBy("at").orderBy("digest").orderBy(
        "entry",
      ));
  return rows.map((row) => ({
    jobId: row.job_id,
    digest: row.digest,
    entry: row.entry,
    file: row.file,
    candidateId: row.candidate_id ?? undefined,
    error: row.error ?? undefined,
    message: row.message ?? undefined,
    advertDigest: row.advert_digest ?? undefined,
    total: row.total ?? undefined,
    versions: row.versions ?? undefined,
    opinion: row.opinion ? JSON.parse(row.opinion) : undefined,
    at: row.at,
    folder: row.folder ?? undefined,
  }));
}

/** The digests whose every part has a result: for the job as it now stands, or without one for any job. */
export async function seenDigests(db: Db, digests: readonly string[], job?: Job): Promise<Set<string>> {
  const rows = await inBatches(
    digests,
    (batch) =>
      db.selectFrom("match_results").select(["digest", "advert_digest"]).distinct().where("digest", "in", batch)
        .$if(job !== undefined, (query) => query.where("job_id", "=", job!.id)),
  );
  const isSeen = (parts: typeof rows) =>
    job
      ? parts.every((part) => part.advert_digest === job.advertDigest)
      : parts.some((part) => part.advert_digest !== null);
  return new Set(
    [...Map.groupBy(rows, (row) => row.digest)].filter(([, parts]) => isSeen(parts)).map(([digest]) => digest),
  );
}

export async function filesFor(db: Db, jobId: string): Promise<string[]> {
  const rows = await db.selectFrom("match_results").select("file").distinct().where("job_id", "=", jobId).execute();
  return rows.map((row) => row.file);
}

export interface Unreadable {
  file: string;
  digest: string;
  entry: string;
  folder: string | null;
  error: string;
  message: string;
}

export function unreadableFor(db: Db, jobId: string): Promise<Unreadable[]> {
  return db.selectFrom("match_results").select(["file", "digest", "entry", "folder", "error", "message"]).where(
    "job_id",
    "=",
    jobId,
  )
    .where("error", "not in", UNLISTED_ERRORS).orderBy("at").$castTo<Unreadable>().execute();
}

/** Forgets the failures whose file names pass the test, and gives them. */
export async function dropFailuresNamed(db: Db, test: (file: string) => boolean) {
  const failures = await db.selectFrom("match_results").select(["job_id as jobId", "digest", "entry", "file"]).where(
    "candidate_id",
    "is",
    null,
  ).execute();
  const named = failures.filter(({ file }) => test(file));
  for (const { file } of named) {
    await db.deleteFrom("match_results").where("candidate_id", "is", null).where("file", "=", file).execute();
  }
  return named;
}

/** A file that has changed since it failed has a new result, which takes the place of the failure. */
export async function dropEarlierFailures(db: Db, jobId: string, entries: readonly InboxEntry[]): Promise<void> {
  await inBatches(
    entries,
    (batch) =>
      db.deleteFrom("match_results").where("job_id", "=", jobId).where("candidate_id", "is", null)
        .where("file", "in", batch.map(({ file }) => file)).where(
          "digest",
          "not in",
          batch.map(({ digest }) => digest),
        ),
  );
}

/** Forgets the files, archives and sheets that held nobody else, with their unreadable parts, and gives their digests. */
export async function dropFilesOnlyOf(db: Db, candidateId: string): Promise<string[]> {
  const rows = await db.selectFrom("match_results as own").select("digest").distinct()
    .where("candidate_id", "=", candidateId).where(({ not, exists, selectFrom }) =>
      not(exists(
        selectFrom("match_results").select("digest").whereRef("digest", "=", "own.digest")
          .where("candidate_id", "<>", candidateId),
      ))
    ).execute();
  const digests = rows.map((row) => row.digest);
  await inBatches(digests, (batch) => db.deleteFrom("match_results").where("digest", "in", batch));
  return digests;
}
