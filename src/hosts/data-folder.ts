import { join } from "node:path";
import { ToolError } from "../toolkit/tool-error.ts";

const KEY_BYTES = 32;
/** What SQLite needs beside the database to open it at all. */
const SHARED_MEMORY_BYTES = 32 * 1024;

export const sqlitePath = (dataDirectory: string): string => join(dataDirectory, "talent.db");
export const backupDirectory = (dataDirectory: string): string => join(dataDirectory, "backups");
export const keyPath = (dataDirectory: string): string => join(dataDirectory, "signing.key");

export function notWritable(cause: unknown): never {
  const isFull = /no space|quota/i.test(String(cause));
  throw new ToolError(
    isFull ? "STORAGE_FULL" : "DATABASE_READ_ONLY",
    isFull
      ? "The data folder's disk is full. Free some space and try again."
      : "The data folder cannot be created or written: it is read-only, or not a folder. Check its permissions, or " +
        "set TALENT_DATA_DIR to another.",
  );
}

/** Makes the SQLite file if need be, readable by this user alone. Its log files take their permissions from it. */
export async function prepareSqliteFile(dataDirectory: string): Promise<string> {
  const path = sqlitePath(dataDirectory);
  if (await Deno.stat(path).then(() => true, () => false)) return path;
  await Deno.mkdir(dataDirectory, { recursive: true, mode: 0o700 }).catch(notWritable);
  // Never an existing file: closing any handle on it would drop the locks that SQLite holds in this process.
  await Deno.open(path, { write: true, createNew: true, mode: 0o600 }).then(
    (file) => file.close(),
    (error) => error instanceof Deno.errors.AlreadyExists || notWritable(error),
  );
  return path;
}

/** SQLite says only that it cannot open a file. If the reason is a full or read-only folder, this throws and names it. */
export async function checkWritable(dataDirectory: string): Promise<void> {
  const probe = join(dataDirectory, `${crypto.randomUUID()}.part`);
  await Deno.writeFile(probe, new Uint8Array(SHARED_MEMORY_BYTES)).catch(notWritable)
    .finally(() => Deno.remove(probe).catch(() => {}));
}

/** The key kept in the data folder, which is made on first use. */
export async function generatedKey(dataDirectory: string): Promise<Uint8Array> {
  const path = keyPath(dataDirectory);
  if (!await Deno.stat(path).then(() => true, () => false)) await createKey(path, dataDirectory).catch(notWritable);
  const key = Buffer.from(await Deno.readTextFile(path).catch(() => ""), "base64");
  if (key.length >= KEY_BYTES) return new Uint8Array(key);
  throw new ToolError(
    "KEY_UNREADABLE",
    "signing.key in the data folder is damaged or not readable. Restore it from a backup.",
  );
}

/** A link appears whole or not at all and never replaces a file, so processes that start together agree on one key. */
async function createKey(path: string, dataDirectory: string): Promise<void> {
  await Deno.mkdir(dataDirectory, { recursive: true, mode: 0o700 });
  const draft = `${path}.${crypto.randomUUID()}`;
  try {
    {
      using file = await Deno.open(draft, { write: true, createNew: true, mode: 0o600 });
      const key = Buffer.from(crypto.getRandomValues(new Uint8Array(KEY_BYTES))).toString("base64");
      await file.write(new TextEncoder().encode(`${key}\n`));
      await file.sync();
    }
    // FAT and some network drives have no hard links.
    await Deno.link(draft, path).catch((error) =>
      error instanceof Deno.errors.AlreadyExists ? undefined : Deno.rename(draft, path)
    );
  } finally {
    await Deno.remove(draft).catch(() => {});
  }
}
