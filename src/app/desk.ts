import type { DocumentReader } from "../documents/reader.ts";
import type { ChannelSettings } from "../notify/channel.ts";
import type { Tables } from "../store/tables.ts";
import type { Call as ToolCall } from "../toolkit/call.ts";
import type { Database } from "../toolkit/database/database.ts";
import type { Profiles } from "./profiles.ts";
import type { ResultsFolder } from "./results-folder.ts";
import type { ResumeFolder } from "./resume-folder.ts";

export interface DeskSettings {
  resumeDirectory?: string;
  resultsDirectory?: string;
  /** In lower case, with the dot. Without it, every supported format. */
  allowedExtensions?: string[];
  batchConcurrency: number;
  notifyThreshold: number;
  channels: ChannelSettings;
  /** Where copies of a SQLite database are put before it is migrated. */
  backupDirectory?: string;
}

/** What the use cases work with. */
export interface Desk {
  settings: DeskSettings;
  database: Database<Tables>;
  /** The first signs; all verify. */
  keys: readonly Uint8Array[];
  reader: DocumentReader;
  profiles: Profiles;
  folder: ResumeFolder;
  /** Undefined when no results folder is set. */
  results?: ResultsFolder;
}

export type Call = ToolCall<Tables>;
