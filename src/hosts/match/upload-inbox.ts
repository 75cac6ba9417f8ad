import { type Arrivals, digestOf, type Handover, type Inbox, type NewFile } from "./inbox.ts";
import type { Toolbox, Unreadable } from "./toolbox.ts";

/** Whoever starts the run supplies this, so that one set of rules decides what counts as a file in any inbox. */
export interface LocalFolder {
  list(): Promise<{ files: NewFile[]; unsettled: string[]; skipped: Unreadable[] }>;
  read(file: string): Promise<Uint8Array>;
}

const DIGESTS_PER_CALL = 200;

/** A folder on this machine, for a server that cannot see it. Only content that the server lacks is sent. */
export class UploadInbox implements Inbox {
  /** As base64, this stays well inside the 40 MB of a request. */
  readonly bytesPerCall = 16 * 1024 * 1024;

  constructor(private readonly folder: LocalFolder) {}

  async check(tools: Toolbox, query: { jobId: string; includeSeen: boolean }): Promise<Arrivals> {
    const { files, unsettled, skipped } = await this.folder.list();
    const digests = [...new Set(files.map(({ digest }) => digest))];
    const answers = [];
    // An empty folder still asks once, to learn of notifications that are owed.
    for (let from = 0; from === 0 || from < digests.length; from += DIGESTS_PER_CALL) {
      answers.push(
        await tools.call("watch_directory", { ...query, digests: digests.slice(from, from + DIGESTS_PER_CALL) }),
      );
    }
    const fresh = new Set(answers.flatMap(({ newDigests = [] }) => newDigests));
    return {
      newFiles: files.filter(({ digest }) => fresh.has(digest)),
      unsettled,
      unreadable: [...skipped, ...answers.flatMap((answer) => answer.unreadable)],
      awaitingNotification: [...new Set(answers.flatMap((answer) => answer.awaitingNotification))],
      revision: answers[0]!.revision,
      notifyThreshold: answers[0]!.notifyThreshold,
    };
  }

  /** A file that has gone or changed since it was listed is left to the next check. */
  async handOver(batch: NewFile[]): Promise<Handover> {
    const [files, documents]: [NewFile[], { filename: string; base64: string }[]] = [[], []];
    for (const each of batch) {
      const bytes = await this.folder.read(each.file).catch(() => undefined);
      if (!bytes || digestOf(bytes) !== each.digest) continue;
      files.push(each);
      documents.push({ filename: each.file, base64: Buffer.from(bytes).toString("base64") });
    }
    return { files, args: { documents } };
  }
}
