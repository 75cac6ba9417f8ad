import { describeDatabaseFault } from "../../toolkit/database/faults.ts";
import { forgetRecord } from "../../toolkit/forget.ts";
import { ToolError } from "../../toolkit/tool-error.ts";
import { documentsOf, formerIds, removeCandidate, storedCandidate } from "../candidates/mod.ts";
import { notificationsWhere } from "../notifications/mod.ts";
import { dropFilesOnlyOf, exportsNaming, resultsWhere } from "../ranking/mod.ts";
import type { App } from "../shared/app.ts";
import type { Db } from "../shared/tables.ts";
import { digestsOf, keyedDigest } from "./erased.ts";
import {
  addErasedFiles,
  finishErasures,
  markPurged,
  purgeDeletedBytes,
  recordErasure,
  type Traces,
  unfinishedErasures,
} from "./erasures.ts";

/** The database's own advice would say that nothing was saved. */
const SCRUB_FAULTS: Readonly<Record<string, string>> = {
  STORAGE_FULL: "The disk is full: rewriting the database takes up to twice its size in free space.",
  DATABASE_BUSY: "The database is busy with other work.",
};

export async function erasable(db: Db, candidateId: string) {
  const candidate = await storedCandidate(db, candidateId);
  if (!candidate.legalHold) return candidate;
  throw new ToolError(
    "LEGAL_HOLD",
    `${candidateId} is under a legal hold, and nothing was erased. update_candidate can lift the hold.`,
  );
}

/** Inside a write, which `scrub` must follow. It notes what that has to do, so that a crash between them loses nothing. */
export async function deleteRecords(db: Db, { candidateId, app }: { candidateId: string; app: App }): Promise<Traces> {
  const candidate = await erasable(db, candidateId);
  const ids = [candidateId, ...await formerIds(db, candidateId)];
  const documents = await documentsOf(db, [candidateId]);
  const exports = await exportsNaming(db, candidateId);
  const results = await resultsWhere(db, { column: "candidate_id", values: [candidateId] });
  const hasResults = exports.length > 0 || results.some(({ total }) => total !== undefined) ||
    (await notificationsWhere(db, { candidateId })).length > 0;
  const digests = [...documents.flatMap(digestsOf), ...await dropFilesOnlyOf(db, candidateId)];
  await addErasedFiles(db, digests.map((digest) => keyedDigest(digest, app.keys[0]!)));
  const traces = { ids, exports, hasResults };
  await recordErasure(db, candidateId, traces);
  for (const id of ids) await forgetRecord(db, "candidate", id);
  await removeCandidate(db, candidate);
  return traces;
}

/** @throws {ToolError} `ERASURE_UNFINISHED` when `scrub` fails. */
export async function finishErasing(app: App): Promise<void> {
  await scrub(app).catch((cause) => {
    const reason = cause instanceof ToolError
      ? cause.message
      : SCRUB_FAULTS[describeDatabaseFault(cause)?.label ?? ""] ??
        "The results folder or the data folder could not be written.";
    const message = `The person's records are deleted, but traces of them are still in files. ${reason} ` +
      "The next start, or the next erasure, finishes the work.";
    throw new ToolError("ERASURE_UNFINISHED", message);
  });
}

/** Removes erased people from the result files, the automatic backups and the database's free space. */
export async function scrub(app: App): Promise<void> {
  const { database, results } = app;
  const unfinished = [...await unfinishedErasures(database.db)].filter(([, { isPurged }]) => results || !isPurged);
  if (unfinished.length === 0) return;
  const traces = unfinished.map(([, traces]) => traces);
  // Under the write lock, because lines are appended under it.
  await database.write(async () => {
    await results?.forget({
      ids: traces.flatMap(({ ids }) => ids),
      exports: traces.flatMap(({ exports }) => exports),
    });
  });
  if (traces.some(({ isPurged }) => !isPurged)) await purge(app);
  // A terminal often lacks the results folder that the server was given. The server then finishes the work.
  const { left = [], done = [] } = Object.groupBy(
    unfinished,
    ([, each]) => each.hasResults && !results ? "left" : "done",
  );
  await database.write(async (db) => {
    await markPurged(db, left);
    await finishErasures(db, done.map(([id]) => id));
  });
}

async function purge(app: App): Promise<void> {
  const { database, settings: { backupDirectory } } = app;
  if (backupDirectory) {
    await Deno.remove(backupDirectory, { recursive: true }).catch((error) => {
      if (!(error instanceof Deno.errors.NotFound)) throw error;
    });
  }
  await purgeDeletedBytes(database);
}
