import { describeDatabaseFault } from "../../toolkit/database/faults.ts";
import { ToolError } from "../../toolkit/tool-error.ts";
import type { App } from "../shared/app.ts";
import { seeingAll } from "../shared/teams.ts";
import { leaveNotices } from "./backup/erasure-notices.ts";
import { finishErasures, markPurged, purgeDeletedBytes, unfinishedErasures } from "./erasures.ts";

/** The database's own advice would say that nothing was saved. */
const SCRUB_FAULTS: Readonly<Record<string, string>> = {
  STORAGE_FULL: "The disk is full: rewriting the database takes up to twice its size in free space.",
  DATABASE_BUSY: "The database is busy with other work.",
};

/** @throws {ToolError} `ERASURE_UNFINISHED` when `scrub` fails. */
export async function finishErasing(app: App): Promise<void> {
  await seeingAll(() => scrub(app)).catch((cause) => {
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
      spans: traces.flatMap(({ spans = [] }) => spans),
      cameWith: traces.flatMap(({ cameWith = [] }) => cameWith),
      exports: traces.flatMap(({ exports }) => exports),
    });
  });
  const unpurged = traces.filter(({ isPurged }) => !isPurged);
  if (unpurged.length > 0) {
    await leaveNotices(app, unpurged.flatMap(({ notice }) => notice ?? []));
    await purge(app);
  }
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
