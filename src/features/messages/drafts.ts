/** Keeps the drafts, and their files in the results folder, true to the records. */
import type { App } from "../shared/app.ts";
import type { Db } from "../shared/tables.ts";
import { checkLetters, dropLapsed } from "./lapses.ts";
import { mailFile } from "./mail-file.ts";
import { changeLetters, type Letter, letters } from "./messages.ts";

export const folderOf = (batchId: string): string => `letters-${batchId.replace("batch_", "")}`;

const drafts = (db: Db) => letters(db).where("status", "=", "draft").execute();

/** A file must not outlive its draft, or she would send by hand what has been sent or taken back. */
const spent = (db: Db, folder: string) =>
  letters(db).where("folder", "=", folder).where("status", "not in", ["draft", "told"]).execute();

/**
 * A row names its file before the file exists and until it is gone, and files change under the write lock. So an
 * erasure finds every one, whenever a process dies.
 */
export async function tidyDrafts({ database, results, settings }: App): Promise<void> {
  const isUnfiled = ({ folder, filed_to, address }: Letter) => folder === results?.mark && filed_to !== address;
  const checked = await checkLetters(database.db, await drafts(database.db));
  const hasFileWork = results &&
    (checked.some(({ letter }) => isUnfiled(letter)) || (await spent(database.db, results.mark)).length > 0);
  if (!hasFileWork && !checked.some(({ change }) => change)) return;
  await database.write(async (db) => {
    const standing = await dropLapsed(db, await drafts(db));
    if (!results) return;
    const gone = await spent(db, results.mark);
    await results.remove(gone.map(({ file }) => file!));
    await changeLetters(db, gone, { folder: null, file: null, filed_to: null });
    await deleteDiscarded(db);
    for (const letter of standing.filter(isUnfiled)) {
      await results.write(letter.file!, await mailFile(letter, { from: settings.channels.sender, isDraft: true }));
      await changeLetters(db, [letter], { filed_to: letter.address });
    }
  });
}

async function deleteDiscarded(db: Db): Promise<void> {
  await db.deleteFrom("messages").where("status", "=", "discarded").where("file", "is", null).execute();
}

/** Inside a write, which `tidyDrafts` must follow. */
export async function discard(db: Db, unwanted: readonly Letter[]): Promise<void> {
  await changeLetters(db, unwanted, { status: "discarded" });
  await deleteDiscarded(db);
}
