import { z } from "zod";
import { erasedDigests, withoutErasedNames } from "../../candidates/mod.ts";
import { openJob, type StoredJob } from "../../jobs/mod.ts";
import { outboxOf } from "../../notifications/mod.ts";
import { resultsWhere, seenDigests } from "../../ranking/mod.ts";
import { type App, defineTool } from "../../shared/app.ts";
import * as field from "../../shared/fields.ts";
import { numbersTaken } from "../../shared/ids.ts";
import type { FileFailure } from "../../shared/resume-folder.ts";
import { SCOPES } from "../../shared/scopes.ts";
import { settledFilesOf } from "../../shared/settled-files.ts";
import * as shape from "../../shared/shapes.ts";
import type { Db } from "../../shared/tables.ts";

/** Under the names that the files have now. */
async function savedFailures(
  digests: string[],
  { db, job, files }: { db: Db; job?: StoredJob; files?: { file: string; digest: string }[] },
) {
  const results = await resultsWhere(db, {
    jobId: job?.id,
    column: "digest",
    values: digests,
    failed: true,
  });
  const present = Map.groupBy(files ?? [], ({ digest }) => digest);
  const failures = results.flatMap(({ digest, entry, file, error, message }) => {
    const names = entry === "" ? present.get(digest)?.map((each) => each.file) ?? [file] : [file];
    return names.map((file): FileFailure => ({ file, error: error!, message: message! }));
  });
  return [...new Map(failures.map((failure) => [`${failure.file} ${failure.message}`, failure])).values()];
}

async function renamedFiles(
  files: readonly { file: string; digest: string }[],
  { app, job }: { app: App; job: StoredJob },
) {
  const [names, byDigest] = [
    new Set(files.map(({ file }) => file)),
    new Map(files.map(({ file, digest }) => [digest, file])),
  ];
  const known = await app.database.db.selectFrom("match_results").select(["file", "digest"]).where(
    "job_id",
    "=",
    job.id,
  )
    .where("entry", "=", "").where("candidate_id", "is not", null).where("folder", "=", app.folder.mark!).execute();
  const renamed = known.flatMap(({ file, digest }) => !names.has(file) && byDigest.get(digest) || []);
  return renamed.length > 0 ? renamed : undefined;
}

export const watchDirectory = defineTool({
  name: "watch_directory",
  title: "Check for new files",
  description: "Lists the files whose content has no saved result for the job yet, those still being written, and " +
    "the good matches that nobody has been told of. Follow it with import_candidates and save_match_result.",
  toolset: "resumes",
  scope: SCOPES.readCandidates,
  effect: "read",
  input: z.object({
    directory: field.directory,
    jobId: field.id.optional(),
    includeSeen: z.boolean().optional(),
    digests: field.digests.optional().describe("For files that are not on this server: gives newDigests."),
  }),
  output: z.object({
    newFiles: z.array(z.object({ file: shape.text, digest: shape.text, size: shape.number })),
    newDigests: shape.texts.optional(),
    renamedFiles: shape.texts.optional().describe("Known files under new names. Importing them records the names."),
    unsettled: shape.texts,
    unreadable: shape.fileFailures,
    awaitingNotification: shape.texts,
    notifyThreshold: shape.number,
    revision: shape.number.describe("Differs once people have been added, moved or erased."),
  }),
  personal: true,
  polled: true,
  untrusted: ["newFiles[].file", "renamedFiles", "unsettled", "unreadable[].file"],
  overflows: ["newFiles", "renamedFiles", "newDigests", "unsettled", "unreadable", "awaitingNotification"],
  async run({ directory, jobId, includeSeen = false, digests }, { app, call }) {
    // Files are known by content, never by name or date.
    const { database: { db }, keys, settings } = app;
    const job = jobId === undefined ? undefined : await openJob(db, jobId);
    const folder = digests ? undefined : await settledFilesOf(app).list({ directory, signal: call.signal });
    const present = digests ?? folder!.files.map(({ digest }) => digest);
    const seen = await seenDigests(db, present, job);
    const erased = await erasedDigests(present, { db, keys });
    const isNew = (digest: string) => !erased.has(digest) && (includeSeen || !seen.has(digest));

    const failures = await savedFailures(present.filter((digest) => !isNew(digest)), {
      db,
      job,
      files: folder?.files,
    });
    return {
      newFiles: folder?.files.filter(({ digest }) => isNew(digest)) ?? [],
      newDigests: digests?.filter(isNew),
      renamedFiles: job && folder && directory === undefined
        ? await renamedFiles(folder.files, { app, job })
        : undefined,
      unsettled: folder?.unsettled ?? [],
      unreadable: [...await withoutErasedNames(folder?.skipped ?? [], app), ...failures].sort((a, b) =>
        a.file < b.file ? -1 : 1
      ),
      awaitingNotification: job ? await outboxOf(app).awaiting(job) : [],
      notifyThreshold: settings.notifyThreshold,
      revision: await numbersTaken(db),
    };
  },
});
