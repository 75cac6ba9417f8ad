import { setTimeout } from "node:timers/promises";
import type { StoredJob } from "../store/jobs.ts";
import { resultsWhere, seenDigests } from "../store/match-results.ts";
import type { Call, Desk } from "./desk.ts";
import { digestOf, erasedDigests } from "./digests.ts";
import { storedJob } from "./lookup.ts";
import type { Outbox } from "./outbox.ts";
import type { FileFailure, FolderFile } from "./resume-folder.ts";
import { SettledFiles, stamp } from "./settled-files.ts";

export interface InboxRequest {
  directory?: string;
  jobId?: string;
  includeSeen?: boolean;
  digests?: string[];
}

const WATCH_INTERVAL_MS = 1000;
const OPENING_MS = 10_000;

/** Tells what in the resume folder has no saved result yet. Files are known by content, never by name or date. */
export class Inbox {
  readonly #files: SettledFiles;

  constructor(private readonly desk: Desk, private readonly outbox: Outbox) {
    this.#files = new SettledFiles(desk.folder, { concurrency: desk.settings.batchConcurrency });
  }

  async check({ directory, jobId, includeSeen = false, digests }: InboxRequest, call: Call) {
    const { database: { db }, keys, settings } = this.desk;
    const job = jobId === undefined ? undefined : await storedJob(db, jobId);
    call.concerns({ job: jobId });
    const folder = digests ? undefined : await this.#files.list({ directory, signal: call.signal });
    const present = digests ?? folder!.files.map(({ digest }) => digest);
    const seen = await seenDigests(db, present, job);
    const erased = await erasedDigests(present, { db, keys });
    const isNew = (digest: string) => !erased.has(digest) && (includeSeen || !seen.has(digest));

    const failures = await this.#savedFailures(present.filter((digest) => !isNew(digest)), {
      job,
      files: folder?.files,
    });
    return {
      newFiles: folder?.files.filter(({ digest }) => isNew(digest)) ?? [],
      newDigests: digests?.filter(isNew),
      unsettled: folder?.unsettled ?? [],
      unreadable: [...folder?.skipped ?? [], ...failures].sort((a, b) => a.file < b.file ? -1 : 1),
      awaitingNotification: job ? await this.outbox.awaiting(job) : [],
      notifyThreshold: settings.notifyThreshold,
    };
  }

  /** Calls `changed` when a file comes, goes or changes. It polls, as network drives send no events. */
  async watch(changed: () => void, signal: AbortSignal): Promise<void> {
    const list = () => this.desk.folder.list().then(({ files }) => files, () => []);
    const state = (files: FolderFile[]) => digestOf(files.map(stamp).join("\n"));
    // The subscriber was answered before the database was opened, and a file may have landed since.
    const since = Math.max(performance.timeOrigin, Date.now() - OPENING_MS);
    let last = state((await list()).filter(({ changedAt }) => changedAt < since));
    while (await setTimeout(WATCH_INTERVAL_MS, true, { signal, ref: false }).catch(() => false)) {
      const now = state(await list());
      if (now !== last) changed();
      last = now;
    }
  }

  /** Under the names that the files have now. */
  async #savedFailures(
    digests: string[],
    { job, files }: { job?: StoredJob; files?: { file: string; digest: string }[] },
  ) {
    const results = await resultsWhere(this.desk.database.db, {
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
}
