import { DocumentReader } from "../../documents/reader.ts";
import type { Boundary, Call as ToolCall } from "../../toolkit/call.ts";
import type { Database } from "../../toolkit/database/database.ts";
import { type AnyTool, type DefineTool, toolsFor } from "../../toolkit/tool.ts";
import { ResultsFolder } from "./results-folder.ts";
import { ResumeFolder } from "./resume-folder.ts";
import type { Tables } from "./tables.ts";
import { hiddenFiles, teamBoundary, withTeams } from "./teams.ts";

export interface Sender {
  name: string;
  address: string;
}

export interface ChannelSettings {
  webhook?: { url: string; secret?: string };
  email?: { url: string; from: string; to: string[] };
  /** Whom letters to candidates are from, also as drafts. */
  sender?: Sender;
  /** Set where they can be sent from here. */
  letters?: { url: string; from: Sender };
}

export interface MailboxSettings {
  host: string;
  port: number;
  /** From the first byte. Otherwise STARTTLS is required, except on loopback. */
  isTls: boolean;
  user: string;
  password: string;
  folder: string;
}

export interface AppSettings {
  dataDirectory: string;
  resumeDirectory?: string;
  resultsDirectory?: string;
  /** In lower case, with the dot. Without it, every supported format. */
  allowedExtensions?: string[];
  batchConcurrency: number;
  /** Set where memory is too short for a second thread, which takes up to 100 MB. */
  parsesInOneThread?: boolean;
  notifyThreshold: number;
  /** Set in a command, which does not stay long enough to leave profiles to be read again in the background. */
  waitsForProfiles?: boolean;
  channels: ChannelSettings;
  mailbox?: MailboxSettings;
  /** Where copies of a SQLite database are put before it is migrated. */
  backupDirectory?: string;
}

/** What every feature works with: one open database, and the folders and readers that go with it. */
export interface App {
  settings: AppSettings;
  database: Database<Tables>;
  /** The first signs; all verify. */
  keys: readonly Uint8Array[];
  boundary: Boundary;
  reader: DocumentReader;
  folder: ResumeFolder;
  /** Undefined when no results folder is set. */
  results?: ResultsFolder;
  /** Work that goes on between calls says here how to stop it. */
  onClose(stop: () => Promise<void>): void;
  close(): Promise<void>;
}

export type Call = ToolCall<Tables>;

export type TalentTool = AnyTool<App, Tables>;
export const defineTool: DefineTool<App, Tables> = toolsFor<App, Tables>();

export function createApp({ settings, database, keys }: Pick<App, "settings" | "database" | "keys">): App {
  const reader = new DocumentReader({ concurrency: settings.batchConcurrency });
  const guarded = withTeams(database);
  const stops: (() => Promise<void>)[] = [];
  return {
    settings,
    database: guarded,
    keys,
    boundary: teamBoundary(guarded),
    reader,
    folder: new ResumeFolder(settings, () => hiddenFiles(guarded.db)),
    results: settings.resultsDirectory === undefined ? undefined : new ResultsFolder(settings.resultsDirectory),
    onClose: (stop) => void stops.push(stop),
    async close() {
      for (const stop of stops) await stop();
      await reader.close();
      await database.close();
    },
  };
}

/** What a feature keeps in memory between calls, such as a cache. It is made on first use. */
export function perApp<State>(create: (app: App) => State): (app: App) => State {
  const states = new WeakMap<App, State>();
  return (app) => states.get(app) ?? states.set(app, create(app)).get(app)!;
}
