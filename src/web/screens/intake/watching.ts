/** Folders whose new files are imported for a job, for as long as the app is open in a tab. */
import { signal } from "@preact/signals";
import { del, get, set } from "idb-keyval";
import { useEffect } from "preact/hooks";
import { call, CallError, can } from "../../connection.ts";
import { type ChosenFile, isLitter } from "../../files.ts";
import { tell } from "../../notices.tsx";
import { remembered } from "../../remembered.ts";
import { counted } from "../../wording.ts";
import { importFiles } from "./importing.ts";

interface Watch {
  name: string;
  /** Where the browser keeps a folder that she chose. Without it, the folder is the server's resume folder. */
  handleKey?: string;
}

/** The parts of the File System Access API that only Chromium's browsers have. */
type Folder = FileSystemDirectoryHandle & Record<"queryPermission" | "requestPermission", () => Promise<string>>;
const { showDirectoryPicker } = globalThis as { showDirectoryPicker?(): Promise<Folder> };

const LOOK_EVERY_MS = 10_000;
/** A file that changed more lately than this may still be being written. */
const SETTLED_MS = 2000;

export const canChooseFolder = showDirectoryPicker !== undefined;
export const watches = () => remembered<Record<string, Watch | undefined>>("watches");
/** By job: why its folder is not being read. */
export const paused = signal<Record<string, string | undefined>>({});
const seenIn = (jobId: string) => remembered<string[]>(`seen.${jobId}`);

export async function setWatch(jobId: string, watch?: Watch): Promise<void> {
  const [all = {}, setAll] = watches(), handleKey = all[jobId]?.handleKey;
  setAll({ ...all, [jobId]: watch });
  seenIn(jobId)[1](undefined);
  if (handleKey) await del(handleKey);
  if (watch) await lookAtAll();
}

export async function chooseFolder(jobId: string): Promise<void> {
  const folder = await showDirectoryPicker!().catch(() => undefined), handleKey = crypto.randomUUID();
  if (!folder) return;
  await set(handleKey, folder);
  await setWatch(jobId, { name: folder.name, handleKey });
}

/** A browser may ask again, after it is restarted, whether the page can read the folder. */
export async function resume({ handleKey }: Watch): Promise<void> {
  if (handleKey) await (await get<Folder>(handleKey))?.requestPermission();
  await lookAtAll();
}

async function* filesIn(folder: FileSystemDirectoryHandle, prefix = ""): AsyncGenerator<ChosenFile> {
  for await (const [name, handle] of folder.entries()) {
    if (isLitter(name)) continue;
    if (handle instanceof FileSystemDirectoryHandle) yield* filesIn(handle, `${prefix}${name}/`);
    else yield { path: prefix + name, file: await (handle as FileSystemFileHandle).getFile() };
  }
}

async function listed({ handleKey }: Watch) {
  if (!handleKey) {
    const { files } = await call("list_resumes");
    return files.map(({ file, size, modifiedAt }) => ({
      source: file,
      path: file,
      size,
      at: Date.parse(modifiedAt ?? "1970"),
    }));
  }
  const folder = await get<Folder>(handleKey);
  if (await folder?.queryPermission() !== "granted") throw new Error("The browser needs your permission again.");
  return (await Array.fromAsync(filesIn(folder!)))
    .map((source) => ({ source, path: source.path, size: source.file.size, at: source.file.lastModified }));
}

/** File names are often people's names, so only a digest of each is kept. */
async function stampOf({ path, size, at }: { path: string; size: number; at: number }): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(`${path} ${size} ${at}`));
  return new DataView(digest).getBigUint64(0).toString(36);
}

async function look(jobId: string, watch: Watch): Promise<void> {
  const files = (await listed(watch)).filter(({ at }) => Math.abs(Date.now() - at) > SETTLED_MS);
  const stamps = await Promise.all(files.map(stampOf)), [earlier, setSeen] = seenIn(jobId), seen = new Set(earlier);
  const fresh = files.filter((_, i) => !seen.has(stamps[i]!)).map(({ source }) => source);
  if (fresh.length === 0) return;
  await importFiles(jobId, fresh as string[] | ChosenFile[]);
  setSeen(stamps);
  tell(`${counted(fresh.length, "file")} came in from ${watch.name}.`);
}

/** The lock keeps two tabs, or two rounds, from sending the same files. */
const lookAtAll = () =>
  navigator.locks.request("talent.watches", { ifAvailable: true }, async (lock) => {
    for (const [jobId, watch] of Object.entries(lock && can("import_candidates") ? watches()[0] ?? {} : {})) {
      const why = watch && await look(jobId, watch).then(() => undefined, (error) => {
        if (error instanceof CallError && /^JOB_(CLOSED|NOT_FOUND)$/.test(error.code)) void setWatch(jobId);
        return error.message;
      });
      if (why !== paused.value[jobId]) paused.value = { ...paused.value, [jobId]: why };
    }
  });

export function useWatchedFolders(): void {
  useEffect(() => {
    const timer = setInterval(lookAtAll, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
}
