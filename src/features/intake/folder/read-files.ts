import pMap from "p-map";
import { knownDocuments } from "../../candidates/mod.ts";
import type { App, Call } from "../../shared/app.ts";
import { digestOf } from "../../shared/digests.ts";
import { bytesOfFile, fileFault } from "../../shared/files.ts";
import { cannotOpen, type FileFailure, type FolderFile } from "../../shared/resume-folder.ts";
import { isRestricted, seeingAll } from "../../shared/teams.ts";

export const metadata = ({ file, size, modifiedAt }: FolderFile) => ({
  file,
  size,
  modifiedAt: modifiedAt?.toISOString(),
});

export function fileFailure(file: string, cause: unknown): FileFailure {
  const { label: error, message } = fileFault(cause);
  return { file, error, message };
}

/** Where the file is a known candidate's, the audit trail says that they were read. */
export async function readFile(found: FolderFile, { app, call }: { app: App; call: Call }) {
  const bytes = await bytesOfFile(found);
  const document = await app.reader.read(bytes, { filename: found.file, signal: call.signal });
  const digests = [digestOf(bytes)];
  const known = await knownDocuments(app.database.db, digests);
  // Another team's file, under a name that it has got since it was imported.
  if (isRestricted() && (await seeingAll(() => knownDocuments(app.database.db, digests))).size > known.size) {
    throw cannotOpen();
  }
  call.concerns({ candidate: [...known.values()].map(({ candidateId }) => candidateId) });
  return document;
}

export function forEachFile<Item, Result>(
  items: readonly Item[],
  { app, call }: { app: App; call: Call },
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  let done = 0;
  return pMap(items, (item) => work(item).finally(() => call.progress(++done, items.length)), {
    concurrency: app.settings.batchConcurrency,
  });
}
