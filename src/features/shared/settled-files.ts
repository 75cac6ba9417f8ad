import { setTimeout } from "node:timers/promises";
import pMap from "p-map";
import { type App, perApp } from "./app.ts";
import { digestOf, digestOfFile } from "./digests.ts";
import { cannotOpen, type FileFailure, type FolderFile, type ResumeFolder } from "./resume-folder.ts";

export interface Settled {
  files: { file: string; digest: string; size: number }[];
  /** Files that are still being written. */
  unsettled: string[];
  skipped: FileFailure[];
}

/** How long a file must have been left alone to count as whole. */
const SETTLE_MS = 1000;
const WATCH_INTERVAL_MS = 1000;
const OPENING_MS = 10_000;

/** Differs whenever the file may have changed. */
const stamp = ({ path, size, modifiedAt, changedAt }: FolderFile): string =>
  `${path}\0${size} ${Number(modifiedAt)} ${changedAt}`;

/** The files of a folder that have stopped changing, each with the digest of its content. */
export class SettledFiles {
  /** By `stamp`, so that a file that has not changed is not hashed again. */
  #digests = new Map<string, string>();

  constructor(private readonly folder: ResumeFolder, private readonly options: { concurrency: number }) {}

  async list({ directory, signal }: { directory?: string; signal?: AbortSignal } = {}): Promise<Settled> {
    const listedAt = Date.now();
    let { files, skipped } = await this.folder.list(directory);
    const unknown = files.filter((file) => !this.#digests.has(stamp(file)));
    const youngest = unknown.reduce((latest, { changedAt }) => Math.max(latest, changedAt), 0);
    // The file server's clock may run ahead of this one, hence the cap.
    const wait = Math.min(youngest + SETTLE_MS - Date.now(), SETTLE_MS);
    const before = new Set(files.map(stamp));
    if (youngest + SETTLE_MS > listedAt) {
      await setTimeout(Math.max(wait, 0), undefined, { signal });
      ({ files, skipped } = await this.folder.list(directory));
    }

    const digests = new Map<string, string>();
    const settled = await pMap(files.filter((file) => before.has(stamp(file))), async (found) => {
      const { file, size, path } = found;
      const digest = this.#digests.get(stamp(found)) ?? await digestOfFile(path).catch(() => undefined);
      if (digest === undefined) {
        const { label: error, message } = cannotOpen();
        skipped.push({ file, error, message });
        return [];
      }
      digests.set(stamp(found), digest);
      return [{ file, digest, size }];
    }, this.options);
    this.#digests = digests;
    return {
      files: settled.flat(),
      skipped,
      unsettled: files.filter((file) => !before.has(stamp(file))).map(({ file }) => file),
    };
  }
}

export const settledFilesOf = perApp(({ folder, settings }) =>
  new SettledFiles(folder, { concurrency: settings.batchConcurrency })
);

/** Calls `changed` when a file comes, goes or changes. It polls, as network drives send no events. */
export async function watchFolder(
  changed: () => void,
  { app, signal }: { app: App; signal: AbortSignal },
): Promise<void> {
  const list = () => app.folder.list().then(({ files }) => files, () => []);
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
