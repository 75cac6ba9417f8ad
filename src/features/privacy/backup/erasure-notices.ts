import { join } from "node:path";
import { z } from "zod";
import type { App } from "../../shared/app.ts";
import { removeDrafts } from "./backup-file.ts";

/** A backup cannot know of a later erasure, so each erasure leaves a notice in the data folder and beside each backup. */

const NOTICE = z.object({
  at: z.iso.datetime(),
  /** The numbers of the person's documents, each with the time of its import. */
  documents: z.array(z.tuple([z.number(), z.string()])),
  /** Keyed digests, and their keys under seal. */
  files: z.array(z.string()),
  addresses: z.array(z.string()),
  keys: z.array(z.string()),
});

/** It holds nothing that says who the person was. */
export type ErasureNotice = z.output<typeof NOTICE>;

const inDataFolder = (dataDirectory: string): string => join(dataDirectory, "erasures.jsonl");
const besideBackup = (path: string): string => `${path}.erasures.jsonl`;

/** Also deletes what an interrupted backup left. A backup that is out of reach, as on an unplugged disk, is passed over. */
export async function leaveNotices({ database, settings }: App, notices: readonly ErasureNotice[]): Promise<void> {
  // The first line end closes a line that a crash cut short.
  const append = (path: string) =>
    Deno.writeTextFile(path, notices.map((notice) => `\n${JSON.stringify(notice)}`).join(""), {
      append: true,
      mode: 0o600,
    });
  // With Postgres, a server may have no data folder that lasts.
  await append(inDataFolder(settings.dataDirectory)).catch((error) =>
    database.kind === "sqlite" && Promise.reject(error)
  );
  for (const { path } of await database.db.selectFrom("backup_files").select("path").execute()) {
    await removeDrafts(path).catch(() => {});
    await Deno.stat(path).then(() => append(besideBackup(path))).catch(() => {});
  }
}

/** Those that lie beside this backup or in the data folder, oldest first. */
export async function noticesFor(backup: string, dataDirectory: string): Promise<ErasureNotice[]> {
  const read = (path: string) =>
    Deno.readTextFile(path).catch((error) => error instanceof Deno.errors.NotFound ? "" : Promise.reject(error));
  const texts = await Promise.all([besideBackup(await Deno.realPath(backup)), inDataFolder(dataDirectory)].map(read));
  const whole = [...new Set(texts.join("\n").split(/\r?\n/))].filter((line) => line.endsWith("]}"));
  return whole.map((line) => NOTICE.parse(JSON.parse(line))).sort((a, b) => a.at < b.at ? -1 : 1);
}
