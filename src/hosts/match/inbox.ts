import { createHash } from "node:crypto";
import type { Toolbox, Unreadable } from "./toolbox.ts";

export interface NewFile {
  /** Relative to the folder, with "/". */
  file: string;
  digest: string;
  size: number;
}

export interface Arrivals {
  /** Content that has no saved result for the job. */
  newFiles: NewFile[];
  renamedFiles?: string[];
  /** Files that are still being written. */
  unsettled: string[];
  unreadable: Unreadable[];
  awaitingNotification: string[];
  notifyThreshold: number;
  revision: number;
}

/** Files as `import_candidates` takes them. */
export interface Handover {
  /** Those of the files asked for that could be handed over. */
  files: NewFile[];
  args: Record<string, unknown>;
}

/** The folder where applications land. */
export interface Inbox {
  /** How much content one call may carry. */
  readonly bytesPerCall: number;
  check(tools: Toolbox, query: { jobId: string; includeSeen: boolean }): Promise<Arrivals>;
  handOver(files: NewFile[]): Promise<Handover>;
}

/** The server's own `RESUME_DIRECTORY`. */
export const SERVER_INBOX: Inbox = {
  bytesPerCall: Infinity,
  check: (tools, query) => tools.call("watch_directory", query),
  handOver: (files) => Promise.resolve({ files, args: { files: files.map(({ file }) => file) } }),
};

/** SHA-256 in hex, which is how the tools name a file's content. */
export function digestOf(content: Uint8Array | string): string {
  return createHash("sha256").update(content).digest("hex");
}

/** For a run that has only a mailbox. It still has to learn who awaits a notification. */
export const NO_FOLDER: Inbox = {
  ...SERVER_INBOX,
  check: (tools, query) => tools.call("watch_directory", { ...query, digests: [] }),
};
